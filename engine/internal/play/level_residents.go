package play

import (
	"cmp"
	"errors"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/lists"
)

func init() {
	handle(dungeonLevel.approachGroup, dungeonLevel.checkApproachGroup)
}

// residents are those of a keyed encounter whom the party has met, and left in their area.
type residents struct {
	Stance string          `json:"stance,omitempty"` // none if they did not notice the party
	Groups []residentGroup `json:"groups"`
}

type residentGroup struct {
	Monster     string           `json:"monster,omitempty"` // of the first of them
	Label       string           `json:"label"`
	LabelPlural string           `json:"label_plural"`
	Proper      bool             `json:"proper,omitempty"` // the label is one creature's own name
	Level       int              `json:"level,omitempty"`  // of the first of them
	Members     []kernel.Dormant `json:"members"`
	Shared      kernel.Loot      `json:"shared,omitzero"`
}

func (r *residents) link(w *kernel.World) (err error) {
	for i := 0; r != nil && i < len(r.Groups); i++ {
		err = errors.Join(err, w.LinkLoot(&r.Groups[i].Shared))
	}
	return err
}

// residents returns those who wait in the party's area, or nil.
func (dl dungeonLevel) residents() *residents {
	if area := dl.Area(); area != nil && area.Encounter != nil {
		return dl.here.Areas[area.ID].Residents
	}
	return nil
}

func (dl dungeonLevel) watching(group residentGroup) bool {
	return slices.ContainsFunc(group.Members, func(d kernel.Dormant) bool { return d.AbleAt <= dl.World.Ledger.Now })
}

// watchers returns the residents of the party's area, if any of them is able to act.
func (dl dungeonLevel) watchers() *residents {
	if r := dl.residents(); r != nil && dl.Mode() == crawl.Exploring && slices.ContainsFunc(r.Groups, dl.watching) {
		return r
	}
	return nil
}

func (group *residentGroup) noun() string {
	noun := english.Noun{Name: group.Label, Plural: group.LabelPlural}
	if group.Proper {
		noun.Article = english.None
	}
	return noun.The(len(group.Members))
}

func (r *residents) nouns() (names []string) {
	for i := range r.Groups {
		names = append(names, r.Groups[i].noun())
	}
	return names
}

// encounterArea returns the area whose keyed monsters are being met, or nil.
func (dl dungeonLevel) encounterArea() *dungeon.Area {
	if dl.saved.EncounterArea == "" || dl.level == nil {
		return nil
	}
	return lists.Find(dl.level.Areas, func(area *dungeon.Area) bool { return dl.ref(area.ID) == dl.saved.EncounterArea })
}

// Remain keeps the foes of a keyed encounter in their area. Any others go their way.
func (s site) Remain(e *battle.Encounter) {
	g, area := s.g, s.g.onLevel().encounterArea()
	if g.sendHome(e); area == nil {
		return
	}
	left := &residents{Stance: e.Attitude()}
	for _, group := range e.Groups {
		kept := residentGroup{Label: group.Label, LabelPlural: group.LabelPlural}
		for _, c := range group.Undefeated() {
			level, proper := c.HD(), articleOf(c) == english.None
			if dormant, lasts := g.World.Shelve(c); lasts {
				kept.Level, kept.Proper = cmp.Or(kept.Level, level), proper
				kept.Monster, kept.Members = cmp.Or(kept.Monster, c.TemplateID), append(kept.Members, dormant)
			}
		}
		if kept.Members != nil {
			kept.Shared, left.Groups = group.Shared, append(left.Groups, kept)
		}
	}
	g.here.updateArea(area.ID, func(state *areaState) {
		if state.Cleared = left.Groups == nil; !state.Cleared {
			state.Residents = left
		}
	})
}

// meetResidents opens an encounter with those who were left in the party's area.
func (dl dungeonLevel) meetResidents(stance string, feet int) {
	area, left := dl.Area(), dl.residents()
	dl.here.updateArea(area.ID, func(state *areaState) { state.Residents = nil })
	var bands []band
	for _, group := range left.Groups {
		b := band{shared: group.Shared}
		for _, dormant := range group.Members {
			if c := dl.World.Unshelve(dormant); c != nil {
				b.members = append(b.members, c)
			}
		}
		if b.members != nil {
			bands = append(bands, b)
		}
	}
	if bands == nil { // an edit of the packs has taken them away
		dl.meetKeyed(area)
		return
	}
	dl.saved.EncounterArea = dl.ref(area.ID)
	stance = cmp.Or(stance, dl.groupAttitude(), area.Encounter.Stance)
	dl.meet(battle.Opening{
		Cause: causeOf(area.Encounter), Again: true, Distance: feet, Alert: true, Heard: true, Stance: stance,
	}, append(bands, dl.bandsOf(dl.peopleAmong())...)...)
}

