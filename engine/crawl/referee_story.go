package crawl

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
)

// SetFlag writes a flag that gates, triggers and quests can read.
type SetFlag struct {
	Label `command:"set_flag" by:"adventure"`
	Key   string       `json:"key" shape:"required,min=1,max=200"`
	Value event.Scalar `json:"value" shape:"required"` // Text, a whole number, true or false.
}

// Limits on flags.
const (
	maxFlags     = 10_000
	maxFlagBytes = 2000
)

func (c SetFlag) validate() error {
	if value, _ := c.Value.MarshalJSON(); len(value) > maxFlagBytes {
		return fmt.Errorf("a flag can hold at most %d bytes", maxFlagBytes)
	}
	if c.Value == (event.Scalar{}) {
		return errors.New(`"value" is missing`)
	}
	return nil
}

func (SetFlag) check(*Game) *event.Rejection { return nil }

func (c SetFlag) apply(g *Game) {
	if put(&g.saved.Flags, c.Key, c.Value); len(g.saved.Flags) > maxFlags {
		g.World.Exceed("a game can have at most %d flags", maxFlags)
	}
	g.World.Emit(&event.FlagSet{Key: c.Key, Value: c.Value})
}

// MarkTriggerFired spends a trigger that fires once, without running it.
type MarkTriggerFired struct {
	Label     `command:"mark_trigger_fired" by:"referee"`
	TriggerID string `json:"trigger_id" shape:"required,min=1"`
	Narrative string `json:"narrative,omitempty"`
}

func (MarkTriggerFired) check(*Game) *event.Rejection { return nil }

func (c MarkTriggerFired) apply(g *Game) {
	put(&g.saved.Fired, c.TriggerID, true)
	g.World.Emit(&event.TriggerFired{TriggerID: c.TriggerID, Narrative: event.Text(c.Narrative)})
}

// AddJournalEntry writes in the players' journal.
type AddJournalEntry struct {
	Label `command:"add_journal_entry" by:"referee"`
	Text  string `json:"text" shape:"required,min=1"`
}

func (AddJournalEntry) check(*Game) *event.Rejection { return nil }

func (c AddJournalEntry) apply(g *Game) {
	g.journal(c.Text)
	g.World.Emit(&event.JournalEntryAdded{Text: c.Text, Rounds: g.World.Now()})
}

func (g *Game) journal(text string) event.Text {
	if text != "" {
		g.saved.Journal = append(g.saved.Journal, JournalEntry{text, g.World.Now()})
	}
	return event.Text(text)
}

// RecordNote puts a note for the referee in the log.
type RecordNote struct {
	Label `command:"record_note" by:"referee"`
	Text  string `json:"text" shape:"required,min=1"`
}

func (RecordNote) check(*Game) *event.Rejection { return nil }
func (c RecordNote) apply(g *Game)              { g.World.Emit(&event.NoteRecorded{Text: c.Text}) }

type questState struct {
	Status    string   `json:"status"`
	Revealed  []string `json:"revealed,omitempty"`
	Completed []string `json:"completed,omitempty"`
}

// progress returns a copy of a quest's state.
func (g *Game) progress(quest *dungeon.Quest) questState {
	switch state := g.saved.Quests[quest.ID]; {
	case state != nil:
		return *state
	case quest.Activation == nil:
		return questState{Status: "active"}
	}
	return questState{Status: "inactive"}
}

func (g *Game) advance(quest *dungeon.Quest, change func(*questState)) {
	state := g.progress(quest)
	change(&state)
	put(&g.saved.Quests, quest.ID, &state)
}

func (s questState) objective(o *dungeon.Objective) string {
	switch {
	case slices.Contains(s.Completed, o.ID):
		return "complete"
	case o.Hidden && !slices.Contains(s.Revealed, o.ID):
		return "hidden"
	}
	return "incomplete"
}

func (g *Game) checkQuest(id, wanted string) *event.Rejection {
	quest := g.Adventure.Quest(id)
	if quest == nil {
		return event.Reject("session.command.unknown_quest").With("quest", id)
	}
	status := g.progress(quest).Status
	return refuseIf(status != wanted, "session.command.quest_state", "quest", id, "state", status)
}

