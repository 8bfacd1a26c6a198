package dungeon

import (
	"cmp"
	"maps"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

// region checks what loading has not: the other towns, and the keyed hexes as the rooms that they are.
func (c *checker) region(r *Region) {
	if r == nil {
		return
	}
	for _, site := range r.Sites {
		if site.Town != nil && site.Town != &c.adventure.Town {
			c.town(site.Town)
		}
	}
	for _, h := range r.KeyedHexes() {
		c.where = "hex " + r.Number(h)
		c.area(r.Ground(h).Levels[0], r.Keyed[h], names{"pile": true})
	}
}

// Awash reports each town that stands in water which no road crosses, since a party that left it could never
// walk back. The region may be nil. Such an adventure can still be played.
func (r *Region) Awash() (problems tree.Problems) {
	if r == nil {
		return nil
	}
	for _, site := range r.Sites {
		if site.Town != nil && !r.Crosses("land", site.Hex, site.Hex) && r.Roads[site.Hex] == nil {
			at := cmp.Or(site.Mark, r.Mark)
			problem := at.Problem("nobody can walk to %s, since hex %s is %s", site.Name, r.Number(site.Hex), r.TerrainAt(site.Hex).ID)
			problems = append(problems, problem.Hint("a hex's number is its column and then its row; for an island, draw one hex of land"))
		}
	}
	return problems
}

// KeyedHexes lists the hexes that hold something, column by column.
func (r *Region) KeyedHexes() []Hex {
	return slices.SortedFunc(maps.Keys(r.Keyed), func(a, b Hex) int { return (a.X-b.X)*(r.Height+1) + a.Y - b.Y })
}

// services checks what only a pack's town has.
func (c *checker) services(t *Town) {
	services := lists.Map(c.catalog.System().Temple, func(service catalog.Service) string { return service.Name })
	for _, name := range t.Temple {
		if !slices.Contains(services, name) {
			c.problems = append(c.problems, c.problem(&t.Mark, "temple: there is no service %q", name).Hint(tree.Suggest(name, services)))
		}
	}
	c.rumours(c.catalog.Table(t.Rumours), names{})
}

// rumours checks that the sites which a table reveals, and the tables that it rolls on, are in this adventure.
func (c *checker) rumours(table *catalog.Table, seen names) {
	if table == nil || seen[table.ID] {
		return
	}
	seen[table.ID] = true
	for _, row := range table.Rows {
		for _, id := range row.Value.Reveals {
			if problem := c.adventure.CheckRevealed(table.Place, id); problem != nil {
				c.problems = append(c.problems, problem)
			}
		}
		c.rumours(c.catalog.Table(row.Value.RollTable), seen)
	}
}

// CheckSite returns a problem unless id names a town, a dungeon or a hex of the region, which may be nil.
func (r *Region) CheckSite(at tree.Place, id string) *tree.Problem {
	if r == nil {
		return at.Problem("%q cannot be put on the map, since the adventure has no region", id)
	}
	if h, isHex := ParseHex(id); r.Site(id) != nil || isHex && r.Contains(h) {
		return nil
	}
	ids := lists.Map(r.Sites, func(site *Site) string { return site.ID })
	return at.Problem("%q is not a town, a dungeon or a hex of %s", id, r.Name).Hint(tree.Suggest(id, ids))
}
