package play

import (
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
)

// byMember asks which member or pack animal acts, and then what they do.
func (g *game) byMember(m *menu, t topic, list func() []crawl.Offer) {
	byName := func() map[string][]crawl.Offer {
		_, heaps := gather(list(), func(offer crawl.Offer) string { who, _ := g.split(offer); return who })
		return heaps
	}
	now := byName()
	add := func(id, name string) {
		if len(now[name]) > 0 {
			m.add(name+": "+g.meansOf(id), g.opener(t.label+": "+name, func(m *menu) {
				m.text, m.dealing = []string{g.meansOf(id)}, true
				g.deedsOf(m, crawl.Expand(byName()[name]...))
			}))
		}
	}
	for _, member := range g.view.Party {
		add(member.ID, member.Name)
	}
	for _, ally := range g.view.Allies {
		add(ally.ID, ally.Name)
	}
}

func (g *game) meansOf(id string) string {
	for _, member := range g.view.Party {
		if member.ID == id {
			return g.means(member)
		}
	}
	for _, ally := range g.view.Allies {
		if ally.ID == id && ally.Carries != nil {
			return burden(ally.Carries)
		}
	}
	return "gone"
}

// deedsOf lists one member's offers, and folds those that differ only in who
// receives a thing, or in how it is used.
func (g *game) deedsOf(m *menu, offers []crawl.Offer) {
	depth := len(g.menus)
	deed := func(offer crawl.Offer) aim {
		_, offer.Label = g.split(offer)
		return g.offerAim(offer, func(cmd crawl.Command) {
			g.backTo(depth)
			g.do(cmd)
		})
	}
	headings, heaps := gather(offers, g.deedHeading)
	for _, heading := range headings {
		// Two gems of one worth are offered in the same words.
		labels, alike := gather(heaps[heading], func(offer crawl.Offer) string { return offer.Label })
		g.fold(m, heading, nil, g.aimEntries(each(labels, func(label string) aim { return deed(alike[label][0]) })))
	}
}

func (g *game) deedHeading(offer crawl.Offer) string {
	_, deed := g.split(offer)
	switch cmd := offer.Command.(type) {
	case crawl.GiveItems:
		return strings.TrimSuffix(deed, " to "+g.memberName(cmd.RecipientID))
	case crawl.UseItem:
		return g.useHeading(cmd.ItemID, deed)
	}
	return deed
}

// useHeading names an item as the label of one of its uses does.
func (g *game) useHeading(itemID, label string) string {
	name := g.Name("item", itemID)
	if lower := english.Lower(name); strings.Contains(label, lower) {
		name = lower
	}
	return "Use " + name
}
