package pitfalls_test

import (
	"testing"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/kernel"
)

var arithmetic = setup{rules: func(r *catalog.Ruleset) { r.THAC0Arithmetic = true }}

func TestNaturalOneMissesAndNaturalTwentyHits(t *testing.T) {
	for _, s := range []setup{{}, arithmetic} {
		g := s.explore(t, fighter()).meet(1, "brute", 5)
		g.fix("attack", 1).swing(ann, foe1, kernel.Attack{Modifier: 20}).saw("combat.attack.missed; total=21; natural=1")
		g.fix("attack", 20).swing(ann, foe1, kernel.Attack{Modifier: -20}).saw("combat.attack.hit; total=0; natural=20")
	}
}

func TestModifiedTotalOfOneOrTwentyIsNotSpecial(t *testing.T) {
	g := arithmetic.explore(t, newHero("fighter", 13)).meet(1, "brute", 5)
	g.fix("attack", 6).swing(ann, foe1, kernel.Attack{Modifier: -5, AllyACBonus: -4}).saw("combat.attack.hit; total=1; required=1")
	g.fix("attack", 15).swing(ann, foe1, kernel.Attack{Modifier: 5, AllyACBonus: 16}).saw("combat.attack.missed; total=20; required=21")
}

func TestAttackBonusCountsOnceAgainstAscendingAC(t *testing.T) {
	g := arithmetic.explore(t, newHero("fighter", 4)).fight(1, "brute", 5) // +2 against AC 14
	g.fix("attack", 11).round(attack(ann, foes)).saw("combat.attack.missed; attacker_id=ann; modifier=0")
	g.fix("attack", 12).round(attack(ann, foes)).saw("combat.attack.hit; attacker_id=ann; modifier=0")
}

func TestStrengthAidsBlowsAndDexterityOnlyAim(t *testing.T) {
	for feet, want := range map[int][]string{
		5:  {"combat.attack.hit; attack_name=Sword; modifier=3", "damage_dealt; target_id=foe1; amount=7"},
		60: {"combat.attack.hit; attack_name=Sling; modifier=2", "damage_dealt; target_id=foe1; amount=4"},
	} {
		g := explore(t, fighter("sword", "sling").with(catalog.STR, 18).with(catalog.DEX, 16)).fight(1, "post", feet)
		g.fix("attack", 19).fix("damage", 4).round(attack(ann, foes)).saw(want...)
	}
}

func TestHitAndDamageBonusesGoToTheirOwnRolls(t *testing.T) {
	g := explore(t, fighter("uneven_blade")).fight(1, "post", 5).fix("attack", 19).fix("damage", 4)
	g.round(attack(ann, foes)).saw("combat.attack.hit; attacker_id=ann; modifier=1", "damage_dealt; target_id=foe1; amount=7")
}

func TestIgnoredShieldLosesItsEnchantmentButKeepsItsCurse(t *testing.T) {
	for shield, ac := range map[string][2]string{"shield_plus_2": {"6", "9"}, "cursed_shield_minus_2": {"10", "11"}} {
		g := explore(t, fighter(shield)).fight(1, "brute", 5).foesFirst()
		g.round().saw("attack_rolled; defender_ac=" + ac[0])
		g.round(move(ann, "retreat")).saw("attack_rolled; defender_ac=" + ac[1])
	}
}

func TestStatueIsHitWithoutARollOnlyInMelee(t *testing.T) {
	for feet, want := range map[int]string{5: "combat.attack.auto_hit; roll=null", 30: "combat.attack.missed; roll=1"} {
		g := explore(t, fighter("sword", "sling")).fight(2, "post", feet).afflict("petrified", foe1)
		g.round(attack(ann, foe1)).saw(want + "; defender_id=foe1")
	}
}

func TestWisdomAidsSavesAgainstMagicButNotBreath(t *testing.T) {
	g := explore(t, fighter().with(catalog.WIS, 18).carrying("potion_of_poison")).fix("save", 20)
	g.do(crawl.UseItem{CharacterID: ann, ItemID: item1}).saw("saving_throw_rolled; category=death; modifier=3")
	g.kernel(func(w *kernel.World) {
		w.Save("breath", 0, &kernel.Moment{Target: g.who(ann), Marks: kernel.MagicalMark})
	})
	g.saw("saving_throw_rolled; category=breath; modifier=0")
}

func TestUnnamedWeaponIsOneThatSuitsTheRange(t *testing.T) {
	for _, c := range []struct {
		wielded []string
		feet    int
		want    string
	}{
		{[]string{"torch", "sling", "sword"}, 5, "Sword"},
		{[]string{"sword", "dagger", "sling"}, 60, "Sling"},
		{[]string{"sling", "torch"}, 5, "Torches (6)"},
		{[]string{"sling", "oil_flask"}, 5, "unarmed"},
	} {
		g := explore(t, fighter(c.wielded...)).fight(1, "post", c.feet)
		g.round(attack(ann, foes)).saw("attack_rolled; attacker_id=ann; attack_name=" + c.want)
	}
}

func TestWandIsNoWeaponAndTorchIsNoFlask(t *testing.T) {
	g := explore(t, mage().carrying("wand_of_cold", "torch", "oil_flask")).fight(1, "post", 10)
	g.forbids(closing(wielding(item1, attack(ann, foes))), "battle.declaration.weapon_not_wielded")
	g.forbids(use(ann, "torch", foes), "battle.declaration.item_unusable").allows(use(ann, "oil_flask", foes))
}

func TestSlowWeaponStrikesLast(t *testing.T) {
	const own, theirs = "attack_rolled; attacker_id=ann", "attack_rolled; attacker_id=foe1"
	for _, individual := range []bool{false, true} {
		s := setup{rules: func(r *catalog.Ruleset) { r.IndividualInitiative = individual }}
		g := s.explore(t, fighter("dagger", "pole_arm", "axe_plus_1")).fight(1, "brute", 5)
		g.round(wielding("dagger", attack(ann, foes))).saw(own, theirs)
		g.round(wielding("pole_arm", attack(ann, foes))).saw(theirs, own)
		g.round(wielding(item1, attack(ann, foes))).saw(theirs, own)
	}
}
