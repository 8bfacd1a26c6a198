package pitfalls_test

import (
	"testing"

	"github.com/osr/osr/engine/crawl"
)

func TestSpellForCreaturesIsRefusedAtACell(t *testing.T) {
	g := explore(t, mage("fire_ball", "sleep", "fly"))
	for _, spell := range []string{"fire_ball", "sleep", "fly"} {
		g.refuses(crawl.CastSpell{CharacterID: ann, SpellID: spell, Targets: []string{g.view().Here.Ref}}, "magic.cast.unknown_target")
	}
}

func TestDeathSpellKeepsToItsCube(t *testing.T) {
	for feet, deaths := range map[int]int{30: 2, 150: 1} {
		g := explore(t, mage("death_spell")).fight(2, "post", 30).push(foe2, 30-feet)
		g.round(cast(ann, "death_spell", "kill", foes)).times(deaths, "death").saw("death; target_id=foe1")
	}
}

func TestScrollWorksAtTheLowestLevelThatCanCastIt(t *testing.T) {
	g := explore(t, mage("magic_missile").carrying("spell_scroll_1")).inscribe(ann, "arcane", "magic_missile").light(ann).fight(1, "post", 30)
	g.round(cast(ann, "magic_missile", "missiles", foe1, foe1, foe1, foe1, foe1)).times(5, "damage_dealt")
	g.forbids(use(ann, item1, foe1, foe1, foe1, foe1, foe1), "magic.cast.target_count; expected=1")
	g.round(use(ann, item1, foes)).times(1, "damage_dealt")
}

func TestCureLiftsAConditionWhateverGaveIt(t *testing.T) {
	party := []hero{fighter().carrying("potion_of_growth", "potion_of_giant_strength"), cleric("cure_light_wounds", "hold_person_c")}
	for _, g := range []*game{
		explore(t, party...).afflict("paralysed", ann),
		explore(t, party...).do(crawl.CastSpell{CharacterID: bo, SpellID: "hold_person_c", Targets: []string{ann}}),
		explore(t, party...).do(crawl.UseItem{CharacterID: ann, ItemID: item1}, crawl.UseItem{CharacterID: ann, ItemID: item2}),
		atDoor(t, `areas.1.trap = { effect = "paralysed" }`, party...).fix("skill", 1).walkIn(),
	} {
		g.saw("condition_gained; target_id=ann; condition=paralysed")
		g.do(crawl.CastSpell{CharacterID: bo, SpellID: "cure_light_wounds", Mode: "cure_paralysis", Targets: []string{ann}})
		equal(t, "able", g.who(ann).Able(), true)
	}
}

func TestCureLiftsWhatAMonsterGave(t *testing.T) {
	for monster, c := range map[string]struct{ condition, spell, mode string }{
		"ghoul":       {"paralysed", "cure_light_wounds", "cure_paralysis"},
		"black_widow": {"poisoned", "neutralize_poison", "neutralize"},
		"giant_rat":   {"diseased", "cure_disease", "cure"},
		"cockatrice":  {"petrified", "stone_to_flesh", "restore"},
	} {
		g := explore(t, fighter(), cleric(c.spell)).fight(1, monster, 10).push(ann, 5).fix("attack", 20)
		for i := 0; i < 100 && !g.who(ann).Has(c.condition); i++ { // few rats carry disease
			g.round()
		}
		g.push(bo, 5).fix("attack", 1).round(cast(bo, c.spell, c.mode, ann))
		g.saw("condition_removed; target_id=ann; condition=" + c.condition)
	}
}

func TestRemoveCurseFreesAnItemByEveryRoute(t *testing.T) {
	cursed := func() *game {
		g := explore(t, fighter("sword_minus_1_cursed"), cleric("remove_curse_c").carrying("spell_scroll_1"))
		g.inscribe(bo, "divine", "remove_curse_c").light(bo).do(crawl.IdentifyItem{CharacterID: ann, ItemID: item1})
		return g.refuses(crawl.UnequipItem{CharacterID: ann, ItemID: item1}, "items.curse.stuck")
	}
	cursed().do(crawl.UseItem{CharacterID: bo, ItemID: item2, TargetID: ann}, crawl.UnequipItem{CharacterID: ann, ItemID: item1})

	g := cursed().fight(1, "post", 30)
	g.round(cast(bo, "remove_curse_c", g.Catalog().Spell("remove_curse_c").Modes[0].Key, ann))
	equal(t, "stuck after a casting in battle", g.who(ann).Inventory.Find(item1).Stuck(), false)

	g = cursed()
	g.do(crawl.CastSpell{CharacterID: bo, SpellID: "remove_curse_c", Reversed: true, Targets: []string{ann}}).saw("effect_attached; target_ref=ann")
	equal(t, "stuck after the reverse", g.who(ann).Inventory.Find(item1).Stuck(), true)
}

func TestInvisibleFoeCannotBeNamed(t *testing.T) {
	g := explore(t, mage("spark").carrying("spell_scroll_1", "staff_of_striking")).inscribe(ann, "arcane", "spark").light(ann)
	g.fight(2, "post", 5).afflict("invisible", foe1)
	for _, d := range []crawl.Declaration{cast(ann, "spark", "cast"), use(ann, item1), use(ann, item2)} {
		g.allows(aimed(d, []string{foe2})).forbids(aimed(d, []string{foe1}), "battle.declaration.invisible_target")
	}
}

func TestConcentrationEndsOnAnyOtherAction(t *testing.T) {
	const released = "effect_released; effect_id=effect-0001"
	ward := crawl.CastSpell{CharacterID: ann, SpellID: "dispel_evil", Mode: "ward"}
	concentrating := func() *game {
		return explore(t, cleric("dispel_evil", "dispel_evil", "light_c").carrying("potion_of_healing")).do(ward)
	}
	concentrating().do(ward).saw(released, "effect_attached")
	concentrating().do(crawl.CastSpell{CharacterID: ann, SpellID: "light_c", Targets: []string{ann}}).saw(released)
	concentrating().do(crawl.UseItem{CharacterID: ann, ItemID: item1}).saw(released)
	concentrating().fight(1, "post", 30).round().never(released).round(turn(ann)).saw(released)
	concentrating().meet(1, "post", 30).do(crawl.TurnUndead{CharacterID: ann}).saw(released)
}

func TestFighterIsToldHeCannotCastRatherThanToSleep(t *testing.T) {
	g := inTown(t, fighter(), cleric())
	g.refuses(crawl.PrepareSpells{CharacterID: ann}, "magic.memorize.not_a_caster")
	g.refuses(crawl.PrepareSpells{CharacterID: bo}, "magic.memorize.needs_sleep")
}

func TestSpellThatNoPackHasSpoilsNothingElse(t *testing.T) {
	g := explore(t, mage("lost_art", "shield"))
	g.refuses(crawl.CastSpell{CharacterID: ann, SpellID: "lost_art"}, "magic.cast.unknown_spell")
	g.drain(ann).saw("combat.drain.drained; new_level=10")
	g.reload().do(crawl.CastSpell{CharacterID: ann, SpellID: "shield"}).saw("magic.cast.cast")
	equal(t, "spell kept", g.who(ann).Memorized[0].SpellID, "lost_art")
}
