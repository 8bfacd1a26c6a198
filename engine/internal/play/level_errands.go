package play

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

const exploreID = "explore"

// A walk is an errand that leads to the nearest goal, and then to the next for as long as the party is on none.
type walk struct {
	dungeonLevel
	errand   *Errand
	goal     func(Spot) bool
	searches []search
	ahead    []exit
	begun    bool // it has left its first cell
	steps    int
	// newCell and newArea say what the party knew of where the last step led.
	newCell, newArea bool
}

func (dl dungeonLevel) walk(about crawl.Errand, goal func(Spot) bool, tried []search) *Errand {
	w := &walk{dungeonLevel: dl, goal: goal, searches: tried}
	w.errand = &Errand{Errand: about, Next: w.next, Expects: w.expects, Summary: func() (string, int) {
		return "told.errand.walked", w.steps * dungeon.CellFeet
	}}
	return w.errand
}

func (w *walk) next() crawl.Command {
	for w.level != nil {
		r := w.router()
		if len(w.ahead) == 0 || w.ahead[0].from != w.spot(w.saved.Cell) {
			if w.ahead, _ = r.route(w.goal, w.searches); w.ahead == nil {
				if w.errand.Kind == crawl.Explore {
					w.errand.Closing = "refused.errand.explored"
				}
				break
			}
		}
		e := w.ahead[0]
		to, _ := e.beyond()
		if w.begun && r.risky(e, to) { // only the first step of an errand is sure to be meant
			w.errand.Closing = "told.errand.risk"
			break
		}
		cmd := w.through(e)
		if move, moves := cmd.(crawl.MoveParty); moves && !e.balked() {
			if w.noteBalk(move, w.Preview(move).First()); e.balked() { // it is not on offer, so there may be another way
				w.ahead = nil
				continue
			}
		}
		if w.newCell, w.newArea = false, false; !e.shutDoor() {
			w.ahead, w.begun, w.newCell, w.newArea = w.ahead[1:], true, !to.Walked(), !to.inVisitedArea()
		}
		return cmd
	}
	return nil
}

// through returns the command that takes the party through an exit of its cell, or opens the way.
func (dl dungeonLevel) through(e exit) crawl.Command {
	switch {
	case e.way == "":
		return crawl.UseStairs{}
	case e.forcedBefore() && dl.strongest(e.way) != nil:
		return crawl.ForceDoor{Direction: e.way, CharacterID: dl.strongest(e.way).ID}
	case e.shutDoor():
		return crawl.OpenDoor{Direction: e.way}
	}
	return crawl.MoveParty{Direction: e.way}
}

// strongest returns who seems best able to force a door, or nil if nobody may try.
func (dl dungeonLevel) strongest(way dungeon.Direction) (best *kernel.Creature) {
	for _, member := range dl.World.Party.Able() {
		stronger := best == nil || member.ApparentScores().STR > best.ApparentScores().STR
		if stronger && dl.Preview(crawl.ForceDoor{Direction: way, CharacterID: member.ID}) == nil {
			best = member
		}
	}
	return best
}

func (w *walk) expects(events []event.Event) bool {
	expected := true
	for _, e := range events {
		switch e := e.(type) {
		case *event.PartyMoved:
			w.steps, expected = w.steps+1, expected && e.Narrative == ""
		case *event.Door:
			expected = expected && e.Narrative == ""
		case *event.LocationEntered:
			expected = expected && e.Narrative == "" && e.Via != "trap" && (!w.newArea || !w.newCell)
		default:
			expected = expected && e.Head().Code == "exploration.provisions.consumed"
		}
	}
	return expected && w.level != nil && (!w.newCell || !w.findsSomething())
}

// findsSomething reports whether the party's last step has brought it to stairs, or to a thing that it had not seen.
func (dl dungeonLevel) findsSomething() bool {
	fresh := func(f crawl.FeatureView) bool { return !f.Emptied && dl.Latest().CameUpon(f) }
	return dl.spot(dl.saved.Cell).wayOff() != nil || slices.ContainsFunc(dl.featureViews(), fresh)
}

// wayOff returns the stairs or the passage that the map shows on a cell, or nil.
func (s Spot) wayOff() *dungeon.Transition {
	for _, t := range s.Level.Transitions {
		if t.Position == s.Cell && (t.Side == "" || s.Level.Edge(s.Cell.Side(t.Side)).Door == nil || s.Border(t.Side).Door().Found) {
			return t
		}
	}
	return nil
}

func (s Spot) inVisitedArea() bool {
	area := s.Area()
	return area != nil && slices.ContainsFunc(area.Cells, func(cell dungeon.Cell) bool { return s.At(cell).Walked() })
}

