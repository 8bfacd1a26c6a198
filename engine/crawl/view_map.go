package crawl

import (
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
)

// A PlaceView is the party's cell.
type PlaceView struct {
	Ref         string                  `json:"ref"` // The cell, as a spell's target.
	AreaID      string                  `json:"area_id,omitempty"`
	Name        string                  `json:"name"`
	Description string                  `json:"description"`
	Features    event.List[FeatureView] `json:"features"`
	Stairs      string                  `json:"stairs,omitempty"` // The kind of transition here.
	Entrance    bool                    `json:"entrance"`
}

// A FeatureView is something that the party can see where it stands.
type FeatureView struct {
	ID          string `json:"id"`   // A handle, or "pile".
	Kind        string `json:"kind"` // One of treasure_cache, construction_trick, custom and pile.
	Description string `json:"description"`
	Emptied     bool   `json:"emptied,omitempty"`
	TrapFound   bool   `json:"trap_found,omitempty"` // And is still armed.
}

// A LevelView is the part of a level that the party has walked or seen.
type LevelView struct {
	DungeonID   string                    `json:"dungeon_id"`
	LevelNumber int                       `json:"level_number"`
	Cells       event.List[dungeon.Cell]  `json:"cells"`
	Walked      event.List[dungeon.Cell]  `json:"walked"`
	Edges       map[dungeon.Side]EdgeView `json:"edges"`
	Marks       event.List[MarkView]      `json:"marks"`
}

// An EdgeView is a side of a cell. A secret door that has not been found is a wall.
type EdgeView struct {
	Kind       string `json:"kind"` // One of open, wall, door and passage.
	DoorOpen   bool   `json:"door_open"`
	DoorWedged bool   `json:"door_wedged"`
}

// A MarkView is something to draw on a cell.
type MarkView struct {
	Cell dungeon.Cell `json:"cell"`
	Kind string       `json:"kind"` // Either entrance, trap or a kind of transition.
}
