package pitfalls_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

func (g *game) roundAction() crawl.Action {
	g.t.Helper()
	actions, err := g.Actions(event.Player)
	must(g.t, err)
	return actions[0]
}

// usual returns the default order of the member at that place in the party.
func (g *game) usual(member int) crawl.Declaration {
	return g.roundAction().Members[member].Offers[0].Declaration
}

func (g *game) usualRound() *game { g.t.Helper(); return g.do(g.roundAction().Offers[0].Command) }

// labelled returns a member's offer whose label has that ending.
func (g *game) labelled(member int, ending string) crawl.DeclarationOffer {
	g.t.Helper()
	offers := g.roundAction().Members[member].Expand()
	i := slices.IndexFunc(offers, func(offer crawl.DeclarationOffer) bool { return strings.HasSuffix(offer.Label, ending) })
	if i < 0 {
		g.t.Fatalf("no offer ends with %q", ending)
	}
	return offers[i]
}

// escorted is a magic-user behind two fighters.
func escorted(t *testing.T, spells ...string) *game {
	t.Helper()
	return explore(t, fighter("sword"), fighter("sword"), newHero("magic_user", 5).knowing(spells...))
}

func TestFightersWaitForAnAreaThatIsSafeToCast(t *testing.T) {
	escorted(t, "fire_ball").fight(2, "ogre", 30).usualRound().saw("spell_cast; target_ids=[foe1,foe2]").never("member_moved")
}

func TestAnAreaIsHeldBackWhenFoesCloseFirst(t *testing.T) {
	g := escorted(t, "fire_ball").fight(2, "ogre", 30).foesFirst().usualRound()
	g.saw("battle.action.withheld; actor_id=cy").never("spell_cast", "spell_disrupted").reads("holds back")
	equal(t, "spells left", len(g.who(cy).Memorized), 1)
	equal(t, "next order", g.usual(2).Action, "hold")
}

func TestAnAreaIsAimedBehindAMelee(t *testing.T) {
	for _, feet := range []int{5, 30} {
		g := escorted(t, "fire_ball").fight(4, "ogre", feet).foesFirst().usualRound()
		g.saw("spell_cast; target_ids=[foe3,monster-0004]").never("damage_dealt; target_id=ann", "damage_dealt; target_id=bo")
	}
}

func TestAnOrderThatWouldCatchFriendsSaysSo(t *testing.T) {
	g := escorted(t, "fire_ball", "cloudkill").meet(4, "ogre", 5)
	actions, err := g.Actions(event.Player)
	must(t, err)
	cast := actions[slices.IndexFunc(actions, func(a crawl.Action) bool { return a.CommandType == "cast_spell" })].Offers[0]
	equal(t, cast.Label+" warns", cast.CatchesFriends && strings.Contains(cast.Label, "catch"), true)
	reckless := g.engage().labelled(2, "(would catch fighter and fighter)")
	equal(t, "it is marked", reckless.CatchesFriends, true)
	equal(t, "a scripted cloud is marked", g.labelled(2, "Cloudkill (may catch friends)").CatchesFriends, true)
	equal(t, "a safe aim is marked", g.labelled(2, "behind the melee").CatchesFriends, false)
	g.round(reckless.Declaration).saw("damage_dealt; target_id=ann")
}

func TestASpellIsNotSpentOnTrivialFoes(t *testing.T) {
	novices := func() *game {
		return explore(t, fighter("sword"), fighter("sword"), fighter(), fighter(), newHero("magic_user", 1).knowing("sleep"))
	}
	equal(t, "against four rats", novices().fight(4, "giant_rat", 30).usual(4).Action, "hold")
	equal(t, "against six orcs", novices().fight(6, "orc", 30).usual(4).SpellID, "sleep")
	equal(t, "against skeletons, who do not sleep", novices().fight(6, "skeleton", 30).usual(4).Action, "hold")
	g := novices().fight(4, "giant_rat", 30).afflict("paralysed", ann, bo)
	equal(t, "against four rats, when hard pressed", g.usual(2).SpellID, "sleep")
	equal(t, "where the lesser will do", escorted(t, "fire_ball", "sleep").fight(7, "orc", 60).usual(2).SpellID, "sleep")
}

