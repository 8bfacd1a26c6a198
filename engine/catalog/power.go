package catalog

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/dice"
)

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
	Kind string `json:"kind" shape:"short,enum=self|creature|place|cell|edge|party"` // A place is a creature or a cell; an edge is a wall, door or opening.
	Filter
	Area     Area       `json:"area"`                   // It catches everyone in this area.
	Rebounds bool       `json:"rebounds"`               // What a wall cuts off the area folds back toward its user.
	HDBudget dice.Expr  `json:"hd_budget"`              // It takes the weakest first, up to this many Hit Dice.
	Missiles Bands[int] `json:"missiles" shape:"keyed"` // By caster level, exactly how many targets to name; one may be named again.
}

// Single reports whether t is exactly one creature or place.
func (t *Target) Single() bool {
	return t.Kind != "self" && t.Kind != "party" && t.Area.Length == 0 && t.Missiles == nil && !t.Chooses()
}

// OnMap reports whether t is a cell or an edge, and never a creature.
func (t *Target) OnMap() bool { return t.Kind == "cell" || t.Kind == "edge" }

// Chooses reports whether t takes only some of its candidates.
func (t *Target) Chooses() bool {
	among := t.Area.Length > 0 || t.Kind == "party" || t.Lowest != "" || t.Highest != ""
	return !t.HDBudget.IsZero() || !t.Count.IsZero() && (among || t.Count != dice.Fixed(1))
}

// An Arg is a typed argument of a command or spell, or a field of an event.
type Arg struct {
	Name        string   `shape:"key"`
	Type        string   `json:"type" shape:"short,enum=text|integer|boolean|creature|item|cell|monster|holding|stranger,default=text"`
	Choices     []string `json:"choices"`     // The only texts allowed.
	Samples     []string `json:"samples"`     // Texts or monsters for the legal actions to offer, though any other will do.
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
	Strikes bool   `json:"strikes"`            // In battle it is a melee attack and needs the roll.
	Hurls   bool   `json:"hurls"`              // Likewise, but it is a missile attack.
	HitsAC  *int   `json:"hits_ac"`            // That attack is against this descending AC, whatever the target wears.
	Referee bool   `json:"referee"`            // The referee decides what it does.
	// Its scripts may harm anyone nearby. Its offers warn of that, and it is never a default order.
	Indiscriminate bool   `json:"indiscriminate"`
	Allow          Script `json:"allow"` // A pure Lua function that may refuse it, at no cost.
	// Useful is a pure Lua function that may refuse a target for which it can do nothing.
	Useful Script `json:"useful"`
	Outcome
}

// Written reports whether any pack says what p does.
func (p *Power) Written() bool { return p.Referee || !p.Empty() }

// Attacks reports whether p needs an attack roll.
func (p *Power) Attacks() bool { return p.Strikes || p.Hurls }

// Harms reports whether p is a thing to aim at foes.
func (p *Power) Harms() bool {
	return p.Target.Kind != "self" && (p.Damage != nil || p.Kill != nil || p.Drain != nil || p.Save != nil || p.Target.Side == "foes")
}

// An Action is something to do that content adds: a command, a battle action,
// the use of an item, or what an ability or effect lets its subject do.
type Action struct {
	Entry
	Key   string `shape:"key"`
	Casts *Casts `json:"casts"` // A spell that this one's keys are laid over.
	// For an item that has charges, how many it spends. The default is 1.
	Charges *int `json:"charges" shape:"min=0,max=10000"`
	// The modes that admit it. The default is town and exploring for a command, and battle for an
	// ability's or effect's.
	During []string `json:"during" shape:"enum=town|exploring|encounter|battle"`
	// A member's command names a character_id. An effect's action may be for its source, in place of its
	// subject. Outside battle, the party can call for a `party` action of any creature that is with it.
	By    string `json:"by" shape:"enum=member|party|referee|source,default=member"`
	Phase string `json:"phase" shape:"enum=movement|missile|magic|melee,default=magic"` // For a battle action, when it resolves.
	// It is added to another action, and runs as the round starts. An item's use takes the whole action.
	Option      bool `json:"option"`
	Disruptable bool `json:"disruptable"` // A blow before its phase spoils it.
	// In battle, menus list it only while a foe in sight is one of these. It can be declared against any.
	OfferedAgainst []string `json:"offered_against" shape:"ref=word"`
	Uses           Uses     `json:"uses"`     // How often each creature can do it.
	Pool           string   `json:"pool"`     // Actions with the same pool share their uses.
	Requires       Requires `json:"requires"` // What its user needs.
	Odds           Chance   `json:"odds"`     // How often a monster chooses it when it can.
	// A pure Lua function that lists how the legal actions offer it, with `offer`. By default its args are
	// sampled.
	Offers Script `json:"offers"`
	// A heading, such as "Hirelings", under which front ends list it with the commands that have the same.
	Menu string `json:"menu" shape:"max=40"`
	// A holding's action can also be taken from any town, wherever the holding is.
	Afar  bool `json:"afar"`
	Opens bool `json:"opens"` // A monster's first use ignores the odds.
	Power
}

// Counter is the name under which the action's uses are counted.
func (a *Action) Counter() string { return cmp.Or(a.Pool, a.ID) }

// Admits reports whether an ability's or effect's action can be taken in a mode.
func (a *Action) Admits(mode string) bool {
	return slices.Contains(a.During, mode) || a.During == nil && mode == "battle"
}

// Casts names the spell that an action works.
type Casts struct {
	Spell    string `json:"spell" shape:"short,required,ref=spells"`
	Mode     string `json:"mode"` // By default its first.
	Reversed bool   `json:"reversed"`
	Level    int    `json:"level" shape:"min=1,max=100"` // The caster level. By default the user's.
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

// MeleeReach is how far a blow reaches, in feet.
const MeleeReach = 5
