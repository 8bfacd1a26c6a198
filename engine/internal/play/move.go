package play

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
)

// maxJumps bounds a chain of chutes, which could otherwise loop for ever.
const maxJumps = 100

func canWalk(c *kernel.Creature) bool { return c.Can(catalog.Moving) }

func (g *Game) checkMobile() *event.Rejection {
	if g.World.Pace() == 0 {
		return event.Reject("exploration.move.cannot_move").With("reason", "overloaded")
	}
	for _, member := range g.World.Party {
		if member.Alive() && !member.Can(catalog.Moving) && (!member.Hauled() || !slices.ContainsFunc(g.World.Party, canWalk)) {
			return event.Reject("exploration.move.cannot_move").With("character", member.ID)
		}
	}
	return nil
}

// passable reports whether the party can walk, or see, across a side of its level.
func (g *Game) passable(side dungeon.Side) bool {
	return Border{g.spot(side.Cell), side}.Passable()
}

// checkEntry asks what lies across an edge whether each member may come.
func (g *Game) checkEntry(direction dungeon.Direction) *event.Rejection {
	to, edge := g.spot(g.saved.Cell.Step(direction)), g.spot(g.saved.Cell).Border(direction)
	if !to.hears(hook.AllowEnter) {
		return nil
	}
	there := append(edge.owners(), to.owners()...)
	for _, member := range g.World.Party.Living() {
		m := kernel.Moment{Source: member, Target: member, Name: string(direction), Details: &kernel.Details{Place: to.Ref(), Edge: edge.Ref()}}
		if refusal := g.World.AllowsAt(hook.AllowEnter, member, &m, there); refusal != nil {
			return refusal
		}
	}
	return nil
}

func (g *Game) checkMoveParty(c crawl.MoveParty) *event.Rejection {
	if refusal := g.checkMobile(); refusal != nil {
		return refusal
	}
	side := g.saved.Cell.Side(c.Direction)
	if passage := g.level.Transition(g.saved.Cell, c.Direction); passage != nil && (g.level.Edge(side).Door == nil || g.passable(side)) {
		return g.checkGate(passage.Requires, "exploration.transition.gate_refused")
	}
	if !g.passable(side) {
		return event.Reject("exploration.move.blocked").With("direction", string(c.Direction))
	}
	return g.checkEntry(c.Direction)
}

func (g *Game) moveParty(c crawl.MoveParty) {
	openings, to := g.openings, g.saved.Cell.Step(c.Direction)
	var familiar bool
	if passage := g.level.Transition(g.saved.Cell, c.Direction); passage != nil {
		level := g.Adventure.Level(passage.ToDungeonID, passage.ToLevelNumber)
		familiar = g.levelState(passage.ToDungeonID, level).Walked.has(level.Index(passage.ToPosition))
		g.follow(passage, passage.Kind)
	} else {
		familiar = g.here.Walked.has(g.level.Index(to))
		left, crossed := g.leave(g.level, to), g.crossed(c.Direction)
		g.saved.Facing = c.Direction
		g.stand(g.saved.DungeonID, g.level, to)
		g.World.Emit(&event.PartyMoved{Header: kernel.Coded("exploration.party.moved"), X: to[0], Y: to[1], Facing: string(c.Direction)})
		entered := g.announceArea(left)
		g.swingDoors(g.level, g.here)
		g.undergo(crossed, g.World.Place())
		g.arrive(entered)
	}
	if g.openings == openings {
		g.charge(familiar)
	}
}

// leave tells the party's area if the next cell is outside it, and returns that area.
func (g *Game) leave(level *dungeon.Level, to dungeon.Cell) *dungeon.Area {
	area := g.Area()
	if area != nil && (level == nil || level.AreaAt(to) != area) {
		g.World.Broadcast(hook.OnLeave, area.ID)
	}
	return area
}

func (g *Game) announceArea(left *dungeon.Area) (entered bool) {
	area := g.Area()
	if area == nil || area == left {
		return false
	}
	g.World.Emit(&event.LocationEntered{
		LocationKind: "area", LocationID: area.ID, LevelNumber: event.Some(g.level.Number),
		DungeonID: event.Text(g.saved.DungeonID), DisplayName: cmp.Or(area.Name, "a room"),
	})
	return true
}

