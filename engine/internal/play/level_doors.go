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
)

func init() {
	handle(dungeonLevel.openDoor, dungeonLevel.checkOpenDoor)
	handle(dungeonLevel.closeDoor, dungeonLevel.checkCloseDoor)
	handle(dungeonLevel.forceDoor, dungeonLevel.checkForceDoor)
	handle(dungeonLevel.wedgeDoor, dungeonLevel.checkWedgeDoor)
	handle(dungeonLevel.listenAtDoor, dungeonLevel.checkListenAtDoor)
	handle(dungeonLevel.pickLock, dungeonLevel.checkPickLock)
}

func (s *levelState) door(side dungeon.Side, door *dungeon.Door) doorState {
	if state, changed := s.Doors[side]; changed {
		return state
	}
	return doorState{Open: door.StartsOpen, Locked: door.Locked}
}

func known(door *dungeon.Door, state doorState) bool { return !door.Secret() || state.Discovered }

func bySide(a, b dungeon.Side) int {
	return cmp.Or(a.Cell[0]-b.Cell[0], a.Cell[1]-b.Cell[1], cmp.Compare(a.Direction(), b.Direction()))
}

// changeDoor is the one way in which a door's state is written.
func (dl dungeonLevel) changeDoor(level *dungeon.Level, s *levelState, side dungeon.Side, change func(*doorState)) {
	door := level.Edge(side).Door
	state := s.door(side, door)
	hidden := !known(door, state)
	change(&state)
	put(&s.Doors, side, state)
	dl.sight = sight{}
	s.Ajar = slices.DeleteFunc(slices.Clone(s.Ajar), func(other dungeon.Side) bool { return other == side })
	if state.Open && state.Handled && !state.Wedged {
		s.Ajar = append(s.Ajar, side)
		slices.SortFunc(s.Ajar, bySide)
	}
	for _, cell := range side.Cells() {
		for _, member := range dl.World.Party {
			if hidden && state.Discovered { // there is now more to search
				delete(s.Tried, attempt("room_traps", member.ID, cell.String()))
			}
		}
	}
}

// swingDoors shuts the doors of a level, which may be nil, that the party has left behind.
func (dl dungeonLevel) swingDoors(level *dungeon.Level, s *levelState) {
	if level == nil {
		return
	}
	for _, side := range s.Ajar {
		if ends := side.Cells(); level != dl.level || ends[0] != dl.saved.Cell && ends[1] != dl.saved.Cell {
			dl.changeDoor(level, s, side, func(d *doorState) { d.Open = false })
			dl.World.Emit(&event.Door{Header: kernel.Coded("exploration.door.swung_shut"), X: side.Cell[0], Y: side.Cell[1], Direction: string(side.Direction())})
		}
	}
}

// A doorway is a door that the party knows of, on one side of its cell.
type doorway struct {
	dungeonLevel
	*dungeon.Door
	doorState
	direction dungeon.Direction
}

func (dl dungeonLevel) doorway(direction dungeon.Direction) (doorway, *event.Rejection) {
	side := dl.saved.Cell.Side(direction)
	if door := dl.level.Edge(side).Door; dl.spot(dl.saved.Cell).Border(direction).Door().Found {
		return doorway{dl, door, dl.here.door(side, door), direction}, nil
	}
	return doorway{dungeonLevel: dl, Door: &dungeon.Door{}}, event.Reject("exploration.door.no_door").With("direction", string(direction))
}

func (d doorway) side() dungeon.Side { return d.saved.Cell.Side(d.direction) }

func (d doorway) beyond() *dungeon.Area { return d.level.AreaAt(d.saved.Cell.Step(d.direction)) }

// secretly refuses for a fault that the party learns only by trying.
func (d doorway) secretly(fault bool, code string) *event.Rejection {
	return refuseIf(fault && !d.discreet, code)
}

// checkHold asks the door's effects, and the opener's own, whether it will open.
func (d doorway) checkHold(opener *kernel.Creature, command string) *event.Rejection {
	edge := d.spot(d.saved.Cell).Border(d.direction)
	if d.discreet || opener == nil || d.direction == "" || !edge.hears(hook.AllowOpen) {
		return nil
	}
	m := kernel.Moment{Source: opener, Target: opener, Name: command, Details: &kernel.Details{Edge: edge.Ref()}}
	return d.World.AllowsAt(hook.AllowOpen, opener, &m, edge.owners())
}

