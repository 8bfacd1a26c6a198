package play

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
)

func init() {
	handle(dungeonLevel.moveParty, dungeonLevel.checkMoveParty)
	handle(dungeonLevel.turnParty, nil)
	handle(dungeonLevel.useStairs, dungeonLevel.checkUseStairs)
	handle(dungeonLevel.travelToTown, dungeonLevel.checkTravelToTown)
}

// maxJumps bounds a chain of chutes, which could otherwise loop for ever.
const maxJumps = 100

// passable reports whether the party can walk, or see, across a side of its level.
func (dl dungeonLevel) passable(side dungeon.Side) bool {
	return Border{dl.spot(side.Cell), side}.Passable()
}

// checkEntry asks what lies across an edge whether each member may come.
func (dl dungeonLevel) checkEntry(direction dungeon.Direction) *event.Rejection {
	to, edge := dl.spot(dl.saved.Cell.Step(direction)), dl.spot(dl.saved.Cell).Border(direction)
	if !to.hears(hook.AllowEnter) {
		return nil
	}
	there := append(edge.owners(), to.owners()...)
	for _, member := range dl.World.Party.Living() {
		m := kernel.Moment{Source: member, Target: member, Name: string(direction), Details: &kernel.Details{Place: to.Ref(), Edge: edge.Ref()}}
		if refusal := dl.World.AllowsAt(hook.AllowEnter, member, &m, there); refusal != nil {
			return refusal
		}
	}
	return nil
}

func (dl dungeonLevel) checkMoveParty(c crawl.MoveParty) *event.Rejection {
	if refusal := dl.checkMobile(); refusal != nil {
		return refusal
	}
	side := dl.saved.Cell.Side(c.Direction)
	if passage := dl.level.Transition(dl.saved.Cell, c.Direction); passage != nil && (dl.level.Edge(side).Door == nil || dl.passable(side)) {
		return dl.checkGate(passage.Requires, "exploration.transition.gate_refused")
	}
	if !dl.passable(side) {
		return event.Reject("exploration.move.blocked").With("direction", string(c.Direction))
	}
	return dl.checkEntry(c.Direction)
}

func (dl dungeonLevel) moveParty(c crawl.MoveParty) {
	openings, to := dl.openings, dl.saved.Cell.Step(c.Direction)
	var familiar bool
	if passage := dl.level.Transition(dl.saved.Cell, c.Direction); passage != nil {
		level := dl.Adventure.Level(passage.ToDungeonID, passage.ToLevelNumber)
		familiar = dl.levelState(passage.ToDungeonID, level).Walked.has(level.Index(passage.ToPosition))
		dl.follow(passage, passage.Kind)
	} else {
		familiar = dl.here.Walked.has(dl.level.Index(to))
		left, crossed := dl.leave(dl.level, to), dl.crossed(c.Direction)
		if dl.level != nil { // a hook may have taken the party to town
			dl.saved.Facing = c.Direction
			dl.stand(dl.saved.DungeonID, dl.level, to)
		}
		dl.World.Emit(&event.PartyMoved{Header: kernel.Coded("exploration.party.moved"), X: to[0], Y: to[1], Facing: string(c.Direction)})
		entered := dl.announceArea(left)
		dl.swingDoors(dl.level, dl.here)
		dl.undergo(crossed, dl.World.Place())
		dl.arrive(entered)
	}
	if dl.openings == openings {
		dl.charge(familiar)
	}
}

// leave tells the party's area if the next cell is outside it, and returns that area.
func (dl dungeonLevel) leave(level *dungeon.Level, to dungeon.Cell) *dungeon.Area {
	area := dl.Area()
	if area != nil && (level == nil || level.AreaAt(to) != area) {
		dl.World.Broadcast(hook.OnLeave, area.ID)
	}
	return area
}

func (dl dungeonLevel) announceArea(left *dungeon.Area) (entered bool) {
	area := dl.Area()
	if area == nil || area == left {
		return false
	}
	dl.World.Emit(&event.LocationEntered{
		LocationKind: "area", LocationID: area.ID, LevelNumber: event.Some(dl.level.Number),
		DungeonID: event.Text(dl.saved.DungeonID), DisplayName: cmp.Or(area.Name, "a room"),
	})
	dl.noteForReferee(areaTitle(area), area.Notes)
	return true
}

