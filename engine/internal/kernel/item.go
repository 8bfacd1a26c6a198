package kernel

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
)

// An Item is a stack of one mundane item, or one magic item.
type Item struct {
	ID            string                   `json:"instance_id,omitempty"` // only a magic item has one
	Mark          string                   `json:"mark,omitempty"`        // only one that an effect or a state follows has one
	TemplateID    string                   `json:"template_id"`
	Quantity      int                      `json:"quantity"`
	BaseID        string                   `json:"armour_base,omitempty"` // what a magic suit is made of
	Guise         string                   `json:"guise,omitempty"`       // the item that it passes for
	Parcels       []*Parcel                `json:"parcels,omitempty"`     // what has been put in it
	Charges       int                      `json:"charges,omitempty"`
	Wishes        int                      `json:"wishes,omitempty"`
	Drains        int                      `json:"drains,omitempty"`
	Spells        []string                 `json:"spells,omitempty"`
	SpellKind     string                   `json:"spell_kind,omitempty"`
	Sentience     *Sentience               `json:"sentience,omitempty"`
	Identified    bool                     `json:"identified,omitempty"`
	CurseRevealed bool                     `json:"curse_revealed,omitempty"`
	CurseLifted   bool                     `json:"curse_lifted,omitempty"`
	State         map[string]catalog.Value `json:"state,omitempty"` // by entry

	def, base *catalog.Item
	abilities []*catalog.Ability // besides those of its kind
}

// Template returns what kind of item it is.
func (i *Item) Template() *catalog.Item { return i.def }

// Base returns the armour that a magic suit is made of, or else the template.
func (i *Item) Base() *catalog.Item { return cmp.Or(i.base, i.def) }

// Ref is how commands and events name the item.
func (i *Item) Ref() string { return cmp.Or(i.ID, i.TemplateID) }

// Known reports whether players know what the item is.
func (i *Item) Known() bool { return i.ID == "" || i.Identified }

// Stuck reports whether a revealed curse binds the item to its holder.
func (i *Item) Stuck() bool { return i.CurseRevealed && !i.CurseLifted }

// Label is what players call the item.
func (i *Item) Label() string {
	switch {
	case !i.Known() && i.base != nil:
		return i.base.Name
	case !i.Known():
		return i.def.Looks
	case i.base != nil:
		return fmt.Sprintf("%s (%s)", i.def.Name, i.base.Name)
	}
	return i.def.Name
}

// LabelPlural is what players call several of the item.
func (i *Item) LabelPlural() string {
	if i.Known() && i.base == nil && i.def.Plural != "" {
		return i.def.Plural
	}
	return english.Plural(i.Label())
}

// attackName hides the enchantment of a weapon in a stranger's hand.
func (i *Item) attackName(wielder *Creature) string {
	if wielder.Kind != Character && !i.Known() {
		return i.Label()
	}
	return cmp.Or(i.def.ListedAs, i.def.Name)
}

func (i *Item) isGear() bool {
	return i.def.Magic == "" && !i.def.Has(catalog.Weapon|catalog.Armour|catalog.Shield|catalog.Ammunition)
}

// unit returns one unit of a mundane stack, or a magic item whole.
func (i *Item) unit() *Item {
	if i.ID != "" || i.Quantity == 1 {
		return i
	}
	return &Item{TemplateID: i.TemplateID, Quantity: 1, def: i.def}
}

// A Valuable is a gem or a piece of jewellery.
type Valuable struct {
	ID     string `json:"instance_id"`
	Kind   string `json:"kind"`
	Name   string `json:"name,omitempty"`
	GP     int    `json:"value_gp"`
	Weight int    `json:"weight_coins"`
}

// Label is what players call the valuable.
func (v *Valuable) Label() string { return fmt.Sprintf("%s (%d gp)", cmp.Or(v.Name, v.Kind), v.GP) }

// Loot is any collection of goods: a pack, a pile or a hoard.
type Loot struct {
	Coins     event.Coins `json:"coins,omitzero"`
	Items     []*Item     `json:"items,omitempty"`
	Valuables []*Valuable `json:"valuables,omitempty"`
}

// Empty reports whether there is nothing.
func (l *Loot) Empty() bool {
	return l.Coins.Count() == 0 && len(l.Items) == 0 && len(l.Valuables) == 0
}

// Append adds more, each stack as a new one.
func (l *Loot) Append(more Loot) {
	l.Coins = l.Coins.Plus(more.Coins)
	l.Items, l.Valuables = append(l.Items, more.Items...), append(l.Valuables, more.Valuables...)
}

// maxQuantity bounds one stack, in play and so in a save.
const maxQuantity = 1_000_000

// Merge adds more, each mundane stack joining the first of its kind that has room.
func (l *Loot) Merge(more Loot) {
	for _, item := range more.Items {
		joins := func(stack *Item) bool {
			return stack.Ref() == item.Ref() && stack.State == nil && item.State == nil && stack.Mark+item.Mark == "" && stack.Quantity+item.Quantity <= maxQuantity
		}
		if i := slices.IndexFunc(l.Items, joins); i >= 0 {
			l.Items[i].Quantity += item.Quantity
		} else {
			l.Items = append(l.Items, item)
		}
	}
	l.Append(Loot{Coins: more.Coins, Valuables: more.Valuables})
}

// WorthCP is what the coins and valuables are worth.
func (l *Loot) WorthCP() int {
	worth := l.Coins.WorthCP()
	for _, valuable := range l.Valuables {
		worth += 100 * valuable.GP
	}
	return worth
}

// Goods describes the loot for an event: items as listed, then valuables.
func (l *Loot) Goods() event.Goods {
	goods := event.Goods{Coins: l.Coins, CoinsGPValue: l.Coins.WorthGP()}
	if len(l.Items)+len(l.Valuables) > 0 {
		goods.ItemNames, goods.ItemNamesPlural = event.Names{}, event.Names{}
	}
	for _, item := range l.Items {
		units := item.Quantity
		if item.ID != "" {
			units = 1
		}
		goods.ItemIDs = append(goods.ItemIDs, slices.Repeat([]string{item.Ref()}, units)...)
		goods.ItemNames[item.Ref()], goods.ItemNamesPlural[item.Ref()] = item.Label(), item.LabelPlural()
	}
	for _, valuable := range l.Valuables {
		goods.ItemIDs = append(goods.ItemIDs, valuable.ID)
		goods.ItemNames[valuable.ID], goods.ItemNamesPlural[valuable.ID] = valuable.Label(), english.Plural(valuable.Label())
	}
	return goods
}

// Pay takes cp from a purse that holds that much, smallest coins first, and
// gives change in the largest.
func Pay(purse *event.Coins, cp int) {
	piles := purse.Piles()
	for _, pile := range slices.Backward(piles[:]) {
		if cp > 0 {
			spent := min(*pile.Count, (cp+pile.Worth-1)/pile.Worth)
			*pile.Count -= spent
			cp -= spent * pile.Worth
		}
	}
	for _, pile := range piles {
		*pile.Count += -cp / pile.Worth
		cp %= pile.Worth
	}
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
