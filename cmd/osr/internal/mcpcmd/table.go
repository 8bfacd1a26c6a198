package mcpcmd

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

var errNoGame = errors.New("no game is in play: call start or load")

// A table is one game, and what the operator has set out for it. Only the flags
// name files: a tool's argument is an id in the catalog, never a path.
type table struct {
	flags      *cli.Game
	role       event.Visibility
	log        io.Writer
	catalog    *catalog.Catalog
	rules      catalog.Ruleset
	adventure  *dungeon.Adventure
	party      *catalog.Party
	options    []session.Option
	forNew     []session.Option // with the rules and the plugins
	disposable bool             // --force has given up what the save file holds

	busy sync.Mutex
	game *session.Session
}

// newTable reads what the flags name, so that the operator hears of a mistake at once.
func newTable(flags *cli.Game, role event.Visibility, log io.Writer) (t *table, err error) {
	t = &table{flags: flags, role: role, log: log}
	if err = t.checkSaves(); err != nil {
		return nil, err
	}
	start, err := flags.LoadNew()
	if err != nil {
		return nil, err
	}
	t.catalog, t.rules, t.adventure, t.party = start.Catalog, start.Rules, start.Adventure, start.Party
	if !t.referee() {
		t.options = []session.Option{session.Unattended(event.Referee)}
	}
	err = flags.Join(log)
	t.forNew = slices.Concat(t.options, flags.Joined, []session.Option{session.WithRules(t.rules)})
	return t, err
}

func (t *table) referee() bool { return t.role == event.Referee }

// discreet keeps a failure from a player, since it may quote a script or a save.
func (t *table) discreet(what string, err error) error {
	if err = session.Unveil(err); t.referee() {
		return fmt.Errorf("%s: %w", what, err)
	}
	cli.Report(t.log, err)
	return fmt.Errorf("%s; the server's log says why", what)
}

func (t *table) choices() string {
	return fmt.Sprintf("The default adventure is %q. Adventures: %s. Parties: %s.",
		t.adventure.Name, list(t.catalog.IDs(catalog.Adventures)), list(t.catalog.IDs(catalog.Parties)))
}

// partyNamed returns a ready-made party, or for "" the default.
func (t *table) partyNamed(name string) (*catalog.Party, error) {
	if name == "" {
		return t.party, nil
	}
	id, err := t.catalog.Resolve(catalog.Parties, name, "")
	return t.catalog.Party(id), err
}

func parseSeed(text figure) (seed dice.Seed, err error) {
	if text == "" {
		return dice.RandomSeed(), nil
	}
	if err = seed.UnmarshalText([]byte(text)); err != nil {
		err = fmt.Errorf("seed: %w", err)
	}
	return seed, err
}

type startArgs struct {
	Adventure string `json:"adventure,omitempty" jsonschema:"The id of an adventure."`
	Party     string `json:"party,omitempty" jsonschema:"The id of a ready-made party."`
	Seed      figure `json:"seed,omitempty" jsonschema:"A whole number that fixes every roll. Only the referee may give it."`
	Replace   bool   `json:"replace,omitempty" jsonschema:"Give up the game that is in play or saved. One that is saved is moved to another file."`
}

func (t *table) start(args startArgs) (reply, error) {
	if args.Seed != "" && !t.referee() {
		return reply{}, errors.New("only the referee may choose the seed")
	}
	if !args.Replace && (t.game != nil || t.hasSaved()) {
		return reply{}, errors.New("a game is in play or saved: go on with look or load, or give it up with replace = true")
	}
	seed, err := parseSeed(args.Seed)
	if err != nil {
		return reply{}, err
	}
	if operators := t.flags.Seed; args.Seed == "" {
		seed = operators.Get() // on a copy, so that without --seed each game has its own
	}
	adventure := t.adventure
	if args.Adventure != "" {
		if adventure, err = content.Adventure(t.catalog, args.Adventure); err != nil {
			return reply{}, err
		}
		if t.flags.Party == "" {
			args.Party = cmp.Or(args.Party, adventure.PartyID)
		}
	}
	party, err := t.partyNamed(args.Party)
	if err != nil {
		return reply{}, err
	}
	game, err := session.New(t.catalog, adventure, party, seed, t.forNew...)
	var notes []string
	if err == nil {
		notes, err = t.saveNew(game)
	}
	if err != nil {
		return reply{}, t.discreet("the game could not be started", err)
	}
	t.game = game
	return t.introduce(notes)
}

func (t *table) load(struct{}) (reply, error) {
	path := t.flags.SavePath
	if !t.hasSaved() {
		path = t.flags.LoadPath
	}
	if path == "" {
		return reply{}, errors.New("there is no saved game: call start")
	}
	game, notices, err := t.reopen(path)
	if err != nil {
		return reply{}, t.discreet("the game could not be loaded", err)
	}
	t.game = game
	story := prose(game.Recap(t.role))
	return t.introduce(append(notices, section("Latest events:", story)...))
}

func list(parts []string) string { return cmp.Or(strings.Join(parts, ", "), "none") }

// section puts a heading over lines, if there are any.
func section(heading string, lines []string) []string {
	if len(lines) == 0 {
		return nil
	}
	return append([]string{"", heading}, lines...)
}
