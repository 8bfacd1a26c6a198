// Package stage stages a small game with loaded dice, for a pack's tests and for trials.
//
// The manual does not list this package, so it may change in any release.
package stage

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

// A Scene is a game that starts, in town, when its first character joins. Set
// its fields before then. After an error it cannot go on.
type Scene struct {
	Catalog   *catalog.Catalog
	Adventure *dungeon.Adventure // by default one dark and empty hall
	Rules     catalog.Ruleset
	Seed      dice.Seed
	// Reloads has the game saved and loaded after every step, and at every
	// question. Without it, a script's error may be reported as a log that
	// does not replay, since loaded dice are not logged.
	Reloads bool
	// Heard, if set, is given each event and its wording.
	Heard func(e event.Event, line string)
	// Answer, if set, settles each question. Otherwise it takes its default.
	Answer func(event.Question) (string, error)
	// Dice holds the naturals that the next rolls will show, by the kinds of [kernel.World.Load].
	Dice map[string][]int

	staging bool // the rolls of a meeting are rigged, and so no part of the story
	game    *session.Session
	watcher Watcher
	holders map[*kernel.Item]string     // of the items that a script may hold
	known   map[string]*kernel.Creature // the latest of each, in play or not
}

// Started reports whether there is a game yet.
func (s *Scene) Started() bool { return s.game != nil }

// Session returns the game, which each step may replace.
func (s *Scene) Session() *session.Session { return s.game }

func (s *Scene) play() *play.Game     { return play.Behind(s.game) }
func (s *Scene) world() *kernel.World { return s.play().World }

// RollKinds lists the kinds of roll that can be loaded, besides those of an entry.
func RollKinds() []string {
	kinds := []string{"heal"}
	for _, point := range hook.All() {
		if point.When == "rolled" {
			kinds = append(kinds, point.What)
		}
	}
	return kinds
}

// Load makes the next rolls of a kind show those naturals.
func (s *Scene) Load(kind string, naturals ...int) {
	if s.Dice == nil {
		s.Dice = map[string][]int{}
	}
	s.Dice[kind] = append(slices.Clip(s.Dice[kind]), naturals...)
}

func (s *Scene) prepare(w *kernel.World) {
	s.watcher.attach(w)
	s.note(w)
	s.loadDice(w)
}

func (s *Scene) note(w *kernel.World) {
	for _, c := range slices.Concat(w.Creatures(), w.Absent()) {
		s.known[c.ID] = c
	}
}

func (s *Scene) loadDice(w *kernel.World) {
	clear(w.Loaded())
	for kind, naturals := range s.Dice {
		w.Load(kind, naturals...)
	}
}

// answerAtOnce settles w's questions without stopping, until restore is called.
func (s *Scene) answerAtOnce(w *kernel.World) (restore func()) {
	stopping := w.Ask
	w.Ask = func(q event.Question) string {
		choice, err := s.answer(q)
		if err != nil {
			w.Fail(err)
		}
		return choice
	}
	return func() { w.Ask = stopping }
}

func (s *Scene) answer(q event.Question) (string, error) {
	if s.Answer == nil {
		return q.Default, nil
	}
	return s.Answer(q)
}

// Do sends a command as the referee, and answers its questions. The result
// holds only the events since the last of them; Heard is given all.
func (s *Scene) Do(cmd crawl.Command) (session.Result, error) {
	if s.loadDice(s.world()); !s.Reloads {
		defer s.answerAtOnce(s.world())()
	}
	for {
		result, err := s.game.Do(cmd)
		if err != nil || !result.Accepted {
			return result, err
		}
		if s.report(cmd, result.Events); result.Question == nil {
			return result, s.finishStep()
		}
		choice, err := s.answer(*result.Question)
		if err == nil {
			err = s.reload()
		}
		if err != nil {
			return result, err
		}
		cmd = crawl.Answer{Choice: choice}
	}
}

// Must turns the refusal of a command into an error.
func (s *Scene) Must(result session.Result, err error) error {
	if err == nil && !result.Accepted {
		return errors.New(s.game.Explain(result.Rejections[0]))
	}
	return err
}

// act runs rules directly, outside any command.
func (s *Scene) act(run func(*kernel.World)) error {
	w := s.world()
	s.loadDice(w)
	defer s.answerAtOnce(w)()
	events, err := w.Record(func() { s.play().Stage(func() { run(w) }) })
	if s.report(nil, events); err != nil {
		return err
	}
	for _, c := range w.Creatures() {
		c.Forfeit = 0 // it lasts for a round, and there is none
	}
	return s.finishStep()
}

// report passes on each event with what the story says of it. The story's closing lines go with the last.
func (s *Scene) report(cmd crawl.Command, events []event.Event) {
	if s.Heard == nil {
		return
	}
	story := s.game.Tell(event.Referee, cmd, session.Result{Accepted: true, Events: events})
	for i, e := range events {
		var lines []string
		for ; len(story) > 0 && (story[0].Event == e || i == len(events)-1); story = story[1:] {
			lines = append(lines, story[0].Text)
		}
		switch e.(type) {
		case *event.SurpriseRolled, *event.ReactionRolled, *event.StanceChanged, *event.MonstersSpawned:
			if s.staging {
				continue
			}
		}
		s.Heard(e, strings.Join(lines, "\n"))
	}
}

func (s *Scene) finishStep() error {
	s.Dice = maps.Clone(s.world().Loaded())
	s.note(s.world())
	if !s.Reloads {
		return nil
	}
	return s.reload()
}

func (s *Scene) reload() error {
	saved, err := s.game.Save()
	if err != nil {
		return fmt.Errorf("the game cannot be saved: %w", err)
	}
	loaded, notices, err := session.Load(s.Catalog, saved, session.WithWorld(s.prepare))
	switch {
	case err != nil:
		return fmt.Errorf("the game was saved, and cannot be loaded: %w", err)
	case notices != nil:
		return fmt.Errorf("after a save and load, %s", notices[0])
	}
	s.game = loaded
	return nil
}
