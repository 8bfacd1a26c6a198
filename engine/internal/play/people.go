package play

import (
	"cmp"
	"maps"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
)

// castState is what a game remembers of its adventure's factions and people.
// It may hold ids that an edit has taken away, which play passes over.
type castState struct {
	Factions map[string]factionState `json:"factions,omitempty"`
	People   map[string]personState  `json:"people,omitempty"`
	InPlay   map[string]string       `json:"people_in_play,omitempty"`    // who each creature is, by its id
	Roaming  string                  `json:"encounter_faction,omitempty"` // that of the wanderers who are being met
	Talking  string                  `json:"talking,omitempty"`           // the person whose topics are on offer
}

// The fates of a person who is no longer at home.
const (
	dead = "dead"
	gone = "gone"
)

type personState struct {
	Met      bool            `json:"met,omitempty"`
	Attitude string          `json:"attitude,omitempty"` // of one who has no faction
	Fate     string          `json:"fate,omitempty"`
	Heard    map[string]bool `json:"heard,omitempty"` // topics
	Sold     map[string]int  `json:"sold,omitempty"`  // lots, by item

	// A person is a creature only while one is needed. Between times it is kept here.
	Body   *kernel.Dormant `json:"body,omitempty"`
	Make   string          `json:"make,omitempty"` // a digest of what that was made from
	Robbed bool            `json:"robbed,omitempty"`
}

func (g *Game) cast() *dungeon.Cast { return &g.Adventure.Cast }

func (g *Game) updatePerson(p *dungeon.Person, change func(*personState)) {
	state := g.saved.People[p.ID]
	change(&state)
	put(&g.saved.People, p.ID, state)
}

// home is the party's place, as a person's would be written.
func (g *Game) home() dungeon.Home {
	if g.level == nil {
		return dungeon.Home{TownID: g.Town().ID()}
	}
	home := dungeon.Home{DungeonID: g.saved.DungeonID, LevelNumber: g.level.Number}
	if area := g.Area(); area != nil {
		home.AreaID = area.ID
	}
	return home
}

func (g *Game) keeps(terms dungeon.Terms) bool {
	return !slices.ContainsFunc(terms.Requires, func(c *dungeon.Condition) bool { return !g.holds(c) }) &&
		!slices.ContainsFunc(terms.Unless, g.holds)
}

// peopleAtHome is [Game.peopleAt] for the party's place.
func (g *Game) peopleAtHome() []*dungeon.Person {
	if g.cast().People == nil {
		return nil
	}
	return g.peopleAt(g.home())
}

// peopleAt returns those who live somewhere, are there now, and are not in play.
func (g *Game) peopleAt(home dungeon.Home) (people []*dungeon.Person) {
	for _, p := range g.cast().At(home) {
		if g.World.Spend(4); g.saved.People[p.ID].Fate == "" && g.creatureOf(p) == nil && g.keeps(p.Terms) {
			people = append(people, p)
		}
	}
	return people
}

// inPlay returns the people who are creatures just now, in order of id.
func (g *Game) inPlay() (people []*dungeon.Person, creatures []*kernel.Creature) {
	if len(g.saved.InPlay) == 0 {
		return nil, nil
	}
	for _, id := range slices.Sorted(maps.Keys(g.saved.InPlay)) {
		if p, c := g.cast().Person(g.saved.InPlay[id]), g.World.Creature(id); p != nil && c != nil {
			people, creatures = append(people, p), append(creatures, c)
		}
	}
	return people, creatures
}

// creatureOf returns the creature that a person is just now, or nil.
func (g *Game) creatureOf(p *dungeon.Person) *kernel.Creature {
	people, creatures := g.inPlay()
	if i := slices.Index(people, p); i >= 0 {
		return creatures[i]
	}
	return nil
}

// PersonOf returns the person that a creature is, or nil.
func (g *Game) PersonOf(c *kernel.Creature) *dungeon.Person {
	return g.cast().Person(g.saved.InPlay[c.ID])
}

// peopleAtHand returns those whom the party can see and speak to: in an encounter, only those who are on the line.
func (g *Game) peopleAtHand() (atHand []*dungeon.Person) {
	if g.atLeisure() {
		atHand = slices.DeleteFunc(g.peopleAtHome(), func(p *dungeon.Person) bool { return p.Among && g.onLevel().groupUnmet() })
	}
	people, creatures := g.inPlay()
	for i, c := range creatures {
		if c.Alive() && g.sees(c) {
			atHand = append(atHand, people[i])
		}
	}
	return atHand
}

// personAtHand returns the one of those with an id, or nil.
func (g *Game) personAtHand(id string) *dungeon.Person {
	if p := g.cast().Person(id); p != nil && slices.Contains(g.peopleAtHand(), p) {
		return p
	}
	return nil
}

// able reports whether a person is neither asleep nor otherwise helpless.
func (g *Game) able(p *dungeon.Person) bool {
	if c := g.creatureOf(p); c != nil {
		return c.Able()
	}
	body := g.saved.People[p.ID].Body
	return body == nil || body.AbleAt <= g.World.Ledger.Now
}

