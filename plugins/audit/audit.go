// Package audit tries a plugin, in any language, in a real game. It is what
// osr plugin check and package plugintest run.
//
// The manual does not list this package, so it may change in any release.
package audit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/plugins/host"
)

// steps is how many commands follow the script.
const steps = 60

// A Summary says how much of a plugin was tried.
type Summary struct {
	Commands int `json:"commands"` // accepted, of any type
	Own      int `json:"own_commands"`
	// Untried are the plugin's commands that never ran, and its events that never came.
	Untried []string `json:"untried"`
}

// NewGame starts the starter adventure, with its party.
func NewGame(cat *catalog.Catalog, seed dice.Seed, options ...session.Option) (*session.Session, error) {
	for _, id := range cat.IDs(catalog.Adventures) {
		if adventure, err := content.Adventure(cat, id); err == nil && cat.Party(adventure.PartyID) != nil {
			return session.New(cat, adventure, cat.Party(adventure.PartyID), seed, options...)
		}
	}
	return nil, errors.New("no loaded pack has an adventure with a party")
}

// Catalog returns the content that [Run] plays with.
func Catalog() (*catalog.Catalog, error) { return content.Load(content.Example("starter")) }

type trial struct {
	Summary
	prefix  string
	catalog *catalog.Catalog
	options []session.Option
	// twin is given the same commands as game, and is saved and loaded along the way.
	game, twin *session.Session
}

// Run plays the script, which is commands in JSON that must be accepted, and
// then legal commands, with the plugin's own favoured. It returns an error if
// the plugin fails or breaks its schemas, if two games with one seed differ, if
// saving and loading changes anything, or if the game does not replay without it.
func Run(plugin *host.Plugin, script ...string) (Summary, error) {
	m := plugin.Manifest()
	t := &trial{prefix: m.Name + "/", options: []session.Option{session.WithPlugins(plugin), session.Unattended(event.Referee)}}
	t.Untried = []string{}
	for _, command := range m.Commands {
		t.Untried = append(t.Untried, t.prefix+command.Name)
	}
	for _, declared := range m.Events {
		t.Untried = append(t.Untried, t.prefix+declared.Name)
	}
	err := t.run(script)
	return t.Summary, err
}

func (t *trial) run(script []string) (err error) {
	if t.catalog, err = Catalog(); err != nil {
		return err
	}
	for _, game := range []**session.Session{&t.game, &t.twin} {
		if *game, err = NewGame(t.catalog, dice.Seed{}, t.options...); err != nil {
			return err
		}
	}
	for _, line := range script {
		result, err := t.send([]byte(line))
		if err == nil && !result.Accepted {
			err = fmt.Errorf("it was refused: %s", t.game.Explain(result.Rejections[0]))
		}
		if err != nil {
			return fmt.Errorf("%s: %w", line, err)
		}
	}
	if err := t.wander(); err != nil {
		return err
	}
	return t.checkWithout()
}

func (t *trial) wander() error {
	player, chance := bot.New(1, bot.Purposeful), rand.New(rand.NewPCG(1, 1))
	for step := range steps {
		actions, err := t.game.Actions(event.Referee)
		if err != nil {
			return fmt.Errorf("listing the legal actions: %w", err)
		}
		view, err := t.game.View()
		if err != nil {
			return session.Unveil(err)
		}
		own := slices.DeleteFunc(slices.Clone(actions), func(a crawl.Action) bool { return !strings.HasPrefix(a.CommandType, t.prefix) || len(a.Offers) == 0 })
		// The first steps are the plugin's, for the commands that only town allows.
		mine := len(own) > 0 && (step < steps/10 || chance.IntN(4) == 0)
		var cmd crawl.Command
		if mine {
			offers := own[chance.IntN(len(own))].Offers
			cmd = offers[chance.IntN(len(offers))].Command
		} else if cmd = player.Choose(view.View, slices.DeleteFunc(actions, func(a crawl.Action) bool { return a.Referee })); cmd == nil {
			break
		}
		line, err := crawl.MarshalCommand(cmd)
		if err != nil {
			return err
		}
		if result, err := t.send(line); err != nil {
			return fmt.Errorf("%s: %w", line, err)
		} else if !result.Accepted && !mine {
			player.Refused()
		}
	}
	return nil
}

// send gives a command to both games, and compares them.
func (t *trial) send(line []byte) (result session.Result, err error) {
	cmd, err := t.game.Parse(line)
	if err != nil {
		return result, err
	}
	if result, err = t.game.Do(cmd); err != nil {
		return result, err
	}
	again, err := t.twin.Do(cmd)
	if err != nil {
		return result, fmt.Errorf("in a second game, which was saved and loaded: %w", err)
	}
	if err := errors.Join(differ("result", result, again), differentStates(t.game, t.twin)); err != nil {
		return result, fmt.Errorf("two games with one seed differ; take chance only from rolls, and keep memory only in the state: %w", err)
	}
	if !result.Accepted {
		return result, nil
	}
	t.Commands++
	if custom, ok := cmd.(crawl.Custom); ok && t.tried(custom.Type) {
		t.Own++
	}
	for _, e := range result.Events {
		t.tried(e.Head().Type)
	}
	t.twin, _, err = t.reload(t.twin, t.options...)
	return result, err
}

// tried notes a type of command or event, and reports whether it is the plugin's.
func (t *trial) tried(name string) bool {
	t.Untried = slices.DeleteFunc(t.Untried, func(other string) bool { return other == name })
	return strings.HasPrefix(name, t.prefix)
}

func (t *trial) reload(game *session.Session, options ...session.Option) (loaded *session.Session, save []byte, err error) {
	if save, err = game.Save(); err == nil {
		loaded, _, err = session.Load(t.catalog, save, options...)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("saving and loading: %w", err)
	}
	return loaded, save, nil
}

func (t *trial) checkWithout() error {
	if t.game.Question() != nil { // only the plugin can ask it again
		if _, err := t.game.Do(crawl.Undo{}); err != nil {
			return err
		}
	}
	alone, save, err := t.reload(t.game)
	if err == nil {
		err = errors.Join(differentStates(t.game, alone), session.Replay(t.catalog, save, nil))
	}
	if err != nil {
		return fmt.Errorf("without the plugin: %w", err)
	}
	return nil
}

func differentStates(a, b *session.Session) error {
	x, errX := a.RefereeView()
	y, errY := b.RefereeView()
	return errors.Join(errX, errY, differ("state", x, y))
}

// differ shows where the JSON of two values parts.
func differ[T any](what string, a, b T) error {
	x, errX := json.Marshal(a)
	y, errY := json.Marshal(b)
	if errX != nil || errY != nil || bytes.Equal(x, y) {
		return errors.Join(errX, errY)
	}
	at := 0
	for at < min(len(x), len(y)) && x[at] == y[at] {
		at++
	}
	from := max(at-60, 0)
	return fmt.Errorf("one %s has …%.90s… and the other …%.90s…", what, x[from:], y[from:])
}
