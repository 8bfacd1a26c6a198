package pack

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/pack/tree"
)

// maxRegionSide is the most hexes across or down a region.
const maxRegionSide = 500

// A RegionFile is the country around the towns and dungeons. Its hooks hear everyone who is out in it.
type RegionFile struct {
	tree.Mark
	Name    string             `json:"name"`                                  // By default the adventure's.
	Miles   int                `json:"miles" shape:"default=6,min=1,max=100"` // Across a hex.
	Map     catalog.Value      `json:"map" shape:"required"`                  // A line for each row, and a character for each hex. Spaces are for looks.
	Terrain []LegendFile       `json:"terrain" shape:"keyed,required,min=1"`  // What each character of the map stands for.
	Roads   catalog.Value      `json:"roads"`                                 // Waypoints such as "0203-0505", or a list of those.
	Rivers  catalog.Value      `json:"rivers"`                                // As roads are written.
	Hexes   []*AreaFile        `json:"hexes" shape:"keyed"`                   // By number. Each is written as a room is.
	Travel  []*catalog.Ability `json:"travel"`                                // The ability that has the rules of travel, perhaps with params. By default the system's.
	Params  catalog.Value      `json:"params"`                                // Facts for scripts to read.
	State   catalog.Value      `json:"state"`                                 // What its scripts remember.
	catalog.Traits
}

// A LegendFile is what one character of a region's map stands for.
type LegendFile struct {
	Symbol  string `shape:"key"`
	Terrain string `shape:"value,ref=terrains"`
}

// region reads the map, which towns and dungeons are then put on. It returns nil if the map is faulty.
func (d *drawing) region(written *RegionFile) *dungeon.Region {
	r := &dungeon.Region{Mark: written.Mark, Name: cmp.Or(written.Name, d.entry.Name), Miles: written.Miles, Traits: &written.Traits}
	if !d.Expect(written.Map, tree.Text) || !d.readHexMap(written, r) {
		return nil
	}
	r.Roads, r.Rivers = d.ways(r, written.Roads), d.ways(r, written.Rivers)
	if written.Travel == nil {
		written.Travel = d.ability(&tree.Node{Kind: tree.Text, Text: d.lib.System().Travel}, nil)
	}
	origin := *d.entry
	origin.ID, origin.Name, origin.Params, origin.State = d.entry.ID+":region", r.Name, written.Params, written.State
	d.checkPlain(written.Params)
	d.checkPlain(written.State)
	r.Traits.Abilities = append(r.Traits.Abilities, written.Travel...)
	d.finishTraits(r.Traits)
	r.Traits.Origin = &origin
	return r
}

func (d *drawing) readHexMap(written *RegionFile, r *dungeon.Region) bool {
	drawn, before := &textMap{b: d.builder, source: written.Map}, len(d.Problems)
	d.budget.spend(written.Map.At, 2*len(written.Map.Text))
	legend := map[rune]*catalog.Terrain{}
	var symbols []string
	for _, entry := range written.Terrain {
		symbol := entry.Symbol
		symbols = append(symbols, symbol)
		if letter, size := utf8.DecodeRuneInString(symbol); size == len(symbol) && size > 0 && !unicode.IsSpace(letter) {
			legend[letter] = d.lib.Catalog().Terrain(entry.Terrain)
		} else {
			d.fault(&written.Mark, "terrain: %q is not one character, as a hex of the map is", symbol)
		}
	}
	for i, line := range strings.Split(strings.TrimSpace(written.Map.Text), "\n") {
		row := []rune(strings.Join(strings.Fields(line), ""))
		if len(row) == 0 {
			continue
		}
		r.Width, r.Height = cmp.Or(r.Width, len(row)), r.Height+1
		switch unknown := slices.IndexFunc(row, func(letter rune) bool { return legend[letter] == nil }); {
		case max(r.Width, r.Height) > maxRegionSide:
			drawn.fault(i, "a region can be at most %d hexes either way", maxRegionSide)
			return false
		case unknown >= 0:
			drawn.fault(i, "`terrain` does not say what %q stands for", string(row[unknown])).
				Hint("it has " + strings.Join(symbols, " "))
		case len(row) != r.Width:
			drawn.fault(i, "row %d has %d hexes, and the first has %d", r.Height, len(row), r.Width).Hint("give every row as many")
		}
		for _, letter := range row {
			r.Terrain = append(r.Terrain, legend[letter])
		}
	}
	if r.Height == 0 {
		d.Fail(written.Map, "the map has no hexes")
	}
	return len(d.Problems) == before
}

// onMap reports a problem if a hex is off the map.
func (d *drawing) onMap(r *dungeon.Region, at *tree.Mark, h dungeon.Hex) bool {
	if !r.Contains(h) {
		first, last := r.Number(dungeon.Hex{X: 1, Y: 1}), r.Number(dungeon.Hex{X: r.Width, Y: r.Height})
		d.fault(at, "hex %s is off the map, which runs from %s to %s", h, first, last).
			Hint("a hex's number is its column and then its row")
	}
	return r.Contains(h)
}

