package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/ledger"
)

// maxDepth bounds how deeply hooks may set each other off.
const maxDepth = 32

// maxCalls bounds the hooks that hear one thing.
const maxCalls = 10_000

// An Owner is a live entry: the self of a hook.
type Owner struct {
	Traits  *catalog.Traits
	Subject *Creature      // whom it is on, if anyone
	Item    *Item          // if it is, or comes from, an item
	Effect  *ledger.Effect // if it is, or comes from, an effect
	Bearer  *Creature      // if it is an aura, whose

	ability *catalog.Ability
	passing bool // a condition: its modifiers count as an effect's
}

func appendOwner(owners []Owner, o Owner) []Owner {
	owners = append(owners, o)
	for _, ability := range o.Traits.Abilities {
		o.Traits, o.ability = &ability.Traits, ability
		owners = appendOwner(owners, o)
	}
	return owners
}

// A Runner is a [catalog.Script] that can be called. It stops the rules with
// [World.Fail] if it goes wrong.
type Runner interface {
	Run(w *World, self *Owner, it *Moment, point hook.Point)
}

// Body is the point at which an entry's own run function is called.
var Body = hook.OnUse

// listeners holds the owners that hear more than one creature.
type listeners struct {
	houseRules []Owner
	ground     Ground
	place      string
	ambient    []Owner // house rules, the party's area, and effects on its cell
	auras      []Owner
	everywhere hook.Set // what ambient and auras hear
	anyone     hook.Set // what anything in this world has ever heard
	chain      []*catalog.Entry
	point      hook.Point
	frames     []*frame
	spareCalls []call
	darkened   bool // there has been magical darkness in this world
	testing    bool // whether an effect is in force
}

func (w *World) gatherAuras() {
	w.auras, w.everywhere = nil, hook.Set{}
	for _, c := range w.creatures {
		w.Spend(1 + len(c.owners))
		for _, o := range c.hearers() {
			if c.radiates && o.Traits.Aura != nil {
				w.Spend(8)
				w.auras = append(w.auras, o)
				w.everywhere.Join(o.Traits.Aura.Lent.Hears)
			}
		}
	}
	for _, o := range w.ambient {
		w.everywhere.Join(o.Traits.Hears)
		w.darkened = w.darkened || o.Traits.Darkness != nil
	}
	w.anyone.Join(w.everywhere)
}

func (c *Creature) hearing(point hook.Point) bool {
	return c.hears.Has(point) || c.world.everywhere.Has(point)
}

// Hears reports whether any hook on point could hear subject, who may be nil.
func (w *World) Hears(point hook.Point, subject *Creature) bool {
	return w.everywhere.Has(point) || subject != nil && subject.hears.Has(point)
}

// Listens reports whether anything in the world may have a hook on point.
func (w *World) Listens(point hook.Point) bool { return w.anyone.Has(point) }

// Fire runs the hooks on point that hear subject, who may be nil.
func (w *World) Fire(point hook.Point, subject *Creature, m *Moment) {
	if w.Hears(point, subject) || m.itemHears(point) {
		w.dispatch(point, subject, m)
	}
}

type call struct {
	owner Owner
	hook  *catalog.Hook
}

func (w *World) dispatch(point hook.Point, subject *Creature, m *Moment) (replaced bool) {
	w.Spend(len(w.ambient))
	calls := w.spareCalls
	w.spareCalls = nil // a hook may dispatch again
	calls = w.appendAmbient(w.gather(calls, point, subject, m), point, subject)
	replaced = w.run(calls, m)
	w.spareCalls = calls[:0]
	return replaced
}

// appendAmbient adds the hooks of the house rules and the party's surroundings.
func (w *World) appendAmbient(calls []call, point hook.Point, subject *Creature) []call {
	for i := range w.ambient {
		o := w.ambient[i]
		o.Subject = subject
		calls = w.appendCalls(calls, o, point)
	}
	return calls
}

