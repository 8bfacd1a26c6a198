package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/crawl"
)

// rulings lists the referee's commands. Those whose arguments can be counted
// come as offers; the rest, such as grant_item, by name alone.
func (l *lister) rulings() {
	for _, outcome := range [...]string{"parley", "departed"} {
		l.try(crawl.EndEncounter{Outcome: outcome}, "End the encounter: %s", outcome)
	}
	for _, member := range l.World.Party {
		l.try(crawl.RemoveMember{CharacterID: member.ID}, "%s: leave the party", member.Name)
		for item := range member.Inventory.All {
			if item.ID != "" {
				l.try(crawl.IdentifyItem{CharacterID: member.ID, ItemID: item.ID}, "%s: identify %s", member.Name, l.label(item))
			}
		}
	}
	for _, quest := range l.Adventure.Quests {
		l.try(crawl.ActivateQuest{QuestID: quest.ID}, "Begin the quest: %s", quest.Name)
		l.try(crawl.CompleteQuest{QuestID: quest.ID}, "Complete the quest: %s", quest.Name)
		for _, o := range quest.Objectives {
			l.try(crawl.RevealObjective{QuestID: quest.ID, ObjectiveID: o.ID}, "Reveal the objective: %s", cmp.Or(o.Name, o.ID))
			l.try(crawl.CompleteObjective{QuestID: quest.ID, ObjectiveID: o.ID}, "Complete the objective: %s", cmp.Or(o.Name, o.ID))
		}
	}
	for _, cmd := range [...]crawl.Command{
		crawl.GrantItem{}, crawl.GrantCoins{}, crawl.RemoveItem{}, crawl.RemoveCoins{}, crawl.AwardXP{}, crawl.AddMember{}, crawl.SpawnMonsters{}, crawl.SpawnNPCParty{},
		crawl.SetDoorState{}, crawl.PlaceParty{}, crawl.AdvanceTime{}, crawl.RollDice{}, crawl.SetFlag{}, crawl.MarkTriggerFired{}, crawl.AddJournalEntry{}, crawl.RecordNote{},
		crawl.SetAttitude{},
	} {
		if t := crawl.TypeOf(l.World.Catalog, cmd); slices.Contains(t.Modes, l.Mode()) && l.admits(cmd) {
			l.actions = append(l.actions, crawl.Action{CommandType: t.Name, Referee: true})
		}
	}
}

// admits reports whether any arguments could get a command of this type accepted.
func (l *lister) admits(cmd crawl.Command) bool {
	switch cmd.(type) {
	case crawl.SetAttitude:
		return !l.cast().Empty()
	case crawl.AddMember, crawl.PlaceParty:
		return l.checkNoEncounter() == nil
	case crawl.SpawnMonsters, crawl.SpawnNPCParty:
		return l.checkBattlefield() == nil && !l.chased()
	}
	return true
}
