package census_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
)

func TestClassFigures(t *testing.T) {
	c := compare(t, "classes")
	for row := range c.each("id", "classes") {
		class := srd().Class(c.subject)
		c.same("name", class.Name, row.Get("name"))
		c.same("hit die", class.HitDie.Sides, row.Get("hit_die"))
		c.same("max level", class.MaxLevel, row.Get("max_level"))
		c.same("languages", sorted(class.Languages), texts(row.Get("languages")))
		c.same("prime requisites", sorted(class.PrimeRequisites), texts(row.Get("prime_requisites")))
		for _, score := range catalog.AllScores {
			c.same(string(score), *class.Requires.Of(score), row.Get("requirements", string(score)).Int())
		}
		for _, step := range row.Get("progression").Each() {
			level := step.Get("level").Int()
			at := fmt.Sprintf(" at level %d", level)
			c.same("xp"+at, class.XP[level-1], step.Get("xp"))
			c.same("thac0"+at, class.THAC0.At(level), step.Get("thac0"))
			c.same("saves"+at, class.Saves.At(level), savesOf(step.Get("saves")))
			c.same("hit points"+at, max(level-class.LastHitDie, 0)*class.HPAfter, step.Get("hit_dice", "bonus"))
			for i, slots := range step.Get("spell_slots").Each() {
				c.same(fmt.Sprint("slots ", i+1, at), class.Slots(level, i+1), slots)
			}
		}
		for i, step := range row.Get("thief_skills").Each() {
			for _, skill := range step.Without("level").Fields() {
				renamed := map[string]string{"climb_sheer_surfaces": "climb", "find_remove_treasure_traps": "treasure_traps", "hear_noise": "listening"}
				c.same(fmt.Sprint(skill.Key, " at level ", i+1), class.Skills[catalog.Skill(cmp.Or(renamed[skill.Key], skill.Key))][i], skill)
			}
		}
	}
}

func TestScoreFigures(t *testing.T) {
	c, scores := compare(t, "abilities"), &srd().System().Scores
	columns := map[string]catalog.Bands[int]{
		"melee": scores.Modifier, "missile": scores.Modifier, "ac": scores.Modifier, "hit_points": scores.Modifier, "magic_saves": scores.Modifier,
		"open_doors": scores.OpenDoors, "initiative": scores.Initiative, "npc_reactions": scores.Reaction, "max_retainers": scores.Retainers,
		"retainer_loyalty": scores.Loyalty, "additional_languages": scores.Languages, "xp_modifier_pct": scores.XPPercent,
	}
	for _, score := range c.figures.Keys() {
		for row := range c.each("min_score", score) {
			for _, figure := range row.Without("min_score", "max_score", "literacy", "broken_speech").Fields() {
				band(c, figure.Key, columns[figure.Key], row.Get("min_score"), row.Get("max_score"), figure)
			}
		}
	}
}

func TestCombatFigures(t *testing.T) {
	c, system := compare(t, "combat_tables"), srd().System()
	for row := range c.each("label", "monster_saves") {
		band(c, "saves", system.Monsters.Saves, row.Get("min_hd"), row.Get("max_hd"), savesOf(row.Get("saves")))
	}
	for row := range c.each("label", "reaction", "bands") {
		band(c, "reaction", system.Reaction, row.Get("min_total"), row.Get("max_total"), row.Get("result"))
	}
	for row := range c.each("label", "turning", "rows") {
		var level int
		must(fmt.Sscanf(row.Get("label").Text, "%d", &level))
		for i, column := range [...]string{"1", "2", "2*", "3", "4", "5", "6", "7-9"} {
			c.same(column, system.Turning.At(level)[i], strings.ReplaceAll(row.Get("cells", column).Text, "—", "-"))
		}
	}
	for row := range c.each("hd_label", "attack_matrix", "rows") {
		var low, high int
		if n, _ := fmt.Sscanf(row.Get("hd_label").Text, "%d+ to %d", &low, &high); n > 0 { // the other rows name no Hit Dice
			c.same("from", system.Monsters.THAC0For(catalog.HitDice{Count: low, Modifier: 1}), row.Get("thac0"))
			c.same("to", system.Monsters.THAC0For(catalog.HitDice{Count: max(high, low+1)}), row.Get("thac0"))
		}
	}
	for row := range c.each("label", "xp_awards") {
		hd, label := catalog.HitDice{Count: 1, Half: true}, strings.Split(row.Get("label").Text, "–")[0]
		if !strings.HasPrefix(label, "Less") && hd.UnmarshalText([]byte(strings.ReplaceAll(label, "+", "+1"))) != nil {
			t.Fatalf("%q is not Hit Dice", label)
		}
		c.same("base", system.Monsters.XPFor(hd), row.Get("base"))
		hd.Stars++
		c.same("bonus", system.Monsters.XPFor(hd), row.Get("base").Int()+row.Get("bonus").Int())
	}
}

