package story

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/tree"
)

// Introduction tells what the adventure is about, and of the quests in hand.
func (t Teller) Introduction() []event.Line {
	told, adventure := t.begin(nil), t.Game.Adventure
	told.say(event.Heading, adventure.Name)
	told.say(event.Prose, adventure.Description)
	for _, hook := range adventure.Hooks {
		told.add(event.Prose, "told.hook", text("text", hook))
	}
	for _, quest := range t.Game.ActiveQuests() {
		offer := text("name", quest.Name).With("speaker", tree.String(quest.Narrative.Speaker))
		told.add(event.Prose, "told.quest", offer.With("narrative", tree.String(quest.Narrative.Offer)))
	}
	return told.lines
}

// Look describes the party's place, under its name.
func (t Teller) Look() []event.Line {
	told := t.begin(nil)
	if here := t.Here(); here != nil {
		told.say(event.Heading, here.Name)
	} else {
		told.say(event.Heading, t.Game.Town().Name)
	}
	if told.tellPlace(); t.Game.Level() != nil && !t.Game.World.Illumination().Lit() {
		told.add(event.Prose, "told.too_dark", nil)
	}
	return told.lines
}

// findArrival finds where the party entered the area or the town that it is in.
func (t *telling) findArrival() {
	for i, e := range t.events {
		if entered, ok := e.(*event.LocationEntered); ok {
			area := t.Game.Area()
			inArea := entered.LocationKind == "area" && area != nil && area.ID == entered.LocationID
			if t.arrival = -1; inArea || entered.LocationKind == "town" && t.Game.Level() == nil {
				t.arrival = i
			}
		}
	}
}

// tellArrival describes a place before whatever happens there. An area's name is its heading.
func (t *telling) tellArrival(e *event.LocationEntered) {
	if area := t.Game.Area(); area != nil && area.Name == e.DisplayName && e.Narrative == "" {
		t.say(event.Heading, e.DisplayName)
	} else {
		t.tellEvent(e)
	}
	t.tellPlace()
}

func (t *telling) tellPlace() {
	here := t.Here()
	if here == nil {
		t.say(event.Prose, t.Game.Town().Description)
		t.tellCompany(nil)
		return
	}
	t.say(event.Prose, here.Description)
	t.tellFeatures(here, func(crawl.FeatureView) bool { return true })
	t.tellCompany(here)
}

func (t *telling) tellFeatures(here *crawl.PlaceView, fresh func(crawl.FeatureView) bool) {
	treasure := false
	for _, feature := range here.Features {
		switch {
		case feature.Emptied || !fresh(feature):
		case feature.Description != "":
			t.add(event.Prose, "told.feature", text("text", asClause(feature.Description)))
		case feature.Kind == "treasure_cache":
			treasure = true
		}
	}
	if treasure {
		t.add(event.Prose, "told.treasure", nil)
	}
}

// tellNewSights tells what a light, a step, a search or a victory has shown of a place that was not just entered.
func (t *telling) tellNewSights(answered bool) {
	came, went := t.Game.Latest().LightChanged()
	if went && t.Game.Mode() != crawl.GameOver {
		t.add(event.Prose, "told.dark", nil)
	}
	here := t.Here()
	if t.arrival >= 0 || here == nil {
		return
	}
	if came || t.Game.Latest().ChangedArea() && !answered { // the referee can move a party with no event for the area
		if area := t.Game.Area(); area != nil && area.Name == here.Name { // in the dark, the name waits too
			t.say(event.Heading, here.Name)
		}
		t.tellPlace()
		return
	}
	var found []string
	for _, e := range t.events {
		if search, ok := e.(*event.SearchCompleted); ok {
			found = append(found, search.FeatureIDs...)
		}
	}
	won := lastIndex[*event.EncounterEnded](t.events) >= 0 && t.Game.Mode() == crawl.Exploring
	t.tellFeatures(here, func(f crawl.FeatureView) bool {
		return !answered && t.Game.Latest().CameUpon(f) || slices.Contains(found, f.ID) || won && f.Kind == "treasure_cache"
	})
}

// asClause fits a label such as "A drawer" to end a sentence. A sentence is left as it is.
func asClause(description string) string {
	description = strings.TrimSpace(description)
	if last, _ := utf8.DecodeLastRuneInString(description); !unicode.IsLetter(last) {
		return description
	}
	if first, rest, _ := strings.Cut(description, " "); first == "A" || first == "An" || first == "The" {
		description = strings.ToLower(first) + " " + rest
	}
	return description + "."
}
