package play

import (
	"slices"
	"strconv"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
)

// A Stranger is a person or a group that is at hand and is not fighting, whether or not it is in play.
type Stranger struct {
	ID, Name string
	Level    int    // or Hit Dice: of a group, its first member's
	Attitude string // "" if it has not noticed the party
	Helpless bool
	Person   *dungeon.Person
	Faction  *dungeon.Faction

	group    *battle.Group
	resident *residentGroup
}

// Strangers returns all who are at hand. There are none in a battle or a chase.
func (g *Game) Strangers() (strangers []Stranger) {
	if g.saved.Ended != "" || g.chased() || g.Mode() == crawl.InBattle {
		return nil
	}
	for _, p := range g.peopleAtHand() {
		if c := g.creatureOf(p); c == nil || c.Side != kernel.PartySide {
			strangers = append(strangers, Stranger{
				ID: p.ID, Name: p.Name, Level: g.levelOfPerson(p), Attitude: g.shownAttitude(p), Helpless: !g.able(p), Person: p, Faction: p.Faction,
			})
		}
	}
	if e := g.saved.Encounter; e != nil {
		return append(strangers, g.strangersMet(e)...)
	}
	dl := g.onLevel()
	for i := 0; dl.residents() != nil && i < len(dl.residents().Groups); i++ {
		r := dl.residents()
		group := &r.Groups[i]
		strangers = append(strangers, Stranger{
			ID: "residents-" + strconv.Itoa(i+1), Name: group.noun(), Level: g.levelOfGroup(group), Attitude: dl.stanceOf(r),
			Helpless: !dl.watching(*group), Faction: dl.Area().Encounter.Faction, resident: group,
		})
	}
	return strangers
}

func (g *Game) strangersMet(e *battle.Encounter) (strangers []Stranger) {
	for _, group := range e.Groups {
		seen := slices.DeleteFunc(group.Undefeated(), func(c *kernel.Creature) bool { return !g.sees(c) || g.PersonOf(c) != nil })
		if len(seen) > 0 {
			name := english.Noun{Name: group.Label, Plural: group.LabelPlural, Article: articleOf(seen[0])}.The(len(seen))
			strangers = append(strangers, Stranger{
				ID: group.ID, Name: name, Level: seen[0].HD(), Attitude: e.Attitude(),
				Helpless: !slices.ContainsFunc(seen, (*kernel.Creature).Able), Faction: g.encounterFaction(), group: group,
			})
		}
	}
	return strangers
}

// articleOf is none for a creature that has a name of its own, and otherwise left to the name.
func articleOf(c *kernel.Creature) english.Article {
	if form := c.Form(); form != nil && c.Guise() == "" && form.Article == string(english.None) {
		return english.None
	}
	return ""
}

func (g *Game) levelOfPerson(p *dungeon.Person) int {
	if p.Body.Class != "" {
		return p.Body.Level.Min()
	}
	return max(g.World.Catalog.Monster(p.Body.Monster).HD.Count, 1)
}

func (g *Game) levelOfGroup(group *residentGroup) int {
	if monster := g.World.Catalog.Monster(group.Monster); group.Level == 0 && monster != nil {
		return max(monster.HD.Count, 1)
	}
	return max(group.Level, 1)
}

// Stranger returns the one at hand with an id.
func (g *Game) Stranger(id string) (found Stranger, atHand bool) {
	strangers := g.Strangers()
	if i := slices.IndexFunc(strangers, func(s Stranger) bool { return s.ID == id }); i >= 0 {
		return strangers[i], true
	}
	return found, false
}

func (s scene) Meets(id string) bool {
	_, atHand := s.Stranger(id)
	return atHand
}

// Confront has a stranger take up an attitude and act on it. Outside a town, hostility opens an encounter.
func (g *Game) Confront(s Stranger, attitude string) {
	dl := g.onLevel()
	switch e := g.saved.Encounter; {
	case e != nil:
		e.SetStance(attitude)
		g.actOnAttitude()
	case g.level != nil && battle.IsHostile(attitude) && s.Person != nil:
		dl.meetPerson(s.Person, attitude, dungeon.CellFeet)
	case battle.IsHostile(attitude) && s.Person == nil:
		dl.meetResidents(attitude, dungeon.CellFeet)
	case s.Person == nil:
		if dl.residents().Stance = attitude; s.Faction != nil {
			g.turnFaction(s.Faction, attitude)
		} else if among := dl.peopleAmong(); len(among) > 0 {
			g.turnPerson(among[0], attitude)
		}
	default:
		g.updatePerson(s.Person, func(state *personState) { state.Met = true })
		referee{g}.setAttitude(crawl.SetAttitude{Person: s.Person.ID, To: catalog.Attitude(attitude)})
	}
	g.World.Changed()
}

// Rob has a member take one thing from a stranger, who does not react. It reports whether there was anything.
func (g *Game) Rob(s Stranger, thief *kernel.Creature) bool {
	var taken kernel.Loot
	switch {
	case s.group != nil:
		taken = g.pickFrom(s.group.Undefeated(), &s.group.Shared)
	case s.resident != nil:
		taken = g.robResidents(s.resident)
	default:
		inPlay := g.creatureOf(s.Person)
		c := inPlay
		if c == nil {
			c = g.embody(s.Person)
		}
		if taken = g.pickFrom([]*kernel.Creature{c}, new(kernel.Loot)); inPlay == nil {
			g.shelve(s.Person, c)
		}
		g.updatePerson(s.Person, func(state *personState) { state.Robbed = true })
	}
	if g.World.Changed(); taken.Empty() {
		return false
	}
	g.onLevel().carryOff(pile{Loot: taken}, []*kernel.Creature{thief})
	return true
}

func (g *Game) robResidents(group *residentGroup) kernel.Loot {
	var woken []*kernel.Creature
	for _, dormant := range group.Members {
		if c := g.World.Unshelve(dormant); c != nil {
			woken = append(woken, c)
		}
	}
	taken := g.pickFrom(woken, &group.Shared)
	if woken != nil {
		group.Members = nil
	}
	for _, c := range woken {
		if dormant, lasts := g.World.Shelve(c); lasts {
			group.Members = append(group.Members, dormant)
		}
	}
	return taken
}

// pickFrom takes the first purse or valuable that some creatures have or share, or failing that one thing from a pack.
func (g *Game) pickFrom(victims []*kernel.Creature, shared *kernel.Loot) (taken kernel.Loot) {
	var pockets []*kernel.Loot
	for _, c := range victims {
		pockets = append(pockets, &c.Inventory.Loot)
	}
	for _, pocket := range append(pockets, shared) {
		if pocket.Coins.Count() > 0 {
			taken.Coins, pocket.Coins = pocket.Coins, event.Coins{}
			return taken
		}
		if len(pocket.Valuables) > 0 {
			taken.Valuables, pocket.Valuables = pocket.Valuables[:1:1], pocket.Valuables[1:]
			return taken
		}
	}
	for _, c := range victims {
		if i := slices.IndexFunc(c.Inventory.Items, func(item *kernel.Item) bool { return g.World.CheckRelease(c, item) == nil }); i >= 0 {
			return kernel.Loot{Items: []*kernel.Item{g.World.TakeUnit(c, c.Inventory.Items[i])}}
		}
	}
	return taken
}
