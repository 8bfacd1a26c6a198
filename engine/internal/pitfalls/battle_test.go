package pitfalls_test

import (
	"testing"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
)

func TestCorridorLetsTwoFightOnEachSide(t *testing.T) {
	g := explore(t, fighter(), fighter(), fighter()).fight(6, "skeleton", 5)
	g.forbids(attack(cy, foes), "battle.declaration.not_in_front_rank")
	g.round().times(2, "attack_rolled")
}

func TestEitherSideMayCloseAndAttackInOneRound(t *testing.T) {
	explore(t, fighter()).fight(1, "post", 30).round(closing(attack(ann, foes))).saw("member_moved", "attack_rolled; attacker_id=ann")
	explore(t, fighter()).fight(1, "brute", 30).round().saw("group_moved", "attack_rolled; attacker_id=foe1")
}

func TestCasterCannotAlsoMove(t *testing.T) {
	spark := cast(ann, "spark", "cast", foes)
	explore(t, mage("spark")).fight(1, "post", 30).allows(spark).forbids(closing(spark), "battle.declaration.cannot_move")
}

func TestEachMemberMovesAloneAtTheirOwnRate(t *testing.T) {
	g := explore(t, fighter(), fighter("plate_mail"), fighter()).fight(1, "post", 100)
	positions := func() [3]int { return [3]int{g.position(ann), g.position(bo), g.position(cy)} }
	g.round(move(ann, "close", foes), move(bo, "close", foes))
	equal(t, "after closing", positions(), [3]int{40, 20, 0})
	g.round(move(bo, "fighting_withdrawal"), move(cy, "retreat"))
	equal(t, "after falling back", positions(), [3]int{40, 10, -40})
}

func TestRangeIsMeasuredFromTheActor(t *testing.T) {
	thrower := newHero("magic_user", 1, "dagger").knowing("spark") // both reach 30'
	for target, g := range map[string]*game{
		foe1:  explore(t, thrower, thrower).fight(1, "post", 60),
		rival: explore(t, thrower, thrower).meetRivals(1, "basic", 60).engage(),
		cy:    explore(t, thrower, thrower, fighter()).fight(1, "post", 100).push(cy, 60),
	} {
		g.push(ann, 40).allows(cast(ann, "spark", "cast", target)).allows(attack(ann, target))
		g.forbids(cast(bo, "spark", "cast", target), "magic.cast.out_of_range; distance_feet=60")
		g.forbids(wielding("dagger", attack(bo, target)), "combat.attack.out_of_range; distance_feet=60")
	}
}

func TestTouchingAFoeNeedsReachAndTheFrontRank(t *testing.T) {
	toucher := cleric("cure_light_wounds").carrying("staff_of_striking")
	for _, touch := range []func(actor, staff string) crawl.Declaration{
		func(actor, _ string) crawl.Declaration {
			return reversed(cast(actor, "cure_light_wounds", "harm", foe1))
		},
		func(actor, staff string) crawl.Declaration { return use(actor, staff, foe1) },
	} {
		g := explore(t, toucher, fighter(), toucher).fight(1, "post", 10)
		g.forbids(touch(ann, item1), "magic.cast.out_of_range")
		g.push(foe1, 5).allows(touch(ann, item1)).forbids(touch(cy, item2), "battle.declaration.not_in_front_rank")
	}
}

func TestSilenceThatLandsFirstCostsTheSpell(t *testing.T) {
	const silence = "silence_15_radius"
	for _, mode := range []string{"area", "creature"} {
		g := explore(t, cleric(silence), mage("magic_missile")).fight(1, "post", 30)
		target := map[string]string{"area": g.view().Here.Ref, "creature": ann}[mode]
		g.round(cast(ann, silence, mode, target), cast(bo, "magic_missile", "missiles", foes))
		g.saw("magic.cast.fizzled; caster_id=bo").never("damage_dealt")
		equal(t, "spells left", len(g.who(bo).Memorized), 0)
	}
}

// boFallsFirst starts a battle in which a foe kills Bo before anyone else acts.
func (g *game) boFallsFirst() *game {
	g.t.Helper()
	return g.fight(1, "brute", 10).push(bo, 5).foesFirst().fix("attack", 20)
}

func TestScrollIsLostIfTheLightDiesFirst(t *testing.T) {
	g := explore(t, mage().carrying("spell_scroll_1"), fighter().withHP(1)).inscribe(ann, "arcane", "spark").light(bo)
	g.boFallsFirst().round(use(ann, item1, foes))
	g.saw("death; target_id=bo", "items.scroll.read", "magic.cast.fizzled; reason=exploration.action.requires_light").never("spell_cast")
	equal(t, "scroll", g.who(ann).Inventory.Find(item1), nil)
}

