package kernel

import (
	"cmp"
	"errors"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// FullShare is the share of treasure, as a percentage, of a player's own character.
const FullShare = 100

// A Service is the terms of a member who is no player's own character.
type Service struct {
	Employer string `json:"employer"`
	Share    int    `json:"share"` // a percentage of a full one
}

// Hired reports whether the creature is a member who serves another.
func (c *Creature) Hired() bool { return c.Service != nil }

// Employer returns whom a hired member serves, living or dead, or nil if they have left play.
func (c *Creature) Employer() *Creature {
	if c.Service == nil {
		return nil
	}
	return c.world.byID[c.Service.Employer]
}

// Share is a member's share of treasure, as a percentage of a full one.
func (c *Creature) Share() int { return cmp.Or(c.Service, &Service{Share: FullShare}).Share }

// ShownLevel is a character's level, which is 0 for one who has no true class.
func (c *Creature) ShownLevel() int { return c.Level - asInt(c.class.Untrained) }

// Retinue returns the members who serve c, with the dead and those who are away.
func (w *World) Retinue(c *Creature) []*Creature {
	return slices.DeleteFunc(slices.Concat(w.Party, w.absent), func(other *Creature) bool { return other.Employer() != c })
}

// Own returns the players' own characters.
func (p Party) Own() Party { return p.where(func(c *Creature) bool { return !c.Hired() }) }

// Masterless reports whether the party has hired members, and every player's own character, here or away, is dead or stone.
func (w *World) Masterless() bool {
	stands := func(c *Creature) bool { return c.Kind == Character && !c.Hired() && c.Alive() && !c.Petrified() }
	return slices.ContainsFunc(w.Party, (*Creature).Hired) &&
		!slices.ContainsFunc(w.Party, stands) && !slices.ContainsFunc(w.absent, stands)
}

// Hire rolls a new member in an employer's service.
func (w *World) Hire(employer *Creature, who *catalog.Hireling) *Creature {
	class := w.Catalog.Class(who.Class)
	c := w.rollNPC(class, who.Level, cmp.Or(who.Alignment, employer.Alignment))
	for _, score := range catalog.AllScores {
		*c.Scores.Of(score) = max(*c.Scores.Of(score), *class.Requires.Of(score))
	}
	c.Kind, c.Side, c.Name, c.Service = Character, PartySide, who.Name, &Service{employer.ID, who.Share}
	w.Add(c)
	w.train(c)
	c.MaxHP, c.HP = cmp.Or(who.HP, c.MaxHP), cmp.Or(who.HP, c.HP)
	if w.Outfit(c, who.Gear); who.Gear == nil {
		w.kit(c, c.Level >= expertLevel)
	}
	w.fallIn(c)
	w.Fire(hook.OnSpawn, c, &Moment{Source: c, Target: c})
	return c
}

// Engage puts a member or an NPC in an employer's service, or changes its terms. Whoever served it passes to that employer.
func (w *World) Engage(c, employer *Creature, share int) {
	for _, retainer := range w.Retinue(c) {
		retainer.Service.Employer = employer.ID
	}
	if !c.Hired() {
		c.SavingsCP, c.Inventory.Coins = c.SavingsCP+c.Inventory.Coins.WorthCP(), event.Coins{}
	}
	c.Service = &Service{employer.ID, share}
	if w.changes++; c.Kind != Character {
		w.Scene.Leave(c)
		c.Kind, c.Side, c.Name, c.Number = Character, PartySide, c.Label(), 0
		w.fallIn(c)
	}
}

// fallIn puts a newcomer at the rear of the marching order.
func (w *World) fallIn(c *Creature) {
	w.Party = append(slices.Clip(w.Party), c)
	w.Emit(&event.MemberAdded{CharacterID: c.ID, Name: c.Name, ClassID: c.ClassID, Level: c.ShownLevel()})
	w.Scene.Return([]*Creature{c})
}

// TakeOver makes a hired member a player's own character, in place of its employer, whose other retainers it inherits.
func (w *World) TakeOver(c *Creature) {
	former := c.Service.Employer
	if employer := c.Employer(); employer != nil {
		c.Succeeds = slices.Clone(employer.Succeeds)
	}
	c.Service, c.Succeeds = nil, append(c.Succeeds, former)
	for _, other := range slices.Concat(w.Party, w.absent) {
		if other.Hired() && other.Service.Employer == former {
			other.Service.Employer = c.ID
		}
	}
	w.changes++
	w.Emit(&event.MemberTakenOver{CharacterID: c.ID})
}

// Surrender removes and returns a member's coins, its valuables, and the items that pass a test.
func (w *World) Surrender(c *Creature, yields func(*Item) bool) Loot {
	loot := Loot{Coins: c.Inventory.Coins, Valuables: c.Inventory.Valuables}
	c.Inventory.Coins, c.Inventory.Valuables = event.Coins{}, nil
	for _, item := range slices.Collect(c.Inventory.All) {
		if yields(item) {
			w.takeStack(c, item)
			loot.Items = append(loot.Items, item)
		}
	}
	return loot
}

func (c *Creature) checkService() error {
	const mostSavings = 1 << 50
	switch {
	case c.SavingsCP < 0 || c.SavingsCP > mostSavings:
		return errors.New("its savings are negative or too large")
	case c.Hired() && (c.Kind != Character || c.Service.Employer == c.ID || c.Share() < 0 || c.Share() > catalog.MaxShare):
		return errors.New("its terms of service are not possible")
	}
	return nil
}
