package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/kernel"
)

// A way is one way to aim a spell, an item or an action.
type way struct {
	label         string
	spellID, mode string
	reversed      bool
	groupID       string
	targets       []string
	args          catalog.Value
	open          []string // the args that hold only a sample

	// A way that is aimed at any one of a crowd has its label's gap for the name at nameAt.
	crowd     []crawl.Variant
	crowdKind string
	nameAt    int
}

func (w way) fan(prefix, actorID string) fan {
	after := w.label[w.nameAt:]
	return fan{kind: w.crowdKind + after, actorID: actorID, among: w.crowd, before: prefix + w.label[:w.nameAt], after: after}
}

// A crowdKey says whom a list of targets is drawn from, and what goes in each.
type crowdKey struct {
	side    kernel.Side
	count   int  // how often the one target is named
	withAll bool // there is also a variant that names all the living
}

// anyCreature is the aim of an item that nobody knows the use of.
var anyCreature = &catalog.Power{Target: catalog.Target{Kind: "creature"}}

// visible returns the creatures that the party could name.
func (l *lister) visible() []*kernel.Creature {
	if l.seen == nil {
		l.seen = slices.DeleteFunc(slices.Clone(l.World.Creatures()), func(c *kernel.Creature) bool {
			return c.Kind != kernel.Character && !c.Alive() || !l.sees(c)
		})
	}
	return l.seen
}

// targets returns the visible creatures of one side, as the targets of a command.
func (l *lister) targets(key crowdKey) []crawl.Variant {
	variants, listed := l.crowds[key]
	if listed {
		return variants
	}
	visible := slices.DeleteFunc(slices.Clone(l.visible()), func(c *kernel.Creature) bool { return c.Side != key.side })
	variants = l.variantsOf(visible, func(id string) crawl.Named { return crawl.Named{Targets: slices.Repeat([]string{id}, key.count)} })
	if living := kernel.Party(visible).Living(); key.withAll && len(living) > 1 {
		all, at := crawl.Variant{ID: "all", Label: "all of the " + string(key.side), Set: crawl.Named{Targets: kernel.IDs(living)}}, 0
		if len(variants) >= few {
			at = len(variants) // it is too long to be the sample
		}
		variants = slices.Insert(variants, at, all)
	}
	l.crowds[key] = variants
	return variants
}

// waysAtEach has a way for each of a few targets, or one for all of a crowd.
func (l *lister) waysAtEach(p *catalog.Power, key crowdKey, label string) (ways []way) {
	targets := l.targets(key)
	if label += " on "; len(targets) > few {
		return []way{{label: label, crowd: targets, crowdKind: fmt.Sprintf("%p %v", p, key), nameAt: len(label)}}
	}
	for _, target := range targets {
		ways = append(ways, way{label: label + target.Label, targets: target.Set.Targets})
	}
	return ways
}

func (l *lister) waysToAim(user *kernel.Creature, p *catalog.Power, level int, label string) (ways []way) {
	count, orMore := kernel.TargetCount(p, level)
	if count == 0 {
		return l.withArgs(user, p.Args, []way{{label: label}})
	}
	if p.Target.OnMap() {
		return l.withArgs(user, p.Args, l.waysOnMap(p.Target.Kind, label))
	}
	sides := []kernel.Side{kernel.PartySide, kernel.MonsterSide}
	if e := l.saved.Encounter; e != nil && e.Hostile(p) {
		slices.Reverse(sides)
	}
	for _, side := range sides {
		ways = append(ways, l.waysAtSide(p, side, count, orMore, label)...)
	}
	if p.Target.Kind == "place" && l.level != nil {
		ways = append(ways, way{label: label + " on this place", targets: []string{l.World.Place()}})
	}
	return l.withArgs(user, p.Args, ways)
}

// waysAtSide aims at several of one side together, and then at each of them.
func (l *lister) waysAtSide(p *catalog.Power, side kernel.Side, count int, orMore bool, label string) (ways []way) {
	byGroup := l.Mode() == crawl.InBattle && !p.Target.Single()
	if byGroup {
		for _, group := range l.saved.Encounter.Groups {
			if group.Side == side && len(group.Fighters()) > 0 && (side == kernel.MonsterSide || !p.Harms()) {
				ways = append(ways, way{label: label + " on " + l.wholeGroupLabel(group), groupID: group.ID})
			}
		}
	}
	if l.Mode() != crawl.InBattle || p.Target.Area.Length == 0 {
		ways = append(ways, l.waysAtEach(p, crowdKey{side, count, orMore && !byGroup}, label)...)
	}
	return ways
}

