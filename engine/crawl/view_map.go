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
	Residents   []ResidentsView         `json:"residents,omitempty"` // Those whom the party has met here, and left.
}

// A ResidentsView is a group that stays in its area between encounters.
type ResidentsView struct {
	Label       string `json:"label"`
	LabelPlural string `json:"label_plural"`
	Count       int    `json:"count"`
	Proper      bool   `json:"proper,omitempty"`   // The label is one creature's own name.
	Stance      string `json:"stance"`             // Empty if they have not noticed the party.
	Helpless    bool   `json:"helpless,omitempty"` // All are asleep, or otherwise cannot act.
}

// A FeatureView is something that the party can see where it stands.
type FeatureView struct {
	ID          string `json:"id"`   // What commands call it.
	Kind        string `json:"kind"` // One of treasure_cache, construction_trick, custom and pile.
	Description string `json:"description"`
	Emptied     bool   `json:"emptied,omitempty"`
	TrapFound   bool   `json:"trap_found,omitempty"` // And is still armed.
}

// A LevelView is the part of a level that the party has walked or seen.
type LevelView struct {
	DungeonID   string                    `json:"dungeon_id"`
	DungeonName string                    `json:"dungeon_name"`
	LevelNumber int                       `json:"level_number"`
	Cells       event.List[dungeon.Cell]  `json:"cells"` // Each is [x, y], with x growing to the east and y to the south.
	Walked      event.List[dungeon.Cell]  `json:"walked"`
	Edges       map[dungeon.Side]EdgeView `json:"edges"` // By "x,y:north" or "x,y:west". A cell's south and east sides are under its neighbours.
	Marks       event.List[MarkView]      `json:"marks"`
	Zones       event.List[ZoneView]      `json:"zones"`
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

// A ZoneView is a lasting effect on the map, such as a web or a wall of fire.
// It has a cell or an edge.
type ZoneView struct {
	Kind string        `json:"kind"`
	Name string        `json:"name"`
	Cell *dungeon.Cell `json:"cell,omitempty"`
	Edge *dungeon.Side `json:"edge,omitempty"` // A key of the level's edges.
}
