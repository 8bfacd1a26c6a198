package packtest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/stage"
	"github.com/osr/osr/engine/verbs"
)

// stepCost is what one step of the game takes from a test's budget, which so allows a thousand.
const stepCost = 5000

// A run is one playing of one test: the t of its function, and the host of its script.
type run struct {
	*stage.Scene
	origin *catalog.Entry // what the test's own deeds are blamed on

	at      tree.Place // of the latest verb
	story   []string
	events  []verbs.Value
	answers []verbs.Value
	refusal *outcome // that the test has yet to look at
	work    int
}

func newRun(scene *stage.Scene, tr trial) *run {
	id := tr.pack + "/test"
	r := &run{Scene: scene, origin: &catalog.Entry{ID: id, Name: "Test", Pack: tr.pack, Lineage: []string{id}}}
	scene.Answer = r.nextAnswer
	scene.Heard = func(e event.Event, line string) {
		if r.hear(e, line); tr.heard != nil {
			tr.heard(scene.Session(), e)
		}
	}
	scene.Watch(stage.Watcher{Ran: tr.ran.note, Printed: r.Print})
	return r
}

func (r *run) handle() verbs.Value { return verbs.Object("Test", r) }

func (r *run) hear(e event.Event, line string) {
	r.events, r.work = append(r.events, data(e)), r.work+20
	if line != "" && e.Head().Visibility == event.Referee {
		r.story = append(r.story, "("+line+")")
	} else if line != "" {
		r.story = append(r.story, line)
	}
}

func data(v any) verbs.Value {
	n, err := tree.Of(v)
	verbs.Must(err)
	return n
}

// check stops the test at a failure of the game, keeping any place in a pack that it names.
func check(err error) {
	if err != nil {
		verbs.Fail("", "%s", err)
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
		verbs.Fail("", "before this step, %s", r.refusal.complaint())
	}
	if r.work += stepCost; r.Started() {
		r.NoteHolders()
	}
}

// start gives a scene that has no character yet a bystander.
func (r *run) start() {
	if !r.Started() {
		r.join(verbs.Value(nil).With("name", tree.String("Bystander")))
	}
}

// read runs something that only looks at the game, in which a value hook may fail.
func (r *run) read(look func(*verbs.Call) verbs.Value) (result verbs.Value) {
	r.start()
	check(r.Look(func() { result = look(r.Call(r.origin)) }))
	return result
}

// Get reads a field.
func (r *run) Get(object verbs.Handle, name string) verbs.Datum {
	return verbs.DatumOf(r.read(func(c *verbs.Call) verbs.Value { return c.Get(r.latest(object), name).Node() }))
}

// Read reads a declared field.
func (r *run) Read(object verbs.Handle, field *verbs.Member) verbs.Datum {
	return r.Get(object, field.Name)
}

func (r *run) latest(object verbs.Handle) verbs.Handle {
	return verbs.HandleOf(r.Current(object.Node()))
}

// Set refuses: a test has no state.
func (r *run) Set(_ verbs.Handle, key string, _ verbs.Value) {
	verbs.Fail("use a verb, such as who:set_hp or who:gain", "a test cannot assign to %q", key)
}

// Invoke calls a verb. One that changes the game is a step of the scene.
func (r *run) Invoke(object verbs.Handle, verb *verbs.Member, args verbs.Args) verbs.Datum {
	return verbs.DatumOf(r.invoke(object, verb, args))
}

func (r *run) invoke(object verbs.Handle, verb *verbs.Member, args verbs.Args) (result verbs.Value) {
	invoke := func(c *verbs.Call) verbs.Value {
		for i := range args {
			args[i] = verbs.DatumOf(r.Current(args[i].Node()))
		}
		defer func() { r.work += c.Spent() }()
		return c.Invoke(r.latest(object), verb, args).Node()
	}
	switch {
	case object.Thing == r:
		return invoke(r.Call(r.origin))
	case verb.Pure:
		return r.read(invoke)
	}
	r.start()
	if r.beforeStep(); verb.Name == "attack" {
		check(r.Engage())
	}
	check(r.Change(func() { result = invoke(r.Call(r.origin)) }))
	return result
}

// Spent returns, and forgets, the work done.
func (r *run) Spent() (work int) {
	work, r.work = r.work, 0
	return work
}

// Print adds what a script prints to the story.
func (r *run) Print(text string) { r.story = append(r.story, "print: "+text) }
