// Package hook lists the places in the rules where content is consulted.
//
// The manual does not list this package, so it may change in any release.
package hook

import (
	"slices"
	"strings"
)

// A Point is a place in the rules where content is consulted.
type Point uint8

// maxPoints is how many values a Point has. A [Set] has a bit for each.
const maxPoints = int(^Point(0)) + 1

// An Info declares a point to authors.
type Info struct {
	When, What string
	// It is the type of the hook's second argument.
	It string
	// Fills names the fields of that argument which the rules may fill. Authors are shown no others.
	Fills string
	Doc   string
}

// Filled reports whether the rules may fill a field of the hook's argument.
func (i *Info) Filled(field string) bool { return slices.Contains(strings.Fields(i.Fills), field) }

var points []Info

func point(when, what, it, fills, doc string) Point {
	if len(points) == maxPoints {
		panic("hook: there are more points than a Point can name; widen it")
	}
	points = append(points, Info{when, what, it, fills, doc})
	return Point(len(points) - 1)
}

func allow(what, fills, doc string) Point   { return point("allow", what, "Request", fills, doc) }
func value(what, fills, doc string) Point   { return point("value", what, "Value", fills+" value", doc) }
func instead(what, fills, doc string) Point { return point("instead", what, "Step", fills, doc) }

// The fields that several hooks fill.
const (
	parties  = "source target cell"
	named    = parties + " name"
	timed    = "target cell edge name cause level"
	declared = named + " targets edge args item spell spell_level"
	cast     = named + " targets edge args cause spell level spell_level"
	caused   = named + " item cause spell level spell_level"
	aimed    = caused + " targets args" // at a creature; a spell or a power may be what attacks
	anyCause = aimed + " edge"

	harm     = " amount dice rolls types"
	unrolled = " dice highest total"
	rolled   = unrolled + " natural rolls"
)

// All returns the declaration of every point, indexed by [Point].
func All() []Info { return slices.Clone(points) }

// Info returns the declaration of p.
func (p Point) Info() *Info { return &points[p] }

// Pure reports whether hooks on p may only read.
func (p Point) Pure() bool { return p <= ShowParty }

// The hooks that may refuse.
var (
	AllowCommand  = allow("command", named+" args", "A player's command is about to be accepted. `name` is its type.")
	AllowAction   = allow("action", declared, "The subject declares a battle action or option, `name`, aimed at `target` or else at itself.")
	AllowAttack   = allow("attack", aimed, "The subject means to attack `target`.")
	AllowAttacked = allow("attacked", aimed, "`source` means to attack the subject.")
	AllowCast     = allow("cast", anyCause, "The subject means to cast `spell`, from `item` if that is a scroll or ring.")
	AllowTargeted = allow("targeted", aimed, "A spell or power is about to work on the subject; a refusal spares it.")
	AllowEffect   = allow("effect", caused, "An effect is about to attach to the subject. `name` is its kind.")
	AllowUse      = allow("use", anyCause, "The subject means to use the magic `item`, which hears it too.")
	AllowEquip    = allow("equip", parties+" item", "The subject means to wear or wield `item`, which hears it too.")
	AllowEnter    = allow("enter", named+" edge",
		"The subject means to step across `edge` into `cell`. What lies there hears it, and what lies where the party stands does not.")
	AllowOpen = allow("open", named+" edge",
		"The subject means to open the door on `edge`, whose effects hear it too. `name` is open_door or force_door.")
	AllowTrap = allow("trap", named,
		"The subject could set off a room's trap, or be caught by it; a refusal spares it. `name` is the trigger: enter or open.")
	AllowTravel = point("allow", "travel", "Journey", "source target to",
		"The party means to set out for `to`. The subject is its leader, and the region hears it from a town too.")
	AllowNotice = allow("notice", named,
		"Strangers are about to notice the subject; a refusal means that they do not. `name` is presence or theft.")
	AllowPartWith = allow("part_with", parties+" item", "The subject means to unequip, drop or give `item`, which hears it too.")
)

