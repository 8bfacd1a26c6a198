package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() {
	handle(wilds.travel, wilds.checkTravel)
	handle(wilds.goOutside, wilds.checkGoOutside)
	handle(wilds.enterTown, wilds.checkEnterTown)
}

// goal returns where a journey ends. A site that the players do not know is as unknown as one that is not there.
func (w wilds) goal(c crawl.Travel) (dungeon.Hex, bool) {
	r := w.Adventure.Region
	to, _ := dungeon.ParseHex(c.To)
	if site := r.Site(c.To); w.KnowsSite(site) {
		to = site.Hex
	} else if c.Direction != "" {
		to = w.Hex().Step(c.Direction)
	}
	return to, r.Contains(to)
}

func (w wilds) checkTravel(c crawl.Travel) *event.Rejection {
	if refusal := cmp.Or(w.checkRegion(), refuseIf(w.level != nil && !w.Outdoors(), "travel.underground"), w.checkMobile()); refusal != nil {
		return refusal
	}
	to, exists := w.goal(c)
	switch {
	case !exists && c.Direction != "":
		return event.Reject("travel.off_the_map").With("direction", string(c.Direction))
	case !exists:
		return event.Reject("travel.unknown_place").With("place", c.To)
	case to == w.Hex():
		return event.Reject("travel.already_there")
	}
	ground := w.Ground(w.Hex())
	return w.World.AllowsAt(hook.AllowTravel, w.World.Party.Leader(), w.journey(to), ground.owners())
}

func (w wilds) checkRegion() *event.Rejection {
	return refuseIf(w.Adventure.Region == nil, "travel.no_region")
}

func (w wilds) journey(to dungeon.Hex) *kernel.Moment {
	leader := w.World.Party.Leader()
	return &kernel.Moment{Source: leader, Target: leader, Details: &kernel.Details{Place: w.Ground(to).Ref()}}
}

// Ground is where the party would stand in a hex.
func (g *Game) Ground(h dungeon.Hex) Spot {
	return Spot{g: g, DungeonID: h.GroundID(), Level: g.Adventure.Region.Ground(h).Levels[0]}
}

func (w wilds) travel(c crawl.Travel) {
	to, _ := w.goal(c)
	openings := w.openings
	if !w.Outdoors() {
		w.World.TellOnly(w.Ground(w.Hex()).owners(), hook.OnSettingOut, w.Town().ID())
	}
	if w.Mode() == crawl.Town {
		w.goOutside(crawl.GoOutside{})
	}
	if w.openings != openings || !w.Outdoors() {
		return
	}
	w.World.Step(hook.InsteadTravel, w.World.Party.Leader(), w.journey(to), func(*kernel.Moment) {
		w.EnterHex(w.Hex().Step(w.Hex().Toward(to)), dungeon.Hex{})
	})
	if in := (crawl.EnterTown{TownID: c.To}); w.openings == openings && w.atLeisure() && w.anyoneAlive() && w.checkEnterTown(in) == nil {
		w.enterTown(in)
	}
}

// EnterHex brings the party to what it takes for one hex, and may really be another. It reports whether the way
// was uneventful. The party cannot mistake a hex with anything in it for another, so there it finds its way.
func (g *Game) EnterHex(believed, really dungeon.Hex) (quiet bool) {
	w, known, r := wilds{g}, &g.saved.Region, g.Adventure.Region
	really = cmp.Or(really, believed)
	openings, sites, to := g.openings, len(known.Sites), believed
	mistaken := really != believed && !w.hasLandmark(really) && !w.hasLandmark(believed)
	if !mistaken {
		to = really
	}
	fresh := r.Keyed[to] != nil && !known.Chart.Entered.has(to)
	chase := g.saved.Encounter
	left := g.onLevel().leave(nil, dungeon.Cell{})
	if g.saved.Ended != "" || g.saved.Encounter != chase || !g.Outdoors() {
		return false
	}
	if mistaken {
		known.Astray = really
		g.World.Emit(&event.PartyStrayed{Hex: r.Number(really), Believed: r.Number(believed)})
	} else {
		w.endStraying(believed, really)
	}
	w.standIn(to)
	w.announceHex(event.LocationEntered{})
	g.onLevel().arrive(g.onLevel().announceArea(left))
	return to == believed && !fresh && len(known.Sites) == sites && g.openings == openings && g.Outdoors() && g.Hex() == to && g.anyoneAlive()
}

