package play

import (
	"cmp"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() {
	handle(referee.spawnMonsters, referee.checkSpawnMonsters)
	handle(referee.spawnNPCParty, referee.checkSpawnNPCParty)
	handle(referee.setDoorState, referee.checkSetDoorState)
	handle(referee.placeParty, referee.checkPlaceParty)
	handle(referee.advanceTime, referee.checkAdvanceTime)
	handle(referee.rollFreely, nil)
}

func (r referee) checkSpawnMonsters(c crawl.SpawnMonsters) *event.Rejection {
	if len(r.World.Creatures())+c.Dice().Max() > kernel.MaxCreatures {
		return event.Reject("encounter.spawn.too_many").WithInt("limit", kernel.MaxCreatures)
	}
	return cmp.Or(refuseIf(r.World.Catalog.Monster(c.TemplateID) == nil, "session.command.unknown_monster", "template", c.TemplateID),
		r.checkBattlefield(), refuseIf(r.chased(), "encounter.spawn.mid_pursuit"))
}

func (r referee) spawnMonsters(c crawl.SpawnMonsters) {
	w, template := r.World, r.World.Catalog.Monster(c.TemplateID)
	monsters := make([]*kernel.Creature, rollCount(c.Dice(), w.Dice.Of(dice.Encounter)))
	for i := range monsters {
		monsters[i] = w.Spawn(template, 0)
	}
	w.Emit(&event.MonstersSpawned{TemplateID: template.ID, MonsterIDs: kernel.IDs(monsters), DisplayName: template.Name, DisplayNamePlural: template.Plural})
	r.meet(battle.Opening{Distance: max(c.DistanceFeet, catalog.MeleeReach)}, band{members: monsters})
}

func (r referee) checkSpawnNPCParty(crawl.SpawnNPCParty) *event.Rejection {
	return cmp.Or(r.checkNoEncounter(), r.checkBattlefield())
}

func (r referee) spawnNPCParty(c crawl.SpawnNPCParty) {
	usual := r.World.System.Adventurers.Basic
	if c.PartyKind == "expert" {
		usual = r.World.System.Adventurers.Expert
	}
	count := rollCount(cmp.Or(c.Dice(), usual), r.World.Dice.Of(dice.Encounter))
	r.meet(battle.Opening{Distance: max(c.DistanceFeet, catalog.MeleeReach)}, r.musterAdventurers(c.PartyKind, count))
}

func sideOf(c crawl.SetDoorState) dungeon.Side { return dungeon.Cell{c.X, c.Y}.Side(c.Direction) }

func (r referee) checkSetDoorState(c crawl.SetDoorState) *event.Rejection {
	return checkDoorOnMap(c, r.Adventure)
}

func checkDoorOnMap(c crawl.SetDoorState, adventure *dungeon.Adventure) *event.Rejection {
	level := adventure.Level(c.DungeonID, c.LevelNumber)
	switch {
	case level == nil:
		return event.Reject("session.command.unknown_location").With("dungeon", c.DungeonID)
	case level.Edge(sideOf(c)).Door == nil:
		return event.Reject("session.command.no_door").WithInt("x", c.X).WithInt("y", c.Y)
	}
	return nil
}

func (r referee) setDoorState(c crawl.SetDoorState) {
	level, code := r.Adventure.Level(c.DungeonID, c.LevelNumber), ""
	r.onLevel().changeDoor(level, r.levelState(c.DungeonID, level), sideOf(c), func(state *doorState) {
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
		r.World.Emit(&event.Door{Header: event.Header{Code: code, Visibility: event.Referee}, X: c.X, Y: c.Y, Direction: string(c.Direction)})
	}
}

func (r referee) checkPlaceParty(c crawl.PlaceParty) *event.Rejection {
	return cmp.Or(r.checkNoEncounter(), checkPlaceOnMap(c, r.Adventure))
}

func checkPlaceOnMap(c crawl.PlaceParty, adventure *dungeon.Adventure) *event.Rejection {
	l := c.Location
	level := adventure.Level(l.DungeonID, l.LevelNumber)
	hex, _ := dungeon.ParseHex(l.Hex)
	site := adventure.Region.Site(cmp.Or(l.DungeonID, l.TownID))
	return cmp.Or(refuseIf(l.Hex != "" && l.Kind != "region" && (site == nil || site.Hex != hex), "travel.unknown_place", "place", l.Hex),
		refuseIf(l.Kind == "dungeon" && level == nil, "session.command.unknown_location", "dungeon", l.DungeonID),
		refuseIf(level != nil && !level.Contains(*l.Position), "session.command.out_of_bounds"),
		refuseIf(l.TownID != "" && adventure.TownCalled(l.TownID) == nil, "travel.unknown_place", "place", l.TownID),
		refuseIf(l.Hex != "" && (adventure.Region == nil || !adventure.Region.Contains(hex)), "travel.unknown_place", "place", l.Hex))
}

func (r referee) placeParty(c crawl.PlaceParty) {
	l := c.Location
	r.saved.Ended, r.saved.Facing = "", l.Facing
	switch hex, _ := dungeon.ParseHex(l.Hex); l.Kind {
	case "town":
		town(r).stand(l.TownID)
		town(r).announce("placed")
		return
	case "region":
		wilds(r).standIn(hex)
	default:
		r.onLevel().stand(l.DungeonID, r.Adventure.Level(l.DungeonID, l.LevelNumber), *l.Position)
	}
	r.onLevel().announceLevel(true, event.LocationEntered{Via: "placed"})
}

func roundsOf(c crawl.AdvanceTime) int {
	return c.N * map[string]int{"round": 1, "turn": catalog.Turn, "day": catalog.Day}[c.Unit]
}

func (r referee) checkAdvanceTime(c crawl.AdvanceTime) *event.Rejection {
	return refuseIf(roundsOf(c) > MaxRounds, "session.command.too_large", "limit", "28 days")
}

func (r referee) advanceTime(c crawl.AdvanceTime) {
	if c.Unit == "round" {
		r.passRounds(c.N)
	} else {
		r.passIdleTurns(roundsOf(c) / catalog.Turn)
	}
	r.World.Emit(&event.TimeAdvanced{N: c.N, Unit: c.Unit, RoundsTotal: r.World.Now()})
}

func (r referee) rollFreely(c crawl.RollDice) {
	expr, _ := dice.Parse(c.Expression)
	total, rolls := expr.Roll(r.World.Dice.Of(dice.Adjudication))
	r.World.Emit(&event.DiceRolled{Expression: c.Expression, Total: total, Rolls: rolls})
}
