package battle

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// befriends reports whether f would not see c harmed. To the party, a member who has been turned against it is still a friend.
func (f *Fighter) befriends(c *kernel.Creature) bool {
	return c.Side == f.Side || f.Side == kernel.PartySide && c.Kind == kernel.Character
}

// Sweeps reports whether a power is a hostile one that fills an area.
func Sweeps(w *kernel.World, power *catalog.Power) bool {
	return power != nil && power.Target.Area.Length > 0 && chooser{Encounter: &Encounter{w: w}}.hostile(power)
}

// powerOf returns what a plan that has passed its check works, or nil.
func (e *Encounter) powerOf(p *plan) *catalog.Power {
	switch {
	case p.action != nil:
		return &p.action.Power
	case p.Action == "cast":
		return e.w.Power(&kernel.Casting{Caster: p.actor.Creature, SpellID: p.SpellID, Mode: p.SpellMode, Reversed: p.Reversed})
	case p.Action == "use_item" && p.weapon == nil && e.itemOf(p) != nil:
		use, _ := e.use(p)
		return e.w.PowerOf(use)
	}
	return nil
}

// victims parts those on whom a plan's power would fall into its actor's friends, and a count of the foes in sight.
func (e *Encounter) victims(p *plan, power *catalog.Power) (friends []*kernel.Creature, foes int) {
	aim, _ := e.aim(p, power)
	for _, c := range aim.Targets {
		if !p.actor.befriends(c) {
			if e.Visible(e.Fighter(c.ID)) {
				foes++
			}
		} else if e.w.Passes(&power.Target.Filter, p.actor.Creature, c) {
			friends = append(friends, c)
		}
	}
	return friends, foes
}

// Risk returns the power that an offered declaration works, if any, and the friends whom its area would catch as all stand now.
func (e *Encounter) Risk(d crawl.Declaration) (power *catalog.Power, friends []*kernel.Creature) {
	p := plan{Declaration: d, actor: e.Fighter(d.CharacterID)}
	_ = e.prepare(&p) // one that only a secret would refuse must read like any other
	if power = e.powerOf(&p); Sweeps(e.w, power) {
		friends, _ = e.victims(&p, power)
	}
	return power, friends
}

// Sheltered returns the nearest foe in sight whom none of f's side can reach: where an area can start behind a melee.
func (e *Encounter) Sheltered(f *Fighter) *Fighter {
	viewer := plan{actor: f}
	for _, foe := range nearestFirst(nil, f, e.enemies(f), viewer.targetable) {
		near := func(friend *Fighter) bool { return friend.onLine() && distance(friend, foe) <= reach }
		if !f.befriends(foe.Creature) && (!e.foremost(foe, true) || !slices.ContainsFunc(e.friends(f), near)) {
			return foe
		}
	}
	return nil
}

// aimClear keeps friends out of the area of a plan whose turn has come. It aims behind the melee if
// that still catches half of the foes. Otherwise the actor holds back, spending nothing, and it reports false.
func (e *Encounter) aimClear(p *plan) bool {
	power := e.powerOf(p)
	if !Sweeps(e.w, power) {
		return true
	}
	friends, foes := e.victims(p, power)
	if friends == nil {
		return true
	}
	if foe := e.Sheltered(p.actor); foe != nil {
		shifted := *p
		shifted.named, shifted.Targets = []*Fighter{foe}, []string{foe.ID}
		if friends, left := e.victims(&shifted, power); friends == nil && 2*left >= foes && e.check(&shifted) == nil {
			*p = shifted
			return true
		}
	}
	e.w.Emit(&event.DeclarationFizzled{
		Header: kernel.Coded("battle.action.withheld"), ActorID: p.actor.ID,
		Reason: "battle.declaration.friend_in_area", ItemID: event.Text(p.ItemID),
	})
	return false
}

// awaitsArea reports whether the party should keep its distance, so that an area can fall on the foes alone.
func (e *Encounter) awaitsArea(plans []plan) bool {
	return slices.ContainsFunc(plans, func(p plan) bool { return p.SpareFriends && p.actor.Side == kernel.PartySide }) && e.worthWaiting()
}

func (e *Encounter) worthWaiting() bool { return e.w.Rules.AOEFriendlyFire && !e.engaged() }

// Throws reports whether a declaration hurls a weapon that could also be swung.
func (e *Encounter) Throws(d crawl.Declaration) bool {
	p := plan{Declaration: d, actor: e.Fighter(d.CharacterID)}
	return e.prepare(&p) == nil && p.missile && p.weapon != nil && p.weapon.Template().Has(catalog.Melee)
}
