package crawl

import "github.com/osr/osr/engine/event"

// A PriceView is something for sale. A figure that does not apply to it is left out.
type PriceView struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	CostCP int    `json:"cost_cp"`
	Lot    int    `json:"lot"` // How many that price buys.

	Kind      string   `json:"kind,omitempty"` // In the shop, one of weapon, ammunition, armour and gear.
	Damage    string   `json:"damage,omitempty"`
	RangeFeet int      `json:"range_feet,omitempty"` // The end of long range.
	AC        *int     `json:"ac,omitempty"`         // Descending.
	ACBonus   int      `json:"ac_bonus,omitempty"`
	Weight    int      `json:"weight_coins,omitempty"`
	Qualities []string `json:"qualities,omitempty"` // Such as two_handed or slow.
	// UsableBy holds the ids of the living members whose classes can use it.
	UsableBy event.List[string] `json:"usable_by,omitempty"`
}

// A SuppliesView is what the party has to go on with.
type SuppliesView struct {
	PurseCP    int `json:"purse_cp"`    // The worth of the coins that a pooled purchase can draw on.
	FoodDays   int `json:"food_days"`   // Until the first member goes without.
	LightTurns int `json:"light_turns"` // What the unlit torches and oil would give, one after another.
}
