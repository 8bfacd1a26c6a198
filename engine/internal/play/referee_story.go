package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
)

func init() {
	handle(referee.setFlag, nil)
	handle(referee.markTriggerFired, nil)
	handle(referee.addJournalEntry, nil)
	handle(referee.recordNote, nil)
	handle(referee.activateQuest, referee.checkActivateQuest)
	handle(referee.revealObjective, referee.checkRevealObjective)
	handle(referee.completeObjective, referee.checkCompleteObjective)
	handle(referee.completeQuest, referee.checkCompleteQuest)
}

// Limits on flags.
const maxFlags = 10_000

func (r referee) setFlag(c crawl.SetFlag) {
	put(&r.saved.Flags, c.Key, c.Value)
	if len(r.saved.Flags) > maxFlags {
		r.World.Exceed("a game can have at most %d flags", maxFlags)
	}
	r.World.Emit(&event.FlagSet{Key: c.Key, Value: c.Value})
}

func (r referee) markTriggerFired(c crawl.MarkTriggerFired) {
	put(&r.saved.Fired, c.TriggerID, true)
	r.World.Emit(&event.TriggerFired{TriggerID: c.TriggerID, Narrative: event.Text(c.Narrative)})
}

func (r referee) addJournalEntry(c crawl.AddJournalEntry) {
	r.journal(c.Text)
	r.World.Emit(&event.JournalEntryAdded{Text: c.Text, Rounds: r.World.Now()})
}

// Journal writes a line for a script, which tells the players itself.
func (g *Game) Journal(text string) { referee{g}.journal(text) }

func (r referee) journal(text string) event.Text {
	if text != "" {
		r.saved.Journal = append(r.saved.Journal, crawl.JournalEntry{Text: text, Rounds: r.World.Now()})
	}
	return event.Text(text)
}

func (r referee) recordNote(c crawl.RecordNote) { r.World.Emit(&event.NoteRecorded{Text: c.Text}) }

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

func (r referee) advance(quest *dungeon.Quest, change func(*questState)) {
	state := r.progress(quest)
	change(&state)
	put(&r.saved.Quests, quest.ID, &state)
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

func (r referee) checkQuest(id, wanted string) *event.Rejection {
	quest := r.Adventure.Quest(id)
	if quest == nil {
		return event.Reject("session.command.unknown_quest").With("quest", id)
	}
	status := r.progress(quest).Status
	return refuseIf(status != wanted, "session.command.quest_state", "quest", id, "state", status)
}

func (r referee) checkObjective(questID, id string, wanted ...string) *event.Rejection {
	quest := r.Adventure.Quest(questID)
	if quest == nil {
		return r.checkQuest(questID, "active")
	}
	if quest.Objective(id) == nil {
		return event.Reject("session.command.unknown_objective").With("quest", questID).With("objective", id)
	}
	state := r.progress(quest).objective(quest.Objective(id))
	return cmp.Or(
		r.checkQuest(questID, "active"),
		refuseIf(!slices.Contains(wanted, state), "session.command.quest_state", "quest", questID, "state", state, "objective", id),
	)
}

func (r referee) checkActivateQuest(c crawl.ActivateQuest) *event.Rejection {
	return r.checkQuest(c.QuestID, "inactive")
}

func (r referee) activateQuest(c crawl.ActivateQuest) {
	quest := r.Adventure.Quest(c.QuestID)
	r.advance(quest, func(state *questState) { state.Status = "active" })
	r.World.Emit(&event.QuestActivated{QuestID: quest.ID, Name: quest.Name, Narrative: r.journal(quest.Narrative.Offer)})
}

func (r referee) checkRevealObjective(c crawl.RevealObjective) *event.Rejection {
	return r.checkObjective(c.QuestID, c.ObjectiveID, "hidden")
}

func (r referee) revealObjective(c crawl.RevealObjective) {
	quest := r.Adventure.Quest(c.QuestID)
	o := quest.Objective(c.ObjectiveID)
	r.advance(quest, func(state *questState) { state.Revealed = append(state.Revealed, o.ID) })
	r.World.Emit(&event.ObjectiveRevealed{
		QuestID: quest.ID, QuestName: quest.Name, ObjectiveID: o.ID, Name: cmp.Or(o.Name, o.ID),
		Narrative: r.journal(o.Narrative.Offer),
	})
}

func (r referee) checkCompleteObjective(c crawl.CompleteObjective) *event.Rejection {
	return r.checkObjective(c.QuestID, c.ObjectiveID, "hidden", "incomplete")
}

func (r referee) completeObjective(c crawl.CompleteObjective) {
	quest := r.Adventure.Quest(c.QuestID)
	o := quest.Objective(c.ObjectiveID)
	r.advance(quest, func(state *questState) { state.Completed = append(state.Completed, o.ID) })
	r.World.Emit(&event.ObjectiveCompleted{
		QuestID: quest.ID, QuestName: quest.Name, ObjectiveID: o.ID, Name: cmp.Or(o.Name, o.ID),
		Narrative: r.journal(o.Narrative.Progress),
	})
}

func (r referee) checkCompleteQuest(c crawl.CompleteQuest) *event.Rejection {
	return r.checkQuest(c.QuestID, "active")
}

func (r referee) completeQuest(c crawl.CompleteQuest) {
	quest := r.Adventure.Quest(c.QuestID)
	r.advance(quest, func(state *questState) { state.Status = "completed" })
	text := r.journal(quest.Narrative.Completion)
	r.World.Emit(&event.QuestCompleted{QuestID: quest.ID, Name: quest.Name, Narrative: text})
	if quest.ConcludesAdventure {
		r.end(crawl.Victory, &event.AdventureCompleted{QuestID: quest.ID, Name: quest.Name, Narrative: text})
	}
}

// ActiveQuests returns the quests that the party has in hand.
func (g *Game) ActiveQuests() []*dungeon.Quest {
	return slices.DeleteFunc(slices.Clone(g.Adventure.Quests), func(q *dungeon.Quest) bool { return g.progress(q).Status != "active" })
}