// The values that hooks and modifiers may change. Plus is good, for AC too.
var (
	ValueAC         = value("ac", aimed, "Armour class. `modify` is a bonus, while `set` is the printed, descending figure.")
	ValueTHAC0      = value("thac0", aimed, "The roll to hit AC 0. `modify` is a bonus, while `set` is the printed figure.")
	ValueAttack     = value("attack", aimed, "The modifier to the subject's attack rolls. One that magical darkness spoils is `darkness`.")
	ValueAttacks    = value("attacks", parties, "How many times the subject makes its attacks in a round.")
	ValueBehind     = value("behind", aimed, "1 if the subject's attack on `target` comes from behind, so that no shield counts.")
	ValueTasks      = value("tasks", parties, "How many times in a turn the subject can search, pick a lock or work on a trap.")
	ValueDefence    = value("defence", aimed, "What is taken off attack rolls against the subject.")
	ValueDamage     = value("damage", aimed, "The damage of the subject's attacks.")
	ValueResistance = value("resistance", anyCause, "What is taken off each die of elemental damage to the subject.")
	ValueHealing    = value("healing", named, "Healing that the subject receives. `name` is its source.")
	ValueRestDays   = value("rest_days", parties, "The days of rest that the subject needs for each natural healing roll.")
	ValueSave       = value("save", anyCause, "The modifier to the subject's saves. `name` is the category.")
	ValueMorale     = value("morale", parties, "`modify` helps a morale check by at most 2, while `set` is the score.")
	ValueReaction   = value("reaction", parties, "The modifier to reaction rolls in which the subject speaks or reacts.")
	ValueInitiative = value("initiative", parties, "The modifier to the subject's individual initiative.")
	ValuePrecedence = value("precedence", parties,
		"Above 0, the subject acts before both sides in a round, whatever their initiative. Below 0, it acts after both.")
	ValueSurprise  = value("surprise", parties, "The chance in 6 that the subject's side surprises the other.")
	ValueSurprised = value("surprised", parties, "The chance in 6 that the subject's side is surprised.")
	ValueNoticed   = value("noticed", parties,
		"1 if strangers who are ready, or who see the party's light, cannot be surprised. A member's 0 means that they can.")
	ValueSkill       = value("skill", named, "The chance of a skill. `name` is the skill.")
	ValueMovement    = value("movement", parties, "The base movement rate, in feet per turn.")
	ValueLoad        = value("load", parties, "The weight that the subject carries, in coins.")
	ValueMaxLoad     = value("max_load", named, "The most that the subject can carry, in coins.")
	ValueInfravision = value("infravision", parties, "How far the subject sees in the dark, in feet.")
	ValueSight       = value("sight", parties, "1 if the subject can pick out `target`, and 0 if not.")
	ValuePursuit     = value("pursuit", parties,
		"1 if the subject chases a fleeing party as usual, 0 if it never does, and 2 if it does whatever its mood, its speed and the bait.")
	ValueScale = value("scale", parties, "The feet that one foot of range or movement covers in an encounter that opens here, "+
		"while areas stay in feet. Above 1 the field is open.")
	ValueTreasure = value("treasure", "targets cell name",
		"The percentage of its usual treasure that the subject's group, `targets`, has; the best counts. `name` is lair or carried.")
	ValueHD = value("hd", parties,
		"The Hit Dice that the subject counts as for filters, budgets and `.hd`. Its own figures stay as they are.")
	ValueSpellSlots = value("spell_slots", parties+" spell_level",
		"How many spells of `spell_level` the subject can memorize, if its class gives it any.")
	ValueXP       = value("xp", parties, "The XP that the subject keeps of an award, before its prime requisites count.")
	ValueLevelCap = value("level_cap", parties, "The highest level that the subject can reach.")
	ValueSTR      = value("str", parties, "Strength.")
	ValueINT      = value("int", parties, "Intelligence.")
	ValueWIS      = value("wis", parties, "Wisdom.")
	ValueDEX      = value("dex", parties, "Dexterity.")
	ValueCON      = value("con", parties, "Constitution.")
	ValueCHA      = value("cha", parties, "Charisma.")
	ValueCapacity = value("capacity", "target cell", "The weight in coins that can be stowed in this holding, which alone hears it.")
	ValueInForce  = value("in_force", named, "1 while the effect whose kind is `name` works on the subject; 0 mutes all that it "+
		"gives. It still runs out, and what it has spawned or won over stays.")
)

// The panels that entries add to the view.
var (
	ShowSheet = point("show", "sheet", "Panel", parties, "The sheet of the subject, who is a member, is being shown.")
	ShowParty = point("show", "party", "Panel", parties, "The party as a whole is being shown.")
)

// A Roll is a kind of rules roll, with its two hooks.
type Roll struct{ Before, Rolled Point }

