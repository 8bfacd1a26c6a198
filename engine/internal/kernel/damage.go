package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// The damage keys that the wire format and its rules name.
const (
	magicType  = "magic"
	silverType = "silver"
	poisonType = "poison"
)

// withType adds a damage type, keeping materials first, then magic, then elements.
func (w *World) withType(types []string, extra string) []string {
	if slices.Contains(types, extra) {
		return types
	}
	place := func(name string) int {
		switch {
		case w.isElement(name):
			return 2
		case name == magicType:
			return 1
		}
		return 0
	}
	types = append(slices.Clip(types), extra)
	slices.SortStableFunc(types, func(a, b string) int { return place(a) - place(b) })
	return types
}

func (w *World) isElement(name string) bool {
	damageType := w.Catalog.DamageType(name)
	return damageType != nil && damageType.Element
}

func idOf(c *Creature) event.Text {
	if c == nil {
		return ""
	}
	return event.Text(c.ID)
}

// absorbs reports, with an event, whether the target's defences shut damage out.
func (w *World) absorbs(m *Moment) bool {
	if !w.shutsOut(m) {
		return false
	}
	w.Emit(&event.DamageAbsorbed{TargetID: m.Target.ID, AttackerID: idOf(m.Source), Keys: slices.Clone(m.Types)})
	return true
}

// Shrugs reports whether there are blows, and none of them could hurt a creature.
func (w *World) Shrugs(c *Creature, blows []catalog.Damage, magical bool) bool {
	for i := range blows {
		m := Moment{Target: c, Marks: MagicalMark * Marks(asInt(magical))}
		w.typeDamage(&blows[i], &m)
		if !w.shutsOut(&m) {
			return false
		}
	}
	return blows != nil
}

func (w *World) shutsOut(m *Moment) bool {
	pierces := false
	for _, name := range m.Types {
		if damageType := w.Catalog.DamageType(name); damageType != nil && damageType.HarmsOnly != nil {
			if pierces = m.Target.isAny(damageType.HarmsOnly); !pierces {
				return true
			}
		}
	}
	for i := range m.Target.owners {
		t := m.Target.owners[i].Traits
		if m.isAny(t.Immune) || m.Marks&MagicalMark == 0 && m.isAny(t.ImmuneUnlessMagical) {
			return true
		}
		if t.HarmedOnlyBy != nil && !pierces && !m.isAny(t.HarmedOnlyBy) && !w.overpowers(m, t.HarmedOnlyBy) {
			return true
		}
	}
	return false
}

// overpowers applies the optional rule that mighty monsters count as magical.
func (w *World) overpowers(m *Moment, gate []string) bool {
	mundaneProof := func(gate []string) bool {
		return gate != nil && !slices.ContainsFunc(gate, func(key string) bool { return key != silverType && key != magicType })
	}
	if !w.Rules.HD5CountsAsMagical || m.Source == nil || m.Source.template == nil || !mundaneProof(gate) {
		return false
	}
	return m.Source.HD() >= 5 || slices.ContainsFunc(m.Source.owners, func(o Owner) bool { return mundaneProof(o.Traits.HarmedOnlyBy) })
}

// deal deals m.Amount of damage that has been rolled and was not absorbed.
func (w *World) deal(m *Moment) {
	target := m.Target
	w.reduce(m)
	w.Fire(hook.BeforeDamageDealt, m.Source, m)
	w.Fire(hook.BeforeDamageTaken, target, m)
	m.Amount, m.tally = max(m.Value(), 0), tally{}

	scars := target.trait(func(t *catalog.Traits) []string { return t.ScarredBy }, m.Is)
	target.Unhealable = min(target.Unhealable, target.MaxHP-target.HP)
	if scars {
		target.Unhealable = min(target.Unhealable+m.Amount, target.MaxHP)
	}
	excess := m.Amount - target.HP
	target.HP = max(-excess, 0)
	if m.Amount > 0 {
		target.LastDamaged, target.Disturbed = w.Now(), true
	}
	w.changes++
	w.Emit(w.scratch.damage.of(event.DamageDealt{
		TargetID: target.ID, AttackerID: idOf(m.Source), Amount: m.Amount, Rolls: m.Rolls, Keys: slices.Clone(m.Types), NonRegenerable: scars,
	}))
	w.reportHP(target)
	if m.Amount == 0 {
		return
	}
	forGood := target.template != nil && target.Unhealable >= target.MaxHP
	switch {
	case target.HP > 0:
	case target.Alive():
		w.kill(m, forGood, excess)
	case forGood:
		w.kill(m, true, excess)
	}
	w.Fire(hook.OnDamageDealt, m.Source, m)
	w.Fire(hook.OnDamageTaken, target, m)
}

// reduce applies the defences that lessen damage.
func (w *World) reduce(m *Moment) {
	for i := range m.Target.owners {
		if m.isAny(m.Target.owners[i].Traits.Halves) {
			m.Amount = min(m.Amount, max(m.Amount/2, 1))
		}
	}
	if count := len(m.Rolls) - int(m.roll.idle); m.Target.hearing(hook.ValueResistance) && slices.ContainsFunc(m.Types, w.isElement) {
		perDie := m.Target.value(hook.ValueResistance, 0, m)
		m.Amount = max(m.Amount-count*perDie, min(count, m.Amount))
	}
}

func (w *World) reportHP(c *Creature) {
	w.Emit(w.scratch.hitPoints.of(event.HitPointsReported{TargetID: c.ID, CurrentHP: c.HP, MaxHP: c.MaxHP}))
}

