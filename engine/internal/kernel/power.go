package kernel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/pack/tree"
)

// An Aim is what a spell, item or action is pointed at.
type Aim struct {
	Targets []*Creature
	Place   string        // a cell or an edge, in place of creatures
	Args    catalog.Value // the power's own arguments
	// Caught says that Targets are whoever an area or a group holds, however many.
	Caught   bool
	Distance int // to the farthest target, or 0 where range is not checked
	InCombat bool
}

// refs returns the ids of what is aimed at.
func (a *Aim) refs() []string {
	if a.Place != "" {
		return []string{a.Place}
	}
	return IDs(a.Targets)
}

// TargetCount returns how many targets a power needs from a user of that level,
// and whether it takes more too.
func TargetCount(p *catalog.Power, level int) (count int, orMore bool) {
	switch t := &p.Target; {
	case t.Kind == "self" || t.Kind == "party":
		return 0, false
	case t.Missiles != nil:
		return t.Missiles.At(level), false
	}
	return 1, !p.Target.Single()
}

// checkAim returns the faults of an aim as a spell reports them.
func (w *World) checkAim(p *catalog.Power, id, mode string, level int, aim *Aim) (refused event.Rejections) {
	supplied := len(aim.refs())
	if count, orMore := TargetCount(p, level); !aim.Caught && supplied != count && (!orMore || supplied < count) {
		refused = append(refused, event.Reject("magic.cast.target_count").With("mode", mode).WithInt("expected", count).WithInt("supplied", supplied))
	}
	if misplaced := aim.Place != "" && !suitsPlace(&p.Target, aim.Place); misplaced || p.Target.OnMap() && aim.Targets != nil {
		return event.Reject("magic.cast.unknown_target").With("target", aim.refs()[0]).Only()
	}
	reach := w.Scaled(int(p.Range))
	switch p.Range {
	case catalog.Touch:
		reach = catalog.MeleeReach
	case 0:
		reach = p.Target.Area.Length
	}
	if reach > 0 && aim.Distance > reach {
		refused = append(refused, event.Reject("magic.cast.out_of_range").With("spell", id).WithInt("distance_feet", aim.Distance).WithInt("range_feet", reach))
	}
	if refused == nil {
		return w.CheckArgs(p.Args, aim.Args).Only()
	}
	return refused
}

// CheckArgs returns the reason why some arguments do not fit their declaration.
func (w *World) CheckArgs(declared []catalog.Arg, args catalog.Value) *event.Rejection {
	for i := range declared {
		arg := &declared[i]
		value := args.Get(arg.Name)
		if value.Is(tree.Nil) && arg.Default != nil {
			continue
		}
		if fault := w.argFault(arg, value); fault != "" {
			return BadArgument(arg.Name, fault)
		}
	}
	return nil
}

// BadArgument refuses an argument, for a reason that is given in words.
func BadArgument(name, reason string) *event.Rejection {
	return event.Reject("rule.bad_argument").With("argument", name).With("reason", reason)
}

func (w *World) argFault(arg *catalog.Arg, value catalog.Value) string {
	switch fault := ArgFault(arg, value); {
	case fault != "":
		return fault
	case arg.Type == "creature" && !slices.Contains(w.creatures, w.byID[value.Text]):
		return "nobody here has the id " + value.Describe()
	case arg.Type == "stranger" && !w.Scene.Meets(value.Text):
		return "nobody at hand has the id " + value.Describe()
	case arg.Type == "cell":
		if _, exists := w.Scene.Locate(value.Text); !exists || !Place(value.Text).IsCell() {
			return "there is no cell " + value.Describe()
		}
	case arg.Type == "monster" && w.Catalog.Monster(value.Text) == nil:
		return "there is no monster called " + value.Describe()
	case arg.Type == "holding" && w.Holding(value.Text) == nil:
		return "no holding has the id " + value.Describe()
	case arg.Type == "item" && w.itemAtHand(value.Text) == nil:
		return "nobody in the party has " + value.Describe() + ", and none lies here"
	}
	return ""
}

// ArgFault says why a value is not of a declared type, or returns "".
func ArgFault(arg *catalog.Arg, value catalog.Value) string {
	want := tree.Text
	switch arg.Type {
	case "integer":
		want = tree.Number
	case "boolean":
		want = tree.Bool
	}
	switch {
	case !value.Is(want) || want == tree.Number && value.Number != float64(value.Int()):
		return fmt.Sprintf("expected %s, but found %s", want, value.Describe())
	case arg.Min != nil && value.Int() < *arg.Min:
		return fmt.Sprintf("it must be at least %d", *arg.Min)
	case arg.Max != nil && value.Int() > *arg.Max:
		return fmt.Sprintf("it must be at most %d", *arg.Max)
	case arg.Choices != nil && !slices.Contains(arg.Choices, value.Text):
		return "it must be one of " + strings.Join(arg.Choices, ", ")
	}
	return ""
}

// PartyItem returns the first item in the party that commands name by ref, or nil.
func (w *World) PartyItem(ref string) *Item {
	ref = w.Canonical(ref)
	for _, member := range w.Party {
		if item := member.Inventory.Find(ref); item != nil {
			return item
		}
	}
	return nil
}

// itemAtHand returns the item that an argument names: the party's, or else one that it can see on the floor.
func (w *World) itemAtHand(ref string) *Item {
	if item := w.PartyItem(ref); item != nil {
		return item
	}
	return w.Scene.Underfoot(w.Canonical(ref))
}

