package bot

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
)

// A journey is what the bot means to do in a region.
type journey struct {
	goal    string          // a site's id or a hex's number
	visits  map[string]int  // by goal
	greeted map[string]int  // the news when it last spoke to each person, plus one
	tried   map[string]bool // the packs' commands, in this town or hex
}

func newJourney() journey {
	return journey{visits: map[string]int{}, greeted: map[string]int{}, tried: map[string]bool{}}
}

// talk greets each person again whenever there has been news, and raises every new topic.
func (b *Bot) talk() crawl.Command {
	for _, person := range b.view.People {
		fresh := func(c crawl.Talk) bool {
			return c.PersonID == person.ID && slices.ContainsFunc(person.Topics, func(t crawl.TopicView) bool { return t.ID == c.Topic && !t.Heard })
		}
		if cmd := offered(b, fresh); cmd != nil {
			return cmd
		}
	}
	greeting := offered(b, func(c crawl.Talk) bool { return c.Topic == "" && b.greeted[c.PersonID] != b.news+1 })
	if greeting != nil {
		b.greeted[greeting.(crawl.Talk).PersonID] = b.news + 1
	}
	return greeting
}

// dabble considers each command of the packs once in a place, and sends one in so many.
func (b *Bot) dabble(oneIn int) crawl.Command {
	for _, action := range b.actions {
		if _, isCustom := action.Offers[0].Command.(crawl.Custom); isCustom && !b.tried[action.CommandType] {
			if b.tried[action.CommandType] = true; b.oneIn(oneIn) {
				return pick(b, action.Offers).Command
			}
		}
	}
	return nil
}

func (b *Bot) dabbleInTown() crawl.Command  { return b.dabble(2) }
func (b *Bot) dabbleOutside() crawl.Command { return b.dabble(15) }

// cross goes into the place that the party has been making for, or on toward it, or picks another.
func (b *Bot) cross() crawl.Command {
	if b.battered() && b.view.Mode != crawl.Town {
		b.goal = b.nearestTown()
	}
	if cmd := b.pursueGoal(); cmd != nil {
		return cmd
	}
	if b.goal = ""; b.view.Mode != crawl.Town && b.oneIn(2) {
		return offered(b, func(c crawl.Travel) bool { return c.Direction != "" })
	}
	b.goal = b.leastVisited()
	b.visits[b.goal]++
	return cmp.Or(b.pursueGoal(), offered[crawl.GoOutside](b, nil))
}

func (b *Bot) pursueGoal() crawl.Command {
	if on := offered(b, func(c crawl.Travel) bool { return c.To != "" && c.To == b.goal }); on != nil {
		return on
	}
	in := cmp.Or(
		offered(b, func(c crawl.EnterDungeon) bool { return c.DungeonID == b.goal }),
		offered(b, func(c crawl.EnterTown) bool { return c.TownID == b.goal }))
	if in != nil {
		b.goal = ""
	}
	return in
}

func (b *Bot) leastVisited() string {
	var goals []string
	for _, site := range b.view.Region.Sites {
		if site.ID != b.view.Location.TownID {
			goals = append(goals, site.ID)
		}
	}
	for _, hex := range b.view.Region.Hexes {
		if hex.Name != "" && !hex.Entered {
			goals = append(goals, hex.ID)
		}
	}
	if goals == nil {
		return ""
	}
	b.rand.Shuffle(len(goals), func(i, j int) { goals[i], goals[j] = goals[j], goals[i] })
	return slices.MinFunc(goals, func(x, y string) int { return b.visits[x] - b.visits[y] })
}

func (b *Bot) nearestTown() (id string) {
	here, _ := dungeon.ParseHex(b.view.Location.Hex)
	least := 0
	for _, site := range b.view.Region.Sites {
		if there, _ := dungeon.ParseHex(site.Hex); site.Kind == "town" && (id == "" || here.Distance(there) < least) {
			id, least = site.ID, here.Distance(there)
		}
	}
	return id
}
