package crawl

import (
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
)

// A RegionView is the players' map of the country. Hexes are flat-topped, and even columns sit half a hex lower.
type RegionView struct {
	Name     string                 `json:"name"`
	Miles    int                    `json:"miles"` // Across a hex.
	Width    int                    `json:"width"`
	Height   int                    `json:"height"`
	Hexes    event.List[HexView]    `json:"hexes"`    // Those that the party has seen or heard of, column by column.
	Terrains map[string]TerrainView `json:"terrains"` // Of those hexes, by id.
	Sites    event.List[SiteView]   `json:"sites"`
}

// A HexView is a hex that the party knows.
type HexView struct {
	ID      string            `json:"id"` // Its number.
	X       int               `json:"x"`  // Its column, from 1.
	Y       int               `json:"y"`  // Its row, from 1.
	Terrain string            `json:"terrain"`
	Entered bool              `json:"entered,omitempty"`
	Name    string            `json:"name,omitempty"`   // Of what the party has found or heard of there.
	Roads   []dungeon.Bearing `json:"roads,omitempty"`  // The ways that one leaves it.
	Rivers  []dungeon.Bearing `json:"rivers,omitempty"` // Likewise.
}

// A TerrainView says how to draw a kind of country.
type TerrainView struct {
	Name   string `json:"name"`
	Symbol string `json:"symbol"` // One character.
	Colour string `json:"colour"` // As "#rrggbb".
}

// A SiteView is a town or a dungeon on the players' map.
type SiteView struct {
	ID   string `json:"id"`
	Kind string `json:"kind"` // Either town or dungeon.
	Name string `json:"name"`
	Hex  string `json:"hex"`
}
