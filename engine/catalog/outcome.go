package catalog

import (
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
)

// An Outcome is what happens to one target. Its parts run in the order listed.
type Outcome struct {
	Chance  Chance   `json:"chance"`                                      // The chance that any of it happens.
	Only    []string `json:"only" shape:"ref=word"`                       // It affects only a target that is one of these.
	Except  []string `json:"except" shape:"ref=word"`                     // It spares a target that is one of these.
	To      string   `json:"to" shape:"enum=target|source|subject|party"` // Whom it happens to, if not the target.
	Message string   `json:"message"`                                     // A line of story. It may name {source} and {target}.
	Save    *Save    `json:"save"`                                        // A saving throw that avoids the rest.
	Kill    *Kill    `json:"kill"`                                        // Death.
	Damage  []Damage `json:"damage"`                                      // Damage, or a list of blows.
	Drain   *Drain   `json:"drain"`                                       // Energy drain.
	Revive  bool     `json:"revive"`                                      // A dead target returns to life with 1 hit point.
	// Conditions, kinds of effect or their tags to end; "curse" frees cursed items too.
	Cure        []string      `json:"cure" shape:"ref=kind"`
	Heal        *Amount       `json:"heal"`                         // Magical healing.
	Dispel      bool          `json:"dispel"`                       // Spells on the target end, unless a stronger caster's hold.
	Effect      *Effect       `json:"effect"`                       // Something that lasts.
	Gain        *Change       `json:"gain"`                         // Goods, XP or points gained for good.
	Lose        *Change       `json:"lose"`                         // Goods, XP or points lost for good.
	SetDoor     []SetDoor     `json:"set_door"`                     // Doors of this level to change.
	Spawn       []Spawn       `json:"spawn"`                        // Creatures that appear.
	SetAttitude []SetAttitude `json:"set_attitude" shape:"max=100"` // Changes to how factions or people take to the party.
	// Towns, dungeons or hexes to put on the players' map, by id or number, or factions to tell them of.
	Reveals   []string `json:"reveals"`
	RollTable string   `json:"roll_table" shape:"ref=tables"` // A table whose row happens too.
	Release   bool     `json:"release"`                       // The effect that this hook belongs to ends.
	Run       Script   `json:"run"`                           // A Lua function, for the rest.
}

// Empty reports whether o does nothing.
func (o *Outcome) Empty() bool {
	return o.Message == "" && o.Kill == nil && o.Damage == nil && o.Drain == nil && !o.Revive && o.Cure == nil &&
		o.Heal == nil && !o.Dispel && o.Effect == nil && o.Gain == nil && o.Lose == nil && o.SetDoor == nil &&
		o.SetAttitude == nil && o.Spawn == nil && o.Reveals == nil && o.RollTable == "" && !o.Release && o.Run == nil
}

// A Save is a saving throw against an outcome.
type Save struct {
	Against  SaveCategory `json:"against" shape:"short,required"`                   // The category.
	Modifier int          `json:"modifier"`                                         // Added to the roll.
	Passed   string       `json:"passed" shape:"enum=negates|half,default=negates"` // With half, a pass halves the damage and avoids the rest.
	Magical  *bool        `json:"magical"`                                          // Whether WIS applies. By default it does for spells and magic items.
}

// Kill is death with no damage.
type Kill struct {
	Type      []string `json:"type" shape:"short,ref=damage_types"` // Such as poison. One immune to it is spared.
	Permanent bool     `json:"permanent"`                           // Nothing can undo it.
	Destroys  bool     `json:"destroys"`                            // What the victim carried goes too.
}

// An Amount is dice or a number, perhaps for each level of the source.
type Amount struct {
	Dice     dice.Expr `json:"dice" shape:"short,required"` // Dice or a number.
	PerLevel bool      `json:"per_level"`                   // That much for each caster level.
}

// Damage is one blow.
type Damage struct {
	Dice     dice.Expr `json:"dice" shape:"short"`            // Dice or a number.
	PerLevel bool      `json:"per_level"`                     // That much for each caster level.
	Equals   string    `json:"equals" shape:"enum=source_hp"` // A figure to use in place of dice.
	Volley   dice.Expr `json:"volley"`                        // That many missiles, each rolling the dice.
	Type     []string  `json:"type" shape:"ref=damage_types"` // Its damage types.
	Destroys bool      `json:"destroys"`                      // If it kills, what the victim carried goes too.
}