// Kill slays m.Target outright, unless a hook saves it. A death that has
// happened already can still be made permanent.
func (w *World) Kill(m *Moment, permanent bool) { w.kill(m, permanent, -1) }

// kill is the one way to die. Excess is negative if damage was not the cause.
func (w *World) kill(m *Moment, permanent bool, excess int) {
	victim := m.Target
	if !victim.Alive() {
		if permanent && !victim.Death.Permanent {
			victim.Death.Permanent = true
			w.changes++
			w.Emit(&event.Death{Header: Coded("combat.death.permanent"), TargetID: victim.ID})
		}
		return
	}
	if victim.hearing(hook.BeforeDeath) {
		dying := m.fresh()
		dying.Details = &Details{Excess: excess}
		w.Fire(hook.BeforeDeath, victim, &dying)
		if dying.stopped && victim.Alive() {
			w.SetHP(victim, dying.Amount)
		}
		if dying.stopped || !victim.Alive() {
			return
		}
	}
	victim.HP, victim.Death = 0, w.scratch.deaths.of(Death{Round: w.Now(), Poison: slices.Contains(m.Types, poisonType), Permanent: permanent})
	w.gainCondition(victim, dead, "")
	died := w.scratch.died.of(event.Death{Header: Coded("combat.death.died"), TargetID: victim.ID, Poison: victim.Death.Poison})
	if permanent {
		died.Code = "combat.death.permanent"
	}
	w.Emit(died)
	w.reportHP(victim)
	if m.Marks&destroysMark != 0 {
		w.destroyEquipment(m)
	}
	w.BreakConcentration(victim)
	w.Fire(hook.OnDeath, victim, m)
	if m.Source != victim {
		w.Fire(hook.OnKill, m.Source, m)
	}
}

func (w *World) destroyEquipment(m *Moment) {
	victim := m.Target
	var category catalog.SaveCategory
	switch {
	case m.Marks&breathMark != 0:
		category = "breath"
	case m.Marks&spellMark != 0:
		category = "spells"
	case m.Marks&deviceMark != 0:
		category = "wands"
	default:
		category = "death"
	}
	needed := victim.Saves().Against(category)
	lost := w.Strip(victim)
	if lost.Empty() {
		return
	}
	destroyed, saved := &event.EquipmentDestroyed{TargetID: victim.ID}, Loot{}
	for _, item := range lost.Items {
		if item.def.Magic != "" && w.Rules.MagicItemDeathSave && w.stream(m).Die(20)+item.def.Bonus >= needed {
			saved.Items, destroyed.SavedItems = append(saved.Items, item), append(destroyed.SavedItems, item.ID)
		} else {
			destroyed.ItemNames = append(destroyed.ItemNames, item.Label())
		}
	}
	for _, valuable := range lost.Valuables {
		destroyed.ItemNames = append(destroyed.ItemNames, valuable.Label())
	}
	if lost.Coins.Count() > 0 {
		destroyed.ItemNames = append(destroyed.ItemNames, lost.Coins.String())
	}
	w.Emit(destroyed)
	w.Scene.Drop(saved)
}

// SetHP sets a living creature's hit points, with no healing and no death.
func (w *World) SetHP(c *Creature, hp int) {
	if hp = min(max(hp, 0), c.MaxHP); hp != c.HP && c.Alive() {
		c.HP = hp
		w.changes++
		w.reportHP(c)
	}
}

// heal restores hit points from a source: magical, natural or regeneration. It
// returns how many were restored.
func (w *World) heal(c *Creature, amount int, source string) int {
	if !c.Alive() {
		return 0
	}
	if !c.Can(catalog.Healing) || source == "magical" && !c.Can(catalog.MagicalHealing) {
		w.Emit(&event.HealingApplied{Header: Coded("combat.healing.blocked"), TargetID: c.ID, Source: source})
		return 0
	}
	healing, ceiling := Moment{Source: c, Target: c, Name: source}, c.MaxHP
	switch source {
	case "magical":
		healing.Marks = MagicalMark
	case "regeneration":
		ceiling -= c.Unhealable
	}
	amount = max(min(c.value(hook.ValueHealing, amount, &healing), ceiling-c.HP), 0)
	c.HP += amount
	c.Unhealable = min(c.Unhealable, c.MaxHP-c.HP)
	w.changes++
	w.Emit(&event.HealingApplied{Header: Coded("combat.healing.applied"), TargetID: c.ID, Amount: amount, Source: source})
	w.reportHP(c)
	return amount
}

// RestDay gives a creature the natural healing of one full day's rest.
func (w *World) RestDay(c *Creature) {
	if days := c.value(hook.ValueRestDays, 1, nil); days > 1 {
		counted := catalog.Uses{Count: days}
		w.spendUse(counted, "rest_days", c.ID)
		if w.Used(counted, "rest_days", c.ID)%days != 0 {
			return
		}
	}
	if c.Alive() {
		w.heal(c, w.System.RestHealing.Total(w.Dice.Of(dice.Effects)), "natural")
	}
}

// Revive brings a creature back with 1 hit point, unless its death was permanent.
func (w *World) Revive(c *Creature) bool {
	if c.Alive() || c.Death.Permanent {
		return false
	}
	c.HP, c.Death = 1, nil
	w.loseCondition(c, dead, "")
	if c.template != nil {
		revived := &event.MonsterRevived{TargetID: c.ID}
		if c.Away != "" && c.Away != w.place {
			revived.Visibility = event.Referee
		}
		w.Emit(revived)
	}
	w.reportHP(c)
	return true
}

// Falling is the damage for a fall of that many feet.
func Falling(feet int) catalog.Damage { return catalog.Damage{Dice: dice.D(min(feet/10, 999), 6)} }
