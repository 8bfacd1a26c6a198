package kernel

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/lists"
)

// run runs hooks in order, and reports whether one has taken a step over.
func (d *dispatcher) run(calls []call, m *Moment) (replaced bool) {
	d.w.Spend(len(calls) * bits.Len(uint(len(calls))))
	if len(calls) > 1 {
		slices.SortStableFunc(calls, func(a, b call) int {
			x, y := a.owner.Traits.Origin, b.owner.Traits.Origin
			return cmp.Or(y.Priority-x.Priority, x.PackOrder-y.PackOrder)
		})
	}
	for i := range calls {
		o, h := &calls[i].owner, calls[i].hook
		if h.Point == hook.OnEvent && h.Event != m.Name || o.Holding != nil && o.Holding.ended || o.Effect != nil && !d.inForce(o, h.Point) {
			continue
		}
		d.point = h.Point
		d.w.suspect(o.Traits.Origin)
		switch {
		case h.Modifier != nil:
			if d.applies(&h.Modifier.Limits, o.Subject, m) {
				d.Adjust(m, o, h.Modifier.Operation, h.Modifier.Amount, h.Modifier.Stack)
			}
		case h.Figures != nil:
			d.showFigures(h.Figures, o)
		case h.Reaction != nil:
			if !d.react(h, o, m) {
				continue
			}
		default:
			d.Call(h.Script, o, m, h.Point)
		}
		if h.Point.Info().When == "instead" {
			return true // one entry replaces a step
		}
	}
	return false
}

func (d *dispatcher) applies(limits *catalog.Limits, subject *Creature, m *Moment) bool {
	d.w.Spend(4 * (len(limits.Only) + len(limits.Except)))
	if limits.Only != nil && !m.isAny(limits.Only) || m.isAny(limits.Except) {
		return false
	}
	other := m.Source
	if other == subject {
		other = m.Target
	}
	return limits.Against == nil || other != nil && other != subject && (other.isAny(limits.Against) ||
		slices.Contains(limits.Against, "other_alignment") && (other.Alignment == "" || subject == nil || other.Alignment != subject.Alignment))
}

// react runs a hook that is written as data, and reports whether it responded.
func (d *dispatcher) react(hook *catalog.Hook, o *Owner, m *Moment) bool {
	reaction := hook.Reaction
	if !d.applies(&reaction.When, o.Subject, m) {
		return false
	}
	if reaction.Refuse != "" {
		m.Refuse("", m.named(reaction.Refuse))
		return true
	}
	key := counterOf(hook, o.Traits)
	if !d.w.hasUse(reaction.Uses, key, o.Holder()) {
		return false
	}
	d.w.spendUse(reaction.Uses, key, o.Holder())
	f := d.enter(o, m)
	cause := d.w.CauseOf(&f.owner, m, hook.Point)
	d.w.Apply(&reaction.Outcome, &f.owner, cause)
	d.leave()
	return true
}

// counterOf names the count of a reaction's uses. Each of several with one name has its own.
func counterOf(hook *catalog.Hook, traits *catalog.Traits) string {
	name := hook.Point.Info().What
	key := traits.Origin.ID + "." + name + hook.Event
	for _, other := range traits.Hooks {
		if other.Reaction == hook.Reaction {
			break
		}
		if other.Reaction != nil && other.Reaction.Uses.Count > 0 && other.Point.Info().What == name && other.Event == hook.Event {
			key += "+"
		}
	}
	return key
}

// A frame keeps a hook's arguments off the heap until a hook really runs.
type frame struct {
	owner  Owner
	moment Moment
	before trace
}

// A trace is what a hook can change, as far as telling that it has.
type trace struct {
	changes, value, natural, needed int
	dice                            dice.Expr
	target                          *Creature
	roll                            rollState
	stopped                         bool
	refused                         bool
	to                              int
}

func (d *dispatcher) traceOf(m *Moment) trace {
	details := cmp.Or(m.Details, &Details{})
	return trace{d.w.changes, m.Value(), m.Natural, m.Needed, m.Dice, m.Target, m.roll, m.stopped, details.Refusal != nil, details.To}
}

func (d *dispatcher) enter(o *Owner, m *Moment) *frame {
	if d.Ran != nil {
		d.Ran(o.Traits.Origin)
	}
	d.w.suspect(o.Traits.Origin)
	d.w.Spend(hookSteps)
	if d.chain = append(d.chain, o.Traits.Origin); len(d.chain) > maxDepth {
		ids := lists.Map(d.chain[len(d.chain)-6:], func(entry *catalog.Entry) string { return entry.ID })
		d.w.Exceed("hooks set each other off more than %d deep: … %s", maxDepth, strings.Join(ids, " → "))
	}
	for len(d.frames) < len(d.chain) {
		d.frames = append(d.frames, new(frame))
	}
	f := d.frames[len(d.chain)-1]
	f.owner, f.moment = *o, *m
	if d.Fired != nil {
		f.before = d.traceOf(m)
	}
	return f
}