func TestTheFrailAndTheWoundedLeaveTheMeleeToTheFit(t *testing.T) {
	g := explore(t, fighter("sword"), fighter("sword").withHP(2), newHero("magic_user", 1)).fight(1, "brute", 30)
	equal(t, "orders", [3]string{g.usual(0).Action, g.usual(1).Action, g.usual(2).Action}, [3]string{"attack", "hold", "hold"})
	equal(t, "the last one standing closes", g.afflict("paralysed", ann, bo).usual(0).Move, "close")
	abreast := setup{rules: func(r *catalog.Ruleset) { r.FormationWidthLimit = false }}
	g = abreast.explore(t, fighter("sword"), newHero("magic_user", 1)).fight(1, "brute", 5)
	equal(t, "a caster in the front rank", g.usual(1).Move, "fighting_withdrawal")
}

func TestDefaultBlowsFallOnThoseWhoStillFight(t *testing.T) {
	g := explore(t, fighter("sword")).fight(2, "brute", 5).afflict("paralysed", foe1)
	g.usualRound().saw("attack_rolled; attacker_id=ann; defender_id=foe2")
}

func TestDefaultOrdersSpareAMemberWhoHasChangedSides(t *testing.T) {
	g := escorted(t, "fire_ball").fight(2, "ogre", 60)
	g.kernel(func(w *kernel.World) { w.Scene.ChangeSide(g.who(bo), kernel.MonsterSide) })
	g.fix("attack", 20).usualRound().never("damage_dealt; target_id=bo")
}

func TestDefaultOrdersDoNotGoByHiddenHitPoints(t *testing.T) {
	g := escorted(t, "fire_ball", "magic_missile").fight(3, "ogre", 60)
	before := toJSON(t, g.roundAction())
	for _, id := range []string{foe1, foe2, foe3} {
		g.who(id).HP = 1
	}
	equal(t, "offers", toJSON(t, g.roundAction()), before)
}

func TestAClericsDefaultsFreeTheParalysedAndTurnWhatCanBeTurned(t *testing.T) {
	g := explore(t, fighter("sword"), cleric("cure_light_wounds")).fight(1, "brute", 30).afflict("paralysed", ann)
	equal(t, "beside the paralysed", g.usual(0).SpellMode, "cure_paralysis")
	equal(t, "against skeletons, in a later round", explore(t, cleric()).fight(4, "skeleton", 90).round().usual(0).Action, "turn_undead")
	equal(t, "against a spectre", explore(t, cleric()).fight(1, "spectre", 90).usual(0).Action, "attack")
}

func TestAFrailCasterLeavesTheFrontRankBeforeTheFoesArrive(t *testing.T) {
	g := explore(t, fighter("sling", "sword"), newHero("magic_user", 1)).fight(2, "ogre", 20)
	equal(t, "order", g.usual(1).Move, "fighting_withdrawal")
	equal(t, "next order", g.usualRound().usual(1).Action, "hold")

	g = explore(t, fighter("sling", "sword"), newHero("magic_user", 1)).fight(2, "ogre", 20).afflict("turned", foe1, foe2)
	equal(t, "order when the foes are in flight", g.usual(1).Action, "hold")
}

func TestAnOrderSaysThatAWeaponIsThrownAndThatOneFoeIsLeft(t *testing.T) {
	g := explore(t, fighter("spear", "mace")).fight(2, "post", 30)
	equal(t, "move", g.labelled(0, "Posts with spear, thrown").Declaration.Move, "")
	equal(t, "move", g.labelled(0, "Posts with spear").Declaration.Move, "close")
	g.who(foe1).HP = 1
	g.fix("attack", 20).round(attack(ann, foe1)).labelled(0, "the last Post with mace")
}

func TestAnArcherWithAShotIsNotOfferedToCloseAndLoseIt(t *testing.T) {
	for _, offer := range explore(t, fighter("short_bow").carrying("arrows")).fight(1, "post", 20).roundAction().Members[0].Offers {
		if offer.Declaration.Action == "attack" && offer.Declaration.Move == "close" && offer.Declaration.WeaponID != "" {
			t.Errorf("%q is offered", offer.Label)
		}
	}
}
