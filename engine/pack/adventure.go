package pack

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"unicode"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/tree"
)

// An AdventureFile is an adventure as a pack writes it: a town and one dungeon.
type AdventureFile struct {
	catalog.Entry
	Hooks    []string             `json:"hooks"`                               // Rumours that lead the party here.
	Party    string               `json:"party" shape:"ref=parties"`           // The ready-made party to play it with.
	For      *dungeon.PartyAdvice `json:"written_for"`                         // The min_level and max_level that it suits.
	Town     TownFile             `json:"town"`                                // Where the party starts.
	Levels   []*LevelFile         `json:"levels" shape:"keyed,required,min=1"` // By number.
	Triggers []*TriggerFile       `json:"triggers" shape:"keyed"`              // By id.
	Quests   []*QuestFile         `json:"quests" shape:"keyed"`                // By id.
}

// A TownFile is the town of an adventure.
type TownFile struct {
	tree.Mark
	Name          string           `json:"name" shape:"short"`
	Description   string           `json:"description"`
	Services      []string         `json:"services"`       // For show.
	Travel        catalog.Duration `json:"travel"`         // To the dungeon, each way.
	HealingPrices map[string]int   `json:"healing_prices"` // In gp, in place of the temple's usual ones.
}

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
	Kind     string            `json:"kind" shape:"enum=stairs_up|stairs_down|trapdoor|chute|passage"` // By default stairs, up or down.
	Level    int               `json:"level"`                                                          // Where it leads. By default the same level.
	At       string            `json:"at"`                                                             // The mark or area where it comes out. By default its own mark.
	Side     dungeon.Direction `json:"side"`                                                           // For a passage, the side to walk across.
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

// An AreaFile is a keyed room. Its hooks hear everyone in it.
type AreaFile struct {
	tree.Mark
	ID            string          `shape:"key"`
	Name          string          `json:"name" shape:"short"`
	Description   string          `json:"description"`
	WhileOccupied string          `json:"while_occupied"` // It follows the description until the monsters are gone.
	WhileUnlooted string          `json:"while_unlooted"` // It follows the description until the treasure has been taken.
	Params        catalog.Value   `json:"params"`         // Facts for scripts to read, such as the sounds and thoughts that the SRD's spells report.
	State         catalog.Value   `json:"state"`          // What its scripts remember.
	Encounter     []EncounterFile `json:"encounter"`      // Its monsters: one group or a list.
	Treasure      []TreasureFile  `json:"treasure"`       // One cache or a list.
	Trap          *TrapFile       `json:"trap"`
	Features      []*FeatureFile  `json:"features" shape:"keyed"` // Things to notice, by id.
	catalog.Traits
}

// An EncounterFile is one group of keyed monsters.
type EncounterFile struct {
	tree.Mark
	Monster   string            `json:"monster" shape:"short,required,ref=monsters"`
	Count     dice.Expr         `json:"count" shape:"default=1"`
	Stance    string            `json:"stance" shape:"enum=attacks|hostile|uncertain|indifferent|friendly"` // In place of a reaction roll.
	Aware     bool              `json:"aware"`                                                              // They cannot be surprised.
	Alignment catalog.Alignment `json:"alignment"`
	Hoard     bool              `json:"hoard"`                            // Their lair treasure is here too.
	Retinue   bool              `json:"retinue"`                          // Their leaders and companions, and with a hoard their court, come on top of the count.
	Distance  int               `json:"distance" shape:"min=5,max=10000"` // How many feet off they are first met. By default it is rolled.
}