func TestTreasureFigures(t *testing.T) {
	c, hoards := compare(t, "treasure"), srd().Hoards()
	for row := range c.each("letter", "treasure_types") {
		c.hoard(srd().Treasure(row.Get("letter").Text), row.Get("entries"))
	}
	for row := range c.each("label", "unguarded", "bands") {
		c.hoard(srd().Treasure(hoards.Unguarded.At(row.Get("min_level").Int())), row.Get("entries"))
	}
	for row := range c.each("value_gp", "gems", "bands") {
		band(c, "worth", hoards.Gems, row.Get("roll_min"), row.Get("roll_max"), row.Get("value_gp"))
	}
	c.same("jewellery", hoards.Jewellery, amount(c.figures.Get("gems", "jewellery_dice")))
	for row := range c.each("category", "magic_item_types", "rows") {
		band(c, "basic", hoards.MagicType.Basic, row.Get("basic_min"), row.Get("basic_max"), row.Get("category"))
		band(c, "expert", hoards.MagicType.Expert, row.Get("expert_min"), row.Get("expert_max"), row.Get("category"))
	}
}

func (c *comparison) hoard(treasure *catalog.Treasure, entries node) {
	var ours, theirs []string
	for _, line := range treasure.Lines {
		for _, lot := range line.Lots {
			ours = append(ours, fmt.Sprint(line.Chance.In, lot.Amount, sorted(lot.Of)))
		}
	}
	for _, entry := range entries.Each() {
		add := func(count dice.Expr, of ...string) {
			if !count.IsZero() {
				theirs = append(theirs, fmt.Sprint(entry.Get("chance_pct").Int(), count, of))
			}
		}
		add(amount(entry.Get("coins", "dice")), entry.Get("coins", "denomination").Scalar())
		add(amount(entry.Get("gems_dice")), "gem")
		add(amount(entry.Get("jewellery_dice")), "jewellery")
		for _, magic := range entry.Get("magic").Each() {
			of := texts(magic.Get("categories"))
			if of == nil {
				of = []string{"magic"}
			}
			add(amount(magic.Get("count_dice"), magic.Get("count")), of...)
		}
	}
	c.same("lines", ours, theirs)
}

func TestEncounterFigures(t *testing.T) {
	c, system := compare(t, "encounter_tables"), srd().System()
	for table := range c.each("id", "tables") {
		ours := srd().Encounters(system.Wandering.At(table.Get("min_level").Int()))
		for _, row := range table.Get("rows").Each() {
			got, entry := ours.Rows.At(row.Get("roll").Int()), row.Get("entry")
			c.same(row.Get("roll").Scalar(), fmt.Sprint(sorted(got.Monster), got.Adventurers, cmp.Or(got.Count, dice.Fixed(1)), got.Variant),
				fmt.Sprint(texts(entry.Get("monster_ids")), entry.Get("party_kind").Scalar(), amount(row.Get("count_dice"), row.Get("count_fixed")), amount(entry.Get("variant_dice"))))
		}
	}
	for row := range c.each("roll", "npc_class_levels") {
		c.same("class", system.Adventurers.Classes.At(row.Get("roll").Int()),
			catalog.AdventurerRow{Class: row.Get("class_id").Text, Basic: amount(row.Get("basic_dice")), Expert: amount(row.Get("expert_dice"))})
	}
	for row := range c.each("alignment", "npc_alignment") {
		band(c, "alignment", system.Adventurers.Alignment, row.Get("roll_min"), row.Get("roll_max"), row.Get("alignment"))
	}
}

func TestLanguageFigures(t *testing.T) {
	c := compare(t, "languages")
	// The reference leaves out the tongues of the alignments.
	spoken := slices.DeleteFunc(slices.Clone(srd().IDs(catalog.Languages)), func(id string) bool { return srd().Language(id).Alignment != "" })
	sameIDs(t, spoken, texts(c.figures.Get("languages"), "id"))
	for row := range c.each("id", "languages") {
		c.same("name", srd().Language(c.subject).Name, row.Get("name"))
		c.same("choosable", srd().Language(c.subject).Choosable, row.Get("choosable"))
	}
}