// follow pays a transition's toll and takes it.
func (dl dungeonLevel) follow(t *dungeon.Transition, via string) {
	if via != "trap" {
		dl.noteTaken(t)
	}
	announcement := event.LocationEntered{Via: event.Text(via), TransitionRef: event.Text(dl.spot(t.Position).Ref()), Narrative: dl.payToll(t.Requires)}
	dl.jump(t.ToDungeonID, dl.Adventure.Level(t.ToDungeonID, t.ToLevelNumber), t.ToPosition, t.ToFacing, announcement)
}

func (dl dungeonLevel) jump(dungeonID string, level *dungeon.Level, to dungeon.Cell, facing dungeon.Direction, announcement event.LocationEntered) {
	if dl.jumps++; dl.jumps > maxJumps {
		dl.World.Exceed("the party is moved more than %d times in a row", maxJumps)
	}
	fromDungeon, fromLevel, fromState, left := dl.saved.DungeonID, dl.level, dl.here, dl.leave(level, to)
	dl.saved.Facing = facing
	dl.stand(dungeonID, level, to)
	if level == fromLevel {
		dl.World.Emit(&event.PartyMoved{Header: kernel.Coded("exploration.party.moved"), X: to[0], Y: to[1], Facing: string(facing), Narrative: announcement.Narrative})
	} else {
		dl.announceLevel(dungeonID != fromDungeon, announcement)
	}
	dl.swingDoors(fromLevel, fromState)
	dl.arrive(dl.announceArea(left))
	dl.jumps--
}

func (dl dungeonLevel) announceLevel(newDungeon bool, e event.LocationEntered) {
	if wilds(dl).endStraying(dungeon.Hex{}, dungeon.Hex{}); dl.Outdoors() {
		wilds(dl).announceHex(e)
		return
	}
	defer wilds(dl).survey()
	d := dl.Adventure.Dungeon(dl.saved.DungeonID)
	e.LocationKind, e.LocationID, e.LevelNumber, e.DisplayName = "dungeon", d.ID, event.Some(dl.level.Number), cmp.Or(d.Name, d.ID)
	if !newDungeon {
		e.LocationKind, e.DisplayName = "level", fmt.Sprintf("%s, level %d", e.DisplayName, dl.level.Number)
	} else if e.Via == "entrance" {
		e.Narrative = event.Text(d.Description)
	}
	if dl.World.Emit(&e); newDungeon && d.Notes != "" {
		dl.World.Emit(&event.NoteRecorded{Text: d.Notes})
	}
}

// arrive runs what waits on the party's cell, for as long as anyone lives and is still there.
func (dl dungeonLevel) arrive(entered bool) {
	w, place, area := dl.World, dl.World.Place(), dl.Area()
	stays := func() bool { return dl.anyoneAlive() && w.Place() == place }
	for _, member := range w.Party {
		w.Distract(member, true, nil)
	}
	dl.reunite(kernel.PartySide, place)
	w.Broadcast(hook.OnStep, "")
	defer func() {
		if stays() {
			dl.reunite(kernel.MonsterSide, place)
		}
	}()
	if entered && stays() {
		w.Broadcast(hook.OnEnter, area.ID)
	}
	dl.undergo(w.Ambient(), place)
	if area == nil || !stays() {
		return
	}
	dl.stock(area, dl.saved.Cell)
	if dl.roomTrap(area, "enter", w.Party.Leader()) {
		return
	}
	if area.Encounter != nil && !dl.here.Areas[area.ID].Cleared && stays() && dl.saved.EncounterArea == "" {
		dl.comeUpon(area)
	}
	if stays() {
		dl.rousePeople()
	}
}

