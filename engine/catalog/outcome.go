package catalog

import (
	"slices"

	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
)

// An Outcome is what happens to one target. Its parts run in the order listed.
type Outcome struct {
	Chance    Chance    `json:"chance"`                                      // The chance that any of it happens.
	Only      []string  `json:"only" shape:"ref=word"`                       // It affects only a target that is one of these.
	Except    []string  `json:"except" shape:"ref=word"`                     // It spares a target that is one of these.
	To        string    `json:"to" shape:"enum=target|source|subject|party"` // Whom it happens to, if not the target.
	Message   string    `json:"message"`                                     // A line of story. It may name {source} and {target}.
	Save      *Save     `json:"save"`                                        // A saving throw that avoids the rest.
	Kill      *Kill     `json:"kill"`                                        // Death.
	Damage    []Damage  `json:"damage"`                                      // Damage, or a list of blows.
	Drain     *Drain    `json:"drain"`                                       // Energy drain.
	Revive    bool      `json:"revive"`                                      // A dead target returns to life with 1 hit point.
	Cure      []string  `json:"cure" shape:"ref=kind"`                       // Conditions, kinds of effect or their tags to end; "curse" frees cursed items too.
	Heal      *Amount   `json:"heal"`                                        // Magical healing.
	Dispel    bool      `json:"dispel"`                                      // Spells on the target end, unless a stronger caster's hold.
	Effect    *Effect   `json:"effect"`                                      // Something that lasts.
	Gain      *Change   `json:"gain"`                                        // Goods, XP or points gained for good.
	Lose      *Change   `json:"lose"`                                        // Goods, XP or points lost for good.
	SetDoor   []SetDoor `json:"set_door"`                                    // Doors of this level to change.
	Spawn     []Spawn   `json:"spawn"`                                       // Creatures that appear.
	RollTable string    `json:"roll_table" shape:"ref=tables"`               // A table whose row happens too.
	Release   bool      `json:"release"`                                     // The effect that this hook belongs to ends.
	Run       Script    `json:"run"`                                         // A Lua function, for the rest.
}

// Empty reports whether o does nothing.
func (o *Outcome) Empty() bool {
	return o.Message == "" && o.Kill == nil && o.Damage == nil && o.Drain == nil && !o.Revive && o.Cure == nil &&
		o.Heal == nil && !o.Dispel && o.Effect == nil && o.Gain == nil && o.Lose == nil && o.SetDoor == nil &&
		o.Spawn == nil && o.RollTable == "" && !o.Release && o.Run == nil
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
	STR   dice.Expr `json:"str"`
	INT   dice.Expr `json:"int"`
	WIS   dice.Expr `json:"wis"`
	DEX   dice.Expr `json:"dex"`
	CON   dice.Expr `json:"con"`
	CHA   dice.Expr `json:"cha"`
	Item  []ItemRef `json:"item"`                     // Item ids, one unit each. A loss may also be "random".
	Spell []string  `json:"spell" shape:"ref=spells"` // Memorized copies.
}

// An ItemRef names an item by id, or is a very item that a script holds, or if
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

// Spawn brings creatures into play, opening an encounter if need be.
type Spawn struct {
	Monster   string    `json:"monster" shape:"short,required,ref=monsters"`
	Count     dice.Expr `json:"count" shape:"default=1"`                       // Dice or a number, at most 100.
	Side      string    `json:"side" shape:"enum=friends|foes|party|monsters"` // Friends and foes are the source's. The default is monsters.
	Distance  int       `json:"distance" shape:"min=0,max=10000"`              // From the party, in feet. By default they are beside the source.
	HP        int       `json:"hp" shape:"min=0"`                              // Their hit points, if not rolled.
	XP        *int      `json:"xp" shape:"min=0"`                              // What each is worth, if not the usual.
	SameGroup bool      `json:"same_group"`                                    // They join the source's own group.
}

// An Effect is something that lasts: on a creature, or on a place.
type Effect struct {
	Ref           string
	Kind          string   `json:"kind"`                                       // Its name in events. By default it is its entry's id.
	Duration      Duration `json:"duration"`                                   // With none it lasts until released.
	Condition     string   `json:"condition" shape:"short,ref=conditions"`     // A condition that it gives.
	Stacking      string   `json:"stacking" shape:"enum=stack|refresh|ignore"` // What a second one of its kind does. By default both count.
	Every         Duration `json:"every"`                                      // How often its on.tick runs.
	EndsOn        []Point  `json:"ends_on"`                                    // Names of `on` hooks that end it, such as death or attack.
	Secret        bool     `json:"secret"`                                     // Players do not see it on their sheets.
	Concentration bool     `json:"concentration"`                              // It ends when its source acts or is disturbed.
	Spawn         []Spawn  `json:"spawn"`                                      // Creatures that last as long as it does.
	Becomes       string   `json:"becomes" shape:"ref=monsters"`               // The subject has that monster's AC, attacks, movement and morale.
	State         Value    `json:"state"`                                      // What its scripts remember, with starting values.
	Arrival       *Outcome `json:"arrival"`                                    // On a place: what happens to each member who comes there.
	Traits
}

// Is reports whether word is the effect's kind, its condition or one of its tags.
func (e *Effect) Is(word string) bool {
	return word == e.Kind || word == e.Condition || slices.Contains(e.Tags, word) || e.Kind == e.Origin.ID && slices.Contains(e.Origin.Lineage, word)
}

