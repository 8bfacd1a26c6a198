package play

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack"
)

var placeRef = regexp.MustCompile(`\b(cell|edge):([^:"]+:\d+):(-?\d+,-?\d+)(:north|:west)?`)

// renamePlaces rewrites each reference to a cell, an edge or an area. It works on
// the text of the world, since a script may keep one anywhere in its state.
func (e *edit) renamePlaces(world json.RawMessage) json.RawMessage {
	s := &e.game.saved
	for i, found := range s.Sensed {
		s.Sensed[i].Place = event.Text(placeRef.ReplaceAllStringFunc(string(found.Place), e.renamePlace))
	}
	return json.RawMessage(placeRef.ReplaceAllStringFunc(e.renameAreas(string(world)), e.renamePlace))
}

// renameAreas rewrites the ids under which areas keep their state, and the references of the effects that they start.
func (e *edit) renameAreas(world string) string {
	id := e.game.Adventure.Entry.ID
	short := pack.Bare(id) // the dungeon that a reference need not name
	rewrite := func(pattern string, write func(dungeonID, middle, level, area string) string) {
		ref := regexp.MustCompile(regexp.QuoteMeta(id) + pattern)
		world = ref.ReplaceAllStringFunc(world, func(text string) string {
			parts := ref.FindStringSubmatch(text)
			old := e.played[cmp.Or(parts[1], short)+":"+parts[3]]
			if old == nil || old.twinOf(parts[4]) == nil {
				return text
			}
			dungeonID, level, _ := strings.Cut(old.twinOf(parts[4]).level, ":")
			return id + write(dungeonID, parts[2], level, old.twinOf(parts[4]).ID)
		})
	}
	rewrite(`(?::([^:"]+))?(:)(\d+):(\d+)`, func(dungeonID, _, level, area string) string {
		if dungeonID == short {
			return ":" + level + ":" + area
		}
		return ":" + dungeonID + ":" + level + ":" + area
	})
	rewrite(`#(?:dungeons\.([^."]+)\.)?(from\.[^"]*?)?levels\.(\d+)\.areas\.(\d+)`, func(dungeonID, source, level, area string) string {
		if dungeonID == short && source == "" {
			return "#levels." + level + ".areas." + area
		}
		return "#dungeons." + dungeonID + "." + source + "levels." + level + ".areas." + area
	})
	var renamed []string
	for _, site := range e.sites {
		if site.twin != nil && site.Holds == "town" {
			for _, form := range [...]string{id + `:town:%s"`, id + "#towns.%s.", `"` + townSite + `%s"`} {
				renamed = append(renamed, fmt.Sprintf(form, site.ID), fmt.Sprintf(form, site.twin.ID))
			}
		}
	}
	for key, old := range e.played {
		if _, isHex := hexOfKey(key); isHex && len(old.areas) == 1 && old.areas[0].twin != nil {
			renamed = append(renamed, id+"#region.hexes."+old.areas[0].ID+".", id+"#region.hexes."+old.areas[0].twin.ID+".")
		}
	}
	return strings.NewReplacer(renamed...).Replace(world)
}

func (e *edit) renamePlace(ref string) string {
	parts := placeRef.FindStringSubmatch(ref)
	old := e.played[parts[2]]
	cell, _ := dungeon.ParseCell(parts[3])
	if h, isHex := hexOfKey(parts[2]); isHex && old == nil && e.game.Adventure.Region != nil {
		return parts[1] + ":" + e.ground(h, false) + ":" + parts[3] + parts[4]
	}
	if old == nil || old.unchanged || old.shifts(cell) == nil {
		return ref
	}
	to := old.shifts(cell)[0].apply(cell)
	side := dungeon.Side{Cell: cell, West: parts[4] == ":west"}
	if i, inside := old.index(cell); parts[1] == "cell" && inside && (old.areaAt[i] != nil || old.State.Walked.has(i) || old.State.Seen.has(i)) {
		if settled, found := old.settle(cell); found {
			to = settled
		}
	} else if level, moved, found := old.followDoor(side); parts[1] == "edge" && found && old.Outline.Doors[side] != "" {
		to = levelCell{level, moved.Cell}
	}
	return parts[1] + ":" + to.level + ":" + to.cell.String() + parts[4]
}

// Exists reports whether a cell or an edge is on the map.
func (e *edit) Exists(place string) bool {
	_, isCell := e.game.Spot(place)
	_, isEdge := e.game.Border(place)
	return isCell || isEdge
}

// Engaged reports whether an encounter is open.
func (e *edit) Engaged() bool { return e.game.saved.Encounter != nil }

// Sift passes sift all the goods that no creature has, with the cell of each lot.
func (e *edit) Sift(sift func(place string, goods *kernel.Loot)) {
	s := &e.game.saved
	for _, key := range slices.Sorted(maps.Keys(s.Levels)) {
		level := s.Levels[key]
		for _, c := range level.Caches {
			sift("cell:"+key+":"+c.Cell.String(), &c.Loot)
		}
		for _, id := range slices.Sorted(maps.Keys(level.Areas)) {
			for i := 0; level.Areas[id].Residents != nil && i < len(level.Areas[id].Residents.Groups); i++ {
				sift(e.cellOf(key, id), &level.Areas[id].Residents.Groups[i].Shared)
			}
		}
		for _, cell := range slices.Sorted(maps.Keys(level.Piles)) {
			if sift("cell:"+key+":"+cell, &level.Piles[cell].Loot); level.Piles[cell].Empty() {
				delete(level.Piles, cell)
			}
		}
	}
	if s.Encounter != nil {
		for _, group := range s.Encounter.Groups {
			sift("cell:"+levelKey(s.DungeonID, s.LevelNumber)+":"+s.Cell.String(), &group.Shared)
		}
	}
}

// cellOf returns the reference of a cell in an area, or "".
func (e *edit) cellOf(key, areaID string) string {
	if level := e.level(key); level != nil && level.Area(areaID) != nil {
		return "cell:" + key + ":" + level.Area(areaID).Cells[0].String()
	}
	return ""
}

// Floor returns the pile on a cell, or nil if there is no such cell.
func (e *edit) Floor(place string) *kernel.Loot {
	spot, exists := e.game.Spot(place)
	if !exists {
		return nil
	}
	return &spot.changing().pileAt(spot.Cell).Loot
}
