package story

import (
	"slices"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/tree"
)

// foldRepeats tells once, with a count, what a long time has brought again and again.
func (t *telling) foldRepeats() {
	type saying struct {
		text string
		to   event.Visibility
	}
	times := map[saying]int{}
	t.lines = slices.DeleteFunc(t.lines, func(line event.Line) bool {
		times[saying{line.Text, line.Visibility}]++
		return times[saying{line.Text, line.Visibility}] > 1
	})
	for i, line := range t.lines {
		if n := times[saying{line.Text, line.Visibility}]; n > 1 {
			t.lines[i].Text = t.words().Fill("told.repeated", "", text("text", line.Text).With("times", tree.Int(n)))
		}
	}
}
