package cli

import (
	"io"

	"github.com/osr/osr/engine/event"
)

// Narrate prints lines of a story. The referee's are in brackets.
func Narrate(w io.Writer, lines []event.Line) {
	for _, line := range lines {
		if line.Visibility == event.Referee && line.Kind != event.Refusal {
			line.Text = "  (" + line.Text + ")"
		}
		Printf(w, "%s\n", line.Text)
	}
}
