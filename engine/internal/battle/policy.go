package battle

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/internal/kernel"
)

// A chooser is the default policy for one creature. With no stream it takes
// the first of any choice, and draws nothing.
type chooser struct {
	*Encounter
	f      *Fighter
	stream *dice.Stream
	waits  bool // it must not close, since its side has declared an area
}

func (c chooser) pick(n int) int {
	if c.stream == nil || n == 1 {
		return 0
	}
	return c.stream.Below(n)
}

func (c chooser) choose(p *plan) {
	if c.useAbility(p) || c.heal(p) || c.free(p) {
		return
	}
	switch mark := c.mark(); {
	case mark == nil:
	case c.turnUndead(p) || c.castSpell(p, mark) || c.shoot(p, mark):
		return
	case c.hangsBack():
		if c.giveGround(p) || c.InMelee(c.f) && c.fight(p, mark) {
			return
		}
	case c.fight(p, mark):
		return
	}
	if !c.tend(p) {
		c.try(p, crawl.Declaration{Action: "hold"}, nil)
	}
}

// try makes p a declaration aimed at a creature, and reports whether it is legal.
func (c chooser) try(p *plan, d crawl.Declaration, target *Fighter) bool {
	*p = plan{Declaration: d, actor: c.f}
	if target != nil {
		p.named = target.alone()
	}
	return c.check(p) == nil
}

// point aims a power at a mark in whichever way it takes, and reports whether that is legal.
func (c chooser) point(p *plan, d crawl.Declaration, power *catalog.Power, mark *Fighter) bool {
	switch *p = (plan{Declaration: d, actor: c.f}); {
	case power.Target.Kind == "self" || power.Target.Kind == "party":
	case mark == nil:
		return false
	case power.Target.Single():
		p.named = []*Fighter{mark}
	default:
		p.group = mark.group
	}
	return c.check(p) == nil
}

// tryPower is point for a power that must fall on foes, if on anyone. Only the
// own ability of a monster against the party may hurt friends too, and then fewer of them.
func (c chooser) tryPower(p *plan, d crawl.Declaration, power *catalog.Power, mark *Fighter) bool {
	careful := c.f.Side == kernel.PartySide
	d.SpareFriends = careful && Sweeps(c.w, power)
	if careful && power.Indiscriminate || !c.point(p, d, power, mark) {
		return false
	}
	aim, _ := c.aim(p, power)
	foes, friends := 0, 0
	for _, other := range aim.Targets {
		switch {
		case !c.w.Passes(&power.Target.Filter, c.f.Creature, other):
		case !c.f.befriends(other):
			foes++
		case careful || !c.w.Shrugs(other, power.Damage, d.SpellID != ""):
			friends++
		}
	}
	reckless := !careful && c.f.Kind == kernel.Monster && d.SpellID == ""
	return len(aim.Targets) == 0 && !aim.Caught || foes > friends && (friends == 0 || reckless)
}

func (c chooser) useAbility(p *plan) bool {
	for _, grant := range c.f.Grants() {
		action, owner := grant.Action, grant.Owner
		known := (owner.Item == nil || owner.Item.Known()) && (owner.Effect == nil || !owner.Effect.Def.Secret)
		unbidden := action.By != "source" && action.Admits("battle") && (c.f.Kind != kernel.Character || known && action.Harms())
		if !unbidden || !c.tryPower(p, crawl.Declaration{Action: action.ID}, &action.Power, c.mark()) {
			continue
		}
		if c.stream == nil || c.w.Chooses(grant, c.stream) {
			return true
		}
	}
	return false
}

func (f *Fighter) badlyHurt() bool { return f.onLine() && 2*f.HP < f.MaxHP }

