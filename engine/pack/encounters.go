package pack

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

func (b *builder) finishEncounterRow(n *tree.Node, row *catalog.EncounterRow) {
	b.checkCount(n.Get("count"), row.Count)
	b.checkVariantDice(n.Get("variant"), row.Variant)
	kinds := slices.DeleteFunc([]string{"monster", "adventurers", "table"}, func(key string) bool { return n.Get(key).Off() })
	if n.Is(tree.Table) && len(kinds) != 1 || row.Monster == nil && row.Adventurers == "" && row.Table == "" && b.Problems == nil {
		problem := b.Fail(n, "give either monster or adventurers, or else a table")
		if len(kinds) > 1 {
			problem.Hint("to drop one that a patched row has, write it as false")
		}
	}
	most := 0
	for _, member := range row.Members {
		most += member.Count.Max()
	}
	if most > catalog.MaxGroup {
		b.Fail(n.Get("members"), "these could be more than %d creatures", catalog.MaxGroup)
	}
}

// tablesNamedBy returns the names of the tables that an encounter table can hand its roll to.
func tablesNamedBy(table *tree.Node) (names []*tree.Node) {
	names = lists.Map(table.Get("rows").Fields(), func(row *tree.Node) *tree.Node { return row.Get("table") })
	return slices.DeleteFunc(append(names, table.Get("where").Fields()...), (*tree.Node).Off)
}

// checkTableLoop refuses an encounter table that can lead back to itself.
// It reads the others untyped, since typing one of a loop would need this one.
func (b *builder) checkTableLoop(n *tree.Node) {
	seen := map[*slot]bool{}
	for _, first := range tablesNamedBy(n) {
		for names := []*tree.Node{first}; len(names) > 0; names = names[1:] {
			next, _ := b.lib.lookup(catalog.Encounters, names[0], nil)
			if next == b.slot {
				b.Fail(first, "%s leads back to this table, so a roll might never end", first.Describe())
				return
			}
			if next == nil || seen[next] {
				continue
			}
			seen[next] = true
			if table, _, err := b.lib.merge(next, nil, b.budget); err == nil {
				names = append(names, tablesNamedBy(table)...)
			}
		}
	}
}

// fillLair gives a keyed group the number, hoard and retinue that its stat block has in a lair.
func (d *drawing) fillLair(line *EncounterFile) {
	cat := d.lib.Catalog()
	monster := cat.Monster(line.Monster)
	if monster == nil || monster.Appearing.Lair.IsZero() || line.Count != dice.Fixed(1) {
		d.fault(&line.Mark, "lair takes the place of a count, and needs a monster whose appearing has a figure for a lair")
		return
	}
	line.Count, line.Hoard, line.Retinue = monster.Appearing.Lair, true, true
	if _, isHex := d.adventure.Region.GroundOf(d.dungeon.ID); isHex {
		line.Count.Multiplier *= cat.System().LairMultiple
	}
}
