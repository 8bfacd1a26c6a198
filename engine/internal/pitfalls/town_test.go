package pitfalls_test

import (
	"fmt"
	"testing"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

var cureAnn = crawl.PurchaseHealing{CharacterID: ann, Service: "cure_light_wounds"} // 25 gp

func TestTempleTakesNoFeeFromTheUnhurt(t *testing.T) {
	inTown(t, fighter().withGP(100)).refuses(cureAnn, "town.healing.no_effect")
}

func TestFriendsMakeUpTheTemplesFeeOrNobodyPays(t *testing.T) {
	patient := fighter().withHP(1).withGP(10)
	inTown(t, patient, fighter().withGP(14)).refuses(cureAnn, "items.purchase.insufficient_funds")
	g := inTown(t, patient, fighter().withGP(20)).do(cureAnn).saw("healing_applied")
	equal(t, "gold left", [2]int{g.who(ann).Inventory.Coins.WorthGP(), g.who(bo).Inventory.Coins.WorthGP()}, [2]int{0, 5})
}

var find200GP = crawl.GrantCoins{CharacterID: ann, Coins: event.Coins{GP: 200}}

func TestXPIsSplitAmongSurvivorsBeforeTheirModifiers(t *testing.T) {
	g := explore(t, fighter().with(catalog.STR, 16), fighter().withHP(0), fighter().with(catalog.STR, 3))
	g.do(find200GP, crawl.TravelToTown{}).times(2, "xp_awarded; award=100")
	equal(t, "XP", [3]int{g.who(ann).XP, g.who(bo).XP, g.who(cy).XP}, [3]int{110, 0, 80})
}

func TestOneAwardStopsShortOfASecondLevel(t *testing.T) {
	g := inTown(t, fighter()).do(crawl.AwardXP{CharacterID: ann, Amount: 5000})
	g.saw("xp_awarded; award=5000; gained=3999; clamped=true; level_after=2")
	equal(t, "XP", g.who(ann).XP, 3999)
}

func TestConstitutionAddsToHitDiceButNotToFlatGains(t *testing.T) {
	for _, c := range []struct{ level, con, want int }{{1, 18, 5}, {8, 18, 5}, {1, 3, 1}, {9, 18, 2}, {9, 3, 2}} {
		g := inTown(t, newHero("fighter", c.level).with(catalog.CON, c.con)).fix("hit_points", 2)
		g.do(crawl.AwardXP{CharacterID: ann, Amount: 120_000}).saw(fmt.Sprint("leveled_up; hp_gained=", c.want))
	}
}

func TestCoinThatComesOrGoesWithAMemberIsNotTreasure(t *testing.T) {
	for _, change := range []crawl.Command{
		crawl.AddMember{Character: catalog.Sheet(fighter().withGP(500))},
		crawl.RemoveMember{CharacterID: bo},
		crawl.RemoveMember{CharacterID: bo, GiveTo: ann},
	} {
		explore(t, fighter(), fighter().withGP(150)).do(find200GP, change, crawl.TravelToTown{}).saw("adventure_xp_award; treasure_xp=200")
	}
}

func TestARoundTripGainsNothing(t *testing.T) {
	coins := event.Coins{GP: 100}
	var (
		leave, enter = crawl.TravelToTown{}, crawl.EnterDungeon{DungeonID: "cave"}
		drop, take   = crawl.DropItems{CharacterID: ann, Coins: coins, ItemIDs: []string{"rope"}}, crawl.TakeTreasure{FeatureID: "pile"}
	)
	for name, trip := range map[string][]crawl.Command{
		"to town and back":      {leave, enter},
		"dropped and taken":     {drop, take, leave, enter},
		"left for another trip": {drop, leave, enter, take, leave, enter},
		"lent and returned": {
			crawl.GiveItems{CharacterID: ann, RecipientID: bo, Coins: coins}, leave, enter,
			crawl.GiveItems{CharacterID: bo, RecipientID: ann, Coins: coins},
		},
	} {
		for _, timing := range []string{"on_return", "immediate"} {
			g := setup{rules: func(r *catalog.Ruleset) { r.XPAwardTiming = timing }}.explore(t, fighter().withGP(100).carrying("rope"), fighter())
			g.do(trip...)
			a, b := g.who(ann), g.who(bo)
			equal(t, name+", "+timing+": XP", a.XP+b.XP, 0)
			equal(t, name+", "+timing+": gold", a.Inventory.Coins.GP+b.Inventory.Coins.GP, 100)
			equal(t, name+", "+timing+": things", len(a.Inventory.Items)+len(b.Inventory.Items), 1)
		}
	}
}
