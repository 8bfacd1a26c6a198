package pack

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/tree"
)

// finish fills in what an entry need not write, and checks what its keys' tags cannot say.
func (b *builder) finish(n *tree.Node, pointer any) {
	b.finishCast(n, pointer)
	switch v := pointer.(type) {
	case *catalog.Monster:
		b.finishMonster(n, v)
	case *catalog.Class:
		b.finishClass(n, v)
	case *catalog.Item:
		b.finishItem(n, v)
	case *catalog.Effect:
		b.finishEffect(n, v)
	case *catalog.SharedEffect:
		v.Head().Name, v.Head().Description = cmp.Or(v.Name, v.Head().Name), v.Description
		b.finishEffect(n, &v.Effect)
	case *catalog.Form:
		b.checkVariant(v.Monster, v.With)
	case *catalog.Ability:
		b.finishTraits(&v.Traits)
	case *catalog.Condition:
		b.finishTraits(&v.Traits)
	case *catalog.Terrain:
		b.finishTerrain(n, v)
	case *catalog.Option:
		b.finishTraits(&v.Traits)
	case *catalog.Rule:
		v.Enabled = cmp.Or(v.Enabled, &b.slot.pack.rulesOn)
		b.finishTraits(&v.Traits)

	case *catalog.Aura:
		v.Lent = &catalog.Traits{Hooks: v.Hooks}
		b.finishTraits(v.Lent)
	case *catalog.Mode:
		b.finishPower(n, &v.Power)
	case *catalog.Action:
		b.finishAction(n, v)
	case *catalog.Event:
		v.Code = codeOf(v.ID)
		b.checkEvent(n, v)
	case *catalog.Calendar:
		b.finishCalendar(n, v)
	case *catalog.Holding:
		b.finishHolding(v)
	case *catalog.Table:
		b.finishTable(n, v)
	case *catalog.Arg:
		if v.Default != nil && v.Default.Is(tree.Func) {
			b.Fail(v.Default, "a default must be plain data")
		}
	case *catalog.Damage:
		if v.Dice.IsZero() && v.Equals == "" && b.Problems == nil {
			b.Fail(n, `"dice" is missing`)
		}
	case *catalog.Spawn:
		b.checkCount(n.Get("count"), v.Count)
		if b.Problems == nil && ((v.Monster == "") == (v.Class == "") || v.Class != "" && v.With != nil) {
			b.Fail(n, "give either a monster or a class; only a monster takes with")
		}
		b.checkVariant(v.Monster, v.With)
	case *catalog.EncounterRow:
		b.finishEncounterRow(n, v)
	case *catalog.EncounterTable:
		if b.own != nil && b.Problems == nil {
			b.checkTableLoop(n)
		}
	case *catalog.Sheet:
		v.Race = tree.Normal(v.Race)
	case *catalog.Party:
		for i := range v.Members {
			if b.Problems == nil {
				if err := kernel.CheckSheet(b.lib.Catalog(), &v.Members[i]); err != nil {
					b.Report(n.Get("members").Each()[i].At, "%s: %v", v.Members[i].Name, err)
				}
			}
		}
	case *catalog.System:
		b.checkSystem(n, v)
		for _, kind := range [...]string{"arcane", "divine"} {
			v.Lists[kind] = b.resolve(string(catalog.Classes), cmp.Or(n.Get("lists", kind), n))
		}
	}
}

func (b *builder) checkCount(n *tree.Node, count dice.Expr) {
	if count.Max() > catalog.MaxGroup {
		b.Fail(n, "%s could be more than %d creatures", count, catalog.MaxGroup)
	}
}

func (b *builder) finishTraits(t *catalog.Traits) {
	t.Origin = b.entry
	if t.Action != nil {
		t.Actions = slices.Insert(t.Actions, 0, t.Action)
	}
	for _, hook := range t.Hooks {
		t.Hears.Add(hook.Point)
	}
	for _, ability := range t.Abilities {
		t.Hears.Join(ability.Hears)
	}
}

func (b *builder) finishHolding(h *catalog.Holding) {
	b.finishTraits(&h.Traits)
	for _, action := range h.Actions {
		if action.During == nil {
			action.During = []string{"town", "exploring"}
		}
	}
}

