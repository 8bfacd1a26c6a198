package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() {
	handle(referee.setAttitude, referee.checkSetAttitude)
}

type factionState struct {
	Attitude string `json:"attitude,omitempty"`
	Known    bool   `json:"known,omitempty"`
	Seen     string `json:"seen,omitempty"` // the attitude that the players last saw
}

// checkAttitudes returns an error if a save has an attitude that there is not.
func (s *castState) checkAttitudes() error {
	valid := func(attitude string) bool {
		return attitude == "" || slices.Contains(catalog.Attitude("").Choices(), attitude)
	}
	for id, f := range s.Factions {
		if !valid(f.Attitude) || !valid(f.Seen) {
			return fmt.Errorf("the faction %.60q has an attitude that is not possible", id)
		}
	}
	for id, p := range s.People {
		if !valid(p.Attitude) || p.Fate != "" && p.Fate != dead && p.Fate != gone {
			return fmt.Errorf("the person %.60q has an attitude or a fate that is not possible", id)
		}
	}
	return nil
}

// Standing returns a faction's attitude, whether the players know of it, and the attitude that they last saw.
func (g *Game) Standing(f *dungeon.Faction) (attitude string, known bool, seen string) {
	state := g.saved.Factions[f.ID]
	if seen = state.Seen; f.Known {
		seen = cmp.Or(seen, f.Attitude)
	}
	return cmp.Or(state.Attitude, f.Attitude), state.Known || f.Known, seen
}

func (g *Game) factionAttitude(f *dungeon.Faction) string {
	return cmp.Or(g.saved.Factions[f.ID].Attitude, f.Attitude)
}

// attitudeOf is "" for a person whose group has yet to react.
func (g *Game) attitudeOf(p *dungeon.Person) string {
	c := g.creatureOf(p)
	switch {
	case c != nil && c.Side == kernel.PartySide:
		return "friendly"
	case p.Faction != nil:
		return g.factionAttitude(p.Faction)
	}
	return cmp.Or(g.saved.People[p.ID].Attitude, p.Attitude)
}

// shownAttitude is that of a person at hand, or "" if they have not noticed the party.
func (g *Game) shownAttitude(p *dungeon.Person) string {
	c := g.creatureOf(p)
	switch r := g.onLevel().residents(); {
	case c != nil && c.Side != kernel.PartySide && g.saved.Encounter != nil:
		return g.saved.Encounter.Attitude()
	case c == nil && p.Among && r != nil:
		return g.onLevel().stanceOf(r)
	}
	return cmp.Or(g.attitudeOf(p), "uncertain")
}

// groupAttitude is what the faction of the keyed group in the party's area, or a person among it, remembers. It may be "".
func (dl dungeonLevel) groupAttitude() string {
	if faction := dl.Area().Encounter.Faction; faction != nil {
		return dl.factionAttitude(faction)
	}
	for _, p := range dl.cast().At(dl.home()) {
		if attitude := dl.saved.People[p.ID].Attitude; p.Among && attitude != "" {
			return attitude
		}
	}
	return ""
}

// stanceOf is that of the residents of the party's area. Those who were fought keep their grudge until there is peace.
func (dl dungeonLevel) stanceOf(r *residents) string {
	shared := dl.groupAttitude()
	if shared == "" || r.Stance == "" || r.Stance == "attacks" && battle.IsHostile(shared) {
		return r.Stance
	}
	return shared
}

// met returns the factions, and the people who have none, that are in the open encounter.
func (g *Game) met() (factions []*dungeon.Faction, people []*dungeon.Person) {
	if g.saved.Encounter == nil {
		return nil, nil
	}
	if faction := g.encounterFaction(); faction != nil {
		factions = append(factions, faction)
	}
	for _, f := range g.saved.Encounter.FoeLine {
		switch p := g.PersonOf(f.Creature); {
		case p == nil:
		case p.Faction == nil:
			people = append(people, p)
		case !slices.Contains(factions, p.Faction):
			factions = append(factions, p.Faction)
		}
	}
	return factions, people
}

// shareAttitude has those who are in the open encounter remember its stance. A fight makes a faction no worse than hostile.
func (g *Game) shareAttitude() {
	factions, people := g.met()
	if factions == nil && people == nil || g.saved.Encounter.Attitude() == "" {
		return
	}
	attitude := g.saved.Encounter.Attitude()
	for _, p := range people {
		g.turnPerson(p, attitude)
	}
	for _, f := range factions {
		if attitude != "attacks" {
			g.turnFaction(f, attitude)
		} else if !battle.IsHostile(g.factionAttitude(f)) {
			g.turnFaction(f, "hostile")
		}
		g.seeFaction(f)
	}
}

func (g *Game) turnFaction(f *dungeon.Faction, attitude string) {
	if state := g.saved.Factions[f.ID]; attitude != g.factionAttitude(f) {
		state.Attitude = attitude
		put(&g.saved.Factions, f.ID, state)
		g.World.Emit(&event.AttitudeChanged{FactionID: event.Text(f.ID), Name: f.Name, Attitude: attitude})
	}
}

// turnPerson changes the attitude of one who has no faction, and of all who are among the same group.
func (g *Game) turnPerson(p *dungeon.Person, attitude string) {
	for _, other := range slices.Concat([]*dungeon.Person{p}, g.cast().At(p.Home)) {
		if other != p && (!p.Among || !other.Among) || g.saved.People[other.ID].Attitude == attitude {
			continue
		}
		changed := &event.AttitudeChanged{PersonID: event.Text(other.ID), Name: other.Name, Attitude: attitude}
		if g.saved.Encounter == nil && g.personAtHand(other.ID) != nil { // an encounter tells of its own stance
			changed.Visibility = event.Player
		}
		same := g.attitudeOf(other) == attitude
		if g.updatePerson(other, func(s *personState) { s.Attitude = attitude }); !same {
			g.World.Emit(changed)
		}
	}
}

