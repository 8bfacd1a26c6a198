package pack

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

// figures types a show hook that is written as data: texts by label, and perhaps secret.
func (b *builder) figures(n *tree.Node) (figures []catalog.Figure) {
	var secret bool
	if given := n.Get("secret"); given != nil {
		b.Bind(given, &secret)
	}
	shown := n.Without("secret").Items
	if len(shown) == 0 {
		b.Fail(n, "this shows nothing").Hint(`give it a label and a text, as in Weather = "{weather}"`)
	}
	for _, field := range shown {
		switch {
		case field.Off():
		case !field.Is(tree.Text) && !field.Is(tree.Number):
			b.Fail(field, "expected text or a number, but found %s", field.Describe())
		case len(field.Key) > catalog.MaxFigureBytes || len(field.Text) > catalog.MaxFigureBytes:
			b.Fail(field, "a label or a figure can be at most %d bytes", catalog.MaxFigureBytes)
		default:
			b.checkRemembered(field)
			figures = append(figures, catalog.Figure{Label: field.Key, Text: field.Scalar(), Secret: secret})
		}
	}
	return figures
}

// checkRemembered refuses a {key} that neither the entry nor its pack declares.
func (b *builder) checkRemembered(text *tree.Node) {
	known := b.entry.State.Keys()
	if holder := b.lib.Shared(b.entry.Pack); holder != nil {
		known = append(known, holder.State.Keys()...)
	}
	for _, table := range b.enclosing {
		if effect, isEffect := table.(*catalog.Effect); isEffect {
			known = append(known, effect.State.Keys()...)
		} else if shared, isShared := table.(*catalog.SharedEffect); isShared {
			known = append(known, shared.State.Keys()...)
		}
	}
	for _, used := range placeholder.FindAllStringSubmatch(text.Text, -1) {
		if !slices.Contains(known, used[1]) {
			b.Fail(text, "state has nothing called %q", used[1]).Hint(tree.Suggest(used[1], known))
		}
	}
}
