package pack

import (
	"slices"
	"sync"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/hook"
)

// Provisos lists all the keys that do not work everywhere that they can be written.
var Provisos = sync.OnceValue(func() []Proviso {
	return slices.Concat(actionProvisos(), targetProvisos(), outcomeProvisos(), traitProvisos(), itemProvisos(), adventureProvisos(),
		peopleProvisos())
})

func actionProvisos() []Proviso {
	type action = catalog.Action
	return []Proviso{
		only("params state priority tier", "in a command or a battle action", usedAs(asCommand, asBattleAction)).
			or("move it to the entry that has this action"),
		only("odds opens", "in the action of a creature, an ability or an effect", usedAs(asGrant)),
		only("option", "in a battle action or an item's use", usedAs(asBattleAction, asItemUse)),
		only("phase disruptable", "in what is declared in battle, and is no option", func(s site, a *action) bool {
			return s.useOf(0) != asCommand && !a.Option && (a.During == nil || a.Admits("battle"))
		}),
		only("during", "in a command, an item's use or the action of some entry", func(s site, a *action) bool {
			return s.useOf(0) != asBattleAction || slices.Equal(a.During, []string{"battle"})
		}).or("for something to do outside battle, write a command"),
		only("by", "in a command (party or referee), an effect's action (source or party) or another entry's (party)", func(s site, a *action) bool {
			switch a.By {
			case "referee":
				return s.useOf(0) == asCommand
			case "source":
				return s.mayBeEffect(1)
			case "party":
				_, inHolding := s.outer(1).(*catalog.Holding)
				return s.useOf(0) == asCommand || s.useOf(0) == asGrant && !inHolding
			}
			return true
		}),
		only("charges", "in the use or action of an item that has charges", func(s site, a *action) bool {
			item, inItem := s.outer(1).(*catalog.Item)
			return inItem && (!item.Charges.IsZero() || *a.Charges == 0)
		}).or("give the item itself charges, or limit this with uses"),
		only("menu", "in a command", func(s site, _ *action) bool { return s.useOf(0) == asCommand }),
		only("offers", "in a command or a holding's action that is aimed at nothing", func(s site, a *action) bool {
			_, inHolding := s.outer(1).(*catalog.Holding)
			return (s.useOf(0) == asCommand || inHolding && !slices.Contains(a.During, "battle")) && (a.Target.Kind == "self" || a.Target.Kind == "party")
		}).or("name whom it is for in its args"),
		only("afar", "in a holding's action that can be taken in town", func(s site, a *action) bool {
			_, inHolding := s.outer(1).(*catalog.Holding)
			return inHolding && (a.During == nil || a.Admits("town"))
		}),
		only("pool", "with `uses`", func(_ site, a *action) bool { return a.Uses.Count > 0 }),
		only("target range", "where something is aimed, which a battle option is not", func(s site, a *action) bool {
			return s.useOf(0) != asBattleAction || !a.Option || a.Target.Kind == "self" || a.Target.Kind == "party"
		}),
		only("strikes", "in what can be aimed at a creature in battle", func(s site, p *catalog.Power) bool {
			_, isMode := s.outer(0).(*catalog.Mode)
			return p.Target.Kind != "self" && !p.Target.OnMap() && (isMode || s.useOf(0) != asCommand)
		}).or(`in a spell, a use or an action, give it range = "touch"`),
		only("gp level is item", "where some creature is the user", func(s site, _ *catalog.Requires) bool {
			return s.useOf(1) != asCommand || s.outer(1).(*action).By == "member"
		}).or("test the party in an allow function"),
		only("choices samples", "for text or a monster", func(_ site, a *catalog.Arg) bool { return a.Type == "text" || a.Type == "monster" }),
		only("min max", "for an integer", func(_ site, a *catalog.Arg) bool { return a.Type == "integer" }).or(`add type = "integer"`),
	}
}

