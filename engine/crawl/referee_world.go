package crawl

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/osr/osr/engine/battle"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/rules"
)

func validateCount(count dungeon.Count) error {
	if expr := count.Dice(); expr.IsZero() {
		return errors.New("give either count_dice or count_fixed")
	} else if expr.Max() > rules.MaxGroup {
		return fmt.Errorf("%s could be more than %d", expr, rules.MaxGroup)
	}
	return nil
}

// SpawnMonsters opens an encounter, or joins monsters to the one that is open.
// They carry no treasure.
type SpawnMonsters struct {
	Label      `command:"spawn_monsters" modes:"town exploring encounter battle" by:"adventure"`
	TemplateID string `json:"template_id" shape:"required"`
	dungeon.Count
	DistanceFeet int `json:"distance_feet" shape:"required,min=0,max=10000"`
}

func (c SpawnMonsters) validate() error { return validateCount(c.Count) }

func (c SpawnMonsters) check(g *Game) *event.Rejection {
	if len(g.World.Creatures())+c.Dice().Max() > rules.MaxCreatures {
		return event.Reject("encounter.spawn.too_many").WithInt("limit", rules.MaxCreatures)
	}
	return cmp.Or(refuseIf(g.World.Catalog.Monster(c.TemplateID) == nil, "session.command.unknown_monster", "template", c.TemplateID),
		refuseIf(g.level == nil, "session.command.not_in_dungeon"), refuseIf(g.chased(), "encounter.spawn.mid_pursuit"))
}

func (c SpawnMonsters) apply(g *Game) {
	w, template := g.World, g.World.Catalog.Monster(c.TemplateID)
	monsters := make([]*rules.Creature, rollCount(c.Dice(), w.Dice.Of(dice.Encounter)))
	for i := range monsters {
		monsters[i] = w.Spawn(template, 0)
	}
	w.Emit(&event.MonstersSpawned{TemplateID: template.ID, MonsterIDs: rules.IDs(monsters), DisplayName: template.Name, DisplayNamePlural: template.Plural})
	g.meet(battle.Opening{Distance: max(c.DistanceFeet, rules.MeleeReach)}, band{members: monsters})
}

// SpawnNPCParty opens an encounter with rival adventurers. With no count, the usual dice give it.
type SpawnNPCParty struct {
	Label     `command:"spawn_npc_party" modes:"town exploring encounter battle" by:"adventure"`
	PartyKind string `json:"party_kind" shape:"required,enum=basic|expert"`
	dungeon.Count
	DistanceFeet int `json:"distance_feet" shape:"required,min=0,max=10000"`
}

func (c SpawnNPCParty) validate() error {
	if c.Count == (dungeon.Count{}) {
		return nil
	}
	return validateCount(c.Count)
}

func (SpawnNPCParty) check(g *Game) *event.Rejection {
	return cmp.Or(g.checkNoEncounter(), refuseIf(g.level == nil, "session.command.not_in_dungeon"))
}

func (c SpawnNPCParty) apply(g *Game) {
	usual := g.World.System.Adventurers.Basic
	if c.PartyKind == "expert" {
		usual = g.World.System.Adventurers.Expert
	}
	count := rollCount(cmp.Or(c.Dice(), usual), g.World.Dice.Of(dice.Encounter))
	g.meet(battle.Opening{Distance: max(c.DistanceFeet, rules.MeleeReach)}, g.musterAdventurers(c.PartyKind, count))
}

// EndEncounter closes an encounter peacefully.
type EndEncounter struct {
	Label       `command:"end_encounter" modes:"encounter" by:"adventure"`
	Outcome     string `json:"outcome" shape:"required,enum=parley|departed"`
	ResolveArea bool   `json:"resolve_area,omitempty"` // Its keyed area stays clear.
}

func (EndEncounter) check(*Game) *event.Rejection { return nil }
func (c EndEncounter) apply(g *Game)              { g.saved.Encounter.End(c.Outcome, c.ResolveArea) }

// SetDoorState changes a door anywhere, with no gate and no trap. What is left out stays as it is.
type SetDoorState struct {
	Label       `command:"set_door_state" by:"adventure"`
	DungeonID   string            `json:"dungeon_id" shape:"required"`
	LevelNumber int               `json:"level_number" shape:"required,min=1"`
	X           int               `json:"x" shape:"required"`
	Y           int               `json:"y" shape:"required"`
	Direction   dungeon.Direction `json:"direction" shape:"required"`
	Open        *bool             `json:"open,omitempty"`
	Wedged      *bool             `json:"wedged,omitempty"`
	Discovered  *bool             `json:"discovered,omitempty"`
	Unlocked    *bool             `json:"unlocked,omitempty"`
}

func (c SetDoorState) side() dungeon.Side { return dungeon.Cell{c.X, c.Y}.Side(c.Direction) }

