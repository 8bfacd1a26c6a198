package kernel

import (
	"errors"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/ledger"
)

const holdingBytes = 500

// linkHoldings checks holdings that were read from a save or a party file, and puts them in play.
// [World.SettleHoldings] must follow, once the party stands somewhere.
func (w *World) linkHoldings(holdings []*Holding) error {
	if len(holdings) > maxHoldings || slices.Contains(holdings, nil) {
		return errors.New("a holding is missing, or there are too many")
	}
	for _, h := range holdings {
		def := w.Catalog.Holding(h.TemplateID)
		switch {
		case def == nil:
			return fmt.Errorf("no loaded pack has the holding %q", h.TemplateID)
		case w.Holding(h.ID) != nil:
			return fmt.Errorf("two holdings have the id %q", h.ID)
		case h.Count < 1 || h.Count > MaxHoldingCount || h.Founded < 0 || h.Founded > w.Ledger.Now:
			return fmt.Errorf("%s: its count or its age is not possible", h.ID)
		}
		if err := errors.Join(w.checkIssued(h.ID), w.LinkLoot(&h.Cargo)); err != nil {
			return fmt.Errorf("%s: %w", h.ID, err)
		}
		h.link(def)
		w.holdings = append(w.holdings, h)
	}
	return nil
}

// cargoEffects returns the effects on the items in any cargo.
func (w *World) cargoEffects() (effects []*ledger.Effect) {
	w.Stowed(func(item *Item) bool {
		effects = append(effects, w.EffectsOn(item)...)
		return false
	})
	return effects
}

// holdingEntries returns what the holdings need in another game.
func (w *World) holdingEntries() (entries []*catalog.Entry) {
	for _, h := range w.holdings {
		carrier := Creature{world: w, Inventory: Inventory{Loot: h.Cargo}}
		entries = append(append(entries, &h.def.Entry), carrier.entries()...)
	}
	return entries
}

// admitHoldings brings in those of a party from another game, whose clock this one has taken on.
func (w *World) admitHoldings(shared *sharedMemory) (err error) {
	if err := w.linkHoldings(shared.Holdings); err != nil {
		return err
	}
	for _, e := range shared.CargoEffects {
		if e == nil || !isMark(e.Target) {
			return errDamaged
		}
		if err := w.linkEffect(e); err != nil {
			return err
		}
		w.Ledger.Add(e)
	}
	if len(w.holdings) > 0 {
		w.SettleHoldings()
	}
	return nil
}

// weighHoldings is about the memory that the holdings take.
func (w *World) weighHoldings() (bytes int) {
	for _, h := range w.holdings {
		bytes += holdingBytes + weighStates(h.State) + itemBytes*len(h.Cargo.Valuables)
		for _, item := range h.Cargo.Items {
			bytes += item.bytes()
		}
	}
	return bytes
}

func (r *Refitted) setHoldingAside(h *Holding) bool {
	missing := r.cat.Holding(h.TemplateID) == nil
	if missing {
		r.put(&aside{Holding: h})
	}
	return missing
}

// cargoOf returns the cargo of a holding that is in play, or nil.
func (r *Refitted) cargoOf(id string) *Loot {
	if i := slices.IndexFunc(r.saved.Holdings, func(h *Holding) bool { return h.ID == id }); i >= 0 {
		return &r.saved.Holdings[i].Cargo
	}
	return nil
}