func targetProvisos() []Proviso {
	type target = catalog.Target
	aimed := func(t *target) bool { return t.Kind != "self" && t.Kind != "party" && !t.OnMap() }
	return []Proviso{
		only("area missiles", "when creatures are aimed at", func(_ site, t *target) bool { return aimed(t) }).
			or("delete kind: with no range, an area spreads from its user"),
		only("rebounds", "with an `area`", func(_ site, t *target) bool { return t.Area.Length > 0 }),
		only("area hd_budget", "without `missiles`", func(_ site, t *target) bool { return t.Missiles == nil }),
		only("hd_budget", "among several creatures", func(_ site, t *target) bool { return t.Kind != "self" && !t.OnMap() }),
		only("only except hd min_hd max_hd dead side within", "on creatures", func(s site, _ *catalog.Filter) bool {
			t, isTarget := s.outer(0).(*target)
			return !isTarget || !t.OnMap()
		}),
		only("side", "where someone of that side could be picked", func(s site, f *catalog.Filter) bool {
			t, isTarget := s.outer(0).(*target)
			return !isTarget || f.Side != "foes" || aimed(t)
		}).or("delete kind: with no range, an area spreads from its user"),
		only("count", "in a search, or a target of several creatures with no `missiles` or `hd_budget`", func(s site, _ *catalog.Filter) bool {
			t, isTarget := s.outer(0).(*target)
			return s.outer(1) == nil || isTarget && t.Kind != "self" && !t.OnMap() && t.Missiles == nil && t.HDBudget.IsZero()
		}),
		only("lowest highest", "in a search, in `prefers`, or in a target with a `count`", func(s site, f *catalog.Filter) bool {
			_, isTarget := s.outer(0).(*target)
			_, inAura := s.outer(1).(*catalog.Aura)
			return !inAura && (!isTarget || !f.Count.IsZero())
		}),
		only("highest", "without `lowest`", func(_ site, f *catalog.Filter) bool { return f.Lowest == "" }),
	}
}

func outcomeProvisos() []Proviso {
	type outcome = catalog.Outcome
	return []Proviso{
		only("only except save kill damage drain revive heal lose", "on a creature", func(s site, _ *outcome) bool {
			return s.aimOf(0).mayBe(onCreature)
		}).or(`aim it at a creature, or add to = "party"`),
		only("pp gp ep sp cp xp max_hp age str int wis dex con cha item spell", "on a creature", func(s site, _ *catalog.Change) bool {
			return s.aimOf(1).mayBe(onCreature)
		}).or(`aim it at a creature, or add to = "party"`),
		only("lose.valuable lose.holding", "in a gain", func(site, *outcome) bool { return false }),
		only("release", "in a hook, action or arrival of an effect or an ability", func(s site, _ *outcome) bool { return s.inEffect() }).
			or("to end an effect from outside it, use cure"),
		only("to", "where there is such a creature, and a trap has no source or subject", func(s site, o *outcome) bool {
			_, isTrap := s.outer(0).(*TrapFile)
			return !isTrap || o.To == "target" || o.To == "party"
		}),
		only("equals per_level", "where there is a source, and a trap has none", func(s site, _ *catalog.Damage) bool {
			_, isTrap := s.outer(1).(*TrapFile)
			return !isTrap
		}),
		only("level magic", "with `class`", func(_ site, s *catalog.Spawn) bool { return s.Class != "" }).
			or("to make a monster stronger, write with = { hd = 4 }"),
		only("stack", "in `modify`", func(_ site, m *catalog.Modifier) bool { return m.Operation == catalog.Add }),
		only("variant", "with several monsters", func(_ site, r *catalog.EncounterRow) bool { return len(r.Monster) > 1 }),
		only("lair", "with `monster`", func(_ site, r *catalog.EncounterRow) bool { return r.Monster != nil }),
		only("members", "with `adventurers`", func(_ site, r *catalog.EncounterRow) bool { return r.Adventurers != "" }),
		only("retinue", "without `table`", func(_ site, r *catalog.EncounterRow) bool { return r.Table == "" }),
		only("count", "without `table` or `members`", func(_ site, r *catalog.EncounterRow) bool { return r.Table == "" && r.Members == nil }),
	}
}