// follow pays a transition's toll and takes it.
func (g *Game) follow(t *dungeon.Transition, via string) {
	announcement := event.LocationEntered{Via: event.Text(via), TransitionRef: event.Text(g.spot(t.Position).Ref()), Narrative: g.payToll(t.Requires)}
	g.jump(t.ToDungeonID, g.Adventure.Level(t.ToDungeonID, t.ToLevelNumber), t.ToPosition, t.ToFacing, announcement)
}

func (g *Game) jump(dungeonID string, level *dungeon.Level, to dungeon.Cell, facing dungeon.Direction, announcement event.LocationEntered) {
	if g.jumps++; g.jumps > maxJumps {
		g.World.Exceed("the party is moved more than %d times in a row", maxJumps)
	}
	fromDungeon, fromLevel, fromState, left := g.saved.DungeonID, g.level, g.here, g.leave(level, to)
	g.saved.Facing = facing
	g.stand(dungeonID, level, to)
	if level == fromLevel {
		g.World.Emit(&event.PartyMoved{Header: kernel.Coded("exploration.party.moved"), X: to[0], Y: to[1], Facing: string(facing), Narrative: announcement.Narrative})
	} else {
		g.announceLevel(dungeonID != fromDungeon, announcement)
	}
	g.swingDoors(fromLevel, fromState)
	g.arrive(g.announceArea(left))
	g.jumps--
}

func (g *Game) announceLevel(newDungeon bool, e event.LocationEntered) {
	d := g.Adventure.Dungeon(g.saved.DungeonID)
	e.LocationKind, e.LocationID, e.LevelNumber, e.DisplayName = "dungeon", d.ID, event.Some(g.level.Number), cmp.Or(d.Name, d.ID)
	if !newDungeon {
		e.LocationKind, e.DisplayName = "level", fmt.Sprintf("%s, level %d", e.DisplayName, g.level.Number)
	}
	g.World.Emit(&e)
}

func (g *Game) announceTown(via string) {
	g.World.Emit(&event.LocationEntered{LocationKind: "town", LocationID: "town", Via: event.Text(via), DisplayName: g.Adventure.Town.Name})
	g.World.Renew("visit")
	g.reunite(kernel.PartySide, kernel.InTown)
}

// arrive runs what waits on the party's cell, for as long as anyone lives and is still there.
func (g *Game) arrive(entered bool) {
	w, place, area := g.World, g.World.Place(), g.Area()
	stays := func() bool { return g.anyoneAlive() && w.Place() == place }
	for _, member := range w.Party {
		w.Distract(member, true, nil)
	}
	g.reunite(kernel.PartySide, place)
	w.Broadcast(hook.OnStep, "")
	defer func() {
		if stays() {
			g.reunite(kernel.MonsterSide, place)
		}
	}()
	if entered && stays() {
		w.Broadcast(hook.OnEnter, area.ID)
	}
	g.undergo(w.Ambient(), place)
	if area == nil || !stays() {
		return
	}
	g.stock(area, g.saved.Cell)
	if g.roomTrap(area, "enter", w.Party.Leader()) {
		return
	}
	if area.Encounter != nil && !g.here.Areas[area.ID].Cleared && stays() && g.saved.EncounterArea == "" {
		g.comeUpon(area)
	}
}

// undergo applies the arrival outcomes of some entries, while the party is still at a place.
func (g *Game) undergo(owners []kernel.Owner, place string) {
	w := g.World
	for _, o := range owners {
		if o.Effect != nil && o.Effect.Def.Arrival != nil && o.Traits == &o.Effect.Def.Traits && w.Place() == place {
			for _, member := range w.Party.Living() {
				w.Apply(o.Effect.Def.Arrival, &o, kernel.Moment{Target: member, Origin: o.Traits.Origin, Level: o.Effect.Level, Stream: w.Dice.Of(dice.Exploration)})
			}
		}
	}
}

// crossed returns the entries on one side of the party's cell that do something to those who cross.
func (g *Game) crossed(direction dungeon.Direction) []kernel.Owner {
	if !slices.ContainsFunc(g.World.Ledger.Effects, func(e *ledger.Effect) bool { return e.Def.Arrival != nil }) {
		return nil
	}
	return g.spot(g.saved.Cell).Border(direction).owners()
}

func (g *Game) turnParty(c crawl.TurnParty) {
	g.saved.Facing = c.Facing
	g.World.Emit(&event.PartyMoved{Header: kernel.Coded("exploration.party.turned"), X: g.saved.Cell[0], Y: g.saved.Cell[1], Facing: string(c.Facing)})
}

