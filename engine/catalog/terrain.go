package catalog

import (
	"fmt"
	"strconv"
	"strings"
)

// Terrains is the kind of entry that a [Terrain] is.
const Terrains Kind = "terrains"

// A Terrain is a kind of country. Its hooks hear everyone in one of its hexes.
type Terrain struct {
	Entry
	Speed      Factor   `json:"speed" shape:"default=1"`                    // The share of a day's miles that is made in it, such as "2/3".
	By         []string `json:"by" shape:"enum=land|sea,default=land"`      // How it can be crossed, besides by air.
	Straying   int      `json:"straying" shape:"min=0,max=6"`               // The chance in 6 of losing the way on a day's march.
	Monsters   int      `json:"monsters" shape:"min=0,max=6"`               // The chance in 6 of wandering monsters at each check.
	Encounters string   `json:"encounters" shape:"required,ref=encounters"` // The table that they are rolled on.
	Sight      int      `json:"sight" shape:"default=3,min=0,max=60"`       // How many miles can be seen from it.
	Colour     string   `json:"colour" shape:"default=#b0b0a0"`             // On a map, as "#rrggbb".
	Symbol     string   `json:"symbol"`                                     // One character for a map. By default its name's first.
	Traits
}

// Terrain looks up a kind of country.
func (c *Catalog) Terrain(id string) *Terrain { return find[Terrain](c, Terrains, id) }

// A Factor multiplies something. It is written as 1.25, "2/3" or "150%".
type Factor float64

// UnmarshalText reads a factor from 0.01 to 100.
func (f *Factor) UnmarshalText(text []byte) error {
	written, isPercent := strings.CutSuffix(strings.TrimSpace(string(text)), "%")
	if isPercent {
		written += "/100"
	} else if !strings.Contains(written, "/") {
		written += "/1"
	}
	above, below, _ := strings.Cut(written, "/")
	numerator, _ := strconv.ParseFloat(strings.TrimSpace(above), 64)
	denominator, _ := strconv.ParseFloat(strings.TrimSpace(below), 64)
	if *f = Factor(numerator / denominator); *f >= 0.01 && *f <= 100 {
		return nil
	}
	return fmt.Errorf(`%.40q is not a factor from 0.01 to 100, such as 1.25, "2/3" or "150%%"`, text)
}
