package kernel

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// MaxCreatures is the most that can be in play.
const MaxCreatures = 500

// fullMuster is how many can be in play before a retinue is cut short, to leave room for what a battle summons.
const fullMuster = 450

// expertLevel is the level from which a spawned NPC has the better kit.
const expertLevel = 4

// NewMonster builds a monster with those hit points, and nothing rolled. It is
// not yet in play.
func (w *World) NewMonster(template *catalog.Monster, hp int) *Creature {
	c := w.scratch.creatures.next()
	*c = Creature{
		Kind: Monster, Side: MonsterSide, TemplateID: template.ID, Alignment: template.Usually, MaxHP: hp, HP: hp,
		world: w, template: template, owners: c.owners[:0], Conditions: c.Conditions[:0],
	}
	if len(template.Alignment) == 1 {
		c.Alignment = template.Alignment[0]
	}
	return c
}

// Spawn brings a monster into play, and rolls its hit points unless given some.
func (w *World) Spawn(template *catalog.Monster, hp int) *Creature {
	return w.spawn(template, nil, hp, MonsterSide)
}

// monster returns a stat block, with other keys if there are any.
func (w *World) monster(id string, with catalog.Value) *catalog.Monster {
	if with == nil {
		return w.Catalog.Monster(id)
	}
	varied, err := w.Catalog.Variant(id, with)
	if err != nil {
		w.Fail(err)
	}
	return varied
}

func (w *World) spawn(template *catalog.Monster, with catalog.Value, hp int, side Side) *Creature {
	if len(w.byID) >= MaxCreatures {
		w.Exceed("%s: more than %d creatures would be in play", template.ID, MaxCreatures)
	}
	w.Spend(200 + template.Weight/8)
	w.grown = w.grown || template.Weight > 0
	c := w.NewMonster(template, cmp.Or(hp, template.HP))
	c.With, c.Side = with, side
	w.Add(c)
	if c.HP == 0 {
		w.rollHitDice(c)
	}
	w.changes++
	w.Fire(hook.OnSpawn, c, &Moment{Source: c, Target: c})
	return c
}

// SpawnFor brings in the creatures that content asks for, and places them.
func (w *World) SpawnFor(how *catalog.Spawn, m *Moment) []*Creature {
	newcomers := w.Conjure(how, m)
	if len(newcomers) > 0 {
		w.Scene.Enter(newcomers, how, m.Source)
	}
	return newcomers
}

// Conjure is [World.SpawnFor] for creatures that the caller will place.
func (w *World) Conjure(how *catalog.Spawn, m *Moment) []*Creature {
	count, _ := w.RollFor(m.Origin, how.Count, w.Dice.Of(dice.Encounter))
	if count = min(count, catalog.MaxGroup); w.Scene.Mustering() {
		count = min(count, fullMuster-len(w.byID))
	}
	newcomers := make([]*Creature, max(count, 0))
	side := ResolveSide(cmp.Or(how.Side, "monsters"), m.Source)
	if how.SameGroup && m.Source != nil {
		side = m.Source.Side
	}
	for i := range newcomers {
		newcomers[i] = w.conjureOne(how, side, m)
		newcomers[i].Worth = how.XP
	}
	return newcomers
}

func (w *World) conjureOne(how *catalog.Spawn, side Side, m *Moment) *Creature {
	if how.Class == "" {
		c := w.spawn(w.monster(how.Monster, how.With), how.With, how.HP, side)
		c.Name = cmp.Or(how.Name, c.Name)
		w.Outfit(c, how.Gear)
		return c
	}
	level, _ := w.RollFor(m.Origin, cmp.Or(how.Level, dice.Fixed(1)), w.Dice.Of(dice.NPCParty))
	alignment := catalog.Alignment("neutral")
	if m.Source != nil {
		alignment = cmp.Or(m.Source.Alignment, alignment)
	}
	c := w.newNPC(w.Catalog.Class(how.Class), level, alignment)
	c.Side, c.Name, c.MaxHP, c.HP = side, cmp.Or(how.Name, c.Name), cmp.Or(how.HP, c.MaxHP), cmp.Or(how.HP, c.HP)
	w.Outfit(c, how.Gear)
	if how.Gear == nil {
		w.kit(c, c.Level >= expertLevel)
	}
	if how.Magic > 0 {
		w.findMagic(c, how.Magic)
	}
	w.Fire(hook.OnSpawn, c, &Moment{Source: c, Target: c})
	return c
}

// newNPC brings into play someone of a class, with rolled scores, hit points and spells.
func (w *World) newNPC(class *catalog.Class, level int, alignment catalog.Alignment) *Creature {
	c := w.rollNPC(class, level, alignment)
	w.Add(c)
	w.train(c)
	return c
}

// rollNPC makes someone of a class who has scores and nothing else, and is not yet in play.
func (w *World) rollNPC(class *catalog.Class, level int, alignment catalog.Alignment) *Creature {
	if len(w.byID) >= MaxCreatures {
		w.Exceed("%s: more than %d creatures would be in play", class.ID, MaxCreatures)
	}
	w.Spend(2000)
	c := &Creature{
		Kind: NPC, Side: MonsterSide, Name: class.Name, ClassID: class.ID, Race: class.Race, Alignment: alignment,
		Level: min(max(level, 1), class.MaxLevel), world: w, class: class,
	}
	for _, score := range catalog.AllScores {
		*c.Scores.Of(score) = dice.D(3, 6).Total(w.Dice.Of(dice.NPCParty))
	}
	return c
}

