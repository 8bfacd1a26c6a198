package play

import (
	"fmt"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
)

// A cell of the map takes this much of the screen, with its north and west sides.
const cellWidth, cellHeight = 4, 2

type point struct{ x, y int }

func centre(cell dungeon.Cell) point {
	return point{cell[0]*cellWidth + cellWidth/2, cell[1]*cellHeight + cellHeight/2}
}

// corners is indexed by the walls that meet: 1 north, 2 east, 4 south and 8 west.
var corners = []rune(" │─└││┌├─┘─┴┐┤┬┼")

func markOf(kind string) rune {
	switch {
	case kind == "entrance":
		return 'E'
	case kind == "trap":
		return '^'
	case strings.HasSuffix(kind, "up"):
		return '<'
	}
	return '>'
}

func cellRef(level *crawl.LevelView, cell dungeon.Cell) string {
	return fmt.Sprintf("cell:%s:%d:%s", level.DungeonID, level.LevelNumber, cell)
}

// chart draws the walls, doors and marks of a level.
func (g *game) chart(level *crawl.LevelView) map[point]rune {
	chart, meeting := map[point]rune{}, map[point]int{}
	for side, edge := range level.Edges {
		if edge.Kind != "wall" && edge.Kind != "door" {
			continue
		}
		corner := point{side.Cell[0] * cellWidth, side.Cell[1] * cellHeight}
		middle := point{corner.x + cellWidth/2, corner.y}
		if side.West {
			middle = point{corner.x, corner.y + 1}
			chart[middle] = '│'
			meeting[corner] |= 4
			meeting[point{corner.x, corner.y + cellHeight}] |= 1
		} else {
			for x := 1; x < cellWidth; x++ {
				chart[point{corner.x + x, corner.y}] = '─'
			}
			meeting[corner] |= 2
			meeting[point{corner.x + cellWidth, corner.y}] |= 8
		}
		if edge.DoorOpen {
			chart[middle] = '/'
		} else if edge.Kind == "door" {
			chart[middle] = '+'
		}
	}
	for at, walls := range meeting {
		chart[at] = corners[walls]
	}
	for _, cell := range level.Walked {
		chart[centre(cell)] = '·'
		if pile := g.view.Piles[cellRef(level, cell)]; len(pile.Items)+len(pile.Valuables) > 0 || pile.Purse != noCoins {
			chart[centre(cell)] = '$'
		}
	}
	for _, mark := range level.Marks {
		chart[centre(mark.Cell)] = markOf(mark.Kind)
	}
	for _, zone := range level.Zones {
		for _, at := range zonePoints(zone) {
			if chart[at] != '+' && chart[at] != '/' {
				chart[at] = '*'
			}
		}
	}
	return chart
}

// zonePoints lie along an edge, or on both sides of a cell's own mark.
func zonePoints(zone crawl.ZoneView) []point {
	if zone.Cell != nil {
		at := centre(*zone.Cell)
		return []point{{at.x - 1, at.y}, {at.x + 1, at.y}}
	}
	at := centre(zone.Edge.Cell)
	if zone.Edge.West {
		return []point{{at.x - cellWidth/2, at.y}}
	}
	return []point{{at.x - 1, at.y - 1}, {at.x, at.y - 1}, {at.x + 1, at.y - 1}}
}

// automap shows all that is known of the level if it fits, and otherwise the part around a cell, which is marked.
func (s *screen) automap(width, height int, focus dungeon.Cell) []string {
	chart, party := s.chart(s.level()), centre(*s.view.Location.Position)
	chart[party] = '@'
	middle := centre(focus)
	if middle != party {
		chart[point{middle.x - 1, middle.y}], chart[point{middle.x + 1, middle.y}] = '[', ']'
	}
	low, high := party, party
	for at := range chart {
		low, high = point{min(low.x, at.x), min(low.y, at.y)}, point{max(high.x, at.x), max(high.y, at.y)}
	}
	left, top := window(low.x, high.x, middle.x, width), window(low.y, high.y, middle.y, height)
	lines := make([]string, height)
	for y := range lines {
		var line strings.Builder
		for x := range width {
			switch glyph := chart[point{left + x, top + y}]; {
			case glyph == 0:
				line.WriteByte(' ')
			case glyph == '@':
				line.WriteString(titleStyle.Render("@"))
			case glyph < 128:
				line.WriteString(keyStyle.Render(string(glyph)))
			default:
				line.WriteRune(glyph)
			}
		}
		lines[y] = line.String()
	}
	return lines
}

// window returns where a view of that size starts, along one axis.
func window(low, high, focus, size int) int {
	if spare := size - (high - low + 1); spare >= 0 {
		return low - spare/2
	}
	return max(min(focus-size/2, high-size+1), low)
}
