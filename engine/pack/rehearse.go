package pack

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

type computed struct{}

// Computed stands for a value that a script works out only as it runs. It has no place.
var Computed = &tree.Node{Kind: tree.Text, Ref: computed{}}

// IsComputed reports whether n is [Computed], under any key.
func IsComputed(n *tree.Node) bool { return n != nil && n.Ref == computed{} }

// Rehearse is [Library.Bind] for a table as a script of origin spells it out.
// It reports what would be wrong whatever the computed parts came to.
func (l *Library) Rehearse(origin *catalog.Entry, n *tree.Node, pointer any) (steps int, err error) {
	b := l.newBuilder(origin, newBudget(maxInlineSteps))
	b.effects, b.own, b.scripted = map[string]*catalog.Effect{}, []*tree.Node{n}, true
	if fn := n.Find(func(n *tree.Node) bool { return n.Is(tree.Func) }); fn != nil {
		b.inline = true
		b.script(fn)
		return 0, b.Problems.Err()
	}
	if n.Find(IsComputed) != nil {
		b.Finish = nil // it would take those parts to be missing
	}
	steps = b.bindWithinBudget(n, pointer)
	return steps, slices.DeleteFunc(b.Problems, func(p *tree.Problem) bool { return p.Line == 0 }).Err()
}

// Patched reports whether some pack has patched an entry.
func (l *Library) Patched(kind catalog.Kind, id string) bool { return l.exact(kind, id).patches != nil }
