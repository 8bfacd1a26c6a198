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
	Holding *Holding       // if it is, or comes from, a holding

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

// A Machine runs scripts, which it knows by number.
type Machine interface {
	Run(script int, w *World, self *Owner, it *Moment, point hook.Point)
}

// Body is the point at which an entry's own run function is called.
var Body = hook.OnUse

// A dispatcher finds the hooks that hear something, and runs them in order. It keeps
// the owners that hear more than one creature; each creature keeps its own.
type dispatcher struct {
	// Watch, if set, is told of every change that content makes to a figure.
	Watch func(Adjustment)
	// Ran, if set, is told of each entry whose hook or outcome runs.
	Ran func(*catalog.Entry)
	// Fired, if set, is told of each entry whose hook or action has changed anything.
	Fired func(*catalog.Entry)

	w          *World // that the hooks act on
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
	shown      []Shown // by the show hooks that are running
	darkened   bool    // there has been magical darkness in this world
	testing    bool    // whether an effect is in force
}

func (d *dispatcher) gatherAuras() {
	d.auras, d.everywhere = nil, hook.Set{}
	for _, c := range d.w.creatures {
		d.w.Spend(1 + len(c.owners))
		for _, o := range c.hearers() {
			if c.radiates && o.Traits.Aura != nil {
				d.w.Spend(8)
				d.auras = append(d.auras, o)
				d.everywhere.Join(o.Traits.Aura.Lent.Hears)
			}
		}
	}
	for _, o := range d.ambient {
		d.everywhere.Join(o.Traits.Hears)
		d.darkened = d.darkened || o.Traits.Darkness != nil
	}
	d.anyone.Join(d.everywhere)
}

func (c *Creature) hearing(point hook.Point) bool {
	return c.hears.Has(point) || c.world.everywhere.Has(point)
}

// Hears reports whether any hook on point could hear subject, who may be nil.
func (d *dispatcher) Hears(point hook.Point, subject *Creature) bool {
	return d.everywhere.Has(point) || subject != nil && subject.hears.Has(point)
}

// Listens reports whether anything in the world may have a hook on point.
func (d *dispatcher) Listens(point hook.Point) bool { return d.anyone.Has(point) }

// Fire runs the hooks on point that hear subject, who may be nil.
func (d *dispatcher) Fire(point hook.Point, subject *Creature, m *Moment) {
	if d.Hears(point, subject) || m.itemHears(point) {
		d.dispatch(point, subject, m)
	}
}

type call struct {
	owner Owner
	hook  *catalog.Hook
}

func (d *dispatcher) dispatch(point hook.Point, subject *Creature, m *Moment) (replaced bool) {
	d.w.Spend(len(d.ambient))
	calls := d.spareCalls
	d.spareCalls = nil // a hook may dispatch again
	calls = d.appendAmbient(d.gather(calls, point, subject, m), point, subject)
	replaced = d.run(calls, m)
	d.spareCalls = calls[:0]
	return replaced
}

// appendAmbient adds the hooks of the house rules and the party's surroundings.
func (d *dispatcher) appendAmbient(calls []call, point hook.Point, subject *Creature) []call {
	for i := range d.ambient {
		o := d.ambient[i]
		if o.Holding != nil && point == hook.ShowSheet {
			continue // it has a sheet of its own
		}
		o.Subject = subject
		calls = d.appendCalls(calls, o, point)
	}
	return calls
}

