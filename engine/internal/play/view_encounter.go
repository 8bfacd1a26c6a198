package play

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/lists"
)

func (vw viewer) creatureView(c *kernel.Creature) crawl.CreatureView {
	view := crawl.CreatureView{ID: c.ID, Name: c.Label(), Conditions: visibleConditions(vw.World, c)}
	if e := vw.saved.Encounter; e != nil && e.Fighter(c.ID) != nil {
		view.Position = e.Fighter(c.ID).Position
	}
	return view
}

func (vw viewer) encounterView() *crawl.EncounterView {
	e := vw.saved.Encounter
	if e == nil {
		return nil
	}
	view := &crawl.EncounterView{
		Stance: e.Stance, InBattle: e.InBattle, BattleRound: e.Round, AdvanceFeet: map[string]int{}, Scale: e.Stretch,
		FormationWidth: event.Maybe[int]{Value: e.Width, Valid: e.Width > 0}, Zones: vw.stretchViews(),
	}
	if e.Pursuit != nil {
		view.PursuitGapFeet = event.Some(e.Pursuit.Gap)
	}
	view.Declarers = lists.Map(e.Declarers(), func(f *battle.Fighter) string { return f.ID })
	for _, f := range e.PartyLine {
		if f.Kind == kernel.Character {
			if view.AdvanceFeet[f.ID] = f.Position; e.InFrontRank(f) {
				view.FrontRank = append(view.FrontRank, f.ID)
			}
		}
	}
	for _, group := range e.Groups {
		if !group.Members && len(group.Fighters()) > 0 {
			view.Groups = append(view.Groups, vw.groupView(group))
		}
	}
	return view
}

func (vw viewer) groupView(group *battle.Group) crawl.GroupView {
	view := crawl.GroupView{
		ID: group.ID, Side: string(group.Side), Label: group.Label, LabelPlural: group.LabelPlural, Count: group.Living(),
		DistanceFeet: vw.saved.Encounter.GroupDistance(group), Fleeing: group.Broken, Gone: group.Gone(),
	}
	for _, f := range group.Fighters() {
		if !f.Alive() || !vw.saved.Encounter.Visible(f) {
			continue
		}
		seen := vw.creatureView(f.Creature)
		view.CreatureIDs, view.Creatures = append(view.CreatureIDs, f.ID), append(view.Creatures, seen)
		for _, condition := range seen.Conditions {
			if !slices.Contains(view.VisibleConditions, condition) {
				view.VisibleConditions = append(view.VisibleConditions, condition)
			}
		}
	}
	return view
}
