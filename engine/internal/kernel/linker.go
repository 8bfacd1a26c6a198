package kernel

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/ledger"
)

// A linker checks creatures, goods and effects that were read from a save or a party
// file, and joins them to their entries.
type linker struct {
	cat   *catalog.Catalog
	ids   *issuer
	world *World // that creatures and effects come into; goods need none
}

func (l *linker) link(c *Creature) error {
	c.world = l.world
	if c.Kind == Monster {
		if c.template = l.cat.Monster(c.TemplateID); c.template != nil && c.With != nil {
			var err error
			if c.template, err = l.cat.Variant(c.template.ID, c.With); err != nil {
				return err
			}
		}
	} else {
		c.class = l.cat.Class(c.ClassID)
	}
	switch {
	case c.template == nil && c.class == nil:
		return fmt.Errorf("no loaded pack has the class or monster %q", c.ClassID+c.TemplateID)
	case l.world.byID[c.ID] != nil:
		return errors.New("two creatures have this id")
	case c.Side != PartySide && c.Side != MonsterSide:
		return fmt.Errorf("side: %q is not a side", c.Side)
	case c.Alive() == c.Has(dead):
		return errors.New("its conditions and its death disagree")
	}
	for _, id := range c.Options {
		if l.cat.Option(id) == nil {
			return fmt.Errorf("no loaded pack has the option %q", id)
		}
	}
	for _, held := range c.Conditions {
		if l.cat.Condition(held.Name) == nil {
			return fmt.Errorf("no loaded pack has the condition %q", held.Name)
		}
	}
	everything := c.Inventory.Loot
	everything.Items = slices.Collect(c.Inventory.All)
	return errors.Join(l.ids.checkIssued(c.ID), c.checkFigures(), c.checkService(), l.LinkLoot(&everything))
}

// LinkLoot checks goods that were read from a save, and makes them usable.
func (l *linker) LinkLoot(loot *Loot) error {
	const mostCoins = 1 << 40 // far below where their worth would overflow
	coins := []int{loot.Coins.PP, loot.Coins.GP, loot.Coins.EP, loot.Coins.SP, loot.Coins.CP}
	if slices.Contains(loot.Items, nil) || slices.Contains(loot.Valuables, nil) || slices.Min(coins) < 0 || slices.Max(coins) > mostCoins {
		return errors.New("an item is missing, or a count of coins is negative or too large")
	}
	for _, item := range loot.Items {
		item.def, item.base = l.cat.Item(item.TemplateID), l.cat.Item(item.BaseID)
		switch {
		case item.def == nil || item.BaseID != "" && item.base == nil:
			return fmt.Errorf("no loaded pack has the item %q", strings.TrimSpace(item.TemplateID+" "+item.BaseID))
		case item.Quantity < 1 || item.Quantity > maxQuantity:
			return fmt.Errorf("%s: a quantity of %d is not possible", item.Ref(), item.Quantity)
		case item.def.Magic != "":
			if err := l.ids.checkIssued(item.ID); err != nil {
				return err
			}
			l.linkMind(item)
			l.linkGuise(item)
		}
		if err := l.linkParcels(item); err != nil {
			return err
		}
	}
	return nil
}

func (l *linker) linkParcels(bag *Item) error {
	for _, p := range bag.Parcels {
		if p == nil || slices.ContainsFunc(p.Items, func(item *Item) bool { return item != nil && item.Parcels != nil }) {
			return errors.New("a container's contents are missing, or hold another's")
		}
		if err := l.LinkLoot(&p.Loot); err != nil {
			return fmt.Errorf("%s: %w", bag.Ref(), err)
		}
	}
	return nil
}

// linkMind gives an item the abilities that follow from its mind.
func (l *linker) linkMind(item *Item) {
	mind, tables := item.Sentience, &l.cat.Hoards().Sentience
	item.abilities = nil
	if mind == nil {
		return
	}
	ids, powers := slices.Clone(tables.Abilities), slices.Concat(mind.Sensory, mind.Extraordinary)
	for _, row := range slices.Concat(tables.Sensory, tables.Extraordinary) {
		if slices.Contains(powers, row.Value.Result) {
			ids = append(ids, row.Value.Ability)
		}
	}
	for _, id := range ids {
		if ability := l.cat.Ability(id); ability != nil && !slices.Contains(item.abilities, ability) {
			item.abilities = append(item.abilities, ability)
		}
	}
}

// linkGuise gives an item the names and the ways of use of the one that it
// passes for. What each use does stays its own.
func (l *linker) linkGuise(item *Item) {
	if item.Guise == "" {
		return
	}
	guise := l.cat.Item(item.Guise)
	if guise == nil {
		return
	}
	def, own := *item.def, cmp.Or(item.def.Use, &catalog.Action{})
	def.Article = guise.Article
	def.Name, def.Plural, def.ListedAs, def.Looks, def.Use, def.Powers = guise.Name, guise.Plural, guise.ListedAs, guise.Looks, nil, nil
	for _, power := range guise.Powers {
		sham := *power
		sham.Outcome, sham.Allow, sham.Useful, sham.Casts, sham.Referee = own.Outcome, nil, nil, nil, false
		def.Powers = append(def.Powers, &sham)
		if power == guise.Use {
			def.Use = &sham
		}
	}
	item.def = &def
}

func (l *linker) linkEffect(e *ledger.Effect) (err error) {
	if e.Def, err = l.cat.Effect(e.Ref); err != nil {
		return err
	}
	if c := l.world.byID[e.Target]; c != nil {
		c.effects = append(c.effects, e)
	} else if !isPlace(e.Target) && !isMark(e.Target) {
		return fmt.Errorf("its target %q is not in play", e.Target)
	}
	if e.Attached > l.world.Ledger.Now {
		return errors.New("it starts in the future")
	}
	return l.ids.checkIssued(e.ID)
}
