package play

import (
	"maps"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() {
	handle(town.downtime, town.checkDowntime)
}

// Alert tells the players of something that wants their attention, and so ends their downtime with the day.
func (g *Game) Alert(text string, cause *kernel.Moment) {
	g.alerts++
	g.World.Tell(text, cause)
}

var downtimeUnits = map[string]int{"day": catalog.Day, "week": 7 * catalog.Day, "month": catalog.Month, "year": catalog.Year}

func (t town) daysOf(c crawl.Downtime) int {
	return t.World.Span(catalog.Duration{Amount: dice.Fixed(c.N), Unit: downtimeUnits[c.Unit]}, nil, 0) / catalog.Day
}

func (t town) checkDowntime(c crawl.Downtime) *event.Rejection {
	return refuseIf(t.daysOf(c) > t.World.Date().Calendar.YearDays(), "session.command.too_large", "limit", "1 year")
}

func (t town) offerDowntime(l *lister) {
	for _, unit := range [...]string{"week", "month"} {
		l.try(crawl.Downtime{N: 1, Unit: unit}, "Pass a %s in town", unit)
	}
}

func (t town) downtime(c crawl.Downtime) {
	w, days, alerts, place := t.World, t.daysOf(c), t.alerts, t.Location()
	report := &event.DowntimePassed{Header: kernel.Coded("town.downtime.passed")}
	log := downtimeLog{world: w, healed: map[string]int{}, meals: map[string]int{}}
	for ; report.Days < days; report.Days++ {
		if log.eventful || t.alerts != alerts || t.Mode() != crawl.Town || t.Location() != place || !t.anyoneAlive() {
			report.Code = "town.downtime.interrupted"
			break
		} else if w.HalfSpent() {
			report.Code = "town.downtime.paused"
			break
		}
		first := len(w.Emitted())
		t.Rest(crawl.Rest{Kind: "day"})
		w.Hush(first, log.absorb)
	}
	for _, member := range w.Party {
		if amount := log.healed[member.ID]; amount > 0 {
			healing := kernel.Coded("combat.healing.applied")
			w.Summarize(&event.HealingApplied{Header: healing, TargetID: member.ID, Amount: amount, Source: "natural"})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(log.meals)) {
		report.Eaters, report.Meals = append(report.Eaters, id), append(report.Meals, log.meals[id])
	}
	report.Date = w.Date().String()
	w.Emit(report)
}

// A downtimeLog sums up the routine of many days, and notices what is not routine.
type downtimeLog struct {
	world    *kernel.World
	healed   map[string]int // by member
	meals    map[string]int // likewise
	mended   string         // whose natural healing the last event told of
	eventful bool
}

// absorb reports whether an event is routine.
func (l *downtimeLog) absorb(e event.Event) bool {
	mended := l.mended
	l.mended = ""
	switch e := e.(type) {
	case *event.Provisions:
		if e.Kind == "food" {
			l.meals[e.CharacterID]++
		}
		return true
	case *event.Rested:
		return true
	case *event.HealingApplied:
		if e.Source == "natural" {
			l.healed[e.TargetID], l.mended = l.healed[e.TargetID]+e.Amount, e.TargetID
			return true
		}
	case *event.HitPointsReported:
		return e.TargetID == mended
	case *event.DamageDealt:
		l.befalls(e.TargetID)
	case *event.Death:
		l.befalls(e.TargetID)
	case *event.ConditionGained:
		l.befalls(e.TargetID)
	case *event.MemberRemoved, *event.CreatureVanished:
		l.eventful = true
	case *event.CreatureAway:
		l.befalls(e.TargetID)
	}
	return false
}

func (l *downtimeLog) befalls(id string) {
	if c := l.world.Creature(id); c != nil && c.Side == kernel.PartySide {
		l.eventful = true
	}
}
