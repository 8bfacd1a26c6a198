// Package dungeon describes adventures: a town, maps, and what is keyed to them.
// It knows nothing of play. The JSON of its types is osrlib's adventure document.
//
// Do not change an adventure once a game has started on it; games share it.
package dungeon

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

// An Adventure is a town and its dungeons.
type Adventure struct {
	// Entry is set if the adventure comes from a pack.
	Entry *catalog.Entry `json:"-"`
	// PartyID is the ready-made party that a pack suggests for it.
	PartyID string `json:"-"`
	// Cast is the factions and people that a pack gives it.
	Cast Cast `json:"-"`
	// Dating is its calendar and its starting date, if it names either.
	Dating *catalog.Dating `json:"-"`
	// Region is the country that a pack has put its towns and dungeons in, or nil.
	Region *Region `json:"-"`
	// Rules is the table of optional rules that a pack has it played by.
	Rules catalog.Value `json:"-"`

	Name        string          `json:"name" shape:"required"`
	Description string          `json:"description,omitempty"`
	Hooks       []string        `json:"hooks,omitempty"`
	Town        Town            `json:"town" shape:"required"`
	Dungeons    []*Dungeon      `json:"dungeons" shape:"required,min=1"`
	Triggers    []*Trigger      `json:"triggers,omitempty"`
	Quests      []*Quest        `json:"quests,omitempty"`
	Party       *PartyAdvice    `json:"party,omitempty"`
	Monsters    []catalog.Value `json:"monsters,omitempty"` // Its own, in osrlib's layout.
	Items       []catalog.Value `json:"items,omitempty"`
	Spells      []catalog.Value `json:"spells,omitempty"`
}

// Head makes an adventure an entry of a catalog.
func (a *Adventure) Head() *catalog.Entry { return a.Entry }

// Under returns the rules of a new game: the adventure's own, but for those that have been chosen.
func (a *Adventure) Under(cat *catalog.Catalog, chosen catalog.Ruleset) (catalog.Ruleset, error) {
	pack := ""
	if a.Entry != nil {
		pack = a.Entry.Pack
	}
	return chosen.Over(cat, a.Rules, pack)
}

// PartyAdvice says whom an adventure was written for.
type PartyAdvice struct {
	MinLevel int `json:"min_level"`
	MaxLevel int `json:"max_level"`
	MinSize  int `json:"min_size,omitempty"`
	MaxSize  int `json:"max_size,omitempty"`
}

// A Dungeon is some levels.
type Dungeon struct {
	tree.Mark
	ID     string   `json:"id" shape:"required,min=1"`
	Name   string   `json:"name,omitempty"`
	Levels []*Level `json:"levels" shape:"required,min=1"`
	// In a pack, the party is told the description as it arrives, and the referee the notes.
	Description, Notes string `json:"-"`
	// Placed is set if it comes from another adventure.
	Placed *Placement `json:"-"`
}

// Dungeon returns the dungeon with that id, which may be the [Region.Ground] of a hex, or nil.
func (a *Adventure) Dungeon(id string) *Dungeon {
	if h, isHex := a.Region.GroundOf(id); isHex {
		return a.Region.Ground(h)
	}
	return lists.Find(a.Dungeons, func(d *Dungeon) bool { return d.ID == id })
}

// Level returns a level of a dungeon, or nil.
func (a *Adventure) Level(dungeonID string, number int) *Level {
	if d := a.Dungeon(dungeonID); d != nil {
		for _, level := range d.Levels {
			if level.Number == number {
				return level
			}
		}
	}
	return nil
}

// Entry returns the first level that has an entrance, or nil.
func (d *Dungeon) Entry() *Level {
	return lists.Find(d.Levels, func(level *Level) bool { return level.Entrance != nil })
}

// An Area is a keyed room.
type Area struct {
	tree.Mark
	ID          string        `json:"id" shape:"required,min=1"`
	Name        string        `json:"name,omitempty"`
	Description string        `json:"description,omitempty"`
	Cells       []Cell        `json:"cells" shape:"required,min=1"`
	Encounter   *Encounter    `json:"encounter,omitempty"`
	Features    []*Feature    `json:"features,omitempty"`
	Trap        *Trap         `json:"trap,omitempty"`
	Treasure    *AreaTreasure `json:"treasure,omitempty"`
	// In a pack, these follow the description while its monsters, or its treasure, are still there.
	WhileOccupied, WhileUnlooted string `json:"-"`
	// Notes are for the referee, in a pack.
	Notes string `json:"-"`
	// Traits holds the hooks and tags of an area in a pack.
	Traits *catalog.Traits `json:"-"`
}

// An Encounter is the monsters keyed to an area.
type Encounter struct {
	Monsters  []*KeyedMonster   `json:"monsters" shape:"required,min=1"`
	Alignment catalog.Alignment `json:"alignment,omitempty"`
	Aware     bool              `json:"aware,omitempty"`                                                              // They cannot be surprised.
	Stance    string            `json:"stance,omitempty" shape:"enum=attacks|hostile|uncertain|indifferent|friendly"` // In place of a reaction roll.
	// Whether their lair treasure is here; by default it is.
	Hoard *bool `json:"hoard,omitempty"`
	// Their leaders and companions, and in a lair their court, come on top of the count.
	Retinue bool `json:"retinue,omitempty"`
	// How many feet off they are first met. By default it is rolled.
	Distance int `json:"distance,omitempty" shape:"min=0,max=10000"`
	// Faction, in a pack, stands in for Stance.
	Faction *Faction `json:"-"`
}

