package crawl

import (
	"cmp"
	"maps"
	"slices"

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

func (g *Game) placeView() *PlaceView {
	if g.level == nil {
		return nil
	}
	cell := g.saved.Cell
	view := &PlaceView{Ref: g.World.Place(), Name: "Corridor", Entrance: g.level.Entrance != nil && *g.level.Entrance == cell, Features: g.featureViews()}
	if area := g.Area(); area != nil {
		view.AreaID, view.Name, view.Description = area.ID, cmp.Or(area.Name, "Room"), area.Description
	}
	if stairs := g.level.Transition(cell, ""); stairs != nil {
		view.Stairs = stairs.Kind
	}
	return view
}

func (g *Game) featureViews() (views []FeatureView) {
	for _, f := range g.level.FeaturesAt(g.saved.Cell) {
		if f.Kind != "construction_trick" || g.here.Found[f.ID] {
			views = append(views, FeatureView{g.handle(f.ID), f.Kind, f.Description, g.here.Emptied[f.ID], g.here.Traps[f.ID] == trapState{Found: true}})
		}
	}
	for _, c := range g.cachesHere() {
		views = append(views, FeatureView{ID: g.handle(c.ID), Kind: "treasure_cache"})
	}
	if !g.pile().Empty() {
		views = append(views, FeatureView{ID: pileID, Kind: pileID})
	}
	return views
}

func (g *Game) addMaps(v *View) {
	for _, d := range g.Adventure.Dungeons {
		for _, level := range d.Levels {
			key := levelKey(d.ID, level.Number)
			state := g.saved.Levels[key]
			if state == nil || len(state.Walked)+len(state.Seen) == 0 {
				continue
			}
			v.Explored = append(v.Explored, g.levelView(d.ID, level, state))
			for cell, p := range state.Piles {
				v.Piles["cell:"+key+":"+cell] = goodsView(&p.Loot)
			}
			for _, id := range slices.Sorted(maps.Keys(state.Emptied)) {
				v.EmptiedCaches = append(v.EmptiedCaches, handleOf(key+":"+id))
			}
		}
	}
}

func (g *Game) levelView(dungeonID string, level *dungeon.Level, state *levelState) LevelView {
	view := LevelView{DungeonID: dungeonID, LevelNumber: level.Number, Edges: map[dungeon.Side]EdgeView{}}
	for i := range min(8*max(len(state.Walked), len(state.Seen)), level.Width*level.Height) {
		cell := dungeon.Cell{i % level.Width, i / level.Width}
		if state.Walked.has(i) {
			view.Walked = append(view.Walked, cell)
		} else if !state.Seen.has(i) {
			continue
		}
		view.Cells = append(view.Cells, cell)
		for _, direction := range dungeon.Directions {
			side := cell.Side(direction)
			if edge := edgeView(Spot{g, dungeonID, level, cell}.Border(direction)); level.Transition(cell, direction) != nil && level.Edge(side).Door == nil {
				view.Edges[side] = EdgeView{Kind: "passage"}
			} else if view.Edges[side].Kind != "passage" {
				view.Edges[side] = edge
			}
		}
		if stairs := level.Transition(cell, ""); stairs != nil {
			view.Marks = append(view.Marks, MarkView{cell, stairs.Kind})
		}
		if level.Entrance != nil && *level.Entrance == cell {
			view.Marks = append(view.Marks, MarkView{cell, "entrance"})
		}
		if area := level.AreaAt(cell); area != nil && state.Traps[area.ID] == (trapState{Found: true}) {
			view.Marks = append(view.Marks, MarkView{cell, "trap"})
		}
	}
	return view
}

func edgeView(edge Border) EdgeView {
	switch door := edge.Door(); {
	case door.Found:
		return EdgeView{"door", door.Open, door.Wedged}
	case door.Secret:
		return EdgeView{Kind: "wall"}
	}
	return EdgeView{Kind: edge.Kind()}
}
