package pitfalls_test

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

var (
	stepEast = crawl.MoveParty{Direction: dungeon.East}
	stepWest = crawl.MoveParty{Direction: dungeon.West}
)

func courtOf(monster, stance string) string {
	return fmt.Sprintf("areas.1 = { encounter = { monster = %q, count = 3, stance = %q }, treasure = { gp = 500 } }", monster, stance)
}

// inCourt has walked in on three slow zombies and their gold.
func inCourt(t *testing.T, stance string, party ...hero) *game {
	t.Helper()
	return atDoor(t, courtOf("zombie", stance), party...).light(ann).walkIn().saw("encounter_started; count=3")
}

func TestAPeacefulGroupIsMetOnceAndWalkedPast(t *testing.T) {
	for _, stance := range []string{"friendly", "indifferent", "uncertain"} {
		g := inCourt(t, stance, thief).do(crawl.Evade{})
		g.do(stepEast, search(ann, "room_traps"), crawl.Rest{Kind: "turn"}, stepWest).never("encounter_started")
		g.do(crawl.OpenDoor{Direction: dungeon.West}, stepWest, stepEast).never("encounter_started", "reaction_rolled")
		want := crawl.ResidentsView{Label: "Zombie", LabelPlural: "Zombies", Count: 3, Stance: stance}
		equal(t, "they are shown", slices.Equal(g.reload().view().Here.Residents, []crawl.ResidentsView{want}), true)
	}
}

func TestAGroupIsApproachedAsItWasLeft(t *testing.T) {
	g := inCourt(t, "friendly", fighter())
	g.who(foe2).HP = 1
	whole := g.who(foe1).HP
	g.do(crawl.Evade{}).reload().do(crawl.ApproachGroup{})
	g.saw("encounter_started; count=3", "stance_changed; stance=friendly").never("reaction_rolled")
	equal(t, "hit points", [2]int{g.who(foe1).HP, g.who(foe2).HP}, [2]int{whole, 1})
	explore(t, fighter()).refuses(crawl.ApproachGroup{}, "encounter.approach.nobody")
}

func TestOwnersStopWhoeverMeddlesWithTheirTreasure(t *testing.T) {
	for _, meddling := range []crawl.Command{takeChest, inspectChest} {
		g := inCourt(t, "friendly", thief).do(crawl.Evade{})
		equal(t, "offer", g.offer("take_treasure"), "Take: the treasure (watched by the Zombies)")
		g.do(meddling).saw("theft_prevented", "encounter_started; count=3", "stance_changed; stance=hostile")
		g.never("item_acquired", "detection_rolled")
		g.do(crawl.Evade{}, takeChest).never("item_acquired")
	}
}

func TestOwnersMindTheirFloorButNotWhatThePartyDrops(t *testing.T) {
	takePile := crawl.TakeTreasure{FeatureID: "pile"}
	g := inCourt(t, "indifferent", fighter().withGP(5)).do(crawl.Evade{}, crawl.DropItems{CharacterID: ann, Coins: event.Coins{GP: 5}})
	g.do(takePile).saw("item_acquired").never("theft_prevented")
	hive := atDoor(t, `areas.1.encounter = { monster = "killer_bee", hoard = true, stance = "indifferent" }`, fighter()).walkIn()
	hive.do(crawl.Evade{}, takePile).saw("theft_prevented").never("item_acquired")
}

// amongSleepers has put the hostile owner of some gold to sleep, and broken off.
func amongSleepers(t *testing.T) *game {
	t.Helper()
	g := atDoor(t, `areas.1 = { encounter = { monster = "brute", stance = "hostile" }, treasure = { gp = 500 } }`, mage("sleep")).walkIn().engage()
	g.round(cast(ann, "sleep", "hd_budget", foe1)).saw("condition_gained")
	return g.round(move(ann, "retreat")).saw("encounter_ended").never("condition_removed")
}

func TestSleepersCanBeRobbed(t *testing.T) {
	g := amongSleepers(t).do(takeChest).saw("item_acquired").never("encounter_started")
	equal(t, "it is shown helpless", g.reload().view().Here.Residents[0].Helpless, true)
	equal(t, "it is awake", g.do(crawl.ApproachGroup{}).who(foe1).Able(), false)
}

func TestSleepersWakeInTime(t *testing.T) {
	g := amongSleepers(t).do(crawl.Rest{Kind: "night"}).saw("encounter_started", "exploration.rest.interrupted")
	equal(t, "it is awake", g.who(foe1).Able(), true)
}

func TestSurvivorsRememberAFightAndTheSlainStayDead(t *testing.T) {
	g := inCourt(t, "friendly", fighter("sword")).engage()
	g.who(foe1).HP = 1
	g.fix("attack", 20).round(closing(attack(ann, foe1))).round(closing(attack(ann, foe1)))
	g.round(move(ann, "retreat")).saw("encounter_ended").times(1, "monster_defeated")
	g.do(stepWest).never("encounter_started")
	g.reload().do(stepEast).saw("encounter_started; count=2", "stance_changed; stance=attacks")
}

func TestHostileOwnersDoNotLetThePartyLinger(t *testing.T) {
	for _, lingering := range []crawl.Command{stepEast, crawl.Rest{Kind: "night"}, search(ann, "room_traps")} {
		inCourt(t, "hostile", thief).do(crawl.Evade{}).do(lingering).times(1, "encounter_started; count=3").never("exploration.rest.rested")
	}
}

func TestARefereesParleyMakesPeace(t *testing.T) {
	inCourt(t, "hostile", fighter()).do(crawl.EndEncounter{Outcome: "parley"}).do(stepEast).never("encounter_started")
}

func TestWanderersGoTheirWay(t *testing.T) {
	g := atDoor(t, `areas.1.name = "Empty"`, fighter()).walkIn().meet(2, "brute", 30).do(crawl.Evade{})
	equal(t, "groups left behind", len(g.view().Here.Residents), 0)
}

func TestResidentsGiveWayToTheKeyWhenTheirMonsterIsDeleted(t *testing.T) {
	open := func(monster string) *catalog.Catalog {
		cat, err := content.Load(fstest.MapFS{
			"pack.toml":                     {Data: []byte(`name = "den"`)},
			"monsters/" + monster + ".toml": {Data: []byte("ac = 9\nhd = 1")},
			"adventures/cave.toml":          {Data: []byte(cave + courtOf(monster, "friendly") + "\nwandering = 0")},
		})
		must(t, err)
		return cat
	}
	g := setup{cat: open("oaf")}.explore(t, fighter()).place(outside).walkIn().do(crawl.Evade{})
	var err error
	g.Session, _, err = session.Load(open("lout"), []byte(g.saved()))
	must(t, err)
	g.do(crawl.ApproachGroup{}).saw("encounter_started; count=3; monster_name=Lout")
}

func TestAttackIsTheFirstOfferOnlyAgainstTheHostile(t *testing.T) {
	for stance, want := range map[string]string{"hostile": "engage_battle", "uncertain": "parley", "indifferent": "parley", "friendly": "parley"} {
		actions, err := inCourt(t, stance, fighter()).Actions(event.Player)
		must(t, err)
		equal(t, "first against the "+stance, actions[0].CommandType, want)
	}
}
