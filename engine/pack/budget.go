package pack

import (
	"reflect"

	"github.com/osr/osr/engine/pack/tree"
)

// Entries multiply each other through extends, patches, params and abilities, so
// the work of loading them is counted, in steps like those of a script.
const (
	maxLoadSteps   = 18_000_000 // for all the packs of a catalog
	maxInlineSteps = 500_000    // for one table that a script hands to a verb
	maxWidth       = 1000       // items in a list or table of an entry
	maxKeyBytes    = 200
	maxTextBytes   = 64 << 10

	bytesPerStep = 8
	nodeSteps    = 8
	keptSteps    = 22     // about the least that one value of an entry comes to cost
	copySteps    = 12     // for a node that is copied to put params in
	problemSteps = 40_000 // most of it is the search for a suggestion
)

// A budget is the steps that are left. A nil one never runs out.
type budget struct {
	left, granted      int
	current, costliest part
}

// A part is a file, a patch or an entry, with what it has cost.
type part struct {
	at    tree.Place
	steps int
}

// outweighs prefers a user's part to the SRD's, which only a patch can make costly.
func (p part) outweighs(other part) bool {
	if p.own() != other.own() {
		return p.own()
	}
	return p.steps > other.steps
}

func (p part) own() bool { return p.at.File != nil && p.at.File.Pack != Stock }

func newBudget(steps int) *budget { return &budget{left: steps, granted: steps} }

// begin puts what is spent from now on down to a place.
func (b *budget) begin(at tree.Place) {
	if b.current.outweighs(b.costliest) {
		b.costliest = b.current
	}
	b.current = part{at: at}
}

// overrun is the panic with which work stops at a limit.
type overrun struct{ *tree.Problem }

// stopAtLimit, deferred, turns an overrun into one of problems.
func stopAtLimit(problems *tree.Problems) {
	switch cause := recover().(type) {
	case nil:
	case overrun:
		*problems = append(*problems, cause.Problem)
	default:
		panic(cause)
	}
}

func (b *budget) spend(at tree.Place, steps int) {
	if b == nil {
		return
	}
	b.current.steps += steps
	if b.left -= steps; b.left < 0 {
		b.begin(at)
		if b.costliest.at.File != nil {
			at = b.costliest.at
		}
		panic(overrun{at.Problem("all this takes more than %d steps to load, and here is the costliest part", b.granted).
			Hint("mend any other problems first, or load less at once")})
	}
}

func (b *budget) exhausted() bool { return b != nil && b.left < 0 }

// isBulky reports whether a key holds a map or part of an exported party, whose size has a limit of its own.
func isBulky(key string) bool {
	return key == "map" || key == "sealed" || key == "memory" || key == "valuables" || key == "loose"
}

// measure pays for a tree, and holds each part of it to the limits of size.
func (b *budget) measure(n *tree.Node) {
	if n == nil || b == nil {
		return
	}
	switch b.spend(n.At, nodeSteps+len(n.Text)/32); {
	case len(n.Items) > maxWidth && !isBulky(n.Key):
		panic(overrun{n.At.Problem("a list or a table can hold at most %d things", maxWidth)})
	case len(n.Key) > maxKeyBytes:
		panic(overrun{n.KeyAt.Problem("a key can be at most %d bytes", maxKeyBytes)})
	case len(n.Text) > maxTextBytes && !isBulky(n.Key):
		panic(overrun{n.At.Problem("text can be at most %d KB", maxTextBytes>>10)})
	}
	for _, item := range n.Items {
		b.measure(item)
	}
}

// pay counts the binding of n to what pointer points to, and any new problems.
func (b *builder) pay(n *tree.Node, pointer any) {
	if n != nil && b.Depth() > 2*tree.MaxDepth-8 { // the binder's own limit would leave an entry half made
		panic(overrun{n.At.Problem("values are nested more than %d deep", tree.MaxDepth).Hint("does something borrow from itself?")})
	}
	t := reflect.TypeOf(pointer).Elem()
	bytes := int(t.Size())
	if t.Kind() == reflect.Slice && n != nil {
		bytes += len(n.Items) * int(t.Elem().Size())
	}
	steps := nodeSteps + bytes/bytesPerStep + problemSteps*(len(b.Problems)-b.paid)
	b.paid = len(b.Problems)
	if n != nil {
		b.budget.spend(n.At, steps+len(n.Text)/4)
	}
}
