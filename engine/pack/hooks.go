package pack

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

var (
	operations = map[string]catalog.Operation{"modify": catalog.Add, "set": catalog.Set, "improve": catalog.Improve, "multiply": catalog.Multiply}
	limitKeys  = []string{"only", "except", "against", "stack"}
	points     = hook.All()
)

// hooks types the keys of an entry that hold modifiers and hooks, in the order written.
func (b *builder) hooks(n *tree.Node) (hooks []catalog.Hook) {
	for _, group := range n.Items {
		b.Within(group.Key, func() {
			if operation, isModifier := operations[group.Key]; isModifier {
				for _, table := range group.Each() {
					hooks = append(hooks, b.modifiers(operation, table)...)
				}
			} else if !group.Off() && b.Expect(group, tree.Table) {
				for _, named := range group.Items {
					b.Within(named.Key, func() { hooks = append(hooks, b.responses(group.Key, named)...) })
				}
			}
		})
	}
	return hooks
}

func (b *builder) modifiers(operation catalog.Operation, table *tree.Node) (hooks []catalog.Hook) {
	if !b.Expect(table, tree.Table) {
		return nil
	}
	shared := catalog.Modifier{Operation: operation}
	figures := table.Without(limitKeys...)
	b.Bind(table.Without(figures.Keys()...), &shared)
	for _, figure := range figures.Items {
		point, ok := b.point("value", shape.KeyOf(figure))
		if modifier := shared; ok && figure.Is(tree.Table) {
			b.Fail(figure, "expected a number, but found a table").Hint("limits go beside the figure, as in { " + figure.Key + ` = 2, against = "orc" }`)
		} else if ok && !figure.Off() {
			b.Bind(figure, &modifier.Amount)
			if modifier.Amount > 1e6 || modifier.Amount < -1e6 {
				b.Fail(figure, "must be within a million of 0")
			}
			b.checkLimits(table, figure, point)
			hooks = append(hooks, catalog.Hook{Point: point, Modifier: &modifier})
		}
	}
	return hooks
}

// checkLimits refuses the limits on a modifier that its figure gives nothing to test.
func (b *builder) checkLimits(table, figure *tree.Node, point hook.Point) {
	for _, limit := range table.Items {
		testable := point.HasOther() || limit.Key != "against" && point.HasOccasion()
		if !testable && limit.Key != "stack" && slices.Contains(limitKeys, limit.Key) && !limit.Off() && b.owns(limit) {
			b.Report(limit.KeyAt, "%q would do nothing for %s, which is read with nothing for it to test", limit.Key, figure.Key).
				Hint("write a value." + figure.Key + " function, or give " + figure.Key + " a table of its own")
		}
	}
}

func (b *builder) point(when string, name *tree.Node) (hook.Point, bool) {
	b.pay(name, new(catalog.Hook))
	what := strings.TrimPrefix(name.Text, Stock+"/")
	var known []string
	elsewhere := ""
	for i, info := range points {
		if info.When == when && info.What == what {
			return hook.Point(i), true
		} else if info.When == when && hook.Point(i) != hook.OnEvent {
			known = append(known, info.What)
		} else if info.What == name.Text {
			elsewhere = "there is " + info.When + "." + info.What
		}
	}
	if when == "value" {
		known = append(known, limitKeys...)
	}
	problem := b.Report(name.At, "there is no hook %s.%s", when, name.Scalar()).Hint(tree.Suggest(name.Text, known))
	if when == "value" {
		problem.Message = "there is no value called " + name.Describe()
	}
	if elsewhere != "" {
		problem.Hint(elsewhere)
	}
	return 0, false
}

// eventType returns the event that the key of an on hook names, if it names no point.
func (b *builder) eventType(name *tree.Node) string {
	if found := b.lib.candidates(catalog.Events, name.Text, b.entry.Pack, nil); len(found) == 1 && b.entry.Pack != Stock &&
		found[0].pack.Name != Stock && !original(catalog.Events, name.Text) {
		return found[0].id
	}
	if bare, prefixed := strings.CutPrefix(name.Text, Stock+"/"); prefixed && new(event.Registry).Lookup(bare) != nil {
		return bare
	}
	if slices.ContainsFunc(points, func(info hook.Info) bool { return info.When == "on" && info.What == name.Text }) {
		return ""
	}
	if new(event.Registry).Lookup(name.Text) != nil {
		return name.Text
	}
	b.budget.spend(name.At, min(len(b.lib.IDs(catalog.Events))*len(name.Text), problemSteps))
	if declared, _ := b.lib.lookup(catalog.Events, name, nil); declared != nil {
		return declared.id
	}
	pack, _, qualified := strings.Cut(name.Text, "/")
	if qualified && (pack == b.entry.Pack || slices.ContainsFunc(b.lib.packs, func(p *Pack) bool { return p.Name == pack })) || !qualified {
		return ""
	}
	return name.Text // of a plugin or pack that may be loaded later
}

func (b *builder) responses(when string, named *tree.Node) (hooks []catalog.Hook) {
	h, ok := catalog.Hook{Point: hook.OnEvent}, true
	if when == "on" {
		h.Event = b.eventType(shape.KeyOf(named))
	}
	if h.Event == "" {
		h.Point, ok = b.point(when, shape.KeyOf(named))
	}
	for i, response := range named.Each() {
		switch own := h; {
		case !ok:
		case !response.Is(tree.Table):
			own.Script = b.script(response)
			hooks = append(hooks, own)
		case when == "show":
			if own.Figures = b.figures(response); own.Figures != nil {
				hooks = append(hooks, own)
			}
		case when == "value":
			b.Fail(response, "a value hook is a Lua function").Hint("as data, write modify = { " + named.Key + " = 1 }")
		default:
			b.Within(strings.Repeat("+", i), func() { b.Bind(response, &own.Reaction) })
			b.checkReaction(when, response, own.Reaction)
			hooks = append(hooks, own)
		}
	}
	return hooks
}

func (b *builder) checkReaction(when string, n *tree.Node, reaction *catalog.Reaction) {
	others := slices.ContainsFunc(n.Without("when", "refuse").Items, func(key *tree.Node) bool { return !key.Off() && b.owns(key) })
	switch refuses := reaction.Refuse != ""; {
	case (when == "allow") != refuses || refuses && (others || !reaction.Empty()):
		b.Fail(n, "an allow hook has only `when` and `refuse`, and no other hook can refuse").Hint(`limits go in when, as in when.against = "orc"`)
	case !refuses && when != "instead" && reaction.Empty() && reaction.Save == nil && b.Problems == nil && slices.ContainsFunc(n.Items, b.owns):
		b.Fail(n, "this does nothing").Hint("give it an outcome such as message, damage or effect")
	}
}