// exploring is nil if all that is left of the level lies behind exits that have refused the party.
func (dl dungeonLevel) exploring() *Errand {
	level, tried, visited := dl.level, searches[:2], map[*dungeon.Area]bool{}
	goal := func(s Spot) bool {
		if s.Level != level || s.Walked() {
			return false
		}
		// The rest of a room that the party has entered is explored, as far as its light has shown it.
		visited[s.Area()] = visited[s.Area()] || s.inVisitedArea()
		return !s.Mapped() || !visited[s.Area()]
	}
	if _, found := dl.router().route(goal, tried); !found {
		return nil
	}
	return dl.walk(crawl.Errand{ID: exploreID, Kind: crawl.Explore, Label: "Explore"}, goal, tried)
}

// walkByRef is nil unless the players know a way to that cell.
func (dl dungeonLevel) walkByRef(ref string) *Errand {
	cell, isCell := dl.Spot(ref)
	if !isCell || !cell.Mapped() {
		return nil
	}
	if _, found := dl.router().route(cell.isSame, searches[:]); !found {
		return nil
	}
	return dl.walk(crawl.Errand{ID: ref, Kind: crawl.GoTo}, cell.isSame, searches[:])
}

func (s Spot) isSame(other Spot) bool { return s == other }

// walks lists the known places that the party knows a way to, nearest first.
func (dl dungeonLevel) walks() []*Errand {
	here := dl.spot(dl.saved.Cell)
	errands, listed := []*Errand{dl.exploring(), dl.pacing()}, map[*dungeon.Area]bool{dl.Area(): true}
	add := func(kind crawl.ErrandKind, s Spot, id, name string, goal func(Spot) bool) {
		if s.Level != dl.level {
			name += fmt.Sprintf(", level %d", s.Level.Number)
		}
		errands = append(errands, dl.walk(crawl.Errand{ID: id, Kind: kind, Label: "Go to " + name}, goal, searches[:]))
	}
	dl.router().spread(searches[len(searches)-1], func(s Spot) bool {
		if area := s.Area(); s.Walked() && !listed[area] {
			if listed[area] = true; s.areaName() != "" {
				add(crawl.GoTo, s, "area:"+levelKey(s.DungeonID, s.Level.Number)+":"+area.ID, area.Name,
					func(at Spot) bool { return at.Area() == area && at.Mapped() })
			}
		}
		if s == here || !s.Mapped() {
			return true
		}
		if s.Level.Entrance != nil && *s.Level.Entrance == s.Cell {
			add(crawl.GoOut, s, s.Ref(), "the entrance", s.isSame)
		} else if t := s.wayOff(); t != nil && s.Level == dl.level {
			add(crawl.GoToStairs, s, s.Ref(), "the "+spaced(t.Kind)+s.whereabouts(), s.isSame)
		} else if slices.ContainsFunc(exitWays[:], func(way dungeon.Direction) bool { e := (exit{s, way}); return e.shutDoor() && e.balked() }) {
			add(crawl.GoTo, s, s.Ref(), "the door that would not open"+s.whereabouts(), s.isSame)
		}
		return true
	})
	return errands
}

func (s Spot) whereabouts() string {
	if name := s.areaName(); name != "" && s.inVisitedArea() {
		return " (" + name + ")"
	}
	return ""
}

// pacing walks over the rest of the party's room, since some things are found only on their own cell.
func (dl dungeonLevel) pacing() *Errand {
	area := dl.Area()
	goal := func(s Spot) bool { return s.Area() == area && s.Mapped() && !s.Walked() }
	if area == nil || !slices.ContainsFunc(area.Cells, func(cell dungeon.Cell) bool { return goal(dl.spot(cell)) }) {
		return nil
	}
	if _, found := dl.router().route(goal, searches[:1]); !found {
		return nil
	}
	label := "Walk all over " + cmp.Or(dl.spot(dl.saved.Cell).areaName(), "this room")
	return dl.walk(crawl.Errand{ID: "pace", Kind: crawl.GoTo, Label: label}, goal, searches[:1])
}

// forcings lists the doors of the party's cell that it knows to be stuck.
func (dl dungeonLevel) forcings() (errands []*Errand) {
	for _, way := range dungeon.Directions {
		e := exit{dl.spot(dl.saved.Cell), way}
		if stuck := e.forcedBefore() || e.shutDoor() && dl.balks[e] == "exploration.door.stuck"; !stuck || dl.strongest(way) == nil {
			continue
		}
		about := crawl.Errand{ID: "force:" + string(way), Kind: crawl.Force, Label: fmt.Sprintf("Force the %s door until it gives", way)}
		force := crawl.ForceDoor{Direction: way, CharacterID: dl.strongest(way).ID}
		errands = append(errands, untilItWorks(about, force, "exploration.door.stuck"))
	}
	return errands
}
