package crawl

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
)

// UseHolding takes one of the actions of a holding that is at hand.
type UseHolding struct {
	Label       `command:"use_holding" modes:"town exploring encounter"`
	HoldingID   string        `json:"holding_id" shape:"required"`
	Action      string        `json:"action" shape:"required,names=action"`             // Its id, as the legal actions give it.
	CharacterID string        `json:"character_id,omitempty" shape:"names=actor"`       // By default its owner, or else the first who can act.
	Targets     []string      `json:"targets,omitempty" shape:"max=500,names=creature"` // Creature ids, or one cell or edge.
	Args        catalog.Value `json:"args,omitempty"`                                   // The action's own arguments, if it has any.
}

// A HoldingView is something that the party or a member owns and does not carry.
type HoldingView struct {
	ID          string    `json:"id"` // What commands call it.
	TemplateID  string    `json:"template_id"`
	Name        string    `json:"name"`
	Description string    `json:"description"`
	Count       int       `json:"count"`
	OwnerID     string    `json:"owner_id"` // Empty for the party's.
	WithParty   bool      `json:"with_party"`
	Where       string    `json:"where"`   // In words, such as "in Eelmarket".
	AtHand      bool      `json:"at_hand"` // Its actions and its cargo can be reached.
	Cargo       GoodsView `json:"cargo"`
	Load        int       `json:"load"` // In coins.
	Capacity    int       `json:"capacity"`

	Panels event.List[PanelView] `json:"panels"` // What its own show.sheet adds.
}
