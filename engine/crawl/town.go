package crawl

var townCommands = []Command{PurchaseEquipment{}, SellTreasure{}, PurchaseHealing{}, MoveOn{}}

// PurchaseEquipment buys from the shop, with the member's own coins unless it is pooled.
type PurchaseEquipment struct {
	Label       `command:"purchase_equipment" modes:"town"`
	CharacterID string   `json:"character_id" shape:"required,names=actor"`
	ItemIDs     []string `json:"item_ids" shape:"required,min=1,max=1000,names=item"` // One lot for each.
	Pooled      bool     `json:"pooled,omitempty"`                                    // The party makes up what the member lacks.
}

// MoveOn takes the party, and all that it has, to another adventure. The one that it leaves stays as it was left.
type MoveOn struct {
	Label       `command:"move_on" modes:"town victory"`
	AdventureID string `json:"adventure_id" shape:"required,min=1,max=200"` // Of a pack, or document:N for an osrlib one that the game holds.
}

// SellTreasure turns gems and jewellery into gold, at full value.
type SellTreasure struct {
	Label   `command:"sell_treasure" modes:"town"`
	ItemIDs []string `json:"item_ids" shape:"required,min=1,max=1000,names=item"` // Valuables of any members.
}

// PurchaseHealing pays the temple for a spell. The patient pays first, then the others.
type PurchaseHealing struct {
	Label       `command:"purchase_healing" modes:"town"`
	CharacterID string `json:"character_id" shape:"required,names=actor"`
	Service     string `json:"service" shape:"required"`                     // One of the temple's, such as cure_light_wounds or raise_dead.
	CasterLevel int    `json:"caster_level,omitempty" shape:"min=1,max=100"` // By default the least that can cast it.
	SpellMode   string `json:"spell_mode,omitempty" shape:"names=mode"`      // By default the spell's first.
}