func (b *builder) finishEffect(n *tree.Node, e *catalog.Effect) {
	e.Kind, e.Ref = cmp.Or(tree.Normal(e.Kind), b.entry.ID), b.ref+"#"+b.Path()
	for b.effects[e.Ref] != nil {
		e.Ref += "+"
	}
	b.effects[e.Ref] = e
	for _, point := range e.EndsOn {
		e.Hooks = append(e.Hooks, catalog.Hook{Point: point, Reaction: &catalog.Reaction{Outcome: catalog.Outcome{To: "subject", Release: true}}})
	}
	if e.Dismissible {
		e.Actions = append(e.Actions, b.dismissal(n))
	}
	b.finishTraits(&e.Traits)
	if e.Extends != "" {
		b.inherit(e)
	}
	b.checkPlain(e.State)
	switch ticks := e.Hears.Has(hook.OnTick); {
	case e.Condition == "dead":
		b.Fail(n.Get("condition"), "an effect cannot make its subject dead").Hint("use kill = true")
	case e.Every.Amount.Count > 0 || e.Every.PerLevel > 0:
		b.Fail(n.Get("every"), `must be a fixed time, such as "1 turn"`)
	case e.Every.ByCalendar():
		b.Fail(n.Get("every"), "months and years have no fixed length").Hint("use on.month or on.year")
	case ticks && !e.Every.Ends():
		e.Every = catalog.Rounds(1)
	}
}

func (b *builder) dismissal(n *tree.Node) *catalog.Action {
	a := &catalog.Action{Key: "dismiss", By: "source", Phase: "magic", During: []string{"town", "exploring", "encounter", "battle"}}
	a.Name, a.Release = "Dismiss "+b.entry.Name, true
	b.finishAction(n.Without("target"), a)
	return a
}

func (b *builder) finishPower(n *tree.Node, p *catalog.Power) {
	t := &p.Target
	if t.Kind == "" {
		t.Kind = "self"
		if p.Range != 0 || n.Get("target") != nil {
			t.Kind = "creature"
		}
	}
	if t.Count.Max() > kernel.MaxCreatures || slices.ContainsFunc(t.Missiles, func(band catalog.Band[int]) bool { return band.Value < 1 || band.Value > catalog.MaxGroup }) {
		b.Fail(n.Get("target"), "there are too many targets, or too few")
	}
	for _, arg := range p.Args {
		if declared := n.Get("args", arg.Name); arg.Type == "monster" {
			for _, id := range slices.Concat(declared.Get("samples").Each(), declared.Get("default").Each()) {
				b.resolve(string(catalog.Monsters), id)
			}
		}
		if slices.Contains([]string{"command_type", "source", "character_id", "targets"}, arg.Name) {
			b.Report(n.Get("args", arg.Name).KeyAt, "every command already has a key called %q", arg.Name)
		}
	}
}

func (b *builder) finishAction(n *tree.Node, a *catalog.Action) {
	if a.ID == "" { // part of an item or an ability
		name, description := a.Name, a.Description
		a.Entry = *b.entry
		a.Description = cmp.Or(description, a.Description)
		if a.Key == "action" || a.Key == "use" {
			a.Key = ""
		}
		a.Name = cmp.Or(name, title(a.Key), a.Name)
		if a.Key != "" {
			a.ID += "." + a.Key
			a.Lineage = []string{a.ID, Bare(a.ID), a.Key}
		}
	} else if !a.Written() && b.Problems == nil {
		b.Fail(n, "this does nothing").Hint("give it a run function, or an outcome such as message or effect")
	}
	b.finishPower(n, &a.Power)
}

var placeholder = regexp.MustCompile(`\{(\w+)\}`)

func (b *builder) checkEvent(n *tree.Node, e *catalog.Event) {
	names := n.Get("fields").Keys()
	for _, name := range names {
		if name == "event_type" || name == "code" || name == "visibility" {
			b.Report(n.Get("fields", name).KeyAt, "every event already has a field called %q", name)
		}
	}
	for _, used := range placeholder.FindAllStringSubmatch(e.Message, -1) {
		if !slices.Contains(names, used[1]) {
			b.Fail(n.Get("message"), "there is no field %q", used[1]).Hint(tree.Suggest(used[1], names))
		}
	}
}

