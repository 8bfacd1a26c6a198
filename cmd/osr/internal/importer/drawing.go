package importer

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/dungeon"
)

// A cell's label is its area's number and its marks.
const labelWidth = 3

// Marks for cells and letters for doors, in the order in which they are handed out.
const (
	cellMarks   = "abcdefghijkmnopqrstuvwxyzABCEFGHIJKLMNPQRTUVWXYZ*$%&?!^~="
	doorLetters = "ABCEFGHIJKLMNOPQRTUVWXYZabcdefghijklmnopqrstuvwxyz"
)

// A Drawing is a level as packs draw it. Its keys say what the marks stand for.
type Drawing struct {
	Areas  map[string]string              // The number drawn for each area, by id. One with no cell of its own has none.
	Stairs map[*dungeon.Transition]string // The mark of each.
	Doors  []*dungeon.Door                // One of each kind, with its letter.

	level   *dungeon.Level
	marks   map[dungeon.Cell]string
	letters map[*dungeon.Door]string
	floor   map[dungeon.Cell]bool
	used    string
	err     error
}

// Draw lays out a level.
func Draw(level *dungeon.Level) *Drawing {
	d := &Drawing{
		Areas: map[string]string{}, Stairs: map[*dungeon.Transition]string{},
		level: level, marks: map[dungeon.Cell]string{}, letters: map[*dungeon.Door]string{}, floor: map[dungeon.Cell]bool{},
	}
	d.numberAreas()
	if level.Entrance != nil {
		d.mark(*level.Entrance, "@")
	}
	for _, t := range level.Transitions {
		d.Stairs[t] = d.mark(t.Position, map[string]string{"stairs_up": "<", "stairs_down": ">"}[t.Kind]+cellMarks)
	}
	for y := range level.Height {
		for x := range level.Width {
			d.survey(dungeon.Cell{x, y})
		}
	}
	return d
}

// numberAreas keeps the ids that a map can show, and gives the rest the first free numbers.
func (d *Drawing) numberAreas() {
	owners, taken, next := map[*dungeon.Area]bool{}, map[string]bool{}, 1
	for _, area := range d.level.Areas {
		for _, c := range area.Cells {
			owners[d.level.AreaAt(c)] = true
		}
		if n, ok := whole(area.ID); ok && n >= 0 && n < 1000 && strconv.Itoa(n) == area.ID && owners[area] {
			d.Areas[area.ID], taken[area.ID] = area.ID, true
		}
	}
	for _, area := range d.level.Areas {
		if d.Areas[area.ID] != "" || !owners[area] {
			continue
		}
		for taken[strconv.Itoa(next)] {
			next++
		}
		d.Areas[area.ID], taken[strconv.Itoa(next)] = strconv.Itoa(next), true
	}
}

func (d *Drawing) survey(c dungeon.Cell) {
	if d.level.AreaAt(c) != nil {
		d.floor[c] = true
	}
	for _, side := range [...]dungeon.Side{{Cell: c}, {Cell: c, West: true}} {
		edge := d.level.Edge(side)
		if edge.Kind != "wall" {
			d.floor[c], d.floor[side.Cells()[1]] = true, true
		}
		if edge.Kind == "door" && edge.Door != nil {
			d.letters[edge.Door] = d.letter(*edge.Door)
		}
	}
}

func (d *Drawing) letter(door dungeon.Door) string {
	taken := ""
	for _, known := range d.Doors {
		if taken += known.Letter; known.Secret() == door.Secret() && known.Stuck == door.Stuck && known.Locked == door.Locked &&
			known.StartsOpen == door.StartsOpen && known.Requires == door.Requires {
			return known.Letter
		}
	}
	wanted := door.Letter
	switch plain := !door.Stuck && !door.Locked && !door.StartsOpen && door.Requires == nil; {
	case plain && door.Secret():
		wanted += "S"
	case plain:
		wanted += "D"
	case door.Requires != nil:
		wanted += "G"
	case door.Locked:
		wanted += "L"
	case door.Stuck:
		wanted += "J"
	default:
		wanted += "O"
	}
	door.Letter = d.firstFree(wanted+doorLetters, taken)
	d.Doors = append(d.Doors, &door)
	return door.Letter
}

func (d *Drawing) firstFree(choices, taken string) string {
	for _, choice := range choices {
		if !strings.ContainsRune(taken, choice) {
			return string(choice)
		}
	}
	d.err = fmt.Errorf("level %d needs more marks or kinds of door than a map has letters", d.level.Number)
	return "?"
}

// mark gives a cell the first of some marks that no other cell has.
func (d *Drawing) mark(c dungeon.Cell, choices string) string {
	mark := d.firstFree(choices, d.used)
	d.used, d.marks[c], d.floor[c] = d.used+mark, d.marks[c]+mark, true
	return mark
}

// markOf returns a mark by which other keys can name a cell.
func (d *Drawing) markOf(c dungeon.Cell) string {
	if marks := d.marks[c]; marks != "" {
		return marks[len(marks)-1:]
	}
	return d.mark(c, cellMarks)
}

func (d *Drawing) label(c dungeon.Cell) string {
	label := d.marks[c]
	if area := d.level.AreaAt(c); area != nil {
		label = d.Areas[area.ID] + label
	}
	switch {
	case label == "":
		return " ."
	case len(label) > labelWidth:
		d.err = fmt.Errorf("cell %s of level %d needs the label %q, and a map has room for %d characters", c, d.level.Number, label, labelWidth)
		return label[:labelWidth]
	case len(label) < labelWidth:
		return " " + label
	}
	return label
}

// Text returns the map. It is whole only if the error is nil.
func (d *Drawing) Text() (string, error) {
	lines := make([][]byte, 2*d.level.Height+1)
	for i := range lines {
		lines[i] = bytes.Repeat([]byte{' '}, 4*d.level.Width+1)
	}
	lines[0][0] = '+' // even over solid rock, so that every cell keeps its coordinates
	for c := range d.floor {
		if !d.level.Contains(c) {
			continue
		}
		copy(lines[2*c[1]+1][4*c[0]+1:], d.label(c))
		for _, direction := range dungeon.Directions {
			d.drawSide(lines, c.Side(direction))
		}
	}
	for i := range lines {
		lines[i] = bytes.TrimRight(lines[i], " ")
	}
	return strings.TrimRight(string(bytes.Join(lines, []byte("\n"))), "\n") + "\n", d.err
}

func (d *Drawing) drawSide(lines [][]byte, side dungeon.Side) {
	across, upright := "+---+", "|"
	switch edge := d.level.Edge(side); edge.Kind {
	case "open":
		across, upright = "+   +", " "
	case "door":
		across, upright = "+-"+d.letters[edge.Door]+"-+", d.letters[edge.Door]
	}
	if line, column := 2*side.Cell[1], 4*side.Cell[0]; side.West {
		copy(lines[line+1][column:], upright)
	} else {
		copy(lines[line][column:], across)
	}
}