const (
	bodilyTraits = "immune immune_unless_magical always_saves harmed_only_by halves scarred_by slain_by weapon_types weapon_dice prefers aura"
	onACreature  = "on a creature, or on something that a creature has"
)

func traitProvisos() []Proviso {
	type (
		traits = catalog.Traits
		effect = catalog.Effect
	)
	return []Proviso{
		only(bodilyTraits, onACreature, func(s site, _ *traits) bool { return s.ground().mayBe(onCreature) }).or("use a hook here"),
		only("abilities", "where all that they give can work", func(s site, t *traits) bool {
			return s.ground().mayBe(onCreature) || !slices.ContainsFunc(t.Abilities, needsCreature)
		}).or("one of them is for a creature; use a hook here"),
		only("prevents", onACreature+", but for casting", func(s site, t *traits) bool {
			return s.ground().mayBe(onCreature) || t.Prevents == catalog.Casting
		}).or("use an allow hook here"),
		only("action actions", "outside a house rule", func(s site, _ *traits) bool {
			_, isRule := s.outer(0).(*catalog.Rule)
			return !isRule
		}).or("put it in the folder actions or commands"),
		only(lifeHooks, "in an effect or a holding, or an ability that one has", func(s site, _ *traits) bool {
			return s.mayBeEffect(0) || s.mayBeHolding(0)
		}).or("use a hook such as on.spawn, on.equip, on.round_end or on.turn"),
		only("value.capacity", "in a holding, or an ability that one has", func(s site, _ *traits) bool { return s.mayBeHolding(0) }),
		only(effectHooks, "in an effect, or an ability that an effect has", func(s site, _ *traits) bool { return s.mayBeEffect(0) }).
			or("use a hook such as on.spawn, on.equip, on.round_end or on.turn"),
		only(partyHooks, "in a house rule or on a place", func(s site, _ *traits) bool { return s.ground().mayBe(onCell) }),
		only(lifeHooks+" "+effectHooks+" "+partyHooks, "outside an aura", func(site, *catalog.Aura) bool { return false }),
		only("controls becomes size looks", "on a creature", func(s site, _ *effect) bool { return s.ground().mayBe(onCreature) }),
		only("passage", "on an edge", func(s site, _ *effect) bool { return s.ground().mayBe(onEdge) }).or(`aim it with target = "edge"`),
		only("covers", "on a cell", func(s site, _ *effect) bool { return s.ground().mayBe(onCell) }).or(`aim it with target = "cell"`),
		only("arrival", "on a cell or an edge", func(s site, _ *effect) bool { return s.ground() != onCreature }).or(`aim it with target = "cell"`),
		only("while_moving", "with `concentration`", func(s site, e *effect) bool { return e.Concentration || s.isShared() }),
		only("every", "with an `on.tick` hook", func(s site, e *effect) bool { return e.Hears.Has(hook.OnTick) || s.isShared() }),
	}
}

// An effect alone hears of its own life, and nobody is the subject of what the party does as a whole.
const (
	lifeHooks   = "on.start on.finish"
	effectHooks = "on.tick on.expire"
	partyHooks  = "instead.wandering_check instead.rest_clock instead.creation"
)

// isShared reports whether this is a shared effect, which those that extend it may complete.
func (s site) isShared() bool {
	_, shared := s.outer(0).(*catalog.SharedEffect)
	return shared
}

func needsCreature(a *catalog.Ability) bool {
	lists := slices.Concat(a.Immune, a.ImmuneUnlessMagical, a.AlwaysSaves, a.HarmedOnlyBy, a.Halves, a.ScarredBy, a.SlainBy, a.WeaponTypes)
	return len(lists) > 0 || !a.WeaponDice.IsZero() || a.Prefers != nil || a.Aura != nil || a.Prevents&^catalog.Casting != 0 ||
		slices.ContainsFunc(a.Abilities, needsCreature)
}

