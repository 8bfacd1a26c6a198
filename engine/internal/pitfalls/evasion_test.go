package pitfalls_test

import (
	"testing"

	"github.com/osr/osr/engine/crawl"
)

func TestAPartyThatCannotMoveCannotEvade(t *testing.T) {
	for _, condition := range []string{"asleep", "paralysed", "entangled"} {
		g := explore(t, fighter().withGP(5), fighter()).meet(1, "brute", 60).afflict(condition, ann)
		g.refuses(crawl.Evade{}, "exploration.move.cannot_move").refuses(crawl.Evade{Drop: "treasure"}, "exploration.move.cannot_move")
		equal(t, "offer", g.offer("evade"), "")
	}
}

func TestAnOverloadedPartyEvadesOnlyByDroppingItsCoins(t *testing.T) {
	g := explore(t, fighter().withGP(2000).carrying("rations_iron")).meet(1, "brute", 60)
	g.refuses(crawl.Evade{}, "exploration.move.cannot_move; reason=overloaded").refuses(crawl.Evade{Drop: "food"}, "exploration.move.cannot_move")
	g.do(crawl.Evade{Drop: "treasure"}).saw("encounter.evasion.succeeded")
}

func TestAPartyThatIsStoppedInAChaseIsCaught(t *testing.T) {
	g := explore(t, fighter()).flee("brute").afflict("entangled", ann)
	equal(t, "offer", g.offer("wait"), "Wait")
	g.do(crawl.Wait{}).saw("encounter.pursuit.caught").refuses(g.orders(move(ann, "retreat")), "battle.declaration.cannot_move")
}

func TestPeacefulStrangersLoseInterestInAPartyThatCannotLeave(t *testing.T) {
	g := explore(t, fighter(), fighter()).meet(1, "brute", 60).do(crawl.Wait{}).never("encounter_ended")
	g.afflict("entangled", ann).do(crawl.Wait{}).saw("encounter_ended; outcome=departed")
}

func TestFoodThatWillNotBePartedWithIsNoBait(t *testing.T) {
	cat, err := loadPack("adventures/cave.toml", cave+"wandering = 0", packWith("items/loaf.lua", `return osr.item {
		name = "Loaf", tags = "ration", allow = { part_with = function(_, request) request:refuse("It clings.") end } }`))
	must(t, err)
	g := setup{cat: cat}.explore(t, fighter().carrying("extra/loaf")).meet(1, "brute", 60)
	g.refuses(crawl.Evade{Drop: "food"}, "encounter.evade.nothing_to_drop")

	g = setup{cat: cat}.explore(t, fighter().carrying("extra/loaf", "rations_iron")).meet(1, "brute", 60).do(crawl.Evade{Drop: "food"})
	equal(t, "the loaf is kept", g.saw("items_dropped").who(ann).Inventory.Find("extra/loaf") != nil, true)
}
