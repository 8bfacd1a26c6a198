package verbs

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/ledger"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

// suggestionSteps is about what it takes to find the word that a slip was meant for.
const suggestionSteps = 40_000

func (c *Call) origin() *catalog.Entry { return c.Self.Traits.Origin }

// cause is what a verb on target is blamed on.
func (c *Call) cause(target *kernel.Creature) *kernel.Moment {
	m := c.World.CauseOf(c.Self, c.It, c.Point)
	m.Target = target
	if m.Details != nil && target != nil {
		m.Details = &kernel.Details{Args: m.Details.Args}
	}
	return &m
}

// bind types a table as the same keys in an entry would be typed.
func (c *Call) bind(v Value, pointer any) {
	if v != nil {
		work, err := c.World.Catalog.Bind(c.origin(), c.prepare(v, ""), pointer)
		c.Work += 100 + work
		Must(err)
	}
}

// prepare rounds fractions down, and puts ids in place of the creatures that an effect will remember.
func (c *Call) prepare(v Value, key string) Value {
	switch {
	case key == "state" || key == "params":
		return c.freeze(v)
	case key == "multiply":
		return v
	case v.Is(tree.Number):
		rounded := v.Named(v.Key)
		rounded.Number = float64(v.Int())
		return rounded
	case len(v.Items) == 0:
		return v
	}
	return v.Map(func(item Value) Value { return c.prepare(item, item.Key) })
}

func (c *Call) resolve(kind catalog.Kind, name string) string {
	id, err := c.World.Catalog.Resolve(kind, name, c.Pack)
	Must(err)
	return id
}

// any reports whether is holds for one of some words, each of which must be known.
func (c *Call) any(words Value, is func(string) bool) bool {
	found := false
	for _, name := range words.Each() {
		word := c.word(name)
		found = found || is(word)
	}
	return found
}

// word returns a name as the rules compare it, and fails if it is a slip.
func (c *Call) word(name Value) string {
	c.World.Spend(30)
	word, problem := c.World.Catalog.ScriptWord(name, c.Pack)
	if problem != nil {
		c.Work += suggestionSteps
		if !c.current(word) {
			Must(problem)
		}
	}
	return word
}

// current reports whether the game itself could have handed a word to the script.
func (c *Call) current(word string) bool {
	c.World.Spend(len(c.World.Ledger.Effects))
	return word != "" && (c.It != nil && word == c.It.Name ||
		slices.ContainsFunc(c.World.Ledger.Effects, func(e *ledger.Effect) bool { return e.Def.Is(word) }))
}

// A playedScene belongs to a game. The scene of the bare rules does not.
type playedScene interface{ Played() *play.Game }

// played returns the game, or nil if the rules are running without one.
func (c *Call) played() *play.Game {
	if scene, ok := c.World.Scene.(playedScene); ok {
		return scene.Played()
	}
	return nil
}

// game returns the crawl, for a verb that needs one.
func (c *Call) game() *play.Game {
	g := c.played()
	if g == nil {
		Fail("", "this needs an adventure, and the rules are running without one")
	}
	return g
}

// fighter returns the open encounter and a creature's place in it, or nils.
func (c *Call) fighter(who *kernel.Creature) (*battle.Encounter, *battle.Fighter) {
	c.World.Spend(len(c.World.Creatures()) / 8)
	if g := c.played(); g != nil && g.Encounter() != nil && g.Encounter().Fighter(who.ID) != nil {
		return g.Encounter(), g.Encounter().Fighter(who.ID)
	}
	return nil, nil
}

// The keys under which saved data names a live thing.
const (
	creatureKey = "$creature"
	itemKey     = "$item"
	hexKey      = "$hex"
	placeKey    = "$place"
	effectKey   = "$effect"
	holdingKey  = "$holding"
)

// freeze turns a value into plain data that can be saved.
func (c *Call) freeze(v Value) Value {
	if v == nil {
		return tree.Boolean(false)
	}
	named := func(key, id string) Value { return Value(nil).With(key, tree.String(id)).Named(v.Key) }
	switch thing := v.Ref.(type) {
	case *kernel.Creature:
		return named(creatureKey, thing.ID)
	case *kernel.Item:
		return named(itemKey, c.World.MarkOf(thing))
	case dungeon.Hex:
		return named(hexKey, thing.String())
	case kernel.Place:
		return named(placeKey, string(thing))
	case *kernel.Holding:
		return named(holdingKey, thing.ID)
	case *kernel.Owner:
		return named(effectKey, effectOf(thing).ID)
	}
	if v.Is(tree.Object) || v.Is(tree.Func) {
		Fail("", "state can hold numbers, text, true and false, creatures, items, cells, edges, hexes, effects, holdings and tables of them, but not %s", v.Kind)
	}
	return &tree.Node{Kind: v.Kind, Bool: v.Bool, Number: v.Number, Text: v.Text, Key: v.Key, Items: lists.Map(v.Items, c.freeze)}
}

