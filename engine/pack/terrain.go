package pack

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/pack/tree"
)

// A TerrainFile is the ground of some cells: tags, abilities and hooks, as an
// area has. Written alone, a name or a list of them is its abilities.
type TerrainFile struct {
	tree.Mark
	Symbol string `shape:"key"`
	catalog.Traits
}

func terrainTree(n *tree.Node) *tree.Node {
	if n.Is(tree.Table) {
		return n
	}
	return (*tree.Node)(nil).With("abilities", n)
}

func (d *drawing) terrain(written *TerrainFile) {
	origin := *d.entry
	origin.ID = d.placeID(written.Symbol)
	d.finishTraits(&written.Traits)
	d.checkDoors(&written.Mark, &catalog.Outcome{}, written.Hooks)
	written.Origin = &origin
	if d.level.Terrain == nil {
		d.level.Terrain = map[dungeon.Cell][]*catalog.Traits{}
	}
	d.cell(&written.Mark, written.Symbol)
	for _, cell := range d.marks[d.level][written.Symbol] {
		d.level.Terrain[cell] = append(d.level.Terrain[cell], &written.Traits)
	}
}
