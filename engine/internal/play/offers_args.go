package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

// maxSamples bounds the combinations of arguments that are offered for each target.
const maxSamples = 64

// landmarks returns a cell that the party has walked in each area, each entrance, and the hex of each town that it has been to.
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
	if r := l.Adventure.Region; r != nil {
		for _, site := range r.Sites {
			if site.Town != nil && l.KnowsSite(site) && l.Entered(site.Hex) && site.Hex != l.Hex() {
				refs = append(refs, l.Ground(site.Hex).Ref())
			}
		}
	}
	return refs
}

func (l *lister) withArgs(user *kernel.Creature, args []catalog.Arg, ways []way) []way {
	most := maxSamples * max(len(ways), few)
	for i := range args {
		var extended []way
		if args[i].Default != nil && slices.Contains([]string{"creature", "item", "cell", "holding"}, args[i].Type) {
			extended = slices.Clone(ways) // no sample can stand for leaving it out
		}
		values, open := l.samples(&args[i]), onlySampled(&args[i])
		if args[i].Type == "item" && args[i].Samples == nil && user != nil && len(l.World.Party) > few {
			values, open = tree.ListOf(refsOf(slices.Collect(user.Inventory.All)), tree.String).Items, true
		} else if args[i].Type == "creature" && len(values) > maxSamples {
			values, open = values[len(values)-maxSamples:], true // strangers come last
		}
		for _, w := range ways {
			for _, value := range values {
				next := w
				next.args, next.label = w.args.With(args[i].Name, value), w.label+l.argLabel(w.label, &args[i], value.Scalar())
				if open {
					next.open = append(slices.Clip(w.open), args[i].Name)
				}
				extended = append(extended, next)
			}
		}
		ways = extended[:min(len(extended), most)]
	}
	return ways
}

// onlySampled reports whether an argument takes more values than are offered.
func onlySampled(arg *catalog.Arg) bool {
	return arg.Choices == nil && (arg.Type == "text" || arg.Type == "monster" || arg.Type == "integer" && !narrow(arg))
}

func narrow(arg *catalog.Arg) bool { return arg.Min != nil && arg.Max != nil && *arg.Max-*arg.Min < 12 }

// argLabel leaves out the name of a choice where the label so far has said it.
func (l *lister) argLabel(label string, arg *catalog.Arg, value string) string {
	topic, _, _ := strings.Cut(arg.Name, "_")
	if arg.Choices != nil && slices.Contains(strings.Fields(strings.ToLower(label)), topic) {
		return " (" + l.sampleName(arg, value) + ")"
	}
	return ", " + spaced(arg.Name) + " " + l.sampleName(arg, value)
}

func (l *lister) sampleName(arg *catalog.Arg, value string) string {
	if arg.Type == "text" {
		return spaced(value)
	}
	if arg.Type == "creature" && l.World.Creature(value) != nil {
		return l.creatureLabel(l.World.Creature(value))
	}
	if arg.Type == "holding" && l.World.Holding(value) != nil {
		return l.holdingLabel(l.World.Holding(value))
	}
	if stranger, atHand := l.Stranger(value); arg.Type == "stranger" && atHand {
		return stranger.Name
	}
	if arg.Type == "monster" && l.World.Catalog.Monster(value) != nil {
		return l.World.Catalog.Monster(value).Label()
	}
	if h, isHex := l.hexAt(value); isHex {
		return l.hexLabel(h)
	}
	if s, isCell := l.Spot(value); isCell && s.Area() != nil {
		return cmp.Or(s.areaName(), "a room")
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
		return tree.ListOf(l.publicMonsters(), tree.String).Items
	case arg.Type == "holding":
		return tree.ListOf(l.World.Holdings(), func(h *kernel.Holding) catalog.Value { return tree.String(h.ID) }).Items
	case arg.Type == "stranger":
		return tree.ListOf(l.Strangers(), func(s Stranger) catalog.Value { return tree.String(s.ID) }).Items
	case arg.Type == "boolean":
		return tree.ListOf([]bool{false, true}, tree.Boolean).Items
	case arg.Type == "creature", arg.Type == "cell", arg.Type == "item":
		if l.samplesByType[arg.Type] == nil {
			l.samplesByType[arg.Type] = tree.ListOf(l.knownRefs(arg.Type), tree.String).Items
		}
		return l.samplesByType[arg.Type]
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

// knownRefs returns the creatures, the cells or the items that the party could name.
func (l *lister) knownRefs(argType string) []string {
	switch argType {
	case "creature":
		return kernel.IDs(l.visible())
	case "cell":
		return l.landmarks()
	}
	var items []*kernel.Item
	for _, member := range l.World.Party {
		items = slices.AppendSeq(items, member.Inventory.All)
	}
	return refsOf(items)
}

func refsOf(items []*kernel.Item) []string {
	return lists.Map(distinct(items), (*kernel.Item).Ref)
}
