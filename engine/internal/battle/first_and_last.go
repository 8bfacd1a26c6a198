package battle

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/hook"
)

// withPrecedence gives blocks of their own to those who act first or last
// whatever was rolled. Among themselves they keep the rolled order.
func (r *round) withPrecedence(rolled []block) []block {
	var first, last []block
	for _, b := range rolled {
		for _, f := range *r.order(b.side) {
			if !b.holds(f) || !f.present() {
				continue
			}
			own := b
			own.turn = cmp.Compare(f.Value(hook.ValuePrecedence, 0), 0)
			switch f.turn = own.turn; {
			case own.turn > 0 && !slices.Contains(first, own):
				first = append(first, own)
			case own.turn < 0 && !slices.Contains(last, own):
				last = append(last, own)
			}
		}
	}
	return slices.Concat(first, rolled, last)
}
