package play

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/tree"
)

// far is the distance to another level, which is beyond any range.
const far = 1_000_000

// A Spot is a cell of any level, as play has left it.
type Spot struct {
	g         *Game
	DungeonID string
	Level     *dungeon.Level
	Cell      dungeon.Cell
}

func (g *Game) spot(cell dungeon.Cell) Spot { return Spot{g, g.saved.DungeonID, g.level, cell} }

// Spot returns the cell with a reference, if there is one.
func (g *Game) Spot(ref string) (Spot, bool) {
	rest, isCell := strings.CutPrefix(ref, "cell:")
	cut := strings.LastIndexByte(rest, ':')
	if !isCell || cut < 0 {
		return Spot{}, false
	}
	dungeonID, level := g.levelOf(rest[:cut])
	cell, ok := dungeon.ParseCell(rest[cut+1:])
	return Spot{g, dungeonID, level, cell}, ok && level != nil && level.Contains(cell) && rest[:cut] == levelKey(dungeonID, level.Number)
}

// Ref is how commands and effects name the cell.
func (s Spot) Ref() string {
	ref := append(append(append(make([]byte, 0, 64), "cell:"...), s.DungeonID...), ':')
	ref = append(strconv.AppendInt(ref, int64(s.Level.Number), 10), ':')
	ref = append(strconv.AppendInt(ref, int64(s.Cell[0]), 10), ',')
	return string(strconv.AppendInt(ref, int64(s.Cell[1]), 10))
}

// At returns another cell of the same level.
func (s Spot) At(cell dungeon.Cell) Spot {
	s.Cell = cell
	return s
}

// state is for reading, so that a look at another level leaves no trace in a save.
func (s Spot) state() *levelState {
	if s.Level == s.g.level {
		return s.g.here
	}
	if state := s.g.saved.Levels[levelKey(s.DungeonID, s.Level.Number)]; state != nil {
		return state
	}
	return &levelState{}
}

func (s Spot) changing() *levelState { return s.g.levelState(s.DungeonID, s.Level) }

// Area returns the keyed area that owns the cell, or nil.
func (s Spot) Area() *dungeon.Area { return s.Level.AreaAt(s.Cell) }

func (s Spot) ground() kernel.Ground {
	ground := kernel.Ground{Terrain: s.Level.Terrain[s.Cell]}
	if area := s.Area(); area != nil {
		ground.Area = area.Traits
	}
	return ground
}

func (s Spot) owners() []kernel.Owner { return s.g.World.OwnersAt(s.Ref(), s.ground()) }

// Is reports whether word is the id of the cell's area, or a tag, ability or effect that is live there.
func (s Spot) Is(word string) bool {
	area := s.Area()
	if area != nil && area.ID == word {
		return true
	}
	word = tree.Normal(word)
	return slices.ContainsFunc(s.owners(), func(o kernel.Owner) bool { return o.Is(word) })
}

// Walked reports whether the party has stood on the cell.
func (s Spot) Walked() bool {
	if h, isHex := s.g.Adventure.Region.GroundOf(s.DungeonID); isHex && s.Area() == nil {
		return s.g.Entered(h) // bare ground keeps no state
	}
	return s.state().Walked.has(s.Level.Index(s.Cell))
}

// Mapped reports whether the cell is on the party's map.
func (s Spot) Mapped() bool { return s.Walked() || s.state().Seen.has(s.Level.Index(s.Cell)) }

// Map puts the cell on the party's map.
func (s Spot) Map() { s.changing().Seen.add(s.Level.Index(s.Cell)) }

// Solid reports whether the cell is rock: nothing is keyed to it, and no side leads there.
func (s Spot) Solid() bool {
	s.g.World.Spend(8 + len(s.Level.Transitions)/8)
	leads := func(d dungeon.Direction) bool { return s.Border(d).Kind() != "wall" }
	return s.Area() == nil && !s.Walked() && !slices.ContainsFunc(dungeon.Directions[:], leads) &&
		(s.Level.Entrance == nil || *s.Level.Entrance != s.Cell) && s.Level.Transition(s.Cell, "") == nil
}

