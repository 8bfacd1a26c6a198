package verbs

import (
	"reflect"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// A Rehearsal is a call of a verb as a script spells it out. What the script
// works out only as it runs is [pack.Computed].
type Rehearsal struct {
	Catalog *catalog.Catalog
	Verb    *Member
	Args    []Value
	Spreads bool        // any number of computed arguments follow
	Point   *hook.Point // of the hook that makes the call, if that is known
	Pack    string
}

// Try returns the mistake that the call would be whenever it ran, or nil, and the steps that it took to tell.
func (r Rehearsal) Try() (mistake *Mistake, steps int) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Mistake:
			mistake, steps = cause, suggestionSteps
		default:
			panic(cause)
		}
	}()
	origin := &catalog.Entry{ID: r.Pack + "/script", Pack: r.Pack}
	c := &Call{World: kernel.Blank(r.Catalog), Self: &kernel.Owner{Traits: &catalog.Traits{Origin: origin}}, Point: kernel.Body, Pack: r.Pack}
	if r.Point != nil {
		c.Point = *r.Point
	}
	args := slices.Clone(r.Args)
	for r.Spreads && len(args) < len(r.Verb.Params) {
		args = append(args, pack.Computed)
	}
	args = lists.Map(c.admit(r.Verb, lists.Map(args, DatumOf)), Datum.Node)
	for i, param := range r.Verb.Params {
		if param.Type == "Dice" && !pack.IsComputed(args[i]) {
			diceArg{args[i]}.expr()
		}
	}
	for _, d := range r.Verb.demands {
		switch {
		case d.arg == inHook && r.Point != nil:
			d.test(c, r.Verb, nil)
		case d.arg != inHook && !args[d.arg].Is(tree.Nil) && !pack.IsComputed(args[d.arg]):
			d.test(c, r.Verb, args[d.arg].Named(""))
		}
	}
	return nil, c.Work
}

func (c *Call) rehearseBinding(v Value, pointer any) {
	work, err := c.World.Catalog.Rehearse(c.origin(), c.prepare(v, ""), pointer)
	c.Work += work
	Must(err)
}

func (c *Call) checkWords(words Value) {
	for _, word := range words.Each() {
		if areaNumber := strings.Trim(word.Scalar(), "0123456789") == ""; !areaNumber && !pack.IsComputed(word) {
			c.word(word)
		}
	}
}

func (c *Call) checkRule(name Value) {
	known := slices.Concat(c.World.Catalog.IDs(catalog.Rules), shape.Keys(reflect.TypeFor[catalog.Ruleset]()))
	if _, err := c.World.Catalog.Resolve(catalog.Rules, name.Text, c.Pack); err != nil && !slices.Contains(known, name.Text) {
		Fail(tree.Suggest(name.Text, known), "there is no rule called %s", name.Describe())
	}
}
