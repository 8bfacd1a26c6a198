package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
)

// Limits on flags.
const maxFlags = 10_000

func (g *Game) setFlag(c crawl.SetFlag) {
	put(&g.saved.Flags, c.Key, c.Value)
	if len(g.saved.Flags) > maxFlags {
		g.World.Exceed("a game can have at most %d flags", maxFlags)
	}
	g.World.Emit(&event.FlagSet{Key: c.Key, Value: c.Value})
}

func (g *Game) markTriggerFired(c crawl.MarkTriggerFired) {
	put(&g.saved.Fired, c.TriggerID, true)
	g.World.Emit(&event.TriggerFired{TriggerID: c.TriggerID, Narrative: event.Text(c.Narrative)})
}

func (g *Game) addJournalEntry(c crawl.AddJournalEntry) {
	g.journal(c.Text)
	g.World.Emit(&event.JournalEntryAdded{Text: c.Text, Rounds: g.World.Now()})
}

func (g *Game) journal(text string) event.Text {
	if text != "" {
		g.saved.Journal = append(g.saved.Journal, crawl.JournalEntry{Text: text, Rounds: g.World.Now()})
	}
	return event.Text(text)
}

func (g *Game) recordNote(c crawl.RecordNote) { g.World.Emit(&event.NoteRecorded{Text: c.Text}) }

type questState struct {
	Status    string   `json:"status"`
	Revealed  []string `json:"revealed,omitempty"`
	Completed []string `json:"completed,omitempty"`
	Shortened bool     `json:"shortened,omitempty"` // an edit has cut an objective that was still to do
}

// fulfils reports whether enough is done. Completed may hold objectives that an edit has cut.
func (s questState) fulfils(quest *dungeon.Quest) bool {
	done := 0
	for _, o := range quest.Objectives {
		if s.objective(o) == "complete" {
			done++
		}
	}
	return done == len(quest.Objectives) || done > 0 && quest.Completion == "any"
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

func (g *Game) checkActivateQuest(c crawl.ActivateQuest) *event.Rejection {
	return g.checkQuest(c.QuestID, "inactive")
}

func (g *Game) activateQuest(c crawl.ActivateQuest) {
	quest := g.Adventure.Quest(c.QuestID)
	g.advance(quest, func(state *questState) { state.Status = "active" })
	g.World.Emit(&event.QuestActivated{QuestID: quest.ID, Name: quest.Name, Narrative: g.journal(quest.Narrative.Offer)})
}

func (g *Game) checkRevealObjective(c crawl.RevealObjective) *event.Rejection {
	return g.checkObjective(c.QuestID, c.ObjectiveID, "hidden")
}

func (g *Game) revealObjective(c crawl.RevealObjective) {
	quest := g.Adventure.Quest(c.QuestID)
	o := quest.Objective(c.ObjectiveID)
	g.advance(quest, func(state *questState) { state.Revealed = append(state.Revealed, o.ID) })
	g.World.Emit(&event.ObjectiveRevealed{QuestID: quest.ID, QuestName: quest.Name, ObjectiveID: o.ID, Name: cmp.Or(o.Name, o.ID), Narrative: g.journal(o.Narrative.Offer)})
}

func (g *Game) checkCompleteObjective(c crawl.CompleteObjective) *event.Rejection {
	return g.checkObjective(c.QuestID, c.ObjectiveID, "hidden", "incomplete")
}

func (g *Game) completeObjective(c crawl.CompleteObjective) {
	quest := g.Adventure.Quest(c.QuestID)
	o := quest.Objective(c.ObjectiveID)
	g.advance(quest, func(state *questState) { state.Completed = append(state.Completed, o.ID) })
	g.World.Emit(&event.ObjectiveCompleted{QuestID: quest.ID, QuestName: quest.Name, ObjectiveID: o.ID, Name: cmp.Or(o.Name, o.ID), Narrative: g.journal(o.Narrative.Progress)})
}

func (g *Game) checkCompleteQuest(c crawl.CompleteQuest) *event.Rejection {
	return g.checkQuest(c.QuestID, "active")
}

func (g *Game) completeQuest(c crawl.CompleteQuest) {
	quest := g.Adventure.Quest(c.QuestID)
	g.advance(quest, func(state *questState) { state.Status = "completed" })
	text := g.journal(quest.Narrative.Completion)
	g.World.Emit(&event.QuestCompleted{QuestID: quest.ID, Name: quest.Name, Narrative: text})
	if quest.ConcludesAdventure {
		g.end(crawl.Victory, &event.AdventureCompleted{QuestID: quest.ID, Name: quest.Name, Narrative: text})
	}
}
