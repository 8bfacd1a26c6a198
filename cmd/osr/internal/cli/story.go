package cli

import (
	"io"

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