// seeFactions has the players learn how they stand with the factions of those who are at hand, and whom they have met.
func (g *Game) seeFactions() {
	dl := g.onLevel()
	if r := dl.residents(); r != nil && r.Stance != "" && dl.Area().Encounter.Faction != nil {
		g.seeFaction(dl.Area().Encounter.Faction)
	}
	for _, p := range g.peopleAtHand() {
		if p.Faction != nil && g.saved.People[p.ID].Met {
			g.seeFaction(p.Faction)
		}
	}
}

func (g *Game) seeFaction(f *dungeon.Faction) { g.tellOfFaction(f, g.factionAttitude(f)) }

// tellOfFaction has the players know of a faction, and unless that is "" of its attitude.
func (g *Game) tellOfFaction(f *dungeon.Faction, attitude string) {
	_, known, seen := g.Standing(f)
	if known && (attitude == "" || attitude == seen) {
		return
	}
	put(&g.saved.Factions, f.ID, factionState{Attitude: g.saved.Factions[f.ID].Attitude, Known: true, Seen: attitude})
	told := &event.FactionSeen{Header: kernel.Coded("people.faction.changed"), FactionID: f.ID, Name: f.Name, Attitude: event.Text(attitude)}
	if !known {
		told.Code, told.Narrative = "people.faction.learned", event.Text(f.Description)
	}
	g.World.Emit(told)
}

func (r referee) checkSetAttitude(c crawl.SetAttitude) *event.Rejection {
	return checkInCast(c, r.cast())
}

func checkInCast(c crawl.SetAttitude, cast *dungeon.Cast) *event.Rejection {
	return cmp.Or(refuseIf(c.Faction != "" && cast.Faction(c.Faction) == nil, "people.faction.unknown", "faction", c.Faction),
		refuseIf(c.Person != "" && cast.Person(c.Person) == nil, "people.person.unknown", "person", c.Person))
}

func (r referee) setAttitude(c crawl.SetAttitude) {
	r.shareAttitude()
	faction, p := r.cast().Faction(c.Faction), r.cast().Person(c.Person)
	factions, people := r.met()
	next := func(now string) string {
		return string(cmp.Or(c.To, catalog.Attitude(cmp.Or(now, "uncertain")).Shifted(c.By)))
	}
	if p != nil {
		faction = p.Faction
	}
	var attitude string
	if faction == nil {
		attitude = next(cmp.Or(r.saved.People[p.ID].Attitude, p.Attitude))
		r.turnPerson(p, attitude)
	} else {
		attitude = next(r.factionAttitude(faction))
		if r.turnFaction(faction, attitude); c.Told {
			r.seeFaction(faction)
		}
	}
	if slices.Contains(factions, faction) || slices.Contains(people, p) || faction == nil && r.leadsEncounter(p) {
		r.saved.Encounter.SetStance(attitude)
	}
	r.World.Changed()
}

// leadsEncounter reports whether the open encounter is with the keyed group that a person belongs among.
func (g *Game) leadsEncounter(p *dungeon.Person) bool {
	return p.Among && p.Home == g.home() && g.onLevel().encounterArea() != nil
}

// Chart has the players hear of a faction, or else puts a site on their map.
func (s scene) Chart(id string) error {
	faction := s.cast().Faction(id)
	if faction == nil {
		return s.Game.Chart(id)
	}
	s.tellOfFaction(faction, "")
	s.World.Changed()
	return nil
}

func (s scene) SetAttitude(change *catalog.SetAttitude) error {
	return s.Issue(crawl.SetAttitude{Faction: change.Faction, Person: change.Person, To: change.To, By: change.By, Told: change.Told})
}

// holdsOfCast is [Game.holds] for a condition about a faction or a person.
func (g *Game) holdsOfCast(c *dungeon.Condition) bool {
	id, topic, hasTopic := strings.Cut(c.Key, ".")
	switch state := g.saved.People[id]; c.Type {
	case dungeon.FactionAttitude:
		return slices.Contains(c.Attitudes, catalog.Attitude(g.factionAttitude(g.cast().Faction(id))))
	case dungeon.PersonAttitude:
		return slices.Contains(c.Attitudes, catalog.Attitude(cmp.Or(g.attitudeOf(g.cast().Person(id)), "uncertain")))
	case dungeon.Overcome:
		return state.Fate != ""
	default:
		return hasTopic && state.Heard[topic] || !hasTopic && state.Met
	}
}

// matchesOfCast is [Game.matches] for the events of factions and people.
func (g *Game) matchesOfCast(p *dungeon.Pattern, heard event.Event) bool {
	switch e := heard.(type) {
	case *event.PersonSpoke:
		return p.Type == dungeon.Talked && (p.Key == e.PersonID || p.Key == e.PersonID+"."+string(e.Topic))
	case *event.PersonOvercome:
		return p.Type == dungeon.Overcome && p.Key == e.PersonID
	case *event.AttitudeChanged:
		whose := p.Type == dungeon.FactionAttitude && p.Key == string(e.FactionID)
		if p.Type == dungeon.PersonAttitude {
			faction := g.cast().Person(p.Key).Faction
			whose = p.Key == string(e.PersonID) || faction != nil && faction.ID == string(e.FactionID)
		}
		return whose && slices.Contains(p.Attitudes, catalog.Attitude(e.Attitude))
	}
	return false
}
