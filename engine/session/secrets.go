package session

import (
	"errors"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

// screen is the one filter between the game and whoever is not the referee.
// Views and offers are built from what the players know. All else that they
// get, and any failure, is what ask returns, less its secrets.
//
// If there is a command, it must get past the door, and check is how the game would judge it.
func (s *Session) screen(role event.Visibility, cmd crawl.Command, check checker, ask func() (Result, error)) (result Result, err error) {
	if cmd != nil {
		if refusal := s.checkDoor(role, cmd); refusal != nil {
			return refused(refusal.Only()), nil
		}
	}
	if role == event.Referee {
		return ask()
	}
	if forGame(cmd) {
		_, err = s.guard(func() { result = refused(s.game.RefuseGuesses(cmd, check)) })
	}
	if err == nil && len(result.Rejections) == 0 {
		if result, err = ask(); err == nil && len(result.Rejections) > 0 {
			_, err = s.guard(func() { result = refused(s.game.ScreenRefusals(cmd, event.Rejections(result.Rejections))) })
		}
	}
	if err != nil {
		return Result{}, veil(err)
	}
	if result.Events = s.game.ScreenEvents(result.Events); result.Question != nil && result.Question.For != role {
		result.Question = nil
	}
	return result, nil
}

// veil keeps the words of a failure from the players, since they name files and entries, and a script can quote anything.
func veil(err error) *Error {
	veiled := &Error{Code: "internal_error", Message: "the game could not carry this out, and nothing has changed", secret: err}
	if failure, ok := errors.AsType[*Error](err); ok {
		veiled.Code = failure.Code
	}
	return veiled
}

// A checker returns the reasons against a command, and changes nothing.
type checker func(crawl.Command) event.Rejections

// forGame reports whether there is a command for the game to judge, and not for the session.
func forGame(cmd crawl.Command) bool {
	switch cmd.(type) {
	case nil, crawl.Answer, crawl.Undo:
		return false
	}
	return true
}

// Heard returns the events that a role may hear, as it may hear them: those of
// another's command, say, or of [Session.Recent]. Call it before the next command.
func (s *Session) Heard(role event.Visibility, events []event.Event) []event.Event {
	result, _ := s.screen(role, nil, nil, func() (Result, error) { return Result{Events: events}, nil })
	return result.Events
}

// Unveil returns the failure behind an error that was worded for the players,
// or else err. It can name any secret, so it is for the referee or a log.
func Unveil(err error) error {
	if failure, ok := errors.AsType[*Error](err); ok && failure.secret != nil {
		return failure.secret
	}
	return err
}
