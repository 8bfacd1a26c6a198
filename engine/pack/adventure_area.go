package pack

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/tree"
)

// An AreaFile is a keyed room. Its hooks hear everyone in it.
type AreaFile struct {
	tree.Mark
	ID            string          `shape:"key"`
	Name          string          `json:"name" shape:"short"`
	Description   string          `json:"description"`
	Notes         string          `json:"notes"`          // For the referee.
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
	Monster     string    `json:"monster" shape:"short,ref=monsters"`    // Give this or adventurers.
	Adventurers string    `json:"adventurers" shape:"enum=basic|expert"` // A rival party.
	Count       dice.Expr `json:"count" shape:"default=1"`               // For adventurers, by default the usual dice.
	Name        string    `json:"name" shape:"max=100"`                  // What players call each.
	// One figure for all, or a list with one for each. By default they are rolled.
	HP        []int             `json:"hp" shape:"max=100"`
	Faction   string            `json:"faction"`                                                            // Its attitude is their stance.
	Stance    string            `json:"stance" shape:"enum=attacks|hostile|uncertain|indifferent|friendly"` // In place of a reaction roll.
	Aware     bool              `json:"aware"`                                                              // They cannot be surprised.
	Alignment catalog.Alignment `json:"alignment"`
	Hoard     bool              `json:"hoard"` // Their lair treasure is here too.
	// In place of a count: as many as live in a lair, with hoard and retinue. In a hex, lair_multiple
	// times as many.
	Lair bool `json:"lair"`
	// Their leaders and companions, and with a hoard their court, come on top of the count.
	Retinue  bool `json:"retinue"`
	Distance int  `json:"distance" shape:"min=5,max=10000"` // How many feet off they are first met. By default it is rolled.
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
	GP     int    `json:"gp" shape:"short,required,min=0"`
	Name   string `json:"name"`
	Weight *int   `json:"weight" shape:"min=0"` // In coins. By default the usual for its kind.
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

func (d *drawing) area(written *AreaFile, cells []dungeon.Cell) *dungeon.Area {
	area := &dungeon.Area{Mark: written.Mark, ID: written.ID, Name: written.Name, Description: written.Description, Cells: cells, Traits: &written.Traits}
	area.WhileOccupied, area.WhileUnlooted, area.Notes = written.WhileOccupied, written.WhileUnlooted, written.Notes
	if written.WhileOccupied != "" && written.Encounter == nil {
		d.fault(&written.Mark, "while_occupied is never told, since the area has no encounter")
	}
	hoards := slices.ContainsFunc(written.Encounter, func(e EncounterFile) bool { return e.Hoard })
	if written.WhileUnlooted != "" && written.Treasure == nil && !hoards {
		d.fault(&written.Mark, "while_unlooted is never told, since the area has no treasure")
	}
	origin := *d.entry
	origin.ID, origin.Name, origin.State = d.placeID(area.ID), cmp.Or(area.Name, area.ID), written.State
	origin.Params = written.Params
	d.checkPlain(written.State)
	d.checkPlain(written.Params)
	d.finishTraits(area.Traits)
	d.checkDoors(&written.Mark, &catalog.Outcome{}, written.Hooks)
	area.Traits.Origin = &origin
	for _, line := range written.Encounter {
		if line.Lair {
			d.fillLair(&line)
		}
		e := cmp.Or(area.Encounter, &dungeon.Encounter{Hoard: new(false)})
		if line.Stance != "" && line.Stance != cmp.Or(e.Stance, line.Stance) ||
			line.Alignment != "" && line.Alignment != cmp.Or(e.Alignment, line.Alignment) {
			d.fault(&line.Mark, "the groups of an area have one stance and one alignment, and an earlier one gives another")
		}
		e.Stance, e.Alignment, e.Aware, *e.Hoard = cmp.Or(e.Stance, line.Stance), cmp.Or(e.Alignment, line.Alignment), e.Aware || line.Aware, *e.Hoard || line.Hoard
		e.Retinue, e.Distance = e.Retinue || line.Retinue, cmp.Or(e.Distance, line.Distance)
		count := dungeon.Count{CountDice: line.Count.String()}
		if line.Count.Count == 0 {
			count = dungeon.Count{CountFixed: line.Count.Min()}
		}
		e.Monsters, area.Encounter = append(e.Monsters, &dungeon.KeyedMonster{Mark: line.Mark, TemplateID: line.Monster, Count: count}), e
		d.group(&line, e.Monsters[len(e.Monsters)-1], e)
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

// placeID is the id under which a place keeps its state. That of the short form's dungeon names no dungeon.
func (d *drawing) placeID(name string) string {
	if d.dungeon.ID == Bare(d.entry.ID) {
		return fmt.Sprintf("%s:%d:%s", d.entry.ID, d.level.Number, name)
	}
	return fmt.Sprintf("%s:%s:%d:%s", d.entry.ID, d.dungeon.ID, d.level.Number, name)
}

func (d *drawing) optionalCell(at *tree.Mark, mark string) *dungeon.Cell {
	if mark == "" {
		return nil
	}
	return d.cell(at, mark)
}

func (d *drawing) treasure(area *dungeon.Area, t *TreasureFile, id string) {
	if t.Type != nil || t.Unguarded {
		area.Treasure = cmp.Or(area.Treasure, &dungeon.AreaTreasure{})
		area.Treasure.Letters, area.Treasure.Unguarded = append(area.Treasure.Letters, t.Type...), area.Treasure.Unguarded || t.Unguarded
	}
	if !t.isCache() {
		if t.ID != "" {
			d.fault(&t.Mark, "an id belongs on a cache, not on treasure that is only rolled")
		}
		return
	}
	cache := &dungeon.Feature{
		Mark: t.Mark, ID: cmp.Or(t.ID, id), Kind: "treasure_cache", Description: t.Description, RefereeNotes: t.Notes, Cell: d.optionalCell(&t.Mark, t.At),
		Coins: t.Coins, ItemIDs: t.Items, Trap: d.trap(t.Trap, "treasure", "open"),
	}
	for _, gem := range t.Gems {
		cache.Valuables = append(cache.Valuables, dungeon.Valuable{Kind: "gem", Name: gem.Name, ValueGP: gem.GP, WeightCoins: *cmp.Or(gem.Weight, new(1))})
	}
	for _, piece := range t.Jewellery {
		weight := cmp.Or(piece.Weight, &d.lib.System().Hoards.JewelleryWeight)
		cache.Valuables = append(cache.Valuables, dungeon.Valuable{Kind: "jewellery", Name: piece.Name, ValueGP: piece.GP, WeightCoins: *weight})
	}
	area.Features = append(area.Features, cache)
}

func (d *drawing) trap(t *TrapFile, kind, trigger string) *dungeon.Trap {
	if t == nil {
		return nil
	}
	trap := &dungeon.Trap{
		Mark: t.Mark, Kind: kind, Trigger: cmp.Or(t.Trigger, trigger), Affects: t.Affects,
		Outcome: &t.Outcome, Effect: dungeon.TrapEffect{FallFeet: t.Fall, Manual: t.Notes},
	}
	d.checkDoors(&t.Mark, &t.Outcome, nil)
	if t.Moves != nil {
		t.Moves.Kind = cmp.Or(t.Moves.Kind, "chute")
		trap.Effect.Transition = d.transition(t.Moves, dungeon.Cell{}, "")
	}
	return trap
}
