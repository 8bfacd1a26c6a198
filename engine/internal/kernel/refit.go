package kernel

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/ledger"
)

// An aside is one thing whose entry the packs no longer have. It stays in the
// save, out of play, until they have it again.
type aside struct {
	Holder    string         `json:"holder,omitempty"` // a creature's id, or a cell
	Creature  *Creature      `json:"creature,omitempty"`
	Item      *Item          `json:"item,omitempty"`
	Effect    *ledger.Effect `json:"effect,omitempty"`
	Holding   *Holding       `json:"holding,omitempty"`
	Condition string         `json:"condition,omitempty"`
	Option    string         `json:"option,omitempty"`
	Key       string         `json:"key,omitempty"` // of the shared state of the pack that Holder names
	Value     catalog.Value  `json:"value,omitempty"`
}

// Surroundings are the rest of a saved game, as [Refit] needs them.
type Surroundings interface {
	Exists(place string) bool
	Engaged() bool
	// Sift passes sift all the goods that no creature has, with the cell of each lot.
	Sift(sift func(place string, goods *Loot))
	// Floor returns the goods on a cell, to add to, or nil if there is no such cell.
	Floor(place string) *Loot
}

// A Refitted world is a saved one that suits a catalog.
type Refitted struct {
	JSON json.RawMessage
	// SetAside and Restored name what has left play and what has come back, as players may know them.
	SetAside, Restored []string

	cat    *catalog.Catalog
	around Surroundings
	saved  savedWorld
	byID   map[string]*Creature
}

// InPlay reports whether the world still has a creature.
func (r *Refitted) InPlay(id string) bool { return r.byID[id] != nil }

// Refit sets aside the creatures, items, effects, conditions and options of a saved
// world that the catalog lacks, and brings back those that it has again.
func Refit(cat *catalog.Catalog, world json.RawMessage, around Surroundings) (*Refitted, error) {
	r := &Refitted{cat: cat, around: around, saved: savedWorld{Ledger: new(ledger.Ledger)}, byID: map[string]*Creature{}}
	if err := errors.Join(json.Unmarshal(world, &r.saved), r.saved.checkParts()); err != nil {
		return nil, err
	}
	if r.saved.Counters == nil {
		r.saved.Counters = map[string]int{}
	}
	earlier, first := r.saved.Aside, r.saved.Party[0]
	r.saved.Aside = nil
	r.saved.Creatures = slices.DeleteFunc(r.saved.Creatures, r.setCreatureAside)
	r.saved.Holdings = slices.DeleteFunc(r.saved.Holdings, r.setHoldingAside)
	for _, holders := range [...]bool{true, false} { // an effect needs its subject back, and an item its holder
		for _, a := range earlier {
			if (a.Creature != nil || a.Holding != nil) == holders && !r.restore(a) {
				r.saved.Aside = append(r.saved.Aside, a)
			}
		}
	}
	if r.saved.Party = slices.DeleteFunc(r.saved.Party, func(id string) bool { return !r.InPlay(id) }); len(r.saved.Party) == 0 {
		return nil, fmt.Errorf("no loaded pack has the class, at that level, of %s or of any other member", first)
	}
	r.saved.Effects = slices.DeleteFunc(r.saved.Effects, r.setEffectAside)
	for _, c := range r.saved.Creatures {
		r.fitCreature(c)
	}
	for _, h := range r.saved.Holdings {
		r.siftLoot(h.ID, &h.Cargo)
	}
	around.Sift(r.siftLoot)
	r.setSharedAside()
	var err error
	r.JSON, err = json.Marshal(r.saved)
	return r, err
}

func (r *Refitted) put(a *aside) {
	r.saved.Aside, r.SetAside = append(r.saved.Aside, a), append(r.SetAside, r.describe(a))
}

