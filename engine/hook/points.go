// Package hook lists the places in the rules where content is consulted.
//
// The manual does not list this package, so it may change in any release.
package hook

import "slices"

// A Point is a place in the rules where content is consulted.
type Point uint8

// maxPoints is how many values a Point has. A [Set] has a bit for each.
const maxPoints = int(^Point(0)) + 1

// A Info declares a point to authors.
type Info struct {
	When, What string
	// It is the type of the hook's second argument.
	It  string
	Doc string
}

var points []Info

func point(when, what, it, doc string) Point {
	if len(points) == maxPoints {
		panic("hookpoint: there are more points than a Point can name; widen it")
	}
	points = append(points, Info{when, what, it, doc})
	return Point(len(points) - 1)
}

// All returns the declaration of every point, indexed by [Point].
func All() []Info { return slices.Clone(points) }

// Info returns the declaration of p.
func (p Point) Info() *Info { return &points[p] }

// Pure reports whether hooks on p may only read.
func (p Point) Pure() bool { return p <= ValueInForce }

// The hooks that may refuse.
var (
	AllowCommand  = point("allow", "command", "Request", "A player's command is about to be accepted. `name` is its type.")
	AllowAction   = point("allow", "action", "Request", "The subject declares a battle action or option, `name`, aimed at `target` or else at itself.")
	AllowAttack   = point("allow", "attack", "Request", "The subject means to attack `target`.")
	AllowAttacked = point("allow", "attacked", "Request", "`source` means to attack the subject.")
	AllowCast     = point("allow", "cast", "Request", "The subject means to cast `spell`, from `item` if that is a scroll or ring.")
	AllowTargeted = point("allow", "targeted", "Request", "A spell or power is about to work on the subject; a refusal spares it.")
	AllowEffect   = point("allow", "effect", "Request", "An effect is about to attach to the subject. `name` is its kind.")
	AllowUse      = point("allow", "use", "Request", "The subject means to use the magic `item`, which hears it too.")
	AllowEquip    = point("allow", "equip", "Request", "The subject means to wear or wield `item`, which hears it too.")
	AllowEnter    = point("allow", "enter", "Request", "The subject means to step across `edge` into `cell`. What lies there hears it, and what lies where the party stands does not.")
	AllowOpen     = point("allow", "open", "Request", "The subject means to open the door on `edge`, whose effects hear it too. `name` is open_door or force_door.")
	AllowTrap     = point("allow", "trap", "Request", "The subject could set off a room's trap, or be caught by it; a refusal spares it. `name` is the trigger: enter or open.")
	AllowPartWith = point("allow", "part_with", "Request", "The subject means to unequip, drop or give `item`, which hears it too.")
)

