package catalog

import "github.com/osr/osr/engine/dice"

// System is the tables that the rules themselves read. The files in each pack's
// system folder are merged in pack order, so a pack can change any figure.
type System struct {
	Entry
	Scores       ScoreTables       `json:"scores" shape:"required"`
	Monsters     MonsterTables     `json:"monsters" shape:"required"`
	Reaction     Bands[string]     `json:"reaction" shape:"keyed,required,min=1,enum=attacks|hostile|uncertain|indifferent|friendly"`
	Turning      Bands[[]string]   `json:"turning" shape:"keyed,required,min=1"` // By level, for HD 1, 2, 2*, 3, 4, 5, 6 and 7-9: a 2d6 target, T, D or -.
	Skills       map[Skill]int     `json:"skills"`                               // Anyone's chance.
	Encumbrance  Encumbrance       `json:"encumbrance" shape:"required"`
	StartingGP   dice.Expr         `json:"starting_gp" shape:"required"`
	Unarmed      dice.Expr         `json:"unarmed" shape:"required"`
	FlatDamage   dice.Expr         `json:"flat_damage" shape:"required"` // With variable_weapon_damage off.
	RestHealing  dice.Expr         `json:"rest_healing" shape:"required"`
	Starvation   dice.Expr         `json:"starvation" shape:"required"`               // A day, from the third without food or water.
	Lists        map[string]string `json:"lists" shape:"required,enum=arcane|divine"` // The class whose list each kind of magic is picked from.
	Effects      SystemEffects     `json:"effects" shape:"required"`
	Hoards       Hoards            `json:"hoards" shape:"required"`
	Wandering    Bands[string]     `json:"wandering" shape:"keyed,required,min=1,ref=encounters"` // By dungeon level.
	OpenFrontage int               `json:"open_frontage" shape:"default=8,min=1,max=500"`         // How many fight abreast in an open field.
	LairMultiple int               `json:"lair_multiple" shape:"default=1,min=1,max=300"`         // How many times as many monsters live in a lair outdoors as roam there.
	Adventurers  Adventurers       `json:"adventurers" shape:"required"`
	Travel       string            `json:"travel" shape:"required,ref=abilities"`   // The ability that has the rules of travel in a region.
	Calendar     string            `json:"calendar" shape:"required,ref=calendars"` // Unless an adventure names another.
	Temple       []Service         `json:"temple" shape:"keyed"`
}

// ScoreTables give, by score, what each ability is worth.
type ScoreTables struct {
	Modifier   Bands[int] `json:"modifier" shape:"keyed,required"`
	OpenDoors  Bands[int] `json:"open_doors" shape:"keyed,required"` // STR, in 6.
	Initiative Bands[int] `json:"initiative" shape:"keyed,required"` // DEX.
	Reaction   Bands[int] `json:"reaction" shape:"keyed,required"`   // CHA.
	Retainers  Bands[int] `json:"retainers" shape:"keyed,required"`  // CHA: the most that can be hired.
	Loyalty    Bands[int] `json:"loyalty" shape:"keyed,required"`    // CHA: what a retainer starts with.
	Languages  Bands[int] `json:"languages" shape:"keyed,required"`  // INT.
	XPPercent  Bands[int] `json:"xp_percent" shape:"keyed,required"` // The prime requisite.
}

// MonsterTables give what follows from Hit Dice.
type MonsterTables struct {
	THAC0  Bands[int]   `json:"thac0" shape:"keyed,required,min=1"` // A plus counts as one more die.
	Saves  Bands[Saves] `json:"saves" shape:"keyed,required,min=1"` // 0 is a normal human.
	XP     []XPRow      `json:"xp" shape:"keyed,required,min=1"`    // From these Hit Dice up: the base, and the bonus for each star.
	XPStep int          `json:"xp_step"`                            // Added to both for each die past the last row.
}

// An XPRow is what monsters of some Hit Dice are worth.
type XPRow struct {
	From  HDRank `shape:"key"`
	Worth [2]int `shape:"value"`
}

// THAC0For returns the THAC0 of a monster with those Hit Dice.
func (t *MonsterTables) THAC0For(hd HitDice) int { return t.THAC0.At((int(hd.Rank()) + 1) / 2) }

// SavesFor returns the saves of a monster with those Hit Dice.
func (t *MonsterTables) SavesFor(hd HitDice) Saves { return t.Saves.At(int(hd.Rank()) / 2) }

// XPFor returns the worth of a monster with those Hit Dice.
func (t *MonsterTables) XPFor(hd HitDice) int {
	row := t.XP[0]
	for _, next := range t.XP {
		if hd.Rank() >= next.From {
			row = next
		}
	}
	beyond := max(0, hd.Count-int(t.XP[len(t.XP)-1].From)/2) * t.XPStep
	return row.Worth[0] + beyond + hd.Stars*(row.Worth[1]+beyond)
}

// Encumbrance holds the figures for load and movement.
type Encumbrance struct {
	BaseRate int        `json:"base_rate" shape:"required"`
	MaxLoad  int        `json:"max_load" shape:"required"`
	Gear     int        `json:"gear"`                                  // The weight of any amount of adventuring gear.
	Basic    [3][2]int  `json:"basic" shape:"required"`                // For no, light and heavy armour: the rate without and with treasure.
	Detailed Bands[int] `json:"detailed" shape:"keyed,required,min=1"` // The rate by load.
}

// SystemEffects are those that the rules attach themselves.
type SystemEffects struct {
	Fatigue      *Effect `json:"fatigue" shape:"required"`
	Exhausted    *Effect `json:"exhausted" shape:"required"`
	Deprivation  *Effect `json:"deprivation" shape:"required"`
	Turned       *Effect `json:"turned" shape:"required"`
	MixedPotions *Effect `json:"mixed_potions" shape:"required"`
}

// Adventurers holds the tables for rival parties.
type Adventurers struct {
	Alignment     Bands[Alignment]     `json:"alignment" shape:"keyed,required,min=1"`
	Classes       Bands[AdventurerRow] `json:"classes" shape:"keyed,required,min=1"`
	Basic         dice.Expr            `json:"basic" shape:"required"`  // The size of a party.
	Expert        dice.Expr            `json:"expert" shape:"required"` // The size of a party.
	Carry         []string             `json:"carry" shape:"ref=items"` // What each has besides its class's kit.
	Treasure      []string             `json:"treasure" shape:"ref=treasures"`
	Morale        int                  `json:"morale"`
	MagicPerLevel int                  `json:"magic_per_level"` // An expert's percentage for each type of magic item.
}

// An AdventurerRow is a class, with its level at each tier.
type AdventurerRow struct {
	Class  string    `json:"class" shape:"required,ref=classes"`
	Basic  dice.Expr `json:"basic" shape:"required"`
	Expert dice.Expr `json:"expert" shape:"required"`
}

// A Service is a spell that the temple sells.
type Service struct {
	Name  string `shape:"key"`
	Spell string `json:"spell" shape:"required,ref=spells"`
	GP    int    `json:"gp" shape:"min=0"`
}
