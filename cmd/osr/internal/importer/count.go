package importer

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
)

// Counts say how much of each thing an import holds. What it has none of is absent.
type Counts map[string]int

// Count tallies the entries, as a catalog from [Load] has read them back.
func Count(cat *catalog.Catalog, entries []Entry) Counts {
	c := Counts{}
	for _, entry := range entries {
		if entry.Kind != catalog.Adventures {
			c[string(entry.Kind)]++
			continue
		}
		a := cat.Entry(entry.Kind, packName+"/"+entry.ID).(*dungeon.Adventure)
		for _, d := range a.Dungeons {
			c.tick("dungeons", len(a.Dungeons) > 1)
			for _, level := range d.Levels {
				c.level(level)
			}
		}
		c.add("triggers", len(a.Triggers))
		c.add("quests", len(a.Quests))
	}
	return c
}

func (c Counts) add(thing string, n int) {
	if n > 0 {
		c[thing] += n
	}
}

func (c Counts) tick(thing string, present bool) {
	if present {
		c[thing]++
	}
}

func (c Counts) level(level *dungeon.Level) {
	c["levels"]++
	c.tick("wandering_tables", level.Wandering != nil && level.Wandering.Own != nil)
	for _, edge := range level.Edges {
		c.tick("open_edges", edge.Kind == "open")
		if door := edge.Door; door != nil {
			c["doors"]++
			c.tick("secret_doors", door.Secret())
			c.tick("locked_doors", door.Locked)
			c.tick("stuck_doors", door.Stuck)
			c.tick("gates", door.Requires != nil)
		}
	}
	for _, t := range level.Transitions {
		c["transitions"]++
		c.tick("gates", t.Requires != nil)
	}
	c.features(level.Features)
	for _, area := range level.Areas {
		c["areas"]++
		c.tick("keyed_encounters", area.Encounter != nil)
		c.tick("room_traps", area.Trap != nil)
		c.tick("areas_with_treasure", area.Treasure != nil)
		c.features(area.Features)
	}
}

func (c Counts) features(features []*dungeon.Feature) {
	for _, feature := range features {
		c["features"]++
		c.tick("treasure_traps", feature.Trap != nil)
	}
}
