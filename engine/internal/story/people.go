package story

import (
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
)

// People lists those who are at hand, with how each seems unless that is indifferent.
func People(people []crawl.PersonView) string {
	var names []string
	for _, p := range people {
		if p.Attitude == "indifferent" {
			p.Attitude = ""
		}
		names = append(names, p.Name+seeming(p.Attitude, p.Helpless))
	}
	return english.List(names)
}

// tellCompany tells who is at the party's place, unless an event is about to.
func (t *telling) tellCompany(here *crawl.PlaceView) {
	if lastIndex[*event.StrangersSighted](t.events) >= max(t.arrival, 0) || t.Game.Encounter() != nil {
		return
	}
	if here != nil && here.Residents != nil {
		t.add(event.Prose, "told.residents", text("groups", Residents(here)))
	}
	if people := t.People(); people != nil {
		t.add(event.Prose, "told.people", text("text", People(people)))
	}
}
