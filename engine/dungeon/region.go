package dungeon

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

// A Region is the country that an adventure's towns and dungeons stand in.
type Region struct {
	tree.Mark
	Name          string
	Miles         int // across a hex
	Width, Height int
	Terrain       []*catalog.Terrain // row by row
	Roads, Rivers Ways
	// Keyed has an area for each hex that holds something, whose one cell is [0, 0].
	Keyed map[Hex]*Area
	// Sites has the towns and dungeons in the order written, and SitesAt those of each hex.
	Sites   []*Site
	SitesAt map[Hex][]*Site
	// Traits hear everyone who is out in the region. Its rules of travel are among their abilities.
	Traits *catalog.Traits

	byID    map[string]*Site
	grounds sync.Map // of *Dungeon by Hex, each made on first use
}

// A Site is a town or a dungeon, as a region's map shows it.
type Site struct {
	tree.Mark
	ID, Name string
	Hex      Hex
	Town     *Town // nil for a dungeon
	Hidden   bool  // it is not noticed on entering its hex
	Known    bool  // it is on the players' map from the start
}

// Kind is town or dungeon.
func (s *Site) Kind() string {
	if s.Town != nil {
		return "town"
	}
	return "dungeon"
}

// Add puts a site on the map.
func (r *Region) Add(s *Site) {
	if r.byID == nil {
		r.byID, r.SitesAt = map[string]*Site{}, map[Hex][]*Site{}
	}
	r.Sites, r.SitesAt[s.Hex], r.byID[s.ID] = append(r.Sites, s), append(r.SitesAt[s.Hex], s), s
}

// Site returns the town or dungeon with that id, or nil. The region may be nil.
func (r *Region) Site(id string) *Site {
	if r == nil {
		return nil
	}
	return r.byID[id]
}

// Ways are roads or rivers: for each hex, the bearings on which one leaves it.
type Ways map[Hex][]Bearing

// Add joins each hex of a path to the next.
func (w Ways) Add(path []Hex) {
	for i := 1; i < len(path); i++ {
		if from, to := path[i-1], path[i]; !w.Joins(from, to) {
			w[from], w[to] = append(w[from], from.Toward(to)), append(w[to], to.Toward(from))
		}
	}
}

// Joins reports whether a way leads straight from a hex to its neighbour.
func (w Ways) Joins(from, to Hex) bool {
	return slices.ContainsFunc(w[from], func(b Bearing) bool { return from.Step(b) == to })
}

// Contains reports whether a hex is on the map.
func (r *Region) Contains(h Hex) bool {
	return h.X >= 1 && h.X <= r.Width && h.Y >= 1 && h.Y <= r.Height
}

// TerrainAt returns the terrain of a hex that is on the map.
func (r *Region) TerrainAt(h Hex) *catalog.Terrain { return r.Terrain[(h.Y-1)*r.Width+h.X-1] }

// Number is what the map calls a hex: XXYY, or on a map of more than 99 either way XXXYYY.
func (r *Region) Number(h Hex) string {
	if r.Width > 99 || r.Height > 99 {
		return fmt.Sprintf("%03d%03d", h.X, h.Y)
	}
	return h.String()
}

// groundPrefix begins the id of a hex's ground. No dungeon in a pack can have such an id.
const groundPrefix = "#"

// GroundID is the id of the dungeon that is a hex's [Region.Ground].
func (h Hex) GroundID() string { return groundPrefix + h.String() }

// GroundOf returns the hex whose ground has a dungeon id, if that is on the map. The region may be nil.
func (r *Region) GroundOf(dungeonID string) (Hex, bool) {
	number, isGround := strings.CutPrefix(dungeonID, groundPrefix)
	if r == nil || !isGround {
		return Hex{}, false
	}
	h, _ := ParseHex(number)
	return h, r.Contains(h) && h.String() == number
}

// Ground returns the spot where a party stands in a hex, as a dungeon of one cell.
// So all that can happen in a room, such as a dropped sack or a wall of fire, can happen outdoors.
func (r *Region) Ground(h Hex) *Dungeon {
	if made, ok := r.grounds.Load(h); ok {
		return made.(*Dungeon)
	}
	terrain := r.TerrainAt(h)
	level := &Level{
		Mark: r.Mark, Number: 1, Width: 1, Height: 1,
		Terrain: map[Cell][]*catalog.Traits{{}: {r.Traits, &terrain.Traits}},
	}
	if area := r.Keyed[h]; area != nil {
		level.Areas = []*Area{area}
	}
	made, _ := r.grounds.LoadOrStore(h, &Dungeon{ID: h.GroundID(), Name: terrain.Name, Levels: []*Level{level}})
	return made.(*Dungeon)
}