// MayFleeTo reports whether the open encounter can go along with the party to a hex. Two sets of monsters must not become one.
func (g *Game) MayFleeTo(believed, really dungeon.Hex) bool {
	keyed := g.Adventure.Region.Keyed
	return g.saved.EncounterArea == "" && keyed[believed] == nil && keyed[really] == nil
}

func (w wilds) standIn(h dungeon.Hex) {
	ground := w.Ground(h)
	w.saved.Facing = dungeon.North
	w.onLevel().stand(ground.DungeonID, ground.Level, ground.Cell)
}

// hasLandmark reports whether a hex holds anything that would tell it from the next, the party's own traces too.
func (w wilds) hasLandmark(h dungeon.Hex) bool {
	r := w.Adventure.Region
	plain := func(s *dungeon.Site) bool { return !s.Hidden || w.KnowsSite(s) }
	return r.Keyed[h] != nil || r.Roads[h] != nil || r.Rivers[h] != nil || slices.ContainsFunc(r.SitesAt[h], plain) || w.hasTraces(h)
}

// hasTraces reports whether the party has left anything, or anyone, in a hex.
func (w wilds) hasTraces(h dungeon.Hex) bool {
	ref, state := w.Ground(h).Ref(), w.saved.Levels[groundKey(h)]
	waits := func(c *kernel.Creature) bool { return c.Away == ref && c.Side == kernel.PartySide }
	return state != nil && !state.untouched() || w.World.HasHoldingAt(ref) || slices.ContainsFunc(w.World.Absent(), waits)
}

// endStraying rubs out what was drawn while astray, and tells the party if it is not where it thought.
func (w wilds) endStraying(believed, really dungeon.Hex) {
	w.saved.Region.Astray, w.saved.Region.Guesswork = dungeon.Hex{}, chart{}
	if r := w.Adventure.Region; believed != really {
		w.World.Emit(&event.WayFound{Hex: r.Number(really), Believed: r.Number(believed)})
	}
}

// FindWay has a strayed party learn where it is. What it has put down here is still at its feet.
func (g *Game) FindWay() {
	w, believed, really := wilds{g}, g.Hex(), g.Astray()
	if really == (dungeon.Hex{}) {
		return
	}
	left, parked := *g.here, g.World.HoldingsAtHand()
	*g.here = levelState{}
	w.endStraying(believed, really)
	w.standIn(really)
	*g.here = left // the true hex has no state of its own, or it would have been a landmark
	for _, h := range parked {
		if h.Site != kernel.WithParty {
			g.World.MoveHolding(h, g.World.Place())
		}
	}
	w.survey()
}

func (w wilds) checkGoOutside(crawl.GoOutside) *event.Rejection {
	return cmp.Or(w.checkRegion(), refuseIf(w.Outdoors(), "travel.already_outside"), w.checkMobile(),
		refuseIf(w.level != nil && !w.onLevel().atEntrance(), "exploration.travel.not_at_entrance"))
}

func (w wilds) goOutside(crawl.GoOutside) {
	ground := w.Ground(w.Hex())
	if w.level == nil {
		w.setOut()
	}
	w.onLevel().jump(ground.DungeonID, ground.Level, ground.Cell, dungeon.North, event.LocationEntered{Via: "entrance"})
}

// siteHere returns the town or dungeon with an id, if the party knows of it and is in its hex.
func (w wilds) siteHere(id string) *dungeon.Site {
	if site := w.Adventure.Region.Site(id); w.KnowsSite(site) && site.Hex == w.Hex() {
		return site
	}
	return nil
}

func (w wilds) checkEnterTown(c crawl.EnterTown) *event.Rejection {
	site := w.siteHere(c.TownID)
	return cmp.Or(w.checkRegion(), refuseIf(!w.Outdoors(), "travel.underground"),
		refuseIf(site == nil || site.Town == nil, "travel.not_here", "place", c.TownID), w.checkMobile())
}

func (w wilds) enterTown(c crawl.EnterTown) {
	if w.onLevel().leaveForTown(c.TownID) {
		town(w).announce("entrance")
		w.awardTrip()
	}
}

// Route is [dungeon.Region.Route], at the game's expense. If charted, it goes by the players' map.
func (g *Game) Route(from, to dungeon.Hex, j dungeon.Journey, charted bool) []dungeon.Hex {
	if j.Searched = func() { g.World.Spend(40) }; charted {
		j.Charted = g.Charted
	}
	return g.Adventure.Region.Route(from, to, j)
}
