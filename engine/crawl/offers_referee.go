package crawl

import (
	"cmp"
	"slices"
)

// rulings lists the referee's commands. Those whose arguments can be counted
// come as offers; the rest, such as grant_item, by name alone.
func (l *lister) rulings() {
	for _, outcome := range [...]string{"parley", "departed"} {
		l.try(EndEncounter{Outcome: outcome}, "End the encounter: %s", outcome)
	}
	for _, member := range l.World.Party {
		l.try(RemoveMember{CharacterID: member.ID}, "%s: leave the party", member.Name)
		for item := range member.Inventory.All {
			if item.ID != "" {
				l.try(IdentifyItem{CharacterID: member.ID, ItemID: item.ID}, "%s: identify %s", member.Name, item.Label())
			}
		}
	}
	for _, quest := range l.Adventure.Quests {
		l.try(ActivateQuest{QuestID: quest.ID}, "Begin the quest: %s", quest.Name)
		l.try(CompleteQuest{QuestID: quest.ID}, "Complete the quest: %s", quest.Name)
		for _, o := range quest.Objectives {
			l.try(RevealObjective{QuestID: quest.ID, ObjectiveID: o.ID}, "Reveal the objective: %s", cmp.Or(o.Name, o.ID))
			l.try(CompleteObjective{QuestID: quest.ID, ObjectiveID: o.ID}, "Complete the objective: %s", cmp.Or(o.Name, o.ID))
		}
	}
	for _, cmd := range [...]Command{
		GrantItem{}, GrantCoins{}, RemoveItem{}, RemoveCoins{}, AwardXP{}, AddMember{}, SpawnMonsters{}, SpawnNPCParty{},
		SetDoorState{}, PlaceParty{}, AdvanceTime{}, RollDice{}, SetFlag{}, MarkTriggerFired{}, AddJournalEntry{}, RecordNote{},
	} {
		if t := TypeOf(l.World.Catalog, cmd); slices.Contains(t.Modes, l.Mode()) && l.admits(cmd) {
			l.actions = append(l.actions, Action{CommandType: t.Name, Referee: true})
		}
	}
}

// admits reports whether any arguments could get a command of this type accepted.
func (l *lister) admits(cmd Command) bool {
	switch cmd.(type) {
	case AddMember, PlaceParty:
		return l.checkNoEncounter() == nil
	case SpawnMonsters, SpawnNPCParty:
		return l.level != nil && !l.chased()
	}
	return true
}