// undashed finds two waypoints with no dash between them.
var undashed = regexp.MustCompile(`\d[\s,]+\d`)

func (d *drawing) ways(r *dungeon.Region, written catalog.Value) dungeon.Ways {
	ways := dungeon.Ways{}
	isDash := func(letter rune) bool { return unicode.Is(unicode.Dash, letter) }
	between := func(letter rune) bool { return unicode.IsSpace(letter) || isDash(letter) || letter == ',' }
	for _, line := range written.Each() {
		var at tree.Mark
		at.MarkAt(line.At)
		var waypoints []dungeon.Hex
		before := len(d.Problems)
		if !d.Expect(line, tree.Text) {
			continue
		}
		if strings.ContainsFunc(line.Text, isDash) && undashed.MatchString(line.Text) {
			d.Fail(line, "this looks like several roads or rivers, but would be drawn as one").Hint(`list them, as in ["0101-0103", "0402-0405"]`)
			continue
		}
		for _, number := range strings.FieldsFunc(line.Text, between) {
			var h dungeon.Hex
			if d.Bind(&tree.Node{Kind: tree.Text, Text: number, At: line.At}, &h); len(d.Problems) == before && d.onMap(r, &at, h) {
				d.budget.spend(line.At, 50*h.Distance(append(waypoints, h)[max(len(waypoints)-1, 0)]))
				waypoints = append(waypoints, h)
			}
		}
		if path := dungeon.Path(waypoints); len(path) > 1 {
			ways.Add(path)
		} else if len(d.Problems) == before {
			d.Fail(line, "a road or a river needs two hexes or more").Hint(`such as "0203-0505"`)
		}
	}
	return ways
}

// site puts a town or a dungeon on the region's map, or refuses the keys that only a region gives a meaning to.
func (d *drawing) site(s *dungeon.Site, hex *dungeon.Hex, hasRegion, hasTravel bool) {
	r := d.adventure.Region
	switch {
	case !hasRegion && (hex != nil || s.Hidden || s.Known && s.Town == nil):
		d.fault(&s.Mark, "hex, hidden and known are for an adventure with a `region`")
	case r == nil:
	case hex == nil:
		at := cmp.Or(s.Mark, r.Mark)
		d.fault(&at, "the %s %s needs a `hex` of the region", s.Kind(), s.Name)
	case hasTravel:
		d.fault(&s.Mark, "in a region the map says how far %s is, so it has no `travel`", s.Name)
	case s.Hidden && s.Known:
		d.fault(&s.Mark, "%s cannot be both hidden and known", s.Name)
	case r.Site(s.ID) != nil:
		d.fault(&s.Mark, "a town and a dungeon cannot share the id %q", s.ID)
	case d.onMap(r, &s.Mark, *hex):
		s.Hex = *hex
		if start := r.Site(d.adventure.Town.ID()); start != nil && start.Hex == s.Hex && !s.Hidden {
			s.Known = true // as it would be on coming into the town
		}
		r.Add(s)
	}
}

func (d *drawing) keyHexes(hexes []*AreaFile) {
	r, meant := d.adventure.Region, d.dungeon
	r.Keyed = map[dungeon.Hex]*dungeon.Area{}
	for _, written := range hexes {
		h, isHex := dungeon.ParseHex(written.ID)
		switch {
		case !isHex:
			d.fault(&written.Mark, "%q is not a hex's number", written.ID).Hint("write the column and then the row, as in hexes.0203")
		case r.Keyed[h] != nil:
			d.fault(&written.Mark, "hex %s is keyed twice", h)
		case d.onMap(r, &written.Mark, h):
			d.dungeon, d.level = &dungeon.Dungeon{ID: h.GroundID()}, &dungeon.Level{Number: 1}
			written.ID, written.Name = h.String(), cmp.Or(written.Name, r.TerrainAt(h).Name)
			r.Keyed[h] = d.area(written, []dungeon.Cell{{}})
		}
	}
	d.dungeon = meant
}

// keyedHex returns the area of a hex, and gives it an empty one if it has none.
func (d *drawing) keyedHex(at *tree.Mark, h dungeon.Hex) *dungeon.Area {
	r := d.adventure.Region
	if r.Keyed[h] == nil {
		r.Keyed[h] = &dungeon.Area{Mark: *at, ID: h.String(), Name: r.TerrainAt(h).Name, Cells: []dungeon.Cell{{}}}
	}
	return r.Keyed[h]
}

var colour = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)

func (b *builder) finishTerrain(n *tree.Node, t *catalog.Terrain) {
	b.finishTraits(&t.Traits)
	initial, _ := utf8.DecodeRuneInString(t.Name)
	if t.Symbol = cmp.Or(t.Symbol, string(unicode.ToLower(initial))); utf8.RuneCountInString(t.Symbol) != 1 || !unicode.IsPrint([]rune(t.Symbol)[0]) {
		b.Fail(cmp.Or(n.Get("symbol"), n), "a symbol is one character")
	}
	if !colour.MatchString(t.Colour) {
		b.Fail(n.Get("colour"), "%q is not a colour", t.Colour).Hint(`write it as "#4f7a3a"`)
	}
}