// undergo applies the arrival outcomes of some entries, while the party is still at a place.
func (dl dungeonLevel) undergo(owners []kernel.Owner, place string) {
	w := dl.World
	for _, o := range owners {
		if o.Effect != nil && o.Effect.Def.Arrival != nil && o.Traits == &o.Effect.Def.Traits && w.Place() == place {
			for _, member := range w.Party.Living() {
				w.Apply(o.Effect.Def.Arrival, &o, kernel.Moment{Target: member, Origin: o.Traits.Origin, Level: o.Effect.Level, Stream: w.Dice.Of(dice.Exploration)})
			}
		}
	}
}

// crossed returns the entries on one side of the party's cell that do something to those who cross.
func (dl dungeonLevel) crossed(direction dungeon.Direction) []kernel.Owner {
	if !slices.ContainsFunc(dl.World.Ledger.Effects, func(e *ledger.Effect) bool { return e.Def.Arrival != nil }) {
		return nil
	}
	return dl.spot(dl.saved.Cell).Border(direction).owners()
}

func (dl dungeonLevel) turnParty(c crawl.TurnParty) {
	dl.saved.Facing = c.Facing
	dl.World.Emit(&event.PartyMoved{Header: kernel.Coded("exploration.party.turned"), X: dl.saved.Cell[0], Y: dl.saved.Cell[1], Facing: string(c.Facing)})
}

func (dl dungeonLevel) checkUseStairs(crawl.UseStairs) *event.Rejection {
	stairs := dl.level.Transition(dl.saved.Cell, "")
	if refusal := cmp.Or(dl.checkMobile(), refuseIf(stairs == nil, "exploration.stairs.none")); refusal != nil {
		return refusal
	}
	return dl.checkGate(stairs.Requires, "exploration.transition.gate_refused")
}

func (dl dungeonLevel) useStairs(crawl.UseStairs) {
	openings, stairs := dl.openings, dl.level.Transition(dl.saved.Cell, "")
	dl.follow(stairs, stairs.Kind)
	if dl.openings == openings {
		dl.charge(false)
	}
}

func (dl dungeonLevel) checkTravelToTown(crawl.TravelToTown) *event.Rejection {
	return cmp.Or(dl.checkMobile(), refuseIf(!dl.atEntrance(), "exploration.travel.not_at_entrance"),
		refuseIf(dl.townOutside() == nil, "travel.no_town_here"))
}

// townOutside returns the town that the dungeon's entrance leads to, or nil if it opens on the wilds.
func (dl dungeonLevel) townOutside() *dungeon.Town {
	if dl.Adventure.Region == nil {
		return dl.Town()
	}
	for _, site := range dl.Adventure.Region.SitesAt[dl.Hex()] {
		if site.Town != nil && dl.KnowsSite(site) {
			return site.Town
		}
	}
	return nil
}

func (dl dungeonLevel) travelToTown(crawl.TravelToTown) {
	if turns := dl.Town().TravelTurns[dl.saved.DungeonID]; dl.leaveForTown(dl.townOutside().ID()) {
		dl.spendTurns(turns, false)
		town(dl).announce("entrance")
		dl.awardTrip()
	}
}

// leaveForTown makes for a town, or for "" the last one. It reports false if a hook has barred the way.
func (dl dungeonLevel) leaveForTown(id string) bool {
	level, state := dl.level, dl.here
	if dl.leave(nil, dungeon.Cell{}); dl.saved.Encounter != nil {
		return false
	}
	town(dl).stand(id)
	dl.swingDoors(level, state)
	return true
}

// checkGate tests a gate, which may be nil.
func (dl dungeonLevel) checkGate(gate *dungeon.Gate, code string) *event.Rejection {
	if gate == nil || dl.discreet || dl.holds(&gate.Condition) {
		return nil
	}
	if gate.Narrative.Refusal == "" {
		return event.Reject(code)
	}
	return event.Reject(code).With("refusal", gate.Narrative.Refusal)
}

// payToll takes what a gate consumes, and returns its text for success.
func (dl dungeonLevel) payToll(gate *dungeon.Gate) event.Text {
	if gate == nil {
		return ""
	}
	if carrier, item := dl.carrierOf(gate.Condition.ItemID, dl.World.Party); gate.Condition.Consumes && item != nil {
		dl.consume(carrier, item)
	}
	return event.Text(gate.Narrative.Success)
}
