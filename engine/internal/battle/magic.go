package battle

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// aim works out whom a spell, device or action would touch.
func (e *Encounter) aim(p *plan, power *catalog.Power) (kernel.Aim, *event.Rejection) {
	aim, t := kernel.Aim{Args: p.Args, InCombat: true}, &power.Target
	if len(p.Targets) == 1 && p.named[0] == nil {
		if feet, exists := e.w.Scene.Locate(p.Targets[0]); exists {
			aim.Place, aim.Distance = p.Targets[0], feet
			return aim, nil
		}
	}
	if i := slices.Index(p.named, nil); i >= 0 {
		return aim, event.Reject("magic.cast.unknown_target").With("target", p.Targets[i])
	}
	if p.named == nil && (p.TargetGroupID == "" && p.group == nil || t.Kind == "self" || t.Kind == "party") {
		return aim, nil
	}
	targets, refusal := e.candidates(p, nil)
	if refusal != nil {
		return aim, refusal
	}
	if power.Attacks() && !targets[0].Alive() {
		return aim, refuse("no_target").With("group", targets[0].GroupID)
	}
	if power.Range > reach && targets[0].Side != p.actor.Side && !p.actor.Can(catalog.Seeing) {
		return aim, event.Reject("combat.attack.attacker_blind").With("attacker", p.actor.ID)
	}
	aim.Distance = distance(p.actor, targets[0])
	switch count, _ := kernel.TargetCount(power, cmp.Or(p.level, p.actor.HD())); {
	case t.Area.Length > 0 && (p.named == nil || !t.Chooses() && power.Harms()):
		targets, aim.Caught = e.caught(power, p.actor, targets[0]), true
	case p.named != nil:
		for _, f := range targets {
			aim.Distance = max(aim.Distance, distance(p.actor, f))
		}
	case t.Single():
		targets = targets[:1]
	case t.Missiles != nil:
		targets = slices.Repeat(targets, count)[:count]
	default:
		aim.Caught = true
	}
	aim.Targets = creatures(targets)
	return aim, nil
}

// checkTouch keeps a touch on an enemy to the front ranks.
func (e *Encounter) checkTouch(p *plan, power *catalog.Power, aim *kernel.Aim) *event.Rejection {
	for _, c := range aim.Targets {
		if power.Range == catalog.Touch && !e.reaches(p.actor, e.Fighter(c.ID)) {
			return refuse("not_in_front_rank")
		}
	}
	return nil
}

// announceArea reports who is caught, where the power will not choose among them.
func (e *Encounter) announceArea(power *catalog.Power, aim *kernel.Aim) {
	if aim.Caught && power.Target.Area.Length > 0 && !power.Target.Chooses() {
		e.w.SelectTargets("area", dice.Expr{}, aim.Targets)
	}
}

func (e *Encounter) casting(p *plan) (casting *kernel.Casting, refusal *event.Rejection) {
	casting = &kernel.Casting{Caster: p.actor.Creature, SpellID: p.SpellID, Mode: p.SpellMode, Reversed: p.Reversed}
	if power := e.w.Power(casting); power != nil {
		casting.Aim, refusal = e.aim(p, power)
	}
	return casting, refusal
}

func (e *Encounter) checkCast(p *plan) *event.Rejection {
	if p.SpellID == "" || p.SpellMode == "" {
		return refuse("missing_spell")
	}
	if e.w.Catalog.Spell(p.SpellID) == nil {
		return event.Reject("magic.cast.unknown_spell").With("spell", p.SpellID)
	}
	casting, misaimed := e.casting(p)
	if refusal := cmp.Or(e.w.CheckSpeech(p.actor.Creature), misaimed, e.w.CheckCast(casting).First()); refusal != nil {
		return refusal
	}
	return e.checkTouch(p, e.w.Power(casting), &casting.Aim)
}

func (e *Encounter) cast(p *plan) {
	casting, _ := e.casting(p)
	e.announceArea(e.w.Power(casting), &casting.Aim)
	e.w.Cast(casting)
}

func (e *Encounter) itemOf(p *plan) *kernel.Item {
	return p.actor.Inventory.Find(e.w.Canonical(p.ItemID))
}

