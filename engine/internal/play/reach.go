package play

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/kernel"
)

func (s scene) Walk(cell string, most int) (feet int, near bool) {
	to, exists := s.Spot(cell)
	s.World.Spend(4)
	if !exists || s.spot(s.saved.Cell).Feet(to) > most {
		return 0, false
	}
	rim, reached := []dungeon.Cell{s.saved.Cell}, map[dungeon.Cell]bool{s.saved.Cell: true}
	for ; feet <= most && len(rim) > 0; feet += dungeon.CellFeet {
		if reached[to.Cell] {
			return feet, true
		}
		var next []dungeon.Cell
		for _, from := range rim {
			s.World.Spend(8 + len(s.World.Ledger.Effects))
			for _, d := range dungeon.Directions {
				if step := from.Step(d); !reached[step] && s.passable(from.Side(d)) {
					reached[step], next = true, append(next, step)
				}
			}
		}
		rim = next
	}
	return 0, false
}

// Walls takes the battle line to run along the party's longest view.
func (s site) Walls() (behind, ahead int) {
	var views [len(dungeon.Directions)]int
	longest := 0
	for i, d := range dungeon.Directions {
		views[i] = dungeon.CellFeet / 2
		for cell := s.g.saved.Cell; s.g.passable(cell.Side(d)); cell = cell.Step(d) {
			views[i] += dungeon.CellFeet
		}
		if views[i] > views[longest] {
			longest = i
		}
	}
	return views[(longest+2)%len(views)], views[longest]
}

// spread widens a harmful area, aimed outside battle, from those named to all whom it catches.
func (g *Game) spread(p *catalog.Power, user *kernel.Creature, aim *kernel.Aim) {
	if p == nil || p.Target.Area.Length == 0 || p.Target.Chooses() || !p.Harms() || len(aim.Targets) == 0 {
		return
	}
	caught := g.World.Creatures()
	if e := g.saved.Encounter; e != nil {
		caught = e.Caught(p, user, aim.Targets[0])
	}
	for _, c := range caught {
		if c != user && c.Alive() && c.Away == "" && !slices.Contains(aim.Targets, c) {
			aim.Targets = append(aim.Targets, c)
		}
	}
}
