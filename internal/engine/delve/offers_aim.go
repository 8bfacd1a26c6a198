package delve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/internal/engine/kernel"
	"github.com/osr/osr/internal/tree"
)

// maxSamples bounds the combinations of arguments that are offered.
const maxSamples = 64

// A way is one way to aim a spell, an item or an action.
type way struct {
	label         string
	spellID, mode string
	reversed      bool
	groupID       string
	targets       []string
	args          catalog.Value
	open          []string // the args that hold only a sample
}

// visible returns the creatures that the party could name.
func (l *lister) visible() []*kernel.Creature {
	e := l.saved.Encounter
	return slices.DeleteFunc(slices.Clone(l.World.Creatures()), func(c *kernel.Creature) bool {
		return c.Kind != kernel.Character && !c.Alive() || e != nil && (e.Fighter(c.ID) == nil || !e.Visible(e.Fighter(c.ID)))
	})
}

func (l *lister) waysToAim(p *catalog.Power, level int, label string) (ways []way) {
	count, orMore := kernel.TargetCount(p, level)
	if count == 0 {
		return l.withArgs(p.Args, []way{{label: label}})
	}
	if p.Target.OnMap() {
		return l.withArgs(p.Args, l.waysOnMap(p.Target.Kind, label))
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
	return l.withArgs(p.Args, ways)
}

// waysAtSide aims at several of one side together, and then at each of them.
func (l *lister) waysAtSide(p *catalog.Power, side kernel.Side, count int, orMore bool, label string) (ways []way) {
	visible := slices.DeleteFunc(l.visible(), func(c *kernel.Creature) bool { return c.Side != side })
	if l.Mode() == crawl.InBattle && !p.Target.Single() {
		for _, group := range l.saved.Encounter.Groups {
			if group.Side == side && len(group.Fighters()) > 0 && (side == kernel.MonsterSide || !p.Harms()) {
				ways = append(ways, way{label: label + " on " + l.wholeGroupLabel(group), groupID: group.ID})
			}
		}
	} else if orMore {
		if all := slices.DeleteFunc(slices.Clone(visible), func(c *kernel.Creature) bool { return !c.Alive() }); len(all) > 1 {
			ways = append(ways, way{label: label + " on all of the " + string(side), targets: kernel.IDs(all)})
		}
	}
	if l.Mode() != crawl.InBattle || p.Target.Area.Length == 0 {
		for _, c := range visible {
			ways = append(ways, way{label: label + " on " + l.creatureLabel(c), targets: slices.Repeat([]string{c.ID}, count)})
		}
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

// landmarks returns a cell that the party has walked in each area, and each entrance.
func (l *lister) landmarks() (refs []string) {
	for _, d := range l.Adventure.Dungeons {
		for _, level := range d.Levels {
			s := Spot{l.Game, d.ID, level, dungeon.Cell{}}
			if level.Entrance != nil && s.At(*level.Entrance).Walked() {
				refs = append(refs, s.At(*level.Entrance).Ref())
			}
			for _, area := range level.Areas {
				if i := slices.IndexFunc(area.Cells, func(c dungeon.Cell) bool { return s.At(c).Walked() }); i >= 0 {
					refs = append(refs, s.At(area.Cells[i]).Ref())
				}
			}
		}
	}
	return refs
}

func (l *lister) withArgs(args []catalog.Arg, ways []way) []way {
	for i := range args {
		var extended []way
		if args[i].Default != nil && slices.Contains([]string{"creature", "item", "cell"}, args[i].Type) {
			extended = slices.Clone(ways) // no sample can stand for leaving it out
		}
		for _, w := range ways {
			for _, value := range l.samples(&args[i]) {
				next := w
				next.args, next.label = w.args.With(args[i].Name, value), w.label+", "+spaced(args[i].Name)+" "+l.sampleName(&args[i], value.Scalar())
				if onlySampled(&args[i]) {
					next.open = append(slices.Clip(w.open), args[i].Name)
				}
				extended = append(extended, next)
			}
		}
		ways = extended[:min(len(extended), maxSamples*max(len(l.World.Creatures()), 1))]
	}
	return ways
}

// onlySampled reports whether an argument takes more values than are offered.
func onlySampled(arg *catalog.Arg) bool {
	return arg.Choices == nil && (arg.Type == "text" || arg.Type == "monster" || arg.Type == "integer" && !narrow(arg))
}

func narrow(arg *catalog.Arg) bool { return arg.Min != nil && arg.Max != nil && *arg.Max-*arg.Min < 12 }

func (l *lister) sampleName(arg *catalog.Arg, value string) string {
	if arg.Type == "text" {
		return spaced(value)
	}
	if arg.Type == "creature" && l.World.Creature(value) != nil {
		return l.creatureLabel(l.World.Creature(value))
	}
	if arg.Type == "monster" && l.World.Catalog.Monster(value) != nil {
		return l.World.Catalog.Monster(value).Name
	}
	if s, isCell := l.Spot(value); isCell && s.Area() != nil {
		return cmp.Or(s.Area().Name, "a room")
	} else if isCell {
		return "the entrance"
	}
	for _, member := range l.World.Party {
		if item := member.Inventory.Find(value); item != nil && item.ID != "" {
			return member.Name + "'s " + l.label(item)
		}
	}
	return cmp.Or(l.name("item", value), value)
}

func (l *lister) samples(arg *catalog.Arg) (values []catalog.Value) {
	switch {
	case arg.Choices != nil:
		return tree.ListOf(arg.Choices, tree.String).Items
	case arg.Samples != nil:
		return tree.ListOf(arg.Samples, tree.String).Items
	case arg.Type == "monster" && arg.Default == nil:
		ids := l.World.Catalog.IDs(catalog.Monsters)
		return tree.ListOf(ids[:min(len(ids), 5)], tree.String).Items
	case arg.Type == "boolean":
		return tree.ListOf([]bool{false, true}, tree.Boolean).Items
	case arg.Type == "creature":
		return tree.ListOf(kernel.IDs(l.visible()), tree.String).Items
	case arg.Type == "cell":
		return tree.ListOf(l.landmarks(), tree.String).Items
	case arg.Type == "item":
		var items []*kernel.Item
		for _, member := range l.World.Party {
			items = slices.AppendSeq(items, member.Inventory.All)
		}
		return tree.ListOf(distinct(items), func(item *kernel.Item) catalog.Value { return tree.String(item.Ref()) }).Items
	case arg.Type == "integer" && narrow(arg):
		for n := *arg.Min; n <= *arg.Max; n++ {
			values = append(values, tree.Int(n))
		}
		return values
	case arg.Default != nil:
		return []catalog.Value{arg.Default}
	case arg.Type == "integer":
		return []catalog.Value{tree.Int(*cmp.Or(arg.Min, arg.Max, new(1)))}
	}
	return []catalog.Value{tree.String("…")}
}

func (l *lister) waysOfSpell(spell *catalog.Spell, reversed bool, level int, verb string) (ways []way) {
	name, modes := spell.Form(reversed)
	for _, mode := range modes {
		label := verb + " " + name
		if len(modes) > 1 {
			label += " (" + cmp.Or(mode.Name, spaced(mode.Key)) + ")"
		}
		for _, w := range l.waysToAim(&mode.Power, level, label) {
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
			ways = slices.Concat(ways, l.waysOfSpell(spell, false, member.Level, "cast"), l.waysOfSpell(spell, true, member.Level, "cast"))
		}
	}
	return ways
}

func (l *lister) waysToUse(member *kernel.Creature, item *kernel.Item) (ways []way) {
	label, def := "use "+l.label(item), item.Template()
	switch {
	case !item.Known() && def.Has(catalog.Armour|catalog.Shield): // it is found out by being worn
	case !item.Known(): // the same for any, so that the offers do not tell what it is
		ways = []way{{label: label}}
		if !item.Consumable() || def.Magic == "scroll" {
			ways = append(ways, l.waysToAim(&catalog.Power{Target: catalog.Target{Kind: "creature"}}, 1, label)...)
		}
	case def.Spells != nil:
		for _, id := range slices.Compact(slices.Sorted(slices.Values(item.Spells))) {
			if spell := l.World.Catalog.Spell(id); spell != nil {
				level := l.World.Casting(&kernel.Use{User: member, Item: item, SpellID: id}).Level
				ways = append(ways, l.waysOfSpell(spell, false, level, label+":")...)
			}
		}
	case def.Use != nil && def.Magic == "potion" && def.Use.Target.Kind == "self":
		ways = l.withArgs(def.Use.Args, []way{{label: label}})
		for _, other := range l.World.Party {
			if other != member {
				ways = append(ways, l.withArgs(def.Use.Args, []way{{label: label + " on " + other.Name, targets: []string{other.ID}}})...)
			}
		}
	case def.Powers != nil:
		for _, power := range def.Powers {
			named := label
			if len(def.Powers) > 1 {
				named += ": " + strings.ToLower(power.Name)
			}
			for _, w := range l.waysToAim(&power.Power, kernel.LevelOf(power, member), named) {
				w.mode = power.Key
				ways = append(ways, w)
			}
		}
	default:
		ways = []way{{label: label}}
	}
	return ways
}

// granted returns the actions that the players know a creature to have now, each once.
func (l *lister) granted(c *kernel.Creature) (actions []*catalog.Action) {
	for _, grant := range c.Grants() {
		action, o := grant.Action, grant.Owner
		known := (o.Item == nil || o.Item.Known()) && (o.Effect == nil || !o.Effect.Def.Secret || action.By == "source")
		if known && action.Admits(string(l.Mode())) && !slices.ContainsFunc(actions, func(other *catalog.Action) bool { return other.ID == action.ID }) {
			actions = append(actions, action)
		}
	}
	return actions
}
