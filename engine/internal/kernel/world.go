// Package kernel is the B/X kernel: creatures, items, attacks, saves, magic and
// treasure, and the hooks through which content takes part in them.
//
// It needs no session. Make a [World], call its rules inside [World.Record],
// and get the events back.
package kernel

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/ledger"
)

// A World is the creatures, dice, clock and effects of one game. It belongs to
// one goroutine.
type World struct {
	Catalog *catalog.Catalog
	System  *catalog.System
	Rules   catalog.Ruleset
	Dice    dice.Streams
	Ledger  ledger.Ledger
	Party   Party
	// Dating is nil for the system's calendar, from its first day.
	Dating *catalog.Dating
	// Scene is what lies above the rules: the map and the battle line.
	Scene Scene
	// Ask answers a rule's question. If it is nil, each takes its default.
	Ask func(event.Question) string
	// Print, if set, is given what scripts print.
	Print func(string)
	// Machine is set while a script runs, so that the hooks which it sets off share its budget.
	Machine Machine

	// Each of these has a job and a state of its own. The world's own methods are the rules.
	meter
	dispatcher
	roster
	estate
	issuer
	memory
	linker
	treasury
	loadedDice

	aside    []*aside
	arriving map[*Creature]*keepsake // made from a sheet, and yet to join
	scratch  *Scratch
	events   []event.Event
	changes  int // counts what has really happened, to tell a spell that did nothing
}

// NewWorld returns an empty world at round 0.
func NewWorld(cat *catalog.Catalog, ruleset catalog.Ruleset, seed dice.Seed) (*World, error) {
	w := Blank(cat)
	w.Rules, w.Dice = ruleset, dice.NewStreams(seed)
	return w, w.enableHouseRules()
}

// Blank returns a world with no ruleset and no seed, in which to check something that touches no game.
func Blank(cat *catalog.Catalog) *World {
	w := &World{Catalog: cat, System: cat.System(), scratch: &noScratch}
	w.Scene, w.w, w.memory.meter = bareScene{w}, w, &w.meter
	w.byID, w.counters = map[string]*Creature{}, map[string]int{}
	w.linker = linker{cat: cat, ids: &w.issuer, world: w}
	w.treasury = treasury{cat: cat, dice: &w.Dice, meter: &w.meter, ids: &w.issuer, linker: &w.linker}
	return w
}

// Record runs rules and returns the events that they emit. If content fails, it
// returns a [Fault] with the events so far, and the world may be half changed;
// a session undoes that.
func (w *World) Record(run func()) (events []event.Event, err error) {
	outer, depth, running := w.events, len(w.chain), w.running
	w.events = w.scratch.renew()
	w.startMeter()
	defer func() {
		events, w.events, w.chain, w.running = w.events, outer, w.chain[:depth], running
		w.scratch.keep(events)
		switch cause := recover().(type) {
		case nil:
		case *Fault:
			err = w.blame(cause)
		default:
			panic(cause)
		}
	}()
	run()
	if w.grown {
		w.audit()
	}
	return
}

// Coded returns an event's header with that code, which [World.Emit] completes.
func Coded(code string) event.Header { return event.Header{Code: code} }

// Emit reports an event.
func (w *World) Emit(e event.Event) {
	if err := event.Stamp(e); err != nil {
		w.Fail(err)
	}
	w.spendOn(e, len(w.events))
	if len(w.events) >= maxEvents {
		w.Exceed("one command caused more than %d events", maxEvents)
	}
	if len(w.events) == cap(w.events) {
		w.events = slices.Grow(w.events, 1+3*min(len(w.events), 8))
	}
	w.events = append(w.events, e)
	w.Reconsider()
	if w.anyone.Has(hook.OnEvent) {
		w.offerEvent(e)
	}
}

// Emitted returns the events of the call of Record that is under way.
func (w *World) Emitted() []event.Event { return w.events }

// Now is the round that the clock shows.
func (w *World) Now() int { return int(w.Ledger.Now) }

// Add brings a creature into play, and gives it an id if it has none.
func (w *World) Add(c *Creature) {
	if c.ID == "" {
		c.ID = w.NewID(string(c.Kind))
	}
	w.creatures, w.byID[c.ID] = append(w.creatures, c), c
	c.refresh()
}

// Join adds a character to the rear of the party.
func (w *World) Join(c *Creature) {
	c.Side = PartySide
	w.Add(c)
	w.Party = append(w.Party, c)
	w.Fire(hook.OnSpawn, c, &Moment{Source: c, Target: c})
	if kept := w.arriving[c]; kept != nil {
		w.settleIn(c, kept)
	}
}

// Remove takes a creature out of play, and releases the effects on it.
func (w *World) Remove(c *Creature) {
	if w.byID[c.ID] != c {
		return
	}
	w.spill(c)
	delete(w.byID, c.ID)
	w.Spend(len(w.creatures) + len(w.uses))
	for _, e := range c.effects {
		w.Release(e)
	}
	w.strikeOff(c)
	w.Party = without(w.Party, c)
	w.forgetUses(c.ID)
	if c.radiates {
		w.gatherAuras()
	}
}

// Decide puts a question, and returns the choice.
func (w *World) Decide(q event.Question) string {
	w.Spend(len(q.Prompt))
	choice := q.Default
	w.changes++
	if w.Ask != nil {
		choice = w.Ask(q)
	}
	w.Emit(&event.QuestionAnswered{Header: event.Header{Visibility: q.For}, Prompt: q.Prompt, Choice: choice})
	return choice
}

// Tell emits a line of story, in which {source} and {target} stand for names.
func (w *World) Tell(text string, m *Moment) {
	w.Spend(50 + len(text)/2 + strings.Count(text, "{")*max(len(m.Source.Label()), len(m.Target.Label())))
	told := &event.Narrated{Text: m.named(text)}
	if m.Origin != nil && (m.Item == nil || m.Item.Known()) {
		told.EntryID = event.Text(m.Origin.ID)
	}
	w.changes++
	w.Emit(told)
}