// The values that hooks and modifiers may change. Plus is good, for AC too.
var (
	ValueAC          = point("value", "ac", "Value", "Armour class. `modify` is a bonus, while `set` is the printed, descending figure.")
	ValueTHAC0       = point("value", "thac0", "Value", "The roll to hit AC 0. `modify` is a bonus, while `set` is the printed figure.")
	ValueAttack      = point("value", "attack", "Value", "The modifier to the subject's attack rolls. One that magical darkness spoils is `darkness`.")
	ValueAttacks     = point("value", "attacks", "Value", "How many times the subject makes its attacks in a round.")
	ValueTasks       = point("value", "tasks", "Value", "How many times in a turn the subject can search, pick a lock or work on a trap.")
	ValueDefence     = point("value", "defence", "Value", "What is taken off attack rolls against the subject.")
	ValueDamage      = point("value", "damage", "Value", "The damage of the subject's attacks.")
	ValueResistance  = point("value", "resistance", "Value", "What is taken off each die of elemental damage to the subject.")
	ValueHealing     = point("value", "healing", "Value", "Healing that the subject receives. `name` is its source.")
	ValueRestDays    = point("value", "rest_days", "Value", "The days of rest that the subject needs for each natural healing roll.")
	ValueSave        = point("value", "save", "Value", "The modifier to the subject's saves. `name` is the category.")
	ValueMorale      = point("value", "morale", "Value", "`modify` helps a morale check by at most 2, while `set` is the score.")
	ValueReaction    = point("value", "reaction", "Value", "The modifier to reaction rolls in which the subject speaks or reacts.")
	ValueInitiative  = point("value", "initiative", "Value", "The modifier to the subject's individual initiative.")
	ValuePrecedence  = point("value", "precedence", "Value", "Above 0, the subject acts before both sides in a round, whatever their initiative. Below 0, it acts after both.")
	ValueSurprise    = point("value", "surprise", "Value", "The chance in 6 that the subject's side surprises the other.")
	ValueSurprised   = point("value", "surprised", "Value", "The chance in 6 that the subject's side is surprised.")
	ValueNoticed     = point("value", "noticed", "Value", "1 if strangers who are ready, or who see the party's light, cannot be surprised. A member's 0 means that they can.")
	ValueSkill       = point("value", "skill", "Value", "The chance of a skill. `name` is the skill.")
	ValueMovement    = point("value", "movement", "Value", "The base movement rate, in feet per turn.")
	ValueLoad        = point("value", "load", "Value", "The weight that the subject carries, in coins.")
	ValueMaxLoad     = point("value", "max_load", "Value", "The most that the subject can carry, in coins.")
	ValueInfravision = point("value", "infravision", "Value", "How far the subject sees in the dark, in feet.")
	ValueSight       = point("value", "sight", "Value", "1 if the subject can pick out `target`, and 0 if not.")
	ValuePursuit     = point("value", "pursuit", "Value", "1 if the subject chases a fleeing party as usual, 0 if it never does, and 2 if it does whatever its mood, its speed and the bait.")
	ValueTreasure    = point("value", "treasure", "Value", "The percentage of its usual treasure that the subject's group, `targets`, has; the best counts. `name` is lair or carried.")
	ValueHD          = point("value", "hd", "Value", "The Hit Dice that the subject counts as for filters, budgets and `.hd`. Its own figures stay as they are.")
	ValueLevelCap    = point("value", "level_cap", "Value", "The highest level that the subject can reach.")
	ValueSTR         = point("value", "str", "Value", "Strength.")
	ValueINT         = point("value", "int", "Value", "Intelligence.")
	ValueWIS         = point("value", "wis", "Value", "Wisdom.")
	ValueDEX         = point("value", "dex", "Value", "Dexterity.")
	ValueCON         = point("value", "con", "Value", "Constitution.")
	ValueCHA         = point("value", "cha", "Value", "Charisma.")
	ValueInForce     = point("value", "in_force", "Value", "1 while the effect whose kind is `name` works on the subject; 0 mutes all that it gives. It still runs out, and what it has spawned or won over stays.")
)

// A Roll is a kind of rules roll, with its two hooks.
type Roll struct{ Before, Rolled Point }

func roll(what, it, doc string) Roll {
	return Roll{point("before", what, it, doc+" is about to be rolled."), point("rolled", what, it, doc+" has been rolled, and has had no consequence yet.")}
}

// Name is the roll's name in hooks.
func (r Roll) Name() string { return r.Before.Info().What }

// The rolls.
var (
	RollAttack     = roll("attack", "Attack", "The subject's attack")
	RollDamage     = roll("damage", "Roll", "Damage that the subject causes")
	RollSave       = roll("save", "Roll", "The subject's saving throw")
	RollSkill      = roll("skill", "Roll", "The subject's skill or ability check")
	RollMorale     = roll("morale", "Roll", "The morale of the subject's group")
	RollReaction   = roll("reaction", "Roll", "The reaction of the strangers, of whom the subject is the first,")
	RollInitiative = roll("initiative", "Roll", "Initiative for the subject, its group or its side")
	RollSurprise   = roll("surprise", "Roll", "Surprise for the subject's side")
	RollHitPoints  = roll("hit_points", "Roll", "The subject's hit point total")
)

// The hooks that come before something other than a roll.
var (
	BeforeTargeted    = point("before", "targeted", "Aim", "An attack, spell or power is about to be tried on the subject, even one that cannot miss.")
	BeforeMove        = point("before", "move", "Move", "The subject is about to move along the battle line. `name` is close, fighting_withdrawal or retreat.")
	BeforeAttacked    = point("before", "attacked", "Attack", "An attack on the subject is about to be rolled.")
	BeforeDamageDealt = point("before", "damage_dealt", "Hit", "Damage by the subject has passed saves and defences, and has not landed.")
	BeforeDamageTaken = point("before", "damage_taken", "Hit", "Damage to the subject has passed saves and defences, and has not landed.")
	BeforeDeath       = point("before", "death", "Death", "The subject is about to die.")
	BeforeAct         = point("before", "act", "Act", "The subject's block has begun, and its action can still be replaced.")
)

