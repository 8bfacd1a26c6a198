package kernel

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// An Attack is one blow or shot. With neither Weapon nor Natural it is unarmed.
type Attack struct {
	Attacker, Defender *Creature
	Weapon             *Item
	Natural            *catalog.Attack
	Origin             *catalog.Entry // the entry that caused an extra attack

	Distance    int // in feet; 0 is within reach, at no range
	Modifier    int
	AllyACBonus int

	Behind, Unaware bool // both, for a back-stab
	Retreating      bool // the defender is
	Large           bool // the attacker is
	Braced          bool
	Charging        bool
	FiredLastRound  bool
	Lit             bool // the oil is

	// Thrown is set by [World.Attack], if the weapon has left its owner.
	Thrown *Thrown

	shot  *Item          // the ammunition
	power *catalog.Power // that makes the attack, in place of a weapon
	cause *Moment        // of that power
}

// Missile reports whether the attack is shot or thrown.
func (a *Attack) Missile() bool {
	if a.Weapon != nil {
		def := a.Weapon.def
		return def.Has(catalog.Missile) && (!def.Has(catalog.Melee) || a.Distance > catalog.MeleeReach)
	}
	return a.Natural != nil && a.Natural.Range > 0 || a.power != nil && a.power.Hurls
}

// maxRange is how far the attack can be made.
func (a *Attack) maxRange() int {
	switch w := a.Attacker.world; {
	case !a.Missile():
		return catalog.MeleeReach
	case a.Weapon != nil:
		return w.Scaled(a.Weapon.def.Ranges[2])
	case a.power != nil:
		return w.Scaled(int(a.power.Range))
	default:
		return w.Scaled(a.Natural.Range)
	}
}

// Scaled returns the feet that a range covers at the scene's scale. Arm's reach is the same at any.
func (w *World) Scaled(feet int) int {
	if feet <= catalog.MeleeReach {
		return feet
	}
	return feet * w.Scene.Scale()
}

func (a *Attack) moment() Moment {
	m := Moment{Source: a.Attacker, Target: a.Defender, Item: a.Weapon, Origin: a.Origin, attack: a.Natural, Name: "unarmed", Marks: attackMark | meleeMark}
	if a.Missile() {
		m.Marks = attackMark | missileMark
	}
	if a.Large {
		m.Marks |= largeAttackerMark
	}
	if a.Charging {
		m.Marks |= chargingMark
	}
	if a.Behind && a.Unaware && a.Attacker.Skill("back_stab") > 0 {
		m.Marks |= backStabMark
	}
	if a.Natural != nil {
		m.Name = a.Natural.Name
	} else if a.Weapon != nil {
		m.Name = a.Weapon.attackName(a.Attacker)
	} else if a.power != nil {
		marks := m.Marks
		m = a.cause.request()
		m.Target, m.Name, m.Marks = a.Defender, m.Origin.ID, m.Marks|marks
	}
	return m
}

// CheckAttack returns the reasons why an attack cannot be made.
func (w *World) CheckAttack(a *Attack) (refused event.Rejections) {
	refuse := func(code string) *event.Rejection {
		return event.Reject("combat.attack."+code).With("attacker", a.Attacker.ID)
	}
	switch {
	case !a.Attacker.Can(catalog.Attacking):
		return refuse("attacker_incapacitated").With("condition", a.Attacker.barredBy(catalog.Acting|catalog.Attacking)).Only()
	case !a.Attacker.Can(catalog.Seeing):
		return refuse("attacker_blind").Only()
	case !a.Missile() && a.Distance > catalog.MeleeReach:
		refused = refuse("out_of_reach").WithInt("distance_feet", a.Distance).Only()
	case a.Missile() && (a.Distance > a.maxRange() || a.Distance > 0 && a.Distance < catalog.MeleeReach):
		refused = refuse("out_of_range").WithInt("distance_feet", a.Distance).Only()
	}
	if a.FiredLastRound && w.Rules.WeaponReload && a.Weapon != nil && a.Weapon.def.Has(catalog.Reload) {
		refused = append(refused, refuse("reload"))
	}
	if refusal := w.CheckAmmunition(a); refusal != nil {
		refused = append(refused, refusal)
	}
	if refused == nil {
		return w.veto(a).Only()
	}
	return refused
}

func (w *World) veto(a *Attack) *event.Rejection {
	if !w.anyone.Has(hook.AllowAttack) && !w.anyone.Has(hook.AllowAttacked) {
		return nil
	}
	m := a.moment()
	return cmp.Or(w.Allows(hook.AllowAttack, a.Attacker, &m), w.Allows(hook.AllowAttacked, a.Defender, &m))
}