func roll(what, it, fills, doc string) Roll {
	return Roll{
		point("before", what, it, fills+unrolled, doc+" is about to be rolled."),
		point("rolled", what, it, fills+rolled, doc+" has been rolled, and has had no consequence yet."),
	}
}

// check declares a roll that passes or fails.
func check(what, it, fills, doc string) Roll {
	r := roll(what, it, fills+" needed", doc)
	r.Rolled.Info().Fills += " passed"
	return r
}

// Name is the roll's name in hooks.
func (r Roll) Name() string { return r.Before.Info().What }

// The rolls.
var (
	RollAttack     = check("attack", "Attack", aimed+" damage", "The subject's attack")
	RollDamage     = roll("damage", "Roll", anyCause, "Damage that the subject causes")
	RollSave       = check("save", "Roll", anyCause, "The subject's saving throw")
	RollSkill      = check("skill", "Roll", named, "The subject's skill or ability check")
	RollMorale     = check("morale", "Roll", parties, "The morale of the subject's group")
	RollReaction   = roll("reaction", "Roll", parties, "The reaction of the strangers, of whom the subject is the first,")
	RollInitiative = roll("initiative", "Roll", named, "Initiative for the subject, its group or its side")
	RollSurprise   = check("surprise", "Roll", named, "Surprise for the subject's side")
	RollDistance   = roll("distance", "Roll", "cell name",
		"How far off strangers are met, before the scale multiplies it, with `name` as surprise if a side is surprised,")
	RollHitPoints = roll("hit_points", "Roll", parties, "The subject's hit point total")
)

// The hooks that come before something other than a roll.
var (
	BeforeTargeted = point("before", "targeted", "Aim", aimed,
		"An attack, spell or power is about to be tried on the subject, even one that cannot miss.")
	BeforeMove = point("before", "move", "Move", named+" from to",
		"The subject is about to move along the battle line. `name` is close, fighting_withdrawal or retreat.")
	BeforeAttacked = point("before", "attacked", "Attack", aimed+" damage"+unrolled+" needed",
		"An attack on the subject is about to be rolled.")
	BeforeDamageDealt = point("before", "damage_dealt", "Hit", anyCause+harm,
		"Damage by the subject has passed saves and defences, and has not landed.")
	BeforeDamageTaken = point("before", "damage_taken", "Hit", anyCause+harm,
		"Damage to the subject has passed saves and defences, and has not landed.")
	BeforeDeath = point("before", "death", "Death", caused+" excess", "The subject is about to die.")
	BeforeAct   = point("before", "act", "Act", declared, "The subject's block has begun, and its action can still be replaced.")
)

// The steps that an entry may take over.
var (
	InsteadCast           = instead("cast", cast, "A memorized spell resolves, and its copy is spent.")
	InsteadWanderingCheck = instead("wandering_check", "cell name", "A dungeon turn counts toward the wandering monster check.")
	InsteadTravel         = point("instead", "travel", "March", "source target to",
		"The party sets out for `to`, from the open. The subject is its leader.")
	InsteadLightBurn = instead("light_burn", named+" cause amount",
		"A light is given its burning time. `amount` is rounds; 0 is no limit.")
	InsteadRestClock = instead("rest_clock", "cell", "A dungeon turn counts toward fatigue.")
	InsteadEvasion   = instead("evasion", "targets cell name amount", "The party runs from pursuers, `targets`. "+
		"`name` is treasure or food, if it has dropped what tempts them. Unless the hook ends the encounter or calls default, they catch up "+
		"and a battle starts at `amount` feet.")
	InsteadAmmunition = instead("ammunition", named+" item cause",
		"A missile has been shot or thrown, and is used up. One whom this hook hears needs no ammunition.")
	InsteadXPAward = instead("xp_award", parties+" amount",
		"The subject is awarded `amount` XP. An ally's own hook hears of a member's share.")
	InsteadLevelGain = instead("level_gain", parties, "The subject gains a level.")
	InsteadRout      = instead("rout", parties, "The group of which the subject is the first has failed its morale, and runs.")
	InsteadCreation  = instead("creation", "cell name amount", "A new character's scores are rolled.")
)

