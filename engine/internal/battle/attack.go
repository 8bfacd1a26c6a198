package battle

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

// chargeFeet is how far an attacker must close for the attack to be a charge.
const chargeFeet = 60

func (e *Encounter) checkAttack(p *plan) *event.Rejection {
	nearest, refusal := e.nearest(p)
	if refusal != nil {
		return refusal
	}
	if !p.late {
		if refusal := e.arm(p, nearest); refusal != nil {
			return refusal
		}
	}
	p.setSpear(nearest)
	switch {
	case p.weapon != nil && p.Action == "attack" && !slices.Contains(p.actor.Inventory.Wielded, p.weapon):
		return refuse("weapon_not_wielded").With("item", p.weapon.Ref())
	case p.weapon != nil && !p.missile && !p.weapon.Stuck() && p.actor.Inventory.StuckWeapon() != nil:
		return event.Reject("items.curse.stuck").With("item", p.actor.Inventory.StuckWeapon().Ref())
	case p.late:
	case p.Move == "retreat", p.Move != "" && !p.actor.mobile():
		return refuse("cannot_move")
	case p.BackStab && p.actor.Skill("back_stab") == 0:
		return refuse("back_stab_no_ability")
	case p.BackStab && p.missile:
		return refuse("back_stab_not_melee")
	case p.BackStab && !e.MonstersSurprised && !p.actor.Hiding:
		return refuse("back_stab_target_aware")
	case p.Move == "close" || p.stepsUp: // rank, reach and range wait
		a := kernel.Attack{Attacker: p.actor.Creature, Defender: nearest.Creature}
		if !p.actor.Can(catalog.Attacking | catalog.Seeing) {
			return e.w.CheckAttack(&a).First()
		}
		a.Weapon = p.weapon
		return e.w.CheckAmmunition(&a)
	}
	_, _, refusal = e.pickVictim(p, nearest, p.firstNatural())
	return refusal
}

func (p *plan) firstNatural() *catalog.Attack {
	for i := range p.routine {
		if usable(&p.routine[i]) && p.routine[i].Range > 0 == p.missile {
			return &p.routine[i]
		}
	}
	return nil
}

func usable(a *catalog.Attack) bool { return !a.Special && (!a.Damage.IsZero() || a.Riders != nil) }

// arm settles what p attacks with, and so its phase.
func (e *Encounter) arm(p *plan, nearest *Fighter) *event.Rejection {
	engaged := p.Move == "close" || p.stepsUp || p.BackStab || e.reaches(p.actor, nearest)
	switch form := p.actor.Form(); {
	case p.weapon != nil, p.routine != nil:
	case form != nil:
		routines := routinesOf(p.actor, !engaged)
		p.missile = !engaged && routines != nil
		if !p.missile {
			routines = routinesOf(p.actor, false)
		}
		if routines == nil {
			return refuse("weapon_not_wielded")
		}
		p.routine = routines[0]
	case p.WeaponID != "":
		i := wieldedAt(p.actor, p.WeaponID)
		if i < 0 {
			i = wieldedAt(p.actor, e.w.Canonical(p.WeaponID))
		}
		if i < 0 || !p.actor.Inventory.Wielded[i].Template().Has(catalog.Melee|catalog.Missile) {
			return refuse("weapon_not_wielded").With("item", p.WeaponID)
		}
		p.weapon = p.actor.Inventory.Wielded[i]
	default:
		feet := e.listedRange(p.actor, nearest)
		if p.weapon = suitingWeapon(p.actor, engaged, feet); p.weapon == nil && !engaged {
			p.weapon = firstWeapon(p.actor, func(item *kernel.Item) bool { return carries(item, feet) })
		}
	}
	p.phase = meleePhase
	if p.weapon != nil {
		def := p.weapon.Template()
		p.missile = def.Has(catalog.Missile) && (!def.Has(catalog.Melee) || !engaged)
	}
	if p.missile {
		p.phase = missilePhase
	}
	if p.weapon != nil && p.weapon.Template().Has(catalog.Slow) {
		p.phase = slowPhase
	}
	return nil
}