func (r *Refitted) describe(a *aside) string {
	whose := ""
	if c := r.byID[a.Holder]; c != nil && c.Name != "" {
		whose = c.Name + "'s "
	}
	switch {
	case a.Creature != nil:
		return cmp.Or(a.Creature.Name, "the monster "+a.Creature.TemplateID)
	case a.Holding != nil:
		return cmp.Or(a.Holding.Name, "the holding "+a.Holding.TemplateID)
	case a.Item != nil && a.Item.Known():
		return whose + a.Item.TemplateID
	case a.Item != nil:
		return cmp.Or(whose, "an ") + "unidentified item"
	case a.Effect != nil:
		return whose + a.Effect.ID
	case a.Key != "":
		return "the state " + a.Holder + "/" + a.Key
	}
	return whose + a.Condition + a.Option
}

func (r *Refitted) knows(c *Creature) bool {
	if c.Kind != Monster {
		class := r.cat.Class(c.ClassID)
		return class != nil && c.Level <= len(class.XP)
	}
	template := r.cat.Monster(c.TemplateID)
	if template == nil || c.With == nil {
		return template != nil
	}
	_, err := r.cat.Variant(template.ID, c.With)
	return err == nil
}

func (r *Refitted) setCreatureAside(c *Creature) bool {
	if r.knows(c) {
		r.byID[c.ID] = c
		return false
	}
	r.put(&aside{Creature: c})
	return true
}

func (r *Refitted) canRun(e *ledger.Effect) bool {
	_, err := r.cat.Effect(e.Ref)
	return err == nil && (r.InPlay(e.Target) || isMark(e.Target) || r.around.Exists(e.Target))
}

func (r *Refitted) setEffectAside(e *ledger.Effect) bool {
	if r.canRun(e) {
		return false
	}
	r.dropConditions(e)
	if e.Item == "" { // wearing the item starts such an effect anew
		r.put(&aside{Holder: e.Target, Effect: e})
	}
	return true
}

func (r *Refitted) dropConditions(e *ledger.Effect) {
	if c := r.byID[e.Target]; c != nil {
		c.Conditions = slices.DeleteFunc(c.Conditions, func(held HeldCondition) bool { return held.EffectID == e.ID })
	}
}

func (r *Refitted) fitCreature(c *Creature) {
	if isPlace(c.Away) && c.Side == PartySide && !r.around.Exists(c.Away) {
		c.Away = InTown
	}
	c.Options = slices.DeleteFunc(c.Options, func(id string) bool {
		missing := r.cat.Option(id) == nil
		if missing {
			r.put(&aside{Holder: c.ID, Option: id})
		}
		return missing
	})
	c.Conditions = slices.DeleteFunc(c.Conditions, func(held HeldCondition) bool {
		missing := r.cat.Condition(held.Name) == nil
		if missing && held.EffectID == "" {
			r.put(&aside{Holder: c.ID, Condition: held.Name})
		}
		return missing
	})
	r.listLostSpells(c)
	for _, item := range slices.Collect(c.Inventory.All) {
		gone := r.setItemAside(c.ID, item)
		if !gone && (item == nil || c.Inventory.suitsSlot(item, r.cat.Item(item.TemplateID))) {
			continue
		}
		if c.Inventory.remove(item); !gone {
			c.Inventory.Items = append(c.Inventory.Items, item)
		}
		r.saved.Effects = slices.DeleteFunc(r.saved.Effects, func(e *ledger.Effect) bool {
			keptUp := item.ID != "" && e.Item == item.ID
			if keptUp {
				r.dropConditions(e)
			}
			return keptUp
		})
	}
}

// listLostSpells only names them: they stay in the book and in mind, where they do nothing.
func (r *Refitted) listLostSpells(c *Creature) {
	ids := slices.Clone(c.SpellBook)
	for _, prepared := range c.Memorized {
		ids = append(ids, prepared.SpellID)
	}
	slices.Sort(ids)
	for _, id := range ids {
		if c.Kind == Character && r.cat.Spell(id) == nil {
			r.SetAside = append(r.SetAside, c.Name+"'s "+id)
		}
	}
}