func (c SetDoorState) check(g *Game) *event.Rejection { return c.checkMap(g.Adventure) }

func (c SetDoorState) checkMap(adventure *dungeon.Adventure) *event.Rejection {
	level := adventure.Level(c.DungeonID, c.LevelNumber)
	switch {
	case level == nil:
		return event.Reject("session.command.unknown_location").With("dungeon", c.DungeonID)
	case level.Edge(c.side()).Door == nil:
		return event.Reject("session.command.no_door").WithInt("x", c.X).WithInt("y", c.Y)
	}
	return nil
}

func (c SetDoorState) apply(g *Game) {
	level, code := g.Adventure.Level(c.DungeonID, c.LevelNumber), ""
	g.changeDoor(level, g.levelState(c.DungeonID, level), c.side(), func(state *doorState) {
		if c.Open != nil && *c.Open != state.Open {
			if state.Open, code = *c.Open, "exploration.door.closed"; state.Open {
				code = "exploration.door.opened"
			}
		}
		state.Wedged, state.Discovered = *cmp.Or(c.Wedged, &state.Wedged), *cmp.Or(c.Discovered, &state.Discovered)
		if c.Unlocked != nil {
			state.Locked = !*c.Unlocked
		}
	})
	if code != "" {
		g.World.Emit(&event.Door{Header: event.Header{Code: code, Visibility: event.Referee}, X: c.X, Y: c.Y, Direction: string(c.Direction)})
	}
}

// PlaceParty puts the party somewhere, and sets off nothing that waits there.
// It also reopens a game that is over.
type PlaceParty struct {
	Label    `command:"place_party" modes:"town exploring encounter battle game_over" by:"adventure"`
	Location Location `json:"location" shape:"required"`
}

func (c PlaceParty) validate() error {
	l := c.Location
	if l.Kind == "town" && l != (Location{Kind: "town"}) || l.Kind == "dungeon" && (l.DungeonID == "" || l.LevelNumber == 0 || l.Position == nil || l.Facing == "") {
		return errors.New("location: dungeon_id, level_number, position and facing are given for a dungeon, and only then")
	}
	return nil
}

func (c PlaceParty) check(g *Game) *event.Rejection {
	return cmp.Or(g.checkNoEncounter(), c.checkMap(g.Adventure))
}

func (c PlaceParty) checkMap(adventure *dungeon.Adventure) *event.Rejection {
	l := c.Location
	level := adventure.Level(l.DungeonID, l.LevelNumber)
	return cmp.Or(refuseIf(l.Kind == "dungeon" && level == nil, "session.command.unknown_location", "dungeon", l.DungeonID),
		refuseIf(level != nil && !level.Contains(*l.Position), "session.command.out_of_bounds"))
}

func (c PlaceParty) apply(g *Game) {
	l := c.Location
	if g.saved.Ended, g.saved.Facing = "", l.Facing; l.Kind == "town" {
		g.stand("", nil, dungeon.Cell{})
		g.announceTown("placed")
		return
	}
	g.stand(l.DungeonID, g.Adventure.Level(l.DungeonID, l.LevelNumber), *l.Position)
	g.announceLevel(true, event.LocationEntered{Via: "placed"})
}

// AdvanceTime moves the clock by at most 28 days, with no fatigue and no wandering monsters.
type AdvanceTime struct {
	Label `command:"advance_time" by:"adventure"`
	N     int    `json:"n" shape:"required,min=0"`
	Unit  string `json:"unit" shape:"required,enum=round|turn|day"`
}

func (c AdvanceTime) rounds() int {
	return c.N * map[string]int{"round": 1, "turn": catalog.Turn, "day": catalog.Day}[c.Unit]
}

func (c AdvanceTime) check(*Game) *event.Rejection {
	return refuseIf(c.rounds() > MaxRounds, "session.command.too_large", "limit", "28 days")
}

func (c AdvanceTime) apply(g *Game) {
	if c.Unit == "round" {
		g.passRounds(c.N)
	} else {
		g.passIdleTurns(c.rounds() / catalog.Turn)
	}
	g.World.Emit(&event.TimeAdvanced{N: c.N, Unit: c.Unit, RoundsTotal: g.World.Now()})
}

// RollDice makes a free roll, which shifts no other dice.
type RollDice struct {
	Label      `command:"roll_dice" by:"referee"`
	Expression string `json:"expression" shape:"required,dice"`
}

func (RollDice) check(*Game) *event.Rejection { return nil }

func (c RollDice) apply(g *Game) {
	expr, _ := dice.Parse(c.Expression)
	total, rolls := expr.Roll(g.World.Dice.Of(dice.Adjudication))
	g.World.Emit(&event.DiceRolled{Expression: c.Expression, Total: total, Rolls: rolls})
}