func TestDeviceSpendsNothingIfItsTargetLeaves(t *testing.T) {
	g := explore(t, mage().carrying("staff_of_striking")).fight(1, "coward", 5).foesFirst()
	charges := g.who(ann).Inventory.Find(item1).Charges
	g.round(use(ann, item1, foes)).saw("magic.device.fizzled; reason=magic.cast.out_of_range").never("item_identified")
	equal(t, "charges", g.who(ann).Inventory.Find(item1).Charges, charges)
}

func TestPotionIsKeptIfItsDrinkerDiesFirst(t *testing.T) {
	g := explore(t, fighter().carrying("potion_of_healing"), fighter().withHP(1)).boFallsFirst()
	g.round(use(ann, item1, bo)).saw("death; target_id=bo", "magic.potion.fizzled; target_id=bo").never("item_used")
	equal(t, "items left", len(g.who(ann).Inventory.Items), 1)
}

func TestRivalPutToSleepDoesNotActOnItsChoice(t *testing.T) {
	for spell, want := range map[string]string{
		"magic_missile": "spell_disrupted; caster_id=rival",
		"shield":        "declaration_fizzled; actor_id=rival", // it has chosen a weapon
	} {
		g := explore(t, mage("sleep")).meetRivals(1, "basic", 5).engage()
		g.who(rival).Memorized = []event.PreparedSpell{{SpellID: spell}}
		g.round(cast(ann, "sleep", "hd_budget", rival)).saw("condition_gained; condition=asleep", want)
		g.never("spell_cast; caster_id=rival", "attack_rolled")
	}
}

func TestScriptedActionObeysTheSameRules(t *testing.T) {
	explore(t, fighter()).fight(1, "puppet", 5).round().saw("attack_rolled; attacker_id=foe1")
	for _, c := range []struct {
		party  []hero
		feet   int
		reason string
	}{
		{[]hero{fighter()}, 30, "combat.attack.out_of_reach"},
		{[]hero{fighter(), fighter(), fighter()}, 5, "combat.attack.out_of_reach"},
	} {
		g := explore(t, c.party...).fight(1, "puppet", c.feet)
		g.round().saw("declaration_fizzled; actor_id=foe1; reason=" + c.reason).never("attack_rolled")
	}
	g := explore(t, cleric("protection_from_evil_c")).do(crawl.CastSpell{CharacterID: ann, SpellID: "protection_from_evil_c"})
	g.fight(1, "puppet", 5).round().saw("declaration_fizzled; actor_id=foe1; reason=rule.refused").never("attack_rolled")
}

func TestBrokenGroupIsATargetUntilItHasLeft(t *testing.T) {
	elf := newHero("elf", 1, "long_bow").knowing("magic_missile").carrying("oil_flask", "arrows")
	g := explore(t, elf).meet(1, "coward", 30).fight(1, "post", 30).saw("battle.side.fled; group_id=foes")
	actions := []crawl.Declaration{attack(ann, foes), move(ann, "close", foes), cast(ann, "magic_missile", "missiles", foes), use(ann, "oil_flask", foes)}
	for _, d := range actions {
		g.allows(d)
	}
	g.round().saw("battle.side.escaped; group_id=foes")
	for _, d := range actions {
		g.forbids(d, "battle.declaration.unknown_group")
	}
}

func TestEveryBadDeclarationIsReportedWithItsMember(t *testing.T) {
	g := explore(t, fighter(), fighter(), fighter()).fight(1, "post", 30)
	g.refuses(g.orders(attack(ann, others), move(cy, "")),
		"battle.declaration.unknown_group; character=ann", "battle.declaration.missing_move; character=cy")
}

func TestWhatASaveLeavesOutDoesNotOutlastTheRound(t *testing.T) {
	g := explore(t, fighter()).fight(1, "brute", 5).fix("attack", 20)
	g.round().saw("combat.attack.hit; defender_id=ann")
	equal(t, "disturbed", g.who(ann).Disturbed, false)
	g.who(ann).Forfeit = catalog.Attacking
	equal(t, "forfeit", g.do(crawl.RecordNote{Text: "A pause"}).who(ann).Forfeit, 0)
}

func TestGameEndsWhenTheLastLivingMemberTurnsToStone(t *testing.T) {
	g := explore(t, fighter(), fighter().withHP(0)).fight(1, "cockatrice", 5).fix("attack", 20)
	g.round().saw("condition_gained; condition=petrified", "battle.ended.defeat", "game_over")
	equal(t, "mode", play.Behind(g).Mode(), crawl.GameOver)
}