// suitsSlot reports whether an item of that kind could have been put where this one is.
func (inv *Inventory) suitsSlot(item *Item, def *catalog.Item) bool {
	switch {
	case !inv.IsEquipped(item):
		return true
	case def.Has(catalog.Armour):
		return item == inv.Armour
	case def.Has(catalog.Shield):
		return item == inv.Shield
	case def.Has(catalog.Ring):
		return slices.Contains(inv.Rings, item)
	}
	return slices.Contains(inv.Wielded, item) && (def.Has(catalog.Melee|catalog.Missile|catalog.Worn) || def.ShotFrom != nil)
}

func (r *Refitted) siftLoot(holder string, loot *Loot) {
	loot.Items = slices.DeleteFunc(loot.Items, func(item *Item) bool { return r.setItemAside(holder, item) })
}

func (r *Refitted) hasItem(item *Item) bool {
	return r.cat.Item(item.TemplateID) != nil && (item.BaseID == "" || r.cat.Item(item.BaseID) != nil)
}

func (r *Refitted) setItemAside(holder string, item *Item) bool {
	if item == nil {
		return false // linking reports it
	}
	if !r.hasItem(item) {
		r.put(&aside{Holder: holder, Item: item})
		return true
	}
	switch magical := r.cat.Item(item.TemplateID).Magic != ""; {
	case magical && item.ID == "": // an edit has made it so
		item.ID, item.Identified = (&issuer{r.saved.Counters}).NewID("magic-item"), true
	case !magical && item.ID != "": // it has no looks to go by, and no curse
		item.Identified, item.CurseRevealed = true, false
	}
	for _, p := range item.Parcels {
		if p != nil {
			r.siftLoot(holder, &p.Loot)
		}
	}
	return false
}

// restore brings something back into play, if it can be.
func (r *Refitted) restore(a *aside) bool {
	holder := r.byID[a.Holder]
	switch c := a.Creature; {
	case c != nil && r.knows(c) && (c.Side == PartySide || c.Away != ""): // a foe's fight is over
		r.rejoin(c)
	case a.Holding != nil && r.cat.Holding(a.Holding.TemplateID) != nil:
		r.saved.Holdings = append(r.saved.Holdings, a.Holding)
	case a.Item != nil && r.hasItem(a.Item) && r.packOf(a.Holder) != nil:
		pack := r.packOf(a.Holder)
		pack.Items = append(pack.Items, a.Item)
	case a.Effect != nil && r.canRun(a.Effect):
		r.saved.Effects = append(r.saved.Effects, a.Effect)
		if def, _ := r.cat.Effect(a.Effect.Ref); def.Condition != "" && holder != nil {
			holder.Conditions = append(holder.Conditions, HeldCondition{def.Condition, a.Effect.ID})
		}
	case a.Value != nil && r.declares(a.Holder, a.Key):
		r.restoreShared(a)
	case holder != nil && r.cat.Condition(a.Condition) != nil:
		holder.Conditions = append(holder.Conditions, HeldCondition{Name: a.Condition})
	case holder != nil && r.cat.Option(a.Option) != nil:
		holder.Options = append(holder.Options, a.Option)
	default:
		return false
	}
	r.Restored = append(r.Restored, r.describe(a))
	return true
}

func (r *Refitted) rejoin(c *Creature) {
	if c.Away == "" && r.around.Engaged() {
		c.Away = InTown
	}
	if r.saved.Creatures, r.byID[c.ID] = append(r.saved.Creatures, c), c; c.Kind == Character && c.Away == "" {
		r.saved.Party = append(r.saved.Party, c.ID)
	}
}

// packOf returns where an item goes back to: its holder or its cell, or for a member who has left, the party.
func (r *Refitted) packOf(holder string) *Loot {
	c := r.byID[holder]
	if c == nil && strings.HasPrefix(holder, string(Character)) {
		c = r.byID[r.saved.Party[0]]
	}
	if c != nil {
		return &c.Inventory.Loot
	}
	return cmp.Or(r.cargoOf(holder), r.around.Floor(holder))
}
