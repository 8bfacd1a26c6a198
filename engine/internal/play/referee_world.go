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

func (g *Game) checkSpawnMonsters(c crawl.SpawnMonsters) *event.Rejection {
	if len(g.World.Creatures())+c.Dice().Max() > kernel.MaxCreatures {
		return event.Reject("encounter.spawn.too_many").WithInt("limit", kernel.MaxCreatures)
	}
	return cmp.Or(refuseIf(g.World.Catalog.Monster(c.TemplateID) == nil, "session.command.unknown_monster", "template", c.TemplateID),
		g.checkBattlefield(), refuseIf(g.chased(), "encounter.spawn.mid_pursuit"))
}

func (g *Game) spawnMonsters(c crawl.SpawnMonsters) {
	w, template := g.World, g.World.Catalog.Monster(c.TemplateID)
	monsters := make([]*kernel.Creature, rollCount(c.Dice(), w.Dice.Of(dice.Encounter)))
	for i := range monsters {
		monsters[i] = w.Spawn(template, 0)
	}
	w.Emit(&event.MonstersSpawned{TemplateID: template.ID, MonsterIDs: kernel.IDs(monsters), DisplayName: template.Name, DisplayNamePlural: template.Plural})
	g.meet(battle.Opening{Distance: max(c.DistanceFeet, catalog.MeleeReach)}, band{members: monsters})
}

func (g *Game) checkSpawnNPCParty(crawl.SpawnNPCParty) *event.Rejection {
	return cmp.Or(g.checkNoEncounter(), g.checkBattlefield())
}

func (g *Game) spawnNPCParty(c crawl.SpawnNPCParty) {
	usual := g.World.System.Adventurers.Basic
	if c.PartyKind == "expert" {
		usual = g.World.System.Adventurers.Expert
	}
	count := rollCount(cmp.Or(c.Dice(), usual), g.World.Dice.Of(dice.Encounter))
	g.meet(battle.Opening{Distance: max(c.DistanceFeet, catalog.MeleeReach)}, g.musterAdventurers(c.PartyKind, count))
}

func sideOf(c crawl.SetDoorState) dungeon.Side { return dungeon.Cell{c.X, c.Y}.Side(c.Direction) }

func (g *Game) checkSetDoorState(c crawl.SetDoorState) *event.Rejection {
	return checkDoorOnMap(c, g.Adventure)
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

func (g *Game) setDoorState(c crawl.SetDoorState) {
	level, code := g.Adventure.Level(c.DungeonID, c.LevelNumber), ""
	g.onLevel().changeDoor(level, g.levelState(c.DungeonID, level), sideOf(c), func(state *doorState) {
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

func (g *Game) checkPlaceParty(c crawl.PlaceParty) *event.Rejection {
	return cmp.Or(g.checkNoEncounter(), checkPlaceOnMap(c, g.Adventure))
}

func checkPlaceOnMap(c crawl.PlaceParty, adventure *dungeon.Adventure) *event.Rejection {
	l := c.Location
	level := adventure.Level(l.DungeonID, l.LevelNumber)
	return cmp.Or(refuseIf(l.Kind == "dungeon" && level == nil, "session.command.unknown_location", "dungeon", l.DungeonID),
		refuseIf(level != nil && !level.Contains(*l.Position), "session.command.out_of_bounds"))
}

func (g *Game) placeParty(c crawl.PlaceParty) {
	l := c.Location
	g.saved.Ended, g.saved.Facing = "", l.Facing
	if l.Kind == "town" {
		town{g}.stand()
		town{g}.announce("placed")
		return
	}
	g.onLevel().stand(l.DungeonID, g.Adventure.Level(l.DungeonID, l.LevelNumber), *l.Position)
	g.onLevel().announceLevel(true, event.LocationEntered{Via: "placed"})
}

func roundsOf(c crawl.AdvanceTime) int {
	return c.N * map[string]int{"round": 1, "turn": catalog.Turn, "day": catalog.Day}[c.Unit]
}

func (g *Game) checkAdvanceTime(c crawl.AdvanceTime) *event.Rejection {
	return refuseIf(roundsOf(c) > MaxRounds, "session.command.too_large", "limit", "28 days")
}

func (g *Game) advanceTime(c crawl.AdvanceTime) {
	if c.Unit == "round" {
		g.passRounds(c.N)
	} else {
		g.passIdleTurns(roundsOf(c) / catalog.Turn)
	}
	g.World.Emit(&event.TimeAdvanced{N: c.N, Unit: c.Unit, RoundsTotal: g.World.Now()})
}

func (g *Game) rollFreely(c crawl.RollDice) {
	expr, _ := dice.Parse(c.Expression)
	total, rolls := expr.Roll(g.World.Dice.Of(dice.Adjudication))
	g.World.Emit(&event.DiceRolled{Expression: c.Expression, Total: total, Rolls: rolls})
}
