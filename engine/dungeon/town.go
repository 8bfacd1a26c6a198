package dungeon

import (
	"cmp"
	"math"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

// A Town is where the party starts, trades and heals.
type Town struct {
	tree.Mark
	Name          string         `json:"name" shape:"required"`
	Description   string         `json:"description,omitempty"`
	Services      []string       `json:"services,omitempty"`
	HealingPrices map[string]int `json:"healing_prices,omitempty"` // In gp, by service.
	TravelTurns   map[string]int `json:"travel_turns,omitempty"`   // Each way, by dungeon id.

	// The rest is only for a town in a pack.
	Key     string          `json:"-"`
	Size    string          `json:"-"`
	Notes   string          `json:"-"`
	Rumours string          `json:"-"` // the id of a table
	Shop    Shop            `json:"-"`
	Temple  []string        `json:"-"` // the services on sale, or nil for all
	Traits  *catalog.Traits `json:"-"`
}

// A Shop says how a town's differs from the price list.
type Shop struct {
	Only   []string       `json:"only" shape:"ref=word"`   // It sells nothing but these, by id or tag.
	Except []string       `json:"except" shape:"ref=word"` // It sells none of these.
	Prices catalog.Factor `json:"prices"`                  // What the listed prices are multiplied by.
}

// ID is what commands and scripts call the town. The only town of an adventure is "town".
func (t *Town) ID() string { return cmp.Or(t.Key, "town") }

// SizeName is the town's size, which by default is small_town.
func (t *Town) SizeName() string { return cmp.Or(t.Size, "small_town") }

// Sells reports whether the shop keeps an item that is on the price list.
func (s Shop) Sells(item *catalog.Item) bool {
	return (s.Only == nil || slices.ContainsFunc(s.Only, item.Is)) && !slices.ContainsFunc(s.Except, item.Is)
}

// Price is what the shop asks for something with a listed cost, in cp.
func (s Shop) Price(listedCP int) int {
	return int(math.Round(float64(listedCP) * float64(cmp.Or(s.Prices, 1))))
}

// Towns returns the towns, with the one where the party starts first.
func (a *Adventure) Towns() []*Town {
	towns := []*Town{&a.Town}
	for i := 0; a.Region != nil && i < len(a.Region.Sites); i++ {
		if town := a.Region.Sites[i].Town; town != nil && town != &a.Town {
			towns = append(towns, town)
		}
	}
	return towns
}

// TownCalled returns the town with that id, or nil.
func (a *Adventure) TownCalled(id string) *Town {
	if site := a.Region.Site(id); site != nil {
		return site.Town
	}
	if id == a.Town.ID() {
		return &a.Town
	}
	return nil
}
