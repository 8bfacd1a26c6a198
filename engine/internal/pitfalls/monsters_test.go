package pitfalls_test

import (
	"fmt"
	"testing"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
)

func TestGhoulParalysesThenTurnsToOthers(t *testing.T) {
	g := explore(t, fighter(), fighter()).fight(1, "ghoul", 5).fix("attack", 20, 1, 1).round()
	g.saw("combat.save.failed; category=paralysis", "condition_gained; condition=paralysed")
	victim, other := g.who(ann), "bo"
	if victim.Able() {
		victim, other = g.who(bo), "ann"
	}
	if e := victim.Effects()[0]; e.Expires-e.Attached < 2*catalog.Turn || e.Expires-e.Attached > 8*catalog.Turn {
		t.Errorf("paralysed for %d rounds, want 2 to 8 turns", e.Expires-e.Attached)
	}
	g.fix("attack", 1).hold(6).times(18, "attack_rolled; defender_id="+other)
}

func TestElfIsProofAgainstGhoulsButNotCrawlers(t *testing.T) {
	hitBy := func(monster string) *game {
		return explore(t, newHero("elf", 1)).fight(1, monster, 5).fix("attack", 20).round().saw("combat.attack.hit")
	}
	hitBy("ghoul").never("saving_throw_rolled", "condition_gained")
	hitBy("carcass_crawler").saw("combat.save.failed; target_id=ann", "condition_gained; condition=paralysed")
}

func TestHitCarriesItsMonstersEffect(t *testing.T) {
	for monster, want := range map[string]string{
		"pit_viper":   "death; target_id=ann; poison=true",
		"black_widow": "condition_gained; condition=poisoned",
		"mummy":       "condition_gained; condition=diseased",
		"wight":       "combat.drain.drained; new_level=2",
		"cockatrice":  "condition_gained; condition=petrified",
	} {
		g := explore(t, newHero("fighter", 3)).fight(1, monster, 5)
		g.round().never(want).fix("attack", 20).round().saw("combat.attack.hit", want)
	}
}

func TestCobraBlindsWithItsSpitAndPoisonsWithItsBite(t *testing.T) {
	g := explore(t, newHero("fighter", 3)).fight(1, "spitting_cobra", 5).fix("attack", 20).fix("damage", 1).hold(8)
	g.saw("combat.attack.hit; attack_name=spit", "condition_gained; condition=blind")
	g.saw("combat.attack.hit; attack_name=bite", "condition_gained; condition=poisoned")
}

func TestSurpriseByABasiliskMakesAllWhoSeeItSave(t *testing.T) {
	g := explore(t, fighter(), fighter(), fighter()).afflict("blind", bo).fix("surprise", 6, 1).fix("save", 20)
	g.meet(1, "basilisk", 60).saw("saving_throw_rolled; target_id=ann", "saving_throw_rolled; target_id=cy")
	g.times(2, "saving_throw_rolled").never("battle.started")
}

func TestGazeForcesOneSaveARoundOnThoseWhoSee(t *testing.T) {
	g := explore(t, fighter(), fighter()).afflict("blind", bo).fight(2, "basilisk", 5).fix("save", 20)
	g.hold(3).times(3, "saving_throw_rolled; target_id=ann").never("saving_throw_rolled; target_id=bo")
	g.times(6, "attack_rolled").times(6, "attack_rolled; attack_name=bite")
}

func TestTrollRegeneratesHoweverItWasMet(t *testing.T) {
	archer := fighter("sword", "sling")
	for _, g := range []*game{
		explore(t, archer).meet(1, "troll", 5),
		atDoor(t, `areas.1.encounter = "troll"`, archer).walkIn(),
		atDoor(t, `wandering = { chance = 6, every = "1 turn", rows = { 1-6 = "troll" } }`, archer).fix("skill", 1).do(crawl.Rest{Kind: "turn"}),
	} {
		g.engage().fix("attack", 20).fix("damage", 7).round(attack(ann, foes)).saw("damage_dealt; target_id=foe1").never("healing_applied")
		g.round().never("healing_applied")
		g.hold(2).times(2, "healing_applied; target_id=foe1; amount=3")
	}
}

func (g *game) dissolve(id string) *game {
	acid := catalog.Damage{Type: []string{"acid"}}
	must(g.t, acid.Dice.UnmarshalText([]byte("100")))
	return g.kernel(func(w *kernel.World) {
		cause := kernel.Moment{Target: g.who(id), Origin: &g.Catalog().Monster("grey_ooze").Entry}
		w.Apply(&catalog.Outcome{Damage: []catalog.Damage{acid}}, &kernel.Owner{Traits: &catalog.Traits{}}, cause)
	})
}

