package play

import (
	"maps"
	"slices"

	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/kernel"
)

// An Occupant is a group or a person who waits in an area.
type Occupant struct {
	*dungeon.KeyedMonster
	Stance string // "" if it is still to be rolled
}

// Keyed returns those who still wait in the cell's area.
func (s Spot) Keyed() (occupants []Occupant) {
	area := s.Area()
	if area == nil {
		return nil
	}
	for _, line := range s.groups(area) {
		stance := area.Encounter.Stance
		if faction := area.Encounter.Faction; faction != nil {
			stance = s.g.factionAttitude(faction)
		}
		occupants = append(occupants, Occupant{line, stance})
	}
	for _, p := range s.g.peopleAt(dungeon.Home{DungeonID: s.DungeonID, LevelNumber: s.Level.Number, AreaID: area.ID}) {
		line := &dungeon.KeyedMonster{TemplateID: p.Body.Monster, Count: dungeon.Count{CountFixed: 1}}
		if s.g.saved.People[p.ID].Met {
			line.Name = p.Name
		}
		occupants = append(occupants, Occupant{line, s.g.attitudeOf(p)})
	}
	return occupants
}

func (s Spot) groups(area *dungeon.Area) []*dungeon.KeyedMonster {
	if area.Encounter == nil || s.state().Areas[area.ID].Cleared || s.Level == s.g.level && s.g.saved.EncounterArea == s.g.ref(area.ID) {
		return nil
	}
	if r := s.state().Areas[area.ID].Residents; r != nil {
		return r.asKeyed(s.g.World)
	}
	return area.Encounter.Monsters
}

// Alert makes the monsters of the cell's area proof against surprise, or the party against theirs.
func (s Spot) Alert(side kernel.Side) {
	if area := s.Area(); area != nil {
		s.changing().updateArea(area.ID, func(state *areaState) {
			state.Alerted, state.Heard = state.Alerted || side == kernel.MonsterSide, state.Heard || side == kernel.PartySide
		})
	}
}

// A Stash is goods that lie on a cell, known to the party or not.
type Stash struct {
	Kind    string           // pile or cache
	Feature *dungeon.Feature // if it is as the adventure wrote it, and not yet made real
	Loot    kernel.Loot
}

// covers reports whether a feature is on the cell. One that fills an area is
// on its first cell, and on the party's.
func (s Spot) covers(feature *dungeon.Feature) bool {
	area := s.Area()
	if feature.Cell != nil || area == nil {
		return true
	}
	if s.Level == s.g.level && area == s.g.Area() {
		return s.Cell == s.g.saved.Cell
	}
	return s.Cell == area.Cells[0]
}

// Features returns what the adventure puts on the cell, each of an area's once.
func (s Spot) Features() []*dungeon.Feature {
	here := s.Level.FeaturesAt(s.Cell)
	s.g.World.Spend(len(s.Level.Features)/8 + 2*len(here))
	return slices.DeleteFunc(here, func(f *dungeon.Feature) bool { return !s.covers(f) })
}

// Stashes returns the caches on the cell, and its pile.
func (s Spot) Stashes() (stashes []Stash) {
	state := s.state()
	for _, feature := range s.Features() {
		if feature.Kind == "treasure_cache" && !state.Emptied[feature.ID] {
			stashes = append(stashes, Stash{Kind: "cache", Feature: feature})
		}
	}
	s.g.World.Spend(len(state.Caches) / 8)
	for _, c := range state.Caches {
		if c.Cell == s.Cell {
			stashes = append(stashes, Stash{Kind: "cache", Loot: c.Loot})
		}
	}
	if p := state.Piles[s.Cell.String()]; p != nil {
		stashes = append(stashes, Stash{Kind: pileID, Loot: p.Loot})
	}
	return stashes
}

// Stock rolls now the treasure that the cell's area would have when the party came.
func (s Spot) Stock() {
	if area := s.Area(); area != nil && s.Level == s.g.level {
		s.g.onLevel().stock(area, area.Cells[0])
		if area.Encounter != nil {
			s.g.onLevel().stockLair(area, nil)
		}
	}
}

// Hide puts a new cache on the cell.
func (s Spot) Hide(loot kernel.Loot) {
	s.g.onLevel().hide(s.changing(), &cache{Cell: s.Cell, Loot: loot}, nil)
	s.g.checkFloor()
}

// maxLying bounds the caches, items and valuables that nobody holds.
const maxLying = 50_000

func (g *Game) checkFloor() {
	count := 0
	for loot := range g.lying {
		count += 1 + len(loot.Items) + len(loot.Valuables)
	}
	if count > maxLying {
		g.World.Exceed("more than %d things would lie about", maxLying)
	}
}

// Drop adds to the cell's pile.
func (s Spot) Drop(loot kernel.Loot) {
	state := s.changing()
	if state.Piles[s.Cell.String()] == nil && !loot.Empty() {
		put(&state.Piles, s.Cell.String(), &pile{})
	}
	if !loot.Empty() {
		s.g.World.Spend(len(loot.Items) * len(state.Piles[s.Cell.String()].Items) / 4)
		state.Piles[s.Cell.String()].Merge(loot)
		s.g.checkFloor()
	}
}

// An ArmedTrap is a trap that has been neither sprung nor removed.
type ArmedTrap struct {
	*dungeon.Trap
	ID    string
	Found bool
}

// Traps returns the trap of the cell's area, and those of its caches.
func (s Spot) Traps() (traps []ArmedTrap) {
	add := func(id string, trap *dungeon.Trap) {
		if state := s.state().Traps[id]; trap != nil && !state.Spent {
			traps = append(traps, ArmedTrap{trap, id, state.Found})
		}
	}
	if area := s.Area(); area != nil {
		add(area.ID, area.Trap)
	}
	for _, feature := range s.Features() {
		if !s.state().Emptied[feature.ID] {
			add(feature.ID, feature.Trap)
		}
	}
	return traps
}

// MarkTrap has the party know of a trap, which may be spent too.
func (s Spot) MarkTrap(id string, spent bool) {
	put(&s.changing().Traps, id, trapState{Found: true, Spent: spent})
}

// lying yields each heap of goods that nobody holds, in a fixed order.
func (g *Game) lying(yield func(*kernel.Loot) bool) {
	for _, key := range slices.Sorted(maps.Keys(g.saved.Levels)) {
		state := g.saved.Levels[key]
		g.World.Spend(10 + len(state.Caches) + 10*len(state.Piles))
		for _, c := range state.Caches {
			if !yield(&c.Loot) {
				return
			}
		}
		for _, cell := range slices.Sorted(maps.Keys(state.Piles)) {
			if !yield(&state.Piles[cell].Loot) {
				return
			}
		}
	}
}

func (s scene) Lying(like func(*kernel.Item) bool) *kernel.Item {
	for loot := range s.lying {
		s.World.Spend(len(loot.Items) / 4)
		if i := slices.IndexFunc(loot.Items, like); i >= 0 {
			return loot.Items[i]
		}
	}
	return nil
}

func (s scene) Lift(item *kernel.Item) {
	for loot := range s.lying {
		s.World.Spend(len(loot.Items) / 4)
		loot.Items = slices.DeleteFunc(loot.Items, func(other *kernel.Item) bool { return other == item })
	}
	for _, state := range s.saved.Levels {
		maps.DeleteFunc(state.Piles, func(_ string, p *pile) bool { return p.Empty() })
	}
}
