package packtest

import (
	"maps"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

// coverage holds the ids of the entries whose behaviour has run.
type coverage map[string]bool

func (c coverage) note(entry *catalog.Entry) {
	id, _, _ := strings.Cut(entry.ID, ":") // an area counts as its adventure
	id, _, _ = strings.Cut(id, ".")        // and an action as the entry that it is part of
	c[id] = true
	for _, ancestor := range entry.Lineage {
		c[ancestor] = true
	}
}

var (
	activeKinds   = []catalog.Kind{catalog.Spells, catalog.Commands, catalog.Actions, catalog.Tables}
	behaviourKeys = []string{"modify", "set", "improve", "multiply", "allow", "value", "before", "instead", "rolled", "on", "show", "use", "powers", "action", "actions"}
)

func behaves(n *tree.Node) bool {
	return n.Is(tree.Func) || n.Is(tree.Table) && slices.Contains(behaviourKeys, n.Key)
}

// missed lists the entries of some packs that have behaviour from their own pack, none of which has run.
func (c coverage) missed(cat *catalog.Catalog, packs []string) []string {
	ids := []string{}
	for _, kind := range slices.Sorted(maps.Keys(pack.Kinds)) {
		for _, id := range cat.IDs(kind) {
			entry := cat.Entry(kind, id).Head()
			if c[id] || !slices.Contains(packs, entry.Pack) {
				continue
			}
			own := func(n *tree.Node) bool { return behaves(n) && n.At.File != nil && n.At.File.Pack == entry.Pack }
			if slices.Contains(activeKinds, kind) || cat.Tree(kind, id).Find(own) != nil {
				ids = append(ids, id)
			}
		}
	}
	return ids
}
