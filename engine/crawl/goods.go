package crawl

import "github.com/osr/osr/engine/event"

// LightSource lights a torch, a lantern, or oil that lies in the cell. It takes a round.
type LightSource struct {
	Label       `command:"light_source" modes:"town exploring"`
	CharacterID string `json:"character_id" shape:"required,names=actor"`
	ItemID      string `json:"item_id" shape:"required,names=item"`
}

// ExtinguishSource puts out a member's torches and lanterns. What fuel was left is lost.
type ExtinguishSource struct {
	Label       `command:"extinguish_source" modes:"town exploring"`
	CharacterID string `json:"character_id" shape:"required,names=actor"`
}

// DropItems puts goods on the cell's pile. In a chase they are bait, and are lost.
type DropItems struct {
	Label       `command:"drop_items" modes:"exploring encounter"`
	CharacterID string      `json:"character_id" shape:"required,names=actor"`
	ItemIDs     []string    `json:"item_ids,omitempty" shape:"max=1000,names=item"` // Each is one unit, magic item or valuable.
	Coins       event.Coins `json:"coins,omitzero"`
}

// GiveItems hands goods between members, or to or from an ally that carries loads. The receiver may be overloaded by them.
// Either id may be that of a magic container which the other carries.
type GiveItems struct {
	Label       `command:"give_items" modes:"town exploring"`
	CharacterID string      `json:"character_id" shape:"required,names=actor"`
	RecipientID string      `json:"recipient_id" shape:"required,names=creature"`
	ItemIDs     []string    `json:"item_ids,omitempty" shape:"max=1000,names=item"` // Each is one unit, magic item or valuable.
	Coins       event.Coins `json:"coins,omitzero"`
}

// EquipItem wears or wields something from the pack.
type EquipItem struct {
	Label       `command:"equip_item" modes:"town exploring"`
	CharacterID string `json:"character_id" shape:"required,names=actor"`
	ItemID      string `json:"item_id" shape:"required,names=item"`
}

// UnequipItem puts something worn or wielded into the pack.
type UnequipItem struct {
	Label       `command:"unequip_item" modes:"town exploring"`
	CharacterID string `json:"character_id" shape:"required,names=actor"`
	ItemID      string `json:"item_id" shape:"required,names=item"`
}

// PurchaseEquipment buys from the shop, with the member's own coins.
type PurchaseEquipment struct {
	Label       `command:"purchase_equipment" modes:"town"`
	CharacterID string   `json:"character_id" shape:"required,names=actor"`
	ItemIDs     []string `json:"item_ids" shape:"required,min=1,max=1000,names=item"` // One lot for each.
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

// TakeTreasure spends a turn emptying a cache or the pile, and shares it out.
type TakeTreasure struct {
	Label       `command:"take_treasure" modes:"exploring"`
	FeatureID   string `json:"feature_id" shape:"required,names=feature"`     // A cache's id or handle, or "pile".
	RecipientID string `json:"recipient_id,omitempty" shape:"names=creature"` // One member to take it all.
}
