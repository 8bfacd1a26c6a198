package kernel

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// A Casting is one use of a spell, by any route.
type Casting struct {
	Caster   *Creature
	SpellID  string
	Mode     string // empty for the first
	Reversed bool
	Aim
	// Level, if set, is the caster level, and no memorized copy is needed: a
	// scroll or a device supplies the spell.
	Level int
	From  *Item // the scroll or ring that holds the spell, if one does
	// Restraint says what binds or gags the caster, if anything.
	Restraint string
}

// Power returns the mode that is being cast, or nil if there is no such thing.
func (w *World) Power(c *Casting) *catalog.Power {
	if spell := w.Catalog.Spell(c.SpellID); spell != nil {
		if mode := spell.Mode(c.Mode, c.Reversed); mode != nil {
			return &mode.Power
		}
	}
	return nil
}

// CheckSpeech returns a rejection if a house rule or the party's surroundings stop spells.
func (w *World) CheckSpeech(caster *Creature) *event.Rejection {
	for _, o := range w.ambient {
		silent := o.Traits.Prevents&catalog.Casting != 0 || o.Effect != nil && o.Effect.Def.Condition == "silenced"
		if silent && (caster.Side == PartySide || o.Effect == nil) { // strangers may stand clear of one cell
			return event.Reject("magic.cast.silenced_area").With("caster", caster.ID)
		}
	}
	return nil
}

// CheckCast returns the reasons why a spell cannot be cast. A target that is
// immune or unsuitable is never one, since that would give it away.
func (w *World) CheckCast(c *Casting) (refused event.Rejections) {
	refuse := func(code string) *event.Rejection {
		return event.Reject("magic.cast."+code).With("caster", c.Caster.ID).With("spell", c.SpellID)
	}
	spell, power := w.Catalog.Spell(c.SpellID), w.Power(c)
	switch {
	case spell == nil:
		return refuse("unknown_spell").Only()
	case !c.Caster.Can(catalog.Casting):
		return refuse("caster_incapacitated").With("condition", c.Caster.barredBy(catalog.Acting|catalog.Casting)).Only()
	case c.Restraint != "":
		return refuse("caster_restrained").With("restraint", c.Restraint).Only()
	case !c.Caster.Can(catalog.AnyMagic):
		return refuse("anti_magic_shell").Only()
	case c.Reversed && spell.Reverse == nil:
		return refuse("not_reversible").Only()
	case power == nil:
		return refuse("unknown_mode").With("mode", c.Mode).Only()
	case c.Place != "" && !suitsPlace(&power.Target, c.Place):
		return refuse("unknown_target").With("target", c.Place).Only()
	case c.Level == 0 && c.Caster.copyOf(spell.ID, c.Reversed) < 0:
		refused = refuse("not_memorized").WithInt("reversed", asInt(c.Reversed)).Only()
	}
	if !power.Written() {
		return cmp.Or(refused.First(), refuse("unwritten")).Only()
	}
	if refused = append(refused, w.checkAim(power, spell.ID, c.Mode, cmp.Or(c.Level, c.Caster.HD()), &c.Aim)...); refused != nil {
		return refused
	}
	if power.Allow != nil {
		m := w.aimed(w.spellCause(c), power, &c.Aim)
		if refusal := w.permits(power.Allow, spellOwner(&m), &m); refusal != nil {
			return refusal.Only()
		}
	}
	if power.Attacks() {
		if refusal := w.checkPowerAttack(power, w.spellCause(c), &c.Aim); refusal != nil {
			return refusal.Only()
		}
	}
	if !w.Hears(hook.AllowCast, c.Caster) {
		return nil
	}
	request := w.aimed(w.spellCause(c), power, &c.Aim)
	request.Item = c.From
	return w.Allows(hook.AllowCast, c.Caster, &request).Only()
}

func (w *World) spellCause(c *Casting) Moment {
	spell := w.Catalog.Spell(c.SpellID)
	return Moment{
		Source: c.Caster, Origin: &spell.Entry, Spell: spell, Name: spell.Mode(c.Mode, c.Reversed).Key,
		Level: cmp.Or(c.Level, c.Caster.HD()), Stream: w.Dice.Of(dice.Magic), Marks: spellMark | MagicalMark,
	}
}

func spellOwner(m *Moment) *Owner {
	return &Owner{Traits: &catalog.Traits{Origin: m.Origin}, Subject: m.Source}
}

// Cast casts a spell that has passed [World.CheckCast].
func (w *World) Cast(c *Casting) {
	if c.Level > 0 {
		w.work(c)
		return
	}
	step := w.aimed(w.spellCause(c), w.Power(c), &c.Aim)
	i := c.Caster.copyOf(step.Spell.ID, c.Reversed)
	if i < 0 {
		return
	}
	spent := c.Caster.Memorized[i]
	c.Caster.Memorized = slices.Delete(c.Caster.Memorized, i, i+1)
	w.Step(hook.InsteadCast, c.Caster, &step, func(*Moment) { w.work(c) })
	if step.Details.Keep {
		c.Caster.Memorized = slices.Insert(c.Caster.Memorized, min(i, len(c.Caster.Memorized)), spent)
	}
}

func (w *World) work(c *Casting) {
	m, power := w.spellCause(c), w.Power(c)
	cast := &event.SpellCast{
		Header: Coded("magic.cast.cast"), CasterID: c.Caster.ID, SpellID: m.Spell.ID, Mode: m.Name,
		Reversed: c.Reversed, TargetIDs: c.refs(), Manual: power.Referee,
	}
	w.Emit(cast)
	w.Fire(hook.OnCast, c.Caster, new(w.aimed(m, power, &c.Aim)))
	before := w.changes
	w.resolve(power, spellOwner(&m), m, &c.Aim)
	if w.changes == before && !power.Referee {
		cast.Code = "magic.cast.no_effect" // known only now, though the event goes first
	}
}

// CouldHelp reports whether a casting could change anything for its one target.
func (w *World) CouldHelp(c *Casting) bool {
	m, p, patient := w.spellCause(c), w.Power(c), c.Targets[0]
	if m = w.aimed(m, p, &c.Aim); !w.canAffect(p, spellOwner(&m), &m, patient) {
		return false
	}
	heals := p.Heal != nil && patient.Alive() && patient.HP < patient.MaxHP && patient.Can(catalog.Healing|catalog.MagicalHealing)
	return heals || p.Useful != nil || p.Revive && !patient.Alive() || slices.ContainsFunc(p.Cure, patient.curable) ||
		p.Heal == nil && !p.Revive && p.Cure == nil
}

// LowestLevel is the least level at which a kind of caster, arcane or divine, can cast a spell.
func (w *World) LowestLevel(kind string, spell *catalog.Spell) int {
	class := w.Catalog.Class(w.System.Lists[kind])
	for level := 1; level < class.MaxLevel; level++ {
		if class.Slots(level, max(class.SpellLevel(spell), 1)) > 0 {
			return level
		}
	}
	return class.MaxLevel
}

// Bystander returns a caster of a kind, arcane or divine, who is not in play.
func (w *World) Bystander(id, kind string, level int) *Creature {
	class := w.Catalog.Class(w.System.Lists[kind])
	c := &Creature{
		ID: id, Kind: NPC, Side: PartySide, Name: class.Name, ClassID: class.ID, Level: min(level, class.MaxLevel), MaxHP: 1, HP: 1,
		Scores: catalog.Scores{STR: 10, INT: 10, WIS: 10, DEX: 10, CON: 10, CHA: 10}, world: w, class: class,
	}
	c.refresh()
	return c
}
