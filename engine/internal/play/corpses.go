package play

import (
	"slices"

	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
)

// maxCorpses is how many a level keeps, the oldest going first.
const maxCorpses = 200

// A Corpse is what a fight has left of a stranger or an ally.
type Corpse struct {
	Cell    dungeon.Cell `json:"cell"`
	Monster string       `json:"monster,omitempty"` // or none, for an adventurer
	HD      int          `json:"hd"`
}

// leaveCorpses records the dead of an encounter that is closing.
func (g *Game) leaveCorpses(e *battle.Encounter) {
	if e == nil || g.level == nil {
		return
	}
	for _, line := range [...][]*battle.Fighter{e.PartyLine, e.FoeLine} {
		for _, f := range line {
			if f.Kind != kernel.Character && !f.Alive() && !f.Death.Permanent {
				g.here.Corpses = append(g.here.Corpses, Corpse{g.saved.Cell, f.TemplateID, f.HD()})
			}
		}
	}
	g.here.Corpses = g.here.Corpses[max(len(g.here.Corpses)-maxCorpses, 0):]
}

// Corpses returns those on the cell, oldest first.
func (s Spot) Corpses() []Corpse {
	state := s.g.saved.Levels[levelKey(s.DungeonID, s.Level.Number)]
	if state == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(state.Corpses), func(c Corpse) bool { return c.Cell != s.Cell })
}

// ClearCorpse removes one of the cell's corpses.
func (s Spot) ClearCorpse(corpse Corpse) {
	state := s.g.levelState(s.DungeonID, s.Level)
	if i := slices.Index(state.Corpses, corpse); i >= 0 {
		state.Corpses = slices.Delete(state.Corpses, i, i+1)
	}
}
