package crawl

import (
	"slices"

	"github.com/osr/osr/engine/battle"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/rules"
)

// An EncounterView is the battle line as the party sees it.
type EncounterView struct {
	Groups         event.List[GroupView] `json:"groups"`
	Stance         string                `json:"stance"`
	InBattle       bool                  `json:"in_battle"`
	BattleRound    int                   `json:"battle_round"`
	PursuitGapFeet event.Maybe[int]      `json:"pursuit_gap_feet"`
	FormationWidth event.Maybe[int]      `json:"formation_width"`
	Declarers      event.List[string]    `json:"declarers"`
	FrontRank      event.List[string]    `json:"front_rank"`
	AdvanceFeet    map[string]int        `json:"advance_feet"` // Each member's position.
}

// A GroupView is one group other than the party.
type GroupView struct {
	ID                string                   `json:"id"`
	Side              rules.Side               `json:"side"`
	Label             string                   `json:"label"`
	LabelPlural       string                   `json:"label_plural"`
	Count             int                      `json:"count"` // The living.
	DistanceFeet      int                      `json:"distance_feet"`
	Fleeing           bool                     `json:"fleeing"`
	Gone              bool                     `json:"gone"`
	VisibleConditions event.List[string]       `json:"visible_conditions"`
	CreatureIDs       event.List[string]       `json:"creature_ids"` // The living who can be seen.
	Creatures         event.List[CreatureView] `json:"creatures"`
}

// A CreatureView is a creature that is not a member.
type CreatureView struct {
	ID         string             `json:"id"`
	Name       string             `json:"name"`
	Position   int                `json:"position"`
	Conditions event.List[string] `json:"conditions"`
}

func (g *Game) creatureView(c *rules.Creature) CreatureView {
	view := CreatureView{ID: c.ID, Name: c.Label(), Conditions: visibleConditions(g.World, c)}
	if e := g.saved.Encounter; e != nil && e.Fighter(c.ID) != nil {
		view.Position = e.Fighter(c.ID).Position
	}
	return view
}

func (g *Game) encounterView() *EncounterView {
	e := g.saved.Encounter
	if e == nil {
		return nil
	}
	view := &EncounterView{
		Stance: e.Stance, InBattle: e.InBattle, BattleRound: e.Round, AdvanceFeet: map[string]int{},
		FormationWidth: event.Maybe[int]{Value: e.Width, Valid: e.Width > 0},
	}
	if e.Pursuit != nil {
		view.PursuitGapFeet = event.Some(e.Pursuit.Gap)
	}
	for _, f := range e.Declarers() {
		view.Declarers = append(view.Declarers, f.ID)
	}
	for _, f := range e.PartyLine {
		if f.Kind == rules.Character {
			if view.AdvanceFeet[f.ID] = f.Position; e.InFrontRank(f) {
				view.FrontRank = append(view.FrontRank, f.ID)
			}
		}
	}
	for _, group := range e.Groups {
		if !group.Members && len(group.Fighters()) > 0 {
			view.Groups = append(view.Groups, g.groupView(group))
		}
	}
	return view
}

func (g *Game) groupView(group *battle.Group) GroupView {
	view := GroupView{
		ID: group.ID, Side: group.Side, Label: group.Label, LabelPlural: group.LabelPlural, Count: group.Living(),
		DistanceFeet: g.saved.Encounter.GroupDistance(group), Fleeing: group.Broken, Gone: group.Gone(),
	}
	for _, f := range group.Fighters() {
		if !f.Alive() || !g.saved.Encounter.Visible(f) {
			continue
		}
		seen := g.creatureView(f.Creature)
		view.CreatureIDs, view.Creatures = append(view.CreatureIDs, f.ID), append(view.Creatures, seen)
		for _, condition := range seen.Conditions {
			if !slices.Contains(view.VisibleConditions, condition) {
				view.VisibleConditions = append(view.VisibleConditions, condition)
			}
		}
	}
	return view
}
