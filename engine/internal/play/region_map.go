package play

import (
	"cmp"
	"maps"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/tree"
)

// regionState is what the party knows of the country. It does not depend on the size of the map.
type regionState struct {
	Chart  chart           `json:"chart,omitzero"`
	Sites  map[string]bool `json:"sites,omitempty"` // that it has found or heard of
	Astray dungeon.Hex     `json:"astray,omitzero"`
	// Guesswork is what a strayed party has drawn. It is rubbed out when the party finds its way.
	Guesswork chart `json:"guesswork,omitzero"`
}

type chart struct {
	Seen    hexSet `json:"seen,omitempty"`
	Entered hexSet `json:"entered,omitempty"`
	Named   hexSet `json:"named,omitempty"` // heard of
}

// A hexSet has the rows of each column.
type hexSet []cellSet

func (s hexSet) has(h dungeon.Hex) bool { return h.X < len(s) && s[h.X].has(h.Y) }

func (s *hexSet) add(h dungeon.Hex) {
	if missing := h.X + 1 - len(*s); missing > 0 {
		*s = append(*s, make(hexSet, missing)...)
	}
	(*s)[h.X].add(h.Y)
}

func (s hexSet) all(yield func(dungeon.Hex) bool) {
	for x, column := range s {
		for y := range 8 * len(column) {
			if column.has(y) && !yield(dungeon.Hex{X: x, Y: y}) {
				return
			}
		}
	}
}

// Charted reports whether a hex of the region is on the players' map. Everyone knows where the roads go.
func (g *Game) Charted(h dungeon.Hex) bool {
	r, known := g.Adventure.Region, &g.saved.Region
	return known.Chart.Seen.has(h) || known.Guesswork.Seen.has(h) || r.Roads[h] != nil || slices.ContainsFunc(r.SitesAt[h], g.KnowsSite)
}

// Entered reports whether the party has been in a hex, as far as it knows.
func (g *Game) Entered(h dungeon.Hex) bool {
	return g.saved.Region.Chart.Entered.has(h) || g.saved.Region.Guesswork.Entered.has(h) || h == g.Hex()
}

// KnowsSite reports whether a town or dungeon, which may be nil, is on the players' map.
func (g *Game) KnowsSite(s *dungeon.Site) bool {
	return s != nil && (s.Known || g.saved.Region.Sites[s.ID] || s.Town == &g.Adventure.Town)
}

// survey is a glance, which also finds the sites in the party's hex that are not hidden.
func (w wilds) survey() {
	if w.Adventure.Region == nil {
		return
	}
	w.World.Spend(10 * w.glance())
	for _, site := range w.Adventure.Region.SitesAt[w.Hex()] {
		if !site.Hidden || site.ID == cmp.Or(w.saved.DungeonID, w.Town().ID()) {
			w.chartSite(site, "travel.site.found")
		}
	}
}

// glance draws the party's hex and what can be seen from it, and returns how many hexes that is.
func (w wilds) glance() (hexes int) {
	r, here, drawn := w.Adventure.Region, w.Hex(), &w.saved.Region.Chart
	if r == nil {
		return 0
	}
	if w.Astray() != (dungeon.Hex{}) {
		drawn = &w.saved.Region.Guesswork
	}
	drawn.Entered.add(here)
	steps := (2*r.TerrainAt(here).Sight + r.Miles) / (2 * r.Miles) // to the hexes whose near side is in sight
	for near := range here.Within(steps) {
		if r.Contains(near) {
			drawn.Seen.add(near)
			hexes++
		}
	}
	return hexes
}

func (w wilds) chartSite(site *dungeon.Site, code string) {
	if !w.KnowsSite(site) {
		put(&w.saved.Region.Sites, site.ID, true)
		w.World.Changed()
		w.World.Emit(&event.SiteCharted{
			Header: kernel.Coded(code), SiteID: site.ID, Hex: w.Adventure.Region.Number(site.Hex), DisplayName: site.Name,
		})
	}
}

// Chart puts a town, a dungeon or a hex on the players' map, by its id or its number.
func (g *Game) Chart(id string) error {
	r, drawn := g.Adventure.Region, &g.saved.Region.Chart
	if problem := r.CheckSite(tree.Place{}, id); problem != nil {
		return problem
	}
	h, _ := dungeon.ParseHex(id)
	switch site := r.Site(id); {
	case site != nil && site.Hex == g.Hex() && g.Outdoors():
		wilds{g}.chartSite(site, "travel.site.found")
	case site != nil:
		wilds{g}.chartSite(site, "travel.site.heard_of")
	case r.Keyed[h] != nil && !drawn.Named.has(h) && !drawn.Entered.has(h):
		drawn.Named.add(h)
		g.World.Emit(&event.SiteCharted{
			Header: kernel.Coded("travel.site.heard_of"), SiteID: r.Number(h), Hex: r.Number(h), DisplayName: r.Keyed[h].Name,
		})
		fallthrough
	default:
		drawn.Seen.add(h)
		g.World.Changed()
	}
	return nil
}

// HexName is what the party has found or heard of in a hex, or "".
func (g *Game) HexName(h dungeon.Hex) string {
	r, drawn := g.Adventure.Region, &g.saved.Region.Chart
	if area := r.Keyed[h]; area != nil && area.Name != r.TerrainAt(h).Name && (drawn.Entered.has(h) || drawn.Named.has(h)) {
		return area.Name
	}
	return ""
}

func (vw viewer) regionView() *crawl.RegionView {
	r := vw.Adventure.Region
	if r == nil {
		return nil
	}
	view := &crawl.RegionView{Name: r.Name, Miles: r.Miles, Width: r.Width, Height: r.Height, Terrains: map[string]crawl.TerrainView{}}
	for _, site := range r.Sites {
		if vw.KnowsSite(site) {
			view.Sites = append(view.Sites, crawl.SiteView{ID: site.ID, Kind: site.Kind(), Name: site.Name, Hex: r.Number(site.Hex)})
		}
	}
	for _, h := range vw.chartedHexes() {
		terrain := r.TerrainAt(h)
		view.Terrains[terrain.ID] = crawl.TerrainView{Name: terrain.Name, Symbol: terrain.Symbol, Colour: terrain.Colour}
		view.Hexes = append(view.Hexes, crawl.HexView{
			ID: r.Number(h), X: h.X, Y: h.Y, Terrain: terrain.ID, Entered: vw.Entered(h), Name: vw.HexName(h),
			Roads: slices.Clone(r.Roads[h]), Rivers: slices.Clone(r.Rivers[h]),
		})
	}
	return view
}

// chartedHexes lists the hexes on the players' map, with no pass over the rest.
func (g *Game) chartedHexes() (hexes []dungeon.Hex) {
	r := g.Adventure.Region
	hexes = slices.AppendSeq(slices.Collect(g.saved.Region.Chart.Seen.all), g.saved.Region.Guesswork.Seen.all)
	hexes = slices.AppendSeq(hexes, maps.Keys(r.Roads))
	for _, site := range r.Sites {
		if g.KnowsSite(site) {
			hexes = append(hexes, site.Hex)
		}
	}
	slices.SortFunc(hexes, func(a, b dungeon.Hex) int { return cmp.Or(a.X-b.X, a.Y-b.Y) })
	return slices.DeleteFunc(slices.Compact(hexes), func(h dungeon.Hex) bool { return !r.Contains(h) })
}
