package crawl

import "github.com/osr/osr/engine/dungeon"

var exploringCommands = []Command{
	MoveParty{}, TurnParty{}, ReorderParty{}, UseStairs{}, EnterDungeon{}, TravelToTown{},
	OpenDoor{}, CloseDoor{}, ForceDoor{}, WedgeDoor{}, ListenAtDoor{}, PickLock{},
	Search{}, SearchTogether{}, InspectTreasure{}, RemoveTreasureTrap{}, TakeTreasure{},
}

// OpenDoor opens a door that is neither locked nor stuck.
type OpenDoor struct {
	Label     `command:"open_door" modes:"exploring"`
	Direction dungeon.Direction `json:"direction" shape:"required"`
}

// CloseDoor shuts a door.
type CloseDoor struct {
	Label     `command:"close_door" modes:"exploring"`
	Direction dungeon.Direction `json:"direction" shape:"required"`
}

// ForceDoor throws a member's weight at a stuck door, which is noisy.
type ForceDoor struct {
	Label       `command:"force_door" modes:"exploring"`
	Direction   dungeon.Direction `json:"direction" shape:"required"`
	CharacterID string            `json:"character_id" shape:"required,names=actor"`
}

// WedgeDoor spikes a door, so that it stays as it is.
type WedgeDoor struct {
	Label     `command:"wedge_door" modes:"exploring"`
	Direction dungeon.Direction `json:"direction" shape:"required"`
}

// ListenAtDoor listens, once for each member and door.
type ListenAtDoor struct {
	Label       `command:"listen_at_door" modes:"exploring"`
	Direction   dungeon.Direction `json:"direction" shape:"required"`
	CharacterID string            `json:"character_id" shape:"required,names=actor"`
}

// PickLock spends a turn on a lock. After a failure the member must gain a level to try again.
type PickLock struct {
	Label       `command:"pick_lock" modes:"exploring"`
	Direction   dungeon.Direction `json:"direction" shape:"required"`
	CharacterID string            `json:"character_id" shape:"required,names=actor"`
}

// MoveParty faces a direction and steps one cell.
type MoveParty struct {
	Label     `command:"move_party" modes:"exploring"`
	Direction dungeon.Direction `json:"direction" shape:"required"`
}

// TurnParty faces a direction, and takes no time.
type TurnParty struct {
	Label  `command:"turn_party" modes:"exploring"`
	Facing dungeon.Direction `json:"facing" shape:"required"`
}

// ReorderParty sets the marching order.
type ReorderParty struct {
	Label `command:"reorder_party" modes:"town exploring"`
	Order []string `json:"order" shape:"required,min=1,max=1000"` // Each member's id once, the dead too.
}

// UseStairs takes the stairs, trapdoor or chute in the party's cell.
type UseStairs struct {
	Label `command:"use_stairs" modes:"exploring"`
}

// EnterDungeon travels from town to a dungeon's entrance. In a region the party must be in the dungeon's hex.
type EnterDungeon struct {
	Label     `command:"enter_dungeon" modes:"town exploring"`
	DungeonID string `json:"dungeon_id" shape:"required"`
}

// TravelToTown leaves by the entrance, and earns the trip's XP. In a region the town must be in the same hex.
type TravelToTown struct {
	Label `command:"travel_to_town" modes:"exploring"`
}

// Search spends a turn searching the cell, once for each member, cell and kind.
type Search struct {
	Label       `command:"search" modes:"exploring"`
	CharacterID string `json:"character_id" shape:"required,names=actor"`
	Kind        string `json:"kind" shape:"required,enum=secret_doors|room_traps|construction"`
}

// SearchTogether has each member make every search of the cell that they have not, and could succeed in.
// They work side by side, so each kind of search takes one turn.
type SearchTogether struct {
	Label `command:"search_together" modes:"exploring"`
}

// InspectTreasure spends a turn looking for a trap on a cache, once for each member.
type InspectTreasure struct {
	Label       `command:"inspect_treasure" modes:"exploring"`
	CharacterID string `json:"character_id" shape:"required,names=actor"`
	FeatureID   string `json:"feature_id" shape:"required,names=feature"`
}

// RemoveTreasureTrap spends a turn on a trap that has been found, once for each member.
type RemoveTreasureTrap struct {
	Label       `command:"remove_treasure_trap" modes:"exploring"`
	CharacterID string `json:"character_id" shape:"required,names=actor"`
	FeatureID   string `json:"feature_id" shape:"required,names=feature"`
}

// TakeTreasure spends a turn emptying a cache or the pile, and shares it out.
type TakeTreasure struct {
	Label       `command:"take_treasure" modes:"exploring"`
	FeatureID   string `json:"feature_id" shape:"required,names=feature"`     // A cache's id or handle, or "pile".
	RecipientID string `json:"recipient_id,omitempty" shape:"names=creature"` // One member to take it all.
}