func (d *dispatcher) leave() {
	d.chain = d.chain[:len(d.chain)-1]
	if f := d.frames[len(d.chain)]; d.Fired != nil && f.before != d.traceOf(&f.moment) {
		d.Fired(f.owner.Traits.Origin)
	}
}

// Call runs a script as the hook of self on point.
func (d *dispatcher) Call(script catalog.Script, self *Owner, m *Moment, point hook.Point) {
	f := d.enter(self, m)
	script.(Runner).Run(d.w, &f.owner, &f.moment, point)
	*m = f.moment
	d.leave()
}

// Refuse is an allow hook's veto. With no code it is rule.refused.
func (m *Moment) Refuse(code, reason string) {
	if m.Detail().Refusal == nil {
		m.Details.Refusal = event.Reject(cmp.Or(code, "rule.refused")).With("reason", reason)
	}
}

// Allows asks the hooks on an allow point, and returns their refusal or nil.
func (d *dispatcher) Allows(point hook.Point, subject *Creature, m *Moment) *event.Rejection {
	if !d.Hears(point, subject) && !m.itemHears(point) {
		return nil
	}
	request := m.request()
	d.dispatch(point, subject, &request)
	return request.Details.Refusal
}

func (m *Moment) request() Moment {
	request, details := m.fresh(), Details{}
	if m.Details != nil {
		details = *m.Details
	}
	details.Refusal, request.Details = nil, &details
	return request
}

// permits asks one pure script of an entry, which may be nil.
func (d *dispatcher) permits(script catalog.Script, self *Owner, m *Moment) *event.Rejection {
	if script == nil {
		return nil
	}
	request := m.request()
	d.Call(script, self, &request, hook.AllowCommand)
	return request.Details.Refusal
}

// Step runs a step of the rules, unless a hook on that point replaces it.
func (d *dispatcher) Step(point hook.Point, subject *Creature, m *Moment, step func(*Moment)) {
	if d.Hears(point, subject) {
		m.Detail().Default = step
		if d.dispatch(point, subject, m) {
			return
		}
	}
	step(m)
}

// named puts names in place of {source} and {target}.
func (m *Moment) named(text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	return strings.NewReplacer("{source}", m.Source.Label(), "{target}", m.Target.Label()).Replace(text)
}

// Instigator returns the running entry of the latest pack, or nil if all are the SRD's.
func (d *dispatcher) Instigator() (latest *catalog.Entry) {
	for _, entry := range d.chain {
		if entry.PackOrder > 0 && (latest == nil || entry.PackOrder >= latest.PackOrder) {
			latest = entry
		}
	}
	return latest
}

// Adjust changes the figure of m on behalf of owner. Of several Sets the first
// counts. Bonuses with one stack name do not add up, nor do those of effects.
func (d *dispatcher) Adjust(m *Moment, owner *Owner, operation catalog.Operation, amount float64, stackName string) {
	if d.Watch != nil {
		d.Watch(Adjustment{owner.Traits.Origin, d.point, owner.Subject, operation, amount})
	}
	t, n := &m.tally, int(math.Floor(amount))
	switch {
	case operation == catalog.Multiply:
		t.multiply(amount)
	case operation == catalog.Set:
		if !t.hasSet {
			t.set, t.hasSet = n, true
		}
	case operation == catalog.Improve:
		if !t.hasImprove || m.descending == (n < t.improved) {
			t.improved, t.hasImprove = n, true
		}
	case stackName != "":
		i := slices.IndexFunc(t.stacks, func(s stack) bool { return s.name == stackName })
		if i < 0 {
			i, t.stacks = len(t.stacks), append(t.stacks, stack{name: stackName})
		}
		t.stacks[i].best, t.stacks[i].worst = max(t.stacks[i].best, n), min(t.stacks[i].worst, n)
	case owner.Effect != nil && (owner.Effect.FromItem || owner.Item != nil):
		t.passing += n
	case owner.Effect != nil || owner.passing:
		t.best, t.worst = max(t.best, n), min(t.worst, n)
	default:
		t.lasting += n
	}
}

// Overrule sets the figure of m outright, dropping the changes made so far.
func (d *dispatcher) Overrule(m *Moment, owner *Owner, amount int) {
	m.tally = tally{}
	d.Adjust(m, owner, catalog.Set, float64(amount), "")
}
