// Package verbs is the one declaration of what scripts and plugins can read and
// do. The Lua bindings, the plugin calls, the editor stubs and the reference
// page all come from its tables; a script sees only what is declared here.
//
// The manual does not list this package, so it may change in any release.
package verbs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// A Type is a kind of object.
type Type struct {
	Name, Doc string
	Parent    *Type
	Members   []*Member
	// Open gives the keys of an object whose keys are not known beforehand.
	Open func(c *Call, object any) Value

	byInitial [32][]*Member // with those inherited; a search of one is quicker than a hash
}

// A Member is a field, which a dot reads, or a verb, which a colon calls.
type Member struct {
	Name, Doc string
	Type      string // of the field, or of what the verb returns, as LuaLS writes it
	Verb      bool
	Params    []Param
	Pure      bool // allow and value hooks may call it

	get     func(c *Call, object any) Datum // of a field
	do      func(c *Call, object any, args Args) Datum
	demands []demand
}

var types = map[string]*Type{}

// Types lists the declared types in the order of the reference page.
var Types []*Type

// Declare adds a type.
func Declare(name, doc string, parent *Type, members ...*Member) *Type {
	t := &Type{Name: name, Doc: doc, Parent: parent, Members: members}
	for ancestor := t; ancestor != nil; ancestor = ancestor.Parent {
		for _, m := range ancestor.Members {
			if t.Member(m.Name) == nil {
				t.byInitial[m.Name[0]%32] = append(t.byInitial[m.Name[0]%32], m)
			}
		}
	}
	types[name], Types = t, append(Types, t)
	return t
}

// A Mistake is a script's misuse of the API. Members panic with one, and
// whoever runs the script recovers it and adds the place.
type Mistake struct{ Message, Suggestion string }

func (m *Mistake) Error() string { return m.Message }

// Fail stops the script.
func Fail(suggestion, format string, args ...any) {
	panic(&Mistake{fmt.Sprintf(format, args...), suggestion})
}

// Must stops the script if there is an error.
func Must(err error) {
	if err != nil {
		var problems tree.Problems
		problems.Add(err)
		Fail(problems[0].Suggestion, "%s", problems[0].Message)
	}
}

// Member returns the field or verb of an object with that name, or nil.
func (t *Type) Member(name string) *Member {
	if name == "" {
		return nil
	}
	for _, m := range t.byInitial[name[0]%32] {
		if m.Name == name {
			return m
		}
	}
	return nil
}

// Get reads a field of an object.
func (c *Call) Get(object Handle, name string) Datum {
	t := object.Type
	if m := t.Member(name); m != nil && !m.Verb {
		return c.Read(object, m)
	}
	var open Value
	if t.Open != nil {
		open = t.Open(c, object.Thing)
		c.Work += len(open.Fields()) * (1 + len(open.Fields())/16)
		if open.Get(name) != nil {
			return DatumOf(c.thaw(open.Get(name)))
		}
	}
	known := open.Keys()
	for _, other := range slices.Concat(t.byInitial[:]...) {
		known = append(known, other.Name)
	}
	slices.Sort(known)
	Fail(tree.Suggest(name, known), "%s has nothing called %q", object.describe(), name)
	return Datum{}
}

// spendOn pays for the lists that any member of an object may search.
func (c *Call) spendOn(object Handle) {
	switch thing := object.Thing.(type) {
	case *kernel.Creature:
		c.World.Spend((len(thing.Inventory.Items) + len(thing.Effects())) / 4)
	case kernel.Place:
		c.World.Spend(len(c.World.Ledger.Effects) / 4)
	}
}

// Invoke calls a verb of an object. Every verb's arguments are checked here, so
// that every mistake reads alike.
func (c *Call) Invoke(object Handle, m *Member, args Args) Datum {
	args = c.admit(m, args)
	for i, param := range m.Params {
		switch {
		case !isReference(param, args[i]):
		case param.Type == "Cell":
			args[i] = DatumOf(c.Referent(args[i].Text))
		default:
			named := c.World.Creature(args[i].Text)
			if named == nil {
				Fail("", "%s: %s: got %s, want a game creature", m.Name, param.Name, args[i].Node().Describe())
			}
			args[i] = datum(named)
		}
	}
	c.meet(m, args)
	c.spendOn(object)
	return m.do(c, object.Thing, args)
}

