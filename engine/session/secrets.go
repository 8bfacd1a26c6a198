package session

import (
	"errors"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

// A reply is all that a seat can be given, but for a view.
type reply struct {
	Result
	actions []crawl.Action
}

// screen is the one filter between the game and a seat. Views and offers are
// built from what the players know. All else that a player gets, and any failure,
// is what ask puts in told, less its secrets and whatever is another seat's.
//
// If there is a command, it must get past the door, and check is how the game would judge it.
func (s *Session) screen(seat Seat, cmd crawl.Command, check checker, told *reply, ask func() error) (err error) {
	if cmd != nil {
		if refusal := s.checkDoor(seat, cmd); refusal != nil {
			told.Result = refused(refusal.Only())
			return nil
		}
	}
	if seat.role == event.Referee {
		return ask()
	}
	if forGame(cmd) {
		_, err = s.guard(func() {
			if refusal := seat.checkCommand(cmd); refusal != nil {
				told.Result = refused(refusal.Only())
			} else {
				told.Result = refused(s.game.Secrets().RefuseGuesses(cmd, check))
			}
		})
	}
	if err == nil && len(told.Rejections) == 0 {
		if err = ask(); err == nil && len(told.Rejections) > 0 {
			_, err = s.guard(func() { told.Result = refused(s.game.Secrets().ScreenRefusals(cmd, event.Rejections(told.Rejections))) })
		}
	}
	if err == nil && told.actions != nil && seat.only != nil {
		_, err = s.guard(func() { told.actions = seat.ownActions(told.actions) })
	}
	if err != nil {
		*told = reply{}
		return veil(err)
	}
	if told.Question != nil && !seat.mayAnswer(told.Question) {
		told.Question, told.actions = nil, nil // its answers are all that is on offer
	}
	told.Events = s.game.Secrets().ScreenEvents(told.Events)
	return nil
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
	return s.As(role).Heard(events)
}

// Unveil returns the failure behind an error that was worded for the players,
// or else err. It can name any secret, so it is for the referee or a log.
func Unveil(err error) error {
	if failure, ok := errors.AsType[*Error](err); ok && failure.secret != nil {
		return failure.secret
	}
	return err
}