// The steps that an entry may take over.
var (
	InsteadCast           = point("instead", "cast", "Step", "A memorized spell resolves, and its copy is spent.")
	InsteadWanderingCheck = point("instead", "wandering_check", "Step", "A dungeon turn counts toward the wandering monster check.")
	InsteadLightBurn      = point("instead", "light_burn", "Step", "A light is given its burning time. `amount` is rounds; 0 is no limit.")
	InsteadRestClock      = point("instead", "rest_clock", "Step", "A dungeon turn counts toward fatigue.")
	InsteadAmmunition     = point("instead", "ammunition", "Step", "A missile has been shot or thrown, and is used up. One whom this hook hears needs no ammunition.")
	InsteadXPAward        = point("instead", "xp_award", "Step", "The subject is awarded `amount` XP. An ally's own hook hears of a member's share.")
	InsteadLevelGain      = point("instead", "level_gain", "Step", "The subject gains a level.")
	InsteadCreation       = point("instead", "creation", "Step", "A new character's scores are rolled.")
)

// The hooks that follow what happens.
var (
	OnAttack         = point("on", "attack", "Attack", "The subject has made an attack, hit or miss.")
	OnHit            = point("on", "hit", "Hit", "The subject has landed an attack that was not absorbed.")
	OnHitTaken       = point("on", "hit_taken", "Hit", "The subject has suffered such an attack.")
	OnDamageDealt    = point("on", "damage_dealt", "Hit", "The subject has dealt damage by any means.")
	OnDamageTaken    = point("on", "damage_taken", "Hit", "The subject has taken damage by any means.")
	OnKill           = point("on", "kill", "Hit", "The subject has killed `target`.")
	OnDeath          = point("on", "death", "Hit", "The subject has died.")
	OnCast           = point("on", "cast", "Use", "The subject has begun a spell or a turning, and its results come next.")
	OnUse            = point("on", "use", "Use", "The subject has begun to use the magic `item`, which hears it too.")
	OnPower          = point("on", "power", "Use", "The subject has begun a spell, a turning, the use of a magic item that is no potion, or an action that is magical or `harmful`.")
	OnEquip          = point("on", "equip", "Use", "The subject has put on or taken up `item`.")
	OnSpawn          = point("on", "spawn", "Use", "The subject has entered play.")
	OnMuster         = point("on", "muster", "Use", "The subject is the first of a group, `targets`, that is about to be met, and what it spawns is met with it. `name` is wandering, keyed, lair, placed or returning.")
	OnMove           = point("on", "move", "Move", "The subject has moved along the battle line.")
	OnStep           = point("on", "step", "Use", "The party has come to another cell.")
	OnSense          = point("on", "sense", "Use", "A command is over. What this hook reveals stays in the players' view until it is no longer revealed.")
	OnStart          = point("on", "start", "Use", "This effect has attached.")
	OnTick           = point("on", "tick", "Use", "This effect's interval, `every`, has come round.")
	OnExpire         = point("on", "expire", "Use", "This effect has run out.")
	OnFinish         = point("on", "finish", "Use", "This effect has ended in any way. `name` is expired, released, dispelled or cured.")
	OnBlockStart     = point("on", "block_start", "Use", "The subject's side, or the subject alone, begins to act.")
	OnBlockEnd       = point("on", "block_end", "Use", "The subject's side, or the subject alone, has acted.")
	OnRoundStart     = point("on", "round_start", "Use", "A battle round has begun.")
	OnRoundEnd       = point("on", "round_end", "Use", "Everyone has acted in a battle round.")
	OnBattleStart    = point("on", "battle_start", "Use", "A battle has begun.")
	OnBattleEnd      = point("on", "battle_end", "Use", "A battle has ended.")
	OnEncounterStart = point("on", "encounter_start", "Use", "An encounter has opened, and surprise is settled.")
	OnEncounterEnd   = point("on", "encounter_end", "Use", "An encounter is closing.")
	OnTurn           = point("on", "turn", "Use", "The clock has reached the end of a turn.")
	OnDay            = point("on", "day", "Use", "The clock has reached the end of a day.")
	OnRest           = point("on", "rest", "Use", "The party has rested. `name` is turn, night or day.")
	OnEnter          = point("on", "enter", "Use", "The party has entered an area. `name` is the area's id.")
	OnLeave          = point("on", "leave", "Use", "The party is leaving an area.")
	OnEvent          = point("on", "EVENT_TYPE", "Event", "An event of that type, built in or declared, has been emitted. "+
		"What is on a creature hears it only if one of its creature fields names that creature.")
)

// A Set says which points have hooks.
type Set [maxPoints / 64]uint64

// Has reports whether p is in the set.
func (s *Set) Has(p Point) bool { return s[p/64]&(1<<(p%64)) != 0 }

// Add puts p in the set.
func (s *Set) Add(p Point) { s[p/64] |= 1 << (p % 64) }

// Join adds all of other.
func (s *Set) Join(other Set) {
	for i := range s {
		s[i] |= other[i]
	}
}
