package api

import (
	"reflect"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/internal/engine/hookpoint"
	"github.com/osr/osr/internal/engine/kernel"
	"github.com/osr/osr/internal/library"
	"github.com/osr/osr/internal/shape"
	"github.com/osr/osr/internal/tree"
)

// A Rehearsal is a call of a verb as a script spells it out. What the script
// works out only as it runs is [library.Computed].
type Rehearsal struct {
	Verb  *Member
	Args  Args
	Point *hookpoint.Point // of the hook that makes the call, if that is known
	Pack  string
}

// Try returns the mistake that the call would be whenever it ran, or nil.
func (r Rehearsal) Try(cat *catalog.Catalog) (mistake *Mistake) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Mistake:
			mistake = cause
		default:
			panic(cause)
		}
	}()
	origin := &catalog.Entry{ID: r.Pack + "/script", Pack: r.Pack}
	c := &Call{World: &kernel.World{Catalog: cat}, Self: &kernel.Owner{Traits: &catalog.Traits{Origin: origin}}, Point: kernel.Body, Pack: r.Pack}
	if r.Point != nil {
		c.Point = *r.Point
	}
	args := c.admit(r.Verb, r.Args)
	for i, param := range r.Verb.Params {
		if param.Type == "Dice" && !library.IsComputed(args[i]) {
			args.Dice(i)
		}
	}
	for _, d := range r.Verb.demands {
		switch {
		case d.arg == inHook && r.Point != nil:
			d.test(c, r.Verb, nil)
		case d.arg != inHook && !args[d.arg].Is(tree.Nil) && !library.IsComputed(args[d.arg]):
			d.test(c, r.Verb, args[d.arg].Named(""))
		}
	}
	return nil
}

func (c *Call) checkRule(name Value) {
	known := slices.Concat(c.library().IDs(catalog.Rules), shape.Keys(reflect.TypeFor[catalog.Ruleset]()))
	if _, err := c.library().Resolve(catalog.Rules, name.Text, c.Pack); err != nil && !slices.Contains(known, name.Text) {
		Fail(tree.Suggest(name.Text, known), "there is no rule called %s", name.Describe())
	}
}