// A Filter picks creatures.
type Filter struct {
	Side    string    `json:"side" shape:"enum=friends|foes|party|monsters"` // Friends and foes are the source's.
	Only    []string  `json:"only" shape:"ref=word"`                         // It must be one of these.
	Except  []string  `json:"except" shape:"ref=word"`                       // It must be none of these.
	Within  Range     `json:"within"`                                        // Feet from the source, or "reach".
	HD      HDRank    `json:"hd"`                                            // Exactly these Hit Dice, such as "4+".
	MinHD   HDRank    `json:"min_hd"`
	MaxHD   HDRank    `json:"max_hd"`                                 // 4+1 is more than 4.
	Dead    bool      `json:"dead"`                                   // The dead, in place of the living.
	Lowest  string    `json:"lowest" shape:"enum=hp|hd|ac|distance"`  // Those with the least come first.
	Highest string    `json:"highest" shape:"enum=hp|hd|ac|distance"` // Those with the most come first.
	Count   dice.Expr `json:"count"`                                  // At most this many: dice or a number.
}

// A Target says what a power is aimed at.
type Target struct {
	Kind string `json:"kind" shape:"short,enum=self|creature|place|party"` // A place is a creature or a cell.
	Filter
	Area     Area       `json:"area"`                   // It catches everyone in this area.
	HDBudget dice.Expr  `json:"hd_budget"`              // It takes the weakest first, up to this many Hit Dice.
	Missiles Bands[int] `json:"missiles" shape:"keyed"` // By caster level, exactly how many targets to name; one may be named again.
}

// Single reports whether t is exactly one creature or place.
func (t *Target) Single() bool {
	return (t.Kind == "creature" || t.Kind == "place") && t.Area.Length == 0 && t.Missiles == nil && !t.Chooses()
}

// Chooses reports whether t takes only some of its candidates.
func (t *Target) Chooses() bool {
	return !t.HDBudget.IsZero() || !t.Count.IsZero() && t.Count != dice.Fixed(1)
}

// An Arg is a typed argument of a command or spell, or a field of an event.
type Arg struct {
	Name        string   `shape:"key"`
	Type        string   `json:"type" shape:"short,enum=text|integer|boolean|creature|item,default=text"`
	Choices     []string `json:"choices"`     // The only texts allowed.
	Min         *int     `json:"min"`         // The least integer allowed.
	Max         *int     `json:"max"`         // The greatest integer allowed.
	Default     Value    `json:"default"`     // With a default, it may be left out.
	Description string   `json:"description"` // What it means.
}

// A Power is the body of a spell mode, of a magic item's use, or of an action.
type Power struct {
	Range   Range  `json:"range"`              // Feet, or "touch".
	Target  Target `json:"target"`             // By default one creature if there is a range, else the user.
	Args    []Arg  `json:"args" shape:"keyed"` // What else the user must say.
	Strikes bool   `json:"strikes"`            // In battle it needs a melee attack roll.
	Referee bool   `json:"referee"`            // The referee decides what it does.
	Informs bool   `json:"informs"`            // It counts as working even when it changes nothing.
	// Useful is a pure Lua function that may refuse a target for which it can do nothing.
	Useful Script `json:"useful"`
	Outcome
}

// Written reports whether any pack says what p does.
func (p *Power) Written() bool { return p.Referee || !p.Empty() }

// Harms reports whether p is a thing to aim at foes.
func (p *Power) Harms() bool {
	return p.Target.Kind != "self" && (p.Damage != nil || p.Kill != nil || p.Drain != nil || p.Save != nil || p.Target.Side == "foes")
}

// An Action is a command or a battle action that content adds.
type Action struct {
	Entry
	During      []string `json:"during" shape:"enum=town|exploring|encounter|battle"`           // For a command, the modes that admit it. The default is town and exploring.
	By          string   `json:"by" shape:"enum=member|party|referee,default=member"`           // A member's command names a character_id.
	Phase       string   `json:"phase" shape:"enum=movement|missile|magic|melee,default=magic"` // For a battle action, when it resolves.
	Option      bool     `json:"option"`                                                        // It is added to another action, and runs as the round starts.
	Disruptable bool     `json:"disruptable"`                                                   // A blow before its phase spoils it.
	Uses        Uses     `json:"uses"`                                                          // How often each creature can do it.
	Requires    Requires `json:"requires"`                                                      // What its user needs.
	Odds        Chance   `json:"odds"`                                                          // How often a monster chooses it when it can.
	Opens       bool     `json:"opens"`                                                         // A monster's first use ignores the odds.
	Allow       Script   `json:"allow"`                                                         // A pure Lua function that may refuse it.
	Power
}

// Requires is what an action needs of its user.
type Requires struct {
	GP    int      `json:"gp" shape:"min=0"`      // Coins worth this much.
	Level int      `json:"level" shape:"min=0"`   // This level.
	Is    []string `json:"is" shape:"ref=word"`   // Being one of these.
	Item  []string `json:"item" shape:"ref=word"` // Carrying one of these.
	Area  []string `json:"area"`                  // The party's being in one of these areas, by id or tag.
	Code  string   `json:"code"`                  // The rejection code to give, if not rule.requires.
}

// An Event is an event type that content adds.
type Event struct {
	Entry
	Fields     []Arg            `json:"fields" shape:"keyed"`              // Its fields and their types.
	Visibility event.Visibility `json:"visibility" shape:"default=player"` // Who sees it.
	Message    string           `json:"message" shape:"required,max=500"`  // How it reads, with {field} for each value.
	Code       string
}

// A Table is a random table.
type Table struct {
	Entry
	Dice dice.Expr  `json:"dice"`                        // By default one die that covers the rows.
	Rows Bands[Row] `json:"rows" shape:"keyed,required"` // By roll or range of rolls.
}

// A Row is one line of a table.
type Row struct {
	Result string `json:"result" shape:"short"` // Text for a script or a referee to read.
	Outcome
}