func (e *Encounter) use(p *plan) (use *kernel.Use, refusal *event.Rejection) {
	use = &kernel.Use{User: p.actor.Creature, Item: e.itemOf(p), SpellID: p.SpellID, Mode: p.SpellMode, Aim: kernel.Aim{Args: p.Args, InCombat: true}}
	if refusal := e.w.CheckHandling(use); refusal != nil {
		return use, refusal
	}
	power := e.w.PowerOf(use)
	if power != nil && use.Item.Spells != nil {
		p.level = e.w.Casting(use).Level
	} else if power != nil {
		p.level = kernel.LevelOf(use.Action(), use.User)
	}
	switch {
	case power == nil:
	case use.Item.Template().Magic != "potion" || power.Target.Kind != "self":
		use.Aim, refusal = e.aim(p, power)
	case p.named != nil:
		drinker := p.named[0]
		if drinker == nil || !drinker.present() || drinker.Side != p.actor.Side || !e.withinReach(p.actor, drinker) {
			return use, event.Reject("items.use.unknown_target").With("target", p.Targets[0])
		}
		use.Targets = []*kernel.Creature{drinker.Creature}
	}
	return use, refusal
}

func (e *Encounter) checkItem(p *plan) *event.Rejection {
	item := e.itemOf(p)
	if item != nil && item.Template().Has(catalog.Splash) {
		p.weapon = item
		return e.checkAttack(p)
	}
	if item == nil || !item.Usable() {
		return refuse("item_unusable").With("item", p.ItemID)
	}
	if p.Reversed {
		return kernel.BadArgument("reversed", "only a memorized spell can be reversed")
	}
	p.phase = magicPhase
	if item.Template().Power(p.SpellMode) != nil {
		p.phase = phase(slices.Index(phaseNames, item.Template().Power(p.SpellMode).Phase))
	}
	use, refusal := e.use(p)
	if refusal != nil {
		return refusal
	}
	if refusal := e.w.CheckUse(use).First(); refusal != nil || e.w.PowerOf(use) == nil {
		return refusal
	}
	return e.checkTouch(p, e.w.PowerOf(use), &use.Aim)
}

func (e *Encounter) useItem(p *plan) {
	if p.weapon != nil {
		e.strike(p, nil)
		return
	}
	use, _ := e.use(p)
	if power := e.w.PowerOf(use); power != nil {
		e.announceArea(power, &use.Aim)
	}
	e.w.UseItem(use)
}

// useEarly plays the use of an item that comes before initiative.
func (e *Encounter) useEarly(p *plan) {
	if p.Action != "use_item" || e.itemOf(p) == nil {
		return
	}
	if power := e.itemOf(p).Template().Power(p.SpellMode); power != nil && power.Option && e.checkItem(p) == nil {
		e.useItem(p)
		p.Action, p.phase = "hold", noPhase
	}
}

// fizzle reports an action that has become impossible.
func (e *Encounter) fizzle(p *plan, reason string) {
	code, item := "battle.action.fizzled", e.itemOf(p)
	switch {
	case p.Action == "cast":
		e.w.Disrupt(p.actor.Creature, p.SpellID, p.Reversed, reason)
		return
	case p.Action == "attack" && !p.missile:
		code = "battle.melee.fizzled"
	case p.Action == "give_item":
		code = "battle.give.fizzled"
	case p.Action == "turn_undead":
		code = "magic.turning.fizzled"
	case p.Action != "use_item" || item == nil || item.ID == "":
	case item.Template().Spells != nil && item.Consumable() && p.actor.Able():
		e.w.WasteScroll(&kernel.Use{User: p.actor.Creature, Item: item, SpellID: p.SpellID}, reason)
		return
	case item.Template().Magic == "potion":
		code = "magic.potion.fizzled"
	default:
		code = "magic.device.fizzled"
	}
	fizzled := &event.DeclarationFizzled{Header: kernel.Coded(code), ActorID: p.actor.ID, Reason: reason, ItemID: event.Text(p.ItemID), GroupID: event.Text(p.TargetGroupID)}
	if len(p.named) > 0 && p.named[0] != nil {
		fizzled.TargetID = event.Text(p.named[0].ID)
	}
	e.w.Emit(fizzled)
}