func (c chooser) heal(p *plan) bool {
	if len(c.f.Memorized) > 0 {
		hurt := slices.DeleteFunc(slices.Clone(c.friends(c.f)), func(f *Fighter) bool { return !f.badlyHurt() })
		slices.SortStableFunc(hurt, func(a, b *Fighter) int { return a.HP*b.MaxHP - b.HP*a.MaxHP })
		for d := range c.spells(func(power *catalog.Power) bool { return power.Heal != nil }) {
			for _, friend := range hurt {
				if c.try(p, d, friend) {
					return true
				}
			}
		}
	}
	for _, item := range c.f.Inventory.Items {
		known := item.Known() || c.f.Kind != kernel.Character
		if c.f.badlyHurt() && known && item.Template().Is("healing") && item.Consumable() && c.try(p, crawl.Declaration{Action: "use_item", ItemID: item.Ref()}, nil) {
			return true
		}
	}
	return false
}

func (c chooser) shoot(p *plan, mark *Fighter) bool {
	canShoot := c.f.Form() != nil && routinesOf(c.f, true) != nil || c.f.Form() == nil && suitingWeapon(c.f, false, c.listedRange(c.f, mark)) != nil
	return canShoot && !c.InMelee(c.f) && c.try(p, crawl.Declaration{Action: "attack"}, mark) && p.missile
}

func (c chooser) fight(p *plan, mark *Fighter) bool {
	f := c.f
	if front, exists := c.front(f.Side.Other()); exists && (front-f.Position)*forward(f.Side) <= reach && c.screened() {
		return false
	}
	*p = plan{Declaration: crawl.Declaration{Action: "attack"}, actor: f, named: mark.alone()}
	if !c.reaches(f, mark) && f.mobile() {
		if f.IsPorter() && !f.Inventory.Empty() {
			return false // it does not take the baggage into a charge
		}
		if c.waits {
			return false
		}
		p.Move = "close"
	}
	if f.Form() != nil {
		routines := routinesOf(f, false)
		if routines == nil {
			return false
		}
		p.routine = routines[c.pick(len(routines))]
	}
	return c.check(p) == nil
}

// screened reports whether the whole front rank of the creature's stack is able friends.
func (c chooser) screened() bool {
	return !c.InFrontRank(c.f) && c.f.HeldBy == "" && !slices.ContainsFunc(c.friends(c.f), func(other *Fighter) bool {
		return other.Position == c.f.Position && !other.Able() && c.InFrontRank(other)
	})
}

// mark picks a victim from the front rank of the nearest enemy stack that offers one.
func (c chooser) mark() *Fighter {
	f, viewer := c.f, plan{actor: c.f}
	room := make([]*Fighter, 0, smallFight)
	if count := len(c.enemies(f)); count > smallFight {
		c.offered = slices.Grow(c.offered[:0], count)
		room = c.offered
	}
	offered := nearestFirst(room, f, c.enemies(f), func(enemy *Fighter) bool {
		return viewer.targetable(enemy) && !enemy.Petrified() && (holds(f, enemy) || c.foremost(enemy, true)) && !c.w.Forbids(f.Creature, enemy.Creature)
	})
	if f.Side == kernel.PartySide {
		offered = worthAttacking(offered)
	}
	for _, filter := range f.Preferences() {
		offered = c.preferred(filter, offered)
	}
	if len(offered) == 0 {
		return nil
	}
	position := offered[0].Position
	offered = slices.DeleteFunc(offered, func(enemy *Fighter) bool { return enemy.Position != position })
	return offered[c.pick(len(offered))]
}

func (c chooser) preferred(filter *catalog.Filter, offered []*Fighter) []*Fighter {
	liked := c.w.Find(filter, c.f.Creature, creatures(offered))
	if len(liked) == 0 {
		return offered
	}
	best := c.w.Standing(filter, c.f.Creature, liked[0])
	return slices.DeleteFunc(offered, func(enemy *Fighter) bool {
		return !slices.Contains(liked, enemy.Creature) || c.w.Standing(filter, c.f.Creature, enemy.Creature) != best
	})
}
