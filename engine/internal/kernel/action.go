package kernel

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
)

// A Grant is an action that a live entry gives to a creature.
type Grant struct {
	Action *catalog.Action
	Owner  *Owner
}

// Grants returns the actions that the creature's own entries give it, those of
// its surroundings, and then those of the effects that it has caused.
func (c *Creature) Grants() (grants []Grant) {
	c.world.Spend(len(c.owners) + len(c.world.Ledger.Effects))
	for i := range c.owners {
		for _, action := range c.owners[i].Traits.Actions {
			c.world.Spend(10)
			if action.By != "source" {
				grants = append(grants, Grant{action, new(c.owners[i])})
			}
		}
	}
	for i := range c.world.ambient {
		for _, action := range c.world.ambient[i].Traits.Actions {
			if o := c.world.ambient[i]; action.By != "source" && (o.Holding == nil || c.declares(o.Holding)) {
				o.Subject = c
				grants = append(grants, Grant{action, new(o)})
			}
		}
	}
	for _, e := range c.world.Ledger.Effects {
		for _, action := range e.Def.Actions {
			c.world.Spend(10)
			if action.By == "source" && e.Source == c.ID && (action.Release || !c.world.mutes(e)) {
				grants = append(grants, Grant{action, &Owner{Traits: &e.Def.Traits, Subject: c, Effect: e}})
			}
		}
	}
	return grants
}

// Granted returns the first of the creature's actions with that id that a mode admits.
func (c *Creature) Granted(id, mode string) (Grant, bool) {
	for _, grant := range c.Grants() {
		if slices.Contains(grant.Action.Lineage, id) && grant.Action.Admits(mode) {
			return grant, true
		}
	}
	return Grant{}, false
}

// CheckAction returns the reason why self.Subject, or for a nil subject the
// party, cannot take an action that content added.
func (w *World) CheckAction(action *catalog.Action, self *Owner, aim *Aim) *event.Rejection {
	user := self.Subject
	if action.Requires.Area != nil && !slices.ContainsFunc(action.Requires.Area, w.Scene.IsAt) {
		return event.Reject("rule.not_here")
	}
	if !w.hasUse(action.Uses, action.Counter(), self.Holder()) {
		return event.Reject("rule.used_up").With("uses", action.Uses.String())
	}
	if item, cost := self.chargedFor(action); item != nil && item.Charges < cost {
		return event.Reject("items.device.inert").With("item", item.Ref())
	}
	if needs := unmet(&action.Requires, user); needs != "" {
		return event.Reject(cmp.Or(action.Requires.Code, "rule.requires")).With("needs", needs).With("character", string(idOf(user)))
	}
	if refusal := w.checkAim(&action.Power, action.ID, action.ID, LevelOf(action, user), aim).First(); refusal != nil {
		return refusal
	}
	if user != nil && !user.Can(catalog.AnyMagic) && w.actionCause(action, self).Marks&MagicalMark != 0 && !self.selfContained(action) {
		return event.Reject("magic.cast.anti_magic_shell").With("caster", user.ID)
	}
	if action.Attacks() {
		if refusal := w.checkPowerAttack(&action.Power, w.actionCause(action, self), aim); refusal != nil {
			return refusal
		}
	}
	if action.Allow == nil {
		return nil
	}
	return w.permits(action.Allow, self, new(w.aimed(w.actionCause(action, self), &action.Power, aim)))
}

// selfContained reports whether an action is the use of a potion, a map or the like, which works on its user alone.
func (o *Owner) selfContained(action *catalog.Action) bool {
	return o.Item != nil && o.Item.Consumable() && action.Target.Kind == "self"
}

// chargedFor returns the item whose own action this is, if it has charges, and how many it spends.
func (o *Owner) chargedFor(action *catalog.Action) (item *Item, cost int) {
	if o.Item == nil || o.Item.def.Charges.IsZero() || !slices.Contains(o.Item.def.Actions, action) {
		return nil, 0
	}
	return o.Item, *cmp.Or(action.Charges, new(1))
}

