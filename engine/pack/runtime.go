package pack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

// Tune returns a house rule with other params.
func (l *Library) Tune(id string, params catalog.Value) (*catalog.Rule, error) {
	tuned := l.tuned(l.exact(catalog.Rules, id), params)
	return tuned.entry.(*catalog.Rule), slices.Clone(tuned.problems).Err()
}

func (l *Library) tuned(s *slot, params *tree.Node) built {
	encoded, _ := params.MarshalJSON() // params are plain data
	return remember(l, s.id+string(encoded), func() built { return l.build(s, params) })
}

// remember keeps what games make at run time, up to a bound.
func remember(l *Library, key string, build func() built) built {
	if known, ok := l.made.Load(key); ok {
		return known.(built)
	}
	made := build()
	if l.madeSteps.Add(int64(1000+made.steps+len(key))) > maxLoadSteps/4 {
		l.madeSteps.Store(0)
		l.made.Clear()
	}
	l.made.Store(key, made)
	return made
}

// Effect returns the effect with a reference: KIND:ID#PATH for one written in
// an entry, and otherwise the entry's id and the effect's own JSON.
func (l *Library) Effect(ref string) (*catalog.Effect, error) {
	made := built{}
	if kind, rest, written := strings.Cut(ref[:strings.IndexByte(ref+"{", '{')], ":"); written && !strings.HasPrefix(ref, "@") {
		owner := ref[len(kind)+1 : max(strings.LastIndexByte(ref, '#'), len(kind)+1)]
		id := strings.Split(rest, "#")[0]
		s := l.exact(catalog.Kind(kind), id)
		if kind == "system" {
			s = l.system
		}
		if params, err := tree.FromJSON("", []byte(strings.TrimPrefix(owner, id))); s != nil && err == nil {
			made = l.tuned(s, params)
		} else if s != nil {
			made = s.built()
		}
	} else {
		made = l.inlined(ref)
	}
	if err := slices.Clone(made.problems).Err(); err != nil {
		return nil, err
	}
	if made.effects[ref] == nil {
		return nil, fmt.Errorf("no loaded pack has the effect %q", ref)
	}
	return made.effects[ref], nil
}

// inlined types an effect that is saved whole, as @ID{JSON} or {JSON}. The
// effects inside it have the same reference, with #PATH.
func (l *Library) inlined(ref string) built {
	whole := ref[:strings.LastIndexByte(ref, '}')+1]
	return remember(l, whole, func() built {
		start := max(strings.IndexByte(whole, '{'), 0)
		origin := l.originFor(strings.TrimPrefix(whole[:start], "@"))
		n, err := tree.FromJSON(origin.Pack, []byte(whole[start:]))
		if err != nil {
			return built{}
		}
		b, effect := l.newBuilder(origin, newBudget(maxInlineSteps)), new(catalog.Effect)
		b.effects, b.ref, b.scripted = map[string]*catalog.Effect{}, whole, true
		steps := b.bindWithinBudget(n, effect)
		effect.Ref, b.effects[whole] = whole, effect
		for _, made := range b.effects {
			made.Weight = steps*bytesPerStep + len(whole)*tree.NodeBytes/8
		}
		for _, problem := range b.Problems {
			problem.File, problem.Line, problem.Source = "", 0, ""
		}
		return built{effects: b.effects, problems: b.Problems, steps: steps}
	})
}

// originFor stands for the entry that made an effect, the same before and after a save.
func (l *Library) originFor(id string) *catalog.Entry {
	origin := &catalog.Entry{ID: cmp.Or(id, "system"), Name: title(id), Pack: Stock, Lineage: []string{id, Bare(id)}}
	for _, p := range l.packs {
		if strings.HasPrefix(id, p.Name+"/") {
			origin.Pack, origin.PackOrder, origin.Place = p.Name, p.order, l.placeOf(id)
		}
	}
	return origin
}

// placeOf returns where an entry with that id was written, whatever its kind.
func (l *Library) placeOf(id string) tree.Place {
	for _, kind := range slices.Concat(wordKinds, []catalog.Kind{catalog.Adventures}) {
		if s := l.exact(kind, id); s != nil {
			return s.place()
		}
	}
	return tree.Place{}
}

func (b *builder) inlineEffect(n *tree.Node, effect **catalog.Effect) bool {
	if key := "condition"; !n.Is(tree.Table) {
		if b.overShared(n) != n {
			key = "extends"
		}
		n = (*tree.Node)(nil).With(key, n)
	}
	if fn := n.Find(func(n *tree.Node) bool { return n.Is(tree.Func) }); fn != nil {
		b.script(fn)
		return true
	}
	encoded, err := n.MarshalJSON()
	if err == nil {
		ref := "@" + b.entry.ID + string(encoded)
		// The price is the same whether or not another game has made it already.
		b.budget.spend(n.At, len(ref)+b.lib.inlined(ref).steps)
		*effect, err = b.lib.Effect(ref)
	}
	b.Problems.Add(err)
	return true
}

// Bind types a table that a script of origin made, and returns the steps that it took.
func (l *Library) Bind(origin *catalog.Entry, n *tree.Node, pointer any) (steps int, err error) {
	b := l.newBuilder(origin, newBudget(maxInlineSteps))
	b.inline, b.scripted = true, true
	steps = b.bindWithinBudget(n, pointer)
	return steps, b.Problems.Err()
}

func (b *builder) bindWithinBudget(n *tree.Node, pointer any) (steps int) {
	defer func() { steps = b.budget.granted - b.budget.left }()
	defer stopAtLimit(&b.Problems)
	if n != nil {
		b.budget.begin(n.At)
	}
	b.budget.measure(n)
	b.Bind(n, pointer)
	return 0
}
