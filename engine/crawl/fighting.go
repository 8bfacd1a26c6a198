package crawl

import "github.com/osr/osr/engine/catalog"

var fightingCommands = []Command{ApproachGroup{}, Parley{}, Evade{}, EngageBattle{}, Wait{}, TurnUndead{}, ResolveBattleRound{}}

// A Declaration is what one member will do this round.
type Declaration struct {
	CharacterID   string        `json:"character_id" shape:"required,names=actor"`
	Action        string        `json:"action" shape:"required,names=action"`                          // attack, cast, turn_undead, move, use_item, give_item, hide, hold, or an action that content adds.
	TargetGroupID string        `json:"target_group_id,omitempty"`                                     // The group aimed at.
	Targets       []string      `json:"targets,omitempty" shape:"max=500,names=creature"`              // Creatures aimed at, in place of a group.
	WeaponID      string        `json:"weapon_id,omitempty" shape:"names=item"`                        // By default the first wielded weapon that suits.
	Move          string        `json:"move,omitempty" shape:"enum=close|fighting_withdrawal|retreat"` // For a move, or with an attack.
	ReplacementID string        `json:"replacement_id,omitempty" shape:"names=creature"`               // Who swaps places with a member who falls back.
	SpellID       string        `json:"spell_id,omitempty" shape:"names=spell"`                        // To cast, or to read from a scroll.
	SpellMode     string        `json:"spell_mode,omitempty" shape:"names=mode"`                       // The spell's mode, or the item's power.
	Reversed      bool          `json:"reversed,omitempty"`                                            // Cast the reverse, from memory.
	ItemID        string        `json:"item_id,omitempty" shape:"names=item"`                          // To use, throw or give.
	Experiment    bool          `json:"experiment,omitempty"`                                          // Try out an unidentified item, as with use_item.
	BackStab      bool          `json:"back_stab,omitempty"`                                           // Strike an unaware foe.
	SpareFriends  bool          `json:"spare_friends,omitempty"`                                       // Aim past any friend in the area, or else hold back.
	GazeDefense   string        `json:"gaze_defense,omitempty" shape:"enum=avert_eyes|mirror"`         // For this round.
	Options       []string      `json:"options,omitempty" shape:"max=20"`                              // Options that content adds.
	Args          catalog.Value `json:"args,omitempty"`                                                // The arguments of a spell, item, action or option that has any.
}

// ApproachGroup turns to the strangers whom the party has left in this area, to talk or to fight.
type ApproachGroup struct {
	Label    `command:"approach_group" modes:"exploring"`
	PersonID string `json:"person_id,omitempty"` // A person at hand, with any who stand by them, in place of the area's group.
}

// Parley has a member speak, which rolls the reaction again with their charisma.
type Parley struct {
	Label       `command:"parley" modes:"encounter"`
	CharacterID string `json:"character_id" shape:"required,names=actor"`
}

// Evade leaves an encounter, even a friendly one, if the party can move once its bait is dropped. Hostile foes may give chase.
type Evade struct {
	Label `command:"evade" modes:"encounter"`
	Drop  string `json:"drop,omitempty" shape:"enum=none|treasure|food"` // Bait: all coins, or a ration each.
}

// EngageBattle starts a fight, or turns on the pursuers.
type EngageBattle struct {
	Label `command:"engage_battle" modes:"encounter"`
}

// Wait lets a round pass. In a chase, the party keeps running.
type Wait struct {
	Label `command:"wait" modes:"encounter"`
}

// TurnUndead has a cleric turn the undead before any battle.
type TurnUndead struct {
	Label       `command:"turn_undead" modes:"encounter"`
	CharacterID string `json:"character_id" shape:"required,names=actor"`
}

// ResolveBattleRound plays one round.
type ResolveBattleRound struct {
	Label        `command:"resolve_battle_round" modes:"battle"`
	Declarations []Declaration `json:"declarations,omitempty" shape:"max=600"` // One for each able member, and any for allies under orders.
}