// makeOf sums up what a person's creature is made from, to tell when an edit has changed that.
func makeOf(p *dungeon.Person) string { return digestOf(p.Body) + string(p.Alignment) }

// embody brings a person into play, as the party last left them.
func (g *Game) embody(p *dungeon.Person) (c *kernel.Creature) {
	w, state := g.World, g.saved.People[p.ID]
	if state.Body != nil && state.Make == makeOf(p) {
		c = w.Unshelve(*state.Body)
	}
	if c == nil {
		c = w.Conjure(&p.Body, &kernel.Moment{Origin: p.Origin})[0]
		if c.Alignment = p.Alignment; !state.Robbed {
			c.Inventory.Coins.GP += max(p.PurseGP.Total(w.Dice.Of(dice.Treasure)), 0)
		}
	}
	g.updatePerson(p, func(s *personState) { s.Body, s.Make = nil, makeOf(p) })
	put(&g.saved.InPlay, c.ID, p.ID)
	return c
}

// shelve takes a person out of play with their wounds and goods. One who cannot last there is left in it.
func (g *Game) shelve(p *dungeon.Person, c *kernel.Creature) {
	if body, lasts := g.World.Shelve(c); lasts {
		delete(g.saved.InPlay, c.ID)
		g.updatePerson(p, func(s *personState) { s.Body = &body })
	}
}

// sendHome shelves the people of an encounter that is ending who are still undefeated.
func (g *Game) sendHome(e *battle.Encounter) {
	if len(g.saved.InPlay) == 0 {
		return
	}
	g.shareAttitude()
	for _, group := range e.Groups {
		for _, c := range group.Undefeated() {
			if p := g.PersonOf(c); p != nil {
				g.updatePerson(p, func(s *personState) { s.Fate = "" }) // a charm may have worn off
				g.shelve(p, c)
			}
		}
	}
}

// noteFates marks what has become of the people of an encounter that is over, and who were not sent home.
// Unless it was played out, those who are alive are at home again, as a keyed group is.
func (g *Game) noteFates(e *battle.Encounter, playedOut bool) {
	if e == nil || g.cast().Empty() {
		return
	}
	g.shareAttitude()
	for _, f := range slices.Concat(e.PartyLine, e.FoeLine) {
		if playedOut || !f.Alive() {
			g.noteFate(f.Creature)
		}
		if g.World.Creature(f.ID) == nil {
			delete(g.saved.InPlay, f.ID)
		}
	}
	g.saved.Roaming = ""
}

// noteFate marks a creature, if it is a person, as dead or gone.
func (g *Game) noteFate(c *kernel.Creature) {
	p, fate := g.PersonOf(c), gone
	if !c.Alive() {
		fate = dead
	}
	if p != nil && g.saved.People[p.ID].Fate != fate {
		g.updatePerson(p, func(s *personState) { s.Fate = fate })
		g.World.Emit(&event.PersonOvercome{Header: kernel.Coded("people.person." + fate), PersonID: p.ID, Name: p.Name})
	}
}

// losePerson is told of a creature that is leaving play for good.
func (g *Game) losePerson(c *kernel.Creature) {
	g.noteFate(c)
	delete(g.saved.InPlay, c.ID)
}

// attendToCast follows any change: an ally may have died, an encounter's mood spreads, and the players see how they stand.
func (g *Game) attendToCast() {
	if g.cast().Empty() {
		return
	}
	if _, creatures := g.inPlay(); g.saved.Encounter == nil {
		g.saved.Roaming = "" // an edit may have ended the encounter
		for _, c := range creatures {
			g.noteFate(c)
		}
	}
	g.shareAttitude()
	g.seeFactions()
	if g.personAtHand(g.saved.Talking) == nil {
		g.saved.Talking = ""
	}
}

// endTalk ends a conversation when the players turn to something else.
func (g *Game) endTalk(cmd crawl.Command) {
	if _, buys := cmd.(crawl.BuyWare); g.saved.Talking != "" && !buys && !crawl.TypeOf(g.World.Catalog, cmd).Referee {
		g.saved.Talking = ""
	}
}

// PersonFacts is what scripts can know of a person.
type PersonFacts struct {
	*dungeon.Person
	Met, AtHand    bool
	Attitude, Fate string
	Heard          []string
	Creature       *kernel.Creature // nil unless they are in play
}

// FactsOf returns what is true of a person now.
func (g *Game) FactsOf(p *dungeon.Person) PersonFacts {
	state := g.saved.People[p.ID]
	facts := PersonFacts{p, state.Met, g.personAtHand(p.ID) != nil, g.attitudeOf(p), state.Fate, nil, g.creatureOf(p)}
	if facts.Creature != nil && !facts.Creature.Alive() {
		facts.Fate = dead
	}
	for _, t := range p.Topics {
		if state.Heard[t.ID] {
			facts.Heard = append(facts.Heard, t.ID)
		}
	}
	facts.Attitude = cmp.Or(facts.Attitude, "uncertain")
	return facts
}