// aimed returns m with the details of an aim. Each declared argument is there,
// and creatures and items stand for their ids.
func (w *World) aimed(m Moment, p *catalog.Power, aim *Aim) Moment {
	details := &Details{Targets: aim.Targets, Place: aim.Place, Args: &tree.Node{Kind: tree.Table}}
	for _, arg := range p.Args {
		value := aim.Args.Get(arg.Name)
		if value.Is(tree.Nil) {
			value = arg.Default
		}
		if c := w.byID[value.Scalar()]; arg.Type == "creature" && c != nil {
			value = &tree.Node{Kind: tree.Object, Ref: c}
		} else if arg.Type == "item" && w.itemAtHand(value.Scalar()) != nil {
			value = &tree.Node{Kind: tree.Object, Ref: w.itemAtHand(value.Text)}
		} else if arg.Type == "holding" && w.Holding(value.Scalar()) != nil {
			value = &tree.Node{Kind: tree.Object, Text: "Holding", Ref: w.Holding(value.Text)}
		} else if arg.Type == "monster" && w.Catalog.Monster(value.Scalar()) != nil {
			value = tree.String(w.Catalog.Monster(value.Text).ID)
		} else if arg.Type == "cell" && Place(value.Scalar()).IsCell() {
			value = &tree.Node{Kind: tree.Object, Ref: Place(value.Text)}
		}
		details.Args = details.Args.With(arg.Name, value)
	}
	if p.Harms() || p.Attacks() {
		m.Marks |= harmfulMark
	}
	m.Details, m.Target = details, m.Source
	if len(aim.Targets) > 0 {
		m.Target = aim.Targets[0]
	}
	return m
}

// resolve works a power on each target that it can affect, in turn.
func (w *World) resolve(p *catalog.Power, self *Owner, m Moment, aim *Aim) {
	m = w.aimed(m, p, aim)
	if m.Source != nil && m.Marks&potionMark == 0 && m.Marks&(MagicalMark|harmfulMark) != 0 {
		w.Fire(hook.OnPower, m.Source, new(m))
	}
	if p.Dispel && m.Source != nil {
		m.Details.dispelled = &event.MagicDispelled{CasterID: m.Source.ID}
	}
	targets := w.affected(p, self, &m, aim)
	if aim.Place != "" || m.Source == nil && p.Target.Kind == "self" {
		targets = []*Creature{nil}
	}
	for _, m.Target = range targets {
		if a := attackBy(p, &m, aim); a != nil {
			w.powerAttack(a, self)
		} else if m.Target == nil || w.intercept(&m) != nil {
			w.Apply(&p.Outcome, self, m)
		}
	}
	if m.Details.dispelled != nil {
		w.Emit(m.Details.dispelled)
	}
}

func (w *World) affected(p *catalog.Power, self *Owner, m *Moment, aim *Aim) []*Creature {
	candidates := aim.Targets
	switch {
	case p.Target.Kind == "party":
		candidates = w.Find(&catalog.Filter{Side: "friends"}, m.Source, w.creatures)
	case p.Target.Kind == "self" && len(candidates) == 0 && m.Source != nil:
		candidates = []*Creature{m.Source}
	}
	var eligible []*Creature
	for _, c := range candidates {
		if (p.Target.Missiles != nil || !slices.Contains(eligible, c)) && w.inArea(p, aim, c) && w.canAffect(p, self, m, c) {
			eligible = append(eligible, c)
		}
	}
	if p.Target.Lowest != "" || p.Target.Highest != "" {
		w.rank(&p.Target.Filter, m.Source, eligible)
	}
	switch t := &p.Target; {
	case !t.HDBudget.IsZero():
		return w.SelectTargets("hd_budget", t.HDBudget, eligible)
	case t.Chooses():
		return w.SelectTargets("up_to_n", t.Count, eligible)
	}
	return eligible
}

// inArea reports whether c, named for a power that picks its subjects, is within the area's span of the first.
func (w *World) inArea(p *catalog.Power, aim *Aim, c *Creature) bool {
	if p.Target.Area.Length == 0 || aim.Caught || len(aim.Targets) == 0 || p.Harms() && !p.Target.Chooses() {
		return true
	}
	feet, together := w.Scene.Distance(aim.Targets[0], c)
	return !together || feet <= p.Target.Area.Length
}

// sealedOff reports whether m is one creature's magic on another, c, and either is cut off from magic.
func (m *Moment) sealedOff(c *Creature) bool {
	return m.Marks&MagicalMark != 0 && m.Source != nil && m.Source != c && (!c.Can(catalog.AnyMagic) || !m.Source.Can(catalog.AnyMagic))
}

func (w *World) canAffect(p *catalog.Power, self *Owner, m *Moment, c *Creature) bool {
	gives := p.Effect != nil && p.Effect.Condition != ""
	request := *m
	switch request.Target = c; {
	case p.Target.Dead && c.Alive(),
		!p.Target.Dead && !c.Alive() && !p.Revive && (gives || p.Save != nil || p.Kill != nil || p.Target.Chooses()),
		!w.describedBy(&p.Target.Filter, m.Source, c),
		m.Marks&MagicalMark != 0 && c != m.Source && !c.Can(catalog.AnyMagic),
		gives && p.Damage == nil && w.resists(c, p.Effect, &request):
		return false
	}
	return cmp.Or(w.Allows(hook.AllowTargeted, c, &request), w.permits(p.Useful, self, &request)) == nil
}
