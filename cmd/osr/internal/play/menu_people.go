package play

import (
	"slices"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
)

// addPeople offers a talk with each who is at hand and will listen.
func (g *game) addPeople(m *menu) {
	key := "k"
	if g.offers("parley") != nil {
		key = "T"
	}
	switch people := g.listeners(); len(people) {
	case 0:
	case 1:
		m.addKey(key, people[0].label, people[0].pick)
	default:
		m.entries = append(m.entries, entry{key: key, label: "Talk…", folded: people, pick: g.opener("With whom?", func(m *menu) {
			m.entries = g.listeners()
		})})
	}
}

func (g *game) listeners() (entries []entry) {
	for _, person := range g.view.People {
		if greeting := (crawl.Talk{PersonID: person.ID}); person.Talking || g.objection(greeting) == "" {
			entries = append(entries, entry{label: "Talk to " + person.Name, pick: func() {
				if person.Talking || g.do(greeting) {
					g.converse(person)
				}
			}})
		}
	}
	return entries
}

// A conversation is a menu that stays open from topic to topic.
type conversation struct {
	*game
	personID  string
	speakerID string // "" for whoever the offers name
}

func (g *game) converse(person crawl.PersonView) {
	if g.Question() == nil {
		c := &conversation{game: g, personID: person.ID}
		g.open(&menu{build: c.build, stays: true})
	}
}

func (c *conversation) build(m *menu) {
	i := slices.IndexFunc(c.view.People, func(p crawl.PersonView) bool { return p.ID == c.personID && p.Talking })
	if i < 0 {
		return
	}
	person, speaker := c.view.People[i], ""
	for _, offer := range c.offers("talk", "buy_ware") {
		offer = c.forSpeaker(offer)
		who, deed := c.split(offer)
		switch cmd := offer.Command.(type) {
		case crawl.Talk:
			if cmd.PersonID != person.ID || cmd.Topic == "" {
				continue
			}
		case crawl.BuyWare:
			ware := slices.IndexFunc(person.Wares, func(w crawl.PriceView) bool { return w.ID == cmd.WareID })
			if cmd.PersonID != person.ID || ware < 0 {
				continue
			}
			deed = strings.Join(append([]string{"Buy " + english.Lower(priced(person.Wares[ware]))}, cli.Figures(person.Wares[ware])...), ", ")
		}
		if m.add(deed, func() { c.do(offer.Command) }); speaker == "" {
			speaker = who
		}
	}
	if m.entries == nil {
		return
	}
	m.title = strings.TrimSuffix(cli.Person(crawl.PersonView{Name: person.Name, Attitude: person.Attitude}), ".")
	if speaker != "" {
		m.add("Let someone other than "+speaker+" speak, and take what is given…", c.opener("Who speaks?", c.speakersMenu))
	}
}

// forSpeaker returns the variant of an offer in which the chosen member speaks, if it has one.
func (c *conversation) forSpeaker(offer crawl.Offer) crawl.Offer {
	all := crawl.Expand(offer)
	return all[max(slices.IndexFunc(all, func(variant crawl.Offer) bool {
		who, _ := c.split(variant)
		return c.speakerID != "" && who == c.memberName(c.speakerID)
	}), 0)]
}

func (c *conversation) speakersMenu(m *menu) {
	for _, member := range c.members(true) {
		m.add(member.Name+": "+c.means(member), func() {
			c.speakerID = member.ID
			c.back()
		})
	}
}
