package census_test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/internal/reference"
)

type node = *tree.Node

// A comparison holds the pack to one file of figures. Each difference must have
// a reason in testdata/differences.toml, and each reason there a difference.
type comparison struct {
	*testing.T
	figures  node
	reasons  map[string]string
	subject  string
	compared int
}

func compare(t *testing.T, name string) *comparison {
	file := reference.Files(t, "figures/"+name+".json")[0]
	var reasons map[string]map[string]string
	if err := toml.Unmarshal(reference.Read(t, "testdata/differences.toml"), &reasons); err != nil {
		t.Fatal(err)
	}
	c := &comparison{T: t, figures: must(tree.FromJSON("", reference.Read(t, file))), reasons: reasons[name]}
	t.Cleanup(func() {
		for key := range c.reasons {
			t.Errorf("%s has a reason, and does not differ", key)
		}
		t.Logf("%d figures", c.compared)
	})
	return c
}

func (c *comparison) same(what string, ours, theirs any) {
	c.Helper()
	if n, isNode := theirs.(node); isNode {
		theirs = strings.ReplaceAll(n.Scalar(), "’", "'")
	}
	key := c.subject + " " + what
	if c.compared++; fmt.Sprint(ours) == fmt.Sprint(theirs) {
		return
	}
	if c.reasons[key] == "" {
		c.Errorf("%q: ours is %v, and theirs %v", key, ours, theirs)
	}
	delete(c.reasons, key)
}

// each yields the rows at a path, each the subject in its turn.
func (c *comparison) each(naming string, path ...string) func(func(node) bool) {
	return func(yield func(node) bool) {
		rows := c.figures.Get(path...).Each()
		if len(rows) == 0 {
			c.Fatalf("there is nothing at %v", path)
		}
		for _, row := range rows {
			if c.subject = row.Get(naming).Scalar(); naming != "id" {
				c.subject = path[0] + " " + c.subject
			}
			if !yield(row) {
				return
			}
		}
	}
}

func sorted[T ~string](list []T) []T { return slices.Sorted(slices.Values(list)) }

func texts(list node, path ...string) (found []string) {
	for _, item := range list.Each() {
		found = append(found, item.Get(path...).Scalar())
	}
	return sorted(found)
}

// amount reads the first of some dice or numbers that is there.
func amount(choices ...node) (expr dice.Expr) {
	if text := cmp.Or(choices...).Scalar(); text != "" && expr.UnmarshalText([]byte(text)) != nil {
		panic(text + " is not dice")
	}
	return expr
}

func savesOf(n node) catalog.Saves {
	return catalog.Saves{n.Get("death").Int(), n.Get("wands").Int(), n.Get("paralysis").Int(), n.Get("breath").Int(), n.Get("spells").Int()}
}

// band compares a table at both ends of a row.
func band[T any](c *comparison, what string, table catalog.Bands[T], low, high node, theirs any) {
	c.Helper()
	for _, end := range [...]node{low, high} {
		if end != nil {
			c.same(what+" at "+end.Scalar(), table.At(end.Int()), theirs)
		}
	}
}

