package event

var kernelEvents = []Event{
	new(InitiativeRolled), new(AttackRolled), new(DamageDealt), new(DamageAbsorbed),
	new(SavingThrowRolled), new(MoraleChecked), new(ReactionRolled), new(ConditionGained),
	new(ConditionRemoved), new(EffectAttached), new(EffectTicked), new(EffectExpired),
	new(EffectReleased), new(HealingApplied), new(Death), new(EquipmentDestroyed),
	new(LevelDrained), new(MonsterRevived), new(HitPointsReported), new(TargetsSelected),
	new(SpellsMemorized), new(SpellCast), new(SpellDisrupted), new(SpellForgotten),
	new(SpellBookUpdated), new(UndeadTurned), new(MagicDispelled),
}

// InitiativeRolled gives the round's acting order and the dice behind it.
type InitiativeRolled struct {
	Header `event:"initiative_rolled" codes:"combat.initiative.rolled"`

	Mode    string               `json:"mode" shape:"required,enum=side|individual"`
	Entries List[InitiativeRoll] `json:"entries" shape:"required"`
	Order   List[string]         `json:"order" shape:"required,names=creature"` // Sides or creature ids, first to act first.
}

// AttackRolled is one attack roll with its arithmetic.
type AttackRolled struct {
	Header `event:"attack_rolled" codes:"combat.attack.auto_hit combat.attack.hit combat.attack.missed"`

	AttackerID string     `json:"attacker_id" shape:"required,names=creature"`
	DefenderID string     `json:"defender_id" shape:"required,names=creature"`
	AttackName string     `json:"attack_name" shape:"required"`
	Roll       Maybe[int] `json:"roll"` // The d20 as it fell; null on an automatic hit.
	Modifier   int        `json:"modifier"`
	Total      Maybe[int] `json:"total"`
	Required   Maybe[int] `json:"required"`    // The total needed.
	DefenderAC Maybe[int] `json:"defender_ac"` // Descending, as this attack met it.
	Natural    Maybe[int] `json:"natural"`     // 1 or 20 when that face overruled the total.
	BackStab   bool       `json:"back_stab"`
}

// DamageDealt is the size of a blow, which may exceed the hit points that were left.
type DamageDealt struct {
	Header `event:"damage_dealt" codes:"combat.damage.dealt"`

	TargetID       string       `json:"target_id" shape:"required,names=creature"`
	AttackerID     Text         `json:"attacker_id" shape:"names=creature"`
	Amount         int          `json:"amount" shape:"required"`
	Rolls          List[int]    `json:"rolls"`           // Each die as it fell.
	Keys           List[string] `json:"keys"`            // The damage types, such as silver, magic or fire.
	NonRegenerable bool         `json:"non_regenerable"` // Regeneration cannot mend this damage.
}

// DamageAbsorbed is a hit on a creature that such attacks cannot harm.
type DamageAbsorbed struct {
	Header `event:"damage_absorbed" codes:"combat.damage.absorbed"`

	TargetID   string       `json:"target_id" shape:"required,names=creature"`
	AttackerID Text         `json:"attacker_id" shape:"names=creature"`
	Keys       List[string] `json:"keys"`
}

// SavingThrowRolled is one saving throw.
type SavingThrowRolled struct {
	Header `event:"saving_throw_rolled" codes:"combat.save.auto combat.save.failed combat.save.passed"`

	TargetID string     `json:"target_id" shape:"required,names=creature"`
	Category string     `json:"category" shape:"required"` // Such as death, wands, paralysis, breath or spells.
	Roll     Maybe[int] `json:"roll"`
	Modifier int        `json:"modifier"`
	Required Maybe[int] `json:"required"`
}

// MoraleChecked is one test of a side's nerve.
type MoraleChecked struct {
	Header `event:"morale_checked" codes:"combat.morale.broke combat.morale.exempt combat.morale.held" visibility:"referee"`

	Subject  string      `json:"subject" shape:"required,names=creature"` // The group that checked.
	Score    int         `json:"score" shape:"required"`
	Roll     Maybe[int]  `json:"roll"` // The 2d6; null when the score is exempt.
	Modifier int         `json:"modifier"`
	Held     Maybe[bool] `json:"held"` // Whether the side fights on.
}

// ReactionRolled is the roll for how strangers take to the party.
type ReactionRolled struct {
	Header `event:"reaction_rolled" codes:"encounter.reaction.rolled" visibility:"referee"`

	Roll     int    `json:"roll" shape:"required"`
	Modifier int    `json:"modifier"`
	Total    int    `json:"total" shape:"required"`
	Result   string `json:"result" shape:"required"` // Such as attacks, hostile, uncertain, indifferent or friendly.
}

