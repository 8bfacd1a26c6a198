package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
)

// TakeClass starts a character or NPC afresh in a class, at a level that the class
// has. Its hit points are rolled, and it keeps its scores and its goods.
func (w *World) TakeClass(c *Creature, class *catalog.Class, level int) {
	if class != c.class {
		c.SpellBook, c.Options = nil, nil
	}
	c.class, c.ClassID, c.Race, c.Level, c.XP = class, class.ID, class.Race, level, class.XP[level-1]
	c.Memorized, c.MaxHP, c.Unhealable = nil, 0, 0
	c.Languages = slices.DeleteFunc(slices.Clone(c.Languages), func(id string) bool { return slices.Contains(class.Languages, id) })
	c.refresh()
	for _, item := range slices.Collect(c.Inventory.Equipped) {
		if !c.CanUse(item) {
			w.Unequip(c, item)
		}
	}
	for gained := 1; gained <= level; gained++ {
		hp, _ := w.hitPointsOfLevel(c, gained, dice.Advancement)
		c.MaxHP += hp
	}
	c.HP = 0
	if c.Alive() {
		c.HP = c.MaxHP
	}
	w.changes++
	w.Emit(&event.ClassTaken{Header: c.private(), CharacterID: c.ID, ClassID: class.ID, Level: level})
}

// Recruit puts a new member of the party in the place of a monster, with its name
// and its goods, and with scores that are rolled up to the least that the class needs.
func (w *World) Recruit(old *Creature, class *catalog.Class, level int) *Creature {
	c := &Creature{
		Kind: Character, Name: old.Label(), ClassID: class.ID, Level: level, Alignment: old.Alignment,
		MaxHP: 1, HP: 1, world: w, class: class,
	}
	if c.Alignment == "" {
		c.Alignment = "neutral"
	}
	for _, score := range catalog.AllScores {
		*c.Scores.Of(score) = max(dice.D(3, 6).Total(w.Dice.Of(dice.CharacterCreation)), *class.Requires.Of(score))
	}
	goods := w.Strip(old)
	w.Scene.Leave(old)
	w.Remove(old)
	w.Join(c)
	w.Stow(c, goods)
	w.Emit(&event.MemberAdded{CharacterID: c.ID, Name: c.Name, ClassID: class.ID, Level: level})
	w.TakeClass(c, class, level)
	w.Scene.Return([]*Creature{c})
	return c
}

// Hauled reports whether the party carries the creature as it does a corpse,
// since it is helpless and no wait would free it.
func (c *Creature) Hauled() bool {
	for _, e := range c.effects {
		if e.Expires == 0 && c.world.Bars(e.Def)&catalog.Defending != 0 && !c.mutes(e.ID) {
			return true
		}
	}
	return c.Petrified()
}

func (c *Creature) stilledForGood() bool {
	if c.Able() {
		return false
	}
	for _, e := range c.effects {
		if e.Expires == 0 && len(e.Def.Hooks) == 0 && len(e.Def.EndsOn) == 0 && !e.Def.Concentration && c.world.Bars(e.Def)&catalog.Acting != 0 {
			return true
		}
	}
	return false
}

// Bars is all that an effect and its condition prevent.
func (w *World) Bars(effect *catalog.Effect) catalog.Bars {
	if effect.Condition == "" {
		return effect.Prevents
	}
	return effect.Prevents | w.Catalog.Condition(effect.Condition).Prevents
}

// Unbind lets whoever a cursed item is stuck to be rid of it.
func (w *World) Unbind(holder *Creature, item *Item) {
	if item.Stuck() {
		item.CurseLifted = true
		w.changes++
		w.Emit(&event.CurseLifted{CharacterID: holder.ID, InstanceID: item.ID})
	}
}
