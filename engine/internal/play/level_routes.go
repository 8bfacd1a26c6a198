package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
)

// An exit is a side of a cell, or with no direction its stairs.
type exit struct {
	from Spot
	way  dungeon.Direction
}

var exitWays = [...]dungeon.Direction{dungeon.North, dungeon.East, dungeon.South, dungeon.West, ""}

func takenKey(t *dungeon.Transition) string {
	return attempt("taken", cmp.Or(string(t.Side), "stairs"), t.Position.String())
}

// noteTaken remembers that the party knows where a transition leads, and where the one by which it arrives does.
func (dl dungeonLevel) noteTaken(t *dungeon.Transition) {
	put(&dl.here.Tried, takenKey(t), 1)
	there := dl.Adventure.Level(t.ToDungeonID, t.ToLevelNumber)
	for _, back := range there.Transitions {
		retraces := back.Position == t.ToPosition && back.ToPosition == t.Position
		if retraces && dl.Adventure.Level(back.ToDungeonID, back.ToLevelNumber) == dl.level {
			put(&dl.levelState(t.ToDungeonID, there).Tried, takenKey(back), 1)
		}
	}
}

// exitOf returns the exit that a command tries, if it tries one.
func (g *Game) exitOf(cmd crawl.Command) (_ exit, tries bool) {
	var way dungeon.Direction
	switch c := cmd.(type) {
	case crawl.MoveParty:
		way = c.Direction
	case crawl.OpenDoor:
		way = c.Direction
	case crawl.PickLock:
		way = c.Direction
	case crawl.UseStairs:
	default:
		return exit{}, false
	}
	return exit{g.spot(g.saved.Cell), way}, g.level != nil && g.atLeisure()
}

// noteBalk remembers an exit that has refused the party, and forgets one that has not.
// A refusal is no part of the game, so this is not saved, and only errands read it.
func (g *Game) noteBalk(cmd crawl.Command, refusal *event.Rejection) {
	if refusal == nil && len(g.balks) == 0 {
		return
	}
	tried, tries := g.exitOf(cmd)
	_, picking := cmd.(crawl.PickLock)
	switch {
	case !tries:
	case refusal == nil:
		delete(g.balks, tried)
	case picking || g.checkMobile() != nil || g.checkHands() != nil:
	case !slices.Contains([]string{"exploration.move.blocked", "exploration.door.already_open", "exploration.door.no_door"}, refusal.Code):
		put(&g.balks, tried, refusal.Code)
	}
}

// beyond returns where an exit leads, if the players' map shows a way there.
func (e exit) beyond() (to Spot, known bool) {
	from := e.from
	if t := from.Level.Transition(from.Cell, e.way); t != nil {
		to = Spot{from.g, t.ToDungeonID, from.g.Adventure.Level(t.ToDungeonID, t.ToLevelNumber), t.ToPosition}
		return to, from.state().Tried[takenKey(t)] > 0
	}
	if e.way == "" {
		return Spot{}, false
	}
	to = from.At(from.Cell.Step(e.way))
	return to, from.Level.Contains(to.Cell) && edgeView(from.Border(e.way)).Kind != "wall"
}

func (e exit) shutDoor() bool {
	if e.way == "" {
		return false
	}
	door := e.from.Border(e.way).Door()
	return door.Found && !door.Open
}

// forcedBefore reports whether the exit is a stuck door that the party has been through, and so knows for one.
func (e exit) forcedBefore() bool {
	if !e.shutDoor() {
		return false
	}
	border := e.from.Border(e.way)
	return border.Door().Stuck && e.from.state().Doors[border.Side].Handled
}

func (e exit) balked() bool {
	code := e.from.g.balks[e]
	if code == "exploration.door.stuck" || code == "exploration.door.locked" {
		return e.shutDoor() && !e.forcedBefore()
	}
	return code != ""
}

// A router finds ways over the players' map.
type router struct {
	Secrets
	zoned map[string]bool // the refs of the cells and edges that have a known zone
}

func (g *Game) router() router {
	r := router{Secrets: g.Secrets()}
	for _, e := range g.World.Ledger.Effects {
		s, isCell := g.Spot(e.Target)
		b, isEdge := g.Border(e.Target)
		hinders := e.Def.Arrival != nil || e.Def.Light == nil
		if hinders && (isCell && r.knowsZone(e, s) || isEdge && r.knowsEdgeZone(e, b)) {
			put(&r.zoned, e.Target, true)
		}
	}
	return r
}

// risky reports whether a step leads into a zone, or among monsters that the party has left as enemies.
func (r router) risky(e exit, to Spot) bool {
	if r.zoned != nil && (r.zoned[to.Ref()] || e.way != "" && r.zoned[e.from.Border(e.way).Ref()]) {
		return true
	}
	area := to.Area()
	if area == nil || area == e.from.Area() {
		return false
	}
	left := to.state().Areas[area.ID].Residents
	return left != nil && battle.IsHostile(left.Stance)
}

// A search says which exits a route may take that it would rather not.
type search struct{ risks, balks bool }

// searches are tried in this order.
var searches = [...]search{{}, {risks: true}, {risks: true, balks: true}}

// spread visits the cells that the party could walk to, nearest first, until visit returns false.
// Those that are not on the map are visited, and not passed through. It returns the exit by which each was reached.
func (r router) spread(allowed search, visit func(Spot) bool) map[Spot]exit {
	start := r.spot(r.saved.Cell)
	reached := map[Spot]exit{start: {}}
	for queue := []Spot{start}; len(queue) > 0 && visit(queue[0]); queue = queue[1:] {
		if !queue[0].Mapped() {
			continue
		}
		for _, way := range exitWays {
			e := exit{queue[0], way}
			to, known := e.beyond()
			if _, met := reached[to]; known && !met && (allowed.balks || !e.balked()) && (allowed.risks || !r.risky(e, to)) {
				reached[to], queue = e, append(queue, to)
			}
		}
	}
	return reached
}

// route returns the exits that lead to the nearest goal, of which there are none if the party is on one.
func (r router) route(goal func(Spot) bool, tried []search) (exits []exit, found bool) {
	for _, allowed := range tried {
		var end Spot
		reached := r.spread(allowed, func(s Spot) bool {
			end, found = s, goal(s)
			return !found
		})
		if found {
			for e := reached[end]; e.from.Level != nil; e = reached[e.from] {
				exits = append(exits, e)
			}
			slices.Reverse(exits)
			return exits, true
		}
	}
	return nil, false
}
