package play

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/osr/osr/engine/dungeon"
)

// moveLevels pours what the game remembers of each old level into the new ones.
// Each step takes from the old state, so what is left of that is its remnant.
func (e *edit) moveLevels() {
	s := &e.game.saved
	s.Levels, s.Remnants = nil, nil
	for _, old := range e.old {
		if old.unchanged {
			put(&s.Levels, old.Key, old.State)
		}
	}
	for _, old := range e.old {
		if old.unchanged {
			continue
		}
		old.moveAttempts()
		old.moveParts()
		old.moveDoors()
		old.moveGoods()
		old.moveMap()
		old.keepRemnant()
	}
}

func (e *edit) state(key string) *levelState { return e.game.levelState(e.game.levelOf(key)) }

func move[V any](from map[string]V, id string, to *map[string]V, newID string) {
	if value, found := from[id]; found {
		put(to, newID, value)
		delete(from, id)
	}
}

func (old *oldLevel) moveParts() {
	from := old.State
	for _, c := range slices.Concat(old.areas, old.features) {
		if c.twin == nil || !from.remembers(c.ID) {
			continue
		}
		to := old.edit.state(c.twin.level)
		move(from.Areas, c.ID, &to.Areas, c.twin.ID)
		move(from.Traps, c.ID, &to.Traps, c.twin.ID)
		move(from.Found, c.ID, &to.Found, c.twin.ID)
		move(from.Emptied, c.ID, &to.Emptied, c.twin.ID)
	}
}

func (s *levelState) remembers(id string) bool {
	_, ofArea := s.Areas[id]
	_, ofTrap := s.Traps[id]
	return ofArea || ofTrap || s.Found[id] || s.Emptied[id]
}

// moveAttempts follows the cell, door or feature at which each was made.
func (old *oldLevel) moveAttempts() {
	features := map[string]*candidate{}
	for _, f := range old.features {
		features[f.ID] = f.twin
	}
	for _, key := range slices.Sorted(maps.Keys(old.State.Tried)) {
		words := strings.SplitN(key, " ", 3)
		var side dungeon.Side
		var level, where string
		if cell, isCell := dungeon.ParseCell(words[len(words)-1]); isCell {
			to, _ := old.follow(cell)
			level, where = to.level, to.cell.String()
		} else if side.UnmarshalText([]byte(words[len(words)-1])) == nil {
			level, side, _ = old.followDoor(side)
			where = side.String()
		} else if twin := features[words[len(words)-1]]; twin != nil {
			level, where = twin.level, twin.ID
		}
		if level != "" && len(words) == 3 {
			move(old.State.Tried, key, &old.edit.state(level).Tried, attempt(words[0], words[1], where))
		}
	}
}

func (old *oldLevel) moveDoors() {
	from := old.State
	for _, side := range slices.SortedFunc(maps.Keys(from.Doors), bySide) {
		level, moved, found := old.followDoor(side)
		if !found {
			continue
		}
		to := old.edit.state(level)
		if _, taken := to.Doors[moved]; taken {
			continue
		}
		put(&to.Doors, moved, from.Doors[side])
		if delete(from.Doors, side); slices.Contains(from.Ajar, side) {
			to.Ajar = append(to.Ajar, moved)
			slices.SortFunc(to.Ajar, bySide)
		}
	}
	from.Ajar = slices.DeleteFunc(from.Ajar, func(side dungeon.Side) bool { return from.Doors[side] == doorState{} })
}

func (old *oldLevel) moveGoods() {
	from, e := old.State, old.edit
	from.Caches = slices.DeleteFunc(from.Caches, func(c *cache) bool {
		to, found := old.settle(c.Cell)
		if !found {
			return false
		}
		lair := old.twinOf(c.Lair)
		if c.Cell, c.Lair = to.cell, ""; lair != nil && lair.level == to.level && e.level(lair.level).Area(lair.ID).Encounter != nil {
			c.Lair = lair.ID
		}
		e.state(to.level).Caches = append(e.state(to.level).Caches, c)
		return true
	})
	for _, key := range slices.Sorted(maps.Keys(from.Piles)) {
		cell, _ := dungeon.ParseCell(key)
		if to, found := old.settle(cell); found {
			there := e.state(to.level).pileAt(to.cell)
			there.Append(from.Piles[key].Loot)
			there.DroppedCP, there.Owned = there.DroppedCP+from.Piles[key].DroppedCP, there.Owned || from.Piles[key].Owned
			delete(from.Piles, key)
		}
	}
	from.Corpses = slices.DeleteFunc(from.Corpses, func(c Corpse) bool {
		to, found := old.settle(c.Cell)
		if c.Cell = to.cell; found {
			e.state(to.level).Corpses = append(e.state(to.level).Corpses, c)
		}
		return found
	})
}

func (s *levelState) pileAt(cell dungeon.Cell) *pile {
	if s.Piles[cell.String()] == nil {
		put(&s.Piles, cell.String(), &pile{})
	}
	return s.Piles[cell.String()]
}

// moveMap redraws the party's map. Cells that have become rock drop off it.
func (old *oldLevel) moveMap() {
	from, width := old.State, old.Outline.Width
	for i := range width * old.Outline.Height {
		if !from.Walked.has(i) && !from.Seen.has(i) {
			continue
		}
		if to, found := old.follow(dungeon.Cell{i % width, i / width}); found {
			state, index := old.edit.state(to.level), old.edit.level(to.level).Index(to.cell)
			if from.Walked.has(i) {
				state.Walked.add(index)
			}
			if from.Seen.has(i) {
				state.Seen.add(index)
			}
		}
	}
	if old.target != "" {
		from.Walked, from.Seen = nil, nil
	}
}

func (old *oldLevel) keepRemnant() {
	left, from := *old.Outline, old.State
	var names []string
	unmatched := func(parts []*candidate, format string) (kept []part) {
		for _, c := range parts {
			if c.twin == nil {
				if kept = append(kept, *c.part); from.remembers(c.ID) {
					names = append(names, fmt.Sprintf(format, c.ID, old.name()))
				}
			}
		}
		return kept
	}
	left.Areas, left.Features = unmatched(old.areas, "area %s of %s"), unmatched(old.features, "%s on %s")
	for _, side := range slices.SortedFunc(maps.Keys(from.Doors), bySide) {
		names = append(names, fmt.Sprintf("the door at %s on %s", side, old.name()))
	}
	if old.target == "" {
		names = []string{old.name()}
	}
	if names == nil && len(from.Areas)+len(from.Traps)+len(from.Found)+len(from.Emptied) == 0 {
		return
	}
	e := old.edit
	e.game.saved.Remnants = append(e.game.saved.Remnants, &remnant{old.Key, &left, from})
	if !old.stale {
		e.unmatched = append(e.unmatched, names...)
	}
}
