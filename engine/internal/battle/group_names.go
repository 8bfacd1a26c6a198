package battle

import (
	"slices"

	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/internal/kernel"
)

func (g *Group) nameMixedAllies() {
	if g.Side == kernel.PartySide && slices.ContainsFunc(g.fighters, func(f *Fighter) bool { return f.BareLabel() != g.fighters[0].BareLabel() }) {
		g.Label, g.LabelPlural = "Ally", "Allies"
	}
}

func (g *Group) nameAfter(c *kernel.Creature) {
	switch form := c.Form(); {
	case c.Kind == kernel.Character:
		g.Label, g.LabelPlural = c.Name, c.Name
	case c.Guise() != "":
		g.Label, g.LabelPlural = c.Guise(), english.Plural(c.Guise())
	case c.Kind == kernel.NPC && c.Name != c.Class().Name:
		g.Label, g.LabelPlural = c.Name, english.Plural(c.Name)
	case form != nil:
		g.Label, g.LabelPlural = form.Label(), form.Plural
	}
}

// Rename names each group after what its first creature now looks like.
func (e *Encounter) Rename() {
	for _, g := range e.Groups {
		if first := g.first(); first != nil && !g.Members {
			g.nameAfter(first.Creature)
			g.nameMixedAllies()
		}
	}
}

// namesakes goes by the group's label, except for allies, whose group is mixed.
func namesakes(a, b *Fighter) bool {
	if a.Side == kernel.PartySide || b.Side == kernel.PartySide {
		return a.Kind != kernel.Character && a.BareLabel() == b.BareLabel()
	}
	return a.Name == b.Name && a.group.Label == b.group.Label
}

// number tells creatures of one name apart.
func (e *Encounter) number() {
	var last *Fighter // to be numbered, and so the highest of its name
	for f := range e.everyone {
		if f.Kind == kernel.Character || f.Number > 0 {
			continue
		}
		if last != nil && namesakes(last, f) {
			f.Number, last = last.Number+1, f
			continue
		}
		highest, twins := 0, false
		for other := range e.everyone {
			if other != f && namesakes(other, f) {
				highest, twins = max(highest, other.Number), true
			}
		}
		if twins {
			f.Number, last = highest+1, f
		}
	}
}
