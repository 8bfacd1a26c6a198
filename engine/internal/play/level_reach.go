package play

import "github.com/osr/osr/engine/dungeon"

func (dl dungeonLevel) feetTo(to Spot) int { return dl.spot(dl.saved.Cell).Feet(to) }

func (dl dungeonLevel) walkTo(to Spot, most int) (feet int, near bool) {
	if dl.feetTo(to) > most {
		return 0, false
	}
	rim, reached := []dungeon.Cell{dl.saved.Cell}, map[dungeon.Cell]bool{dl.saved.Cell: true}
	for ; feet <= most && len(rim) > 0; feet += dungeon.CellFeet {
		if reached[to.Cell] {
			return feet, true
		}
		var next []dungeon.Cell
		for _, from := range rim {
			dl.World.Spend(8 + len(dl.World.Ledger.Effects))
			for _, d := range dungeon.Directions {
				if step := from.Step(d); !reached[step] && dl.passable(from.Side(d)) {
					reached[step], next = true, append(next, step)
				}
			}
		}
		rim = next
	}
	return 0, false
}

func (dl dungeonLevel) battlefield() battlefield { return dl }

func (dl dungeonLevel) scale() int { return max(dl.level.Scale, 1) }

func (dl dungeonLevel) frontage() int { return 2 * dl.level.Frontage(dl.saved.Cell) }

func (dl dungeonLevel) sightLine() (longest int) {
	for _, direction := range dungeon.Directions {
		feet := 0
		for cell := dl.saved.Cell; dl.passable(cell.Side(direction)); cell = cell.Step(direction) {
			if door := dl.level.Edge(cell.Side(direction)).Door; door != nil && door.Secret() {
				break
			}
			feet += dungeon.CellFeet
		}
		longest = max(longest, feet)
	}
	return longest
}

// walls takes the battle line to run along the party's longest view.
func (dl dungeonLevel) walls() (behind, ahead int) {
	var views [len(dungeon.Directions)]int
	longest := 0
	for i, d := range dungeon.Directions {
		views[i] = dungeon.CellFeet / 2
		for cell := dl.saved.Cell; dl.passable(cell.Side(d)); cell = cell.Step(d) {
			views[i] += dungeon.CellFeet
		}
		if views[i] > views[longest] {
			longest = i
		}
	}
	return views[(longest+2)%len(views)], views[longest]
}