// ConditionGained says that a creature now has a condition.
type ConditionGained struct {
	Header `event:"condition_gained" codes:"effects.condition.gained"`

	TargetID  string `json:"target_id" shape:"required,names=creature"`
	Condition string `json:"condition" shape:"required"`
	EffectID  Text   `json:"effect_id"`
}

// ConditionRemoved says that a creature has lost a condition.
type ConditionRemoved struct {
	Header `event:"condition_removed" codes:"effects.condition.removed"`

	TargetID  string `json:"target_id" shape:"required,names=creature"`
	Condition string `json:"condition" shape:"required"`
	EffectID  Text   `json:"effect_id"`
}

// EffectAttached says that an effect has begun.
type EffectAttached struct {
	Header `event:"effect_attached" codes:"effects.effect.attached" visibility:"referee"`

	EffectID     string     `json:"effect_id" shape:"required"`
	Kind         string     `json:"kind" shape:"required"`
	TargetRef    string     `json:"target_ref" shape:"required,names=creature"` // A creature id or a place.
	ExpiresRound Maybe[int] `json:"expires_round"`                              // Null if it has no duration.
	Rounds       int        `json:"rounds"`                                     // Its duration, or 0.
}

// EffectTicked says that an effect did its periodic work.
type EffectTicked struct {
	Header `event:"effect_ticked" codes:"effects.effect.ticked" visibility:"referee"`

	EffectID  string `json:"effect_id" shape:"required"`
	Kind      string `json:"kind" shape:"required"`
	TargetRef string `json:"target_ref" shape:"required,names=creature"`
	Round     int    `json:"round" shape:"required"`
}

// EffectExpired says that an effect ran out.
type EffectExpired struct {
	Header `event:"effect_expired" codes:"effects.effect.expired" visibility:"referee"`

	EffectID  string `json:"effect_id" shape:"required"`
	Kind      string `json:"kind" shape:"required"`
	TargetRef string `json:"target_ref" shape:"required,names=creature"`
	Round     int    `json:"round" shape:"required"`
}

// EffectReleased says that an effect was ended early.
type EffectReleased struct {
	Header `event:"effect_released" codes:"effects.effect.released" visibility:"referee"`

	EffectID  string `json:"effect_id" shape:"required"`
	Kind      string `json:"kind" shape:"required"`
	TargetRef string `json:"target_ref" shape:"required,names=creature"`
}

// HealingApplied gives the hit points restored, or says that healing was blocked.
type HealingApplied struct {
	Header `event:"healing_applied" codes:"combat.healing.applied combat.healing.blocked"`

	TargetID string `json:"target_id" shape:"required,names=creature"`
	Amount   int    `json:"amount" shape:"required"`
	Source   string `json:"source" shape:"required"` // Such as magical, natural or regeneration.
}

// Death says that a creature died, and by its code whether for good.
type Death struct {
	Header `event:"death" codes:"combat.death.died combat.death.permanent"`

	TargetID string `json:"target_id" shape:"required,names=creature"`
	Poison   bool   `json:"poison"`
}

// EquipmentDestroyed lists what was lost with a victim, and the magic items that survived.
type EquipmentDestroyed struct {
	Header `event:"equipment_destroyed" codes:"combat.equipment.destroyed"`

	TargetID   string       `json:"target_id" shape:"required,names=creature"`
	ItemNames  List[string] `json:"item_names" shape:"required"`
	SavedItems List[string] `json:"saved_items"`
}

// LevelDrained gives what an energy drain took.
type LevelDrained struct {
	Header `event:"level_drained" codes:"combat.drain.drained combat.drain.slain"`

	TargetID         string     `json:"target_id" shape:"required,names=creature"`
	LevelsLost       int        `json:"levels_lost" shape:"required"`
	NewLevel         int        `json:"new_level" shape:"required"`
	HPLost           int        `json:"hp_lost" shape:"required"` // The fall in maximum hit points.
	XPAfter          Maybe[int] `json:"xp_after"`                 // Null for a monster and for the slain.
	SpawnConsequence Text       `json:"spawn_consequence"`
}

// MonsterRevived says that a fallen monster has risen.
type MonsterRevived struct {
	Header `event:"monster_revived" codes:"effects.regeneration.revived"`

	TargetID string `json:"target_id" shape:"required,names=creature"`
}