// A Count is dice or a fixed number, and never both.
type Count struct {
	CountDice  string `json:"count_dice,omitempty" shape:"dice"`
	CountFixed int    `json:"count_fixed,omitempty" shape:"min=1,max=100"`
}

// A KeyedMonster is one group of an encounter.
type KeyedMonster struct {
	tree.Mark
	TemplateID string `json:"template_id" shape:"required"`
	Count

	// The rest is only for a group in a pack.
	Adventurers string        `json:"-"` // basic or expert, in place of a template
	Name        string        `json:"-"` // what players call each
	With        catalog.Value `json:"-"` // the keys that give a monster that name
	HP          []int         `json:"-"` // one figure for all, or one for each
}

// AreaTreasure is rolled when the party first comes in.
type AreaTreasure struct {
	Letters   []string `json:"letters,omitempty"`
	Unguarded bool     `json:"unguarded,omitempty"`
}

// A Feature is a cache, a trick of the stonework, or something to describe.
type Feature struct {
	tree.Mark
	ID           string      `json:"id" shape:"required,min=1"`
	Kind         string      `json:"kind" shape:"required,enum=treasure_cache|construction_trick|custom"`
	Description  string      `json:"description,omitempty"`
	RefereeNotes string      `json:"referee_notes,omitempty"`
	Cell         *Cell       `json:"cell,omitempty"` // With none, it covers its area.
	ItemIDs      []string    `json:"item_ids,omitempty" shape:"max=1000"`
	MagicItemIDs []string    `json:"magic_item_ids,omitempty" shape:"max=1000"`
	Coins        event.Coins `json:"coins,omitzero"`
	Valuables    []Valuable  `json:"valuables,omitempty" shape:"max=1000"`
	Trap         *Trap       `json:"trap,omitempty"`
}

// A Valuable is a gem or a piece of jewellery.
type Valuable struct {
	Kind        string `json:"kind" shape:"required,enum=gem|jewellery"`
	Name        string `json:"name,omitempty"`
	Phrase      string `json:"phrase,omitempty"` // Its name in mid-sentence, from osrlib. Play does not read it.
	ValueGP     int    `json:"value_gp" shape:"required,min=0"`
	WeightCoins int    `json:"weight_coins,omitempty" shape:"min=0"`
}

// A Trap lies in wait in a room or on a cache.
type Trap struct {
	tree.Mark
	Kind    string     `json:"kind" shape:"required,enum=room|treasure"`
	Trigger string     `json:"trigger" shape:"required,enum=enter|open"`
	Effect  TrapEffect `json:"effect" shape:"required"`
	Affects string     `json:"affects,omitempty" shape:"enum=triggerer|party"`
	// Outcome, in a pack, stands in for all of Effect but the fall and the transition.
	Outcome *catalog.Outcome `json:"-"`
}

// A TrapEffect is what a trap does to each victim.
type TrapEffect struct {
	DamageDice     string      `json:"damage_dice,omitempty" shape:"dice"`
	VolleyDice     string      `json:"volley_dice,omitempty" shape:"dice"`
	Save           *TrapSave   `json:"save,omitempty"`
	Kills          bool        `json:"kills,omitempty"`
	Poison         bool        `json:"poison,omitempty"`
	Condition      string      `json:"condition,omitempty"`
	DurationDice   string      `json:"condition_duration_dice,omitempty" shape:"dice"`
	DurationAmount int         `json:"condition_duration_amount,omitempty" shape:"min=1,max=1000000"`
	DurationUnit   string      `json:"condition_duration_unit,omitempty" shape:"enum=round|turn|day"`
	FallFeet       int         `json:"fall_feet,omitempty" shape:"min=0,max=9990"`
	Transition     *Transition `json:"transition,omitempty"`
	Manual         string      `json:"manual,omitempty"` // For the referee.
}

// A TrapSave is the saving throw against a trap.
type TrapSave struct {
	Category catalog.SaveCategory `json:"category" shape:"required"`
	Modifier int                  `json:"modifier,omitempty"`
	OnSave   string               `json:"on_save,omitempty" shape:"enum=negates|half"`
}

// Wandering is a level's wandering monsters.
type Wandering struct {
	ChanceInSix   int             `json:"chance_in_six" shape:"default=1,min=0,max=6"`
	IntervalTurns int             `json:"interval_turns,omitempty" shape:"default=2,min=1"`
	Table         *WanderingTable `json:"table,omitempty"` // By default the stock table for the level's number.
	// Own, in a pack, stands in for Table.
	Own *catalog.EncounterTable `json:"-"`
}

// A WanderingTable has a row for each roll of a d20.
type WanderingTable struct {
	ID       string          `json:"id" shape:"required"`
	Label    string          `json:"label" shape:"required"`
	MinLevel int             `json:"min_level" shape:"required"`
	MaxLevel int             `json:"max_level,omitempty"`
	Rows     []*WanderingRow `json:"rows" shape:"required,min=20,max=20"`
}

// A WanderingRow is one kind of wanderer.
type WanderingRow struct {
	tree.Mark
	Roll int    `json:"roll" shape:"required"`
	Name string `json:"name" shape:"required"`
	Count
	Entry struct {
		Kind        string   `json:"kind" shape:"required,enum=monster|npc_party"`
		MonsterIDs  []string `json:"monster_ids,omitempty"`
		VariantDice string   `json:"variant_dice,omitempty" shape:"dice"`
		PartyKind   string   `json:"party_kind,omitempty" shape:"enum=basic|expert"`
	} `json:"entry" shape:"required"`
}
