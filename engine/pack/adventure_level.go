package pack

import (
	"cmp"
	"maps"
	"slices"
	"unicode"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/pack/tree"
)

// A LevelFile is one level.
type LevelFile struct {
	tree.Mark
	Number    int                    `shape:"key,min=1"`
	Map       catalog.Value          `json:"map" shape:"required"`   // The drawing.
	Doors     map[string]*DoorFile   `json:"doors"`                  // By letter.
	Stairs    map[string]*StairsFile `json:"stairs"`                 // By the mark in their cell. < and > need no entry.
	Terrain   []*TerrainFile         `json:"terrain" shape:"keyed"`  // By the mark in its cells, or the number of an area.
	Areas     []*AreaFile            `json:"areas" shape:"keyed"`    // By number.
	Features  []*FeatureFile         `json:"features" shape:"keyed"` // Things to notice outside any area, by id. Each needs `at`.
	Treasure  []TreasureFile         `json:"treasure"`               // Caches outside any area. Each needs `at`.
	Wandering *WanderingFile         `json:"wandering"`              // By default 1 in 6 every other turn, on the stock table.
	Guidance  string                 `json:"guidance"`               // Notes for a narrator.
}

// A DoorFile is a kind of door.
type DoorFile struct {
	Secret   bool          `json:"secret"`
	Stuck    bool          `json:"stuck"`
	Locked   bool          `json:"locked"`
	Open     bool          `json:"open"`     // It starts open.
	Requires *dungeon.Gate `json:"requires"` // A condition, with its refusal and success text.
}

// A StairsFile is a way to another cell.
type StairsFile struct {
	tree.Mark
	Kind string `json:"kind" shape:"enum=stairs_up|stairs_down|trapdoor|chute|passage"` // By default stairs, up or down.
	// Another dungeon that it leads to: by default to its entrance.
	Dungeon string `json:"dungeon"`
	Level   int    `json:"level"` // Where it leads. By default the same level.
	// The mark or area where it comes out. By default its own mark.
	At       string            `json:"at"`
	Side     dungeon.Direction `json:"side"` // For a passage, the side to walk across.
	Facing   dungeon.Direction `json:"facing" shape:"default=north"`
	Requires *dungeon.Gate     `json:"requires"` // A condition, with its refusal and success text.
}

// A WanderingFile is a level's wandering monsters.
type WanderingFile struct {
	Chance *int                                `json:"chance" shape:"short,min=0,max=6"` // In 6.
	Every  catalog.Duration                    `json:"every"`                            // Whole turns.
	Table  string                              `json:"table" shape:"ref=encounters"`     // A table by id.
	Rows   catalog.Bands[catalog.EncounterRow] `json:"rows" shape:"keyed"`               // Or a table of its own.
}

func (d *drawing) draw(written *LevelFile) *dungeon.Level {
	level := &dungeon.Level{Mark: written.Mark, Number: written.Number, Guidance: written.Guidance}
	doors := map[string]*dungeon.Door{"D": {Letter: "D"}, "S": {Letter: "S", Kind: "secret"}}
	for letter, door := range written.Doors {
		doors[letter] = &dungeon.Door{Letter: letter, Stuck: door.Stuck, Locked: door.Locked, StartsOpen: door.Open, Requires: door.Requires}
		if door.Secret || letter == "S" {
			doors[letter].Kind = "secret"
		}
	}
	d.marks[level] = d.readMap(written.Map, level, doors)
	if entrance := d.marks[level]["@"]; entrance != nil {
		level.Entrance = &entrance[0]
	}
	if w := written.Wandering; w != nil {
		level.Wandering = &dungeon.Wandering{
			ChanceInSix:   *cmp.Or(w.Chance, new(1)),
			IntervalTurns: w.Every.Least() / catalog.Turn,
			Own:           d.lib.Catalog().Encounters(w.Table),
		}
		if w.Rows != nil {
			level.Wandering.Own = &catalog.EncounterTable{Rows: w.Rows}
		}
	}
	return level
}

// cell returns the first cell with a mark on the level that is being keyed.
func (d *drawing) cell(at *tree.Mark, mark string) *dungeon.Cell {
	return d.cellOn(at, d.level, d.level.Number, mark)
}

// cellOn takes the number too, since a way may lead to a level that does not exist.
func (d *drawing) cellOn(at *tree.Mark, level *dungeon.Level, number int, mark string) *dungeon.Cell {
	if cells := d.marks[level][mark]; cells != nil {
		return &cells[0]
	}
	d.fault(at, "the map of level %d has no cell marked %q", number, mark)
	return new(dungeon.Cell)
}

func (d *drawing) key(written *LevelFile) {
	marks := d.marks[d.level]
	stairs := map[string]*StairsFile{
		"<": {Mark: written.Mark, Level: d.level.Number - 1, At: ">", Facing: dungeon.North},
		">": {Mark: written.Mark, Level: d.level.Number + 1, At: "<", Facing: dungeon.North},
	}
	for mark, own := range written.Stairs {
		if standard := stairs[mark]; standard != nil && cmp.Or(own.Dungeon, d.dungeon.ID) == d.dungeon.ID {
			own.Level, own.At = cmp.Or(own.Level, standard.Level), cmp.Or(own.At, standard.At)
		}
		stairs[mark] = own
		d.cell(&own.Mark, mark)
	}
	for _, mark := range slices.Sorted(maps.Keys(marks)) {
		for _, cell := range marks[mark] {
			if stairs[mark] != nil {
				d.level.Transitions = append(d.level.Transitions, d.transition(stairs[mark], cell, mark))
			}
		}
		if unicode.IsDigit(rune(mark[0])) && !slices.ContainsFunc(written.Areas, func(area *AreaFile) bool { return area.ID == mark }) {
			d.level.Areas = append(d.level.Areas, &dungeon.Area{Mark: written.Mark, ID: mark, Cells: marks[mark]})
		}
	}
	for _, area := range written.Areas {
		d.cell(&area.Mark, area.ID)
		if marks[area.ID] != nil {
			d.level.Areas = append(d.level.Areas, d.area(area, marks[area.ID]))
		}
	}
	for _, terrain := range written.Terrain {
		d.terrain(terrain)
	}
	outside := d.area(&AreaFile{Mark: written.Mark, ID: "level", Treasure: written.Treasure, Features: written.Features}, nil)
	d.level.Features = outside.Features
	if outside.Treasure != nil {
		d.fault(&written.Mark, "treasure that is rolled belongs in an area, not on a level")
	}
}

func (d *drawing) transition(s *StairsFile, from dungeon.Cell, mark string) *dungeon.Transition {
	t := &dungeon.Transition{Mark: s.Mark, Position: from, Side: s.Side, Requires: s.Requires, ToFacing: s.Facing}
	to, level, kind := cmp.Or(d.named(&s.Mark, s.Dungeon), d.dungeon), d.level.Number, "stairs_down"
	if to != d.dungeon && mark == "<" {
		kind = "stairs_up"
	}
	if to != d.dungeon && s.Level == 0 {
		level, mark = cmp.Or(to.Entry(), to.Levels[0]).Number, "@"
	}
	t.ToDungeonID, t.ToLevelNumber = to.ID, cmp.Or(s.Level, level)
	if to == d.dungeon && t.ToLevelNumber < d.level.Number {
		kind = "stairs_up"
	}
	t.Kind = cmp.Or(s.Kind, kind)
	t.ToPosition = *d.cellOn(&s.Mark, d.adventure.Level(to.ID, t.ToLevelNumber), t.ToLevelNumber, cmp.Or(s.At, mark))
	return t
}
