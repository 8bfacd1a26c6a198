package packtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/api"
	"github.com/osr/osr/internal/engine/kernel"
	"github.com/osr/osr/internal/library"
	"github.com/osr/osr/internal/scene"
	"github.com/osr/osr/internal/tree"
)

// stepCost is what one step of the game takes from a test's budget, which so allows a thousand.
const stepCost = 5000

// A run is one playing of one test: the t of its function, and the host of its script.
type run struct {
	*scene.Scene
	origin *catalog.Entry // what the test's own deeds are blamed on

	at      tree.Place // of the latest verb
	story   []string
	events  []api.Value
	answers []api.Value
	refusal *outcome                // that the test has yet to look at
	holders map[*kernel.Item]string // of the items that the script may hold
	work    int
}

func newRun(stage *scene.Scene, tr trial) *run {
	id := tr.pack + "/test"
	r := &run{Scene: stage, origin: &catalog.Entry{ID: id, Name: "Test", Pack: tr.pack, Lineage: []string{id}}, holders: map[*kernel.Item]string{}}
	stage.Answer = r.nextAnswer
	stage.Heard = func(e event.Event, line string) {
		if r.hear(e, line); tr.heard != nil {
			tr.heard(stage.Session(), e)
		}
	}
	stage.Prepare = func(w *kernel.World) {
		w.Print = r.Print
		tr.ran.watch(w)
	}
	return r
}

func (r *run) handle() api.Value { return api.Object("Test", r) }

func (r *run) library() *library.Library { return library.Of(r.Catalog) }

func (r *run) hear(e event.Event, line string) {
	r.events, r.work = append(r.events, data(e)), r.work+20
	if line != "" && e.Head().Visibility == event.Referee {
		r.story = append(r.story, "("+line+")")
	} else if line != "" {
		r.story = append(r.story, line)
	}
}

func data(v any) api.Value {
	encoded, err := json.Marshal(v)
	api.Must(err)
	n, err := tree.FromJSON("", encoded)
	api.Must(err)
	return n
}

// check stops the test at a failure of the game, keeping any place in a pack that it names.
func check(err error) {
	if err != nil {
		api.Fail("", "%s", err)
	}
}

func (r *run) nextAnswer(q event.Question) (string, error) {
	if len(r.answers) == 0 {
		return "", fmt.Errorf("play stopped to ask %q; give the answer beforehand with t:answer", q.Prompt)
	}
	choice := r.answers[0].Scalar()
	if r.answers[0].Is(tree.Bool) {
		choice = map[bool]string{true: "yes", false: "no"}[r.answers[0].Bool]
	}
	if r.answers = r.answers[1:]; !slices.Contains(q.Choices, choice) {
		return "", fmt.Errorf("%q is not an answer to %q; choose from: %s", choice, q.Prompt, strings.Join(q.Choices, ", "))
	}
	return choice, nil
}

// looseEnd words what a finished test has set up and not used, or returns "".
func (r *run) looseEnd() string {
	switch {
	case len(r.Dice) > 0:
		kind := slices.Min(slices.Collect(maps.Keys(r.Dice)))
		return fmt.Sprintf("the dice fixed for %s were never rolled: %v", kind, r.Dice[kind])
	case len(r.answers) > 0:
		return "no question was asked for the answer " + r.answers[0].Describe()
	}
	return ""
}

// beforeStep readies the run for something that changes the game.
func (r *run) beforeStep() {
	if r.refusal != nil {
		api.Fail("", "before this step, %s", r.refusal.complaint())
	}
	if r.work += stepCost; r.Started() {
		r.noteHolders()
	}
}

// noteHolders remembers who has each item, so that it can be found again after a load.
func (r *run) noteHolders() {
	for _, c := range slices.Concat(r.World().Creatures(), r.World().Absent()) {
		for item := range c.Inventory.All {
			r.holders[item] = c.ID
		}
	}
}

// start gives a scene that has no character yet a bystander.
func (r *run) start() {
	if !r.Started() {
		r.join(api.Value(nil).With("name", tree.String("Bystander")))
	}
}

func (r *run) call() *api.Call {
	c := &api.Call{Self: &kernel.Owner{Traits: &catalog.Traits{Origin: r.origin}}, It: &kernel.Moment{Origin: r.origin, Level: 1}, Point: kernel.Body, Pack: r.origin.Pack}
	if r.Started() {
		c.World = r.World()
	}
	return c
}

// current returns v with each live thing in it as the latest load has it.
func (r *run) current(v api.Value) api.Value {
	if v == nil {
		return nil
	}
	now := v.Named(v.Key)
	switch thing := v.Ref.(type) {
	case *kernel.Creature:
		now.Ref = cmp.Or(r.Creature(thing.ID), thing)
	case *kernel.Item:
		now.Ref = r.currentItem(thing)
	case *kernel.Owner:
		for _, e := range r.World().Ledger.Effects {
			if thing.Effect != nil && e.ID == thing.Effect.ID {
				now.Ref = r.World().OwnerOf(e)
			}
		}
	}
	now.Items = slices.Clone(v.Items)
	for i, item := range now.Items {
		now.Items[i] = r.current(item)
	}
	return now
}

func (r *run) currentItem(item *kernel.Item) *kernel.Item {
	if r.World().HolderOf(item) != nil {
		return item
	}
	if marked, _ := r.World().Marked(item.Mark); item.Mark != "" && marked != nil {
		return marked
	}
	if holder := r.Creature(r.holders[item]); holder != nil && holder.Inventory.Find(item.Ref()) != nil {
		return holder.Inventory.Find(item.Ref())
	}
	return cmp.Or(r.World().PartyItem(item.Ref()), item)
}

// read runs something that only looks at the game, in which a value hook may fail.
func (r *run) read(look func(*api.Call) api.Value) (result api.Value) {
	r.start()
	_, err := r.World().Record(func() { result = look(r.call()) })
	check(err)
	return result
}

// Get reads a field.
func (r *run) Get(object api.Value, name string) api.Value {
	return r.read(func(c *api.Call) api.Value { return c.Get(r.current(object), name) })
}

// Set refuses: a test has no state.
func (r *run) Set(_ api.Value, key string, _ api.Value) {
	api.Fail("use a verb, such as who:set_hp or who:gain", "a test cannot assign to %q", key)
}

// Invoke calls a verb. One that changes the game is a step of the scene.
func (r *run) Invoke(object api.Value, verb *api.Member, args api.Args) (result api.Value) {
	invoke := func(c *api.Call) api.Value {
		for i := range args {
			args[i] = r.current(args[i])
		}
		defer func() { r.work += c.Spent() }()
		return c.Invoke(r.current(object), verb, args)
	}
	switch {
	case object.Ref == r:
		return invoke(r.call())
	case verb.Pure:
		return r.read(invoke)
	}
	r.start()
	if r.beforeStep(); verb.Name == "attack" {
		check(r.Engage())
	}
	check(r.Act(func(*kernel.World) {
		result = invoke(r.call())
		r.noteHolders() // the result may be a new item
	}))
	return result
}

// Spent returns, and forgets, the work done.
func (r *run) Spent() (work int) {
	work, r.work = r.work, 0
	return work
}

// Print adds what a script prints to the story.
func (r *run) Print(text string) { r.story = append(r.story, "print: "+text) }
