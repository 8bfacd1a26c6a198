package cli

import (
	"io"
	"regexp"
	"slices"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// Narrate prints the latest events of a game, a line each. The referee's, if
// shown, are in brackets.
func Narrate(w io.Writer, game *session.Session, events []event.Event, referee bool) {
	for _, e := range event.Story(events) {
		switch line := game.Describe(e); {
		case line == "":
		case e.Head().Visibility == event.Player:
			Printf(w, "%s\n", line)
		case referee:
			Printf(w, "  (%s)\n", line)
		}
	}
}

var instanceID = regexp.MustCompile(`[a-z]-\d{4,}\b`)

// Recall returns the latest events of a loaded game that can still be told. A
// save does not keep the names of those who have left play.
func Recall(game *session.Session) []event.Event {
	return slices.DeleteFunc(game.Recent(), func(e event.Event) bool { return instanceID.MatchString(game.Describe(e)) })
}