func wieldedAt(f *Fighter, ref string) int {
	return slices.IndexFunc(f.Inventory.Wielded, func(item *kernel.Item) bool { return item.Ref() == ref })
}

// suitingWeapon returns the weapon for the range. A missile must be one that f can spare.
func suitingWeapon(f *Fighter, engaged bool, feet int) *kernel.Item {
	if !engaged {
		return firstWeapon(f, func(item *kernel.Item) bool { return carries(item, feet) && f.CanSpare(item) })
	}
	if stuck := f.Inventory.StuckWeapon(); stuck != nil {
		return stuck
	}
	return firstWeapon(f, func(item *kernel.Item) bool { return item.Template().Has(catalog.Melee) })
}

func carries(weapon *kernel.Item, feet int) bool {
	return weapon.Template().Has(catalog.Missile) && weapon.Template().Ranges[2] >= feet
}

// firstWeapon returns the first wielded item that suits, true weapons before gear, and never a flask.
func firstWeapon(f *Fighter, suits func(*kernel.Item) bool) (gear *kernel.Item) {
	for _, item := range f.Inventory.Wielded {
		def := item.Template()
		if def.Has(catalog.Splash) || !suits(item) {
			continue
		}
		if def.Has(catalog.Weapon) {
			return item
		}
		if gear == nil {
			gear = item
		}
	}
	return gear
}

// routinesOf returns a monster's routines that hold a missile, or a melee attack.
func routinesOf(f *Fighter, missile bool) [][]catalog.Attack {
	lacks := func(routine []catalog.Attack) bool {
		for i := range routine {
			if usable(&routine[i]) && routine[i].Range > 0 == missile {
				return false
			}
		}
		return true
	}
	routines := f.Form().Attacks
	if len(routines) == 1 && lacks(routines[0]) {
		return nil // the common case, with no copy
	}
	if slices.ContainsFunc(routines, lacks) {
		routines = slices.DeleteFunc(slices.Clone(routines), lacks)
	}
	if len(routines) == 0 {
		return nil
	}
	return routines
}

// pickVictim returns the attack on the first of p's candidates that can be struck, or
// else the reason against the first.
func (e *Encounter) pickVictim(p *plan, nearest *Fighter, natural *catalog.Attack) (_ *Fighter, a kernel.Attack, first *event.Rejection) {
	actor := p.actor
	if !p.missile && !p.BackStab && actor.HeldBy == "" && nearest.Side != actor.Side && !e.InFrontRank(actor) {
		return nil, a, refuse("not_in_front_rank")
	}
	lastRound := e.Round // as a declaration sees it, before its own round has begun
	if p.late {
		lastRound--
	}
	for victims, i := nearest.alone(), 0; i < len(victims); i++ {
		victim := victims[i]
		a = kernel.Attack{
			Attacker: actor.Creature, Defender: victim.Creature, Weapon: cmp.Or(p.weapon, actor.WeaponOf(natural)), Natural: natural, Lit: true,
			Retreating: victim.Exposed(), Charging: p.closed >= chargeFeet, Braced: !p.missile && actor.Braced == victim.ID,
			Large:          actor.Large(),
			FiredLastRound: actor.FiredRound > 0 && actor.FiredRound == lastRound,
		}
		var refusal *event.Rejection
		if p.missile {
			a.Distance = e.shot(actor, victim)
		}
		switch {
		case !victim.present():
			refusal = refuse("no_target").With("group", victim.GroupID)
		case p.missile && a.Distance <= reach:
			refusal = event.Reject("combat.attack.out_of_range").With("attacker", actor.ID).WithInt("distance_feet", a.Distance)
		case !p.missile && !e.withinReach(actor, victim) && !holds(actor, victim):
			refusal = event.Reject("combat.attack.out_of_reach").With("attacker", actor.ID).WithInt("distance_feet", e.shot(actor, victim))
		default:
			refusal = e.w.CheckAttack(&a).First()
		}
		if refusal == nil {
			return victim, a, nil
		}
		if first == nil {
			first = refusal
		}
		if p.named != nil {
			break // an attack on a creature is never redirected
		}
		if i == 0 {
			victims, _ = e.candidates(p, nil)
		}
	}
	return nil, a, first
}

