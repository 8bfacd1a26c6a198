package crawl

import (
	"errors"
	"fmt"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
)

var refereeCommands = []Command{
	GrantItem{}, GrantCoins{}, RemoveItem{}, RemoveCoins{}, AwardXP{}, IdentifyItem{}, AddMember{}, RemoveMember{},
	SpawnMonsters{}, SpawnNPCParty{}, EndEncounter{}, SetDoorState{}, PlaceParty{}, AdvanceTime{}, RunProcedure{}, RollDice{},
	SetFlag{}, MarkTriggerFired{}, AddJournalEntry{}, RecordNote{},
	ActivateQuest{}, RevealObjective{}, CompleteObjective{}, CompleteQuest{},
}

// GrantItem gives a member an item, whatever their load.
type GrantItem struct {
	Label       `command:"grant_item" by:"adventure"`
	CharacterID string `json:"character_id" shape:"required"`
	ItemID      string `json:"item_id" shape:"required"`                            // Equipment or a magic item, by content id.
	Quantity    int    `json:"quantity,omitempty" shape:"default=1,min=1,max=1000"` // Units, not shop lots.
}

// GrantCoins gives a member coins.
type GrantCoins struct {
	Label       `command:"grant_coins" by:"adventure"`
	CharacterID string      `json:"character_id" shape:"required"`
	Coins       event.Coins `json:"coins" shape:"required"`
}

// RemoveItem destroys some of a member's goods, cursed or not.
type RemoveItem struct {
	Label       `command:"remove_item" by:"adventure"`
	CharacterID string `json:"character_id" shape:"required"`
	ItemID      string `json:"item_id" shape:"required"` // A content id, or an instance id.
	Quantity    int    `json:"quantity,omitempty" shape:"default=1,min=1,max=1000"`
}

// RemoveCoins takes these very coins, and gives no change.
type RemoveCoins struct {
	Label       `command:"remove_coins" by:"adventure"`
	CharacterID string      `json:"character_id" shape:"required"`
	Coins       event.Coins `json:"coins" shape:"required"`
}

// AwardXP gives a member experience, and at most one level.
type AwardXP struct {
	Label       `command:"award_xp" by:"adventure"`
	CharacterID string `json:"character_id" shape:"required"`
	Amount      int    `json:"amount" shape:"required,min=0"`
}

// IdentifyItem tells the party what a magic item is.
type IdentifyItem struct {
	Label       `command:"identify_item" by:"referee"`
	CharacterID string `json:"character_id" shape:"required"`
	ItemID      string `json:"item_id" shape:"required"` // Its instance id.
}

// AddMember has a character join at the rear.
type AddMember struct {
	Label     `command:"add_member" by:"referee"`
	Character catalog.Sheet `json:"character" shape:"required" text:"long"`
}

// RemoveMember has a member leave the party.
type RemoveMember struct {
	Label       `command:"remove_member" by:"referee"`
	CharacterID string `json:"character_id" shape:"required"`
	GiveTo      string `json:"give_to,omitempty"` // Who gets their goods.
}

// SetFlag writes a flag that gates, triggers and quests can read.
type SetFlag struct {
	Label `command:"set_flag" by:"adventure"`
	Key   string       `json:"key" shape:"required,min=1,max=200"`
	Value event.Scalar `json:"value" shape:"required"` // Text, a whole number, true or false.
}

func (c SetFlag) validate() error {
	if value, _ := c.Value.MarshalJSON(); len(value) > maxFlagBytes {
		return fmt.Errorf("a flag can hold at most %d bytes", maxFlagBytes)
	}
	if c.Value == (event.Scalar{}) {
		return errors.New(`"value" is missing`)
	}
	return nil
}

// MarkTriggerFired spends a trigger that fires once, without running it.
type MarkTriggerFired struct {
	Label     `command:"mark_trigger_fired" by:"referee"`
	TriggerID string `json:"trigger_id" shape:"required,min=1"`
	Narrative string `json:"narrative,omitempty" text:"long"` // At most 64 KB.
}

// AddJournalEntry writes in the players' journal.
type AddJournalEntry struct {
	Label `command:"add_journal_entry" by:"referee"`
	Text  string `json:"text" shape:"required,min=1" text:"long"` // At most 64 KB.
}

// RecordNote puts a note for the referee in the log.
type RecordNote struct {
	Label `command:"record_note" by:"referee"`
	Text  string `json:"text" shape:"required,min=1" text:"long"` // At most 64 KB.
}

// ActivateQuest begins a quest.
type ActivateQuest struct {
	Label   `command:"activate_quest" by:"referee"`
	QuestID string `json:"quest_id" shape:"required,min=1"`
}

// RevealObjective shows the players a hidden objective.
type RevealObjective struct {
	Label       `command:"reveal_objective" by:"referee"`
	QuestID     string `json:"quest_id" shape:"required,min=1"`
	ObjectiveID string `json:"objective_id" shape:"required,min=1"`
}

