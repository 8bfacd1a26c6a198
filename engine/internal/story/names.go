package story

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/wording"
)

func (t *telling) words() wording.Words {
	return wording.Words{Messages: t.Messages, Name: t.name, Article: t.article, Crowd: t.crowd}
}

func (t *telling) name(field, id string) string {
	switch field {
	case wording.Reverse:
		if spell := t.Game.World.Catalog.Spell(id); spell != nil && spell.Reverse != nil {
			return spell.Reverse.Name
		}
		return ""
	case wording.Plural:
		return t.plural(id)
	}
	return t.Name(field, id)
}

// plural returns the plural of a creature's label.
func (t *telling) plural(label string) string {
	if e := t.Game.Latest().Encounter(); e != nil {
		if i := slices.IndexFunc(e.Groups, func(g *battle.Group) bool { return g.Label == label }); i >= 0 {
			return e.Groups[i].LabelPlural
		}
	}
	for _, c := range t.Game.World.Creatures() {
		if form := c.Form(); form != nil && form.Label() == label {
			return form.Plural
		}
	}
	return english.Plural(label)
}

func (t *telling) article(field, id, name string) english.Article {
	if wording.NamesCreatures(field) {
		return t.creatureArticle(name)
	}
	w := t.Game.World
	if def := w.Catalog.Item(id); def != nil && def.Name == name {
		return english.Article(def.Article)
	}
	for _, member := range w.Party {
		if item := member.Inventory.FindLike(func(i *kernel.Item) bool { return i.Known() && i.Template().Name == name }); item != nil {
			return english.Article(item.Template().Article)
		}
	}
	return ""
}

// creatureArticle gives none for a name that it cannot place, since a bare name is never wrong.
func (t *telling) creatureArticle(label string) english.Article {
	if e := t.Game.Latest().Encounter(); e != nil {
		for _, group := range e.Groups {
			if group.Label == label && len(group.Fighters()) > 0 {
				return articleOf(group.Fighters()[0].Creature, label)
			}
		}
	}
	return english.None
}

func articleOf(c *kernel.Creature, label string) english.Article {
	switch {
	case c.Guise() != "":
		return ""
	case c.Name == label:
		return english.None
	case c.Form() != nil:
		return english.Article(c.Form().Article)
	}
	return ""
}

// crowd returns who were in a group, or among the strangers, at the event that is being told.
func (t *telling) crowd(id string) (crowd []wording.Mention) {
	e := t.Game.Latest().Encounter()
	if id == wording.Strangers && (e == nil || t.at < t.lastMeeting) {
		return t.met
	} else if e == nil {
		return nil
	}
	for _, group := range e.Groups {
		if m := t.mention(group); group.ID == id && !group.Members {
			m.Number = cmp.Or(m.Number, len(group.Fighters()))
			return []wording.Mention{m}
		} else if id == wording.Strangers && group.Side == kernel.MonsterSide && m.Number > 0 && !group.Gone() {
			crowd = wording.Tally(crowd, m)
		}
	}
	if id == wording.Strangers && crowd == nil {
		return t.met
	}
	return crowd
}

func (t *telling) mention(group *battle.Group) wording.Mention {
	m := wording.Mention{Noun: english.Noun{Name: group.Label, Plural: group.LabelPlural}}
	var last *battle.Fighter
	for _, f := range group.Fighters() {
		if death, died := t.deaths[f.ID]; f.Alive() || died && death > t.at {
			m.Number, last = m.Number+1, f
		}
	}
	if m.Number == 1 && last.Kind == kernel.Monster {
		m.Name = last.BareLabel()
	}
	if last != nil {
		m.Article = articleOf(last.Creature, m.Name)
	}
	return m
}

// meet keeps who were met, for when the game has forgotten them.
func (t *telling) meet(e *event.EncounterStarted) {
	t.met = nil
	for i := range min(len(e.GroupLabels), len(e.GroupLabelsPlural), len(e.GroupCounts)) {
		noun := english.Noun{Name: e.GroupLabels[i], Plural: e.GroupLabelsPlural[i], Article: t.creatureArticle(e.GroupLabels[i])}
		t.met = wording.Tally(t.met, wording.Mention{Noun: noun, Number: e.GroupCounts[i]})
	}
}

// byTheLot returns a purchase with an id for each unit, where the event has one for each lot.
func byTheLot(cat *catalog.Catalog, bought event.ItemAcquired) *event.ItemAcquired {
	const most = 10_000 // past this the lots are told, so that a line costs no more than its event
	var units []string
	for _, id := range bought.ItemIDs {
		lot := 1
		if def := cat.Item(id); def != nil {
			lot = def.Lot
		}
		if units = append(units, slices.Repeat([]string{id}, lot)...); len(units) > most {
			return &bought
		}
	}
	bought.ItemIDs = units
	return &bought
}
