package dungeon

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/pack/tree"
)

// A Cast is the factions and people of an adventure. Its zero value has none.
type Cast struct {
	Factions []*Faction
	People   []*Person

	factions map[string]*Faction
	people   map[string]*Person
	homes    map[Home][]*Person
}

// A Faction is some groups and people who share one attitude to the party.
type Faction struct {
	tree.Mark
	ID, Name, Description string
	Notes                 string // for the referee
	Attitude              string // at the start
	Known                 bool   // the players have heard of it from the start
}

// A Home is where a person is found: a town or an area, which may be that of a keyed hex.
type Home struct {
	TownID      string
	DungeonID   string
	LevelNumber int
	AreaID      string
}

// A Person is someone with a name, to talk to.
type Person struct {
	tree.Mark
	ID, Name, Description string
	Notes                 string // for the referee
	Greeting              string
	Origin                *catalog.Entry // of their topics' outcomes

	Body      catalog.Spawn // the creature that they are
	Alignment catalog.Alignment
	PurseGP   dice.Expr
	Speaks    []string // with none, they talk with anyone

	Home     Home
	Terms    Terms // they are at home only while these hold
	Faction  *Faction
	Attitude string // at the start, if they have no faction; "" leaves it to their group's reaction roll
	Among    bool   // they are met with the keyed group of their area
	Apart    bool   // they own nothing there, and take no part in its fights

	Borrowed bool // they came with another adventure's dungeon

	Topics []*Topic
	Wares  []*Ware
}

// Terms hold when all that they require does, and nothing that they exclude.
type Terms struct{ Requires, Unless []*Condition }

// A Topic is something that a person will say.
type Topic struct {
	tree.Mark
	ID, Label, Says string
	Terms           Terms
	PriceGP         int
	Once            bool
	Permits         bool   // the party may then take what lies in the person's area
	Journal         string // written the first time
	Outcome         *catalog.Outcome
	Flags           []string        // that it sets
	QuestID         string          // that it begins
	Consequences    []catalog.Value // commands, in wire form
}

// A Ware is something that a person sells, by the lot.
type Ware struct {
	ItemID  string
	PriceCP int
	Stock   int // 0 for no end of it
}

// AddFaction adds a faction, whose id must be new.
func (c *Cast) AddFaction(f *Faction) {
	if c.factions == nil {
		c.factions = map[string]*Faction{}
	}
	c.Factions, c.factions[f.ID] = append(c.Factions, f), f
}

// AddPerson adds a person, whose id must be new.
func (c *Cast) AddPerson(p *Person) {
	if c.people == nil {
		c.people, c.homes = map[string]*Person{}, map[Home][]*Person{}
	}
	c.People, c.people[p.ID] = append(c.People, p), p
	if p.Home != (Home{}) {
		c.homes[p.Home] = append(c.homes[p.Home], p)
	}
}

// Empty reports whether there is no faction and no person.
func (c *Cast) Empty() bool { return c.Factions == nil && c.People == nil }

// Faction returns the faction with that id, or nil.
func (c *Cast) Faction(id string) *Faction { return c.factions[id] }

// Person returns the person with that id, or nil.
func (c *Cast) Person(id string) *Person { return c.people[id] }

// At returns those whose home it is, in the order written.
func (c *Cast) At(home Home) []*Person { return c.homes[home] }

// Topic returns the person's topic with that id, or nil.
func (p *Person) Topic(id string) *Topic {
	if i := slices.IndexFunc(p.Topics, func(t *Topic) bool { return t.ID == id }); i >= 0 {
		return p.Topics[i]
	}
	return nil
}

// The types of condition and of pattern that are about a cast, which only a pack's adventure has.
// Their Key is the id of a faction or a person. For a talk it may be PERSON.TOPIC.
const (
	Talked          = "talked"
	Overcome        = "overcome"
	FactionAttitude = "faction_attitude"
	PersonAttitude  = "person_attitude"
)

// Label is what players call one of the group.
func (k *KeyedMonster) Label(cat *catalog.Catalog) string {
	switch {
	case k.Name != "":
		return k.Name
	case k.TemplateID == "":
		return "Adventurer"
	}
	return cat.Monster(k.TemplateID).Label()
}