// XPWorth is what defeating the creature earns.
func (c *Creature) XPWorth() int {
	switch {
	case c.Worth != nil:
		return *c.Worth
	case c.template != nil:
		return c.template.XP
	}
	return c.world.System.Monsters.XPFor(c.hitDice())
}

// SpawnAdventurers brings a rival party into play. It returns them, and the
// treasure that they share.
func (w *World) SpawnAdventurers(count int, expert bool) (members []*Creature, shared Loot) {
	return w.SpawnRivals([]catalog.Adventurer{{Count: dice.Fixed(count)}}, expert)
}

// SpawnRivals is [World.SpawnAdventurers] for a party of a given make-up. Its first line brings at least one.
func (w *World) SpawnRivals(roster []catalog.Adventurer, expert bool) (members []*Creature, shared Loot) {
	tables, stream := &w.System.Adventurers, w.Dice.Of(dice.NPCParty)
	alignment := tables.Alignment.Roll(stream)
	for i, line := range roster {
		for range max(line.Count.Total(stream), 1-i) {
			class, level := w.rivalsCalling(line, expert)
			c := w.newNPC(class, level.Total(stream), alignment)
			w.kit(c, expert)
			members = append(members, c)
		}
	}
	for _, c := range members {
		if expert {
			w.findMagic(c, tables.MagicPerLevel)
		}
		w.Fire(hook.OnSpawn, c, &Moment{Source: c, Target: c})
	}
	for _, id := range tables.Treasure {
		shared.Append(w.RollTreasure(w.Catalog.Treasure(id), expert))
	}
	return members, shared
}

// rivalsCalling fills in the class and level that a line of a roster leaves open.
func (w *World) rivalsCalling(line catalog.Adventurer, expert bool) (class *catalog.Class, level dice.Expr) {
	classes, row := w.System.Adventurers.Classes, catalog.AdventurerRow{Class: line.Class}
	if line.Class == "" {
		row = classes.Roll(w.Dice.Of(dice.NPCParty))
	} else if i := slices.IndexFunc(classes, func(b catalog.Band[catalog.AdventurerRow]) bool { return b.Value.Class == line.Class }); i >= 0 {
		row = classes[i].Value
	}
	if level = row.Basic; expert {
		level = row.Expert
	}
	return w.Catalog.Class(row.Class), cmp.Or(line.Level, level)
}

func (w *World) train(c *Creature) {
	c.XP = c.class.XP[c.Level-1]
	for level := 1; level <= c.Level; level++ {
		hp, _ := w.hitPointsOfLevel(c, level, dice.NPCParty)
		c.MaxHP += hp
	}
	c.HP = c.MaxHP
	for spellLevel := 1; c.class.Slots(c.Level, spellLevel) > 0; spellLevel++ {
		known := w.SpellsOf(c.class, spellLevel)
		for range c.class.Slots(c.Level, spellLevel) * min(len(known), 1) {
			id := known[w.Dice.Of(dice.NPCParty).Below(len(known))]
			c.Memorized = append(c.Memorized, event.PreparedSpell{SpellID: id})
			if c.class.Casts("arcane") && !slices.Contains(c.SpellBook, id) {
				c.SpellBook = append(c.SpellBook, id)
			}
		}
	}
}

func (w *World) kit(c *Creature, expert bool) {
	kit := c.class.Kit["basic"]
	if better := c.class.Kit["expert"]; expert && better != nil {
		kit = better
	}
	for i, id := range slices.Concat(kit, c.class.Kit["packed"], w.System.Adventurers.Carry) {
		def := w.Catalog.Item(id)
		if item := w.NewItem(def, def.Lot); i < len(kit) && w.CheckEquip(c, item) == nil {
			w.Equip(c, item)
		} else {
			w.Stow(c, Loot{Items: []*Item{item}})
		}
	}
	w.supply(c)
}

func (w *World) findMagic(c *Creature, percentPerLevel int) {
	chance := catalog.Chance{In: c.Level * percentPerLevel, Of: 100}
	for _, kind := range catalog.MagicTypes {
		useless := kind == "armour" && len(c.class.Armour) == 0 ||
			kind == "sword" && !slices.Contains(c.class.Weapons, "any") ||
			(kind == "scroll" || kind == "rod_staff_wand") && c.class.Magic == nil
		if useless || !chance.Roll(w.Dice.Of(dice.Treasure)) {
			continue
		}
		for _, item := range w.RollMagicItem(kind, true) {
			if c.CanUse(item) {
				w.Stow(c, Loot{Items: []*Item{item}})
				w.readyIfBetter(c, item)
			}
		}
	}
	w.supply(c)
}

func (w *World) readyIfBetter(c *Creature, item *Item) {
	inv := &c.Inventory
	switch def := item.def; {
	case def.Has(catalog.Weapon) && def.Bonus > 0 && (len(inv.Wielded) == 0 || def.Bonus > inv.Wielded[0].def.Bonus):
		if def.Has(catalog.TwoHanded) && inv.Shield != nil {
			w.Unequip(c, inv.Shield)
		}
		w.Equip(c, item)
		inv.Wielded = slices.Insert(inv.Wielded[:len(inv.Wielded)-1], 0, item)
	case def.Has(catalog.Armour|catalog.Shield) && w.CheckEquip(c, item) == nil:
		before, worn := c.AC(), inv.displacedBy(item)
		w.Equip(c, item)
		if c.AC() >= before {
			w.Unequip(c, item)
			if worn != nil {
				w.Equip(c, worn)
			}
		}
	}
}