// A TreasureFile is a cache, or treasure to roll.
type TreasureFile struct {
	tree.Mark
	ID          string   `json:"id"`                               // A name for the cache, by which commands and saves know it however it is edited.
	Type        []string `json:"type" shape:"short,ref=treasures"` // Treasure types to roll.
	Unguarded   bool     `json:"unguarded"`                        // Roll the level's unguarded treasure.
	Description string   `json:"description"`                      // What the party sees.
	At          string   `json:"at"`                               // The mark of its cell. By default it can be taken anywhere in the area.
	Notes       string   `json:"notes"`                            // For the referee.
	event.Coins
	Items     []string       `json:"items" shape:"ref=items,max=1000"` // One unit of each.
	Gems      []ValuableFile `json:"gems" shape:"max=1000"`
	Jewellery []ValuableFile `json:"jewellery" shape:"max=1000"`
	Trap      *TrapFile      `json:"trap"`
}

// A ValuableFile is a gem or a piece of jewellery.
type ValuableFile struct {
	GP   int    `json:"gp" shape:"short,required,min=0"`
	Name string `json:"name"`
}

// A FeatureFile is something in an area.
type FeatureFile struct {
	tree.Mark
	ID          string `shape:"key"`
	Description string `json:"description" shape:"short"`
	Notes       string `json:"notes"` // For the referee.
	Trick       bool   `json:"trick"` // It is hidden in the stonework, for a dwarf to find.
	At          string `json:"at"`    // The mark of its cell.
}

// A TrapFile is a trap. The rest of its keys are an outcome.
type TrapFile struct {
	tree.Mark
	Trigger string      `json:"trigger" shape:"enum=enter|open"`      // On entering, which is the default for a room, or on opening a door of it.
	Affects string      `json:"affects" shape:"enum=triggerer|party"` // By default whoever set it off.
	Fall    int         `json:"fall" shape:"min=0,max=9990"`          // Feet.
	Moves   *StairsFile `json:"moves"`                                // Where it sends the party.
	Notes   string      `json:"notes"`                                // For the referee, when it springs.
	catalog.Outcome
}

// A drawing is an adventure whose maps have been read.
type drawing struct {
	*builder
	dungeon *dungeon.Dungeon
	marks   map[int]map[string][]dungeon.Cell // by level
	level   *dungeon.Level
}

func (b *builder) adventure(file *AdventureFile) *dungeon.Adventure {
	d := drawing{builder: b, dungeon: &dungeon.Dungeon{ID: Bare(file.ID), Name: file.Name}, marks: map[int]map[string][]dungeon.Cell{}}
	a := &dungeon.Adventure{
		Entry: &file.Entry, PartyID: file.Party, Name: file.Name, Description: file.Description, Hooks: file.Hooks, Party: file.For, Dungeons: []*dungeon.Dungeon{d.dungeon},
		Town: dungeon.Town{
			Mark: file.Town.Mark, Name: cmp.Or(file.Town.Name, "Town"), Description: file.Town.Description, Services: file.Town.Services,
			HealingPrices: file.Town.HealingPrices, TravelTurns: map[string]int{d.dungeon.ID: file.Town.Travel.Least() / catalog.Turn},
		},
	}
	if b.Problems != nil {
		return a
	}
	for _, written := range file.Levels {
		d.draw(written)
	}
	for i, written := range file.Levels {
		d.level = d.dungeon.Levels[i]
		if d.marks[written.Number] != nil {
			d.dungeon.Mark = written.Mark
			d.key(written)
		}
	}
	d.story(file, a)
	return a
}

func (d *drawing) draw(written *LevelFile) {
	level := &dungeon.Level{Mark: written.Mark, Number: written.Number, Guidance: written.Guidance}
	doors := map[string]*dungeon.Door{"D": {Letter: "D"}, "S": {Letter: "S", Kind: "secret"}}
	for letter, door := range written.Doors {
		doors[letter] = &dungeon.Door{Letter: letter, Stuck: door.Stuck, Locked: door.Locked, StartsOpen: door.Open, Requires: door.Requires}
		if door.Secret || letter == "S" {
			doors[letter].Kind = "secret"
		}
	}
	d.marks[level.Number] = d.readMap(written.Map, level, doors)
	if entrance := d.marks[level.Number]["@"]; entrance != nil {
		level.Entrance = &entrance[0]
	}
	if w := written.Wandering; w != nil {
		level.Wandering = &dungeon.Wandering{ChanceInSix: *cmp.Or(w.Chance, new(1)), IntervalTurns: w.Every.Least() / catalog.Turn, Own: d.lib.Catalog().Encounters(w.Table)}
		if w.Rows != nil {
			level.Wandering.Own = &catalog.EncounterTable{Rows: w.Rows}
		}
	}
	d.dungeon.Levels = append(d.dungeon.Levels, level)
}

