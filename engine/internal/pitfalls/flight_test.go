package pitfalls_test

import (
	"testing"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
)

func TestTurnedPartOfAGroupFleesOnItsOwn(t *testing.T) {
	g := explore(t, cleric()).fight(20, "skeleton", 5).round(turn(ann))
	g.saw("condition_gained; target_id=foe1; condition=turned", "battle.side.fled; group_id=others").never("attack_rolled")
	g.round().saw("attack_rolled")
	for _, f := range play.Behind(g).Encounter().FoeLine {
		if equal(t, f.ID+" is in the fleeing group", f.GroupID == others, f.Has("turned")); f.Has("turned") {
			g.never("attack_rolled; attacker_id=" + shorten.Replace(f.ID))
		}
	}
}

func TestTurningCountsNeitherTheDeadNorTheGone(t *testing.T) {
	g := explore(t, cleric()).meet(2, "skeleton", 100).fight(1, "post", 100).afflict("dead", foe1)
	g.round(turn(ann)).saw("magic.turning.turned; affected_ids=[foe2]", "battle.side.escaped")
	g.round(turn(ann)).saw("magic.turning.failed")
}

func TestTurningFizzlesWithNoFoeLeft(t *testing.T) {
	g := explore(t, mage("spark"), cleric()).fight(1, "skeleton", 30).fix("damage", 100)
	g.round(cast(ann, "spark", "cast", foes), turn(bo)).saw("death", "magic.turning.fizzled; actor_id=bo").never("undead_turned")
}

func TestFrightenedGroupIsRoutedAndEarnsXP(t *testing.T) {
	g := explore(t, fighter()).meet(2, "brute", 30).afflict("afraid", foe1, foe2)
	g.do(crawl.Evade{}).times(2, "monster_defeated; outcome=routed; xp=10")
	g.do(crawl.TravelToTown{}).saw("adventure_xp_award; monster_xp=20")
}

func TestMoraleOfTwoOrTwelveIsNotRolled(t *testing.T) {
	explore(t, fighter()).fight(1, "coward", 30).saw("combat.morale.exempt; score=2; roll=null; held=false", "battle.side.fled")
	g := explore(t, fighter()).fight(3, "skeleton", 30).afflict("dead", foe1)
	g.round().saw("combat.morale.exempt; score=12; roll=null; held=true").never("battle.side.fled")
}

func TestChaseEndsWhenNoPursuerCanGoOn(t *testing.T) {
	for _, condition := range []string{"asleep", "afraid"} {
		g := explore(t, fighter()).flee("brute").afflict(condition, foe1)
		g.do(crawl.Wait{}).saw("encounter.pursuit.escaped", "encounter_ended; outcome=escaped").never("exhaustion")
	}
}

func TestUsingAnItemTakesOneRoundOfAChase(t *testing.T) {
	g := explore(t, fighter().carrying("potion_of_healing")).flee("brute")
	before := g.world().Now()
	g.do(crawl.UseItem{CharacterID: ann, ItemID: item1}).saw("items.potion.drunk", "encounter.pursuit.round; round=2").times(1, "pursuit")
	equal(t, "rounds", g.world().Now()-before, 1)
}

func TestIntelligenceDecidesWhichBaitWorks(t *testing.T) {
	coin := crawl.DropItems{CharacterID: ann, Coins: event.Coins{GP: 1}}
	food := crawl.DropItems{CharacterID: ann, ItemIDs: []string{"rations_iron"}}
	tempts := func(monster string, bait crawl.DropItems) bool {
		g := explore(t, fighter("plate_mail").withGP(14).carrying("rations_iron", "rations_iron")).flee(monster)
		for range 14 {
			if len(g.do(bait).matching("encounter.pursuit.distracted")) > 0 {
				return true
			}
		}
		return false
	}
	equal(t, "a basilisk stops for coins", tempts("basilisk", coin), false)
	equal(t, "a basilisk stops for food", tempts("basilisk", food), true)
	equal(t, "a goblin stops for coins", tempts("goblin", coin), true)
	equal(t, "a goblin stops for food", tempts("goblin", food), false)
}

func TestEncounterOpensNoFartherThanThePartyCanSee(t *testing.T) {
	g := atDoor(t, `areas.1.encounter = "goblin"`, fighter()).place(inside)
	g.do(crawl.MoveParty{Direction: dungeon.South}).saw("encounter_started; distance_feet=10")
}