// LevelOf is the caster level at which a user, who may be nil, takes an action.
func LevelOf(action *catalog.Action, user *Creature) int {
	switch {
	case action.Casts != nil && action.Casts.Level > 0:
		return action.Casts.Level
	case user == nil:
		return 1
	}
	return user.HD()
}

func unmet(r *catalog.Requires, c *Creature) string {
	switch {
	case c == nil:
	case c.Inventory.Coins.WorthGP() < r.GP:
		return fmt.Sprintf("%d gp", r.GP)
	case c.HD() < r.Level:
		return fmt.Sprintf("level %d", r.Level)
	case r.Is != nil && !c.isAny(r.Is):
		return "being " + strings.Join(r.Is, " or ")
	case r.Item != nil && c.Inventory.FindLike(func(item *Item) bool { return admits(r.Item, item.def) }) == nil:
		return strings.Join(r.Item, " or ")
	}
	return ""
}

func (w *World) actionCause(action *catalog.Action, self *Owner) Moment {
	m := Moment{Source: self.Subject, Origin: self.Traits.Origin, Item: self.Item, Name: action.ID, Level: LevelOf(action, self.Subject)}
	if action.Casts != nil {
		m.Spell, m.Stream, m.Marks = w.Catalog.Spell(action.Casts.Spell), w.Dice.Of(dice.Magic), MagicalMark|spellMark
	}
	if self.Item != nil && self.Item.def.Magic != "" {
		m.Marks |= MagicalMark | deviceMark
	}
	return m
}

// ActionOwner returns a command or battle action as the self of its scripts.
func ActionOwner(action *catalog.Action, user *Creature) *Owner {
	return &Owner{Traits: &catalog.Traits{Origin: &action.Entry}, Subject: user}
}

// Act takes an action that has passed [World.CheckAction].
func (w *World) Act(action *catalog.Action, self *Owner, aim *Aim) {
	w.spendUse(counted(action), action.Counter(), self.Holder())
	if item, cost := self.chargedFor(action); item != nil {
		item.Charges = max(item.Charges-cost, 0)
	}
	if w.Ran != nil {
		w.Ran(&action.Entry)
	}
	if w.Fired != nil {
		w.Fired(self.Traits.Origin)
	}
	w.leaveToReferee(action, self.Subject)
	w.resolve(&action.Power, self, w.actionCause(action, self), aim)
}

// leaveToReferee tells the referee of an action whose result is theirs to decide.
func (w *World) leaveToReferee(action *catalog.Action, user *Creature) {
	if !action.Referee {
		return
	}
	what := action.Name
	if user != nil {
		what += ", by " + user.Label()
	}
	w.Emit(&event.NoteRecorded{Text: strings.TrimSpace(fmt.Sprintf("%s: the referee decides what it does. %s", what, action.Description))})
}

// counted is how an action's uses are counted. One that opens a battle is counted even with no limit.
func counted(action *catalog.Action) catalog.Uses {
	if action.Opens && action.Uses.Count == 0 {
		return catalog.Uses{Count: math.MaxInt, Per: "battle"}
	}
	return action.Uses
}

// Chooses rolls whether a monster takes an action that it could.
func (w *World) Chooses(grant Grant, stream *dice.Stream) bool {
	action := grant.Action
	return action.Opens && w.Used(counted(action), action.Counter(), grant.Owner.Holder()) == 0 ||
		w.Happens(grant.Owner.Traits.Origin, action.Odds, stream)
}

// Happens rolls a chance of an entry's.
func (w *World) Happens(origin *catalog.Entry, chance catalog.Chance, stream *dice.Stream) bool {
	if w.loaded != nil && origin != nil && chance.Of > 0 {
		if natural, found := w.takeLoaded(origin.Lineage...); found {
			return natural <= chance.In
		}
	}
	return chance.Roll(stream)
}