// cell returns the first cell with a mark on a level.
func (d *drawing) cell(at *tree.Mark, level int, mark string) *dungeon.Cell {
	if cells := d.marks[level][mark]; cells != nil {
		return &cells[0]
	}
	d.Problems = append(d.Problems, at.Problem("the map of level %d has no cell marked %q", level, mark))
	return new(dungeon.Cell)
}

func (d *drawing) key(written *LevelFile) {
	marks := d.marks[d.level.Number]
	stairs := map[string]*StairsFile{
		"<": {Mark: written.Mark, Level: d.level.Number - 1, At: ">", Facing: dungeon.North},
		">": {Mark: written.Mark, Level: d.level.Number + 1, At: "<", Facing: dungeon.North},
	}
	for mark, own := range written.Stairs {
		if standard := stairs[mark]; standard != nil {
			own.Level, own.At = cmp.Or(own.Level, standard.Level), cmp.Or(own.At, standard.At)
		}
		stairs[mark] = own
		d.cell(&own.Mark, d.level.Number, mark)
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
		d.cell(&area.Mark, d.level.Number, area.ID)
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
		d.Problems = append(d.Problems, written.Problem("treasure that is rolled belongs in an area, not on a level"))
	}
}

func (d *drawing) transition(s *StairsFile, from dungeon.Cell, mark string) *dungeon.Transition {
	level, kind := cmp.Or(s.Level, d.level.Number), "stairs_down"
	if level < d.level.Number {
		kind = "stairs_up"
	}
	return &dungeon.Transition{
		Mark: s.Mark, Kind: cmp.Or(s.Kind, kind), Position: from, Side: s.Side, Requires: s.Requires,
		ToDungeonID: d.dungeon.ID, ToLevelNumber: level, ToPosition: *d.cell(&s.Mark, level, cmp.Or(s.At, mark)), ToFacing: s.Facing,
	}
}

func (d *drawing) area(written *AreaFile, cells []dungeon.Cell) *dungeon.Area {
	area := &dungeon.Area{Mark: written.Mark, ID: written.ID, Name: written.Name, Description: written.Description, Cells: cells, Traits: &written.Traits}
	area.WhileOccupied, area.WhileUnlooted = written.WhileOccupied, written.WhileUnlooted
	if written.WhileOccupied != "" && written.Encounter == nil {
		d.Problems = append(d.Problems, written.Problem("while_occupied is never told, since the area has no encounter"))
	}
	hoards := slices.ContainsFunc(written.Encounter, func(e EncounterFile) bool { return e.Hoard })
	if written.WhileUnlooted != "" && written.Treasure == nil && !hoards {
		d.Problems = append(d.Problems, written.Problem("while_unlooted is never told, since the area has no treasure"))
	}
	origin := *d.entry
	origin.ID, origin.Name, origin.State = fmt.Sprintf("%s:%d:%s", d.entry.ID, d.level.Number, area.ID), cmp.Or(area.Name, area.ID), written.State
	origin.Params = written.Params
	d.checkPlain(written.State)
	d.checkPlain(written.Params)
	d.finishTraits(area.Traits)
	d.checkDoors(&written.Mark, &catalog.Outcome{}, written.Hooks)
	area.Traits.Origin = &origin
	for _, line := range written.Encounter {
		e := cmp.Or(area.Encounter, &dungeon.Encounter{Hoard: new(false)})
		if line.Stance != "" && line.Stance != cmp.Or(e.Stance, line.Stance) ||
			line.Alignment != "" && line.Alignment != cmp.Or(e.Alignment, line.Alignment) {
			d.Problems = append(d.Problems, line.Problem("the groups of an area have one stance and one alignment, and an earlier one gives another"))
		}
		e.Stance, e.Alignment, e.Aware, *e.Hoard = cmp.Or(e.Stance, line.Stance), cmp.Or(e.Alignment, line.Alignment), e.Aware || line.Aware, *e.Hoard || line.Hoard
		e.Retinue, e.Distance = e.Retinue || line.Retinue, cmp.Or(e.Distance, line.Distance)
		count := dungeon.Count{CountDice: line.Count.String()}
		if line.Count.Count == 0 {
			count = dungeon.Count{CountFixed: line.Count.Min()}
		}
		e.Monsters, area.Encounter = append(e.Monsters, &dungeon.KeyedMonster{Mark: line.Mark, TemplateID: line.Monster, Count: count}), e
	}
	for i := range written.Treasure {
		d.treasure(area, &written.Treasure[i], "cache-"+area.ID+"-"+strconv.Itoa(i+1))
	}
	for _, f := range written.Features {
		feature := &dungeon.Feature{Mark: f.Mark, ID: f.ID, Kind: "custom", Description: f.Description, RefereeNotes: f.Notes, Cell: d.optionalCell(&f.Mark, f.At)}
		area.Features = append(area.Features, feature)
		if f.Trick {
			feature.Kind = "construction_trick"
		}
	}
	area.Trap = d.trap(written.Trap, "room", "enter")
	return area
}

