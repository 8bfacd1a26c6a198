package pack

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// A builder types one entry, or one table that a script hands to a verb.
type builder struct {
	shape.Binder
	lib       *Library
	slot      *slot
	entry     *catalog.Entry // that is being typed: the slot's, or one of its abilities
	ref       string         // what the references of its effects begin with
	effects   map[string]*catalog.Effect
	abilities []*slot // being typed, one inside another
	inline    bool    // each effect must be saved whole
	enclosing []any   // the tables being bound, outermost first
	scripted  bool    // a script has made the table
	made      int     // abilities
	budget    *budget
	paid      int        // problems
	refused   int        // problems that leave the entry whole, so that checking can go on
	laid      *tree.Node // has just been laid over what it extends or casts
	overlays  int
	variant   bool                   // a monster is being typed with other keys
	own       []*tree.Node           // what was written for this entry, if its keys are to be checked against their provisos
	attitudes []*catalog.SetAttitude // whose ids an adventure has yet to check
}

func (l *Library) newBuilder(entry *catalog.Entry, steps *budget) *builder {
	b := &builder{lib: l, entry: entry, budget: steps}
	b.Resolve, b.Finish = b.resolve, b.complete
	b.Custom = func(n *tree.Node, pointer any) bool { return b.custom(n, pointer) || b.enter(n, pointer) }
	return b
}

// complete finishes a table, and then checks what an author has written in it.
func (b *builder) complete(n *tree.Node, pointer any) {
	if b.finish(n, pointer); b.own != nil && len(b.Problems) == b.refused {
		b.refuseIdle(n, pointer)
		b.checkValues(n, pointer)
		b.refused = len(b.Problems)
	}
}

// Blank returns an empty entry of a kind, as packs write it.
func Blank(kind catalog.Kind) catalog.Entrant {
	switch kind {
	case catalog.Abilities:
		return new(catalog.Ability)
	case catalog.Actions, catalog.Commands:
		return new(catalog.Action)
	case catalog.Adventures:
		return new(AdventureFile)
	case catalog.Calendars:
		return new(catalog.Calendar)
	case catalog.Classes:
		return new(catalog.Class)
	case catalog.Conditions:
		return new(catalog.Condition)
	case catalog.DamageTypes:
		return new(catalog.DamageType)
	case catalog.Effects:
		return new(catalog.SharedEffect)
	case catalog.Encounters:
		return new(catalog.EncounterTable)
	case catalog.Events:
		return new(catalog.Event)
	case catalog.Holdings:
		return new(catalog.Holding)
	case catalog.Items:
		return new(catalog.Item)
	case catalog.Languages:
		return new(catalog.Language)
	case catalog.Monsters:
		return new(catalog.Monster)
	case catalog.Options:
		return new(catalog.Option)
	case catalog.Parties:
		return new(catalog.Party)
	case catalog.Rules:
		return new(catalog.Rule)
	case catalog.Spells:
		return new(catalog.Spell)
	case catalog.Tables:
		return new(catalog.Table)
	case catalog.Tags:
		return new(catalog.Tag)
	case catalog.Terrains:
		return new(catalog.Terrain)
	case catalog.Treasures:
		return new(catalog.Treasure)
	}
	return new(catalog.System)
}

func (l *Library) build(s *slot, params *tree.Node) built {
	value := Blank(s.kind)
	b := l.newBuilder(value.Head(), cmp.Or(l.loading, newBudget(maxLoadSteps)))
	b.slot, b.effects, b.ref = s, map[string]*catalog.Effect{}, string(s.kind)+":"+s.id
	if params == nil {
		b.own = s.authored()
	} else {
		encoded, _ := params.MarshalJSON() // params are plain data
		b.ref += string(encoded)
	}
	before := b.budget.left
	file, isAdventure := value.(*AdventureFile)
	func() {
		defer stopAtLimit(&b.Problems)
		b.budget.begin(s.place())
		if !isAdventure {
			b.bindEntry(s, params, value)
		} else {
			value = &dungeon.Adventure{Entry: &file.Entry}
			b.bindEntry(s, params, file)
			value = b.adventure(file)
		}
		b.budget.spend(value.Head().Place, problemSteps*(len(b.Problems)-b.paid))
	}()
	steps := before - b.budget.left
	if monster, ok := value.(*catalog.Monster); ok && params != nil {
		monster.Weight = steps * bytesPerStep
	}
	return built{value, b.effects, b.Problems, steps}
}

