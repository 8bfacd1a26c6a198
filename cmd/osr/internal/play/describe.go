package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/session"
)

func (p *plain) describe(view session.PlayerView) {
	description := view.TownName + ". " + view.TownDescription
	if here := view.Here; here != nil {
		description = here.Name + ". " + here.Description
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
