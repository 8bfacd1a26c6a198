package play

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/internal/kernel"
)

// spellsToStudy returns the ids among which are those that a caster could learn or prepare.
// To look at every spell is to read them all, which would be most of a game's start.
func (l *lister) spellsToStudy(caster *kernel.Creature) (ids []string) {
	class, held := caster.Class(), map[int]int{}
	for _, id := range caster.SpellBook {
		if spell := l.World.Catalog.Spell(id); spell != nil {
			ids = append(ids, id)
			held[class.SpellLevel(spell)]++
		}
	}
	for level := 1; class.Slots(caster.Level, level) > 0; level++ {
		if !class.Casts("arcane") || held[level] < class.Slots(caster.Level, level) {
			return l.World.Catalog.IDs(catalog.Spells)
		}
	}
	return ids
}
