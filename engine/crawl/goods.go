package crawl

import "github.com/osr/osr/engine/event"

var goodsCommands = []Command{DropItems{}, GiveItems{}, EquipItem{}, UnequipItem{}, UseHolding{}}

// DropItems puts goods on the cell's pile. In a chase they are bait, and are lost.
type DropItems struct {
	Label       `command:"drop_items" modes:"exploring encounter"`
	CharacterID string      `json:"character_id" shape:"required,names=actor"`
	ItemIDs     []string    `json:"item_ids,omitempty" shape:"max=1000,names=item"` // Each is one unit, magic item or valuable.
	Coins       event.Coins `json:"coins,omitzero"`
}

// GiveItems hands goods between members, or to or from an ally that carries loads. The receiver may be overloaded by them.
// Either id may be that of a magic container which the other carries, or of a holding that is at hand.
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
