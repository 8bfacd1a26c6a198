package play

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/english"
)

// nearestSites is how many towns and dungeons are offered as goals. Any other can still be named.
const nearestSites = 20

func (o outdoors) offerCommands(l *lister) {
	r, here := o.Adventure.Region, o.Hex()
	for _, site := range r.SitesAt[here] {
		l.try(crawl.EnterTown{TownID: site.ID}, "Go into %s", site.Name)
		l.try(crawl.EnterDungeon{DungeonID: site.ID}, "Enter %s", site.Name)
	}
	wilds(o.dungeonLevel).offerJourneys(l)
	for _, bearing := range dungeon.Bearings {
		if next := here.Step(bearing); r.Contains(next) {
			l.try(crawl.Travel{Direction: bearing}, "Go %s (%s)", bearing, wilds(o.dungeonLevel).prospect(here, next))
		}
	}
	if o.offerFinds(l); o.Area() != nil {
		l.try(crawl.SearchTogether{}, "Search here, all together")
	}
}

// offerJourneys lists the places that the party knows, the nearest first.
func (w wilds) offerJourneys(l *lister) {
	type goal struct {
		id, name string
		steps    int
	}
	r, here := w.Adventure.Region, w.Hex()
	var goals []goal
	for _, site := range r.Sites {
		if w.KnowsSite(site) {
			goals = append(goals, goal{site.ID, site.Name, here.Distance(site.Hex)})
		}
	}
	for h := range w.saved.Region.Chart.Named.all {
		if r.Contains(h) && w.HexName(h) != "" && r.SitesAt[h] == nil {
			goals = append(goals, goal{r.Number(h), w.HexName(h), here.Distance(h)})
		}
	}
	slices.SortStableFunc(goals, func(a, b goal) int { return a.steps - b.steps })
	for _, to := range goals[:min(len(goals), nearestSites)] {
		l.try(crawl.Travel{To: to.id}, "Travel to %s (%s)", to.name, english.Count(to.steps*r.Miles, "mile"))
	}
}

// prospect words what the party knows of the next hex.
func (w wilds) prospect(from, next dungeon.Hex) string {
	r := w.Adventure.Region
	if !w.Charted(next) {
		return "unseen"
	}
	words := []string{strings.ToLower(r.TerrainAt(next).Name)}
	if r.Roads.Joins(from, next) {
		words = append(words, "by road")
	} else if r.Rivers.Joins(from, next) {
		words = append(words, "by the river")
	}
	if name := w.HexName(next); name != "" {
		words = append(words, name)
	}
	for _, site := range r.SitesAt[next] {
		if w.KnowsSite(site) {
			words = append(words, site.Name)
		}
	}
	return strings.Join(words, ", ")
}

// hexLabel names a hex as a place to go, by a town that the party knows there or else by its number.
func (g *Game) hexLabel(h dungeon.Hex) string {
	r := g.Adventure.Region
	for _, site := range r.SitesAt[h] {
		if site.Town != nil && g.KnowsSite(site) {
			return "the edge of " + site.Name
		}
	}
	return "hex " + r.Number(h)
}
