package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/session"
)

func (p *plain) describe(view session.PlayerView) {
	description := strings.TrimSpace(view.TownName + ". " + view.TownDescription)
	if here := view.Here; here != nil {
		description = strings.TrimSpace(here.Name + ". " + here.Description)
		for _, feature := range here.Features {
			if feature.Description != "" && !feature.Emptied {
				description += "\nHere: " + feature.Description
			}
		}
		if !view.Lit {
			description += "\nIt is dark."
		}
	}
	if p.say(""); description != p.shown {
		p.shown = description
		p.say("%s", description)
	}
	if view.Encounter == nil && view.Here != nil {
		p.say("Ways out: %s.", cmp.Or(strings.Join(exits(view), ", "), "none"))
	}
	if view.Encounter != nil {
		for _, group := range view.Encounter.Groups {
			if group.Count > 0 {
				p.say("%d × %s, %d' away. %s", group.Count, group.Label, group.DistanceFeet, strings.Join(group.VisibleConditions, ", "))
			}
		}
		p.describeParty(view, false)
	}
	if q := p.game.Question(); q != nil {
		p.say("%s", q.Prompt)
	}
}

func exits(view session.PlayerView) (ways []string) {
	at := view.Location
	for _, level := range view.Explored {
		if level.DungeonID != at.DungeonID || level.LevelNumber != at.LevelNumber {
			continue
		}
		for _, direction := range dungeon.Directions {
			switch edge := level.Edges[at.Position.Side(direction)]; {
			case edge.Kind == "door" && edge.DoorOpen:
				ways = append(ways, string(direction)+" (open door)")
			case edge.Kind == "door":
				ways = append(ways, string(direction)+" (shut door)")
			case edge.Kind == "open", edge.Kind == "passage":
				ways = append(ways, string(direction))
			}
		}
	}
	if view.Here.Stairs != "" {
		ways = append(ways, strings.ReplaceAll(view.Here.Stairs, "_", " "))
	}
	return ways
}

func (p *plain) describeParty(view session.PlayerView, full bool) {
	for _, m := range view.Party {
		p.say("%s, %s %d: %d/%d hp, AC %d. %s", m.Name, m.ClassName, m.Level, m.CurrentHP, m.MaxHP, m.AC, strings.Join(m.Conditions, ", "))
		if !full {
			continue
		}
		inv, s := m.Inventory, m.Scores
		equipped := slices.Concat(inv.Wielded, inv.Rings)
		for _, item := range [...]*crawl.ItemView{inv.Armour, inv.Shield} {
			if item != nil {
				equipped = append(equipped, *item)
			}
		}
		p.say("  STR %d INT %d WIS %d DEX %d CON %d CHA %d; %d XP", s.STR, s.INT, s.WIS, s.DEX, s.CON, s.CHA, m.XP)
		p.say("  Equipped: %s\n  Pack: %s\n  Purse: %s", names(equipped), names(inv.Items), inv.Purse)
		for _, prepared := range m.MemorizedSpells {
			p.say("  Memorized: %s", p.game.Name("spell", prepared.SpellID))
		}
	}
}

func names(items []crawl.ItemView) string {
	var parts []string
	for _, item := range items {
		parts = append(parts, strings.TrimSuffix(fmt.Sprintf("%s ×%d", item.Display, item.Quantity), " ×1"))
	}
	return strings.Join(parts, ", ")
}