// rouse has residents or people who are not at peace with the party meet it, if they notice it, and reports whether any did.
func (dl dungeonLevel) rouse() bool {
	r := dl.residents()
	awake := dl.watchers() != nil || r != nil && dl.atLeisure() && slices.ContainsFunc(dl.peopleAmong(), dl.able)
	if !awake || r.Stance != "" && !battle.IsHostile(dl.stanceOf(r)) || dl.unnoticed(dl.World.Party.Living(), "presence") {
		return dl.rousePeople()
	}
	dl.meetResidents(dl.stanceOf(r), 0)
	return true
}

// comeUpon runs an area's encounter as the party reaches one of its cells.
func (dl dungeonLevel) comeUpon(area *dungeon.Area) {
	if dl.residents() == nil {
		dl.meetKeyed(area)
	} else {
		dl.rouse()
	}
}

func (dl dungeonLevel) checkApproachGroup(c crawl.ApproachGroup) *event.Rejection {
	there := dl.residents() != nil
	if c.PersonID != "" {
		p := dl.personAtHand(c.PersonID)
		there = p != nil && dl.creatureOf(p) == nil
	}
	return cmp.Or(refuseIf(!there, "encounter.approach.nobody"), dl.checkHands())
}

func (dl dungeonLevel) approachGroup(c crawl.ApproachGroup) {
	if p := dl.cast().Person(c.PersonID); p != nil {
		dl.meetPerson(p, dl.shownAttitude(p), dungeon.CellFeet)
	} else {
		dl.meetResidents(dl.stanceOf(dl.residents()), dungeon.CellFeet)
	}
}

func (dl dungeonLevel) residentViews() (views []crawl.ResidentsView) {
	if r := dl.residents(); r != nil {
		for _, group := range r.Groups {
			views = append(views, crawl.ResidentsView{
				Label: group.Label, LabelPlural: group.LabelPlural, Count: len(group.Members), Proper: group.Proper,
				Stance: dl.stanceOf(r), Helpless: !dl.watching(group),
			})
		}
	}
	return views
}

// asKeyed gives the residents as the lines of a keyed encounter.
func (r *residents) asKeyed(w *kernel.World) (lines []*dungeon.KeyedMonster) {
	for _, group := range r.Groups {
		line := &dungeon.KeyedMonster{TemplateID: group.Monster, Name: group.Label, Count: dungeon.Count{CountFixed: len(group.Members)}}
		if group.Monster == "" || w.Catalog.Monster(group.Monster) != nil {
			lines = append(lines, line)
		}
	}
	return lines
}

func (dl dungeonLevel) meetKeyed(area *dungeon.Area) {
	keyed, state := area.Encounter, dl.here.Areas[area.ID]
	bands := lists.Map(keyed.Monsters, func(line *dungeon.KeyedMonster) band { return dl.musterKeyed(line, keyed.Alignment) })
	opens := dl.saved.Encounter == nil
	stock := func() {
		if e := dl.saved.Encounter; opens && e != nil { // people join last, so that no muster can change them
			for _, b := range dl.bandsOf(dl.peopleAmong()) {
				e.AddGroup(b.members)
			}
		}
		dl.stockLair(area, bands)
		dl.place.pile().Owned = true
	}
	dl.saved.EncounterArea = dl.ref(area.ID)
	dl.meet(battle.Opening{
		Cause: causeOf(keyed), Retinue: keyed.Retinue, Distance: keyed.Distance, Stance: cmp.Or(dl.groupAttitude(), keyed.Stance),
		Alert: keyed.Aware || state.Alerted, Heard: state.Heard, Mustered: stock,
	}, bands...)
}

func causeOf(keyed *dungeon.Encounter) string {
	if keyed.Hoard != nil && !*keyed.Hoard {
		return "keyed"
	}
	return "lair"
}