func (d *drawing) optionalCell(at *tree.Mark, mark string) *dungeon.Cell {
	if mark == "" {
		return nil
	}
	return d.cell(at, d.level.Number, mark)
}

func (d *drawing) treasure(area *dungeon.Area, t *TreasureFile, id string) {
	if t.Type != nil || t.Unguarded {
		area.Treasure = cmp.Or(area.Treasure, &dungeon.AreaTreasure{})
		area.Treasure.Letters, area.Treasure.Unguarded = append(area.Treasure.Letters, t.Type...), area.Treasure.Unguarded || t.Unguarded
	}
	if !t.isCache() {
		if t.ID != "" {
			d.Problems = append(d.Problems, t.Problem("an id belongs on a cache, not on treasure that is only rolled"))
		}
		return
	}
	cache := &dungeon.Feature{
		Mark: t.Mark, ID: cmp.Or(t.ID, id), Kind: "treasure_cache", Description: t.Description, RefereeNotes: t.Notes, Cell: d.optionalCell(&t.Mark, t.At),
		Coins: t.Coins, ItemIDs: t.Items, Trap: d.trap(t.Trap, "treasure", "open"),
	}
	for _, gem := range t.Gems {
		cache.Valuables = append(cache.Valuables, dungeon.Valuable{Kind: "gem", Name: gem.Name, ValueGP: gem.GP, WeightCoins: 1})
	}
	for _, piece := range t.Jewellery {
		cache.Valuables = append(cache.Valuables, dungeon.Valuable{Kind: "jewellery", Name: piece.Name, ValueGP: piece.GP, WeightCoins: d.lib.System().Hoards.JewelleryWeight})
	}
	area.Features = append(area.Features, cache)
}

func (d *drawing) trap(t *TrapFile, kind, trigger string) *dungeon.Trap {
	if t == nil {
		return nil
	}
	trap := &dungeon.Trap{Mark: t.Mark, Kind: kind, Trigger: cmp.Or(t.Trigger, trigger), Affects: t.Affects, Outcome: &t.Outcome, Effect: dungeon.TrapEffect{FallFeet: t.Fall, Manual: t.Notes}}
	d.checkDoors(&t.Mark, &t.Outcome, nil)
	if t.Moves != nil {
		t.Moves.Kind = cmp.Or(t.Moves.Kind, "chute")
		trap.Effect.Transition = d.transition(t.Moves, dungeon.Cell{}, "")
	}
	return trap
}
