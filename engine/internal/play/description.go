package play

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/dungeon"
)

// describeArea returns an area's description, with what it says of the monsters and the treasure while they are there.
func (g *Game) describeArea(area *dungeon.Area) string {
	parts := []string{area.Description}
	if area.WhileOccupied != "" && !g.here.Areas[area.ID].Cleared {
		parts = append(parts, area.WhileOccupied)
	}
	if area.WhileUnlooted != "" && g.holdsTreasure(area) {
		parts = append(parts, area.WhileUnlooted)
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

func (g *Game) holdsTreasure(area *dungeon.Area) bool {
	return slices.ContainsFunc(area.Features, func(f *dungeon.Feature) bool { return f.Kind == "treasure_cache" && !g.here.Emptied[f.ID] }) ||
		slices.ContainsFunc(g.here.Caches, func(c *cache) bool { return g.level.AreaAt(c.Cell) == area })
}