func TestMonsterFigures(t *testing.T) {
	c := compare(t, "monsters")
	sameIDs(t, srd().IDs(catalog.Monsters), texts(c.figures.Get("monsters"), "id"))
	for row := range c.each("id", "monsters") {
		m, hd := srd().Monster(c.subject), row.Get("hit_dice")
		c.same("name", m.Name, row.Get("name"))
		c.same("always hit", !m.AlwaysHit, row.Get("attack_roll_required"))
		if !m.AlwaysHit {
			c.same("ac", m.AC, row.Get("ac"))
		}
		c.same("hd", m.HD, catalog.HitDice{Count: hd.Get("count").Int(), Modifier: hd.Get("modifier").Int(), Stars: hd.Get("asterisks").Int(), Half: hd.Get("die").Int() == 4})
		c.same("hp", m.HP, hd.Get("fixed_hp").Int())
		c.same("thac0", m.THAC0, row.Get("thac0"))
		c.same("saves", m.Saves, savesOf(row.Get("saves", "values")))
		c.same("morale", m.Morale, row.Get("morale").Int())
		c.same("xp", m.XP, row.Get("xp"))
		c.same("alignment", sorted(m.Alignment), texts(row.Get("alignment", "options")))
		for where, ours := range map[string]dice.Expr{"dungeon": m.Appearing.Dungeon, "lair": m.Appearing.Lair} {
			c.same(where, ours, amount(row.Get("number_appearing", where, "dice"), row.Get("number_appearing", where, "fixed")))
		}
		letters := slices.Concat(texts(row.Get("treasure", "letters")), texts(row.Get("treasure", "parenthetical")))
		c.same("treasure", strings.ToUpper(fmt.Sprint(slices.Compact(sorted(slices.Concat(m.Treasure.Carried, m.Treasure.Lair))))), slices.Compact(sorted(letters)))
		c.same("extra gp", m.Treasure.GP, row.Get("treasure", "extra_gp"))
		var rates []string
		for _, way := range m.Movement {
			rates = append(rates, strconv.Itoa(way.Rate))
		}
		c.same("movement", sorted(rates), texts(row.Get("movement"), "rate_feet"))
		c.attacks(m, row)
		for _, category := range texts(row.Get("categories")) {
			c.same(category, m.Tagged(category), true)
		}
	}
}

// attacks compares the blows that have dice of their own.
func (c *comparison) attacks(m *catalog.Monster, row node) {
	var ours, theirs []string
	for _, attack := range slices.Concat(m.Attacks...) {
		if !attack.Damage.IsZero() {
			ours = append(ours, fmt.Sprintf("%dx%s", attack.Count, attack.Damage))
		}
	}
	for _, routine := range row.Get("attacks").Each() {
		for _, attack := range routine.Get("attacks").Each() {
			if damage := amount(attack.Get("damage"), attack.Get("fixed_damage")); !damage.IsZero() {
				theirs = append(theirs, fmt.Sprintf("%dx%s", attack.Get("count").Int(), damage))
			}
		}
	}
	c.same("attacks", slices.Compact(sorted(ours)), slices.Compact(sorted(theirs)))
}

func TestSpellFigures(t *testing.T) {
	c := compare(t, "spells")
	for row := range c.each("id", "spells") {
		spell := srd().Spell(c.subject)
		c.same("name", spell.Name, row.Get("name"))
		c.same("list", spell.Lists, map[string]int{row.Get("spell_list").Text: row.Get("level").Int()})
		c.same("reverse", cmp.Or(spell.Reverse, &catalog.Reverse{}).Name, row.Get("reversed_form", "name"))
		c.form(spell, false, row, row)
		if spell.Reverse != nil {
			c.form(spell, true, row.Get("reversed_form"), row)
		}
	}
}

// form compares what a spell states as data. What it keeps in a script is left to its own tests.
func (c *comparison) form(spell *catalog.Spell, reversed bool, form, row node) {
	for _, theirs := range form.Get("modes").Each() {
		key := theirs.Get("key").Text
		mode := spell.Mode(key, reversed)
		if reversed {
			key = "reverse " + key
		}
		if c.same(key, mode != nil, true); mode == nil {
			continue
		}
		if span := row.Get("range_spec"); span.Get("kind").Text == "feet" && mode.Range > 0 {
			c.same(key+" range", mode.Range, span.Get("feet"))
		}
		if save := theirs.Get("save"); save != nil && mode.Save != nil {
			c.same(key+" save", []any{mode.Save.Against, mode.Save.Modifier, mode.Save.Passed}, []any{save.Get("category").Text, save.Get("modifier").Int(), save.Get("on_save").Text})
		}
		if lasts := cmp.Or(form.Get("duration_spec"), row.Get("duration_spec")); lasts.Get("kind").Text == "fixed" && mode.Effect != nil {
			unit := map[string]int{"round": 1, "turn": catalog.Turn, "day": catalog.Day}[lasts.Get("unit").Text]
			ours := mode.Effect.Duration
			c.same(key+" duration", fmt.Sprint(ours.Amount, ours.PerLevel, ours.Unit), fmt.Sprint(amount(lasts.Get("dice"), lasts.Get("amount")), lasts.Get("per_level").Int(), unit))
		}
	}
}