// waysOnMap aims at the party's cell and the four around it, or at its four sides.
func (l *lister) waysOnMap(kind, label string) (ways []way) {
	if l.level == nil {
		return nil
	}
	here := l.spot(l.saved.Cell)
	if kind == "cell" {
		ways = []way{{label: label + " on this place", targets: []string{here.Ref()}}}
	}
	for _, d := range dungeon.Directions {
		if kind == "cell" {
			ways = append(ways, way{label: label + " to the " + string(d), targets: []string{here.At(here.Cell.Step(d)).Ref()}})
		} else {
			ways = append(ways, way{label: label + " on the " + string(d) + " side", targets: []string{here.Border(d).Ref()}})
		}
	}
	return ways
}

func (l *lister) waysOfSpell(caster *kernel.Creature, spell *catalog.Spell, reversed bool, level int, verb string) (ways []way) {
	name, modes := spell.Form(reversed)
	for _, mode := range modes {
		label := verb + " " + name
		if len(modes) > 1 {
			label += " (" + cmp.Or(mode.Name, spaced(mode.Key)) + ")"
		}
		for _, w := range l.waysToAim(caster, &mode.Power, level, label) {
			w.spellID, w.mode, w.reversed = spell.ID, mode.Key, reversed
			ways = append(ways, w)
		}
	}
	return ways
}

func (l *lister) waysToCast(member *kernel.Creature) (ways []way) {
	var seen []string
	for _, prepared := range member.Memorized {
		if spell := l.World.Catalog.Spell(prepared.SpellID); spell != nil && !slices.Contains(seen, spell.ID) {
			seen = append(seen, spell.ID)
			for _, reversed := range [...]bool{false, true} {
				ways = append(ways, l.waysOfSpell(member, spell, reversed, member.Level, "cast")...)
			}
		}
	}
	return ways
}

func (l *lister) waysToUse(member *kernel.Creature, item *kernel.Item) (ways []way) {
	label, def := "use "+l.label(item), item.Template()
	switch {
	case !item.Known():
		return l.waysToTry(member, item, label)
	case def.Spells != nil:
		for _, id := range slices.Compact(slices.Sorted(slices.Values(item.Spells))) {
			if spell := l.World.Catalog.Spell(id); spell != nil {
				level := l.World.Casting(&kernel.Use{User: member, Item: item, SpellID: id}).Level
				ways = append(ways, l.waysOfSpell(member, spell, false, level, label+":")...)
			}
		}
	case def.Use != nil && def.Magic == "potion" && def.Use.Target.Kind == "self":
		others := slices.DeleteFunc(l.waysAtEach(&def.Use.Power, crowdKey{side: kernel.PartySide, count: 1}, label), func(w way) bool {
			return slices.Contains(w.targets, member.ID)
		})
		ways = l.withArgs(member, def.Use.Args, append([]way{{label: label}}, others...))
	case def.Powers != nil:
		for _, power := range def.Powers {
			named := label
			if len(def.Powers) > 1 {
				named += ": " + strings.ToLower(power.Name)
			}
			for _, w := range l.waysToAim(member, &power.Power, kernel.LevelOf(power, member), named) {
				w.mode = power.Key
				ways = append(ways, w)
			}
		}
	default:
		ways = []way{{label: label}}
	}
	return ways
}

// waysToTry are the same for all items that look alike, so that the offers do not tell what one is.
func (l *lister) waysToTry(member *kernel.Creature, item *kernel.Item, label string) []way {
	switch def := item.Template(); {
	case def.Has(catalog.Armour | catalog.Shield): // it is found out by being worn
		return nil
	case slices.Contains([]string{"ring", "sword", "weapon"}, def.Magic) && !member.Inventory.IsEquipped(item):
		return nil
	case slices.Contains([]string{"potion", "sword", "weapon"}, def.Magic):
		return []way{{label: label}}
	}
	return append([]way{{label: label}}, l.waysToAim(member, anyCreature, 1, label)...)
}

// granted returns the actions that the players know a creature to have now, each once.
func (l *lister) granted(c *kernel.Creature) (actions []*catalog.Action) {
	for _, grant := range c.Grants() {
		action := grant.Action
		listed := slices.ContainsFunc(actions, func(other *catalog.Action) bool { return other.ID == action.ID })
		if !listed && action.Admits(string(l.Mode())) && l.knowsGrant(grant) {
			actions = append(actions, action)
		}
	}
	return actions
}
