package session

import (
	"cmp"
	"errors"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/extension"
)

// Commit is [Seat.Do] for a host that keeps the game. It calls store once for an
// accepted command, answer or undo, with the referee's result, before the bus or
// any observer has heard of it. Store may read and save the game, but send no command.
//
// If store fails, Commit returns its error unchanged. The state, the dice, the log
// and the open question are then as they were, and nobody hears of the command.
func (seat Seat) Commit(cmd crawl.Command, store func(Result) error) (Result, error) {
	s := seat.game
	if s.storing {
		return Result{}, errors.New("a command cannot be sent while another is being stored")
	}
	cmd, err := s.admit(cmd)
	if err != nil {
		return Result{}, err
	}
	var notStored error
	told, err := s.screen(seat, cmd, s.game.Check, func() (reply, error) {
		before := s.savepoint(cmd)
		result, observed, err := s.apply(cmd)
		if result.Accepted && store != nil {
			notStored = s.callStore(store, result)
		}
		if notStored != nil {
			return reply{}, s.rollBack(before)
		}
		if !result.Accepted {
			if before.kept != nil {
				s.standing = *before.kept // an answer or an undo may have stopped half way
			}
			return reply{Result: result}, err
		}
		s.report(observed)
		s.Bus.Publish(result.Events...)
		return reply{Result: result}, nil
	})
	return told.Result, cmp.Or(err, notStored)
}

func (s *Session) callStore(store func(Result) error, result Result) error {
	s.storing = true
	defer func() { s.storing = false }()
	return store(result)
}

// apply plays a command, an answer or an undo, and announces nothing.
func (s *Session) apply(cmd crawl.Command) (Result, news, error) {
	switch cmd := cmd.(type) {
	case crawl.Undo:
		undone, err := s.undo()
		return Result{Accepted: err == nil}, undone, err
	case crawl.Answer:
		return s.answer(cmd.Choice)
	}
	return s.attempt(cmd, nil, 0)
}

// news is what observers are to be told. It is zero until a command has joined the log or left it.
type news struct {
	number int // the command's place in the log
	undone bool
	events []event.Event
}

// report tells the plugins that observe.
func (s *Session) report(n news) {
	if n.number > 0 && s.with.Plugins != nil {
		extension.Report{
			Seed: s.seed, Adventure: s.adventure.Name, Number: n.number, Undone: n.undone, Events: n.events, Describe: s.Describe,
		}.Send(s.with.Plugins)
	}
}

// A savepoint is what a rollback needs. A command changes the game in place, so it
// is taken back by running the log again. An answer or an undo builds another game,
// so the one from before it can be kept.
type savepoint struct {
	steps int
	kept  *standing
}

func (s *Session) savepoint(cmd crawl.Command) savepoint {
	if forGame(cmd) {
		return savepoint{steps: len(s.log)}
	}
	kept := s.standing
	kept.later = slices.Clone(kept.later)
	return savepoint{kept: &kept}
}

func (s *Session) rollBack(to savepoint) error {
	if to.kept != nil {
		s.standing = *to.kept
		return nil
	}
	s.open = nil
	return s.rebuild(to.steps)
}