// CompleteObjective marks an objective as met. It completes no quest.
type CompleteObjective struct {
	Label       `command:"complete_objective" by:"referee"`
	QuestID     string `json:"quest_id" shape:"required,min=1"`
	ObjectiveID string `json:"objective_id" shape:"required,min=1"`
}

// CompleteQuest finishes a quest, whatever its objectives. It pays no rewards.
type CompleteQuest struct {
	Label   `command:"complete_quest" by:"referee"`
	QuestID string `json:"quest_id" shape:"required,min=1"`
}

func validateCount(count dungeon.Count) error {
	if expr := count.Dice(); expr.IsZero() {
		return errors.New("give either count_dice or count_fixed")
	} else if expr.Max() > catalog.MaxGroup {
		return fmt.Errorf("%s could be more than %d", expr, catalog.MaxGroup)
	}
	return nil
}

// SpawnMonsters opens an encounter, or joins monsters to the one that is open.
// They carry no treasure.
type SpawnMonsters struct {
	Label      `command:"spawn_monsters" modes:"town exploring encounter battle" by:"adventure"`
	TemplateID string `json:"template_id" shape:"required"`
	dungeon.Count
	DistanceFeet int `json:"distance_feet" shape:"required,min=0,max=10000"`
}

func (c SpawnMonsters) validate() error { return validateCount(c.Count) }

// SpawnNPCParty opens an encounter with rival adventurers. With no count, the usual dice give it.
type SpawnNPCParty struct {
	Label     `command:"spawn_npc_party" modes:"town exploring encounter battle" by:"adventure"`
	PartyKind string `json:"party_kind" shape:"required,enum=basic|expert"`
	dungeon.Count
	DistanceFeet int `json:"distance_feet" shape:"required,min=0,max=10000"`
}

func (c SpawnNPCParty) validate() error {
	if c.Count == (dungeon.Count{}) {
		return nil
	}
	return validateCount(c.Count)
}

// EndEncounter closes an encounter peacefully.
type EndEncounter struct {
	Label       `command:"end_encounter" modes:"encounter" by:"adventure"`
	Outcome     string `json:"outcome" shape:"required,enum=parley|departed"`
	ResolveArea bool   `json:"resolve_area,omitempty"` // Its keyed area stays clear.
}

// SetDoorState changes a door anywhere, with no gate and no trap. What is left out stays as it is.
type SetDoorState struct {
	Label       `command:"set_door_state" by:"adventure"`
	DungeonID   string            `json:"dungeon_id" shape:"required"`
	LevelNumber int               `json:"level_number" shape:"required,min=1"`
	X           int               `json:"x" shape:"required"`
	Y           int               `json:"y" shape:"required"`
	Direction   dungeon.Direction `json:"direction" shape:"required"`
	Open        *bool             `json:"open,omitempty"`
	Wedged      *bool             `json:"wedged,omitempty"`
	Discovered  *bool             `json:"discovered,omitempty"`
	Unlocked    *bool             `json:"unlocked,omitempty"`
}

// PlaceParty puts the party somewhere, and sets off nothing that waits there.
// It also reopens a game that is over.
type PlaceParty struct {
	Label    `command:"place_party" modes:"town exploring encounter battle game_over" by:"adventure"`
	Location Location `json:"location" shape:"required"`
}

func (c PlaceParty) validate() error {
	l := c.Location
	onCell := l.DungeonID != "" && l.LevelNumber != 0 && l.Position != nil && l.Facing != ""
	switch rest := (Location{Kind: l.Kind, TownID: l.TownID, Hex: l.Hex}); {
	case l.Kind == "dungeon" && !onCell, l.Kind != "dungeon" && l != rest:
		return errors.New("location: dungeon_id, level_number, position and facing are given for a dungeon, and only then")
	case l.Kind == "region" && l.Hex == "", l.Kind != "town" && l.TownID != "":
		return errors.New("location: give a hex for the region, and a town_id only for a town")
	}
	return nil
}

// AdvanceTime moves the clock by at most 28 days, with no fatigue and no wandering monsters.
type AdvanceTime struct {
	Label `command:"advance_time" by:"adventure"`
	N     int    `json:"n" shape:"required,min=0"`
	Unit  string `json:"unit" shape:"required,enum=round|turn|day"`
}

// RollDice makes a free roll, which shifts no other dice.
type RollDice struct {
	Label      `command:"roll_dice" by:"referee"`
	Expression string `json:"expression" shape:"required,dice"`
}

// RunProcedure makes one of the checks that the clock makes in play, for a
// referee who keeps time some other way.
type RunProcedure struct {
	Label     `command:"run_procedure" modes:"town exploring" by:"referee"`
	Procedure string `json:"procedure" shape:"required,enum=fatigue|provisions|wandering"`
}

const maxFlagBytes = 2000