// Feet is the straight distance to another cell, to the nearest foot.
func (s Spot) Feet(other Spot) int {
	if s.Level != other.Level {
		return far
	}
	return int(math.Round(dungeon.CellFeet * math.Hypot(float64(s.Cell[0]-other.Cell[0]), float64(s.Cell[1]-other.Cell[1]))))
}

// A Border is an edge of any level, as play has left it.
type Border struct {
	Spot // whose north or west side it is
	Side dungeon.Side
}

// Border returns one side of the cell.
func (s Spot) Border(d dungeon.Direction) Border {
	side := s.Cell.Side(d)
	return Border{s.At(side.Cell), side}
}

// Border returns the edge with a reference, if there is one.
func (g *Game) Border(ref string) (Border, bool) {
	var side dungeon.Side
	parts := strings.SplitN(ref, ":", 4)
	if len(parts) < 4 || parts[0] != "edge" || side.UnmarshalText([]byte(parts[3])) != nil {
		return Border{}, false
	}
	dungeonID, level := g.levelOf(parts[1] + ":" + parts[2])
	b := Border{Spot{g, dungeonID, level, side.Cell}, side}
	return b, level != nil && (level.Contains(side.Cells()[0]) || level.Contains(side.Cells()[1])) && b.Ref() == ref
}

// Ref is how commands and effects name the edge.
func (b Border) Ref() string {
	return "edge:" + levelKey(b.DungeonID, b.Level.Number) + ":" + b.Side.String()
}

// passage is what the latest effect on the edge makes of it, or "".
func (b Border) passage() string {
	b.g.World.Spend(len(b.g.World.Ledger.Effects) / 4)
	ref := ""
	for _, e := range slices.Backward(b.g.World.Ledger.Effects) {
		if e.Def.Passage != "" && ref == "" {
			ref = b.Ref()
		}
		if e.Def.Passage != "" && e.Target == ref && b.Level.Contains(b.Side.Cells()[0]) && b.Level.Contains(b.Side.Cells()[1]) {
			return e.Def.Passage
		}
	}
	return ""
}

// Kind is open, wall or door, secret doors included.
func (b Border) Kind() string {
	if passage := b.passage(); passage != "" {
		return passage
	}
	return b.Level.Edge(b.Side).Kind
}

// A DoorFacts is a door as it now is.
type DoorFacts struct{ Open, Locked, Stuck, Wedged, Secret, Found bool }

// Door describes the door on the edge. With none, all of it is false.
func (b Border) Door() DoorFacts {
	if b.Kind() != "door" {
		return DoorFacts{}
	}
	door := b.Level.Edge(b.Side).Door
	state := b.state().door(b.Side, door)
	return DoorFacts{state.Open, state.Locked, door.Stuck, state.Wedged, door.Secret(), known(door, state)}
}

// Passable reports whether the party can walk, or see, across the edge.
func (b Border) Passable() bool {
	if kind := b.Kind(); kind != "door" {
		return kind == "open"
	}
	door := b.Door()
	return door.Open && door.Found
}

// Change sets what is given of a door's state, if there is a door.
func (b Border) Change(open, locked, wedged, found *bool) {
	if b.Kind() != "door" {
		return
	}
	set := crawl.SetDoorState{DungeonID: b.DungeonID, LevelNumber: b.Level.Number, X: b.Cell[0], Y: b.Cell[1], Direction: b.Side.Direction(), Open: open, Wedged: wedged, Discovered: found}
	if locked != nil {
		set.Unlocked = new(!*locked)
	}
	referee{b.g}.setDoorState(set)
	if open != nil && *open {
		b.g.onLevel().changeDoor(b.Level, b.changing(), b.Side, func(state *doorState) { state.Handled = true })
	}
}

func (b Border) owners() []kernel.Owner { return b.g.World.OwnersAt(b.Ref(), kernel.Ground{}) }

// Is reports whether word describes an effect on the edge.
func (b Border) Is(word string) bool {
	return slices.ContainsFunc(b.owners(), func(o kernel.Owner) bool { return o.Is(word) })
}

// hears reports whether anything on the cell could have a hook on point, without gathering them.
func (s Spot) hears(point hook.Point) bool {
	ground := s.ground()
	return s.g.World.Listens(point) || ground.Terrain != nil || ground.Area != nil && ground.Area.Hears.Has(point) || s.g.World.Ledger.Hears(point)
}
