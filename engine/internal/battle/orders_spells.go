package battle

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/internal/kernel"
)

// Foes and spells are weighed in Hit Dice. The players are taken to know the stat block of a
// monster that shows its own shape, but not its hit points, nor the level of an adventurer.
const (
	hpPerDie    = 4.5
	trivial     = 3  // Hit Dice of foes: fewer are worth no spell, unless the party is hard pressed
	longFight   = 10 // rounds, after which nothing is saved for later
	groupsTried = 4  // the nearest, as a spell's aim
)

func mean(expr dice.Expr) float64 { return float64(expr.Min()+expr.Max()) / 2 }

// familiar reports whether the players can tell what f is by looking.
func (f *Fighter) familiar() bool { return f.Kind == kernel.Monster && f.Guise() == "" }

func (c chooser) threatensInSight(f *Fighter) bool {
	return f.present() && f.fights() && !c.f.befriends(f.Creature) && c.Visible(f)
}

// size is the Hit Dice that a foe seems to have, and menace is the same with its special abilities.
func (c chooser) size(f *Fighter) (size, menace float64) {
	if !f.familiar() {
		return float64(c.f.HD()), float64(c.f.HD())
	}
	hd := f.Form().HD
	if size = max(float64(hd.Count)+float64(hd.Modifier)/hpPerDie, 0.25); hd.Half {
		size = 0.5
	}
	if hp := f.Form().HP; hp > 0 && hd.Count == 0 { // where it has Hit Dice, its hit points are a secret
		size = float64(hp) / hpPerDie
	}
	return size, size * (1 + float64(hd.Stars)/3)
}

// odds weighs the foes who still fight, and the chooser's side as its wounds have left it.
func (c chooser) odds() (threat, strength float64) {
	for _, f := range c.enemies(c.f) {
		if c.threatensInSight(f) {
			_, menace := c.size(f)
			threat += menace
		}
	}
	for _, f := range c.friends(c.f) {
		if f.onLine() && f.fights() {
			strength += float64(f.HD()*f.HP) / float64(max(f.MaxHP, 1))
		}
	}
	return threat, strength
}

// plain reports whether all that a power does can be read from its keys, and falls on those at whom it is aimed.
func (c chooser) plain(power *catalog.Power) bool {
	return c.hostile(power) && !power.Indiscriminate && power.Run == nil && power.RollTable == "" && (power.To == "" || power.To == "target")
}

func (c chooser) fells(power *catalog.Power) bool {
	return power.Effect != nil && c.w.Bars(power.Effect)&catalog.Acting != 0
}

// blast picks the member's spell that does most for its level, and catches no friend. It
// weighs only what wounds or fells: the rest are for the player to judge.
func (c chooser) blast(p *plan) bool {
	threat, strength := c.odds()
	pressed := 2*threat >= strength || c.Round >= longFight
	var aims []*Fighter
	var best plan
	var most float64
	for d, power := range c.spells(func(power *catalog.Power) bool { return c.plain(power) && (power.Damage != nil || c.fells(power)) }) {
		level := float64(c.w.Catalog.Spell(d.SpellID).Level())
		if !pressed && threat < max(trivial, 2*level, strength/6) {
			continue
		}
		if aims == nil {
			aims = c.aims()
		}
		weigh := func() {
			if friends, _ := c.victims(p, power); friends != nil {
				return
			}
			gain := c.gain(p, power)
			if value := gain / (1 + level/4); value > most && (pressed || gain >= level/2) {
				best, most = *p, value
			}
		}
		d.SpareFriends = power.Target.Area.Length > 0
		for _, foe := range aims {
			if c.point(p, d, power, foe) {
				weigh()
			}
		}
		if d.SpareFriends && !power.Target.Chooses() && c.engaged() {
			if foe := c.Sheltered(c.f); foe != nil && c.try(p, d, foe) {
				weigh()
			}
		}
	}
	*p = best
	return most > 0
}