// thaw brings back the live things in saved data. One that is no more is false.
func (c *Call) thaw(v Value) Value {
	if v == nil || len(v.Items) == 0 {
		return v
	}
	if thing, isNamed := c.liveThing(v.Items[0].Key, v.Items[0].Text); isNamed {
		return cmp.Or(thing, tree.Boolean(false)).Named(v.Key)
	}
	return v.Map(c.thaw)
}

func (c *Call) liveThing(key, id string) (thing Value, isNamed bool) {
	switch key {
	case creatureKey:
		return Creature(c.World.Creature(id)), true
	case itemKey:
		c.Work += 20
		marked, _ := c.World.Marked(id)
		return item(marked), true
	case hexKey:
		h, _ := dungeon.ParseHex(id)
		return c.hex(h), true
	case holdingKey:
		c.Work += len(c.World.Holdings()) / 4
		return Holding(c.World.Holding(id)), true
	case placeKey:
		return place(id), true
	case effectKey:
		c.World.Spend(len(c.World.Ledger.Effects) / 4)
		if i := slices.IndexFunc(c.World.Ledger.Effects, func(e *ledger.Effect) bool { return e.ID == id }); i >= 0 {
			return c.effect(c.World.Ledger.Effects[i]), true
		}
		return nil, true
	}
	return nil, false
}

// A record is a table whose keys were declared, so that a slip is an error.
type record struct {
	name string
	load func() Value // state may change while a script holds it
	save func(Value)  // only for state
}

func recordOf(name string, table Value) *record {
	return &record{name: name, load: func() Value { return table }}
}

// stateOf returns what an owner remembers.
func (c *Call) stateOf(owner kernel.Owner) *record {
	w := c.World
	return &record{"state", func() Value { return w.State(&owner) }, func(state Value) { w.SetState(&owner, state) }}
}

// stateOn returns what this entry remembers about a creature, or for nil about the game.
func (c *Call) stateOn(about *kernel.Creature) *record {
	w, origin := c.World, c.origin()
	return &record{"state", func() Value { return w.StateOn(origin, about) }, func(state Value) { w.SetStateOn(origin, about, state) }}
}

// IsState reports whether an object can be assigned to.
func (h Handle) IsState() bool {
	r, isRecord := h.Thing.(*record)
	return isRecord && r.save != nil
}

func init() {
	recordType = Declare("Record", "A table of declared keys: params, args or state. Only state can be changed, and the tables in it too.", nil)
	recordType.Open = func(_ *Call, r any) Value { return r.(*record).load() }
}

// Set assigns to a key of a state.
func (c *Call) Set(object Handle, key string, value Value) {
	r, _ := object.Thing.(*record)
	switch {
	case r == nil || r.save == nil:
		Fail("use a verb, such as who:heal or who:gain", "only state can be assigned to, and %q is part of %s", key, object.describe())
	case c.Point.Pure():
		Fail("do it in a before or on hook", "this hook can only read, and cannot change state")
	case r.load().Get(key) == nil && tree.Nearest(key, r.load().Keys()) != "":
		Fail(tree.Suggest(key, r.load().Keys()), "state has nothing called %q", key)
	case r.load().Get(key) == nil:
		Fail("declare it with its starting value, as in state = { "+key+" = 0 }", "state has nothing called %q", key)
	}
	state := r.load().With(key, c.freeze(value))
	if saved, err := state.MarshalJSON(); err != nil || len(saved) > catalog.MaxState || tooDeep(value, tree.MaxDepth/2) {
		Fail("", "state can be at most %d KB, and %d tables deep", catalog.MaxState>>10, tree.MaxDepth/2)
	} else {
		c.Work += 50 + len(saved)/4 + len(state.Items)*len(state.Items)/4
	}
	r.save(state)
}

func tooDeep(v Value, limit int) bool {
	return limit == 0 || v != nil && slices.ContainsFunc(v.Items, func(item Value) bool { return tooDeep(item, limit-1) })
}

// Flatten puts ids in place of creatures and items, as JSON has them.
func Flatten(v Value) Value {
	switch thing := v.Named("").Ref.(type) {
	case *kernel.Creature:
		return tree.String(thing.ID).Named(v.Key)
	case *kernel.Item:
		return tree.String(thing.Ref()).Named(v.Key)
	case kernel.Place:
		return tree.String(string(thing)).Named(v.Key)
	case *kernel.Holding:
		return tree.String(thing.ID).Named(v.Key)
	case catalog.Date:
		return data(crawl.ViewOfDate(thing)).Named(v.Key)
	case dungeon.Hex:
		return tree.String(thing.String()).Named(v.Key)
	case *dungeon.Town:
		return tree.String(thing.ID()).Named(v.Key)
	case *record:
		return Flatten(thing.load().Named(v.Key))
	case *kernel.Owner:
		return tree.String(thing.Holder()).Named(v.Key)
	}
	if v == nil || len(v.Items) == 0 {
		return v
	}
	return v.Map(Flatten)
}

func checkKeys(verb string, table Value, known []string) {
	for _, key := range table.Keys() {
		if !slices.Contains(known, key) {
			Fail(tree.Suggest(key, known), "%s: unknown key %q", verb, key)
		}
	}
}
