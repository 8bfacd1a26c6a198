package session

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/verbs/extension"
)

const (
	keptEvents = 200
	// A checkpoint is taken once this many commands and events have piled up,
	// which bounds what a rollback must run again.
	checkpointEvery = 2000
	stepsPerEvent   = 1000 // work that reports nothing counts too

	// A few earlier checkpoints are kept for undo, if they are small.
	keptCheckpoints = 4
	checkpointBytes = 4 << 20
	shortReplay     = 32 // commands, which cost about as much as a checkpoint
)

// history is how the game got to where it is.
type history struct {
	omitted int               // commands that a save of the state alone left out
	earlier []json.RawMessage // the log that was loaded, still encoded
	log     []step            // since then
	events  []event.Event     // the latest
	base    checkpoint        // where log starts
	later   []checkpoint      // oldest first
	work    int               // since the last checkpoint

	// A change of packs, or of osr, settles the commands so far: undo and replay stop there.
	settled  int
	start    *snapshot // the state then, or nil for the start of the game
	undoneTo []int     // how many commands each undo has left
}

// A step is one accepted command.
type step struct {
	command crawl.Command
	extra   *extra
	digest  uint32
}

// extra is what a command needs, besides the state, to run the same way again.
type extra struct {
	Answers []string          `json:"answers,omitempty"`
	Takes   []*extension.Take `json:"plugins,omitempty"`
}

type checkpoint struct {
	state  *snapshot // nil at the start of the game
	steps  int
	events []event.Event
}

type snapshot struct {
	Adventure string `json:"adventure,omitempty"` // its id, once the game has moved on

	World   json.RawMessage `json:"world"`
	Crawl   json.RawMessage `json:"crawl"`
	Streams json.RawMessage `json:"streams,omitempty"`
}

func capture(g *play.Game) (*snapshot, error) {
	var s snapshot
	var errs [3]error
	if g.HasMovedOn() {
		s.Adventure = g.Documents.ID(g.Adventure)
	}
	s.World, errs[0] = g.World.MarshalJSON()
	s.Crawl, errs[1] = g.MarshalJSON()
	s.Streams, errs[2] = g.World.Dice.MarshalJSON()
	return &s, errors.Join(errs[:]...)
}

func (s *Session) addToLog(cmd crawl.Command, events []event.Event) {
	done := step{command: cmd, digest: digest(s.game.World.Dice.Checksum(), events)}
	if s.asking.answers != nil || s.tape.Takes != nil {
		done.extra = &extra{s.asking.answers, s.tape.Takes}
	}
	s.log = append(s.log, done)
	s.remember(events)
	if s.work >= checkpointEvery {
		s.checkpointNow()
	}
}

func (s *Session) remember(events []event.Event) {
	s.work += 1 + len(events) + s.game.World.Spent()/stepsPerEvent
	if len(s.events)+len(events) > 2*keptEvents {
		s.events = append(make([]event.Event, 0, 2*keptEvents), s.latest()...)
	}
	if s.events == nil {
		s.events = make([]event.Event, 0, keptEvents/2)
	}
	s.events = append(s.events, events[max(len(events)-keptEvents, 0):]...)
}

func (h *history) latest() []event.Event {
	return slices.Clip(h.events[max(len(h.events)-keptEvents, 0):])
}

func (s *Session) checkpointNow() {
	s.takeCheckpoint(len(s.log))
	s.later = slices.Delete(s.later, 0, max(len(s.later)-keptCheckpoints, 0))
}

// takeCheckpoint records the game, which stands after that many commands of the log.
func (s *Session) takeCheckpoint(steps int) {
	state, err := capture(s.game)
	if err != nil {
		return // without one, a rollback only takes longer
	}
	s.forgetAfter(steps - 1)
	room := checkpointBytes / (len(state.World) + len(state.Crawl))
	s.later = slices.Delete(s.later, 0, max(len(s.later)-room, 0))
	s.later, s.work = append(s.later, checkpoint{state, steps, s.latest()}), 0
}

func (h *history) forgetAfter(steps int) {
	h.later = slices.DeleteFunc(h.later, func(c checkpoint) bool { return c.steps > steps })
}

