package play

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// A dungeonLevel is the [place] that is explored cell by cell. Its rules are in the files level_*.go,
// and its progress is a [levelState].
type dungeonLevel struct{ *Game }

// onLevel is for a rule that knows the party to be on a level, or that names one.
func (g *Game) onLevel() dungeonLevel { return dungeonLevel{g} }

// stand puts the party on a cell.
func (dl dungeonLevel) stand(dungeonID string, level *dungeon.Level, cell dungeon.Cell) {
	if level != dl.level {
		wilds(dl).tidyGround()
		dl.place, dl.level, dl.here, dl.saved.LevelNumber = dl, level, dl.levelState(dungeonID, level), level.Number
		dl.sight = sight{}
		if _, isHex := dl.Adventure.Region.GroundOf(dungeonID); isHex {
			dl.place = outdoors{dl}
		}
	}
	dl.saved.DungeonID, dl.saved.Cell = dungeonID, cell
	dl.here.Walked.add(level.Index(cell))
	here := dl.spot(cell)
	dl.World.SetSurroundings(here.Ref(), here.ground())
}

func (dungeonLevel) mode() crawl.Mode                         { return crawl.Exploring }
func (dungeonLevel) prices() (shop, temple []crawl.PriceView) { return nil, nil }
func (dl dungeonLevel) is(word string) bool                   { return dl.spot(dl.saved.Cell).Is(word) }

func (dl dungeonLevel) location() crawl.Location {
	return crawl.Location{
		Kind: "dungeon", DungeonID: dl.saved.DungeonID, LevelNumber: dl.level.Number, Position: new(dl.saved.Cell), Facing: dl.saved.Facing,
		Hex: dl.hexNumber(),
	}
}

func (dl dungeonLevel) atEntrance() bool {
	return dl.level.Entrance != nil && *dl.level.Entrance == dl.saved.Cell
}

func (dl dungeonLevel) pile() *pile {
	if len(dl.here.Piles) > 0 {
		if p := dl.here.Piles[dl.saved.Cell.String()]; p != nil {
			return p
		}
	}
	return &pile{}
}

func (dl dungeonLevel) keep(loot kernel.Loot, ownWorthCP int) {
	p := dl.pile()
	p.Merge(loot)
	p.DroppedCP += ownWorthCP
	put(&dl.here.Piles, dl.saved.Cell.String(), p)
}

func (dl dungeonLevel) floorOf(mark string) (ref string) {
	for key, p := range dl.here.Piles { // to the end, so that the cost does not depend on the map's order
		dl.World.Spend(1 + len(p.Items)/4)
		if slices.ContainsFunc(p.Items, func(item *kernel.Item) bool { return item.Mark == mark }) {
			cell, _ := dungeon.ParseCell(key)
			ref = dl.spot(cell).Ref()
		}
	}
	return ref
}

func (dl dungeonLevel) look() {
	light, start := dl.World.Illumination(), dl.saved.Cell
	radius := light.Radius / dungeon.CellFeet
	dl.lit = event.Some(light.Lit())
	if radius != dl.sight.radius {
		dl.sight = sight{radius: radius}
	}
	if !light.Lit() || dl.sight.from.has(dl.level.Index(start)) {
		return
	}
	dl.sight.from.add(dl.level.Index(start))
	area, queue, reached := dl.Area(), []dungeon.Cell{start}, map[dungeon.Cell]bool{start: true}
	for ; len(queue) > 0; queue = queue[1:] {
		dl.here.Seen.add(dl.level.Index(queue[0]))
		for _, direction := range dungeon.Directions {
			next := queue[0].Step(direction)
			near := max(next[0]-start[0], start[0]-next[0], next[1]-start[1], start[1]-next[1]) <= radius
			if !reached[next] && dl.passable(queue[0].Side(direction)) && (near || area != nil && dl.level.AreaAt(next) == area) {
				reached[next], queue = true, append(queue, next)
			}
		}
	}
}
