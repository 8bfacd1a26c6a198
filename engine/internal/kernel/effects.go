package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/ledger"
)

// maxEffects bounds the ledger, so that no content can fill memory.
const maxEffects = 5_000

// Attach starts an effect on m.Target, or else on the place in m's details. It
// returns nil if stacking, immunity or a hook stops it.
func (w *World) Attach(def *catalog.Effect, m *Moment) *ledger.Effect {
	return w.AttachFor(def, def.Duration, m)
}

// AttachFor is [World.Attach] with another duration.
func (w *World) AttachFor(def *catalog.Effect, duration catalog.Duration, m *Moment) *ledger.Effect {
	w.Spend(len(w.Ledger.Effects) / 4)
	c, target := m.Target, w.place
	if c != nil {
		target = c.ID
	} else if m.Details != nil && m.Details.Place != "" {
		target = m.Details.Place
	}
	if def.Stacking == "refresh" || def.Stacking == "ignore" {
		if same := w.Ledger.On(target, def.Kind); same != nil {
			if def.Stacking == "refresh" {
				same[0].Expires = w.expiry(duration, m)
				w.changes++
			}
			return nil
		}
	}
	if target == "" || c != nil && (w.byID[c.ID] != c || w.resists(c, def, m)) {
		return nil
	}
	if len(w.Ledger.Effects) >= maxEffects {
		w.Exceed("%s: more than %d effects are running", def.Origin.ID, maxEffects)
	}
	e := &ledger.Effect{
		ID: w.NewID("effect"), Ref: def.Ref, Def: def, Target: target, Attached: w.Ledger.Now, Expires: w.expiry(duration, m),
		Source: string(idOf(m.Source)), Level: m.Level, Dispellable: m.Marks&spellMark != 0, Potion: m.Marks&potionMark != 0,
		FromItem: m.Item != nil && m.Item.def.Magic != "" && m.Marks&spellMark == 0,
	}
	if def.Dispellable != nil {
		e.Dispellable = *def.Dispellable
	}
	if m.Item != nil {
		e.Guise = m.Item.Guise
	}
	if m.Item != nil && !m.Item.Known() {
		e.Unidentified = m.Item.ID
	}
	if m.Marks&equipMark != 0 {
		e.Item = m.Item.ID
	}
	if def.Concentration && m.Source != nil {
		w.BreakConcentration(m.Source)
	}
	w.begin(e, c, m)
	return e
}

func (w *World) expiry(duration catalog.Duration, m *Moment) ledger.Clock {
	if !duration.Ends() {
		return 0
	}
	return w.Ledger.Now + ledger.Clock(max(w.Span(duration, w.Dice.Of(dice.Effects), m.Level), 1))
}

func (w *World) begin(e *ledger.Effect, c *Creature, m *Moment) {
	w.Ledger.Add(e)
	w.grown = w.grown || e.Def.Weight > 0
	w.changes++
	if c != nil {
		c.effects = append(c.effects, e)
	}
	w.rehear(e)
	attached := &event.EffectAttached{EffectID: e.ID, Kind: w.Seeming(e).Kind, TargetRef: e.Target}
	if e.Expires != 0 {
		attached.ExpiresRound, attached.Rounds = event.Some(int(e.Expires)), int(e.Expires)-w.Now()
	}
	w.Emit(attached)
	if c != nil && e.Def.Condition != "" && !e.Ended {
		w.gainCondition(c, e.Def.Condition, e.ID)
	}
	if e.Def.Controls && c != nil && m.Source != nil && !e.Ended {
		e.Side = string(c.Side)
		w.Scene.ChangeSide(c, m.Source.Side)
	}
	for i := range e.Def.Spawn {
		for _, bound := range w.SpawnFor(&e.Def.Spawn[i], m) {
			bound.Bond = e.ID
		}
	}
	start := m.fresh()
	w.fireOwn(hook.OnStart, e, &start)
}

// rehear updates whatever hears the hooks of an effect that has begun or ended.
func (w *World) rehear(e *ledger.Effect) {
	switch subject := w.OwnerOf(e).Subject; {
	case subject != nil:
		subject.refresh()
	case e.Target == w.place:
		w.gatherAmbient()
	case e.Def.Passage != "":
		w.Scene.Reshaped()
	}
}

// resists reports whether c is immune to an effect, or a hook refuses it.
func (w *World) resists(c *Creature, def *catalog.Effect, m *Moment) bool {
	describes := func(word string) bool { return def.Is(word) || m.Spell != nil && slices.Contains(m.Spell.Tags, word) }
	if c.trait(func(t *catalog.Traits) []string { return t.Immune }, describes) {
		return true
	}
	if !c.hearing(hook.AllowEffect) {
		return false
	}
	request := m.fresh()
	request.Target, request.Name, request.Details = c, def.Kind, &Details{Effect: def}
	return w.Allows(hook.AllowEffect, c, &request) != nil
}

// OwnerOf returns an effect as the self of its hooks.
func (w *World) OwnerOf(e *ledger.Effect) *Owner {
	o := &Owner{Traits: &e.Def.Traits, Subject: w.byID[e.Target], Effect: e}
	if isMark(e.Target) {
		o.Item, o.Subject = w.Marked(e.Target)
	}
	return o
}

// timed returns the moment in which an effect's own time comes.
func (w *World) timed(e *ledger.Effect, name string) *Moment {
	return &Moment{
		Target: w.byID[e.Target], Origin: e.Def.Origin, Level: e.Level, Name: name,
		Stream: w.Dice.Of(dice.Effects), Details: &Details{Place: e.Target},
	}
}

// Release ends an effect early.
func (w *World) Release(e *ledger.Effect) { w.end(e, "released") }

