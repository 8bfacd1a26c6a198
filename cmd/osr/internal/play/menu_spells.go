package play

import (
	"fmt"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
)

func (g *game) casters() []crawl.MemberView {
	return slices.DeleteFunc(slices.Clone(g.view.Party), func(member crawl.MemberView) bool { return len(member.SpellSlots) == 0 })
}

func (g *game) spellName(prepared event.PreparedSpell) string {
	spell := g.Catalog().Spell(prepared.SpellID)
	if spell == nil {
		return english.Words(prepared.SpellID)
	}
	name, _ := spell.Form(prepared.Reversed)
	return name
}

// bySpell asks who casts which spell, and then how.
func (g *game) bySpell(m *menu, offers []crawl.Offer) {
	headings, heaps := gather(offers, func(offer crawl.Offer) string {
		cast, _ := offer.Command.(crawl.CastSpell)
		return g.memberName(cast.CharacterID) + ": cast " + g.spellName(event.PreparedSpell{SpellID: cast.SpellID, Reversed: cast.Reversed})
	})
	for _, heading := range headings {
		cast, _ := heaps[heading][0].Command.(crawl.CastSpell)
		g.fold(m, heading, g.spellHelp(cast.SpellID), g.entries(heaps[heading]))
	}
}

// spellHelp says what a spell does, and what its arguments mean.
func (g *game) spellHelp(id string) (help []string) {
	spell := g.Catalog().Spell(id)
	if spell == nil || spell.Description == "" {
		return nil
	}
	help = []string{spell.Description}
	for _, mode := range spell.Modes {
		for _, arg := range mode.Args {
			if arg.Description != "" {
				help = append(help, english.Capital(english.Words(arg.Name))+": "+arg.Description)
			}
		}
	}
	return slices.Compact(help)
}

// objection says why a command would be refused, or is empty.
func (g *game) objection(cmd crawl.Command) string {
	result, err := g.Preview(g.role, cmd)
	if err != nil {
		return err.Error()
	}
	return g.explain(result.Rejections)
}

func (g *game) castersMenu(m *menu) {
	m.entries = g.errandEntries(g.errandsOf(crawl.Prepare))
	for _, member := range g.casters() {
		plan := crawl.PrepareSpells{CharacterID: member.ID}
		m.add(member.Name+", who has ready: "+list(each(member.MemorizedSpells, g.spellName)),
			g.opener(member.Name+"'s spells", func(m *menu) { g.prepareMenu(m, member, &plan) }))
	}
}

// prepareMenu fills a caster's slots one by one.
func (g *game) prepareMenu(m *menu, member crawl.MemberView, plan *crawl.PrepareSpells) {
	m.text = []string{"Slots: " + slots(member), "Chosen: " + list(each(plan.Selections, g.spellName))}
	if why := g.objection(*plan); why != "" {
		m.text = append(m.text, why)
	}
	for _, offer := range g.offers("prepare_spells", "learn_spell") {
		switch cmd := offer.Command.(type) {
		case crawl.LearnSpell:
			if _, deed := g.split(offer); cmd.CharacterID == member.ID {
				m.add(deed, func() { g.do(cmd) })
			}
		case crawl.PrepareSpells:
			longer := crawl.PrepareSpells{CharacterID: member.ID, Selections: slices.Concat(plan.Selections, cmd.Selections)}
			if cmd.CharacterID == member.ID && len(cmd.Selections) == 1 && g.objection(longer) == "" {
				m.add("Choose "+g.spellName(cmd.Selections[0]), func() { *plan = longer })
			}
		}
	}
	if plan.Selections != nil {
		m.add("Prepare what is chosen", func() {
			if g.do(*plan) {
				g.back()
			}
		})
		m.add("Choose afresh", func() { plan.Selections = nil })
	}
}

func slots(member crawl.MemberView) string {
	var parts []string
	for i, count := range member.SpellSlots {
		parts = append(parts, fmt.Sprintf("%d of level %d", count, i+1))
	}
	return list(parts)
}