// admit checks that the hook may call a verb, and the number and types of its arguments. It returns one for each parameter.
func (c *Call) admit(m *Member, args Args) Args {
	if c.Point.Pure() && !m.Pure {
		Fail("do it in a before or on hook", "%s changes the game, and this hook can only read", m.Name)
	}
	if len(args) > len(m.Params) {
		Fail("", "%s takes at most %s, and was given %d", m.Name, english.Count(len(m.Params), "argument"), len(args))
	}
	args = append(args, make(Args, len(m.Params)-len(args))...)
	for i, param := range m.Params {
		if isReference(param, args[i]) || pack.IsComputed(args[i].Tree) {
			continue // an id is looked up in the game
		}
		if want := wanted(param.Type, args[i]); want != "" && (!param.Optional || args[i].Kind != tree.Nil) {
			Fail("", "%s: %s: got %s, want %s", m.Name, param.Name, args[i].Node().Describe(), want)
		}
	}
	return args
}

// wanted words a type if v is not of it.
func wanted(luaType string, v Datum) string {
	fits, words := v.Kind != tree.Nil, "something"
	switch luaType {
	case "string":
		fits, words = v.Kind == tree.Text, "text"
	case "number":
		fits, words = v.Kind == tree.Number && v.Number >= -shape.MaxNumber && v.Number <= shape.MaxNumber, "a number"
	case "boolean":
		fits, words = v.Kind == tree.Bool, "true or false"
	case "Dice":
		fits, words = v.Kind == tree.Text || v.Kind == tree.Number, `dice such as "2d6", or a number`
	case "Words":
		fits, words = v.Kind == tree.Text || v.Kind == tree.List || v.Kind == tree.Table && len(v.Tree.Items) == 0, "a name, or a list of names"
	case "table":
		fits, words = v.Kind == tree.Table, "a table such as { key = value }"
	case "Creature", "Item", "Cell":
		if fits = v.Kind == tree.Object && v.Object.Type.Name == luaType; !fits {
			words = "a game " + strings.ToLower(luaType)
		}
	}
	if fits {
		return ""
	}
	return words
}

func asCreature(v Value) *kernel.Creature {
	if !v.Is(tree.Object) {
		return nil
	}
	c, _ := v.Ref.(*kernel.Creature)
	return c
}

func text[T ~string](s T) Value { return tree.String(string(s)) }

func optionalText[T ~string](s T) Value {
	if s == "" {
		return nil
	}
	return text(s)
}

func texts(list []string) Value { return tree.ListOf(list, tree.String) }

// Creature wraps a creature, which may be nil.
func Creature(c *kernel.Creature) Value {
	if c == nil {
		return nil
	}
	return Object("Creature", c)
}

func creatures(list []*kernel.Creature) Value { return tree.ListOf(list, Creature) }

func item(i *kernel.Item) Value {
	if i == nil {
		return nil
	}
	return Object("Item", i)
}

// A Call is one run of a script or a plugin's handler.
type Call struct {
	World *kernel.World
	Self  *kernel.Owner
	It    *kernel.Moment
	Point hook.Point
	// Pack is where the script was written, and so what its bare ids mean.
	Pack string
	// Work is added to by verbs that cost more than most.
	Work int
}

// Game is the object through which the rest of the game is reached.
var Game = Object("Game", game{})

type game struct{}

// Spent returns, and forgets, the work done by the costlier verbs.
func (c *Call) Spent() (work int) {
	work, c.Work = c.Work, 0
	return work
}

// Print shows what a script prints, where anyone is watching.
func (c *Call) Print(text string) {
	c.World.Spend(100 + len(text))
	if c.World.Print != nil {
		c.World.Print(text)
	}
}
