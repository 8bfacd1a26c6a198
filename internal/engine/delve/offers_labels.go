package delve

import (
	"fmt"
	"slices"

	"github.com/osr/osr/internal/engine/battle"
	"github.com/osr/osr/internal/engine/kernel"
)

func (l *lister) label(item *kernel.Item) string { return l.lookalikes.label(item) }

// creatureLabel tells a creature from the member whose likeness it is.
func (l *lister) creatureLabel(c *kernel.Creature) string {
	switch {
	case c.Kind == kernel.Character || !slices.ContainsFunc(l.World.Party, func(member *kernel.Creature) bool { return member.Name == c.Label() }):
		return c.Label()
	case c.Side == kernel.PartySide:
		return c.Label() + " (ally)"
	}
	return c.Label() + " (stranger)"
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