func (b *builder) finishItem(n *tree.Node, item *catalog.Item) {
	for i, name := range item.Kind.Names() {
		if slices.Contains(item.Tags, name) || name == "ring" && item.Magic == name {
			item.Kind |= 1 << i
		}
	}
	item.Bundled = b.entry.Pack == ""
	if item.Has(catalog.Weapon) && !item.Has(catalog.Missile) {
		item.Kind |= catalog.Melee
	}
	if item.Use != nil {
		item.Powers = slices.Insert(item.Powers, 0, item.Use)
	}
	if item.Magic == "" && (item.Bonus != 0 || item.Powers != nil || item.Cursed || item.Toggles != nil) {
		item.Magic = magicKindOf(item)
	}
	if item.Magic != "" {
		item.Looks, item.Cost = cmp.Or(item.Looks, b.looks(item)), nil
	}
	switch {
	case b.Problems != nil:
	case item.Has(catalog.Melee|catalog.Missile) && item.Damage.IsZero():
		b.Fail(n, `a weapon needs "damage"`)
	case item.Has(catalog.Missile) && (item.Ranges[0] < 1 || !slices.IsSorted(item.Ranges[:])):
		b.Fail(n, "a missile weapon needs rising ranges").Hint("such as ranges = [10, 20, 30]")
	case item.Has(catalog.Armour) && item.AC == nil && !item.AnyArmour:
		b.Fail(n, `armour needs "ac"`)
	case item.Charges.Max() > 10_000 || item.Quantity.Max() > 10_000:
		b.Fail(n, "charges and quantity can be at most 10,000")
	}
	b.finishTraits(&item.Traits)

}

func magicKindOf(item *catalog.Item) string {
	switch {
	case item.Has(catalog.Weapon):
		return "weapon"
	case item.Has(catalog.Armour | catalog.Shield):
		return "armour"
	case item.Has(catalog.Ring):
		return "ring"
	}
	return "misc"
}

// looks names an unidentified item after the mundane thing that it extends, or else its kind.
func (b *builder) looks(item *catalog.Item) string {
	for _, id := range item.Lineage[1:] {
		if s := b.lib.exact(catalog.Items, id); s != nil && id != Bare(item.ID) {
			if base := s.built().entry.(*catalog.Item); base.Magic == "" {
				return base.Name
			}
		}
	}
	if item.Magic == "misc" {
		return "Curious item"
	}
	return title(item.Magic)
}

var spellKeys = []string{"name", "description", "params", "state", "priority", "tier", "lists", "tags", "reverse"}

// spellTree gives a spell, and its reverse, a full table for each mode.
func spellTree(n *tree.Node) *tree.Node {
	spell := withModes(n, spellKeys)
	if reverse := n.Get("reverse"); !reverse.Off() {
		if !reverse.Is(tree.Table) {
			reverse = (&tree.Node{Kind: tree.Table, At: reverse.At}).With("name", reverse)
		}
		if reverse.Get("range") == nil && n.Get("range") != nil {
			reverse = reverse.With("range", n.Get("range"))
		}
		spell = spell.With("reverse", withModes(reverse, []string{"name"}))
	}
	return spell
}

func withModes(n *tree.Node, ownKeys []string) *tree.Node {
	common := n.Without(slices.Concat(ownKeys, []string{"mode", "modes"})...)
	own := n.Without(append(common.Keys(), "mode")...)
	modes := n.Get("modes")
	if modes.Off() {
		return own.With("modes", (*tree.Node)(nil).With(cmp.Or(n.Get("mode").Scalar(), "cast"), common))
	}
	for _, mode := range modes.Fields() {
		if mode.Is(tree.Bool) && mode.Bool {
			modes = modes.With(mode.Key, common)
		} else {
			modes = modes.With(mode.Key, tree.Merge(common, mode))
		}
	}
	return own.With("modes", modes)
}
