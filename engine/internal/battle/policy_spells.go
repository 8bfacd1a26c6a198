package battle

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
)

// crippling is what a fighter cannot do without.
const crippling = catalog.Acting | catalog.Defending | catalog.Attacking | catalog.Seeing | catalog.Casting |
	catalog.Moving | catalog.StandingGround | catalog.AnyMagic

// fightingPoints are the hooks through which an effect tells in a fight.
var fightingPoints = []hook.Point{
	hook.ValueAC, hook.ValueDefence, hook.ValueSave, hook.ValueResistance,
	hook.ValueAttack, hook.ValueAttacks, hook.ValueDamage,
	hook.AllowTargeted, hook.BeforeAttacked, hook.BeforeTargeted, hook.BeforeDamageTaken,
}

// spells yields the memorized spells that suit, highest level first, then by id.
func (c chooser) spells(suits func(*catalog.Power) bool) func(func(crawl.Declaration, *catalog.Power) bool) {
	return func(yield func(crawl.Declaration, *catalog.Power) bool) {
		spellOf := func(prepared event.PreparedSpell) *catalog.Spell { return c.w.Catalog.Spell(prepared.SpellID) }
		var known []event.PreparedSpell
		for _, prepared := range c.f.Memorized {
			if spellOf(prepared) != nil && !slices.Contains(known, prepared) {
				known = append(known, prepared)
			}
		}
		slices.SortStableFunc(known, func(a, b event.PreparedSpell) int {
			return cmp.Or(spellOf(b).Level()-spellOf(a).Level(), cmp.Compare(a.SpellID, b.SpellID))
		})
		for _, prepared := range known {
			spell := spellOf(prepared)
			modes, reversed := spell.Modes, prepared.Reversed && spell.Reverse != nil
			if reversed {
				modes = spell.Reverse.Modes
			}
			for _, mode := range modes {
				d := crawl.Declaration{Action: "cast", SpellID: spell.ID, SpellMode: mode.Key, Reversed: reversed}
				if !mode.Referee && suits(&mode.Power) && !yield(d, &mode.Power) {
					return
				}
			}
		}
	}
}

// castSpell works the best spell against the enemy, or failing that a ward.
func (c chooser) castSpell(p *plan, mark *Fighter) bool {
	switch {
	case len(c.f.Memorized) == 0:
		return false
	case c.f.Kind == kernel.Character:
		return c.blast(p)
	}
	return c.assail(p, mark) || c.ward(p)
}

// assail casts a hostile spell at the mark, or else at the nearest foe on whom it could tell.
func (c chooser) assail(p *plan, mark *Fighter) bool {
	viewer := plan{actor: c.f}
	foes := nearestFirst(nil, c.f, c.enemies(c.f), func(foe *Fighter) bool { return foe != mark && viewer.targetable(foe) })
	foes = slices.Insert(foes, 0, mark)
	for d, power := range c.spells(c.hostile) {
		i := slices.IndexFunc(foes, func(foe *Fighter) bool { return c.tells(power, foe) })
		if i >= 0 && c.tryPower(p, d, power, foes[i]) {
			return true
		}
	}
	return false
}

// tells reports whether a hostile power is worth spending on a foe.
func (c chooser) tells(power *catalog.Power, foe *Fighter) bool {
	if !foe.Able() || !c.w.Passes(&power.Target.Filter, c.f.Creature, foe.Creature) {
		return false
	}
	effect := power.Effect
	switch {
	case effect == nil || power.Damage != nil:
		return true
	case foe.Is(cmp.Or(effect.Condition, effect.Kind)):
		return false
	}
	return c.w.Bars(effect)&crippling != catalog.Casting || foe.Is("caster") || len(foe.Memorized) > 0
}

// ward has a caster who is out of melee, and under no spell of its own, protect itself.
func (c chooser) ward(p *plan) bool {
	own := func(e *ledger.Effect) bool { return e.Dispellable && e.Source == c.f.ID }
	if c.InMelee(c.f) || slices.ContainsFunc(c.f.Effects(), own) {
		return false
	}
	for d, power := range c.spells(c.protective) {
		needed := !c.f.Is(power.Effect.Kind) && c.w.Passes(&power.Target.Filter, c.f.Creature, c.f.Creature)
		if needed && c.point(p, d, power, c.f) {
			return true
		}
	}
	return false
}

// hostile reports whether a power harms, hampers or controls those at whom it is aimed.
func (c chooser) hostile(power *catalog.Power) bool {
	t := &power.Target
	if t.Kind == "self" || t.Kind == "party" || t.OnMap() || t.Side == "friends" {
		return false
	}
	return power.Harms() || power.Effect != nil && c.hampers(power.Effect)
}

// protective reports whether a power helps its subject through a fight.
func (c chooser) protective(power *catalog.Power) bool {
	effect := power.Effect
	if effect == nil || effect.Concentration || power.Harms() || c.hampers(effect) {
		return false
	}
	travels := effect.Hears.Has(hook.ValueMovement) || effect.Hears.Has(hook.OnMove)
	if effect.Hears.Has(hook.AllowAttacked) && !travels { // flight keeps foes off only where there is room
		return true
	}
	return c.w.Bars(effect)&catalog.BeingSeen != 0 || effect.Immune != nil || effect.ImmuneUnlessMagical != nil || effect.Halves != nil ||
		slices.ContainsFunc(fightingPoints, func(point hook.Point) bool {
			return effect.Hears.Has(point) || effect.Aura != nil && effect.Aura.Lent.Hears.Has(point)
		})
}

func (c chooser) hampers(effect *catalog.Effect) bool {
	penalty := func(h catalog.Hook) bool {
		m := h.Modifier
		return m != nil && slices.Contains(fightingPoints, h.Point) &&
			(m.Operation == catalog.Add && m.Amount < 0 || m.Operation == catalog.Multiply && m.Amount < 1)
	}
	return effect.Controls || c.w.Bars(effect)&crippling != 0 || effect.Hears.Has(hook.BeforeAct) || slices.ContainsFunc(effect.Hooks, penalty)
}

// Hostile reports whether a power is one to aim at foes.
func (e *Encounter) Hostile(power *catalog.Power) bool { return chooser{Encounter: e}.hostile(power) }