// gather collects the subject's own hooks, and those of the auras that it is in.
func (w *World) gather(calls []call, point hook.Point, subject *Creature, m *Moment) []call {
	if subject == nil {
		return calls
	}
	w.Spend(len(subject.owners)/2 + 2*len(w.auras))
	// A weapon's hooks hear only its own attacks, even thrown from the pack.
	striking := m.Marks&attackMark != 0 && m.Source == subject && !defensive(point)
	hearers := subject.hearers()
	for i := range hearers {
		o := &hearers[i]
		switch {
		case !o.Traits.Hears.Has(point):
		case o.Item != nil && (striking && o.Item.def.Has(catalog.Melee|catalog.Missile) || point == hook.OnEquip && o.Item != m.Item):
		case o.Item != nil && m.apparent && !o.Item.Known():
		case o.ability != nil && o.ability.Rider && point == hook.OnHit && !rides(o.ability, m):
		default:
			calls = w.appendCalls(calls, *o, point)
		}
	}
	if m.itemHears(point) && (striking && m.Item.def.Has(catalog.Melee|catalog.Missile) || point.Handling() && !subject.hasLive(m.Item)) {
		owners := m.Item.appendOwners(nil, subject)
		if striking {
			owners = w.appendItemEffects(owners, subject, m.Item)
		}
		for _, o := range owners {
			calls = w.appendCalls(calls, o, point)
		}
	}
	for _, o := range w.auras {
		if o.Effect != nil && !w.testing && o.Subject.mutes(o.Effect.ID) {
			continue
		}
		if aura := o.Traits.Aura; aura.Lent.Hears.Has(point) && o.Subject.Alive() && (!m.apparent || o.Item == nil || o.Item.Known()) && w.Passes(&aura.Target, o.Subject, subject) {
			o.Traits, o.Bearer, o.Subject = aura.Lent, o.Subject, subject
			calls = w.appendCalls(calls, o, point)
		}
	}
	return calls
}

// hasLive reports whether an item's own traits are at work on the creature.
func (c *Creature) hasLive(item *Item) bool {
	return slices.ContainsFunc(c.owners, func(o Owner) bool { return o.Item == item && o.Effect == nil })
}

func defensive(point hook.Point) bool {
	return point == hook.ValueAC || point == hook.ValueDefence || point == hook.ValueSave
}

func rides(ability *catalog.Ability, m *Moment) bool {
	return m.attack != nil && slices.Contains(m.attack.Riders, ability.ID) && m.Target.Alive() && !m.Target.Petrified()
}

func (w *World) appendCalls(calls []call, o Owner, point hook.Point) []call {
	if o.Traits.Hears.Has(point) {
		w.suspect(o.Traits.Origin)
		w.Spend(len(o.Traits.Hooks))
		if len(calls) > maxCalls {
			w.Exceed("more than %d hooks hear one thing", maxCalls)
		}
		for i := range o.Traits.Hooks {
			if hook := &o.Traits.Hooks[i]; hook.Point == point {
				calls = append(calls, call{o, hook})
			}
		}
	}
	return calls
}

// Broadcast runs the hooks on point for every creature in turn, and then once
// for the house rules and the party's surroundings. Only effects hear the dead
// and those who are away.
func (w *World) Broadcast(point hook.Point, name string) {
	if w.anyone.Has(point) {
		subjects := w.creatures
		if w.absent != nil {
			subjects = slices.Concat(subjects, w.absent)
		}
		w.broadcast(point, subjects, Moment{Name: name})
	}
}

func (w *World) broadcast(point hook.Point, subjects []*Creature, m Moment) {
	w.Spend(len(subjects)/2 + len(w.ambient))
	for _, c := range subjects {
		if !c.hearing(point) || w.byID[c.ID] != c {
			continue
		}
		own := m
		own.Source, own.Target = c, c
		calls := w.gather(nil, point, c, &own)
		if (!c.Alive() || c.Away != "") && point != hook.OnEvent {
			calls = slices.DeleteFunc(calls, func(c call) bool { return c.owner.Effect == nil || c.owner.Bearer != nil })
		}
		w.run(calls, &own)
	}
	var calls []call
	for _, o := range w.ambient {
		calls = w.appendCalls(calls, o, point)
	}
	m.Target = w.Party.Leader()
	w.run(calls, &m)
}

// offerEvent gives an event to the hooks that name its type. A creature's own
// entries hear it only if that creature is among its [Subjects].
func (w *World) offerEvent(e event.Event) {
	w.Spend(len(w.creatures) / 4)
	wanted := func(o Owner) bool {
		w.Spend(1 + len(o.Traits.Hooks)/4)
		return slices.ContainsFunc(o.Traits.Hooks, func(h catalog.Hook) bool { return h.Event == e.Head().Type })
	}
	var named []*Creature
	var subjects []string
	for _, c := range w.creatures {
		if c.hears.Has(hook.OnEvent) && slices.ContainsFunc(c.owners, wanted) {
			if subjects == nil {
				subjects = Subjects(w.Catalog, e)
			}
			if w.Spend(len(subjects)); slices.Contains(subjects, c.ID) {
				named = append(named, c)
			}
		}
	}
	if named != nil || slices.ContainsFunc(w.ambient, wanted) {
		w.broadcast(hook.OnEvent, named, Moment{Name: e.Head().Type, Details: &Details{Event: e}})
	}
}