// HitPointsReported gives a creature's hit points after a change.
type HitPointsReported struct {
	Header `event:"hit_points_reported" codes:"combat.state.hit_points" visibility:"referee"`

	TargetID  string `json:"target_id" shape:"required,names=creature"`
	CurrentHP int    `json:"current_hp" shape:"required"`
	MaxHP     int    `json:"max_hp" shape:"required"`
}

// TargetsSelected lists whom a spell, breath or flask caught.
type TargetsSelected struct {
	Header `event:"targets_selected" codes:"combat.targeting.selected" visibility:"referee"`

	Mode      string       `json:"mode" shape:"required"` // Such as self, single, up_to_n, hd_budget, area or gaze.
	TargetIDs List[string] `json:"target_ids" shape:"required,names=creature"`
}

// SpellsMemorized gives all that a caster now has in mind.
type SpellsMemorized struct {
	Header `event:"spells_memorized" codes:"magic.memorize.prepared"`

	CasterID string              `json:"caster_id" shape:"required,names=creature"`
	Prepared List[PreparedSpell] `json:"prepared" shape:"required"`
}

// SpellCast says that a spell was cast; the events after it say what it did.
type SpellCast struct {
	Header `event:"spell_cast" codes:"magic.cast.cast magic.cast.no_effect"`

	CasterID  string       `json:"caster_id" shape:"required,names=creature"`
	SpellID   string       `json:"spell_id" shape:"required"`
	Mode      string       `json:"mode" shape:"required"`
	Reversed  bool         `json:"reversed"`
	TargetIDs List[string] `json:"target_ids" shape:"names=creature"`
	Manual    bool         `json:"manual"` // The referee decides what it does.
}

// SpellDisrupted says that a declared spell was lost uncast.
type SpellDisrupted struct {
	Header `event:"spell_disrupted" codes:"magic.cast.disrupted magic.cast.fizzled" default:"magic.cast.disrupted"`

	CasterID string `json:"caster_id" shape:"required,names=creature"`
	SpellID  string `json:"spell_id" shape:"required"`
	Reversed bool   `json:"reversed"`
	Reason   Text   `json:"reason"` // The rejection code behind a fizzle.
}

// SpellForgotten says that a memorized copy was lost.
type SpellForgotten struct {
	Header `event:"spell_forgotten" codes:"magic.memory.forgotten"`

	CasterID string `json:"caster_id" shape:"required,names=creature"`
	SpellID  string `json:"spell_id" shape:"required"`
	Reversed bool   `json:"reversed"`
}

// SpellBookUpdated says that a spell went into a book.
type SpellBookUpdated struct {
	Header `event:"spell_book_updated" codes:"magic.book.added"`

	CasterID string `json:"caster_id" shape:"required,names=creature"`
	SpellID  string `json:"spell_id" shape:"required"`
}

// UndeadTurned is one attempt to turn the undead.
type UndeadTurned struct {
	Header `event:"undead_turned" codes:"magic.turning.destroyed magic.turning.failed magic.turning.turned"`

	CasterID    string                   `json:"caster_id" shape:"required,names=creature"`
	Roll        int                      `json:"roll" shape:"required"`
	HDPool      Maybe[int]               `json:"hd_pool"` // The Hit Dice affected; null if none succumbed.
	Types       List[TurningTypeOutcome] `json:"types"`
	AffectedIDs List[string]             `json:"affected_ids" shape:"names=creature"`
}

// MagicDispelled lists the effects that a dispelling ended and those that held.
type MagicDispelled struct {
	Header `event:"magic_dispelled" codes:"magic.dispel.resolved"`

	CasterID           string       `json:"caster_id" shape:"required,names=creature"`
	ReleasedEffectIDs  List[string] `json:"released_effect_ids"`
	SurvivingEffectIDs List[string] `json:"surviving_effect_ids"`
}

// InitiativeRoll is the dice of one side or combatant.
type InitiativeRoll struct {
	Key      string    `json:"key" shape:"required"`
	Rolls    List[int] `json:"rolls" shape:"required"` // Ties are rolled again; the last counts.
	Modifier int       `json:"modifier"`
	Total    int       `json:"total" shape:"required"`
}

// PreparedSpell is one memorized copy of a spell.
type PreparedSpell struct {
	SpellID  string `json:"spell_id" shape:"required,min=1,names=spell"`
	Reversed bool   `json:"reversed"`
}

// TurningTypeOutcome is how one kind of monster fared against a turning.
type TurningTypeOutcome struct {
	TemplateID string     `json:"template_id" shape:"required"`
	Column     Text       `json:"column"`
	Outcome    string     `json:"outcome" shape:"required"` // One of turn, fail, destroy or unaffected.
	Threshold  Maybe[int] `json:"threshold"`
}
