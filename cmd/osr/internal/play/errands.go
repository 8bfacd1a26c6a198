package play

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/session"
)

const journeyPrefix = "travel:"

// run has an errand done, and tells what came of it. One undo takes back all of it.
func (g *game) run(id string) {
	if strings.HasPrefix(id, journeyPrefix) || slices.ContainsFunc(g.places(), func(e crawl.Errand) bool { return e.ID == id }) {
		g.bound = id
	}
	before := g.Commands()
	report, err := g.As(g.role).Run(id, func(_ crawl.Command, result session.Result) error { return g.store(result) })
	if g.latest = len(g.story); report.Commands > 0 {
		for number := before + 1; number <= g.Commands()+1; number++ {
			g.unasked[number] = number > before+1 && (number <= g.Commands() || g.Question() != nil)
		}
		g.place = g.Look()
	}
	if g.narrate(report.Lines); err != nil {
		g.tell(warning, "%s", g.failure(err))
	}
	if g.refresh(); report.Commands > 0 && err == nil {
		g.warnIfUnsaved()
	}
}

func (g *game) errandsOf(kinds ...crawl.ErrandKind) []crawl.Errand {
	return lists.Filter(g.errands, func(e crawl.Errand) bool { return slices.Contains(kinds, e.Kind) })
}

// errandEntries go back to the main menu, where the story is.
func (g *game) errandEntries(errands []crawl.Errand) []entry {
	return each(errands, func(e crawl.Errand) entry {
		return entry{label: e.Label, pick: func() {
			g.backTo(1)
			g.run(e.ID)
		}}
	})
}

// addErrand gives a key to the first errand of a kind, and reports whether there is one.
func (g *game) addErrand(m *menu, key string, kind crawl.ErrandKind) bool {
	entries := g.errandEntries(g.errandsOf(kind))
	if len(entries) > 0 {
		m.addKey(key, entries[0].label, entries[0].pick)
	}
	return len(entries) > 0
}

func (g *game) places() []crawl.Errand {
	return g.errandsOf(crawl.GoOut, crawl.GoToStairs, crawl.GoTo, crawl.Journey)
}

// destinations has first the place that the party was bound for when it stopped.
func (g *game) destinations() []entry {
	places := g.places()
	if unfinished, stopped := g.unfinished(); stopped {
		places = slices.Insert(slices.DeleteFunc(places, func(e crawl.Errand) bool { return e == unfinished }), 0, unfinished)
	}
	return g.errandEntries(places)
}

func (g *game) unfinished() (_ crawl.Errand, stopped bool) {
	if i := slices.IndexFunc(g.errands, func(e crawl.Errand) bool { return e.ID == g.bound }); i >= 0 {
		return g.errands[i], true
	}
	number := strings.TrimPrefix(g.bound, journeyPrefix)
	hex, toHex := dungeon.ParseHex(number)
	free := g.outdoors() && g.view.Mode == crawl.Exploring
	return crawl.Errand{ID: g.bound, Kind: crawl.Journey, Label: "Travel to hex " + number}, toHex && free && hex != g.hex()
}

// addJourneys lists exploring, and the places that the party can go to.
func (g *game) addJourneys(m *menu) {
	if unfinished, stopped := g.unfinished(); !stopped && g.view.Encounter == nil {
		g.bound = ""
	} else if stopped && g.outdoors() {
		m.addKey("x", unfinished.Label, func() { g.run(unfinished.ID) })
	}
	if g.errandsOf(crawl.MakeLight) == nil { // in the dark, the key makes a light first
		g.addErrand(m, "x", crawl.Explore)
	}
	if places := g.destinations(); len(places) > 0 {
		m.entries = append(m.entries, entry{key: "w", label: "Go to…", folded: places, pick: g.opener("Where to?", func(m *menu) {
			m.entries = g.destinations()
		})})
	}
}

// forcing returns the id of the errand that forces a door, or "" if the door is not known to be stuck.
func (g *game) forcing(way dungeon.Direction) string {
	id := "force:" + string(way)
	if !slices.ContainsFunc(g.errands, func(e crawl.Errand) bool { return e.ID == id }) {
		return ""
	}
	return id
}

// walk goes one way, or opens the door that is shut there, by force if it has been found stuck.
func (g *game) walk(way dungeon.Direction) {
	switch edge := g.edge(way); {
	case g.view.Mode != crawl.Exploring || edge.Kind != "door" || edge.DoorOpen:
		g.do(crawl.MoveParty{Direction: way})
	case g.forcing(way) != "":
		g.run(g.forcing(way))
	case !g.do(crawl.OpenDoor{Direction: way}):
		g.refresh()
	}
}
