package play

import (
	"cmp"
	"maps"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
)

func (vw viewer) addMaps(v *crawl.View) {
	for _, d := range vw.Adventure.Dungeons {
		for _, level := range d.Levels {
			key := levelKey(d.ID, level.Number)
			state := vw.saved.Levels[key]
			if state == nil || len(state.Walked)+len(state.Seen) == 0 {
				continue
			}
			v.Explored = append(v.Explored, vw.levelView(d, level, state))
			for cell, p := range state.Piles {
				at, _ := dungeon.ParseCell(cell) // it was written from one
				if seen, _ := vw.inSight(p); !seen.Empty() && (Spot{vw.Game, d.ID, level, at}).Mapped() {
					v.Piles["cell:"+key+":"+cell] = lookalikes{}.goodsView(&seen.Loot)
				}
			}
			for _, id := range slices.Sorted(maps.Keys(state.Emptied)) {
				v.EmptiedCaches = append(v.EmptiedCaches, handleOf(key+":"+id))
			}
		}
	}
}

func (vw viewer) levelView(d *dungeon.Dungeon, level *dungeon.Level, state *levelState) crawl.LevelView {
	view := crawl.LevelView{DungeonID: d.ID, DungeonName: cmp.Or(d.Name, d.ID), LevelNumber: level.Number, Zones: vw.zoneViews(level), Edges: map[dungeon.Side]crawl.EdgeView{}}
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
			if edge := edgeView(Spot{vw.Game, d.ID, level, cell}.Border(direction)); level.Transition(cell, direction) != nil && level.Edge(side).Door == nil {
				view.Edges[side] = crawl.EdgeView{Kind: "passage"}
			} else if view.Edges[side].Kind != "passage" {
				view.Edges[side] = edge
			}
		}
		if stairs := level.Transition(cell, ""); stairs != nil {
			view.Marks = append(view.Marks, crawl.MarkView{Cell: cell, Kind: stairs.Kind})
		}
		if level.Entrance != nil && *level.Entrance == cell {
			view.Marks = append(view.Marks, crawl.MarkView{Cell: cell, Kind: "entrance"})
		}
		if area := level.AreaAt(cell); area != nil && state.Traps[area.ID] == (trapState{Found: true}) {
			view.Marks = append(view.Marks, crawl.MarkView{Cell: cell, Kind: "trap"})
		}
	}
	return view
}

func edgeView(edge Border) crawl.EdgeView {
	switch door := edge.Door(); {
	case door.Found:
		return crawl.EdgeView{Kind: "door", DoorOpen: door.Open, DoorWedged: door.Wedged}
	case door.Secret:
		return crawl.EdgeView{Kind: "wall"}
	}
	return crawl.EdgeView{Kind: edge.Kind()}
}