func (d doorway) checkGate() *event.Rejection {
	if refusal := d.dungeonLevel.checkGate(d.Requires, "exploration.door.gate_refused"); refusal != nil {
		return refusal.With("direction", string(d.direction))
	}
	return nil
}

func (d doorway) report(outcome string, actorID string, narrative event.Text, change func(*doorState)) {
	if change != nil {
		d.changeDoor(d.level, d.here, d.side(), change)
	}
	d.World.Emit(&event.Door{
		Header: kernel.Coded("exploration.door." + outcome), X: d.saved.Cell[0], Y: d.saved.Cell[1],
		Direction: string(d.direction), CharacterID: event.Text(actorID), Narrative: narrative,
	})
}

// open pays the toll, opens the door and checks the traps on both sides of it.
func (d doorway) open(outcome, forcerID string) {
	d.report(outcome, forcerID, d.payToll(d.Requires), func(state *doorState) { state.Open, state.Handled = true, true })
	for _, area := range slices.Compact([]*dungeon.Area{d.beyond(), d.Area()}) {
		triggerer := d.member(forcerID)
		if triggerer == nil || !triggerer.Alive() {
			triggerer = d.World.Party.Leader()
		}
		if area != nil && triggerer != nil && d.roomTrap(area, "open", triggerer) {
			return
		}
	}
}

func (dl dungeonLevel) checkOpenDoor(c crawl.OpenDoor) *event.Rejection {
	d, noDoor := dl.doorway(c.Direction)
	return cmp.Or(dl.checkHands(), noDoor, refuseIf(d.Open, "exploration.door.already_open"),
		d.secretly(d.doorState.Locked, "exploration.door.locked"), d.secretly(d.Stuck, "exploration.door.stuck"), d.checkGate(), d.checkHoldForAnyone())
}

// checkHoldForAnyone passes if the door will open for anyone.
func (d doorway) checkHoldForAnyone() (refusal *event.Rejection) {
	for _, member := range d.World.Party.Able() {
		if refusal = d.checkHold(member, "open_door"); refusal == nil {
			break
		}
	}
	return refusal
}

func (dl dungeonLevel) openDoor(c crawl.OpenDoor) {
	d, _ := dl.doorway(c.Direction)
	d.open("opened", "")
}

func (dl dungeonLevel) checkCloseDoor(c crawl.CloseDoor) *event.Rejection {
	d, noDoor := dl.doorway(c.Direction)
	return cmp.Or(dl.checkHands(), noDoor, refuseIf(!d.Open, "exploration.door.already_closed"), refuseIf(d.Wedged, "exploration.door.wedged"))
}

func (dl dungeonLevel) closeDoor(c crawl.CloseDoor) {
	d, _ := dl.doorway(c.Direction)
	d.report("closed", "", "", func(state *doorState) { state.Open = false })
}

func (dl dungeonLevel) checkForceDoor(c crawl.ForceDoor) *event.Rejection {
	d, noDoor := dl.doorway(c.Direction)
	return cmp.Or(dl.checkActor(c.CharacterID), noDoor, refuseIf(d.Open, "exploration.door.already_open"),
		d.secretly(d.doorState.Locked, "exploration.door.locked"), d.secretly(!d.Stuck, "exploration.door.not_stuck"), d.checkGate(),
		d.checkHold(dl.member(c.CharacterID), "force_door"))
}

func (dl dungeonLevel) forceDoor(c crawl.ForceDoor) {
	d, _ := dl.doorway(c.Direction)
	dl.saved.Noise = true
	if dl.World.TrySkill(dl.member(c.CharacterID), "open_doors", dl.World.Dice.Of(dice.Exploration)).Passed {
		d.open("forced", c.CharacterID)
		return
	}
	d.report("stuck", c.CharacterID, "", nil)
	if d.beyond() != nil {
		dl.here.updateArea(d.beyond().ID, func(area *areaState) { area.Alerted = true })
	}
}

func (dl dungeonLevel) spike() (*kernel.Creature, *kernel.Item) {
	for _, member := range dl.World.Party.Living() {
		if spike := member.Inventory.Tagged(catalog.Spike); spike != nil {
			return member, spike
		}
	}
	return nil, nil
}

func (dl dungeonLevel) checkWedgeDoor(c crawl.WedgeDoor) *event.Rejection {
	d, noDoor := dl.doorway(c.Direction)
	_, spike := dl.spike()
	return cmp.Or(dl.checkHands(), noDoor, refuseIf(d.Wedged, "exploration.door.wedged"), refuseIf(spike == nil, "exploration.door.no_spike"))
}

