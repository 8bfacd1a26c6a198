package pack

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// checkValues refuses values that are well formed, but that play could not use.
func (b *builder) checkValues(n *tree.Node, pointer any) {
	switch v := pointer.(type) {
	case *catalog.Monster:
		if v.Usually != "" && !slices.Contains(v.Alignment, v.Usually) && b.owns(n.Get("usually")) {
			b.Fail(n.Get("usually"), "%q is not among its alignments", v.Usually).Hint("add it to alignment")
		}
	case *catalog.Spell:
		b.checkLists(n.Get("lists"))
	case *catalog.Magic:
		b.checkLevels(n.Get("spells"))
	case *catalog.Arg:
		b.checkArg(n, v)
	case *catalog.Requires:
		if v.Code != "" && !shape.IsCode(v.Code) {
			b.Fail(n.Get("code"), "a code is lower-case words joined by dots").Hint(`such as "my_pack.too_poor"`)
		}
	case *catalog.Target:
		b.checkFilter(n, &v.Filter)
		b.checkCounts(n, "hd_budget")
	case *catalog.Filter:
		b.checkFilter(n, v)
	case *catalog.Change:
		for _, key := range n.Keys() {
			b.checkUnsigned(n.Get(key), "gain adds, and lose takes away")
		}
	case *catalog.Damage:
		b.checkUnsigned(n.Get("dice"), "use heal")
	case *catalog.Amount:
		b.checkUnsigned(n.Get("dice"), "use damage")
	case *catalog.Spawn:
		b.checkCounts(n, "count", "level")
	case *catalog.EncounterRow, *EncounterFile:
		b.checkCounts(n, "count")
	case *catalog.Item:
		b.checkCounts(n, "charges", "quantity")
	case *TownFile:
		b.checkTurns(n.Get("travel"), v.Travel)
	case *WanderingFile:
		b.checkTurns(n.Get("every"), v.Every)
	}
	if holder, ok := pointer.(interface{ Empty() bool }); ok && !holder.Empty() {
		b.checkOutcome(n)
	}
}

func (b *builder) checkOutcome(n *tree.Node) {
	for _, used := range placeholder.FindAllStringSubmatch(n.Get("message").Scalar(), -1) {
		if used[1] != "source" && used[1] != "target" {
			b.Fail(n.Get("message"), "nothing is put in place of %s", used[0]).Hint("a message can name {source} and {target}")
			return
		}
	}
	for _, item := range n.Get("gain", "item").Each() {
		if tree.Normal(item.Text) == "random" {
			b.Fail(item, "only a loss can be of a random item").Hint("use roll_table")
		}
	}
}

// amountOf reads dice or a number, and reports whether n is either.
func amountOf(n *tree.Node) (amount dice.Expr, ok bool) {
	err := amount.UnmarshalText([]byte(n.Scalar()))
	return amount, err == nil && !n.Off()
}

func (b *builder) checkUnsigned(n *tree.Node, hint string) {
	if amount, ok := amountOf(n); ok && amount.Max() < 0 {
		b.Fail(n, "this cannot be below 0").Hint(hint)
	}
}

func (b *builder) checkCounts(n *tree.Node, keys ...string) {
	for _, key := range keys {
		b.checkUnsigned(n.Get(key), "")
	}
}

func (b *builder) checkFilter(n *tree.Node, f *catalog.Filter) {
	if b.checkCounts(n, "count"); f.MaxHD != 0 && f.MinHD > f.MaxHD {
		b.Fail(n.Get("min_hd"), "this is more than max_hd, so nobody could be picked")
	}
}

func (b *builder) checkTurns(n *tree.Node, d catalog.Duration) {
	if !n.Off() && (!d.Ends() || d.Amount.Count > 0 || d.PerLevel > 0 || d.ByCalendar() || d.Least()%catalog.Turn != 0) {
		b.Fail(n, `must be a fixed number of whole turns, such as "2 turns" or "1 day"`)
	}
}

func (b *builder) checkLevels(levels *tree.Node) {
	for _, level := range levels.Fields() {
		if level.Is(tree.Number) && level.Int() < 1 {
			b.Fail(level, "a spell's level must be at least 1").Hint("to take it off a list, write false")
		}
	}
}

func (b *builder) checkLists(lists *tree.Node) {
	b.checkLevels(lists)
	for _, level := range lists.Fields() {
		if s, _ := b.lib.lookup(catalog.Classes, shape.KeyOf(level), nil); s != nil && !level.Off() {
			if class, _, err := b.lib.merge(s, nil, b.budget); err == nil && class.Get("magic").Off() {
				b.Report(level.KeyAt, "the class %s casts no spells", s.id).Hint("name a class that has magic")
			}
		}
	}
}

func (b *builder) checkArg(n *tree.Node, arg *catalog.Arg) {
	if arg.Min != nil && arg.Max != nil && *arg.Min > *arg.Max {
		b.Fail(n.Get("min"), "this is more than max")
	} else if arg.Default.Off() { // false lets any argument be left out
		return
	} else if fault := kernel.ArgFault(arg, arg.Default); fault != "" {
		b.Fail(arg.Default, "%s", fault)
	}
}

// checkSystem checks the tables whose rows are words.
func (b *builder) checkSystem(n *tree.Node, system *catalog.System) {
	for _, row := range system.Turning {
		for i, cell := range row.Value {
			row.Value[i] = strings.ToUpper(cell)
			if _, err := strconv.Atoi(cell); err != nil && !slices.Contains([]string{"T", "D", "-"}, row.Value[i]) {
				b.Fail(n.Get("turning"), "%q is not a number, T, D or -", cell)
			}
		}
	}
	for _, key := range [...]string{"magic", "sentience"} {
		if n.Get("hoards", key).Off() && b.lib.hoards == b.lib.system {
			b.Fail(cmp.Or(n.Get("hoards"), n), "%q is missing", key)
		}
	}
	for _, column := range [...]catalog.Bands[string]{system.Hoards.MagicType.Basic, system.Hoards.MagicType.Expert} {
		for i, row := range column {
			if column[i].Value = tree.Normal(row.Value); !slices.Contains(catalog.MagicTypes[:], column[i].Value) {
				b.Fail(n.Get("hoards", "magic_type"), "%q is not a type of magic item", row.Value).Hint(tree.Suggest(row.Value, catalog.MagicTypes[:]))
			}
		}
	}
}

// checkDoors refuses a set_door, in a place, that names no door of its level.
func (d *drawing) checkDoors(at *tree.Mark, outcome *catalog.Outcome, hooks []catalog.Hook) {
	changes := slices.Clone(outcome.SetDoor)
	for _, hook := range hooks {
		if hook.Reaction != nil {
			changes = append(changes, hook.Reaction.SetDoor...)
		}
	}
	for _, change := range changes {
		found := change.Door == "area"
		d.budget.spend(d.entry.Place, len(d.level.Edges))
		for side, edge := range d.level.Edges {
			found = found || edge.Door != nil && (edge.Door.Letter == change.Door || side.String() == change.Door)
		}
		if !found {
			d.fault(at, "set_door: the map of level %d has no door %q", d.level.Number, change.Door)
		}
	}
}