// Forbids reports whether content refuses one creature a melee attack on another.
func (w *World) Forbids(attacker, defender *Creature) bool {
	return w.veto(&Attack{Attacker: attacker, Defender: defender}) != nil
}

// Attack rolls an attack that has passed [World.CheckAttack], deals its damage,
// and reports whether it hit.
func (w *World) Attack(a *Attack) (hit bool) {
	m := a.moment()
	a.shot = a.loaded()
	if a.shot != nil && a.Attacker.Kind == Character {
		w.Identify(a.Attacker, a.shot)
	}
	a.Defender = w.intercept(&m)
	if a.Defender == nil {
		a.Defender = m.Target
		m.Force(false)
	} else if hit = w.rollAttack(a, &m); hit {
		w.strike(a, &m)
	}
	w.spendMissile(a, &m)
	w.Fire(hook.OnAttack, a.Attacker, &m)
	return hit
}

// intercept lets the target's hooks turn something aside. It returns whom it
// falls on, or nil if it is called off.
func (w *World) intercept(m *Moment) *Creature {
	if !m.Target.hearing(hook.BeforeTargeted) {
		return m.Target
	}
	aim := m.fresh()
	w.Fire(hook.BeforeTargeted, m.Target, &aim)
	if aim.stopped {
		return nil
	}
	m.Target = aim.Target
	return m.Target
}

func (w *World) rollAttack(a *Attack, m *Moment) (hit bool) {
	attacker, defender := a.Attacker, a.Defender
	rolled := w.scratch.attacks.of(event.AttackRolled{AttackerID: attacker.ID, DefenderID: defender.ID, AttackName: m.Name, BackStab: m.Marks&backStabMark != 0})
	if m.Marks&meleeMark != 0 && !defender.Can(catalog.Defending) || defender.form != nil && defender.form.AlwaysHit {
		w.Fire(hook.BeforeAttacked, defender, m)
		if w.Fire(hook.RollAttack.Before, attacker, m); m.stopped {
			m.Force(false)
			return false
		}
		rolled.Code, defender.Disturbed = "combat.attack.auto_hit", true
		m.Force(true)
		w.Emit(rolled)
		return true
	}
	shielded := !a.Behind && !a.Retreating && attacker.value(hook.ValueBehind, 0, m) <= 0
	ac := defender.value(hook.ValueAC, defender.armourClass(shielded, false), m) - a.AllyACBonus
	if a.power != nil && a.power.HitsAC != nil {
		ac = *a.power.HitsAC
	}
	m.Needed = attacker.thac0(m) - ac
	if !w.Rules.THAC0Arithmetic {
		m.Needed = min(max(m.Needed, 2), 20)
	}
	w.watchWeapon(a, hook.ValueAttack)
	penalty := 0
	if w.gropes(a) {
		penalty, m.Tags = darknessPenalty, append(m.Tags, "darkness")
	}
	m.Amount = attacker.value(hook.ValueAttack, a.ownModifier(), m) - defender.value(hook.ValueDefence, 0, m) - penalty
	m.Dice, m.roll.naturalsDecide = dice.D(1, 20), true
	w.Fire(hook.BeforeAttacked, defender, m)
	w.Roll(hook.RollAttack, attacker, m)
	if m.stopped {
		m.Force(false)
		return false
	}
	hit, rolled.Code = m.Passed(), "combat.attack.missed"
	if hit {
		rolled.Code, defender.Disturbed = "combat.attack.hit", true
	}
	rolled.Roll, rolled.Modifier, rolled.Total = event.Some(m.Natural), m.Bonus(), event.Some(m.Total())
	rolled.Required, rolled.DefenderAC = event.Some(m.Needed), event.Some(ac)
	if !m.roll.forced && hit != (m.Total() >= m.Needed) {
		rolled.Natural = rolled.Roll
	}
	w.Emit(rolled)
	return hit
}

// ownModifier is what the attack roll gets before content is consulted.
func (a *Attack) ownModifier() int {
	modifier := a.Modifier + a.enchantment()
	if a.Retreating {
		modifier += 2
	}
	if !a.Missile() {
		return modifier + a.Attacker.Modifier(catalog.STR)
	}
	if a.Weapon != nil && a.Distance > 0 {
		if ranges, scale := a.Weapon.def.Ranges, a.Attacker.world.Scene.Scale(); a.Distance <= ranges[0]*scale {
			modifier++
		} else if a.Distance > ranges[1]*scale {
			modifier--
		}
	}
	return modifier + a.Attacker.Modifier(catalog.DEX)
}

