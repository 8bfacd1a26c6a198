package battle

import (
	"errors"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// compel lets content replace a plan, and makes the running run.
func (e *Encounter) compel(p *plan) {
	f := p.actor
	if f.ready() && e.w.Hears(hook.BeforeAct, f.Creature) {
		m := e.momentOf(p)
		m.Details.Choose = func(declared catalog.Value) error {
			replacement := plan{actor: f}
			if err := shape.Decode(declared.With("character_id", tree.String(f.ID)), &replacement.Declaration); err != nil {
				return errors.New(shape.Brief(err))
			}
			if refusal := e.prepare(&replacement); refusal != nil {
				e.fizzle(&replacement, refusal.Code)
				replacement = plan{Declaration: crawl.Declaration{Action: "hold"}, actor: f}
			}
			*p = replacement
			return nil
		}
		e.w.Fire(hook.BeforeAct, f.Creature, &m)
	}
	if f.ready() && f.running() {
		if f.Side == kernel.PartySide && p.Action != "hold" && p.Action != "move" { // nothing is begun, so nothing is spent
			e.w.Emit(&event.DeclarationFizzled{Header: kernel.Coded("battle.action.fizzled"), ActorID: f.ID, Reason: "session.command.member_incapacitated"})
		}
		*p = plan{Declaration: crawl.Declaration{Action: "hold"}, actor: f}
		if f.mobile() {
			p.Action, p.Move, p.phase = "move", "retreat", movementPhase
		}
	}
}

func (r *round) acts(p *plan) bool {
	return !r.over && p.actor.ready() && p.actor.Forfeit&catalog.Acting == 0
}

// resolve re-checks a plan and carries it out.
func (r *round) resolve(p *plan) {
	f := p.actor
	switch {
	case r.over || f.Gone:
		return
	case p.Action == "cast" && f.Disturbed:
		r.w.Disrupt(f.Creature, p.SpellID, p.Reversed, "")
		return
	case !r.acts(p) || f.Disturbed && r.disruptable(p):
		r.fizzle(p, "session.command.member_incapacitated")
		return
	}
	if refusal := r.check(p); refusal != nil {
		if p.closed == 0 {
			r.fizzle(p, refusal.Code)
		}
		return
	}
	if p.SpareFriends && !r.experimenting(p) && !r.aimClear(p) {
		return
	}
	var kept *ledger.Effect
	if p.owner != nil {
		kept = p.owner.Effect
	}
	r.w.Distract(f.Creature, p.Action == "move", kept)
	if p.Action != "attack" {
		f.Hiding, f.Hidden = false, false
	}
	switch p.Action {
	case "move":
		r.move(p)
	case "attack":
		r.attack(p)
	case "hide":
		r.w.Emit(&event.HideAttempted{CharacterID: f.ID})
		rolled := r.w.TrySkill(f.Creature, "hide_in_shadows", r.w.Dice.Of(dice.Exploration))
		f.Hiding, f.Hidden = true, rolled.Passed
		r.w.Emit(rolled)
	case "cast":
		r.cast(p)
	case "turn_undead":
		r.turn(f)
	case "use_item":
		if r.experimenting(p) {
			r.experiment(p)
		} else {
			r.useItem(p)
		}
	case "give_item":
		r.w.Give(f.Creature, p.named[0].Creature, []string{r.w.Canonical(p.ItemID)}, event.Coins{})
	default:
		r.takeAction(p)
	}
}

func (e *Encounter) takeAction(p *plan) {
	taken := &event.ActionTaken{ActorID: p.actor.ID, ActionID: p.action.ID, Name: p.action.Name}
	if p.actor.Side != kernel.PartySide {
		taken.Visibility = event.Referee
	}
	e.w.Emit(taken)
	aim, _ := e.aim(p, &p.action.Power)
	e.announceArea(&p.action.Power, &aim)
	e.w.Act(p.action, p.owner, &aim)
}