func (w *World) end(e *ledger.Effect, why string) {
	if e.Ended {
		return
	}
	w.Spend(len(w.Ledger.Effects)/2 + len(w.creatures)/4)
	w.Ledger.Remove(e)
	w.changes++
	c := w.byID[e.Target]
	if c != nil {
		c.effects = slices.DeleteFunc(slices.Clone(c.effects), func(other *ledger.Effect) bool { return other == e })
	}
	w.rehear(e)
	if why == "expired" {
		w.Emit(&event.EffectExpired{EffectID: e.ID, Kind: w.Seeming(e).Kind, TargetRef: e.Target, Round: w.Now()})
		w.Scene.Expired(e)
	} else {
		w.Emit(&event.EffectReleased{EffectID: e.ID, Kind: w.Seeming(e).Kind, TargetRef: e.Target})
	}
	if c != nil && e.Def.Condition != "" {
		w.loseCondition(c, e.Def.Condition, e.ID)
	}
	for _, creatures := range [...][]*Creature{w.creatures, w.absent} {
		for _, bound := range creatures {
			if bound.Bond == e.ID {
				w.Dismiss(bound)
			}
		}
	}
	if c == nil && !isPlace(e.Target) && !isMark(e.Target) {
		return // its subject has left play
	}
	if why == "expired" {
		w.fireOwn(hook.OnExpire, e, w.timed(e, why))
	}
	if e.Def.Hears.Has(hook.OnFinish) {
		w.fireOwn(hook.OnFinish, e, w.timed(e, why))
	}
	if c != nil && e.Side != "" {
		w.uncontrol(c, Side(e.Side))
	}
}

// uncontrol puts a creature back on its old side, or leaves that to another effect that controls it.
func (w *World) uncontrol(c *Creature, old Side) {
	switch i := slices.IndexFunc(c.effects, func(other *ledger.Effect) bool { return other.Side != "" }); {
	case i >= 0 && c.Side != old:
		c.effects[i].Side = string(old)
	case c.Side == old || w.byID[c.ID] != c || !c.Alive() && c.Kind != Character:
	case w.Scene.Engaged() || c.Kind == Character:
		w.Scene.ChangeSide(c, old)
	default:
		w.Dismiss(c)
	}
}

// Dismiss makes a creature vanish.
func (w *World) Dismiss(c *Creature) {
	if w.byID[c.ID] == c {
		if !w.Scene.Mustering() {
			w.Emit(&event.CreatureVanished{TargetID: c.ID})
		}
		w.changes++
		w.Scene.Leave(c)
		w.Remove(c)
	}
}

// Concentrating reports whether an effect lasts only while c concentrates.
func (w *World) Concentrating(c *Creature) bool {
	return slices.ContainsFunc(w.Ledger.Effects, func(e *ledger.Effect) bool { return e.Def.Concentration && e.Source == c.ID })
}

// BreakConcentration ends the effect that c is concentrating on, if any.
func (w *World) BreakConcentration(c *Creature) { w.Distract(c, false, nil) }

// Distract is [World.BreakConcentration] for a creature that may be only moving,
// or doing what kept, which may be nil, lets it do.
func (w *World) Distract(c *Creature, moving bool, kept *ledger.Effect) {
	for _, e := range w.Ledger.Effects {
		if e.Def.Concentration && e.Source == c.ID && e != kept && (!moving || !e.Def.WhileMoving) {
			w.Release(e)
		}
	}
}

// Ticked reports that an effect has done its periodic work.
func (w *World) Ticked(e *ledger.Effect) {
	w.Emit(&event.EffectTicked{EffectID: e.ID, Kind: w.Seeming(e).Kind, TargetRef: e.Target, Round: w.Now()})
}

// Advance moves the clock on, running effects and the hooks on turns and days.
func (w *World) Advance(rounds int) {
	for rounds > 0 {
		limit := min(rounds, catalog.Day-w.Now()%catalog.Day)
		if w.anyone.Has(hook.OnTurn) {
			limit = min(limit, w.Ledger.Now.ToNextTurn())
		}
		hearsDusk := w.anyone.Has(hook.OnDusk)
		if hearsDusk {
			limit = min(limit, w.untilDusk())
		}
		w.Spend(4 + 2*len(w.Ledger.Effects))
		rounds -= w.Ledger.Step(limit, keeper{w})
		now := w.Ledger.Now
		w.Renew("round")
		if now.EndsTurn() {
			w.Broadcast(hook.OnTurn, "")
		}
		if now.EndsDay() {
			w.Renew("day")
			w.Broadcast(hook.OnDay, "")
			w.turnCalendar()
		}
		if hearsDusk && int(now)%catalog.Day == w.Date().Dusk() {
			w.Broadcast(hook.OnDusk, "")
		}
	}
}

type keeper struct{ w *World }

func (k keeper) Suspended(e *ledger.Effect) bool {
	c := k.w.byID[e.Target]
	k.w.suspect(e.Def.Origin)
	if c != nil {
		k.w.Spend(len(c.Conditions)/8 + len(e.Def.Hooks)/8)
	}
	return c != nil && slices.ContainsFunc(c.Conditions, func(held HeldCondition) bool {
		return held.Name == "petrified" && held.EffectID != e.ID
	})
}

func (k keeper) Expire(e *ledger.Effect) { k.w.end(e, "expired") }

func (k keeper) Tick(e *ledger.Effect) {
	k.w.Spend(hookSteps)
	if slices.ContainsFunc(e.Def.Hooks, func(h catalog.Hook) bool { return h.Point == hook.OnTick && h.Reaction != nil }) {
		k.w.Ticked(e) // a script says for itself whether a tick did anything
	}
	k.w.fireOwn(hook.OnTick, e, k.w.timed(e, "tick"))
}
