package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() {
	handle(anywhere.prepareSpells, anywhere.checkPrepareSpells, anywhere.checkSelections)
	handle(anywhere.learnSpell, anywhere.checkLearnSpell)
	handle(anywhere.castSpell, anywhere.checkCastSpell, anywhere.checkCasting)
	handle(anywhere.useItem, anywhere.checkUseItem)
	handle(anywhere.takeAction, anywhere.checkTakeAction)
}

// aimAt looks up targets: creatures that the party can see, or one cell or edge.
func (g *Game) aimAt(targets []string, args catalog.Value) (kernel.Aim, *event.Rejection) {
	aim := kernel.Aim{Args: args}
	for _, ref := range targets {
		feet, isPlace := g.World.Scene.Locate(ref)
		switch c := g.World.Creature(ref); {
		case c != nil && g.sees(c):
			aim.Targets = append(aim.Targets, c)
			if c.Side != kernel.PartySide {
				feet, _ = g.World.Scene.Distance(g.World.Party[0], c)
			}
			aim.Distance = max(aim.Distance, feet)
		case len(targets) == 1 && isPlace:
			aim.Place, aim.Distance = ref, feet
		default:
			return aim, event.Reject("magic.cast.unknown_target").With("target", ref)
		}
	}
	return aim, nil
}

// sees reports whether the party can name a creature.
func (g *Game) sees(c *kernel.Creature) bool {
	if e := g.saved.Encounter; e != nil && c.Away == "" {
		return e.Fighter(c.ID) != nil && e.Visible(e.Fighter(c.ID))
	}
	return c.Away == ""
}

// spendRound closes the round of something done outside battle, which began
// in an encounter or, for nil, in none.
func (g *Game) spendRound(began *battle.Encounter, provokes bool) {
	switch {
	case began != nil && provokes:
		began.Provoke()
	case began != nil:
		began.Beat()
	case g.saved.Encounter == nil:
		g.passRounds(1)
	}
}

// provokes reports whether a power has been tried on strangers who are still not friends.
func provokes(p *catalog.Power, aim *kernel.Aim) bool {
	return p != nil && (p.Harms() || p.Effect != nil && p.Effect.Condition != "") &&
		slices.ContainsFunc(aim.Targets, func(c *kernel.Creature) bool { return c.Side != kernel.PartySide })
}

func (g *Game) checkPrepareSpells(c crawl.PrepareSpells) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	return cmp.Or(g.World.CheckMemorize(g.member(c.CharacterID), nil).First(),
		refuseIf(!g.saved.Slept[c.CharacterID], "magic.memorize.needs_sleep", "character", c.CharacterID))
}

func (g *Game) checkSelections(c crawl.PrepareSpells) event.Rejections {
	return g.World.CheckMemorize(g.member(c.CharacterID), c.Selections)
}

func (g *Game) prepareSpells(c crawl.PrepareSpells) {
	delete(g.saved.Slept, c.CharacterID)
	put(&g.saved.Prepared, c.CharacterID, c.Selections)
	g.World.Memorize(g.member(c.CharacterID), c.Selections)
	g.spendTurns(6, false)
}

func (g *Game) checkLearnSpell(c crawl.LearnSpell) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	return g.World.CheckLearn(g.member(c.CharacterID), c.SpellID)
}

func (g *Game) learnSpell(c crawl.LearnSpell) { g.World.Learn(g.member(c.CharacterID), c.SpellID) }

func (g *Game) castingOf(c crawl.CastSpell) (*kernel.Casting, *event.Rejection) {
	aim, refusal := g.aimAt(c.Targets, c.Args)
	aim.InCombat = slices.ContainsFunc(aim.Targets, func(c *kernel.Creature) bool { return c.Side != kernel.PartySide }) // a stranger dodges
	return &kernel.Casting{Caster: g.member(c.CharacterID), SpellID: c.SpellID, Mode: c.Mode, Reversed: c.Reversed, Aim: aim}, refusal
}

func (g *Game) checkCastSpell(c crawl.CastSpell) *event.Rejection {
	if refusal := cmp.Or(g.checkActor(c.CharacterID), refuseIf(g.World.Catalog.Spell(c.SpellID) == nil, "magic.cast.unknown_spell", "spell", c.SpellID)); refusal != nil {
		return refusal
	}
	casting, misaimed := g.castingOf(c)
	return cmp.Or(g.World.CheckSpeech(casting.Caster), misaimed,
		refuseIf(casting.Caster.Class().Magic == nil && casting.Caster.Memorized == nil, "magic.cast.not_memorized", "spell", c.SpellID))
}

func (g *Game) checkCasting(c crawl.CastSpell) event.Rejections {
	casting, _ := g.castingOf(c)
	return g.World.CheckCast(casting)
}

func (g *Game) castSpell(c crawl.CastSpell) {
	casting, _ := g.castingOf(c)
	began := g.saved.Encounter
	g.World.BreakConcentration(casting.Caster)
	g.spread(g.World.Power(casting), casting.Caster, &casting.Aim)
	g.World.Cast(casting)
	g.spendRound(began, provokes(g.World.Power(casting), &casting.Aim))
}

