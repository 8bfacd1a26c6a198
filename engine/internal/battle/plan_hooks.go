package battle

import (
	"slices"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

// DeclaringRound is the round that a declaration is checked for: the one under way, or between rounds the next.
func (e *Encounter) DeclaringRound() int {
	if e.InBattle && !e.resolving {
		return e.Round + 1
	}
	return e.Round
}

// momentOf describes a plan to hooks.
func (e *Encounter) momentOf(p *plan) kernel.Moment {
	m := kernel.Moment{Source: p.actor.Creature, Target: p.actor.Creature, Name: p.Action, Item: p.weapon, Details: &kernel.Details{Args: p.Args}}
	if p.ItemID != "" {
		m.Item = e.itemOf(p)
	}
	if p.SpellID != "" {
		m.Spell = e.w.Catalog.Spell(p.SpellID)
	}
	if aimedAt, refusal := e.candidates(p, nil); refusal == nil {
		m.Target, m.Details.Targets = aimedAt[0].Creature, creatures(aimedAt)
	} else if len(p.Targets) == 1 && slices.Contains(p.named, nil) {
		m.Details.Place = p.Targets[0]
	}
	return m
}

// allows asks the actor's hooks about the action of a plan, or one of its options.
func (e *Encounter) allows(p *plan, action string) *event.Rejection {
	if !e.w.Hears(hook.AllowAction, p.actor.Creature) {
		return nil
	}
	m := e.momentOf(p)
	m.Name = action
	return e.w.Allows(hook.AllowAction, p.actor.Creature, &m)
}

// disruptable reports whether content says that a blow spoils a plan.
func (e *Encounter) disruptable(p *plan) bool {
	action := p.action
	if p.Action == "use_item" && e.itemOf(p) != nil {
		action = e.itemOf(p).Template().Power(p.SpellMode)
	}
	return action != nil && action.Disruptable
}
