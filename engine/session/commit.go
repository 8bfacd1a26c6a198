package session

import (
	"errors"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/verbs/extension"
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
	var told reply
	var notStored error
	err = s.screen(seat, cmd, s.game.Check, &told, func() (err error) {
		before := s.savepoint(cmd)
		switch cmd := cmd.(type) {
		case crawl.Undo:
			err = s.undo()
			told.Accepted = err == nil
		case crawl.Answer:
			told.Result, err = s.answer(cmd.Choice)
		default:
			told.Result, err = s.attempt(cmd, nil, 0)
		}
		if !told.Accepted {
			if before.kept != nil {
				s.standing = *before.kept // an answer or an undo may have stopped half way
			}
			return err
		}
		if store != nil {
			if notStored = s.callStore(store, told.Result); notStored != nil {
				told = reply{}
				return s.rollBack(before)
			}
		}
		s.report(before.commands)
		s.Bus.Publish(told.Events...)
		return nil
	})
	if err == nil {
		err = notStored // the host's own error, which is not veiled
	}
	return told.Result, err
}

func (s *Session) callStore(store func(Result) error, result Result) error {
	s.storing = true
	defer func() { s.storing = false }()
	return store(result)
}

// report tells the plugins that observe how the log has changed since it had that many commands.
func (s *Session) report(before int) {
	events, now := s.unreported, s.Commands()
	if s.unreported = nil; s.with.Plugins == nil || now == before {
		return
	}
	extension.Report{
		Seed: s.seed, Adventure: s.game.Adventure.Name, Number: max(now, before), Undone: now < before, Events: events, Describe: s.Describe,
	}.Send(s.with.Plugins)
}

// A savepoint is what a rollback needs. A command changes the game in place, so it
// is taken back by running the log again. An answer or an undo builds another game,
// so the one from before it can be kept.
type savepoint struct {
	commands int
	kept     *standing
}

func (s *Session) savepoint(cmd crawl.Command) savepoint {
	if forGame(cmd) {
		return savepoint{commands: s.Commands()}
	}
	kept := s.standing
	kept.later = slices.Clone(kept.later)
	return savepoint{s.Commands(), &kept}
}

func (s *Session) rollBack(to savepoint) error {
	if s.unreported = nil; to.kept != nil {
		s.standing = *to.kept
		return nil
	}
	s.open = nil
	return s.rebuild(len(s.log) - (s.Commands() - to.commands))
}