// rebuild makes the game anew, as it stood after that many commands of the log.
func (s *Session) rebuild(steps int) error {
	from, undoing := s.base, steps < len(s.log)
	s.forgetAfter(steps)
	if len(s.later) > 0 {
		from = s.later[len(s.later)-1]
	}
	if err := s.restore(from.state); err != nil {
		return err
	}
	s.log, s.events, s.work = s.log[:steps], from.events, 0
	for i, last := from.steps, from.steps; i < steps; i++ {
		// More undoing is likely. A checkpoint at each half of the way that is left makes it cheap.
		if left := steps - i; undoing && left >= shortReplay && i-last >= left {
			s.takeCheckpoint(i)
			last = i
		}
		events, err := s.repeat(s.log[i])
		if err != nil {
			return &Error{Code: "internal_error", Message: fmt.Sprintf("command %d did not run the same way again: %v", len(s.earlier)+i+1, err)}
		}
		s.remember(events)
	}
	if s.with.Prepare != nil {
		s.with.Prepare(s.game.World)
	}
	return nil
}

// reachBack makes the commands that were loaded part of the log, so that they can be undone.
func (s *Session) reachBack() error {
	first, was := s.settled-s.omitted, s.history
	steps, err := s.parseLog(s.earlier[first:])
	if err != nil {
		return err
	}
	s.earlier, s.log, s.base, s.later = s.earlier[:first], steps, checkpoint{state: s.start}, nil
	if err = s.rebuild(len(steps)); err == nil && !s.isAt(was.base.state) {
		err = errors.New("the log does not lead to the saved state")
	}
	if err != nil {
		s.history = was
		return errors.Join(err, s.rebuild(0))
	}
	return nil
}

func (s *Session) isAt(state *snapshot) bool {
	now, err := capture(s.game)
	return err == nil && sameJSON(now, state)
}

func sameJSON[T any](a, b T) bool {
	x, errX := json.Marshal(a)
	y, errY := json.Marshal(b)
	return errX == nil && errY == nil && bytes.Equal(x, y)
}

// repeat runs a logged command again, with no plugin.
func (s *Session) repeat(done step) ([]event.Event, error) {
	var recorded extra
	if done.extra != nil {
		recorded = *done.extra
	}
	s.tape = extension.Tape{Takes: recorded.Takes, Replaying: true}
	events, rejections, err := s.run(done.command, recorded.Answers)
	s.tape = extension.Tape{}
	switch {
	case rejections != nil:
		return nil, fmt.Errorf("it is refused: %w", rejections[0])
	case err == nil && digest(s.game.World.Dice.Checksum(), events) != done.digest:
		return events, errors.New("its dice or its events differ")
	}
	return events, err
}

// restore makes a game from a snapshot, or for nil from its origin.
func (s *Session) restore(state *snapshot) error {
	adventure, err := s.adventureOf(state)
	rules := s.with.Ruleset
	if err == nil && adventure != s.adventure {
		rules, err = adventure.Under(s.catalog, rules)
	}
	if err != nil {
		return err
	}
	w, err := kernel.NewWorld(s.catalog, rules, s.seed)
	if err != nil {
		return err
	}
	s.game, s.door = play.New(w, adventure), func() *play.Game { return s.game }
	s.game.Documents = s.documents
	if state == nil {
		_, failure := s.guard(func() { err = s.muster(w) })
		err = errors.Join(err, failure)
	} else if err = w.UnmarshalJSON(state.World); err == nil {
		err = errors.Join(s.game.UnmarshalJSON(state.Crawl), w.Dice.UnmarshalJSON(state.Streams))
	}
	w.Ask = s.ask
	return err
}

func (s *Session) muster(w *kernel.World) error {
	// No log holds what a plugin would do here, so it could not be replayed.
	s.tape = extension.Tape{Paused: true}
	defer func() { s.tape = extension.Tape{} }()
	for _, name := range s.company.Packs {
		if !slices.ContainsFunc(s.catalog.Folders(), func(p catalog.Folder) bool { return p.Name == name }) {
			return fmt.Errorf("this party needs the pack or plugin %.60s, which is not loaded", name)
		}
	}
	return w.MusterWith(s.members, &s.company)
}