func (g *Game) useOf(c crawl.UseItem) (*kernel.Use, *event.Rejection) {
	user, targets := g.member(c.CharacterID), c.Targets
	if targets == nil && c.TargetID != "" {
		targets = []string{c.TargetID}
	}
	aim, misaimed := g.aimAt(targets, c.Args)
	use := &kernel.Use{User: user, Item: user.Inventory.Find(c.ItemID), SpellID: c.SpellID, Mode: c.Mode, Aim: aim}
	if use.Item != nil && use.Item.Template().Spells == nil {
		unfit := use.Item.Template().Magic == "potion" && len(aim.Targets) > 0 && (!aim.Targets[0].Alive() || aim.Targets[0].Side != kernel.PartySide)
		if power := g.World.PowerOf(use); misaimed != nil || unfit && power != nil && power.Target.Kind == "self" {
			misaimed = event.Reject("items.use.unknown_target").With("target", strings.Join(targets, ", "))
		}
	}
	return use, misaimed
}

func (g *Game) checkUseItem(c crawl.UseItem) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	use, misaimed := g.useOf(c)
	switch {
	case use.Item == nil || use.Item.ID == "":
		return event.Reject("exploration.item.not_carried").With("item", c.ItemID)
	case g.hides(use.Item), c.Experiment && !use.Item.Known():
		_, misaimed = g.aimAt(c.Targets, nil)
		return cmp.Or(g.World.CheckExperiment(use.User, use.Item), misaimed)
	}
	return g.checkUse(use, misaimed)
}

func (g *Game) checkUse(use *kernel.Use, misaimed *event.Rejection) *event.Rejection {
	if refusal := cmp.Or(g.World.CheckHandling(use), misaimed); refusal != nil {
		return refusal
	}
	return g.World.CheckUse(use).First()
}

// experiment returns the use as it is aimed, or failing that unaimed, or the reason why neither works.
func (g *Game) experiment(c crawl.UseItem) (*kernel.Use, *event.Rejection) {
	use, misaimed := g.useOf(c)
	if g.checkUse(use, misaimed) == nil {
		return use, nil
	}
	use.Aim = kernel.Aim{Args: c.Args}
	return use, g.checkUse(use, nil)
}

func (g *Game) useItem(c crawl.UseItem) {
	use, _ := g.useOf(c)
	var failure *event.Rejection
	if c.Experiment {
		use, failure = g.experiment(c)
	}
	began, power := g.saved.Encounter, g.World.PowerOf(use)
	if g.World.BreakConcentration(use.User); failure != nil {
		g.World.Fumble(use.User, use.Item, failure)
		g.spendRound(began, false)
		return
	}
	g.spread(power, use.User, &use.Aim)
	g.World.UseItem(use)
	g.spendRound(began, provokes(power, &use.Aim))
}

func (g *Game) checkTakeAction(c crawl.TakeAction) *event.Rejection {
	actor := g.World.Creature(c.CharacterID)
	if !g.bidden(actor, c.Action) && (actor == nil || actor.Side != kernel.PartySide || actor.Away != "" || !actor.Able() || !actor.Is("under_orders")) {
		if refusal := g.checkActor(c.CharacterID); refusal != nil {
			return refusal
		}
	}
	grant, has := actor.Granted(c.Action, string(g.Mode()))
	aim, misaimed := g.aimAt(c.Targets, c.Args)
	if refusal := cmp.Or(refuseIf(!has, "rule.unknown_action", "character", actor.ID), misaimed); refusal != nil {
		return refusal
	}
	return g.World.CheckAction(grant.Action, grant.Owner, &aim)
}

// bidden reports whether an action is one that the party takes on a creature in its sight.
func (g *Game) bidden(c *kernel.Creature, action string) bool {
	if c == nil || c.Away != "" || !c.Alive() || g.checkHands() != nil {
		return false
	}
	if e := g.saved.Encounter; e != nil && (e.Fighter(c.ID) == nil || !e.Visible(e.Fighter(c.ID))) {
		return false
	}
	grant, has := c.Granted(action, string(g.Mode()))
	return has && grant.Action.By == "party"
}

func (g *Game) takeAction(c crawl.TakeAction) {
	actor, began := g.World.Creature(c.CharacterID), g.saved.Encounter
	grant, _ := actor.Granted(c.Action, string(g.Mode()))
	aim, _ := g.aimAt(c.Targets, c.Args)
	g.World.Distract(actor, false, grant.Owner.Effect)
	g.spread(&grant.Action.Power, actor, &aim)
	g.World.Act(grant.Action, grant.Owner, &aim)
	g.spendRound(began, provokes(&grant.Action.Power, &aim))
}

// spread widens a harmful area, aimed outside battle, from those named to all whom it catches.
func (g *Game) spread(p *catalog.Power, user *kernel.Creature, aim *kernel.Aim) {
	if p == nil || p.Target.Area.Length == 0 || p.Target.Chooses() || !p.Harms() || len(aim.Targets) == 0 {
		return
	}
	caught := g.World.Creatures()
	if e := g.saved.Encounter; e != nil {
		caught = e.Caught(p, user, aim.Targets[0])
	}
	for _, c := range caught {
		if c != user && c.Alive() && c.Away == "" && !slices.Contains(aim.Targets, c) {
			aim.Targets = append(aim.Targets, c)
		}
	}
}
