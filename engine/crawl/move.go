package crawl

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/ledger"
	"github.com/osr/osr/engine/rules"
)

// maxJumps bounds a chain of chutes, which could otherwise loop for ever.
const maxJumps = 100

func canWalk(c *rules.Creature) bool { return c.Can(catalog.Moving) }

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
	if !to.hears(catalog.AllowEnter) {
		return nil
	}
	there := append(edge.owners(), to.owners()...)
	for _, member := range g.World.Party.Living() {
		m := rules.Moment{Source: member, Target: member, Name: string(direction), Details: &rules.Details{Place: to.Ref(), Edge: edge.Ref()}}
		if refusal := g.World.AllowsAt(catalog.AllowEnter, member, &m, there); refusal != nil {
			return refusal
		}
	}
	return nil
}

// MoveParty faces a direction and steps one cell.
type MoveParty struct {
	Label     `command:"move_party" modes:"exploring"`
	Direction dungeon.Direction `json:"direction" shape:"required"`
}

func (c MoveParty) check(g *Game) *event.Rejection {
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

func (c MoveParty) apply(g *Game) {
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
		g.World.Emit(&event.PartyMoved{Header: event.Coded("exploration.party.moved"), X: to[0], Y: to[1], Facing: string(c.Direction)})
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
		g.World.Broadcast(catalog.OnLeave, area.ID)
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
		g.World.Emit(&event.PartyMoved{Header: event.Coded("exploration.party.moved"), X: to[0], Y: to[1], Facing: string(facing), Narrative: announcement.Narrative})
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
	g.reunite(rules.PartySide, rules.InTown)
}

// arrive runs what waits on the party's cell, for as long as anyone lives and is still there.
func (g *Game) arrive(entered bool) {
	w, place, area := g.World, g.World.Place(), g.Area()
	stays := func() bool { return g.anyoneAlive() && w.Place() == place }
	for _, member := range w.Party {
		w.Distract(member, true, nil)
	}
	g.reunite(rules.PartySide, place)
	w.Broadcast(catalog.OnStep, "")
	defer func() {
		if stays() {
			g.reunite(rules.MonsterSide, place)
		}
	}()
	if entered && stays() {
		w.Broadcast(catalog.OnEnter, area.ID)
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
		g.meetKeyed(area)
	}
}

// undergo applies the arrival outcomes of some entries, while the party is still at a place.
func (g *Game) undergo(owners []rules.Owner, place string) {
	w := g.World
	for _, o := range owners {
		if o.Effect != nil && o.Effect.Def.Arrival != nil && o.Traits == &o.Effect.Def.Traits && w.Place() == place {
			for _, member := range w.Party.Living() {
				w.Apply(o.Effect.Def.Arrival, &o, rules.Moment{Target: member, Origin: o.Traits.Origin, Level: o.Effect.Level, Stream: w.Dice.Of(dice.Exploration)})
			}
		}
	}
}

// crossed returns the entries on one side of the party's cell that do something to those who cross.
func (g *Game) crossed(direction dungeon.Direction) []rules.Owner {
	if !slices.ContainsFunc(g.World.Ledger.Effects, func(e *ledger.Effect) bool { return e.Def.Arrival != nil }) {
		return nil
	}
	return g.spot(g.saved.Cell).Border(direction).owners()
}

// TurnParty faces a direction, and takes no time.
type TurnParty struct {
	Label  `command:"turn_party" modes:"exploring"`
	Facing dungeon.Direction `json:"facing" shape:"required"`
}

func (TurnParty) check(*Game) *event.Rejection { return nil }

func (c TurnParty) apply(g *Game) {
	g.saved.Facing = c.Facing
	g.World.Emit(&event.PartyMoved{Header: event.Coded("exploration.party.turned"), X: g.saved.Cell[0], Y: g.saved.Cell[1], Facing: string(c.Facing)})
}

// ReorderParty sets the marching order.
type ReorderParty struct {
	Label `command:"reorder_party" modes:"town exploring"`
	Order []string `json:"order" shape:"required,min=1,max=1000"` // Each member's id once, the dead too.
}

func (c ReorderParty) check(g *Game) *event.Rejection {
	_, err := g.World.Party.Reordered(c.Order)
	return refuseIf(err != nil, "exploration.party.bad_order")
}

func (c ReorderParty) apply(g *Game) {
	g.World.Party, _ = g.World.Party.Reordered(c.Order)
	g.World.Emit(&event.PartyReordered{Order: rules.IDs(g.World.Party)})
}

// UseStairs takes the stairs, trapdoor or chute in the party's cell.
type UseStairs struct {
	Label `command:"use_stairs" modes:"exploring"`
}

func (UseStairs) check(g *Game) *event.Rejection {
	stairs := g.level.Transition(g.saved.Cell, "")
	if refusal := cmp.Or(g.checkMobile(), refuseIf(stairs == nil, "exploration.stairs.none")); refusal != nil {
		return refusal
	}
	return g.checkGate(stairs.Requires, "exploration.transition.gate_refused")
}

func (UseStairs) apply(g *Game) {
	openings, stairs := g.openings, g.level.Transition(g.saved.Cell, "")
	if g.follow(stairs, stairs.Kind); g.openings == openings {
		g.charge(false)
	}
}

// EnterDungeon travels from town to a dungeon's entrance.
type EnterDungeon struct {
	Label     `command:"enter_dungeon" modes:"town"`
	DungeonID string `json:"dungeon_id" shape:"required"`
}

func (c EnterDungeon) check(g *Game) *event.Rejection {
	return refuseIf(g.Adventure.Dungeon(c.DungeonID) == nil, "session.command.unknown_location", "dungeon", c.DungeonID)
}

func (c EnterDungeon) apply(g *Game) {
	g.setOut()
	g.spendTurns(g.Adventure.Town.TravelTurns[c.DungeonID], false)
	level := g.Adventure.Dungeon(c.DungeonID).Entry()
	g.jump(c.DungeonID, level, *level.Entrance, dungeon.North, event.LocationEntered{Via: "entrance"})
}

// setOut notes the wealth that a trip's treasure is reckoned from.
func (g *Game) setOut() {
	g.saved.StartWealth, g.saved.Shortfall = new(g.wealth()+g.saved.Shortfall), 0
}

// TravelToTown leaves by the entrance, and earns the trip's XP.
type TravelToTown struct {
	Label `command:"travel_to_town" modes:"exploring"`
}

func (TravelToTown) check(g *Game) *event.Rejection {
	return cmp.Or(g.checkMobile(), refuseIf(g.level.Entrance == nil || *g.level.Entrance != g.saved.Cell, "exploration.travel.not_at_entrance"))
}

func (TravelToTown) apply(g *Game) {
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

func (g *Game) consume(carrier *rules.Creature, item *rules.Item) {
	g.World.TakeUnit(carrier, item)
	g.World.Emit(&event.ItemConsumed{CharacterID: carrier.ID, ItemID: item.Ref()})
}

// carrierOf finds the first of members who has an item with that content id.
func (g *Game) carrierOf(itemID string, members []*rules.Creature) (*rules.Creature, *rules.Item) {
	itemID = g.World.Canonical(itemID)
	for _, member := range members {
		if item := member.Inventory.FindLike(func(item *rules.Item) bool { return item.TemplateID == itemID || item.ID == itemID && itemID != "" }); item != nil {
			return member, item
		}
	}
	return nil, nil
}