func (b *builder) bindEntry(s *slot, params *tree.Node, value catalog.Entrant) {
	head := value.Head()
	*head = catalog.Entry{ID: s.id, Name: title(s.id), Pack: s.pack.Name, PackOrder: s.pack.order, Place: s.place()}
	n, ancestors, err := b.lib.merge(s, nil, b.budget)
	for _, id := range append([]string{s.id}, ancestors...) {
		head.Lineage = slices.Compact(append(head.Lineage, id, Bare(id)))
	}
	if err != nil {
		b.Problems.Add(err)
		return
	}
	if with := params.Get(variantKey); with != nil {
		n, b.variant = vary(n, with), true
	} else if params != nil {
		n = n.With("params", b.overrideParams(n.Get("params"), params, s.id))
	}
	n = b.substitute(n, n.Get("params"))
	b.budget.measure(n)
	switch s.kind {
	case catalog.Spells:
		for _, form := range [...]*tree.Node{n, n.Get("reverse")} {
			if mode := form.Get("mode"); !mode.Off() && !form.Get("modes").Off() && b.owns(mode) {
				b.refuse(mode, "without `modes`")
			}
		}
		n = spellTree(n)
	case catalog.Classes:
		n = b.classTree(n, s)
	case catalog.Actions, catalog.Commands:
		n = b.overSpell(n)
	}
	outer := b.entry
	b.entry = head
	b.enter(n, value)
	b.checkPlain(head.State)
	b.entry = outer
}

func title(id string) string { return english.Capital(english.Words(id)) }

func (b *builder) checkPlain(n *tree.Node) {
	if n != nil && b.Expect(n, tree.Table) {
		if live := n.Find(isLive); live != nil {
			b.Fail(live, "state can hold only plain data, and this is %s", live.Kind)
		}
	}
}

// overrideParams holds each given param to the type of its default.
func (b *builder) overrideParams(defaults, given *tree.Node, owner string) *tree.Node {
	for _, param := range given.Fields() {
		standard := defaults.Get(param.Key)
		switch {
		case standard == nil:
			b.Report(param.KeyAt, "%s has no param %q", owner, param.Key).Hint(tree.Suggest(param.Key, defaults.Keys()))
			continue
		case standard.Off() || param.Off():
		case standard.Is(tree.Number) || standard.Is(tree.Bool):
			b.Expect(param, standard.Kind)
		case standard.Is(tree.Text) && new(dice.Expr).UnmarshalText([]byte(standard.Text)) == nil:
			b.Bind(param, new(dice.Expr))
		case standard.Is(tree.Text) && new(catalog.Duration).UnmarshalText([]byte(standard.Text)) == nil:
			b.Bind(param, new(catalog.Duration))
		}
		defaults = defaults.With(param.Key, param)
	}
	return defaults
}

// substitute replaces each "$name" with that param.
func (b *builder) substitute(n, params *tree.Node) *tree.Node {
	if params == nil {
		return n
	}
	if name, isParam := strings.CutPrefix(n.Text, "$"); isParam && idPattern.MatchString(name) {
		if params.Get(name) == nil {
			b.Fail(n, "there is no param %q", name).Hint(tree.Suggest(name, params.Keys()))
			return tree.Boolean(false).Named(n.Key)
		}
		value := params.Get(name).Named(n.Key)
		value.KeyAt = n.KeyAt
		return value
	}
	b.budget.spend(n.At, copySteps*len(n.Items))
	return n.Map(func(item *tree.Node) *tree.Node { return b.substitute(item, params) })
}

func (b *builder) resolve(kind string, n *tree.Node) (id string) {
	var problem *tree.Problem
	switch kind {
	case "word", "kind":
		if b.scripted {
			id, problem = b.lib.ScriptWord(n, b.entry.Pack)
		} else {
			id, problem = b.lib.Word(n)
		}
	case "tag":
		if !b.lib.declared(n.Text) {
			b.budget.spend(n.At, min(len(b.lib.IDs(catalog.Tags))*len(n.Text), problemSteps))
		}
		id, problem = b.lib.tag(n)
	default:
		var found *slot
		if found, problem = b.lib.lookup(catalog.Kind(kind), n, nil); found != nil {
			id = found.id
		}
	}
	b.budget.spend(n.At, 30)
	if problem != nil {
		b.Problems = append(b.Problems, problem)
		b.budget.spend(n.At, 5*len(b.lib.words))
	}
	return id
}

