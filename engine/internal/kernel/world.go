// Package kernel is the B/X kernel: creatures, items, attacks, saves, magic and
// treasure, and the hooks through which content takes part in them.
//
// It needs no session. Make a [World], call its rules inside [World.Record],
// and get the events back.
package kernel

import (
	"slices"
	"strconv"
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
	// Scene is what lies above the rules: the map and the battle line.
	Scene Scene
	// Setting, if set, is blamed for a limit that is passed while no entry has run.
	Setting *catalog.Entry
	// Ask answers a rule's question. If it is nil, each takes its default.
	Ask func(event.Question) string
	// Watch, if set, is told of every change that content makes to a figure.
	Watch func(Adjustment)
	// Ran, if set, is told of each entry whose hook or outcome runs.
	Ran func(*catalog.Entry)
	// Fired, if set, is told of each entry whose hook or action has changed anything.
	Fired func(*catalog.Entry)
	// Print, if set, is given what scripts print.
	Print func(string)
	// Scripts is kept for whatever runs scripts.
	Scripts struct {
		Machine any // that is running, so that the hooks it sets off share it
	}

	creatures []*Creature
	absent    []*Creature
	departed  []*Creature // still named by the latest events
	byID      map[string]*Creature
	counters  map[string]int
	states    map[string]catalog.Value
	uses      map[string]int
	aside     []*aside
	arriving  map[*Creature]*keepsake // made from a sheet, and yet to join
	loaded    map[string][]int

	listeners
	scratch *Scratch
	meter   meter
	events  []event.Event
	changes int // counts what has really happened, to tell a spell that did nothing
}

// NewWorld returns an empty world at round 0.
func NewWorld(cat *catalog.Catalog, ruleset catalog.Ruleset, seed dice.Seed) (*World, error) {
	w := &World{
		Catalog: cat, System: cat.System(), Rules: ruleset, Dice: dice.NewStreams(seed),
		byID: map[string]*Creature{}, counters: map[string]int{}, scratch: &noScratch,
	}
	w.Scene = bareScene{w}
	return w, w.enableHouseRules()
}

// A Fault is a failure of content in mid-rule, such as an error in a script.
type Fault struct{ Err error }

func (f *Fault) Error() string { return f.Err.Error() }

// Unwrap returns the cause.
func (f *Fault) Unwrap() error { return f.Err }

// Fail stops the rule under way: [World.Record] returns err in a [Fault].
func (w *World) Fail(err error) { panic(&Fault{err}) }

// Record runs rules and returns the events that they emit. If content fails, it
// returns a [Fault] with the events so far, and the world may be half changed;
// a session undoes that.
func (w *World) Record(run func()) (events []event.Event, err error) {
	outer, depth, running := w.events, len(w.chain), w.meter.running
	w.events, w.meter = w.scratch.renew(), meter{running: true}
	defer func() {
		events, w.events, w.chain, w.meter.running = w.events, outer, w.chain[:depth], running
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
	if w.meter.grown {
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
	w.spendOn(e)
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

// NewID returns the next id with that prefix, such as "monster-0001".
func (w *World) NewID(prefix string) string {
	w.counters[prefix]++
	digits := strconv.Itoa(w.counters[prefix])
	return prefix + "-" + "000"[min(len(digits)-1, 3):] + digits
}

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
	w.creatures, w.absent, w.Party = without(w.creatures, c), without(w.absent, c), without(w.Party, c)
	for key := range w.uses {
		if strings.HasSuffix(key, "@"+c.ID) {
			delete(w.uses, key)
		}
	}
	const remembered = 200
	w.departed = append(w.departed[max(0, len(w.departed)-remembered):], c)
	if c.radiates {
		w.gatherAuras()
	}
}

// Creature returns the creature in play with that id, here or away, or nil.
func (w *World) Creature(id string) *Creature { return w.byID[id] }

// Creatures returns all who are in play and not away, in order of arrival.
func (w *World) Creatures() []*Creature { return w.creatures }

// NameOf names a creature that is in play or has just left it, or returns "".
func (w *World) NameOf(id string) string {
	if c := w.byID[id]; c != nil {
		return c.Label()
	}
	for _, c := range w.departed {
		if c.ID == id {
			return c.Label()
		}
	}
	return ""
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
