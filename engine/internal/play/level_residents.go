package play

import (
	"cmp"
	"errors"
	"slices"

	"github.com/osr/osr/engine/catalog"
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

func (r *residents) names() string {
	names := make([]string, len(r.Groups))
	for i, group := range r.Groups {
		names[i] = english.Noun{Name: group.Label, Plural: group.LabelPlural}.The(len(group.Members))
	}
	return english.List(names)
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
	if area == nil {
		return
	}
	left := &residents{Stance: e.Attitude()}
	for _, group := range e.Groups {
		kept := residentGroup{Label: group.Label, LabelPlural: group.LabelPlural}
		for _, c := range group.Undefeated() {
			if dormant, lasts := g.World.Shelve(c); lasts {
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
	dl.meet(battle.Opening{
		Cause: causeOf(area.Encounter), Again: true, Distance: feet, Alert: true, Heard: true, Stance: cmp.Or(stance, area.Encounter.Stance),
	}, bands...)
}

// rouse has residents who are not at peace with the party meet it again, and reports whether they did.
func (dl dungeonLevel) rouse() bool {
	r := dl.watchers()
	if r == nil || r.Stance != "" && !battle.IsHostile(r.Stance) {
		return false
	}
	dl.meetResidents(r.Stance, 0)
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

// owners returns the residents who would see a feature of their area meddled with, or nil.
func (dl dungeonLevel) owners(featureID string) *residents {
	if featureID == pileID && !dl.place.pile().Owned {
		return nil
	}
	return dl.watchers()
}

// caughtAt has the owners of a treasure step in before it is touched, and reports whether they did.
func (dl dungeonLevel) caughtAt(featureID string) bool {
	r := dl.owners(featureID)
	if r == nil {
		return false
	}
	stance := "hostile"
	if r.Stance == "attacks" {
		stance = r.Stance
	}
	dl.World.Emit(&event.TheftPrevented{})
	dl.meetResidents(stance, dungeon.CellFeet)
	return true
}

func (dl dungeonLevel) checkApproachGroup(crawl.ApproachGroup) *event.Rejection {
	return cmp.Or(refuseIf(dl.residents() == nil, "encounter.approach.nobody"), dl.checkHands())
}

func (dl dungeonLevel) approachGroup(crawl.ApproachGroup) {
	dl.meetResidents(dl.residents().Stance, dungeon.CellFeet)
}

func (dl dungeonLevel) residentViews() (views []crawl.ResidentsView) {
	if r := dl.residents(); r != nil {
		for _, group := range r.Groups {
			views = append(views, crawl.ResidentsView{
				Label: group.Label, LabelPlural: group.LabelPlural, Count: len(group.Members), Stance: r.Stance, Helpless: !dl.watching(group),
			})
		}
	}
	return views
}

// asKeyed gives the residents as the lines of a keyed encounter.
func (r *residents) asKeyed(w *kernel.World) (lines []*dungeon.KeyedMonster) {
	for _, group := range r.Groups {
		if w.Catalog.Monster(group.Monster) != nil {
			lines = append(lines, &dungeon.KeyedMonster{TemplateID: group.Monster, Count: dungeon.Count{CountFixed: len(group.Members)}})
		}
	}
	return lines
}

func (dl dungeonLevel) meetKeyed(area *dungeon.Area) {
	keyed, state := area.Encounter, dl.here.Areas[area.ID]
	var bands []band
	for _, line := range keyed.Monsters {
		template := dl.World.Catalog.Monster(line.TemplateID)
		b := dl.muster(dl.rollKeyedCount(line.Dice()), func() *catalog.Monster { return template })
		for _, c := range b.members {
			c.Alignment = cmp.Or(keyed.Alignment, c.Alignment)
		}
		bands = append(bands, b)
	}
	stock := func() {
		dl.stockLair(area, bands)
		dl.place.pile().Owned = true
	}
	dl.saved.EncounterArea = dl.ref(area.ID)
	dl.meet(battle.Opening{
		Cause: causeOf(keyed), Retinue: keyed.Retinue, Distance: keyed.Distance, Stance: keyed.Stance,
		Alert: keyed.Aware || state.Alerted, Heard: state.Heard, Mustered: stock,
	}, bands...)
}

func causeOf(keyed *dungeon.Encounter) string {
	if keyed.Hoard != nil && !*keyed.Hoard {
		return "keyed"
	}
	return "lair"
}
