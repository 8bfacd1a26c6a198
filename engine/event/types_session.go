package event

var sessionEvents = []Event{
	new(MonstersSpawned), new(NPCPartySpawned), new(MemberAdded), new(MemberRemoved), new(MemberTakenOver), new(ClassTaken),
	new(CreatureAdjusted), new(AdventureXPAward), new(XPAwarded), new(LeveledUp),
	new(FlagSet), new(TimeAdvanced), new(DiceRolled), new(Narrated), new(Revealed), new(CreatureAway),
	new(QuestionAnswered), new(TriggerFired), new(JournalEntryAdded), new(NoteRecorded),
	new(QuestActivated), new(ObjectiveRevealed), new(ObjectiveCompleted), new(QuestCompleted),
	new(AdventureCompleted), new(GameOver), new(MovedOn),
}

// MonstersSpawned lists monsters that the referee brought in.
type MonstersSpawned struct {
	Header `event:"monsters_spawned" codes:"session.monsters.spawned" visibility:"referee"`

	TemplateID        string       `json:"template_id" shape:"required"`
	MonsterIDs        List[string] `json:"monster_ids" shape:"required,names=creature"`
	DisplayName       string       `json:"display_name"`
	DisplayNamePlural string       `json:"display_name_plural"`
}

// NPCPartySpawned describes a band of rival adventurers.
type NPCPartySpawned struct {
	Header `event:"npc_party_spawned" codes:"encounter.npc_party.spawned" visibility:"referee"`

	PartyKind string       `json:"party_kind" shape:"required"` // Such as basic or expert.
	NPCIDs    List[string] `json:"npc_ids" shape:"required,names=creature"`
	ClassIDs  List[string] `json:"class_ids" shape:"required"`
	Levels    List[int]    `json:"levels" shape:"required"`
	Alignment string       `json:"alignment" shape:"required"` // Such as lawful, neutral or chaotic.
}

// MemberAdded says that a character joined the party.
type MemberAdded struct {
	Header `event:"member_added" codes:"session.member.added"`

	CharacterID string `json:"character_id" shape:"required,names=creature"`
	Name        string `json:"name" shape:"required"`
	ClassID     string `json:"class_id" shape:"required"`
	Level       int    `json:"level" shape:"required"`
}

// MemberTakenOver says that a hired member has become a player's own character.
type MemberTakenOver struct {
	Header `event:"member_taken_over" codes:"session.member.taken_over"`

	CharacterID string `json:"character_id" shape:"required,names=creature"`
}

// MemberRemoved says that a character left the party.
type MemberRemoved struct {
	Header `event:"member_removed" codes:"session.member.removed"`

	CharacterID string `json:"character_id" shape:"required,names=creature"`
	Name        string `json:"name" shape:"required"`
	GivenTo     Text   `json:"given_to" shape:"names=creature"`
}

// CreatureAdjusted is a lasting change to a score, to maximum hit points or to XP.
type CreatureAdjusted struct {
	Header `event:"creature_adjusted" codes:"session.creature.adjusted"`

	TargetID string `json:"target_id" shape:"required,names=creature"`
	What     string `json:"what" shape:"required"`
	Amount   int    `json:"amount" shape:"required"`
}

// AdventureXPAward sums up the XP of a trip.
type AdventureXPAward struct {
	Header `event:"adventure_xp_award" codes:"session.xp.adventure_award"`

	MonsterXP  int          `json:"monster_xp" shape:"required"`
	TreasureXP int          `json:"treasure_xp" shape:"required"`
	Share      int          `json:"share" shape:"required"`
	Survivors  List[string] `json:"survivors" shape:"required,names=creature"`
}

// XPAwarded is XP given to one member.
type XPAwarded struct {
	Header `event:"xp_awarded" codes:"session.xp.awarded"`

	CharacterID   string `json:"character_id" shape:"required,names=creature"`
	Award         int    `json:"award" shape:"required"`
	ModifiedAward int    `json:"modified_award" shape:"required"` // After the prime requisite.
	LevelAfter    int    `json:"level_after" shape:"required"`
	Gained        int    `json:"gained"` // After the limit of one level an award.
	Clamped       bool   `json:"clamped"`
}

// ClassTaken says that a character has started afresh in a class.
type ClassTaken struct {
	Header `event:"class_taken" codes:"session.class.taken"`

	CharacterID string `json:"character_id" shape:"required,names=creature"`
	ClassID     string `json:"class_id" shape:"required"`
	Level       int    `json:"level" shape:"required"`
}

// LeveledUp says that a member reached a new level.
type LeveledUp struct {
	Header `event:"leveled_up" codes:"session.level.gained"`

	CharacterID string     `json:"character_id" shape:"required,names=creature"`
	LevelBefore int        `json:"level_before" shape:"required"`
	LevelAfter  int        `json:"level_after" shape:"required"`
	HPGained    int        `json:"hp_gained" shape:"required"`
	HPRoll      Maybe[int] `json:"hp_roll" shape:"required"`
	ConApplied  bool       `json:"con_applied" shape:"required"`
	Title       Text       `json:"title" shape:"required"`
}

// FlagSet says that an adventure's flag was written.
type FlagSet struct {
	Header `event:"flag_set" codes:"session.flag.set" visibility:"referee"`

	Key   string `json:"key" shape:"required"`
	Value Scalar `json:"value" shape:"required"`
}

