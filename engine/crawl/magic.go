package crawl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/battle"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/rules"
)

// aimAt looks up targets: creatures that the party can see, or one cell or edge.
func (g *Game) aimAt(targets []string, args catalog.Value) (rules.Aim, *event.Rejection) {
	aim := rules.Aim{Args: args}
	for _, ref := range targets {
		feet, isPlace := g.World.Scene.Locate(ref)
		switch c := g.World.Creature(ref); {
		case c != nil && g.sees(c):
			if aim.Targets = append(aim.Targets, c); c.Side != rules.PartySide {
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
func (g *Game) sees(c *rules.Creature) bool {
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
func provokes(p *catalog.Power, aim *rules.Aim) bool {
	return p != nil && (p.Harms() || p.Effect != nil && p.Effect.Condition != "") &&
		slices.ContainsFunc(aim.Targets, func(c *rules.Creature) bool { return c.Side != rules.PartySide })
}

// PrepareSpells replaces all that a caster has memorized. It needs a sleep since
// the last time, and takes six turns.
type PrepareSpells struct {
	Label       `command:"prepare_spells" modes:"town exploring"`
	CharacterID string                `json:"character_id" shape:"required"`
	Selections  []event.PreparedSpell `json:"selections,omitempty" shape:"max=1000"`
}

func (c PrepareSpells) check(g *Game) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	return cmp.Or(g.World.CheckMemorize(g.member(c.CharacterID), nil).First(),
		refuseIf(!g.saved.Slept[c.CharacterID], "magic.memorize.needs_sleep", "character", c.CharacterID))
}

func (c PrepareSpells) checkAll(g *Game) event.Rejections {
	return g.World.CheckMemorize(g.member(c.CharacterID), c.Selections)
}

func (c PrepareSpells) apply(g *Game) {
	delete(g.saved.Slept, c.CharacterID)
	g.World.Memorize(g.member(c.CharacterID), c.Selections)
	g.spendTurns(6, false)
}

// LearnSpell writes a spell into an arcane caster's book.
type LearnSpell struct {
	Label       `command:"learn_spell" modes:"town exploring"`
	CharacterID string `json:"character_id" shape:"required"`
	SpellID     string `json:"spell_id" shape:"required"`
}

func (c LearnSpell) check(g *Game) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	return g.World.CheckLearn(g.member(c.CharacterID), c.SpellID)
}

func (c LearnSpell) apply(g *Game) { g.World.Learn(g.member(c.CharacterID), c.SpellID) }

// CastSpell casts a memorized spell outside battle. It takes a round.
type CastSpell struct {
	Label       `command:"cast_spell" modes:"town exploring encounter"`
	CharacterID string        `json:"character_id" shape:"required"`
	SpellID     string        `json:"spell_id" shape:"required"`
	Mode        string        `json:"mode"` // By default the spell's first.
	Reversed    bool          `json:"reversed,omitempty"`
	Targets     []string      `json:"targets,omitempty" shape:"max=500"` // Creature ids, or one cell or edge.
	Args        catalog.Value `json:"args,omitempty"`                    // The spell's own arguments, if it has any.
}

func (c CastSpell) casting(g *Game) (*rules.Casting, *event.Rejection) {
	aim, refusal := g.aimAt(c.Targets, c.Args)
	return &rules.Casting{Caster: g.member(c.CharacterID), SpellID: c.SpellID, Mode: c.Mode, Reversed: c.Reversed, Aim: aim}, refusal
}

func (c CastSpell) check(g *Game) *event.Rejection {
	if refusal := cmp.Or(g.checkActor(c.CharacterID), refuseIf(g.World.Catalog.Spell(c.SpellID) == nil, "magic.cast.unknown_spell", "spell", c.SpellID)); refusal != nil {
		return refusal
	}
	casting, misaimed := c.casting(g)
	return cmp.Or(g.World.CheckSpeech(casting.Caster), misaimed,
		refuseIf(casting.Caster.Class().Magic == nil && casting.Caster.Memorized == nil, "magic.cast.not_memorized", "spell", c.SpellID))
}

func (c CastSpell) checkAll(g *Game) event.Rejections {
	casting, _ := c.casting(g)
	return g.World.CheckCast(casting)
}

func (c CastSpell) apply(g *Game) {
	casting, _ := c.casting(g)
	began := g.saved.Encounter
	g.World.BreakConcentration(casting.Caster)
	g.spread(g.World.Power(casting), casting.Caster, &casting.Aim)
	g.World.Cast(casting)
	g.spendRound(began, provokes(g.World.Power(casting), &casting.Aim))
}

// UseItem drinks, reads or activates a magic item outside battle. It takes a round.
type UseItem struct {
	Label       `command:"use_item" modes:"exploring encounter"`
	CharacterID string        `json:"character_id" shape:"required"`
	ItemID      string        `json:"item_id" shape:"required"`          // Its instance id.
	TargetID    string        `json:"target_id,omitempty"`               // Who drinks, or whom a device touches. By default the user.
	SpellID     string        `json:"spell_id,omitempty"`                // Which spell of a scroll. By default its first.
	Mode        string        `json:"mode,omitempty"`                    // That spell's mode, or which of the item's powers.
	Targets     []string      `json:"targets,omitempty" shape:"max=500"` // That spell's targets.
	Args        catalog.Value `json:"args,omitempty"`                    // The item's own arguments, if it has any.
}

func (c UseItem) use(g *Game) (*rules.Use, *event.Rejection) {
	user, targets := g.member(c.CharacterID), c.Targets
	if targets == nil && c.TargetID != "" {
		targets = []string{c.TargetID}
	}
	aim, misaimed := g.aimAt(targets, c.Args)
	use := &rules.Use{User: user, Item: user.Inventory.Find(c.ItemID), SpellID: c.SpellID, Mode: c.Mode, Aim: aim}
	if use.Item != nil && use.Item.Template().Spells == nil {
		unfit := use.Item.Template().Magic == "potion" && len(aim.Targets) > 0 && (!aim.Targets[0].Alive() || aim.Targets[0].Side != rules.PartySide)
		if power := g.World.PowerOf(use); misaimed != nil || unfit && power != nil && power.Target.Kind == "self" {
			misaimed = event.Reject("items.use.unknown_target").With("target", strings.Join(targets, ", "))
		}
	}
	return use, misaimed
}

func (c UseItem) check(g *Game) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	use, misaimed := c.use(g)
	switch {
	case use.Item == nil || use.Item.ID == "":
		return event.Reject("exploration.item.not_carried").With("item", c.ItemID)
	case g.hides(use.Item) && use.Item.Template().Magic == "scroll":
		return g.checkLight(c.CharacterID)
	case g.hides(use.Item):
		return nil
	}
	if refusal := g.World.CheckHandling(use); refusal != nil || misaimed != nil {
		return g.withhold(cmp.Or(refusal, misaimed))
	}
	return g.World.CheckUse(use).First()
}

// withhold drops, from a preview, a refusal that would tell what an item has left in it.
func (g *Game) withhold(refusal *event.Rejection) *event.Rejection {
	if g.discreet && refusal != nil && refusal.Code == "items.device.inert" {
		return nil
	}
	return refusal
}

func (c UseItem) apply(g *Game) {
	use, _ := c.use(g)
	began, power := g.saved.Encounter, g.World.PowerOf(use)
	g.World.BreakConcentration(use.User)
	g.spread(power, use.User, &use.Aim)
	g.World.UseItem(use)
	g.spendRound(began, provokes(power, &use.Aim))
}

// TakeAction does what an ability or an effect lets a member, or an ally under
// orders, do outside battle. It takes a round.
type TakeAction struct {
	Label       `command:"take_action" modes:"town exploring encounter"`
	CharacterID string        `json:"character_id" shape:"required"`
	Action      string        `json:"action" shape:"required"`           // Its id, as the legal actions give it.
	Targets     []string      `json:"targets,omitempty" shape:"max=500"` // Creature ids, or one cell or edge.
	Args        catalog.Value `json:"args,omitempty"`                    // The action's own arguments, if it has any.
}

func (c TakeAction) check(g *Game) *event.Rejection {
	actor := g.World.Creature(c.CharacterID)
	if !g.bidden(actor, c.Action) && (actor == nil || actor.Side != rules.PartySide || actor.Away != "" || !actor.Able() || !actor.Is("under_orders")) {
		if refusal := g.checkActor(c.CharacterID); refusal != nil {
			return refusal
		}
	}
	grant, has := actor.Granted(c.Action, string(g.Mode()))
	aim, misaimed := g.aimAt(c.Targets, c.Args)
	if refusal := cmp.Or(refuseIf(!has, "rule.unknown_action", "character", actor.ID), misaimed); refusal != nil {
		return refusal
	}
	return cmp.Or(g.checkHere(grant.Action), g.World.CheckAction(grant.Action, grant.Owner, &aim))
}

// bidden reports whether an action is one that the party takes on a creature in its sight.
func (g *Game) bidden(c *rules.Creature, action string) bool {
	if c == nil || c.Away != "" || !c.Alive() || g.checkHands() != nil {
		return false
	}
	if e := g.saved.Encounter; e != nil && (e.Fighter(c.ID) == nil || !e.Visible(e.Fighter(c.ID))) {
		return false
	}
	grant, has := c.Granted(action, string(g.Mode()))
	return has && grant.Action.By == "party"
}

func (c TakeAction) apply(g *Game) {
	actor, began := g.World.Creature(c.CharacterID), g.saved.Encounter
	grant, _ := actor.Granted(c.Action, string(g.Mode()))
	aim, _ := g.aimAt(c.Targets, c.Args)
	g.World.Distract(actor, false, grant.Owner.Effect)
	g.spread(&grant.Action.Power, actor, &aim)
	g.World.Act(grant.Action, grant.Owner, &aim)
	g.spendRound(began, provokes(&grant.Action.Power, &aim))
}
