package story

import (
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/tree"
)

// Summary words the line that stands for the uneventful steps of an errand. For none, there is none.
func (t Teller) Summary(kind event.LineKind, key string, figure int) []event.Line {
	told := t.begin(nil)
	if figure > 0 {
		told.add(kind, key, (*tree.Node)(nil).With("count", tree.Int(figure)))
	}
	return told.lines
}
