package play

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

func (l *lister) studies(member *kernel.Creature) {
	class := member.Class()
	if class.Magic == nil {
		return
	}
	byLevel := map[int][]*catalog.Spell{}
	for _, id := range slices.Sorted(slices.Values(l.spellsToStudy(member))) {
		spell := l.World.Catalog.Spell(id)
		if level := class.SpellLevel(spell); level > 0 {
			byLevel[level] = append(byLevel[level], spell)
		}
	}
	rested := l.Preview(crawl.PrepareSpells{CharacterID: member.ID}) == nil
	var full, choices []event.PreparedSpell
	for level := 1; class.Slots(member.Level, level) > 0; level++ {
		var known []event.PreparedSpell
		for _, spell := range byLevel[level] {
			l.try(crawl.LearnSpell{CharacterID: member.ID, SpellID: spell.ID}, "%s: learn %s", member.Name, spell.Name)
			for _, form := range [...]event.PreparedSpell{{SpellID: spell.ID}, {SpellID: spell.ID, Reversed: true}} {
				mode := spell.Mode("", form.Reversed)
				if rested && mode != nil && mode.Written() && l.World.CheckMemorize(member, []event.PreparedSpell{form}) == nil {
					known = append(known, form)
				}
			}
		}
		for slot := range member.ApparentSlots(level) * min(len(known), 1) {
			full = append(full, known[slot%len(known)])
		}
		choices = append(choices, known...)
	}
	if len(full) > 1 {
		l.try(crawl.PrepareSpells{CharacterID: member.ID, Selections: full}, "%s: prepare a spell in every slot", member.Name)
	}
	for _, form := range choices {
		name, _ := l.World.Catalog.Spell(form.SpellID).Form(form.Reversed)
		l.try(crawl.PrepareSpells{CharacterID: member.ID, Selections: []event.PreparedSpell{form}}, "%s: prepare only %s", member.Name, name)
	}
}

func (l *lister) spells(member *kernel.Creature) {
	for _, w := range l.waysToCast(member) {
		l.tryWay(member, w, crawl.CastSpell{
			CharacterID: member.ID, SpellID: w.spellID, Mode: w.mode, Reversed: w.reversed, Targets: w.targets, Args: w.args,
		})
	}
}

func (l *lister) uses(member *kernel.Creature, item *kernel.Item) {
	for _, w := range l.waysToUse(member, item) {
		l.tryWay(member, w, crawl.UseItem{
			CharacterID: member.ID, ItemID: item.ID, SpellID: w.spellID, Mode: w.mode, Targets: w.targets, Args: w.args, Experiment: !item.Known(),
		})
	}
}

// grants lists what abilities and effects let the party's side do outside battle.
func (l *lister) grants() {
	for _, c := range l.World.Creatures() {
		for _, action := range l.granted(c) {
			for _, w := range l.waysToAim(c, &action.Power, kernel.LevelOf(action, c), strings.ToLower(action.Name)) {
				l.tryWay(c, w, crawl.TakeAction{CharacterID: c.ID, Action: action.ID, Targets: w.targets, Args: w.args})
			}
		}
	}
}

func (l *lister) added(action *catalog.Action) {
	if action.Offers != nil {
		l.scripted(action)
		return
	}
	name := crawl.CustomType(l.World.Catalog, action)
	if action.By != "member" {
		for _, w := range l.waysToAim(nil, &action.Power, 1, action.Name) {
			l.tryWay(nil, w, crawl.Custom{Type: name, Targets: w.targets, Args: w.args})
		}
		return
	}
	for _, member := range l.World.Party {
		for _, w := range l.waysToAim(member, &action.Power, member.Level, strings.ToLower(action.Name)) {
			l.tryWay(member, w, crawl.Custom{Type: name, CharacterID: member.ID, Targets: w.targets, Args: w.args})
		}
	}
}