// aims returns the nearest who still fights of each group.
func (c chooser) aims() (aims []*Fighter) {
	viewer := plan{actor: c.f}
	for _, foe := range nearestFirst(nil, c.f, c.enemies(c.f), func(f *Fighter) bool { return c.threatensInSight(f) && viewer.targetable(f) }) {
		if len(aims) < groupsTried && !slices.ContainsFunc(aims, func(f *Fighter) bool { return f.group == foe.group }) {
			aims = append(aims, foe)
		}
	}
	return aims
}

// gain is the menace that a spell can be expected to take out of the fight.
func (c chooser) gain(p *plan, power *catalog.Power) (gain float64) {
	casting, _ := c.casting(p)
	t, room := &power.Target, float64(kernel.MaxCreatures)
	if !t.HDBudget.IsZero() {
		room = mean(t.HDBudget)
	} else if t.Chooses() {
		room = mean(t.Count)
	}
	for _, target := range casting.Targets {
		foe, cost := c.Fighter(target.ID), 1.0
		if !c.Visible(foe) || foe.familiar() && !c.w.Affects(casting, target) {
			continue
		}
		size, menace := c.size(foe)
		if !t.HDBudget.IsZero() {
			cost = max(size, 1)
		}
		if c.threatensInSight(foe) {
			gain += menace * c.share(power, foe, size) * min(room/cost, 1)
		}
		if room -= cost; room <= 0 {
			break
		}
	}
	return gain
}

// share is how much of a foe of that size a power takes away. Half of all saves are taken to pass.
func (c chooser) share(power *catalog.Power, foe *Fighter, size float64) float64 {
	damage := 0.0
	for i, blow := range power.Damage {
		amount := mean(blow.Dice) * max(mean(blow.Volley), 1)
		if blow.PerLevel {
			amount *= float64(c.f.HD())
		}
		if !foe.familiar() || !c.w.Shrugs(foe.Creature, power.Damage[i:i+1], true) {
			damage += amount
		}
	}
	failed, passed := min(damage/hpPerDie/size, 1), 0.0
	if c.fells(power) {
		failed = 1
	}
	switch {
	case power.Save == nil:
		return failed
	case power.Save.Passed == "half":
		passed = min(damage/2/hpPerDie/size, 1)
	}
	return (failed + passed) / 2
}

// free casts a cure on a friend whom the players can see to be helpless.
func (c chooser) free(p *plan) bool {
	helpless := func(f *Fighter) bool { return f.onLine() && !f.Able() }
	if len(c.f.Memorized) == 0 || c.f.Side != kernel.PartySide || !slices.ContainsFunc(c.PartyLine, helpless) {
		return false
	}
	for d, power := range c.spells(func(power *catalog.Power) bool {
		return power.Cure != nil && power.Target.Single() && !c.hostile(power)
	}) {
		for _, friend := range c.PartyLine {
			cured := func(condition string) bool { return c.stills(condition) && friend.Has(condition) }
			if helpless(friend) && slices.ContainsFunc(power.Cure, cured) && c.try(p, d, friend) {
				return true
			}
		}
	}
	return false
}

// tend has one of the party with nothing else to do heal a friend in melee, if none of the spell would be wasted.
func (c chooser) tend(p *plan) bool {
	if len(c.f.Memorized) == 0 || c.f.Side != kernel.PartySide {
		return false
	}
	for d, power := range c.spells(func(power *catalog.Power) bool { return power.Heal != nil && !power.Heal.PerLevel }) {
		for _, friend := range c.PartyLine {
			if friend.MaxHP-friend.HP >= power.Heal.Dice.Max() && friend.onLine() && c.InMelee(friend) && c.try(p, d, friend) {
				return true
			}
		}
	}
	return false
}

func (c chooser) stills(condition string) bool {
	def := c.w.Catalog.Condition(condition)
	return def != nil && def.Prevents&catalog.Acting != 0
}
