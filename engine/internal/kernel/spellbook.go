package kernel

import (
	"maps"
	"slices"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// Slots is how many spells of a level a character can memorize.
func (c *Creature) Slots(spellLevel int) int { return c.slots(spellLevel, false) }

// ApparentSlots is [Creature.Slots] as players know it, leaving out unidentified items.
func (c *Creature) ApparentSlots(spellLevel int) int { return c.slots(spellLevel, true) }

func (c *Creature) slots(spellLevel int, apparent bool) int {
	const most = 100
	slots := c.class.Slots(c.Level, spellLevel)
	if slots == 0 || !c.hearing(hook.ValueSpellSlots) {
		return slots
	}
	m := Moment{Source: c, Target: c, apparent: apparent, Details: &Details{SlotLevel: spellLevel}}
	return min(max(c.value(hook.ValueSpellSlots, slots, &m), 0), most)
}

// CheckMemorize returns every reason why c cannot prepare those spells.
func (w *World) CheckMemorize(c *Creature, selections []event.PreparedSpell) (refused event.Rejections) {
	if c.class == nil || c.class.Magic == nil {
		return event.Reject("magic.memorize.not_a_caster").With("class", c.ClassID).Only()
	}
	chosen := map[int]int{}
	for _, selection := range selections {
		var fault string
		switch spell := w.Catalog.Spell(selection.SpellID); {
		case spell == nil:
			fault = "unknown_spell"
		case c.class.SpellLevel(spell) == 0:
			fault = "wrong_list"
		case c.class.Casts("divine") && selection.Reversed:
			fault = "divine_reverses_at_cast"
		case c.class.Casts("arcane") && !slices.Contains(c.SpellBook, spell.ID):
			fault = "not_in_book"
		case selection.Reversed && spell.Reverse == nil:
			fault = "not_reversible"
		default:
			chosen[c.class.SpellLevel(spell)]++
			continue
		}
		refused = append(refused, event.Reject("magic.memorize."+fault).With("spell", selection.SpellID).With("list", c.class.Magic.List))
	}
	for _, level := range slices.Sorted(maps.Keys(chosen)) {
		if slots := c.Slots(level); chosen[level] > slots {
			refused = append(refused, event.Reject("magic.memorize.slots_exceeded").
				WithInt("spell_level", level).WithInt("slots", slots).WithInt("selected", chosen[level]))
		}
	}
	return refused
}

// Memorize replaces all that c has in mind.
func (w *World) Memorize(c *Creature, selections []event.PreparedSpell) {
	c.Memorized = slices.Clone(selections)
	for i := range c.Memorized {
		c.Memorized[i].SpellID = w.spellID(c.Memorized[i].SpellID)
	}
	w.Emit(&event.SpellsMemorized{CasterID: c.ID, Prepared: slices.Clone(c.Memorized)})
}

// CheckLearn returns the reason why a spell cannot go into c's book.
func (w *World) CheckLearn(c *Creature, spellID string) *event.Rejection {
	refuse := func(fault string) *event.Rejection { return event.Reject("magic.book."+fault).With("spell", spellID) }
	spell := w.Catalog.Spell(spellID)
	switch {
	case c.class == nil || !c.class.Casts("arcane"):
		return refuse("not_arcane").With("class", c.ClassID)
	case spell == nil:
		return refuse("unknown_spell")
	case c.class.SpellLevel(spell) == 0:
		return refuse("wrong_list").With("list", c.class.Magic.List)
	case slices.Contains(c.SpellBook, spell.ID):
		return refuse("duplicate")
	}
	level, held := c.class.SpellLevel(spell), 0
	for _, id := range c.SpellBook {
		if known := w.Catalog.Spell(id); known != nil && c.class.SpellLevel(known) == level {
			held++
		}
	}
	if capacity := c.class.Slots(c.Level, level); held >= capacity {
		return refuse("capacity_exceeded").WithInt("spell_level", level).WithInt("capacity", capacity)
	}
	return nil
}

// Learn writes a spell into c's book.
func (w *World) Learn(c *Creature, spellID string) {
	c.SpellBook = append(c.SpellBook, w.spellID(spellID))
	w.Emit(&event.SpellBookUpdated{CasterID: c.ID, SpellID: w.spellID(spellID)})
}

// copyOf finds the first memorized copy that can be cast in that form, or -1.
func (c *Creature) copyOf(spellID string, reversed bool) int {
	eitherWay := c.class != nil && c.class.Casts("divine")
	return slices.IndexFunc(c.Memorized, func(p event.PreparedSpell) bool {
		return p.SpellID == spellID && (eitherWay || p.Reversed == reversed)
	})
}

// Disrupt makes c lose a declared spell. With a reason, a rejection code, the
// spell has fizzled; with none, a blow has disrupted it.
func (w *World) Disrupt(c *Creature, spellID string, reversed bool, reason string) {
	spellID = w.spellID(spellID)
	i := c.copyOf(spellID, reversed)
	if i < 0 {
		i = c.copyOf(spellID, !reversed)
	}
	if i >= 0 {
		c.Memorized = slices.Delete(c.Memorized, i, i+1)
	}
	w.emitLost(c, spellID, reversed, reason)
}

func (w *World) emitLost(c *Creature, spellID string, reversed bool, reason string) {
	lost := &event.SpellDisrupted{CasterID: c.ID, SpellID: spellID, Reversed: reversed, Reason: event.Text(reason)}
	if reason != "" {
		lost.Code = "magic.cast.fizzled"
	}
	w.Emit(lost)
}