func (b *builder) custom(n *tree.Node, pointer any) bool {
	if b.pay(n, pointer); IsComputed(n) {
		return true
	}
	switch v := pointer.(type) {
	case *[]catalog.Hook:
		*v = b.hooks(n)
	case *[]*catalog.Ability:
		*v = b.abilityList(n)
	case *catalog.Script:
		*v = b.script(n)
	case *hook.Point:
		*v, _ = b.point("on", &tree.Node{Kind: tree.Text, Text: tree.Normal(n.Scalar()), At: n.At})
	case *catalog.Bars:
		*v = b.bars(n)
	case *catalog.Routines:
		return n.Is(tree.List) && b.Fail(n, "write the attacks as one line of text").Hint(`such as "2 x claw (1d3), bite (1d6)"`) != nil
	case *[]catalog.Movement:
		if !n.Is(tree.Table) {
			n = (&tree.Node{Kind: tree.Table, At: n.At}).With("walking", n)
		}
		for _, way := range n.Items {
			var feet catalog.Range
			if !way.Off() {
				b.Bind(way, &feet)
				*v = append(*v, catalog.Movement{Way: strings.ToLower(way.Key), Rate: max(int(feet), 0)})
			}
		}
	case *catalog.ItemRef:
		if n.Is(tree.Object) {
			v.Held = n
		} else if tree.Normal(n.Scalar()) != "random" {
			v.ID = b.resolve(string(catalog.Items), n)
		}
	case **catalog.Effect:
		return b.misnamedEffect(n) || b.inline && b.inlineEffect(n, v)
	case *catalog.Effect:
		return b.bindLaid(n, v, b.overShared)
	case *catalog.Action:
		return b.bindLaid(n, v, b.overSpell)
	case *TerrainFile:
		return b.bindLaid(n, v, terrainTree)
	default:
		return b.customStory(n, pointer)
	}
	return true
}

func (b *builder) script(n *tree.Node) catalog.Script {
	script, _ := n.Ref.(catalog.Script)
	switch {
	case b.inline && n.Is(tree.Func):
		b.Fail(n, "a table made inside a hook can hold only data, so that it can be saved").Hint("declare this in the entry itself")
	case n.Is(tree.Text):
		b.Fail(n, "this must be a Lua function, and so the entry must be a .lua file")
	default:
		b.Expect(n, tree.Func)
	}
	return script
}

func (b *builder) bars(n *tree.Node) (bars catalog.Bars) {
	for _, item := range n.Each() {
		if i := slices.Index(bars.Names(), tree.Normal(item.Text)); i >= 0 {
			bars |= 1 << i
		} else {
			b.Fail(item, "%s is not something that can be prevented", item.Describe()).Hint(tree.Suggest(item.Text, bars.Names()))
		}
	}
	return bars
}

func (b *builder) abilityList(n *tree.Node) (abilities []*catalog.Ability) {
	if !n.Is(tree.Table) {
		for _, name := range n.Each() {
			abilities = append(abilities, b.ability(name, nil)...)
		}
	}
	for _, listed := range n.Fields() {
		switch {
		case listed.Off():
		case listed.Is(tree.Bool):
			abilities = append(abilities, b.ability(shape.KeyOf(listed), nil)...)
		case listed.Is(tree.Table):
			abilities = append(abilities, b.ability(shape.KeyOf(listed), listed)...)
		default:
			b.Fail(listed, "expected true or a table of params, but found %s", listed.Describe())
		}
	}
	return abilities
}

// ability makes a copy of an ability with its own params, or none if that fails.
func (b *builder) ability(name, params *tree.Node) []*catalog.Ability {
	b.pay(name, new(catalog.Ability))
	s, problem := b.lib.lookup(catalog.Abilities, name, nil)
	if problem == nil && (slices.Contains(b.abilities, s) || len(b.abilities) >= 4) {
		problem = name.At.Problem("%s contains itself, or abilities are nested more than 4 deep", s.id)
	}
	if b.made++; problem == nil && b.made > maxAbilities {
		problem = name.At.Problem("one entry can have at most %d abilities in all", maxAbilities)
	}
	if problem != nil {
		b.Problems = append(b.Problems, problem)
		return nil
	}
	ability, inline := new(catalog.Ability), b.inline
	b.abilities, b.inline = append(b.abilities, s), false
	b.Within(s.id, func() { b.bindEntry(s, params, ability) })
	b.abilities, b.inline = b.abilities[:len(b.abilities)-1], inline
	return []*catalog.Ability{ability}
}

const maxAbilities = 500
