package catalog

import "github.com/osr/osr/engine/dice"

// MaxLair is the most monsters that one lair holds, before their leaders and companions.
const MaxLair = 300

// An EncounterTable is a table of wandering monsters.
type EncounterTable struct {
	Entry
	Rows Bands[EncounterRow] `json:"rows" shape:"keyed,required"` // By roll or range of rolls.
	// By a tag of the party's place, the table that is rolled there in its stead.
	Where  []StandIn `json:"where" shape:"keyed"`
	InLair *Chance   `json:"in_lair"` // The chance that monsters who keep a hoard are found in their lair.
}

// A StandIn is the table that replaces another where the party's place has a tag.
type StandIn struct {
	Tag   string `shape:"key,ref=word"`
	Table string `shape:"value,ref=encounters"`
}

// An EncounterRow is one kind of wanderer.
type EncounterRow struct {
	Monster     []string  `json:"monster" shape:"short,ref=monsters"`    // With several, each individual is any of them.
	Variant     dice.Expr `json:"variant"`                               // With several, these dice pick one for the whole group.
	Adventurers string    `json:"adventurers" shape:"enum=basic|expert"` // A rival party, in place of monsters.
	// Who is in that party, in place of a count of any class and level.
	Members []Adventurer `json:"members"`
	Table   string       `json:"table" shape:"ref=encounters"` // Another table to roll on, in place of monsters.
	// Dice or a number. With none, it is 1 in a dungeon, and outdoors the stat block's bracketed figure with a retinue.
	Count dice.Expr `json:"count"`
	// Their leaders and companions come on top of the count, as they always do on the stock tables.
	Retinue bool `json:"retinue"`
	// They are at home, with their hoard. Outdoors, the system's lair_multiple multiplies the count.
	Lair    bool   `json:"lair"`
	Faction string `json:"faction"` // One of the adventure's, whose attitude is their stance.
}

// An Adventurer is one or more alike in a rival party.
type Adventurer struct {
	Class string    `json:"class" shape:"short,ref=classes"` // By default each rolls one.
	Level dice.Expr `json:"level"`                           // By default it is the class's on the table of rival parties, or 1.
	Count dice.Expr `json:"count" shape:"default=1"`
}
