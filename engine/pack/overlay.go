package pack

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

// maxOverlays bounds one entry's borrowing, since what it borrows may borrow it back.
const maxOverlays = 200

// bindLaid types a table that lay puts over another, and reports whether it did.
func (b *builder) bindLaid(n *tree.Node, pointer any, lay func(*tree.Node) *tree.Node) bool {
	if n == b.laid {
		return false
	}
	laid := lay(n)
	if laid == n {
		return false
	}
	if b.overlays++; b.overlays > maxOverlays {
		b.Fail(n, "this borrows from itself, or from more than %d effects and spells", maxOverlays)
		return true
	}
	b.laid = laid.Named(n.Key)
	b.laid.At, b.laid.KeyAt = n.At, n.KeyAt
	b.Bind(b.laid, pointer)
	return true
}

// written returns an entry as merged, with its params in place, and those that it extends.
func (b *builder) written(kind catalog.Kind, name *tree.Node) (*tree.Node, []string) {
	s, _ := b.lib.lookup(kind, name, nil) // binding the name reports a wrong one
	if s == nil {
		return nil, nil
	}
	n, ancestors, err := b.lib.merge(s, nil, b.budget)
	b.Problems.Add(err)
	if err != nil {
		return nil, nil
	}
	n = b.substitute(n, n.Get("params"))
	b.budget.measure(n)
	return n, append([]string{s.id}, ancestors...)
}

// misnamedEffect reports a name that stands for an effect, and is neither of the things that it could be.
func (b *builder) misnamedEffect(n *tree.Node) bool {
	if !n.Is(tree.Text) || b.lib.candidates(catalog.Conditions, n.Text, n.At.Pack(), nil) != nil || b.lib.candidates(catalog.Effects, n.Text, n.At.Pack(), nil) != nil {
		return false
	}
	b.Fail(n, "%s is not a condition or a shared effect", n.Describe()).Hint(tree.Suggest(n.Text, slices.Concat(b.lib.IDs(catalog.Conditions), b.lib.IDs(catalog.Effects))))
	return true
}

// overShared lays an effect over the shared one that it extends or names.
func (b *builder) overShared(n *tree.Node) *tree.Node {
	own := n
	if n.Is(tree.Text) && b.lib.candidates(catalog.Conditions, n.Text, "", nil) == nil {
		own = (*tree.Node)(nil).With("extends", n)
	}
	if own.Get("extends") == nil {
		return n
	}
	shared, _ := b.written(catalog.Effects, own.Get("extends"))
	if shared == nil {
		return n
	}
	return tree.Merge(shared.Without("name", "description"), own)
}

// inherit makes an effect answer to the shared ones that it extends.
func (b *builder) inherit(e *catalog.Effect) {
	_, lineage := b.written(catalog.Effects, tree.String(e.Extends))
	origin := *e.Origin
	for _, id := range lineage {
		e.Tags, origin.Lineage = append(e.Tags, id, Bare(id)), append(slices.Clip(origin.Lineage), id, Bare(id))
	}
	e.Origin = &origin
	if e.Aura != nil {
		e.Aura.Lent.Origin = &origin
	}
}

// overSpell lays an action over the mode of the spell that it casts.
func (b *builder) overSpell(n *tree.Node) *tree.Node {
	casts := n.Get("casts")
	if casts.Off() {
		return n
	}
	spell, lineage := b.written(catalog.Spells, cmp.Or(casts.Get("spell"), casts))
	if spell == nil {
		return n
	}
	spell = spellTree(spell)
	if !casts.Get("reversed").Off() {
		spell = spell.Get("reverse")
	}
	modes, key := spell.Get("modes"), casts.Get("mode").Scalar()
	i := slices.IndexFunc(modes.Fields(), func(mode *tree.Node) bool { return key == "" || mode.Key == key })
	if i < 0 {
		b.Fail(casts, "%s has no such form or mode", lineage[0]).Hint(tree.Suggest(key, modes.Keys()))
		return n
	}
	mode := modes.Items[i].With("name", cmp.Or(spell.Get("name"), tree.String(title(lineage[0]))))
	if effect := mode.Get("effect"); effect.Is(tree.Table) && effect.Get("kind") == nil {
		mode = mode.With("effect", effect.With("kind", tree.String(lineage[0])))
	}
	return tree.Merge(mode, n)
}

// variantKey holds a variant's keys where a tuned entry has its params.
const variantKey = "$with"

func vary(monster, with *tree.Node) *tree.Node {
	if with.Get("hd") != nil {
		monster = monster.Without("thac0", "saves", "saves_as", "xp", "hp")
	}
	if with.Get("name") != nil {
		monster = monster.Without("family", "plural", "article")
	}
	return tree.Merge(monster, with)
}

// Variant returns a monster with some of its keys replaced.
func (l *Library) Variant(id string, with catalog.Value) (*catalog.Monster, error) {
	s := l.exact(catalog.Monsters, id)
	if s == nil || !with.Is(tree.Table) || with.Find(isLive) != nil {
		return nil, fmt.Errorf("with: %s must be a monster, and its keys a table of plain data", id)
	}
	varied := l.tuned(s, (*tree.Node)(nil).With(variantKey, with))
	return varied.entry.(*catalog.Monster), slices.Clone(varied.problems).Err()
}

func isLive(n *tree.Node) bool { return n.Is(tree.Func) || n.Is(tree.Object) }

// checkVariant reports the faults of a `with`. A variant's own are those of the entry that it varies.
func (b *builder) checkVariant(id string, with *tree.Node) {
	if with == nil || b.variant || b.Problems != nil || !b.Expect(with, tree.Table) {
		return
	}
	if live := with.Find(isLive); live != nil {
		b.Fail(live, "with can hold only plain data, and this is %s", live.Kind)
		return
	}
	varied, err := b.lib.Variant(id, with)
	b.Problems.Add(err)
	if varied != nil && b.budget != b.lib.loading {
		b.budget.spend(with.At, varied.Weight/bytesPerStep)
	}
}
