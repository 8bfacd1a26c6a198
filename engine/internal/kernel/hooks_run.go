package kernel

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// run runs hooks in order, and reports whether one has taken a step over.
func (w *World) run(calls []call, m *Moment) (replaced bool) {
	w.Spend(len(calls) * bits.Len(uint(len(calls))))
	if len(calls) > 1 {
		slices.SortStableFunc(calls, func(a, b call) int {
			x, y := a.owner.Traits.Origin, b.owner.Traits.Origin
			return cmp.Or(y.Priority-x.Priority, x.PackOrder-y.PackOrder)
		})
	}
	for i := range calls {
		o, h := &calls[i].owner, calls[i].hook
		if h.Point == hook.OnEvent && h.Event != m.Name || o.Effect != nil && !w.inForce(o, h.Point) {
			continue
		}
		w.point = h.Point
		w.suspect(o.Traits.Origin)
		switch {
		case h.Modifier != nil:
			if w.applies(&h.Modifier.Limits, o.Subject, m) {
				w.Adjust(m, o, h.Modifier.Operation, h.Modifier.Amount, h.Modifier.Stack)
			}
		case h.Reaction != nil:
			if !w.react(h, o, m) {
				continue
			}
		default:
			w.Call(h.Script, o, m, h.Point)
		}
		if h.Point.Info().When == "instead" {
			return true // one entry replaces a step
		}
	}
	return false
}

func (w *World) applies(limits *catalog.Limits, subject *Creature, m *Moment) bool {
	w.Spend(4 * (len(limits.Only) + len(limits.Except)))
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
func (w *World) react(hook *catalog.Hook, o *Owner, m *Moment) bool {
	reaction := hook.Reaction
	if !w.applies(&reaction.When, o.Subject, m) {
		return false
	}
	if reaction.Refuse != "" {
		m.Refuse("", m.named(reaction.Refuse))
		return true
	}
	key := counterOf(hook, o.Traits)
	if !w.hasUse(reaction.Uses, key, o.Holder()) {
		return false
	}
	w.spendUse(reaction.Uses, key, o.Holder())
	f := w.enter(o, m)
	cause := w.CauseOf(&f.owner, m, hook.Point)
	w.Apply(&reaction.Outcome, &f.owner, cause)
	w.leave()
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

func (w *World) traceOf(m *Moment) trace {
	details := cmp.Or(m.Details, &Details{})
	return trace{w.changes, m.Value(), m.Natural, m.Needed, m.Dice, m.Target, m.roll, m.stopped, details.Refusal != nil, details.To}
}

func (w *World) enter(o *Owner, m *Moment) *frame {
	if w.Ran != nil {
		w.Ran(o.Traits.Origin)
	}
	w.suspect(o.Traits.Origin)
	w.Spend(hookSteps)
	if w.chain = append(w.chain, o.Traits.Origin); len(w.chain) > maxDepth {
		var ids []string
		for _, entry := range w.chain[len(w.chain)-6:] {
			ids = append(ids, entry.ID)
		}
		w.Exceed("hooks set each other off more than %d deep: … %s", maxDepth, strings.Join(ids, " → "))
	}
	for len(w.frames) < len(w.chain) {
		w.frames = append(w.frames, new(frame))
	}
	f := w.frames[len(w.chain)-1]
	f.owner, f.moment = *o, *m
	if w.Fired != nil {
		f.before = w.traceOf(m)
	}
	return f
}

func (w *World) leave() {
	w.chain = w.chain[:len(w.chain)-1]
	if f := w.frames[len(w.chain)]; w.Fired != nil && f.before != w.traceOf(&f.moment) {
		w.Fired(f.owner.Traits.Origin)
	}
}

// Call runs a script as the hook of self on point.
func (w *World) Call(script catalog.Script, self *Owner, m *Moment, point hook.Point) {
	f := w.enter(self, m)
	script.(Runner).Run(w, &f.owner, &f.moment, point)
	*m = f.moment
	w.leave()
}

// Refuse is an allow hook's veto. With no code it is rule.refused.
func (m *Moment) Refuse(code, reason string) {
	if m.Detail().Refusal == nil {
		m.Details.Refusal = event.Reject(cmp.Or(code, "rule.refused")).With("reason", reason)
	}
}

// Allows asks the hooks on an allow point, and returns their refusal or nil.
func (w *World) Allows(point hook.Point, subject *Creature, m *Moment) *event.Rejection {
	if !w.Hears(point, subject) && !m.itemHears(point) {
		return nil
	}
	request := m.request()
	w.dispatch(point, subject, &request)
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
func (w *World) permits(script catalog.Script, self *Owner, m *Moment) *event.Rejection {
	if script == nil {
		return nil
	}
	request := m.request()
	w.Call(script, self, &request, hook.AllowCommand)
	return request.Details.Refusal
}

// Step runs a step of the rules, unless a hook on that point replaces it.
func (w *World) Step(point hook.Point, subject *Creature, m *Moment, step func(*Moment)) {
	if w.Hears(point, subject) {
		m.Detail().Default = step
		if w.dispatch(point, subject, m) {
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