// Drain is the loss of levels.
type Drain struct {
	Levels int    `json:"levels" shape:"short,min=1,max=100,default=1"`                // How many.
	XP     string `json:"xp" shape:"enum=level_minimum|halfway,default=level_minimum"` // Where the victim's XP ends up.
	Slain  string `json:"slain"`                                                       // What becomes of a character that it kills.
}

// A Change is something gained or lost for good. Each amount is dice or a number.
type Change struct {
	PP    dice.Expr `json:"pp"`
	GP    dice.Expr `json:"gp"`
	EP    dice.Expr `json:"ep"`
	SP    dice.Expr `json:"sp"`
	CP    dice.Expr `json:"cp"`
	XP    dice.Expr `json:"xp"`
	MaxHP dice.Expr `json:"max_hp"`
	Age   dice.Expr `json:"age"` // Years.
	STR   dice.Expr `json:"str"`
	INT   dice.Expr `json:"int"`
	WIS   dice.Expr `json:"wis"`
	DEX   dice.Expr `json:"dex"`
	CON   dice.Expr `json:"con"`
	CHA   dice.Expr `json:"cha"`
	Item  []ItemRef `json:"item"`                     // Item ids, one unit each. A loss may also be "random".
	Spell []string  `json:"spell" shape:"ref=spells"` // Memorized copies.

	Holding  string `json:"holding" shape:"ref=holdings"` // One that the creature comes to own, where the party is.
	Valuable *Prize `json:"valuable"`                     // Something to sell. It cannot be lost this way. Gained by a cell, it lies on the party's floor.
}

// A Prize is a valuable whose worth is rolled.
type Prize struct {
	Name   string    `json:"name" shape:"required,max=100"`   // Such as "Tusk".
	GP     dice.Expr `json:"gp" shape:"required"`             // Its worth: dice or a number.
	Weight int       `json:"weight" shape:"min=0,max=100000"` // In coins.
}

// An ItemRef names an item by id, or is an item that a script holds, or if
// neither is any item at random.
type ItemRef struct {
	ID   string
	Held Value
}

// SetDoor changes a door.
type SetDoor struct {
	Door   string `json:"door" shape:"required"` // Its letter on the map, or "area" for all the doors of the party's area.
	Open   *bool  `json:"open"`
	Locked *bool  `json:"locked"`
	Found  *bool  `json:"found"` // Whether a secret door is known.
}

// MaxGroup is the most creatures that can be spawned at once.
const MaxGroup = 100

// Spawn brings creatures into play, opening an encounter if need be.
type Spawn struct {
	Monster string `json:"monster" shape:"short,ref=monsters"` // Give this or class.
	// They are NPCs of this class, with its kit and random spells, and the source's alignment.
	Class    string    `json:"class" shape:"ref=classes"`
	Level    dice.Expr `json:"level"`                                         // An NPC's: dice or a number. By default 1.
	Magic    int       `json:"magic" shape:"min=0,max=100"`                   // An NPC's percentage, for each level, of having each type of magic item.
	Name     string    `json:"name" shape:"max=100"`                          // What players call each.
	Gear     []string  `json:"gear" shape:"ref=items,max=20"`                 // What each wears, wields and carries, in place of any kit.
	Count    dice.Expr `json:"count" shape:"default=1"`                       // Dice or a number, at most 100.
	Side     string    `json:"side" shape:"enum=friends|foes|party|monsters"` // Friends and foes are the source's. The default is monsters.
	Distance int       `json:"distance" shape:"min=0,max=10000"`              // From the party, in feet. By default they are beside the source.
	HP       int       `json:"hp" shape:"min=0"`                              // Their hit points, if not rolled.
	XP       *int      `json:"xp" shape:"min=0"`                              // What each is worth, if not the usual.
	// Keys of the monster to replace, such as name, hd or ac. What follows from hd is worked out again.
	With      Value `json:"with"`
	SameGroup bool  `json:"same_group"` // They join the source's own group.
}

// An Event is an event type that content adds.
type Event struct {
	Entry
	Fields     []Arg            `json:"fields" shape:"keyed"`              // Its fields and their types.
	Visibility event.Visibility `json:"visibility" shape:"default=player"` // Who sees it.
	Message    string           `json:"message" shape:"required,max=500"`  // How it reads, with {field} for each value.
	Code       string
}
