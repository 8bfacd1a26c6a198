package play

import (
	"cmp"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
)

// musterKeyed spawns one group of a keyed encounter, with its names and hit points.
func (g *Game) musterKeyed(line *dungeon.KeyedMonster, alignment catalog.Alignment) (b band) {
	w := g.World
	count := g.rollKeyedCount(line.Dice())
	hp := func(i int) int {
		if line.HP == nil {
			return 0
		}
		return line.HP[min(i, len(line.HP)-1)]
	}
	if line.Adventurers != "" {
		b.members, b.shared = w.SpawnAdventurers(count, line.Adventurers == "expert")
		for i, c := range b.members {
			c.Name, c.Alignment = cmp.Or(line.Name, c.Name), cmp.Or(alignment, c.Alignment)
			c.MaxHP, c.HP = cmp.Or(hp(i), c.MaxHP), cmp.Or(hp(i), c.HP)
		}
		return g.announceRivals(line.Adventurers, b)
	}
	for i := range count {
		b.members = append(b.members, w.SpawnVariant(line.TemplateID, line.With, hp(i)))
	}
	b = g.withTreasure(b.members)
	for _, c := range b.members {
		c.Alignment = cmp.Or(alignment, c.Alignment)
	}
	return b
}