func itemProvisos() []Proviso {
	type item = catalog.Item
	const (
		arms    = catalog.Melee | catalog.Missile
		harness = catalog.Armour | catalog.Shield
	)
	tagged := func(kinds catalog.ItemKind) func(site, *item) bool {
		return func(_ site, i *item) bool { return i.Has(kinds) }
	}
	equippable := func(i *item) bool { return i.Has(arms|harness|catalog.Ring|catalog.Worn) || i.ShotFrom != nil }
	live := func(i *item) bool { return equippable(i) || i.Carried || i.Has(catalog.Splash) }
	return []Proviso{
		only("damage must_be_lit", "in a weapon", tagged(arms)).or(`add tags = "weapon", or write use.damage`),
		only("ranges", "in a missile weapon", tagged(catalog.Missile)).or(`add the tag "missile"`),
		only("ac any_armour", "in armour", tagged(catalog.Armour)).or(`add tags = "armour", or write set = { ac = 4 }`),
		only("ac_bonus fixes_ac", "in armour or a shield", tagged(harness)).or("write modify = { ac = 1 }"),
		only("versus", "in a weapon or its ammunition", func(_ site, i *item) bool { return i.Has(arms) || i.ShotFrom != nil }),
		only("bonus", "in a weapon, ammunition, armour or a shield", func(_ site, i *item) bool {
			return i.Has(arms|harness) || i.ShotFrom != nil
		}).or("write modify = { ac = 1 }, or another figure"),
		only("full_weight keeps", "in a magic item with a `capacity`", func(_ site, i *item) bool { return i.Magic != "" && i.Capacity > 0 }),
		only("looks poses_as any_armour charges quantity wishes drains spells", "in a magic item", func(_ site, i *item) bool {
			return i.Magic != ""
		}).or(`say what kind it is, as in magic = "misc"`),
		only("use powers spells", "without `toggles`", func(_ site, i *item) bool { return i.Toggles == nil }),
		only("use powers", "without `spells`", func(_ site, i *item) bool { return i.Spells == nil }),
		only("toggles", "in an item that can be worn or wielded", func(_ site, i *item) bool { return equippable(i) }).or(`add tags = "worn"`),
		only(bodilyTraits+" abilities prevents light darkness modify set improve multiply value before rolled instead action actions",
			"in an item that is worn, wielded or `carried`", func(_ site, i *item) bool { return live(i) }).
			or(`add tags = "worn" or carried = true, or write use for what using it does`),
		only("allow on", "in an item that is worn, wielded or `carried`, but for the hooks on its own use", func(_ site, i *item) bool {
			return live(i) || !slices.ContainsFunc(i.Hooks, func(h catalog.Hook) bool { return !h.Point.Handling() })
		}).or(`add tags = "worn" or carried = true`),
	}
}

func adventureProvisos() []Proviso {
	return []Proviso{
		only("table", "without `rows`", func(_ site, w *WanderingFile) bool { return w.Rows == nil }),
		only("description at notes", "for a cache, and not for treasure that is only rolled", func(_ site, t *TreasureFile) bool {
			return t.isCache()
		}).or("describe it in the area, or give the cache some coins of its own"),
		only("side", "for a passage", func(_ site, s *StairsFile) bool { return s.Kind == "passage" }).or(`add kind = "passage"`),
		only("equals", "with `flag`", func(_ site, w *WhenFile) bool { return w.Flag != "" }),
		only("equals", "with `flag`", func(_ site, c *ConditionFile) bool { return c.Flag != "" }),
		only("consumes", "with `has_item`", func(_ site, c *ConditionFile) bool { return c.HasItem != "" }),
		only("flag effect", "without `has_item`", func(_ site, c *ConditionFile) bool { return c.HasItem == "" }),
		only("flag", "without `effect`", func(_ site, c *ConditionFile) bool { return c.Effect == "" }),
	}
}

// isCache reports whether it is anything but treasure to roll.
func (t *TreasureFile) isCache() bool {
	return t.Type == nil && !t.Unguarded || t.Count() > 0 || t.Items != nil || t.Gems != nil || t.Jewellery != nil || t.Trap != nil
}