// TimeAdvanced says that the referee moved the clock.
type TimeAdvanced struct {
	Header `event:"time_advanced" codes:"session.time.advanced" visibility:"referee"`

	N           int    `json:"n" shape:"required"`
	Unit        string `json:"unit" shape:"required"` // Such as round, turn or day.
	RoundsTotal int    `json:"rounds_total" shape:"required"`
}

// DiceRolled is a free roll by the referee or a script.
type DiceRolled struct {
	Header `event:"dice_rolled" codes:"adjudication.dice_rolled" visibility:"referee"`

	Expression string    `json:"expression" shape:"required"`
	Total      int       `json:"total" shape:"required"`
	Rolls      List[int] `json:"rolls" shape:"required"`
}

// Narrated is a line of story that an entry tells.
type Narrated struct {
	Header `event:"narrated" codes:"story.narrated"`

	Text    string `json:"text" shape:"required"`
	EntryID Text   `json:"entry_id"`
}

// A Finding is something hidden that the players have learned.
type Finding struct {
	Kind         string     `json:"kind" shape:"required"`               // What sort of thing it is, such as magic, trap or thoughts.
	Text         string     `json:"text" shape:"required"`               // How it reads.
	EntryID      Text       `json:"entry_id"`                            // The spell, item or ability that found it.
	CharacterID  Text       `json:"character_id" shape:"names=creature"` // Who found it.
	CreatureID   Text       `json:"creature_id" shape:"names=creature"`
	ItemID       Text       `json:"item_id"`
	Place        Text       `json:"place"`   // A cell or an edge.
	Bearing      Text       `json:"bearing"` // From the party, such as north or southwest.
	DistanceFeet Maybe[int] `json:"distance_feet"`
	Count        Maybe[int] `json:"count"`
}

// Revealed gives the players a finding.
type Revealed struct {
	Header `event:"revealed" codes:"story.revealed"`

	Finding
}

// CreatureAway says that a creature has been parted from the party's company, or is back.
type CreatureAway struct {
	Header `event:"creature_away" codes:"session.creature.left session.creature.returned"`

	TargetID string `json:"target_id" shape:"required,names=creature"`
}

// QuestionAnswered gives the answer to a rule's question.
type QuestionAnswered struct {
	Header `event:"question_answered" codes:"session.question.answered"`

	Prompt string `json:"prompt" shape:"required"`
	Choice string `json:"choice" shape:"required"`
}

// TriggerFired says that an adventure's trigger ran.
type TriggerFired struct {
	Header `event:"trigger_fired" codes:"session.trigger.fired" visibility:"referee"`

	TriggerID string `json:"trigger_id" shape:"required"`
	Narrative Text   `json:"narrative"`
}

// JournalEntryAdded is a new line in the players' journal.
type JournalEntryAdded struct {
	Header `event:"journal_entry_added" codes:"session.journal.entry_added"`

	Text   string `json:"text" shape:"required"`
	Rounds int    `json:"rounds" shape:"required"`
}

// NoteRecorded is a note for the referee.
type NoteRecorded struct {
	Header `event:"note_recorded" codes:"session.note.recorded" visibility:"referee"`

	Text string `json:"text" shape:"required"`
}

// QuestActivated says that a quest has begun.
type QuestActivated struct {
	Header `event:"quest_activated" codes:"session.quest.activated"`

	QuestID   string `json:"quest_id" shape:"required"`
	Name      string `json:"name" shape:"required"`
	Narrative Text   `json:"narrative"`
}

// ObjectiveRevealed says that a hidden objective is now known.
type ObjectiveRevealed struct {
	Header `event:"objective_revealed" codes:"session.quest.objective_revealed"`

	QuestID     string `json:"quest_id" shape:"required"`
	QuestName   string `json:"quest_name"`
	ObjectiveID string `json:"objective_id" shape:"required"`
	Name        string `json:"name"`
	Narrative   Text   `json:"narrative"`
}

// ObjectiveCompleted says that an objective is met.
type ObjectiveCompleted struct {
	Header `event:"objective_completed" codes:"session.quest.objective_completed"`

	QuestID     string `json:"quest_id" shape:"required"`
	QuestName   string `json:"quest_name"`
	ObjectiveID string `json:"objective_id" shape:"required"`
	Name        string `json:"name"`
	Narrative   Text   `json:"narrative"`
}

// QuestCompleted says that a quest is done.
type QuestCompleted struct {
	Header `event:"quest_completed" codes:"session.quest.completed"`

	QuestID   string `json:"quest_id" shape:"required"`
	Name      string `json:"name" shape:"required"`
	Narrative Text   `json:"narrative"`
}

// AdventureCompleted says that the adventure is won.
type AdventureCompleted struct {
	Header `event:"adventure_completed" codes:"session.adventure.completed"`

	QuestID   string `json:"quest_id" shape:"required"`
	Name      string `json:"name"`
	Narrative Text   `json:"narrative"`
}

// MovedOn says that the party has come to another adventure.
type MovedOn struct {
	Header `event:"moved_on" codes:"session.adventure.begun session.adventure.resumed"`

	AdventureID string `json:"adventure_id" shape:"required"`
	Name        string `json:"name" shape:"required"`
}

// GameOver says that the whole party has fallen.
type GameOver struct {
	Header `event:"game_over" codes:"session.game_over"`

	Reason string `json:"reason" shape:"required"`
}