// The hooks that follow what happens.
var (
	OnAttack      = point("on", "attack", "Attack", aimed+" damage"+rolled+" needed passed", "The subject has made an attack, hit or miss.")
	OnHit         = point("on", "hit", "Hit", aimed+harm, "The subject has landed an attack that was not absorbed.")
	OnHitTaken    = point("on", "hit_taken", "Hit", aimed+harm, "The subject has suffered such an attack.")
	OnDamageDealt = point("on", "damage_dealt", "Hit", anyCause+harm, "The subject has dealt damage by any means.")
	OnDamageTaken = point("on", "damage_taken", "Hit", anyCause+harm, "The subject has taken damage by any means.")
	OnKill        = point("on", "kill", "Hit", anyCause+harm, "The subject has killed `target`.")
	OnDeath       = point("on", "death", "Hit", anyCause+harm, "The subject has died.")
	OnCast        = point("on", "cast", "Use", cast, "The subject has begun a spell or a turning, and its results come next.")
	OnUse         = point("on", "use", "Use", anyCause, "The subject has begun to use the magic `item`, which hears it too.")
	OnPower       = point("on", "power", "Use", anyCause,
		"The subject has begun a spell, a turning, the use of a magic item that is no potion, or an action that is magical or `harmful`.")
	OnEquip  = point("on", "equip", "Use", parties+" item", "The subject has put on or taken up `item`.")
	OnSpawn  = point("on", "spawn", "Use", parties, "The subject has entered play.")
	OnMuster = point("on", "muster", "Use", named+" targets", "The subject is the first of a group, `targets`, that is about to "+
		"be met, and what it spawns is met with it. `name` is wandering, keyed, lair, placed or returning.")
	OnMove  = point("on", "move", "Move", named+" from to", "The subject has moved along the battle line.")
	OnStep  = point("on", "step", "Use", parties, "The party has come to another cell.")
	OnSense = point("on", "sense", "Use", parties,
		"A command is over. What this hook reveals stays in the players' view until it is no longer revealed.")
	OnStart  = point("on", "start", "Use", anyCause, "This effect has attached, or this holding has been founded.")
	OnTick   = point("on", "tick", "Use", timed, "This effect's interval, `every`, has come round.")
	OnExpire = point("on", "expire", "Use", timed, "This effect has run out.")
	OnFinish = point("on", "finish", "Use", timed,
		"This effect has ended in any way, or this holding is ending. `name` is expired, released, dispelled or cured.")
	OnBlockStart     = point("on", "block_start", "Use", parties, "The subject's side, or the subject alone, begins to act.")
	OnBlockEnd       = point("on", "block_end", "Use", parties, "The subject's side, or the subject alone, has acted.")
	OnRoundStart     = point("on", "round_start", "Use", parties, "A battle round has begun.")
	OnRoundEnd       = point("on", "round_end", "Use", parties, "Everyone has acted in a battle round.")
	OnBattleStart    = point("on", "battle_start", "Use", parties, "A battle has begun.")
	OnBattleEnd      = point("on", "battle_end", "Use", named, "A battle has ended.")
	OnEncounterStart = point("on", "encounter_start", "Use", parties, "An encounter has opened, and surprise is settled.")
	OnEncounterEnd   = point("on", "encounter_end", "Use", named, "An encounter is closing.")
	OnTurn           = point("on", "turn", "Use", parties, "The clock has reached the end of a turn.")
	OnDay            = point("on", "day", "Use", parties, "The clock has reached the end of a day.")
	OnSettingOut     = point("on", "setting_out", "Use", "target name", "The party is about to travel from a town, whose id is `name`. Only the region and its ground there hear it.")
	OnHourOutdoors   = point("on", "hour_outdoors", "Use", named,
		"The party has spent an hour in the open, with no encounter. `name` is resting if it is.")
	OnHomecoming = point("on", "homecoming", "Homecoming", parties+" treasure shares",
		"The party has come to a town from a trip, and has had its XP.")
	OnDusk   = point("on", "dusk", "Use", parties, "Night has fallen. It lasts until the end of the day.")
	OnWeek   = point("on", "week", "Use", parties, "The calendar's first weekday has dawned.")
	OnMonth  = point("on", "month", "Use", named, "A month has begun. `name` is its id.")
	OnSeason = point("on", "season", "Use", named, "A season has begun. `name` is the season.")
	OnYear   = point("on", "year", "Use", parties, "A year has begun.")
	OnRest   = point("on", "rest", "Use", named, "The party has rested. `name` is turn, night or day.")
	OnEnter  = point("on", "enter", "Use", named, "The party has entered an area. `name` is the area's id.")
	OnLeave  = point("on", "leave", "Use", named, "The party is leaving an area.")
	OnEvent  = point("on", "EVENT_TYPE", "Event", named, "An event of that type, built in or declared, has been emitted. "+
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
