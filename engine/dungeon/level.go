package dungeon

import (
	"strconv"
	"strings"
	"sync"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

// CellFeet is the side of a cell.
const CellFeet = 10

// A Cell is [x, y], counted east and south from the north-west corner.
type Cell [2]int

// A Direction is a point of the compass.
type Direction string

// The directions.
const (
	North Direction = "north"
	East  Direction = "east"
	South Direction = "south"
	West  Direction = "west"
)

// Directions lists them in the order in which the rules take them.
var Directions = [...]Direction{North, East, South, West}

// Choices lists the valid values.
func (Direction) Choices() []string { return []string{"north", "east", "south", "west"} }

// Step returns the next cell in a direction.
func (c Cell) Step(d Direction) Cell {
	switch d {
	case North:
		c[1]--
	case East:
		c[0]++
	case South:
		c[1]++
	case West:
		c[0]--
	}
	return c
}

func (c Cell) String() string { return strconv.Itoa(c[0]) + "," + strconv.Itoa(c[1]) }

// A Side names an edge: the north or west side of a cell.
type Side struct {
	Cell Cell
	West bool
}

// Side returns the edge on one side of the cell.
func (c Cell) Side(d Direction) Side {
	if d == East || d == South {
		c = c.Step(d)
	}
	return Side{c, d == East || d == West}
}

// Direction is north or west.
func (s Side) Direction() Direction {
	if s.West {
		return West
	}
	return North
}

// Cells returns the two cells that the edge lies between.
func (s Side) Cells() [2]Cell { return [2]Cell{s.Cell, s.Cell.Step(s.Direction())} }

// String returns the edge's key, such as "3,2:west".
func (s Side) String() string { return s.Cell.String() + ":" + string(s.Direction()) }

// MarshalText writes the edge's key.
func (s Side) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads an edge's key.
func (s *Side) UnmarshalText(text []byte) error {
	position, direction, _ := strings.Cut(string(text), ":")
	cell, ok := ParseCell(position)
	if *s = (Side{cell, direction == "west"}); !ok || s.String() != string(text) {
		return tree.Place{}.Problem(`%.40q is not an edge such as "3,2:west" or "3,2:north"`, text)
	}
	return nil
}

// ParseCell reads "X,Y".
func ParseCell(text string) (cell Cell, ok bool) {
	x, y, _ := strings.Cut(text, ",")
	cell[0], _ = strconv.Atoi(x)
	cell[1], _ = strconv.Atoi(y)
	return cell, cell.String() == text
}

// An Edge is what lies between two cells. With none listed there is a wall.
type Edge struct {
	tree.Mark
	Kind string `json:"kind" shape:"required,enum=open|wall|door"`
	Door *Door  `json:"door,omitempty"`
}

// A Door is a door as it was built.
type Door struct {
	Kind       string `json:"kind,omitempty" shape:"enum=normal|secret"`
	Stuck      bool   `json:"stuck,omitempty"`
	Locked     bool   `json:"locked,omitempty"`
	StartsOpen bool   `json:"starts_open,omitempty"`
	Requires   *Gate  `json:"requires,omitempty"`
	// Letter is its mark on a map drawn as text.
	Letter string `json:"-"`
}

// Secret reports whether the door looks like a wall until it is found.
func (d *Door) Secret() bool { return d.Kind == "secret" }

// A Transition leads one way from a cell to another, on any level.
type Transition struct {
	tree.Mark
	Kind          string    `json:"kind" shape:"required,enum=stairs_up|stairs_down|trapdoor|chute|passage"`
	Position      Cell      `json:"position" shape:"required"`
	Side          Direction `json:"side,omitempty"` // A passage is taken by walking across this side.
	ToDungeonID   string    `json:"to_dungeon_id" shape:"required"`
	ToLevelNumber int       `json:"to_level_number" shape:"required"`
	ToPosition    Cell      `json:"to_position" shape:"required"`
	ToFacing      Direction `json:"to_facing" shape:"required"`
	Requires      *Gate     `json:"requires,omitempty"`
}

// A Level is one map.
type Level struct {
	tree.Mark
	Number      int            `json:"number" shape:"required,min=1"`
	Width       int            `json:"width" shape:"required,min=1,max=500"`
	Height      int            `json:"height" shape:"required,min=1,max=500"`
	Entrance    *Cell          `json:"entrance,omitempty"`
	Edges       map[Side]*Edge `json:"edges,omitempty"`
	Areas       []*Area        `json:"areas,omitempty"`
	Features    []*Feature     `json:"features,omitempty"`
	Transitions []*Transition  `json:"transitions,omitempty"`
	Wandering   *Wandering     `json:"wandering,omitempty"` // By default 1 in 6, every other turn.
	Guidance    string         `json:"guidance,omitempty"`
	// Scale is the feet that one foot of range or movement covers, if that is more than 1.
	Scale int `json:"-"`
	// Terrain holds, for a level in a pack, the tags and hooks of the ground in each cell.
	Terrain map[Cell][]*catalog.Traits `json:"-"`

	indexOnce sync.Once
	cells     []cellIndex
}

type cellIndex struct {
	north, west *Edge
	area        *Area
}

var wall = &Edge{Kind: "wall"}

// Contains reports whether a cell is on the grid.
func (l *Level) Contains(c Cell) bool {
	return c[0] >= 0 && c[0] < l.Width && c[1] >= 0 && c[1] < l.Height
}

// Index numbers the cells of the grid from 0.
func (l *Level) Index(c Cell) int { return c[1]*l.Width + c[0] }

func (l *Level) at(c Cell) *cellIndex {
	l.indexOnce.Do(l.index)
	return &l.cells[l.Index(c)]
}

func (l *Level) index() {
	l.cells = make([]cellIndex, l.Width*l.Height)
	for side, edge := range l.Edges {
		if ends := side.Cells(); !l.Contains(ends[0]) || !l.Contains(ends[1]) {
			continue // the rim is wall whatever is listed
		}
		if side.West {
			l.cells[l.Index(side.Cell)].west = edge
		} else {
			l.cells[l.Index(side.Cell)].north = edge
		}
	}
	for _, area := range l.Areas {
		for _, c := range area.Cells {
			if l.Contains(c) && l.cells[l.Index(c)].area == nil {
				l.cells[l.Index(c)].area = area
			}
		}
	}
}

// Edge returns what lies on a side. It is never nil.
func (l *Level) Edge(s Side) *Edge {
	if !l.Contains(s.Cell) {
		return wall
	}
	cell := l.at(s.Cell)
	edge := cell.north
	if s.West {
		edge = cell.west
	}
	if edge == nil {
		return wall
	}
	return edge
}

// AreaAt returns the area that owns a cell, or nil for corridor.
func (l *Level) AreaAt(c Cell) *Area {
	if !l.Contains(c) {
		return nil
	}
	return l.at(c).area
}

// Area returns the area with that id, or nil.
func (l *Level) Area(id string) *Area {
	return lists.Find(l.Areas, func(area *Area) bool { return area.ID == id })
}

// Transition returns the passage across one side of a cell, or with no side the
// stairs in it, or nil.
func (l *Level) Transition(c Cell, side Direction) *Transition {
	for _, t := range l.Transitions {
		if t.Position == c && (t.Kind == "passage" && t.Side == side || t.Kind != "passage" && side == "") {
			return t
		}
	}
	return nil
}

// FeaturesAt returns the features of a cell's area that cover it, then the level's own.
func (l *Level) FeaturesAt(c Cell) (here []*Feature) {
	var ofArea []*Feature
	if area := l.AreaAt(c); area != nil {
		ofArea = area.Features
	}
	for _, features := range [...][]*Feature{ofArea, l.Features} {
		for _, feature := range features {
			if feature.Cell == nil || *feature.Cell == c {
				here = append(here, feature)
			}
		}
	}
	return here
}

// WanderingRules returns the level's own, or the default.
func (l *Level) WanderingRules() Wandering {
	rules := Wandering{ChanceInSix: 1}
	if l.Wandering != nil {
		rules = *l.Wandering
	}
	if rules.IntervalTurns == 0 {
		rules.IntervalTurns = 2
	}
	return rules
}

// Frontage is the side, in cells, of the largest clear square that holds c and
// lies within one space.
func (l *Level) Frontage(c Cell) int {
	const widest = 50 // room for the largest group
	space := l.AreaAt(c)
	inside := func(cell Cell) bool { return l.Contains(cell) && l.AreaAt(cell) == space }
	open := func(cell Cell, toward Direction) bool { return l.Edge(cell.Side(toward)).Kind == "open" }
	run := func(toward Direction) (cells int) {
		for at := c; cells < widest-1 && open(at, toward) && inside(at.Step(toward)); at = at.Step(toward) {
			cells++
		}
		return cells
	}
	// The square lies within the clear runs of c's row and column. For each cell
	// there, sides has the largest square with that cell as its south-east corner.
	west, east, north, south, best := run(West), run(East), run(North), run(South), 1
	var sides, above [2 * widest]int
	for y := -north; y <= south; y++ {
		for x := -west; x <= east; x++ {
			cell, i := Cell{c[0] + x, c[1] + y}, x+west+1
			switch smaller := min(sides[i-1], above[i-1], above[i]); {
			case !inside(cell):
				sides[i] = 0
			case smaller > 0 && open(cell, West) && open(cell, North) && open(cell.Step(North), West) && open(cell.Step(West), North):
				sides[i] = smaller + 1
			default:
				sides[i] = 1
			}
			if x >= 0 && y >= 0 && sides[i] > max(x, y) {
				best = max(best, sides[i])
			}
			if best >= widest {
				return widest
			}
		}
		above = sides
	}
	return best
}
