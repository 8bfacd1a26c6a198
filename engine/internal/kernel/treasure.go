package kernel

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
)

// Expert reports whether the party's treasure is rolled at the expert tier.
func (p Party) Expert() bool {
	return slices.ContainsFunc(p, func(c *Creature) bool { return c.Alive() && c.Level >= 4 })
}

// RollTreasure rolls a treasure type once. It emits nothing.
func (w *World) RollTreasure(treasure *catalog.Treasure, expert bool) (loot Loot) {
	stream := w.Dice.Of(dice.Treasure)
	for _, line := range treasure.Lines {
		if !line.Chance.Roll(stream) {
			continue
		}
		for _, lot := range line.Lots {
			w.Spend(10 + lot.Amount.Count)
			w.rollLot(&loot, lot, lot.Amount.Total(stream), expert)
		}
	}
	return loot
}

// RollUnguarded rolls the treasure that lies about on a dungeon level.
func (w *World) RollUnguarded(level int, expert bool) Loot {
	return w.RollTreasure(w.Catalog.Treasure(w.Catalog.Hoards().Unguarded.At(level)), expert)
}

func (w *World) rollLot(loot *Loot, lot catalog.TreasureLot, amount int, expert bool) {
	hoards, stream := w.Catalog.Hoards(), w.Dice.Of(dice.Treasure)
	for _, pile := range loot.Coins.Piles() {
		if pile.Name == lot.Of[0] {
			*pile.Count += amount
			return
		}
	}
	for range amount {
		w.Spend(itemSteps)
		switch kind := lot.Of[0]; {
		case kind == "gem":
			loot.Valuables = append(loot.Valuables, &Valuable{ID: w.NewID("valuable"), Kind: kind, GP: hoards.Gems.Roll(stream), Weight: 1})
		case kind == "jewellery":
			loot.Valuables = append(loot.Valuables, &Valuable{ID: w.NewID("valuable"), Kind: kind, GP: hoards.Jewellery.Total(stream), Weight: hoards.JewelleryWeight})
		case kind == "magic":
			loot.Items = append(loot.Items, w.RollMagicItem(w.rollMagicType(lot.Except, expert), expert)...)
		case len(lot.Of) > 1:
			loot.Items = append(loot.Items, w.RollMagicItem(lot.Of[stream.Below(len(lot.Of))], expert)...)
		default:
			loot.Items = append(loot.Items, w.RollMagicItem(kind, expert)...)
		}
	}
}

// maxTries bounds a roll that is repeated until it suits, in case none can.
const maxTries = 1000

func (w *World) rollMagicType(except string, expert bool) (kind string) {
	for range maxTries {
		w.Spend(2)
		if kind = w.Catalog.Hoards().MagicType.Column(expert).Roll(w.Dice.Of(dice.Treasure)); kind != except {
			break
		}
	}
	return kind
}

// RollMagicItem rolls once on the table for a type of magic item, or for no
// type rolls that too. A result may be a suit of armour and a shield.
func (w *World) RollMagicItem(kind string, expert bool) (items []*Item) {
	if kind == "" {
		kind = w.rollMagicType("", expert)
	}
	table := w.Catalog.Hoards().Magic[kind]
	if table == nil {
		return nil
	}
	row := table.Column(expert).Roll(w.Dice.Of(dice.Treasure))
	for _, id := range row.Items {
		items = append(items, w.newMagicItem(w.Catalog.Item(id), &row, expert))
	}
	return items
}

// NewItem makes a stack of a mundane item, or one magic item with its own rolls.
func (w *World) NewItem(def *catalog.Item, quantity int) *Item {
	if def.Magic != "" {
		return w.newMagicItem(def, &catalog.MagicRow{}, w.Party.Expert())
	}
	item := w.scratch.items.next()
	*item = Item{TemplateID: def.ID, Quantity: quantity, def: def}
	return item
}

// MadeOf sets the armour that a magic suit is made of.
func (i *Item) MadeOf(armour *catalog.Item) { i.BaseID, i.base = armour.ID, armour }

func (w *World) newMagicItem(def *catalog.Item, row *catalog.MagicRow, expert bool) *Item {
	if def.Magic == "" {
		return w.NewItem(def, 1)
	}
	stream := w.Dice.Of(dice.Treasure)
	w.Spend(itemSteps)
	item := &Item{ID: w.NewID("magic-item"), TemplateID: def.ID, def: def}
	if def.AnyArmour {
		item.MadeOf(w.Catalog.Item(w.Catalog.Hoards().Armour.Roll(stream)))
	}
	item.Charges = def.Charges.Total(stream)
	item.Quantity = max(cmp.Or(row.Quantity, def.Quantity).Total(stream), 1)
	item.Wishes = cmp.Or(row.Wishes, def.Wishes).Total(stream)
	if def.Spells != nil {
		w.inscribe(item, expert)
	}
	item.Drains = def.Drains.Total(stream)
	if def.Magic == "sword" {
		w.Spend(maxTries)
		item.Sentience = rollSentience(&w.Catalog.Hoards().Sentience, stream)
		w.linkMind(item)
	}
	if def.PosesAs != nil {
		item.Guise = def.PosesAs[w.Dice.OfPack(def.Pack).Below(len(def.PosesAs))]
		w.linkGuise(item)
	}
	return item
}

func (w *World) inscribe(item *Item, expert bool) {
	stream := w.Dice.Of(dice.Treasure)
	count := min(item.def.Spells.Count.Total(stream), 100)
	item.SpellKind = "arcane"
	if item.def.Spells.Divine.Roll(stream) {
		item.SpellKind = "divine"
	}
	class := w.Catalog.Class(w.System.Lists[item.SpellKind])
	for range count {
		var known []string
		for level := w.Catalog.Hoards().SpellLevel.Column(expert).Roll(stream); len(known) == 0 && level > 0; level-- {
			known = w.SpellsOf(class, level) // a list may stop short of the level rolled
		}
		if len(known) > 0 {
			item.Spells = append(item.Spells, known[stream.Below(len(known))])
		}
	}
}

// SpellsOf returns the ids of a class's spells of one level, sorted.
func (w *World) SpellsOf(class *catalog.Class, level int) (ids []string) {
	for _, id := range w.Catalog.IDs(catalog.Spells) {
		w.Spend(3)
		if class.SpellLevel(w.Catalog.Spell(id)) == level {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}
