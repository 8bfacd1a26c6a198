package kernel

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// attackBy returns the attack that a power makes on m.Target, or nil if it needs none.
func attackBy(p *catalog.Power, m *Moment, aim *Aim) *Attack {
	if !p.Attacks() || !aim.InCombat || m.Source == nil || m.Target == nil || m.Target == m.Source {
		return nil
	}
	exposed := m.Source.world.Scene.Exposed(m.Target)
	return &Attack{Attacker: m.Source, Defender: m.Target, Large: m.Source.Large(), Retreating: exposed, power: p, cause: m}
}

// checkPowerAttack returns the reason why the attack that a power is cannot be made on a named target.
func (w *World) checkPowerAttack(p *catalog.Power, cause Moment, aim *Aim) *event.Rejection {
	if aim.Caught {
		return nil
	}
	m := w.aimed(cause, p, aim)
	for _, m.Target = range aim.Targets {
		if a := attackBy(p, &m, aim); a != nil {
			if refusal := w.CheckAttack(a).First(); refusal != nil {
				return refusal
			}
		}
	}
	return nil
}

// powerAttack makes that attack, with the hooks of any other. A hit works the power's outcome.
func (w *World) powerAttack(a *Attack, self *Owner) {
	if w.CheckAttack(a) != nil {
		return
	}
	m := a.moment()
	if a.Defender = w.intercept(&m); a.Defender == nil {
		m.Force(false)
	} else if w.rollAttack(a, &m) {
		w.land(a, self, &m)
	}
	w.Fire(hook.OnAttack, a.Attacker, &m)
}

func (w *World) land(a *Attack, self *Owner, attack *Moment) {
	blow := *a.cause
	blow.Target, blow.Tags, blow.Details = a.Defender, attack.Tags, attack.Details
	if blow.Marks&spellMark == 0 { // the harm of a spell is the spell's, and no blow
		blow.Marks = attack.Marks
	}
	hit, before := attack.fresh(), a.Defender.HP
	absorbed := false
	hit.Dice = dice.Expr{}
	if damage := a.power.Damage; damage != nil {
		hit.Dice = damage[0].Dice
		w.typeDamage(&damage[0], &hit)
		absorbed = w.shutsOut(&hit)
	}
	if w.Apply(&a.power.Outcome, self, blow); !absorbed {
		hit.Amount = max(before-a.Defender.HP, 0)
		w.Fire(hook.OnHit, a.Attacker, &hit)
		w.Fire(hook.OnHitTaken, a.Defender, &hit)
	}
}
