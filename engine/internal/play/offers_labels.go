package play

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
)

// label names an item in the middle of an offer.
func (l *lister) label(item *kernel.Item) string {
	noun := english.Noun{Name: item.Label()}
	if item.Known() {
		noun.Article = english.Article(item.Template().Article)
	}
	return noun.Lower().Name + l.lookalikes.number(item)
}

// creatureLabel tells a creature from others that look the same.
func (l *lister) creatureLabel(c *kernel.Creature) string {
	if l.creatureLabels == nil {
		l.creatureLabels = map[*kernel.Creature]string{}
		alike := map[string]int{}
		for _, seen := range l.visible() {
			label := l.likenessLabel(seen)
			if alike[label]++; alike[label] > 1 {
				label = fmt.Sprintf("%s (%d)", label, alike[label])
			}
			l.creatureLabels[seen] = label
		}
	}
	return cmp.Or(l.creatureLabels[c], c.Label())
}

// likenessLabel tells a creature from the member whose likeness it is.
func (l *lister) likenessLabel(c *kernel.Creature) string {
	switch {
	case c.Kind == kernel.Character || !slices.ContainsFunc(l.World.Party, func(member *kernel.Creature) bool { return member.Name == c.Label() }):
		return c.Label()
	case c.Side == kernel.PartySide:
		return c.Label() + " (ally)"
	}
	return c.Label() + " (stranger)"
}

// wholeGroupLabel cannot be taken for the name of one creature.
func (l *lister) wholeGroupLabel(group *battle.Group) string {
	label := l.groupLabel(group, group.LabelPlural)
	if group.Label == group.LabelPlural && !group.Members {
		return "the group of " + label
	}
	return label
}

// groupLabel adds to a group's name what tells it from others of that name.
func (l *lister) groupLabel(group *battle.Group, name string) string {
	e := l.saved.Encounter
	alike := slices.DeleteFunc(slices.Clone(e.Groups), func(other *battle.Group) bool {
		return other.LabelPlural != group.LabelPlural || other != group && (other.Living() == 0 || other.Gone())
	})
	if len(group.Fighters()) == 1 && name != group.LabelPlural {
		return name
	}
	opposed := func(other *battle.Group) bool { return other.Side != group.Side }
	if group.Side == kernel.PartySide && slices.ContainsFunc(alike, opposed) {
		name = "allied " + name
	}
	if alike = slices.DeleteFunc(alike, opposed); len(alike) == 1 {
		return name
	}
	return fmt.Sprintf("%s (group %d)", name, slices.Index(alike, group)+1)
}
