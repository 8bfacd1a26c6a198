package play

import (
	"cmp"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/kernel"
)

// musterKeyed spawns one group of a keyed encounter, with its names and hit points.
func (g *Game) musterKeyed(line *dungeon.KeyedMonster, alignment catalog.Alignment) (b band) {
	w := g.World
	count := rollCount(line.Dice(), w.Dice.Of(dice.Wandering))
	hp := func(i int) int {
		if line.HP == nil {
			return 0
		}
		return line.HP[min(i, len(line.HP)-1)]
	}
	if line.Adventurers != "" {
		b = g.musterAdventurers(line.Adventurers, count)
		for i, c := range b.members {
			c.Name, c.MaxHP, c.HP = cmp.Or(line.Name, c.Name), cmp.Or(hp(i), c.MaxHP), cmp.Or(hp(i), c.HP)
		}
	} else {
		var members []*kernel.Creature
		for i := range count {
			members = append(members, w.SpawnVariant(line.TemplateID, line.With, hp(i)))
		}
		b = g.withTreasure(members)
	}
	for _, c := range b.members {
		c.Alignment = cmp.Or(alignment, c.Alignment)
	}
	return b
}
