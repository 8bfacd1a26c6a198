package pitfalls_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
)

// chest is the first cache of the cave's room.
const chest = "cache-1-1"

const trappedChest = `areas.1.treasure = { gp = 10, trap = { damage = "1d4" } }`

var (
	takeChest    = crawl.TakeTreasure{FeatureID: chest}
	inspectChest = crawl.InspectTreasure{CharacterID: ann, FeatureID: chest}
	disarmChest  = crawl.RemoveTreasureTrap{CharacterID: ann, FeatureID: chest}

	dwarf, elf, thief = newHero("dwarf", 1), newHero("elf", 1), newHero("thief", 1)
)

// walkIn opens the door and steps into the room.
func (g *game) walkIn() *game {
	g.t.Helper()
	return g.do(crawl.OpenDoor{Direction: dungeon.East}, crawl.MoveParty{Direction: dungeon.East})
}

func search(id, kind string) crawl.Search { return crawl.Search{CharacterID: id, Kind: kind} }

// tire spends six turns of two members who can see in the dark.
func (g *game) tire() *game {
	g.t.Helper()
	for _, kind := range []string{"secret_doors", "room_traps", "construction"} {
		g.fix("skill", 6).do(search(ann, kind), search(bo, kind))
	}
	return g.saw("exploration.fatigue.gained")
}

func TestPartyHaulsAStatueButWaitsForTheParalysed(t *testing.T) {
	step := crawl.MoveParty{Direction: dungeon.East}
	explore(t, fighter(), fighter()).afflict("petrified", bo).do(step).saw("exploration.party.moved")
	explore(t, fighter(), fighter()).afflict("paralysed", bo).refuses(step, "exploration.move.cannot_move; character=bo")
}

func TestPartyHaulsOneWhomATrapHasParalysedForGood(t *testing.T) {
	trap, back := `areas.1.trap = { effect = "paralysed" }`, crawl.MoveParty{Direction: dungeon.West}
	atDoor(t, trap, fighter(), fighter()).fix("skill", 1).walkIn().saw("condition_gained; condition=paralysed").do(back).saw("exploration.party.moved")
	atDoor(t, trap, fighter()).fix("skill", 1).walkIn().refuses(back, "session.command.wrong_mode; mode=game_over")
}

func TestDoorBuiltOpenStaysOpen(t *testing.T) {
	g := atDoor(t, `doors.D = { open = true }`, dwarf.carrying("iron_spikes"))
	for _, cmd := range []crawl.Command{crawl.ListenAtDoor{CharacterID: ann, Direction: dungeon.East}, crawl.WedgeDoor{Direction: dungeon.East}} {
		g.do(cmd, crawl.MoveParty{Direction: dungeon.West}, crawl.MoveParty{Direction: dungeon.East})
		equal(t, "open", g.view().Explored[0].Edges[outside.Side(dungeon.East)].DoorOpen, true)
	}
}

func TestSavingAgainstATrapAvoidsOrHalvesIt(t *testing.T) {
	spring := func(trap string, save int) *game {
		return atDoor(t, "areas.1.trap = "+trap, fighter()).fix("skill", 1).fix("save", save).fix("damage", 6, 10).walkIn().saw("exploration.trap.sprung")
	}
	const needle = `{ save = { against = "death", passed = "half" }, kill = true }`
	const pit = `{ save = { against = "wands", passed = "half" }, damage = "1d6", fall = 20, effect = "blind" }`
	spring(needle, 1).saw("death")
	spring(needle, 20).never("death")
	spring(pit, 1).saw("damage_dealt; amount=6", "damage_dealt; amount=10", "condition_gained")
	spring(pit, 20).saw("damage_dealt; amount=3", "damage_dealt; amount=5").never("condition_gained")
}

func TestChuteMovesNobodyIfAllSave(t *testing.T) {
	for second, area := range map[int]string{20: "1", 1: "2"} {
		g := atDoor(t, `areas.1.trap = { affects = "party", save = "paralysis", moves = { at = "2" } }`, fighter(), fighter())
		g.fix("skill", 1).fix("save", 20, second).walkIn().times(2, "saving_throw_rolled")
		equal(t, "area", g.view().Here.AreaID, area)
	}
}

func TestDoorTrapIsCheckedFromEitherSide(t *testing.T) {
	const trap = `areas.1.trap = { trigger = "open", damage = "1d4" }`
	for cell, way := range map[dungeon.Cell]dungeon.Direction{outside: dungeon.East, inside: dungeon.West} {
		atDoor(t, trap, fighter()).place(cell).fix("skill", 1).do(crawl.OpenDoor{Direction: way}).saw("exploration.trap.sprung")
		g := atDoor(t, trap+"\ndoors.D = { stuck = true }", fighter(), fighter()).place(cell).fix("skill", 1)
		g.do(crawl.ForceDoor{CharacterID: bo, Direction: way}).saw("exploration.trap.sprung; character_id=bo")
	}
}

func TestFoundRoomTrapIsAvoided(t *testing.T) {
	g := atDoor(t, `areas.1.trap = { damage = "1d4" }`, dwarf).place(inside).fix("skill", 1)
	g.do(search(ann, "room_traps")).saw("exploration.trap.found")
	g.do(crawl.MoveParty{Direction: dungeon.East}).never("detection_rolled", "exploration.trap.sprung")
}

