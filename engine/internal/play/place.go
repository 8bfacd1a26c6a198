package play

import (
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// A place is where the party is: a [town] or a [dungeonLevel]. The rules that hold everywhere ask it for what differs.
//
// A place holds only the game, and keeps its progress in [state].
// A hook can move the party in the middle of any rule, so a rule asks the game for its place each time.
type place interface {
	// mode is the game's mode here, outside encounters. Each command names the modes that admit it.
	mode() crawl.Mode
	// offerCommands lists what can be done here and not everywhere.
	offerCommands(l *lister)

	// feetTo is the distance to a cell as the crow flies, or [far].
	feetTo(to Spot) int
	// walkTo is the distance to a cell on foot, or false if that is more than most.
	walkTo(to Spot, most int) (feet int, near bool)
	// battlefield is nil where no foes can be met.
	battlefield() battlefield

	// pile returns what lies at the party's feet, which may be nothing.
	pile() *pile
	// keep takes goods that leave a creature's hands. Some of their worth may be the party's own.
	keep(loot kernel.Loot, ownWorthCP int)
	// floorOf returns the cell where a marked item lies, or "".
	floorOf(mark string) string

	// endTurn follows each turn that the party spends here. It reports whether the time is cut short,
	// as it is once the game has opened more encounters than openings.
	endTurn(resting bool, openings int) (cutShort bool)
	// feeds reports whether those who carry no food or water get some.
	feeds() bool

	// location is the party's position, as commands and views give it.
	location() crawl.Location
	// is reports whether a word describes where the party stands.
	is(word string) bool
	// look notes what the party can see.
	look()
	// view is what the party sees around it, or nil if the adventure's own text says it all.
	view() *crawl.PlaceView
	// prices lists what is on sale.
	prices() (shop, temple []crawl.PriceView)
}

// A battlefield gives an encounter its room.
type battlefield interface {
	// scale is the feet that one foot of range or movement covers: 1 in a dungeon, and 3 where they are read as yards.
	scale() int
	// frontage is how many can fight side by side.
	frontage() int
	// sightLine is the party's longest view, in feet.
	sightLine() int
	// walls is how far the battle line runs each way, in feet.
	walls() (behind, ahead int)
}

// Location returns where the party is.
func (g *Game) Location() crawl.Location { return g.place.location() }

// IsAt is [Spot.Is] for the party's cell, and false in town.
func (g *Game) IsAt(word string) bool { return g.place.is(word) }

func (g *Game) checkBattlefield() *event.Rejection {
	return refuseIf(g.place.battlefield() == nil, "session.command.not_in_dungeon")
}

// atLeisure reports whether the place sets the mode: no encounter is open, and the game has not ended.
func (g *Game) atLeisure() bool { return g.saved.Ended == "" && g.saved.Encounter == nil }

func (s scene) Drop(loot kernel.Loot)      { s.drop(loot, 0) }
func (s scene) FloorOf(mark string) string { return s.place.floorOf(mark) }
func (s site) Walls() (behind, ahead int)  { return s.g.fieldAt(s.g.Scale()).walls() }

func (s scene) Locate(ref string) (feet int, exists bool) {
	if cell, isCell := s.Spot(ref); isCell {
		return s.place.feetTo(cell), true
	}
	edge, isEdge := s.Border(ref)
	if !isEdge {
		return 0, false
	}
	return min(s.place.feetTo(edge.Spot), s.place.feetTo(edge.At(edge.Side.Cells()[1]))), true
}

func (s scene) Walk(cell string, most int) (feet int, near bool) {
	to, exists := s.Spot(cell)
	if s.World.Spend(4); !exists {
		return 0, false
	}
	return s.place.walkTo(to, most)
}

func (g *Game) drop(loot kernel.Loot, ownWorthCP int) {
	if !loot.Empty() {
		g.place.keep(loot, ownWorthCP)
	}
}
