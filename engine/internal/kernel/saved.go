package kernel

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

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
	Dating    *catalog.Dating          `json:"dating,omitempty"`
	Holdings  []*Holding               `json:"holdings,omitempty"`
}

func (saved *savedWorld) checkParts() error {
	if slices.Contains(saved.Holdings, nil) {
		return errors.New("a holding is missing")
	}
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
	return json.Marshal(savedWorld{&kept, w.counters, IDs(w.Party), slices.Concat(w.creatures, w.absent), w.states, w.uses, w.aside, w.Dating, w.holdings})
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
	return errors.Join(w.adoptDating(saved.Dating), w.linkHoldings(saved.Holdings))
}