func TestFoundTreasureTrapIsLiveUntilRemoved(t *testing.T) {
	found := func() *game {
		return atDoor(t, trappedChest, thief).light(ann).walkIn().do(inspectChest).saw("exploration.trap.found")
	}
	found().do(takeChest).saw("exploration.trap.sprung")
	found().do(disarmChest, takeChest).saw("exploration.trap.removed", "item_acquired").never("exploration.trap.sprung")
}

func TestDisarmingTellsNothingOfAnUnfoundTrap(t *testing.T) {
	for _, keys := range []string{trappedChest, `areas.1.treasure = { gp = 10 }`} {
		atDoor(t, keys, thief).light(ann).walkIn().refuses(disarmChest, "exploration.trap.not_found; params={feature:"+chest+"}")
	}
}

func TestFindingASecretDoorRenewsTrapSearchesOnBothSides(t *testing.T) {
	g, forTraps := atDoor(t, `doors.D = { secret = true }`, elf).fix("skill", 1), search(ann, "room_traps")
	for _, cell := range []dungeon.Cell{outside, inside} {
		g.place(cell).do(forTraps).refuses(forTraps, "exploration.search.already_tried")
	}
	g.do(search(ann, "secret_doors")).saw("exploration.search.found")
	g.do(forTraps).place(outside).do(forTraps)
}

func TestNothingFollowsATrapThatKillsEveryone(t *testing.T) {
	const busy = "wandering = { chance = 6, every = '1 turn' }\n"
	for _, g := range []*game{
		atDoor(t, busy+`areas.1 = { encounter = "goblin", trap = { affects = "party", kill = true } }`, dwarf, elf).fix("skill", 1).walkIn(),
		atDoor(t, busy+`areas.1.treasure = { gp = 10, trap = { affects = "party", kill = true } }`, dwarf, elf).fix("skill", 1).walkIn().do(takeChest),
	} {
		g.times(2, "death").times(1, "game_over").never("item_acquired", "encounter_started", "wandering_check")
		equal(t, "rounds passed", g.world().Now(), catalog.Turn)
		g.refuses(crawl.Rest{Kind: "turn"}, "session.command.wrong_mode")
	}
}

func TestRestingLowersTheWanderingChance(t *testing.T) {
	for chance, want := range map[int]string{2: "chance=1; roll=6", 1: "chance=0; roll=null"} {
		g := atDoor(t, fmt.Sprintf("wandering = { chance = %d, every = '1 turn' }", chance), fighter()).fix("skill", 6)
		g.do(crawl.Rest{Kind: "turn"}).saw("wandering_check; " + want)
	}
}

func TestInterruptedSleepEndsFatigueAndNothingMore(t *testing.T) {
	for _, kind := range []string{"night", "day"} {
		g := atDoor(t, `wandering = { chance = 2, every = "1 turn", rows = { 1-6 = "hobgoblin" } }`, elf.withHP(1), dwarf).tire()
		g.fix("skill", 6, 1).do(crawl.Rest{Kind: kind}).saw("encounter_started", "exploration.fatigue.recovered", "exploration.rest.interrupted")
		g.never("healing_applied").do(crawl.Evade{}).refuses(crawl.PrepareSpells{CharacterID: ann}, "magic.memorize.needs_sleep")
	}
}

func TestNewcomerToATiredPartyTiresAtTheNextCheck(t *testing.T) {
	g := explore(t, dwarf, elf).tire().do(crawl.AddMember{Character: catalog.Sheet(dwarf)}).never("effect_attached")
	g.do(search(cy, "room_traps")).times(1, "effect_attached").saw("effect_attached; kind=fatigue; target_ref=cy")
}

func TestReloadedViewShowsFoundTrapsAndEmptiedCaches(t *testing.T) {
	g := atDoor(t, trappedChest+"\nareas.1.trap = { damage = '1d4' }", thief).place(inside).light(ann)
	view := g.do(inspectChest, search(ann, "room_traps")).reload().view()
	equal(t, "chest's trap is shown", view.Here.Features[0].TrapFound, true)
	equal(t, "room's trap is marked", slices.Contains(view.Explored[0].Marks, crawl.MarkView{Cell: inside, Kind: "trap"}), true)
	equal(t, "chest is shown empty", g.do(takeChest).reload().view().Here.Features[0].Emptied, true)
}

func TestHoardIsOutOfReachUntilItsOwnersAreDealtWith(t *testing.T) {
	takeHoard := crawl.TakeTreasure{FeatureID: "cache-0001"}
	g := atDoor(t, `areas.1.encounter = { monster = "ogre", hoard = true }`, fighter()).light(ann).walkIn().saw("hoard_generated; cache_ref=cache-0001")
	equal(t, "caches shown", len(g.do(crawl.Evade{}).view().Here.Features), 0)
	g.refuses(takeHoard, "exploration.feature.unknown")
	g.place(outside).do(stepEast, crawl.ApproachGroup{}, crawl.EndEncounter{Outcome: "departed", ResolveArea: true})
	equal(t, "caches shown once they have left", len(g.view().Here.Features), 1)
	g.do(takeHoard).saw("item_acquired")
}