func (dl dungeonLevel) wedgeDoor(c crawl.WedgeDoor) {
	d, _ := dl.doorway(c.Direction)
	dl.consume(dl.spike())
	d.report("wedged", "", "", func(state *doorState) { state.Wedged = true })
}

func (dl dungeonLevel) listenAttempt(c crawl.ListenAtDoor) string {
	return attempt("listening", c.CharacterID, dl.saved.Cell.Side(c.Direction).String())
}

func (dl dungeonLevel) checkListenAtDoor(c crawl.ListenAtDoor) *event.Rejection {
	_, noDoor := dl.doorway(c.Direction)
	return cmp.Or(dl.checkActor(c.CharacterID), noDoor, dl.checkSight(c.CharacterID),
		refuseIf(dl.here.Tried[dl.listenAttempt(c)] > 0, "exploration.listen.already_tried", "character", c.CharacterID))
}

func (dl dungeonLevel) listenAtDoor(c crawl.ListenAtDoor) {
	d, _ := dl.doorway(c.Direction)
	code, area := "exploration.listen.silent", d.beyond()
	noisy := func(o Occupant) bool {
		return o.TemplateID == "" || !dl.World.Catalog.Monster(o.TemplateID).Tagged("undead")
	}
	beyond := dl.spot(dl.saved.Cell.Step(c.Direction))
	if dl.detect(c.CharacterID, "listening", dl.listenAttempt(c)) && area != nil && slices.ContainsFunc(beyond.Keyed(), noisy) {
		code = "exploration.listen.heard"
		dl.here.updateArea(area.ID, func(area *areaState) { area.Heard = true })
	}
	dl.World.Emit(&event.Listened{Header: kernel.Coded(code), CharacterID: c.CharacterID, Direction: string(c.Direction)})
}

func (dl dungeonLevel) pickAttempt(c crawl.PickLock) string {
	return attempt("open_locks", c.CharacterID, dl.saved.Cell.Side(c.Direction).String())
}

func (dl dungeonLevel) checkPickLock(c crawl.PickLock) *event.Rejection {
	if refusal := dl.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	thief := dl.member(c.CharacterID)
	d, noDoor := dl.doorway(c.Direction)
	return cmp.Or(
		refuseIf(thief.Skill("open_locks") == 0, "exploration.lock.not_a_thief", "character", thief.ID),
		refuseIf(thief.Inventory.Tagged(catalog.LockPicks) == nil, "exploration.lock.no_tools", "character", thief.ID),
		noDoor, d.secretly(!d.doorState.Locked, "exploration.lock.not_locked"), dl.checkLight(thief.ID),
		refuseIf(dl.here.Tried[dl.pickAttempt(c)] >= thief.Level, "exploration.lock.locked_out", "character", thief.ID))
}

func (dl dungeonLevel) pickLock(c crawl.PickLock) {
	if d, _ := dl.doorway(c.Direction); dl.detect(c.CharacterID, "open_locks", dl.pickAttempt(c)) {
		delete(dl.here.Tried, dl.pickAttempt(c))
		d.report("unlocked", c.CharacterID, "", func(state *doorState) { state.Locked = false })
	}
	dl.spendTask(c.CharacterID)
}

// SetDoor changes doors of the party's level for content.
func (g *Game) SetDoor(change *catalog.SetDoor) error {
	if g.level == nil {
		return fmt.Errorf("there is no door %q in town", change.Door)
	}
	var sides []dungeon.Side
	for side, edge := range g.level.Edges {
		ends, area := side.Cells(), g.Area()
		borders := change.Door == "area" && area != nil && (g.level.AreaAt(ends[0]) == area || g.level.AreaAt(ends[1]) == area)
		if edge.Door != nil && g.level.Edge(side) == edge && (borders || edge.Door.Letter == change.Door || side.String() == change.Door) {
			sides = append(sides, side)
		}
	}
	if sides == nil && change.Door != "area" {
		return fmt.Errorf("level %d has no door %q", g.level.Number, change.Door)
	}
	slices.SortFunc(sides, bySide)
	for _, side := range sides {
		set := crawl.SetDoorState{DungeonID: g.saved.DungeonID, LevelNumber: g.level.Number, X: side.Cell[0], Y: side.Cell[1], Direction: side.Direction(), Open: change.Open, Discovered: change.Found}
		if change.Locked != nil {
			set.Unlocked = new(!*change.Locked)
		}
		referee{g}.setDoorState(set)
	}
	return nil
}