func (a *Attack) enchantment() int { return a.bonusOf(a.Weapon) + a.bonusOf(a.shot) }

func (a *Attack) bonusOf(item *Item) int {
	if item == nil {
		return 0
	}
	for _, versus := range item.def.Versus {
		if a.Defender.isAny(versus.Only) {
			return versus.Bonus
		}
	}
	return item.def.Bonus
}

// watchWeapon reports a weapon's bonus, which no hook carries.
func (w *World) watchWeapon(a *Attack, point hook.Point) {
	if w.Watch != nil && a.enchantment() != 0 {
		w.Watch(Adjustment{&a.Weapon.def.Entry, point, a.Attacker, catalog.Add, float64(a.enchantment())})
	}
}

// strike resolves a hit.
func (w *World) strike(a *Attack, attack *Moment) {
	if a.Weapon != nil && a.Weapon.def.MustBeLit && !a.Lit {
		return
	}
	hit := attack.fresh()
	hit.Dice = dice.Expr{}
	if attack.Details != nil && attack.Details.damage != nil {
		hit = *attack.Details.damage
		hit.Tags = attack.Tags
	}
	hit.Types = w.weaponTypes(a)
	if slices.Contains(hit.Types, magicType) {
		hit.Marks |= MagicalMark
	}
	if w.absorbs(&hit) {
		return
	}
	if hit.Dice.IsZero() {
		hit.Dice = w.damageDice(a)
	}
	switch {
	case hit.Marks&meleeMark != 0 && a.Defender.trait(func(t *catalog.Traits) []string { return t.SlainBy }, hit.Is):
		w.Kill(&hit, false)
	case !hit.Dice.IsZero():
		w.rollWeaponDamage(a, &hit)
		w.deal(&hit)
	}
	w.Fire(hook.OnHit, a.Attacker, &hit)
	w.Fire(hook.OnHitTaken, a.Defender, &hit)
}

func (w *World) weaponTypes(a *Attack) []string {
	if a.Weapon == nil {
		return nil
	}
	types := a.Weapon.def.Type
	if a.Weapon.def.Magic != "" || a.shot != nil && a.shot.def.Magic != "" {
		types = w.withType(types, magicType)
	}
	if a.shot != nil {
		for _, extra := range a.shot.def.Type {
			types = w.withType(types, extra)
		}
	}
	for i := range a.Attacker.owners {
		if o := &a.Attacker.owners[i]; a.lentBy(o) {
			for _, extra := range o.Traits.WeaponTypes {
				types = w.withType(types, extra)
			}
		}
	}
	return types
}

// lentBy reports whether what o gives to weapons goes to this one.
func (a *Attack) lentBy(o *Owner) bool {
	return o.Item == nil || o.Item == a.Weapon || !o.Item.def.Has(catalog.Melee|catalog.Missile)
}

func (w *World) damageDice(a *Attack) dice.Expr {
	switch {
	case a.Natural != nil:
		return a.Natural.Damage
	case a.Weapon == nil:
		return w.System.Unarmed
	case !w.Rules.VariableWeaponDamage:
		return w.System.FlatDamage
	}
	return a.Weapon.def.Damage
}

func (w *World) rollWeaponDamage(a *Attack, hit *Moment) {
	hit.roll.all = true
	hit.Amount += a.enchantment()
	w.watchWeapon(a, hook.ValueDamage)
	if a.Natural == nil && hit.Marks&meleeMark != 0 {
		hit.Amount += a.Attacker.Modifier(catalog.STR)
	}
	w.Fire(hook.ValueDamage, a.Attacker, hit)
	w.Roll(hook.RollDamage, a.Attacker, hit)
	if a.Weapon != nil {
		for i := range a.Attacker.owners {
			if o := &a.Attacker.owners[i]; !o.Traits.WeaponDice.IsZero() && a.lentBy(o) {
				extra := Moment{Dice: o.Traits.WeaponDice, roll: rollState{all: true, maximised: hit.roll.maximised}}
				w.throw(hook.RollDamage, &extra)
				hit.Natural, hit.Rolls = hit.Natural+extra.Natural, append(hit.Rolls, extra.Rolls...)
				hit.roll.idle += extra.roll.idle
				break
			}
		}
		if a.Braced && a.Weapon.def.Has(catalog.Brace) {
			hit.tally.multiply(2)
		}
		if a.Charging && a.Weapon.def.Has(catalog.Charge) {
			hit.tally.multiply(2)
		}
	}
	hit.Amount += hit.Natural
	hit.Amount, hit.tally = max(hit.Value(), 1), tally{}
}