// attack makes all the attacks of a plan that has passed its re-check.
func (e *Encounter) attack(p *plan) {
	for range min(p.actor.Value(hook.ValueAttacks, 1), 20) {
		if p.routine == nil && !e.strike(p, nil) {
			return
		}
		for i := range p.routine {
			natural := &p.routine[i]
			if ranged := natural.Range > 0; !usable(natural) || ranged != p.missile {
				continue
			}
			for range natural.Count {
				if !e.strike(p, natural) {
					return
				}
			}
		}
	}
}

// likes reports whether a victim is all that f prefers.
func (e *Encounter) likes(f, victim *Fighter) bool {
	unmet := func(filter *catalog.Filter) bool { return !e.w.Passes(filter, f.Creature, victim.Creature) }
	return !slices.ContainsFunc(f.Preferences(), unmet)
}

// keepToLiking turns a creature from a living victim that it no longer prefers, if there is one that it does.
func (e *Encounter) keepToLiking(p *plan) {
	if !p.liked || !p.named[0].Alive() || e.likes(p.actor, p.named[0]) {
		return
	}
	if other := (chooser{Encounter: e, f: p.actor, stream: e.w.Dice.Of(dice.MonsterAction)}).mark(); other != nil && e.likes(p.actor, other) {
		p.named = other.alone()
	}
}

// strike makes one attack, and reports whether another could follow.
func (e *Encounter) strike(p *plan, natural *catalog.Attack) bool {
	actor := p.actor
	disarmed := p.weapon != nil && !slices.Contains(actor.Inventory.Wielded, p.weapon) && !slices.Contains(actor.Inventory.Items, p.weapon)
	if disarmed || actor.Forfeit&(catalog.Attacking|catalog.Acting) != 0 || actor.Gone || e.over {
		return false
	}
	e.keepToLiking(p)
	nearest, refusal := e.nearest(p)
	if refusal != nil {
		return false
	}
	victim, a, refusal := e.pickVictim(p, nearest, natural)
	if refusal != nil {
		return false
	}
	if p.BackStab && e.sneaks(actor) {
		a.Behind, a.Unaware = true, true
	}
	actor.Hiding, actor.Hidden = false, false
	if p.weapon != nil {
		def := p.weapon.Template()
		if p.missile && def.Has(catalog.Reload) {
			actor.FiredRound = e.Round
		}
		if def.Has(catalog.Splash) {
			a.Weapon = e.w.TakeUnit(actor.Creature, p.weapon)
			e.w.Emit(&event.ItemConsumed{CharacterID: actor.ID, ItemID: def.ID})
			e.w.SelectTargets("single", dice.Expr{}, []*kernel.Creature{victim.Creature})
		}
	}
	e.Attack(&a)
	return true
}

// Attack resolves one attack, which identifies the party's magic that takes part.
func (e *Encounter) Attack(a *kernel.Attack) (hit bool) {
	if a.Attacker.Kind == kernel.Character {
		e.w.Identify(a.Attacker, a.Weapon)
	}
	if inv := &a.Defender.Inventory; a.Defender.Kind == kernel.Character {
		e.w.Identify(a.Defender, inv.Armour)
		e.w.Identify(a.Defender, inv.Shield)
		for _, ring := range inv.Rings {
			e.w.Identify(a.Defender, ring)
		}
	}
	hit = e.w.Attack(a)
	if a.Thrown == nil {
		return hit
	}
	if f := e.Fighter(a.Attacker.ID); f != nil {
		f.Thrown = append(f.Thrown, *a.Thrown)
	}
	return hit
}

// sneaks settles in secret whether a declared back-stab is one.
func (e *Encounter) sneaks(f *Fighter) bool {
	if e.MonstersSurprised {
		return true
	}
	if !f.Hiding {
		return false
	}
	silent := e.w.TrySkill(f.Creature, "move_silently", e.w.Dice.Of(dice.Exploration))
	e.w.Emit(silent)
	if e.w.Rules.BackStabNeedsBothSkills {
		return silent.Passed && f.Hidden
	}
	return silent.Passed || f.Hidden
}
