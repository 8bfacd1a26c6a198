package kernel

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/ledger"
)

const farBelowOverflow = math.MaxInt / 2

type savedWorld struct {
	*ledger.Ledger
	Counters  map[string]int           `json:"counters"`
	Party     []string                 `json:"party"`
	Creatures []*Creature              `json:"creatures"`
	States    map[string]catalog.Value `json:"states,omitempty"`
	Uses      map[string]int           `json:"uses,omitempty"`
	Aside     []*aside                 `json:"aside,omitempty"`
}

func (saved *savedWorld) checkParts() error {
	if saved.Now < 0 || len(saved.Party) == 0 || slices.Contains(saved.Creatures, nil) || slices.Contains(saved.Effects, nil) || slices.Contains(saved.Aside, nil) {
		return errors.New("the clock, the party, a creature or an effect is missing")
	}
	return nil
}

// MarshalJSON writes all of the world but its dice and its ruleset.
func (w *World) MarshalJSON() ([]byte, error) {
	kept := w.Ledger
	if len(kept.Effects) == 0 {
		kept.Effects = nil
	}
	return json.Marshal(savedWorld{&kept, w.counters, IDs(w.Party), slices.Concat(w.creatures, w.absent), w.states, w.uses, w.aside})
}

// UnmarshalJSON fills a new world, and checks the state against its catalog.
func (w *World) UnmarshalJSON(data []byte) error {
	saved := savedWorld{Ledger: &w.Ledger}
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	if err := saved.checkParts(); err != nil {
		return err
	}
	if slices.Max(append(slices.Collect(maps.Values(saved.Counters)), int(w.Ledger.Now))) > farBelowOverflow {
		return errors.New("the clock or a count of ids is too large")
	}
	w.states, w.uses, w.aside = saved.States, saved.Uses, saved.Aside
	if saved.Counters != nil {
		w.counters = saved.Counters
	}
	for _, c := range saved.Creatures {
		if err := w.link(c); err != nil {
			return fmt.Errorf("%s: %w", c.ID, err)
		}
		w.byID[c.ID] = c
		if c.Away == "" {
			w.creatures = append(w.creatures, c)
		} else {
			w.absent = append(w.absent, c)
		}
	}
	for _, id := range saved.Party {
		if c := w.byID[id]; c == nil || c.Kind != Character || c.Away != "" || w.Party.Member(id) != nil {
			return fmt.Errorf("party: %q is not a character in play, or is listed twice", id)
		}
		w.Party = append(w.Party, w.byID[id])
	}
	for _, e := range w.Ledger.Effects {
		if err := w.linkEffect(e); err != nil {
			return fmt.Errorf("%s: %w", e.ID, err)
		}
	}
	for _, c := range saved.Creatures {
		c.refresh()
	}
	return nil
}

// checkIssued returns an error unless this world has handed out id.
func (w *World) checkIssued(id string) error {
	cut := strings.LastIndexByte(id, '-')
	if number, err := strconv.Atoi(id[cut+1:]); err != nil || cut < 0 || number > w.counters[id[:cut]] {
		return fmt.Errorf("the id %q was never issued", id)
	}
	return nil
}

func (w *World) link(c *Creature) error {
	c.world = w
	if c.Kind == Monster {
		if c.template = w.Catalog.Monster(c.TemplateID); c.template != nil && c.With != nil {
			var err error
			if c.template, err = w.Catalog.Variant(c.template.ID, c.With); err != nil {
				return err
			}
		}
	} else {
		c.class = w.Catalog.Class(c.ClassID)
	}
	switch {
	case c.template == nil && c.class == nil:
		return fmt.Errorf("no loaded pack has the class or monster %q", c.ClassID+c.TemplateID)
	case w.byID[c.ID] != nil:
		return errors.New("two creatures have this id")
	case c.Side != PartySide && c.Side != MonsterSide:
		return fmt.Errorf("side: %q is not a side", c.Side)
	case c.Alive() == c.Has(dead):
		return errors.New("its conditions and its death disagree")
	}
	for _, id := range c.Options {
		if w.Catalog.Option(id) == nil {
			return fmt.Errorf("no loaded pack has the option %q", id)
		}
	}
	for _, held := range c.Conditions {
		if w.Catalog.Condition(held.Name) == nil {
			return fmt.Errorf("no loaded pack has the condition %q", held.Name)
		}
	}
	everything := c.Inventory.Loot
	everything.Items = slices.Collect(c.Inventory.All)
	return errors.Join(w.checkIssued(c.ID), c.checkFigures(), w.LinkLoot(&everything))
}

// LinkLoot checks goods that were read from a save, and makes them usable.
func (w *World) LinkLoot(loot *Loot) error {
	const mostCoins = 1 << 40 // far below where their worth would overflow
	coins := []int{loot.Coins.PP, loot.Coins.GP, loot.Coins.EP, loot.Coins.SP, loot.Coins.CP}
	if slices.Contains(loot.Items, nil) || slices.Contains(loot.Valuables, nil) || slices.Min(coins) < 0 || slices.Max(coins) > mostCoins {
		return errors.New("an item is missing, or a count of coins is negative or too large")
	}
	for _, item := range loot.Items {
		item.def, item.base = w.Catalog.Item(item.TemplateID), w.Catalog.Item(item.BaseID)
		switch {
		case item.def == nil || item.BaseID != "" && item.base == nil:
			return fmt.Errorf("no loaded pack has the item %q", strings.TrimSpace(item.TemplateID+" "+item.BaseID))
		case item.Quantity < 1 || item.Quantity > maxQuantity:
			return fmt.Errorf("%s: a quantity of %d is not possible", item.Ref(), item.Quantity)
		case item.def.Magic != "":
			if err := w.checkIssued(item.ID); err != nil {
				return err
			}
			w.linkMind(item)
			w.linkGuise(item)
		}
		if err := w.linkParcels(item); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) linkEffect(e *ledger.Effect) (err error) {
	if e.Def, err = w.Catalog.Effect(e.Ref); err != nil {
		return err
	}
	if c := w.byID[e.Target]; c != nil {
		c.effects = append(c.effects, e)
	} else if !isPlace(e.Target) && !isMark(e.Target) {
		return fmt.Errorf("its target %q is not in play", e.Target)
	}
	if e.Attached > w.Ledger.Now {
		return errors.New("it starts in the future")
	}
	return w.checkIssued(e.ID)
}
