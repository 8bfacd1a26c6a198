package pack

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/pack/tree"
)

// Conflicts returns the keys that two unrelated packs patch differently. The
// later pack wins, so they do not stop a game, but neither author meant it.
func (l *Library) Conflicts() tree.Problems { return l.conflicts }

func (ld *loader) noteConflicts(target *slot, later patch) {
	for _, earlier := range ld.applied[target] {
		if earlier.pack == later.pack || slices.Contains(later.pack.Needs(), earlier.pack.Name) {
			continue
		}
		clashes(earlier.node.Without("patch"), later.node, nil, func(path []string, at *tree.Node) {
			problem := at.KeyAt.Problem("the packs %s and %s both set %s of %s, and %[2]s wins", earlier.pack.Name, later.pack.Name, strings.Join(path, "."), target.id)
			ld.conflicts = append(ld.conflicts, problem.Hint("if that is meant, list "+earlier.pack.Name+" in the dependencies of "+later.pack.Name))
		})
	}
	if ld.applied == nil {
		ld.applied = map[*slot][]patch{}
	}
	ld.applied[target] = append(ld.applied[target], later)
}

// clashes reports each value of later that undoes one of earlier. Edits of a list combine.
func clashes(earlier, later *tree.Node, path []string, report func(path []string, at *tree.Node)) {
	switch {
	case earlier == nil, later.Get("add") != nil, later.Get("remove") != nil:
	case earlier.Is(tree.Table) && later.Is(tree.Table):
		for _, field := range later.Fields() {
			clashes(earlier.Get(field.Key), field, append(path, field.Key), report)
		}
	case !tree.Equal(earlier, later):
		report(path, later)
	}
}
