package play

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

const journeyPrefix = "travel:"

// journeys has an errand for each place that the party is offered to travel to.
func (w wilds) journeys() (errands []*Errand) {
	if w.Adventure.Region == nil {
		return nil
	}
	l := &lister{Secrets: w.Secrets()}
	w.offerJourneys(l)
	for _, action := range l.actions {
		for _, offer := range action.Offers {
			errands = append(errands, w.journeying(offer.Command.(crawl.Travel), offer.Label))
		}
	}
	return errands
}

// journeyByID is nil for the id of another kind of errand. Its first command says what is wrong with the place.
func (w wilds) journeyByID(id string) *Errand {
	place, travels := strings.CutPrefix(id, journeyPrefix)
	if trip := (crawl.Travel{To: place}); travels && crawl.Validate(w.World.Catalog, trip) == nil {
		return w.journeying(trip, "")
	}
	return nil
}

// journeying travels for as long as time passes, and nothing comes of it but the road, meals and camp.
func (w wilds) journeying(trip crawl.Travel, label string) *Errand {
	began := -1
	return &Errand{
		Errand: crawl.Errand{ID: journeyPrefix + trip.To, Kind: crawl.Journey, Label: label},
		Next: func() crawl.Command {
			if began >= 0 {
				if to, _ := w.goal(trip); to == w.Hex() || began == w.World.Now() {
					return nil
				}
			}
			began = w.World.Now()
			return trip
		},
		Expects: func(events []event.Event) bool {
			return !slices.ContainsFunc(events, haltsJourney) && !endsAtLandmark(events)
		},
	}
}

// endsAtLandmark reports whether a march has broken off at a keyed hex, as it does at one that is new to the party.
func endsAtLandmark(events []event.Event) bool {
	for _, e := range slices.Backward(events) {
		switch e := e.(type) {
		case *event.LocationEntered:
			return e.LocationKind == "area"
		case *event.Rested:
			return false
		}
	}
	return false
}

func haltsJourney(e event.Event) bool {
	switch e := e.(type) {
	case *event.LocationEntered:
		return e.Narrative != ""
	case *event.Narrated, *event.ItemAcquired, *event.Fatigue, *event.Light, *event.HealingApplied:
		return false
	}
	return e.Head().Code != "exploration.provisions.consumed" && e.Head().Code != "exploration.rest.rested"
}
