package event

var battleEvents = []Event{
	new(EncounterStarted), new(SurpriseRolled), new(StanceChanged), new(EncounterGroupJoined),
	new(Evasion), new(Pursuit), new(Exhaustion), new(EncounterEnded), new(TheftPrevented),
	new(BattleStarted), new(BattleRound), new(SpellDeclared), new(GroupMoved),
	new(MemberMoved), new(MemberWithdrew), new(HideAttempted), new(ActionTaken), new(DeclarationFizzled),
	new(MonsterFled), new(MonstersLeftBehind), new(MonsterEscaped), new(CreatureVanished), new(CreatureSurrendered),
	new(MonsterDefeated), new(BattleEnded),
}

// EncounterStarted says that the party has met someone.
type EncounterStarted struct {
	Header `event:"encounter_started" codes:"encounter.started"`

	MonsterName       string       `json:"monster_name" shape:"required"`
	Count             int          `json:"count" shape:"required"`
	DistanceFeet      int          `json:"distance_feet" shape:"required"`
	PartySurprised    bool         `json:"party_surprised"`
	MonstersSurprised bool         `json:"monsters_surprised"`
	MonsterNamePlural string       `json:"monster_name_plural"`
	GroupLabels       List[string] `json:"group_labels"`
	GroupLabelsPlural List[string] `json:"group_labels_plural"`
	GroupCounts       List[int]    `json:"group_counts"`
	Summary           string       `json:"summary"` // Each group's count and label, as one line.
}

// SurpriseRolled is one side's roll for surprise; Roll is null when none was needed.
type SurpriseRolled struct {
	Header `event:"surprise_rolled" codes:"encounter.surprise.rolled" visibility:"referee"`

	Side      string     `json:"side" shape:"required"` // Such as party or monsters.
	Threshold int        `json:"threshold" shape:"required"`
	Roll      Maybe[int] `json:"roll"`
	Surprised bool       `json:"surprised" shape:"required"`
}

// StanceChanged gives the strangers' attitude.
type StanceChanged struct {
	Header `event:"stance_changed" codes:"encounter.stance.changed"`

	Stance string `json:"stance" shape:"required"` // Such as attacks, hostile, uncertain, indifferent or friendly.
}

// EncounterGroupJoined says that a group has come onto either side.
type EncounterGroupJoined struct {
	Header `event:"encounter_group_joined" codes:"encounter.group.joined"`

	GroupID      string `json:"group_id" shape:"required"`
	Label        string `json:"label" shape:"required"`
	LabelPlural  string `json:"label_plural" shape:"required"`
	Count        int    `json:"count" shape:"required"`
	DistanceFeet int    `json:"distance_feet" shape:"required"`
	Side         string `json:"side" shape:"required"`
}

// Evasion says whether the party got away at once or is chased.
type Evasion struct {
	Header `event:"evasion" codes:"encounter.evasion.pursuit encounter.evasion.succeeded"`
}

// Pursuit is one round of a chase.
type Pursuit struct {
	Header `event:"pursuit" codes:"encounter.pursuit.caught encounter.pursuit.distracted encounter.pursuit.escaped encounter.pursuit.round"`

	Round   int `json:"round" shape:"required"`
	GapFeet int `json:"gap_feet" shape:"required"`
}

// Exhaustion says that the party ran itself out, or has recovered.
type Exhaustion struct {
	Header `event:"exhaustion" codes:"encounter.exhaustion.gained encounter.exhaustion.recovered"`
}

// EncounterEnded closes an encounter.
type EncounterEnded struct {
	Header `event:"encounter_ended" codes:"encounter.ended"`

	Outcome string `json:"outcome" shape:"required"`
}

// TheftPrevented says that those who live in an area have seen the party reach for their treasure. An encounter follows.
type TheftPrevented struct {
	Header `event:"theft_prevented" codes:"encounter.theft.prevented"`
}

// BattleStarted says that fighting has begun.
type BattleStarted struct {
	Header `event:"battle_started" codes:"battle.started"`
}

// BattleRound opens a round.
type BattleRound struct {
	Header `event:"battle_round" codes:"battle.round.started"`

	Round int `json:"round" shape:"required"`
}

// SpellDeclared says that a caster has begun a spell, which may yet be disrupted.
type SpellDeclared struct {
	Header `event:"spell_declared" codes:"battle.spell.declared"`

	CasterID string `json:"caster_id" shape:"required,names=creature"`
	SpellID  string `json:"spell_id" shape:"required"`
	Reversed bool   `json:"reversed"`
}

