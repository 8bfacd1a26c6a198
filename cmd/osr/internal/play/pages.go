package play

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
)

func (g *game) sheetsPage(m *menu) {
	today := cli.When(g.view.View) + ". " + cli.Supplies(g.view.Supplies)
	m.text = slices.Concat([]string{today}, each(g.view.Panels, cli.Panel), []string{""})
	for _, member := range g.view.Party {
		m.text = append(append(m.text, g.sheet(member)...), "")
	}
	for _, ally := range g.view.Allies {
		m.text = append(m.text, allySheet(ally, "an ally")...)
	}
	for _, absent := range g.view.Away {
		m.text = append(m.text, allySheet(absent, "away")...)
	}
	for _, holding := range g.view.Holdings {
		m.text = append(m.text, cli.Holding(g.view.View, holding)...)
	}
}

func allySheet(c crawl.CreatureView, standing string) []string {
	lines := []string{list(append([]string{c.Name, standing}, each(c.Conditions, english.Words)...))}
	if load := c.Carries; load != nil {
		lines = append(lines, "  Pack: "+list(cli.GoodsAndCoins(load.GoodsView, load.Containers)), "  "+english.Capital(burden(load)))
	}
	return lines
}

func burden(load *crawl.LoadView) string {
	return fmt.Sprintf("load %d of %d, moves %d'", load.Load, load.MaxLoad, load.Movement)
}

func skills(m crawl.MemberView) (chances []string) {
	for _, skill := range slices.Sorted(maps.Keys(m.Skills)) {
		switch name, chance := english.Words(string(skill)), m.Skills[skill]; {
		case chance == 0:
		case chance >= 100:
			chances = append(chances, name)
		case skill.Die() == 100:
			chances = append(chances, fmt.Sprintf("%s %d%%", name, chance))
		default:
			chances = append(chances, fmt.Sprintf("%s %d in %d", name, chance, skill.Die()))
		}
	}
	return chances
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
	lines := []string{
		fmt.Sprintf("%s, %s %s of level %d, %s", m.Name, m.Alignment, m.ClassName, m.Level, xp),
		fmt.Sprintf("  %d/%d hp, AC %d, THAC0 %d. %s", m.CurrentHP, m.MaxHP, m.AC, m.THAC0, scores(m.Scores)),
		fmt.Sprintf("  Saves: death %d, wands %d, paralysis %d, breath %d, spells %d", m.Saves.Death, m.Saves.Wands, m.Saves.Paralysis, m.Saves.Breath, m.Saves.Spells),
		"  Equipped: " + list(each(equipped, cli.Item)),
		"  Pack: " + list(cli.Goods(inv.GoodsView, inv.Containers)),
		fmt.Sprintf("  Purse: %s. Load %d, moves %d'", purse(inv.Purse), m.Load, m.Movement),
	}
	if m.Service != nil {
		lines = append(lines, "  "+cli.Service(m))
	}
	if chances := skills(m); chances != nil {
		lines = append(lines, "  Skills: "+list(chances))
	}
	if len(m.Languages) > 1 {
		lines = append(lines, "  Speaks: "+list(each(m.Languages, func(id string) string { return cmp.Or(g.Name("language", id), english.Words(id)) })))
	}
	if len(m.SpellSlots) > 0 {
		lines = append(lines, "  Spells ready: "+list(each(m.MemorizedSpells, g.spellName))+". Slots: "+slots(m))
	}
	if len(m.SpellBook) > 0 {
		lines = append(lines, "  Spell book: "+list(each(m.SpellBook, func(id string) string { return g.spellName(event.PreparedSpell{SpellID: id}) })))
	}
	for _, panel := range m.Panels {
		lines = append(lines, "  "+cli.Panel(panel))
	}
	if effects := g.effects(m, true); len(effects) > 0 {
		lines = append(lines, "  Now: "+list(effects))
	}
	return lines
}

func (g *game) countryPage(m *menu) {
	if g.view.Region == nil {
		m.text = []string{"This adventure has no map of the country."}
		return
	}
	const width, height = 79, 25
	m.text = slices.Concat(cli.PlainHexMap(g.view.View, width, height), cli.Places(g.view.Region))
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
	for _, faction := range g.view.Factions {
		m.text = append(m.text, cli.Faction(faction), "")
	}
	if r := g.view.Region; r != nil {
		m.text = append(m.text, "On the map: "+strings.Join(cli.Places(r), "; ")+".", "")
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
