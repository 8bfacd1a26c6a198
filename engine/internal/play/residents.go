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
)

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
func (g *Game) residents() *residents {
	if area := g.Area(); area != nil && area.Encounter != nil {
		return g.here.Areas[area.ID].Residents
	}
	return nil
}

func (g *Game) watching(group residentGroup) bool {
	return slices.ContainsFunc(group.Members, func(d kernel.Dormant) bool { return d.AbleAt <= g.World.Ledger.Now })
}

// watchers returns the residents of the party's area, if any of them is able to act.
func (g *Game) watchers() *residents {
	if r := g.residents(); r != nil && g.Mode() == crawl.Exploring && slices.ContainsFunc(r.Groups, g.watching) {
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
func (g *Game) encounterArea() *dungeon.Area {
	if g.saved.EncounterArea == "" || g.level == nil {
		return nil
	}
	if i := slices.IndexFunc(g.level.Areas, func(area *dungeon.Area) bool { return g.ref(area.ID) == g.saved.EncounterArea }); i >= 0 {
		return g.level.Areas[i]
	}
	return nil
}

// Remain keeps the foes of a keyed encounter in their area. Any others go their way.
func (s site) Remain(e *battle.Encounter) {
	g, area := s.g, s.g.encounterArea()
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
func (g *Game) meetResidents(stance string, feet int) {
	area, left := g.Area(), g.residents()
	g.here.updateArea(area.ID, func(state *areaState) { state.Residents = nil })
	var bands []band
	for _, group := range left.Groups {
		b := band{shared: group.Shared}
		for _, dormant := range group.Members {
			if c := g.World.Unshelve(dormant); c != nil {
				b.members = append(b.members, c)
			}
		}
		if b.members != nil {
			bands = append(bands, b)
		}
	}
	if bands == nil { // an edit of the packs has taken them away
		g.meetKeyed(area)
		return
	}
	g.saved.EncounterArea = g.ref(area.ID)
	g.meet(battle.Opening{
		Cause: causeOf(area.Encounter), Again: true, Distance: feet, Alert: true, Heard: true, Stance: cmp.Or(stance, area.Encounter.Stance),
	}, bands...)
}

// rouse has residents who are not at peace with the party meet it again, and reports whether they did.
func (g *Game) rouse() bool {
	r := g.watchers()
	if r == nil || r.Stance != "" && !battle.IsHostile(r.Stance) {
		return false
	}
	g.meetResidents(r.Stance, 0)
	return true
}

// comeUpon runs an area's encounter as the party reaches one of its cells.
func (g *Game) comeUpon(area *dungeon.Area) {
	if g.residents() == nil {
		g.meetKeyed(area)
	} else {
		g.rouse()
	}
}

// owners returns the residents who would see a feature of their area meddled with, or nil.
func (g *Game) owners(featureID string) *residents {
	if featureID == pileID && !g.pile().Owned {
		return nil
	}
	return g.watchers()
}

// caughtAt has the owners of a treasure step in before it is touched, and reports whether they did.
func (g *Game) caughtAt(featureID string) bool {
	r := g.owners(featureID)
	if r == nil {
		return false
	}
	stance := "hostile"
	if r.Stance == "attacks" {
		stance = r.Stance
	}
	g.World.Emit(&event.TheftPrevented{})
	g.meetResidents(stance, dungeon.CellFeet)
	return true
}

func (g *Game) checkApproachGroup(crawl.ApproachGroup) *event.Rejection {
	return cmp.Or(refuseIf(g.residents() == nil, "encounter.approach.nobody"), g.checkHands())
}

func (g *Game) approachGroup(crawl.ApproachGroup) {
	g.meetResidents(g.residents().Stance, dungeon.CellFeet)
}

func (g *Game) residentViews() (views []crawl.ResidentsView) {
	if r := g.residents(); r != nil {
		for _, group := range r.Groups {
			views = append(views, crawl.ResidentsView{
				Label: group.Label, LabelPlural: group.LabelPlural, Count: len(group.Members), Stance: r.Stance, Helpless: !g.watching(group),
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