func (g *Game) checkObjective(questID, id string, wanted ...string) *event.Rejection {
	quest := g.Adventure.Quest(questID)
	if quest == nil {
		return g.checkQuest(questID, "active")
	}
	if quest.Objective(id) == nil {
		return event.Reject("session.command.unknown_objective").With("quest", questID).With("objective", id)
	}
	state := g.progress(quest).objective(quest.Objective(id))
	return cmp.Or(g.checkQuest(questID, "active"), refuseIf(!slices.Contains(wanted, state), "session.command.quest_state", "quest", questID, "state", state, "objective", id))
}

// ActivateQuest begins a quest.
type ActivateQuest struct {
	Label   `command:"activate_quest" by:"referee"`
	QuestID string `json:"quest_id" shape:"required,min=1"`
}

func (c ActivateQuest) check(g *Game) *event.Rejection { return g.checkQuest(c.QuestID, "inactive") }

func (c ActivateQuest) apply(g *Game) {
	quest := g.Adventure.Quest(c.QuestID)
	g.advance(quest, func(state *questState) { state.Status = "active" })
	g.World.Emit(&event.QuestActivated{QuestID: quest.ID, Name: quest.Name, Narrative: g.journal(quest.Narrative.Offer)})
}

// RevealObjective shows the players a hidden objective.
type RevealObjective struct {
	Label       `command:"reveal_objective" by:"referee"`
	QuestID     string `json:"quest_id" shape:"required,min=1"`
	ObjectiveID string `json:"objective_id" shape:"required,min=1"`
}

func (c RevealObjective) check(g *Game) *event.Rejection {
	return g.checkObjective(c.QuestID, c.ObjectiveID, "hidden")
}

func (c RevealObjective) apply(g *Game) {
	quest := g.Adventure.Quest(c.QuestID)
	o := quest.Objective(c.ObjectiveID)
	g.advance(quest, func(state *questState) { state.Revealed = append(state.Revealed, o.ID) })
	g.World.Emit(&event.ObjectiveRevealed{QuestID: quest.ID, QuestName: quest.Name, ObjectiveID: o.ID, Name: cmp.Or(o.Name, o.ID), Narrative: g.journal(o.Narrative.Offer)})
}

// CompleteObjective marks an objective as met. It completes no quest.
type CompleteObjective struct {
	Label       `command:"complete_objective" by:"referee"`
	QuestID     string `json:"quest_id" shape:"required,min=1"`
	ObjectiveID string `json:"objective_id" shape:"required,min=1"`
}

func (c CompleteObjective) check(g *Game) *event.Rejection {
	return g.checkObjective(c.QuestID, c.ObjectiveID, "hidden", "incomplete")
}

func (c CompleteObjective) apply(g *Game) {
	quest := g.Adventure.Quest(c.QuestID)
	o := quest.Objective(c.ObjectiveID)
	g.advance(quest, func(state *questState) { state.Completed = append(state.Completed, o.ID) })
	g.World.Emit(&event.ObjectiveCompleted{QuestID: quest.ID, QuestName: quest.Name, ObjectiveID: o.ID, Name: cmp.Or(o.Name, o.ID), Narrative: g.journal(o.Narrative.Progress)})
}

// CompleteQuest finishes a quest, whatever its objectives. It pays no rewards.
type CompleteQuest struct {
	Label   `command:"complete_quest" by:"referee"`
	QuestID string `json:"quest_id" shape:"required,min=1"`
}

func (c CompleteQuest) check(g *Game) *event.Rejection { return g.checkQuest(c.QuestID, "active") }

func (c CompleteQuest) apply(g *Game) {
	quest := g.Adventure.Quest(c.QuestID)
	g.advance(quest, func(state *questState) { state.Status = "completed" })
	text := g.journal(quest.Narrative.Completion)
	if g.World.Emit(&event.QuestCompleted{QuestID: quest.ID, Name: quest.Name, Narrative: text}); quest.ConcludesAdventure {
		g.end(Victory, &event.AdventureCompleted{QuestID: quest.ID, Name: quest.Name, Narrative: text})
	}
}