func (g *Game) checkReorderParty(c crawl.ReorderParty) *event.Rejection {
	_, err := g.World.Party.Reordered(c.Order)
	return refuseIf(err != nil, "exploration.party.bad_order")
}

func (g *Game) reorderParty(c crawl.ReorderParty) {
	g.World.Party, _ = g.World.Party.Reordered(c.Order)
	g.World.Emit(&event.PartyReordered{Order: kernel.IDs(g.World.Party)})
}

func (g *Game) checkUseStairs(crawl.UseStairs) *event.Rejection {
	stairs := g.level.Transition(g.saved.Cell, "")
	if refusal := cmp.Or(g.checkMobile(), refuseIf(stairs == nil, "exploration.stairs.none")); refusal != nil {
		return refusal
	}
	return g.checkGate(stairs.Requires, "exploration.transition.gate_refused")
}

func (g *Game) useStairs(crawl.UseStairs) {
	openings, stairs := g.openings, g.level.Transition(g.saved.Cell, "")
	g.follow(stairs, stairs.Kind)
	if g.openings == openings {
		g.charge(false)
	}
}

func (g *Game) checkEnterDungeon(c crawl.EnterDungeon) *event.Rejection {
	return refuseIf(g.Adventure.Dungeon(c.DungeonID) == nil, "session.command.unknown_location", "dungeon", c.DungeonID)
}

func (g *Game) enterDungeon(c crawl.EnterDungeon) {
	g.setOut()
	g.spendTurns(g.Adventure.Town.TravelTurns[c.DungeonID], false)
	level := g.Adventure.Dungeon(c.DungeonID).Entry()
	g.jump(c.DungeonID, level, *level.Entrance, dungeon.North, event.LocationEntered{Via: "entrance"})
}

// setOut notes the wealth that a trip's treasure is reckoned from.
func (g *Game) setOut() {
	g.saved.StartWealth, g.saved.Shortfall = new(g.wealth()+g.saved.Shortfall), 0
}

func (g *Game) checkTravelToTown(crawl.TravelToTown) *event.Rejection {
	return cmp.Or(g.checkMobile(), refuseIf(g.level.Entrance == nil || *g.level.Entrance != g.saved.Cell, "exploration.travel.not_at_entrance"))
}

func (g *Game) travelToTown(crawl.TravelToTown) {
	level, state, turns := g.level, g.here, g.Adventure.Town.TravelTurns[g.saved.DungeonID]
	g.leave(nil, dungeon.Cell{})
	if g.saved.Encounter != nil {
		return // a hook has barred the way
	}
	g.stand("", nil, dungeon.Cell{})
	g.swingDoors(level, state)
	g.spendTurns(turns, false)
	g.announceTown("entrance")
	g.awardTrip()
}

// checkGate tests a gate, which may be nil.
func (g *Game) checkGate(gate *dungeon.Gate, code string) *event.Rejection {
	if gate == nil || g.discreet || g.holds(&gate.Condition) {
		return nil
	}
	if gate.Narrative.Refusal == "" {
		return event.Reject(code)
	}
	return event.Reject(code).With("refusal", gate.Narrative.Refusal)
}

// payToll takes what a gate consumes, and returns its text for success.
func (g *Game) payToll(gate *dungeon.Gate) event.Text {
	if gate == nil {
		return ""
	}
	if carrier, item := g.carrierOf(gate.Condition.ItemID, g.World.Party); gate.Condition.Consumes && item != nil {
		g.consume(carrier, item)
	}
	return event.Text(gate.Narrative.Success)
}

func (g *Game) consume(carrier *kernel.Creature, item *kernel.Item) {
	g.World.TakeUnit(carrier, item)
	g.World.Emit(&event.ItemConsumed{CharacterID: carrier.ID, ItemID: item.Ref()})
}

// carrierOf finds the first of members who has an item with that content id.
func (g *Game) carrierOf(itemID string, members []*kernel.Creature) (*kernel.Creature, *kernel.Item) {
	itemID = g.World.Canonical(itemID)
	for _, member := range members {
		if item := member.Inventory.FindLike(func(item *kernel.Item) bool { return item.TemplateID == itemID || item.ID == itemID && itemID != "" }); item != nil {
			return member, item
		}
	}
	return nil, nil
}