// gather collects the subject's own hooks, and those of the auras that it is in.
func (d *dispatcher) gather(calls []call, point hook.Point, subject *Creature, m *Moment) []call {
	if subject == nil {
		return calls
	}
	d.w.Spend(len(subject.owners)/2 + 2*len(d.auras))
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
			calls = d.appendCalls(calls, *o, point)
		}
	}
	if m.itemHears(point) && (striking && m.Item.def.Has(catalog.Melee|catalog.Missile) || point.Handling() && !subject.hasLive(m.Item)) {
		owners := m.Item.appendOwners(nil, subject)
		if striking {
			owners = d.w.appendItemEffects(owners, subject, m.Item)
		}
		for _, o := range owners {
			calls = d.appendCalls(calls, o, point)
		}
	}
	for _, o := range d.auras {
		if o.Effect != nil && !d.testing && o.Subject.mutes(o.Effect.ID) {
			continue
		}
		if aura := o.Traits.Aura; aura.Lent.Hears.Has(point) && o.Subject.Alive() && (!m.apparent || o.Item == nil || o.Item.Known()) && d.w.Passes(&aura.Target, o.Subject, subject) {
			o.Traits, o.Bearer, o.Subject = aura.Lent, o.Subject, subject
			calls = d.appendCalls(calls, o, point)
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

func (d *dispatcher) appendCalls(calls []call, o Owner, point hook.Point) []call {
	if o.Traits.Hears.Has(point) {
		d.w.suspect(o.Traits.Origin)
		d.w.Spend(len(o.Traits.Hooks))
		if len(calls) > maxCalls {
			d.w.Exceed("more than %d hooks hear one thing", maxCalls)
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
func (d *dispatcher) Broadcast(point hook.Point, name string) {
	if d.anyone.Has(point) {
		d.Announce(point, Moment{Name: name})
		d.tellHoldings(point, name)
	}
}

// Announce is [dispatcher.Broadcast] for a moment that has more than a name.
func (d *dispatcher) Announce(point hook.Point, m Moment) {
	if d.anyone.Has(point) {
		subjects := d.w.creatures
		if d.w.absent != nil {
			subjects = slices.Concat(subjects, d.w.absent)
		}
		d.broadcast(point, subjects, m)
	}
}

func (d *dispatcher) broadcast(point hook.Point, subjects []*Creature, m Moment) {
	d.w.Spend(len(subjects)/2 + len(d.ambient))
	for _, c := range subjects {
		if !c.hearing(point) || d.w.byID[c.ID] != c {
			continue
		}
		own := m
		own.Source, own.Target = c, c
		calls := d.gather(nil, point, c, &own)
		if (!c.Alive() || c.Away != "") && point != hook.OnEvent {
			calls = slices.DeleteFunc(calls, func(c call) bool { return c.owner.Effect == nil || c.owner.Bearer != nil })
		}
		d.run(calls, &own)
	}
	var calls []call
	for _, o := range d.ambient {
		if o.Holding == nil || !point.OfClock() {
			calls = d.appendCalls(calls, o, point)
		}
	}
	m.Target = d.w.Party.Leader()
	d.run(calls, &m)
}

// offerEvent gives an event to the hooks that name its type. A creature's own
// entries hear it only if that creature is among its [Subjects].
func (d *dispatcher) offerEvent(e event.Event) {
	d.w.Spend(len(d.w.creatures) / 4)
	wanted := func(o Owner) bool {
		d.w.Spend(1 + len(o.Traits.Hooks)/4)
		return slices.ContainsFunc(o.Traits.Hooks, func(h catalog.Hook) bool { return h.Event == e.Head().Type })
	}
	var named []*Creature
	var subjects []string
	for _, c := range d.w.creatures {
		if c.hears.Has(hook.OnEvent) && slices.ContainsFunc(c.owners, wanted) {
			if subjects == nil {
				subjects = Subjects(d.w.Catalog, e)
			}
			if d.w.Spend(len(subjects)); slices.Contains(subjects, c.ID) {
				named = append(named, c)
			}
		}
	}
	if named != nil || slices.ContainsFunc(d.ambient, wanted) {
		d.broadcast(hook.OnEvent, named, Moment{Name: e.Head().Type, Details: &Details{Event: e}})
	}
}

// fireOwn runs the hooks of one effect alone.
func (d *dispatcher) fireOwn(point hook.Point, e *ledger.Effect, m *Moment) {
	if !e.Def.Hears.Has(point) {
		return
	}
	var calls []call
	for _, o := range appendOwner(nil, *d.w.OwnerOf(e)) {
		d.w.Spend(2)
		calls = d.appendCalls(calls, o, point)
	}
	d.run(calls, m)
}