func TestMagicItemFigures(t *testing.T) {
	c, hoards := compare(t, "magic_items"), srd().Hoards()
	for row := range c.each("id", "items") {
		item := srd().Item(c.subject)
		c.same("name", item.Name, row.Get("name"))
		c.same("kind", item.Magic, row.Get("category"))
		c.same("cursed", item.Cursed, row.Get("cursed"))
		c.same("charges", item.Charges, amount(row.Get("charges_dice")))
		c.same("quantity", item.Quantity, amount(row.Get("quantity_dice")))
		if item.Has(catalog.Weapon | catalog.Ammunition | catalog.Armour | catalog.Shield) {
			c.same("bonus", item.Bonus, cmp.Or(row.Get("attack_bonus").Int(), row.Get("ac_bonus").Int()))
		} else {
			c.same("weight", item.Weight, row.Get("weight_coins"))
		}
		if base := row.Get("base_item_id"); base != nil {
			c.same("base", item.Is(base.Text), true)
		}
		c.same("usable by", strings.ReplaceAll(strings.Join(item.UsableBy, ""), "caster", "any"), row.Get("usable_by", "caster"))
	}
	for table := range c.each("category", "sub_tables") {
		ours := hoards.Magic[table.Get("category").Text]
		for _, row := range table.Get("rows").Each() {
			for _, end := range [...]string{"expert_min", "expert_max", "basic_value"} {
				if roll := row.Get(end); roll != nil {
					c.same(end+" "+roll.Scalar(), sorted(ours.Column(end != "basic_value").At(roll.Int()).Items), texts(row.Get("item_ids")))
				}
			}
		}
	}
	for row := range c.each("base_item_id", "armour_type", "rows") {
		band(c, "suit", hoards.Armour, row.Get("roll_min"), row.Get("roll_max"), row.Get("base_item_id"))
	}
	for row := range c.each("arcane_level", "scroll_spell_levels", "rows") {
		band(c, "basic", hoards.SpellLevel.Basic, row.Get("basic_min"), row.Get("basic_max"), row.Get("arcane_level"))
		band(c, "expert", hoards.SpellLevel.Expert, row.Get("expert_min"), row.Get("expert_max"), row.Get("arcane_level"))
	}
	for name, table := range map[string]catalog.Bands[catalog.SwordRow]{"sensory_bands": hoards.Sentience.Sensory, "extraordinary_bands": hoards.Sentience.Extraordinary} {
		for row := range c.each("result", "sentient_swords", name) {
			for _, end := range [...]node{row.Get("roll_min"), row.Get("roll_max")} {
				if result := row.Get("result").Text; !strings.HasPrefix(result, "roll_") {
					c.same(name, table.At(end.Int()).Result, result)
				}
			}
		}
	}
}

func TestEquipmentFigures(t *testing.T) {
	c := compare(t, "equipment")
	for _, kind := range [...]string{"weapons", "armour", "gear", "ammunition"} {
		for row := range c.each("id", kind) {
			item, combat := srd().Item(c.subject), cmp.Or(row.Get("combat"), row)
			c.same("name", cmp.Or(item.ListedAs, item.Name), row.Get("name"))
			c.same("cost", int(*item.Cost), 100*row.Get("cost_gp").Int())
			c.same("lot", item.Lot, max(row.Get("lot_size").Int(), 1))
			c.same("weight", item.Weight, row.Get("weight_coins").Int())
			c.same("capacity", item.Capacity, row.Get("capacity_coins").Int())
			c.same("ac", *cmp.Or(item.AC, &item.ACBonus), cmp.Or(row.Get("ac"), row.Get("ac_bonus")).Int())
			c.same("damage", item.Damage, amount(combat.Get("damage")))
			for i, reach := range [...]string{"short", "medium", "long"} {
				c.same(reach, item.Ranges[i], combat.Get("missile_ranges", reach, "max_feet").Int())
			}
			for _, quality := range texts(combat.Get("qualities")) {
				c.same(quality, item.Is(quality), true)
			}
		}
	}
}
