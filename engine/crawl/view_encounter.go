package crawl

import "github.com/osr/osr/engine/event"

// An EncounterView is the battle line as the party sees it.
type EncounterView struct {
	Groups         event.List[GroupView]   `json:"groups"`
	Stance         string                  `json:"stance"`
	InBattle       bool                    `json:"in_battle"`
	BattleRound    int                     `json:"battle_round"` // How many have been fought.
	PursuitGapFeet event.Maybe[int]        `json:"pursuit_gap_feet"`
	FormationWidth event.Maybe[int]        `json:"formation_width"`
	Scale          int                     `json:"scale,omitempty"` // If above 1, it multiplies ranges and movement rates. Distances are in true feet.
	Declarers      event.List[string]      `json:"declarers"`
	FrontRank      event.List[string]      `json:"front_rank"`
	AdvanceFeet    map[string]int          `json:"advance_feet"` // Each member's position.
	Zones          event.List[StretchView] `json:"zones"`
}

// A StretchView is the part of the battle line that a zone fills. A wall's two ends are the same.
type StretchView struct {
	Kind     string `json:"kind"`
	Name     string `json:"name"`
	FromFeet int    `json:"from_feet"`
	ToFeet   int    `json:"to_feet"`
}

// A GroupView is one group other than the party.
type GroupView struct {
	ID                string                   `json:"id"`
	Side              string                   `json:"side"` // Either monsters or, for allies, party.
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
	Position   int                `json:"position"` // In feet along the battle line, where the party starts at 0.
	Conditions event.List[string] `json:"conditions"`
	Carries    *LoadView          `json:"carries,omitempty"` // For a pack animal among the allies, or one that is away.
}
