package kernel

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
)

// A treasury rolls treasure and magic items. It consults no hook, and emits nothing.
type treasury struct {
	cat    *catalog.Catalog
	dice   *dice.Streams
	meter  *meter
	ids    *issuer
	linker *linker
}

// Expert reports whether the party's treasure is rolled at the expert tier.
func (p Party) Expert() bool {
	return slices.ContainsFunc(p, func(c *Creature) bool { return c.Alive() && c.Level >= 4 })
}

// RollTreasure rolls a treasure type once.
func (t *treasury) RollTreasure(treasure *catalog.Treasure, expert bool) (loot Loot) {
	stream := t.dice.Of(dice.Treasure)
	for _, line := range treasure.Lines {
		if !line.Chance.Roll(stream) {
			continue
		}
		for _, lot := range line.Lots {
			t.meter.Spend(10 + lot.Amount.Count)
			t.rollLot(&loot, lot, lot.Amount.Total(stream), expert)
		}
	}
	return loot
}

// RollUnguarded rolls the treasure that lies about on a dungeon level.
func (t *treasury) RollUnguarded(level int, expert bool) Loot {
	return t.RollTreasure(t.cat.Treasure(t.cat.Hoards().Unguarded.At(level)), expert)
}

func (t *treasury) rollLot(loot *Loot, lot catalog.TreasureLot, amount int, expert bool) {
	hoards, stream := t.cat.Hoards(), t.dice.Of(dice.Treasure)
	for _, pile := range loot.Coins.Piles() {
		if pile.Name == lot.Of[0] {
			*pile.Count += amount
			return
		}
	}
	for range amount {
		t.meter.Spend(itemSteps)
		switch kind := lot.Of[0]; {
		case kind == "gem":
			loot.Valuables = append(loot.Valuables, &Valuable{ID: t.ids.NewID("valuable"), Kind: kind, GP: hoards.Gems.Roll(stream), Weight: 1})
		case kind == "jewellery":
			loot.Valuables = append(loot.Valuables, &Valuable{ID: t.ids.NewID("valuable"), Kind: kind, GP: hoards.Jewellery.Total(stream), Weight: hoards.JewelleryWeight})
		case kind == "magic":
			loot.Items = append(loot.Items, t.RollMagicItem(t.rollMagicType(lot.Except, expert), expert)...)
		case len(lot.Of) > 1:
			loot.Items = append(loot.Items, t.RollMagicItem(lot.Of[stream.Below(len(lot.Of))], expert)...)
		default:
			loot.Items = append(loot.Items, t.RollMagicItem(kind, expert)...)
		}
	}
}

// maxTries bounds a roll that is repeated until it suits, in case none can.
const maxTries = 1000

func (t *treasury) rollMagicType(except string, expert bool) (kind string) {
	for range maxTries {
		t.meter.Spend(2)
		if kind = t.cat.Hoards().MagicType.Column(expert).Roll(t.dice.Of(dice.Treasure)); kind != except {
			break
		}
	}
	return kind
}

// RollMagicItem rolls once on the table for a type of magic item, or for no
// type rolls that too. A result may be a suit of armour and a shield.
func (t *treasury) RollMagicItem(kind string, expert bool) (items []*Item) {
	if kind == "" {
		kind = t.rollMagicType("", expert)
	}
	table := t.cat.Hoards().Magic[kind]
	if table == nil {
		return nil
	}
	row := table.Column(expert).Roll(t.dice.Of(dice.Treasure))
	for _, id := range row.Items {
		items = append(items, t.newMagicItem(t.cat.Item(id), &row, expert))
	}
	return items
}

func (t *treasury) newMagicItem(def *catalog.Item, row *catalog.MagicRow, expert bool) *Item {
	if def.Magic == "" {
		return &Item{TemplateID: def.ID, Quantity: 1, def: def}
	}
	stream := t.dice.Of(dice.Treasure)
	t.meter.Spend(itemSteps)
	item := &Item{ID: t.ids.NewID("magic-item"), TemplateID: def.ID, def: def}
	if def.AnyArmour {
		item.MadeOf(t.cat.Item(t.cat.Hoards().Armour.Roll(stream)))
	}
	item.Charges = def.Charges.Total(stream)
	item.Quantity = max(cmp.Or(row.Quantity, def.Quantity).Total(stream), 1)
	item.Wishes = cmp.Or(row.Wishes, def.Wishes).Total(stream)
	if def.Spells != nil {
		t.inscribe(item, expert)
	}
	item.Drains = def.Drains.Total(stream)
	if def.Magic == "sword" {
		t.meter.Spend(maxTries)
		item.Sentience = rollSentience(&t.cat.Hoards().Sentience, stream)
		t.linker.linkMind(item)
	}
	if def.PosesAs != nil {
		item.Guise = def.PosesAs[t.dice.OfPack(def.Pack).Below(len(def.PosesAs))]
		t.linker.linkGuise(item)
	}
	return item
}

func (t *treasury) inscribe(item *Item, expert bool) {
	stream := t.dice.Of(dice.Treasure)
	count := min(item.def.Spells.Count.Total(stream), 100)
	item.SpellKind = "arcane"
	if item.def.Spells.Divine.Roll(stream) {
		item.SpellKind = "divine"
	}
	class := t.cat.Class(t.cat.System().Lists[item.SpellKind])
	for range count {
		var known []string
		for level := t.cat.Hoards().SpellLevel.Column(expert).Roll(stream); len(known) == 0 && level > 0; level-- {
			known = t.SpellsOf(class, level) // a list may stop short of the level rolled
		}
		if len(known) > 0 {
			item.Spells = append(item.Spells, known[stream.Below(len(known))])
		}
	}
}

// SpellsOf returns the ids of a class's spells of one level, sorted.
func (t *treasury) SpellsOf(class *catalog.Class, level int) (ids []string) {
	for _, id := range t.cat.IDs(catalog.Spells) {
		t.meter.Spend(3)
		if class.SpellLevel(t.cat.Spell(id)) == level {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}
