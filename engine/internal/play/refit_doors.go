package play

import (
	"slices"

	"github.com/osr/osr/engine/dungeon"
)

// followDoor returns where a door has gone.
func (old *oldLevel) followDoor(side dungeon.Side) (string, dungeon.Side, bool) {
	ends := side.Cells()
	if old.areaNow(ends[0]) == nil {
		ends[0], ends[1] = ends[1], ends[0]
	}
	for _, sameLetter := range [...]bool{true, false} {
		for _, s := range slices.Concat(old.shifts(ends[0]), old.shifts(ends[1])) {
			moved := dungeon.Side{Cell: s.apply(side.Cell).cell, West: side.West}
			if door := old.edit.level(s.level).Edge(moved).Door; door != nil && (!sameLetter || door.Letter == old.Outline.Doors[side]) && old.keepsAreas(side, moved, s.level) {
				return s.level, moved, true
			}
		}
	}
	if moved, found := old.rehung[side]; found {
		return old.target, moved, true
	}
	return "", side, false
}

// keepsAreas reports whether an edge borders the areas that an old one did.
func (old *oldLevel) keepsAreas(was, is dungeon.Side, level string) bool {
	for i, c := range was.Cells() {
		wanted, area := old.areaNow(c), old.edit.level(level).AreaAt(is.Cells()[i])
		if wanted != nil && area != nil && area.ID != wanted.ID {
			return false
		}
	}
	return true
}

// A doorRole is what can be said of a door apart from its place: its letter, and the areas that it joins.
type doorRole [3]string

func doorsByRole(doors map[dungeon.Side]string, areaAt func(dungeon.Cell) string) (sides map[doorRole][]dungeon.Side) {
	for side, letter := range doors {
		a, b := areaAt(side.Cells()[0]), areaAt(side.Cells()[1])
		role := doorRole{letter, min(a, b), max(a, b)}
		put(&sides, role, append(sides[role], side))
	}
	return sides
}

// pairDoors knows a door wherever it hangs, if it was and is the only one in its role.
func (old *oldLevel) pairDoors() {
	if old.stale || old.unchanged || old.target == "" {
		return
	}
	after := doorsByRole(old.edit.after[old.target].Doors, func(c dungeon.Cell) string {
		if area := old.edit.level(old.target).AreaAt(c); area != nil {
			return area.ID
		}
		return ""
	})
	before := doorsByRole(old.Outline.Doors, func(c dungeon.Cell) string {
		if area := old.areaNow(c); area != nil {
			return area.ID
		} else if i, inside := old.index(c); inside && old.areaAt[i] != nil {
			return "gone"
		}
		return ""
	})
	for role, sides := range before {
		if len(sides) == 1 && len(after[role]) == 1 {
			put(&old.rehung, sides[0], after[role][0])
		}
	}
}
