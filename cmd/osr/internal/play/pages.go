package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

func (g *game) sheetsPage(m *menu) {
	for _, member := range g.view.Party {
		m.text = append(append(m.text, g.sheet(member)...), "")
	}
}

func (g *game) sheet(m crawl.MemberView) []string {
	inv := m.Inventory
	equipped := slices.Concat(inv.Wielded, inv.Rings)
	for _, item := range [...]*crawl.ItemView{inv.Armour, inv.Shield} {
		if item != nil {
			equipped = append(equipped, *item)
		}
	}
	xp := fmt.Sprintf("%d XP", m.XP)
	if m.NextLevelXP.Valid {
		xp = fmt.Sprintf("%d of %d XP", m.XP, m.NextLevelXP.Value)
	}
	carried := append(each(inv.Items, itemName), each(inv.Valuables, func(v crawl.ValuableView) string { return v.Label() })...)
	lines := []string{
		fmt.Sprintf("%s, %s %s of level %d, %s", m.Name, m.Alignment, m.ClassName, m.Level, xp),
		fmt.Sprintf("  %d/%d hp, AC %d, THAC0 %d. %s", m.CurrentHP, m.MaxHP, m.AC, m.THAC0, scores(m.Scores)),
		fmt.Sprintf("  Saves: death %d, wands %d, paralysis %d, breath %d, spells %d", m.Saves[0], m.Saves[1], m.Saves[2], m.Saves[3], m.Saves[4]),
		"  Equipped: " + list(each(equipped, itemName)),
		"  Pack: " + list(carried),
		fmt.Sprintf("  Purse: %s. Load %d, moves %d'", purse(inv.Purse), m.Load, m.Movement),
	}
	if len(m.SpellSlots) > 0 {
		lines = append(lines, "  Spells ready: "+list(each(m.MemorizedSpells, g.spellName))+". Slots: "+slots(m))
	}
	if len(m.SpellBook) > 0 {
		lines = append(lines, "  Spell book: "+list(each(m.SpellBook, func(id string) string { return g.spellName(event.PreparedSpell{SpellID: id}) })))
	}
	if effects := g.effects(m); len(effects) > 0 {
		lines = append(lines, "  Now: "+list(effects))
	}
	return lines
}

func itemName(item crawl.ItemView) string {
	name := strings.TrimSuffix(fmt.Sprintf("%s ×%d", item.Display, item.Quantity), " ×1")
	if item.Cursed {
		name += " (cursed)"
	}
	return name
}

func (g *game) journalPage(m *menu) {
	for _, quest := range g.view.Quests {
		if m.text = append(m.text, "Quest: "+quest.Name); quest.Narrative != "" {
			m.text = append(m.text, "  "+strings.TrimPrefix(quest.Speaker+": "+quest.Narrative, ": "))
		}
		for _, objective := range quest.Objectives {
			box := "  [ ] "
			if objective.State == "complete" {
				box = "  [x] "
			}
			m.text = append(m.text, box+objective.Name)
		}
		m.text = append(m.text, "")
	}
	for _, hook := range g.view.Hooks {
		m.text = append(m.text, "Heard in town: "+hook, "")
	}
	for _, written := range g.view.Journal {
		m.text = append(m.text, clock(written.Rounds)+": "+written.Text)
	}
	if m.text == nil {
		m.text = []string{"Nothing is written yet."}
	}
}
