package play

import (
	"cmp"
	"maps"
	"slices"

	"github.com/osr/osr/engine/dungeon"
)

// A shift is how far an edit has moved some cells, and to which level.
type shift struct {
	level string
	by    dungeon.Cell
}

func (s shift) apply(c dungeon.Cell) levelCell {
	return levelCell{s.level, dungeon.Cell{c[0] + s.by[0], c[1] + s.by[1]}}
}

func between(from, to dungeon.Cell) dungeon.Cell {
	return dungeon.Cell{to[0] - from[0], to[1] - from[1]}
}

// A levelCell is a cell of the level with a key.
type levelCell struct {
	level string
	cell  dungeon.Cell
}

// An anchor is something on the old map that has been found on the new one.
type anchor struct {
	area   *candidate // or nil for the entrance or stairs
	shifts []shift    // more than one if it has changed in size, the likeliest first
}

// usualShifts bounds the work on each cell.
const usualShifts = 8

// survey works out where the cells of an old level have gone. Each goes with
// the nearest anchor, so rows and columns may be added or cut anywhere.
func (old *oldLevel) survey() {
	old.nearest = make([]*anchor, old.Outline.Width*old.Outline.Height)
	old.areaAt = make([]*candidate, len(old.nearest))
	var reached []dungeon.Cell
	var anchors []*anchor
	claim := func(c dungeon.Cell, a *anchor) {
		if i, inside := old.index(c); inside && old.nearest[i] == nil {
			old.nearest[i], reached = a, append(reached, c)
		}
	}
	for _, area := range old.areas {
		var a *anchor
		if area.twin != nil {
			a = &anchor{area, areaShifts(area)}
			anchors = append(anchors, a)
		}
		for c := range area.cells {
			if i, inside := old.index(c); inside {
				if old.areaAt[i] = area; a != nil {
					claim(c, a)
				}
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(old.Outline.Marks)) {
		if to, found := old.edit.mark(old.target, name); found {
			anchors = append(anchors, &anchor{shifts: []shift{{old.target, between(old.Outline.Marks[name], to)}}})
			claim(old.Outline.Marks[name], anchors[len(anchors)-1])
		}
	}
	old.rank(anchors)
	for i := 0; i < len(reached); i++ {
		from, _ := old.index(reached[i])
		for _, d := range dungeon.Directions {
			claim(reached[i].Step(d), old.nearest[from])
		}
	}
}

// rank orders the shifts by how many anchors agree on them.
func (old *oldLevel) rank(anchors []*anchor) {
	votes := map[shift]int{}
	for _, a := range anchors {
		for _, s := range a.shifts {
			if votes[s] == 0 && s.level == old.target {
				old.usual = append(old.usual, s)
			}
			votes[s] += 4 / len(a.shifts)
		}
	}
	byVotes := func(a, b shift) int { return votes[b] - votes[a] }
	for _, a := range anchors {
		slices.SortStableFunc(a.shifts, byVotes)
	}
	slices.SortStableFunc(old.usual, byVotes)
	if old.usual = old.usual[:min(len(old.usual), usualShifts)]; old.target != "" {
		old.usual = append(old.usual, shift{level: old.target})
	}
}

// areaShifts has the moves of the corners of the box around an area.
func areaShifts(area *candidate) (shifts []shift) {
	was, is := bounds(area.part), bounds(area.twin.part)
	for _, x := range [...]int{is[0][0] - was[0][0], is[1][0] - was[1][0]} {
		for _, y := range [...]int{is[0][1] - was[0][1], is[1][1] - was[1][1]} {
			if s := (shift{area.twin.level, dungeon.Cell{x, y}}); !slices.Contains(shifts, s) {
				shifts = append(shifts, s)
			}
		}
	}
	return shifts
}

func bounds(area *part) (box [2]dungeon.Cell) {
	for i, run := range area.Runs {
		first, last := dungeon.Cell{run[0], run[1]}, dungeon.Cell{run[0] + run[2] - 1, run[1]}
		if i == 0 {
			box = [2]dungeon.Cell{first, last}
		}
		box = [2]dungeon.Cell{{min(box[0][0], first[0]), min(box[0][1], first[1])}, {max(box[1][0], last[0]), max(box[1][1], last[1])}}
	}
	return box
}

func (old *oldLevel) index(c dungeon.Cell) (int, bool) {
	width := old.Outline.Width
	return c[1]*width + c[0], c[0] >= 0 && c[0] < width && c[1] >= 0 && c[1] < old.Outline.Height
}

// shifts lists the ways in which a cell may have moved, the likeliest first.
func (old *oldLevel) shifts(c dungeon.Cell) []shift {
	if i, inside := old.index(c); inside && old.nearest[i] != nil {
		if a := old.nearest[i]; a.area != nil && a.area == old.areaAt[i] {
			return a.shifts
		} else if a.shifts[0].level == old.target {
			return slices.Concat(a.shifts, old.usual)
		}
	}
	return old.usual
}

// areaNow returns the area that an old cell's area has become, or nil.
func (old *oldLevel) areaNow(c dungeon.Cell) *candidate {
	if i, inside := old.index(c); inside && old.areaAt[i] != nil {
		return old.areaAt[i].twin
	}
	return nil
}

// follow returns where a cell has gone, if it is still floor, and of the same area or of none.
func (old *oldLevel) follow(c dungeon.Cell) (levelCell, bool) {
	if old.unchanged {
		return levelCell{old.Key, c}, true
	}
	wanted := old.areaNow(c)
	for _, s := range old.shifts(c) {
		to := s.apply(c)
		level := old.edit.level(to.level)
		if area := level.AreaAt(to.cell); area == nil && wanted == nil && isFloor(level, to.cell) || area != nil && wanted != nil && area.ID == wanted.ID {
			return to, true
		}
	}
	return levelCell{}, false
}

// settle is follow for what must be somewhere: failing that, it takes the nearest
// cell of its area, or the nearest floor. It fails only if the level is gone.
func (old *oldLevel) settle(c dungeon.Cell) (levelCell, bool) {
	shifts := old.shifts(c)
	if to, found := old.follow(c); found || shifts == nil {
		return to, found
	}
	to := shifts[0].apply(c)
	if area := old.areaNow(c); area != nil {
		to.cell = slices.MinFunc(slices.Collect(area.cells), func(a, b dungeon.Cell) int { return cmp.Compare(apart(a, to.cell), apart(b, to.cell)) })
		return to, true
	}
	var found bool
	to.cell, found = nearestFloor(old.edit.level(to.level), to.cell)
	return to, found
}

func apart(a, b dungeon.Cell) int {
	d := between(a, b)
	return d[0]*d[0] + d[1]*d[1]
}

// isFloor reports whether a cell was built to be stood on.
func isFloor(level *dungeon.Level, c dungeon.Cell) bool {
	leads := func(d dungeon.Direction) bool { return level.Edge(c.Side(d)).Kind != "wall" }
	return level.Contains(c) && (level.Width*level.Height == 1 || level.AreaAt(c) != nil ||
		slices.ContainsFunc(dungeon.Directions[:], leads) ||
		level.Entrance != nil && *level.Entrance == c || slices.ContainsFunc(level.Transitions, func(t *dungeon.Transition) bool { return t.Position == c }))
}

func nearestFloor(level *dungeon.Level, to dungeon.Cell) (nearest dungeon.Cell, found bool) {
	for i := range level.Width * level.Height {
		if c := (dungeon.Cell{i % level.Width, i / level.Width}); (!found || apart(c, to) < apart(nearest, to)) && isFloor(level, c) {
			nearest, found = c, true
		}
	}
	return nearest, found
}