// GroupMoved gives a group's distance after it moved.
type GroupMoved struct {
	Header `event:"group_moved" codes:"battle.group.moved"`

	GroupID      string `json:"group_id" shape:"required"`
	DistanceFeet int    `json:"distance_feet" shape:"required"`
}

// MemberMoved is one member's move along the line.
type MemberMoved struct {
	Header `event:"member_moved" codes:"battle.member.moved"`

	CharacterID  string `json:"character_id" shape:"required,names=creature"`
	Move         string `json:"move" shape:"required"`
	AdvanceFeet  int    `json:"advance_feet" shape:"required"` // The member's new position.
	GroupID      Text   `json:"group_id"`
	DistanceFeet int    `json:"distance_feet" shape:"required"`
}

// MemberWithdrew says that two members swapped places.
type MemberWithdrew struct {
	Header `event:"member_withdrew" codes:"battle.member.withdrew battle.member.retreated"`

	CharacterID   string `json:"character_id" shape:"required,names=creature"`
	ReplacementID string `json:"replacement_id" shape:"required,names=creature"`
}

// HideAttempted says that a member tried to hide, and not whether it worked.
type HideAttempted struct {
	Header `event:"hide_attempted" codes:"battle.hide.attempted"`

	CharacterID string `json:"character_id" shape:"required,names=creature"`
}

// ActionTaken says that someone's turn in a round went on an action from a pack.
// Its results follow. Only the referee is told of a foe's.
type ActionTaken struct {
	Header `event:"action_taken" codes:"battle.action.taken"`

	ActorID  string `json:"actor_id" shape:"required,names=creature"`
	ActionID string `json:"action_id" shape:"required"`
	Name     string `json:"name" shape:"required"`
}

// DeclarationFizzled says that an action had become impossible when its turn came.
type DeclarationFizzled struct {
	Header `event:"declaration_fizzled" codes:"battle.melee.fizzled battle.give.fizzled battle.action.fizzled battle.action.withheld magic.device.fizzled magic.potion.fizzled magic.turning.fizzled"`

	ActorID  string `json:"actor_id" shape:"required,names=creature"`
	Reason   string `json:"reason" shape:"required"` // A rejection code.
	ItemID   Text   `json:"item_id"`
	GroupID  Text   `json:"group_id"`
	TargetID Text   `json:"target_id" shape:"names=creature"`
}

// MonsterFled says that a group has broken and runs.
type MonsterFled struct {
	Header `event:"monster_fled" codes:"battle.side.fled"`

	GroupID string `json:"group_id" shape:"required"`
}

// MonstersLeftBehind says that a fleeing group abandoned those who could not move.
type MonstersLeftBehind struct {
	Header `event:"monsters_left_behind" codes:"battle.group.left_behind"`

	GroupID       string `json:"group_id" shape:"required"`
	SourceGroupID string `json:"source_group_id" shape:"required"`
	Count         int    `json:"count" shape:"required"`
}

// MonsterEscaped says that a running group is gone.
type MonsterEscaped struct {
	Header `event:"monster_escaped" codes:"battle.side.escaped"`

	GroupID string `json:"group_id" shape:"required"`
}

// CreatureVanished says that a creature has left play without dying.
type CreatureVanished struct {
	Header `event:"creature_vanished" codes:"combat.creature.vanished"`

	TargetID string `json:"target_id" shape:"required,names=creature"`
}

// CreatureSurrendered says that a foe has given up the fight, and its goods.
type CreatureSurrendered struct {
	Header `event:"creature_surrendered" codes:"combat.creature.surrendered"`

	TargetID string `json:"target_id" shape:"required,names=creature"`
}

// MonsterDefeated records a foe as slain or routed, with its worth.
type MonsterDefeated struct {
	Header `event:"monster_defeated" codes:"battle.monster.defeated"`

	MonsterID  string `json:"monster_id" shape:"required,names=creature"`
	TemplateID string `json:"template_id" shape:"required"`
	Outcome    string `json:"outcome" shape:"required"`
	XP         int    `json:"xp" shape:"required"`
}

// BattleEnded gives the result of a battle.
type BattleEnded struct {
	Header `event:"battle_ended" codes:"battle.ended.defeat battle.ended.fled battle.ended.victory"`
}