func TestSlainTrollRisesUnlessBurned(t *testing.T) {
	slay := func(g *game) *game {
		return g.fix("attack", 20).fix("damage", 100).fix("regeneration", 4).round(attack(ann, foes)).fix("attack", 1)
	}
	inLongBattle := func(weapon string) *game {
		return explore(t, fighter(weapon)).meet(1, "troll", 5).fight(1, "post", 100)
	}
	slay(inLongBattle("sword")).saw("combat.death.died").hold(2).never("monster_revived").round().saw("monster_revived")
	slay(inLongBattle("torch")).saw("combat.death.permanent").hold(13).never("monster_revived")
	inLongBattle("sword").dissolve(foe1).saw("combat.death.permanent").hold(13).never("monster_revived")
	slay(explore(t, fighter("sword")).fight(1, "troll", 5)).saw("battle.ended.victory").do(crawl.Rest{Kind: "turn"}).saw("monster_revived")
}

func TestMonsterUsesEachRoutineAndNeverBitesWithItsBreath(t *testing.T) {
	explore(t, fighter()).fight(1, "thoul", 5).hold(20).saw("attack_rolled; attack_name=claw").saw("attack_rolled; attack_name=weapon")
	g := explore(t, fighter()).fight(1, "chimera", 5).hold(20)
	g.times(3, "saving_throw_rolled; category=breath").saw("attack_rolled; attack_name=claw").never("attack_rolled; attack_name=breath")
}

func TestMonsterPassesOverAStatueForTheLiving(t *testing.T) {
	explore(t, fighter(), fighter()).afflict("petrified", ann).fight(1, "brute", 5).hold(10).times(10, "attack_rolled; defender_id=bo")
}

func (g *game) drain(id string) *game {
	return g.kernel(func(w *kernel.World) { w.Drain(&catalog.Drain{Levels: 1}, &kernel.Moment{Target: g.who(id)}) })
}

func TestDrainedOgreHasFewerHitDiceAndTheSameWorth(t *testing.T) {
	g := explore(t, newHero("elf", 5, "sword").knowing("sleep", "sleep", "sleep")).fight(1, "ogre", 5)
	g.round(cast(ann, "sleep", "hd_budget", foes)).saw("magic.cast.no_effect")
	equal(t, "HD", g.drain(foe1).who(foe1).HD(), 3)
	g.round(cast(ann, "sleep", "single_4_plus", foes)).saw("magic.cast.no_effect")
	g.round(cast(ann, "sleep", "hd_budget", foes)).saw("condition_gained; condition=asleep")
	g.round(attack(ann, foes)).saw("monster_defeated; xp=125")
}

func TestDrainLeavesOneHitPointAndReportsTheRealLoss(t *testing.T) {
	frail := newHero("fighter", 3)
	frail.MaxHP = 3
	g := explore(t, frail).fix("hit_points", 8).drain(ann)
	g.saw("combat.drain.drained; hp_lost=2", "hit_points_reported; current_hp=1; max_hp=1")
}

func TestRivalFightsWithTheMagicWeaponThatItRolled(t *testing.T) {
	g := explore(t, fighter()).meetRivals(30, "expert", 5)
	var champion *kernel.Creature
	var weapon *kernel.Item
	for _, c := range play.Behind(g).Encounter().Group(foes).Creatures() {
		found := c.Inventory.FindLike(func(item *kernel.Item) bool { return item.Template().Has(catalog.Melee) && item.Template().Bonus > 0 })
		if champion == nil && found != nil {
			champion, weapon, c.Memorized = c, found, nil
		} else {
			g.afflict("dead", c.ID)
		}
	}
	if champion == nil {
		t.Fatal("none of the rivals rolled a magic weapon")
	}
	modifier := champion.Modifier(catalog.STR) + weapon.Template().Bonus
	g.engage().round().saw(fmt.Sprintf("attack_rolled; attack_name=%s; modifier=%d", weapon.Label(), modifier))
}

func TestHitDiceBeyondTheTablesUseTheLastRow(t *testing.T) {
	titan := explore(t, fighter()).meet(1, "titan", 60).who(foe1) // 25 HD and two stars
	equal(t, "THAC0", titan.THAC0(), 5)
	equal(t, "saves", titan.Saves(), catalog.Saves{2, 2, 2, 2, 2})
	equal(t, "XP", titan.XPWorth(), 2500+4*250+2*(2000+4*250))
}
