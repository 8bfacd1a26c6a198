package vectors

import (
	"encoding/json"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/internal/kernel"
)

// A creature is a character or a monster as vectors write them.
type creature struct {
	catalog.Sheet
	ID         string
	TemplateID string `json:"template_id"`
	HP         int
	ArmourBase string `json:"armour_base"`
	Conditions []string
	Modifiers  []modifier
}

type modifier struct {
	Kind, Dice, Element string
	Value               int
	FromItem            bool     `json:"from_item"`
	Categories          []string `json:"save_categories"`
	OtherAlignment      bool     `json:"versus_other_alignment"`
}

// effect writes the modifier as a pack would.
func (m modifier) effect() object {
	limited := func(operation, figure string, amount float64, only ...string) object {
		change := object{figure: amount}
		if m.Element != "" {
			only = append(only, m.Element)
		}
		if only = append(only, m.Categories...); len(only) > 0 {
			change["only"] = only
		}
		if m.OtherAlignment {
			change["against"] = "other_alignment"
		}
		return object{operation: change}
	}
	value := float64(m.Value)
	return map[string]object{
		"save_bonus":                  limited("modify", "save", value),
		"attack_bonus":                limited("modify", "attack", value),
		"damage_bonus":                limited("modify", "damage", value),
		"ac_bonus":                    limited("modify", "ac", value),
		"attack_penalty_of_attackers": limited("modify", "defence", -value),
		"ac_set":                      {"improve": object{"ac": value, "except": "missile"}},
		"ac_set_vs_missile":           limited("improve", "ac", value, "missile"),
		"strength_set":                limited("set", "str", value),
		"damage_multiplier":           limited("multiply", "damage", value, "weapon"),
		"melee_damage_multiplier":     limited("multiply", "damage", value, "melee"),
		"magical_healing_half":        limited("multiply", "healing", 0.5, "magical"),
		"missile_immunity_nonmagical": {"immune_unless_magical": "missile"},
		"weapon_damage_dice_bonus":    {"weapon_dice": m.Dice},
		"counts_as_magical":           {"weapon_types": "magic"},
	}[m.Kind]
}

func (v *vector) build(given *creature) (c *kernel.Creature) {
	if given == nil {
		return nil
	}
	v.events(func() {
		if given.TemplateID != "" {
			c = v.NewMonster(v.Catalog.Monster(given.TemplateID), given.HP)
		} else {
			c = v.character(given)
		}
		c.ID = given.ID
		v.Add(c)
		for _, condition := range given.Conditions {
			v.GainCondition(c, condition)
		}
		for _, m := range given.Modifiers {
			written, err := json.Marshal(m.effect())
			v.must(err)
			effect, err := v.Catalog.Effect(string(written))
			v.must(err)
			v.Attach(effect, &kernel.Moment{Target: c}).FromItem = m.FromItem
			v.given++
		}
	})
	return c
}

func (v *vector) character(given *creature) *kernel.Creature {
	c, err := v.FromSheet(&given.Sheet)
	v.must(err)
	if given.ArmourBase != "" {
		c.Inventory.Armour.MadeOf(v.Catalog.Item(given.ArmourBase))
	}
	return c
}

func (v *vector) buildAll(given []*creature) (built []*kernel.Creature) {
	for _, c := range given {
		built = append(built, v.build(c))
	}
	return built
}

func memorized(c *kernel.Creature) (ids []string) {
	for _, spell := range c.Memorized {
		ids = append(ids, spell.SpellID)
	}
	return ids
}
