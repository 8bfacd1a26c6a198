package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/pack/tree"
)

// A hex takes this much of a page, and shares its outline with its neighbours.
const hexWidth, hexHeight = 5, 2

// HexMarks explains all that a map shows but its terrains.
const HexMarks = "@ the party, · entered, T town, D dungeon, * landmark, ╬ road, ≈ river"

// A Glyph is a piece of a hex map. Its text says all, so its style may be ignored.
type Glyph struct {
	Text   string // "" after one that is two columns wide
	Kind   GlyphKind
	Colour string // of a terrain
}

// A GlyphKind is what a glyph stands for.
type GlyphKind int

// The kinds of glyph.
const (
	BlankGlyph GlyphKind = iota
	OutlineGlyph
	TerrainGlyph
	RoadGlyph
	RiverGlyph
	SiteGlyph
	PartyGlyph
	CursorGlyph
)

// A HexMap is the part of the players' map around one hex, as rows of glyphs with the numbers of its columns and rows.
type HexMap struct {
	Rows     [][]Glyph
	terrains map[string]crawl.TerrainView // those that are drawn
	first    dungeon.Hex
	margin   int
}

// DrawHexes draws as much of a region as fits. With cursor, the hex in focus is put in brackets.
func DrawHexes(v *crawl.View, focus dungeon.Hex, cursor bool, width, height int) *HexMap {
	r := v.Region
	digits := len(v.Location.Hex) / 2
	m := &HexMap{terrains: map[string]crawl.TerrainView{}, margin: digits + 1}
	columns, rows := min(max((width-m.margin-1)/hexWidth, 1), r.Width), min(max((height-3)/hexHeight, 1), r.Height)
	m.first = dungeon.Hex{X: max(min(focus.X-columns/2, r.Width-columns+1), 1), Y: max(min(focus.Y-rows/2, r.Height-rows+1), 1)}
	for range rows*hexHeight + 3 {
		m.Rows = append(m.Rows, slices.Repeat([]Glyph{{Text: " "}}, m.margin+columns*hexWidth+1))
	}
	for i := range columns {
		m.write(m.margin+i*hexWidth+2, 0, fmt.Sprintf("%0*d", digits, m.first.X+i), OutlineGlyph)
	}
	for i := range rows {
		m.write(0, 2+i*hexHeight, fmt.Sprintf("%0*d", digits, m.first.Y+i), OutlineGlyph)
	}
	shown := slices.DeleteFunc(slices.Clone(r.Hexes), func(h crawl.HexView) bool {
		return h.X < m.first.X || h.X >= m.first.X+columns || h.Y < m.first.Y || h.Y >= m.first.Y+rows
	})
	for _, h := range shown {
		m.drawHex(v, h)
	}
	for _, h := range shown {
		m.drawWays(h, h.Rivers, "≈", RiverGlyph, 3)
	}
	for _, h := range shown {
		m.drawWays(h, h.Roads, "╬", RoadGlyph, 2)
	}
	if x, y := m.corner(focus.X, focus.Y); cursor {
		m.write(x, y, "[", CursorGlyph)
		m.write(x+hexWidth, y, "]", CursorGlyph)
	}
	return m
}

// corner is where the upper left side of a hex is drawn.
func (m *HexMap) corner(column, row int) (x, y int) {
	return m.margin + (column-m.first.X)*hexWidth, 2 + (row-m.first.Y)*hexHeight + (column+1)%2
}

func (m *HexMap) write(x, y int, text string, kind GlyphKind) {
	for i, letter := range []rune(text) {
		m.Rows[y][x+i] = Glyph{Text: string(letter), Kind: kind}
	}
}

func (m *HexMap) drawHex(v *crawl.View, h crawl.HexView) {
	x, y := m.corner(h.X, h.Y)
	m.write(x+1, y-1, "____", OutlineGlyph)
	m.write(x, y, `/    \`, OutlineGlyph)
	m.write(x, y+1, `\____/`, OutlineGlyph)
	terrain := v.Region.Terrains[h.Terrain]
	m.terrains[h.Terrain] = terrain
	symbol := Glyph{Text: tree.Printable(terrain.Symbol), Kind: TerrainGlyph, Colour: terrain.Colour}
	switch ansi.StringWidth(symbol.Text) {
	case 1:
		m.Rows[y][x+1], m.Rows[y][x+2] = symbol, symbol
	case 2:
		m.Rows[y][x+1], m.Rows[y][x+2] = symbol, Glyph{}
	}
	m.write(x+3, y, siteMark(v.Region, h), SiteGlyph)
	if h.ID == v.Location.Hex {
		m.write(x+4, y, "@", PartyGlyph)
	} else if h.Entered {
		m.write(x+4, y, "·", BlankGlyph)
	}
}

func siteMark(r *crawl.RegionView, h crawl.HexView) (mark string) {
	if h.Name != "" {
		mark = "*"
	}
	for _, site := range r.Sites {
		if site.Hex == h.ID && mark != "T" {
			mark = strings.ToUpper(site.Kind[:1])
		}
	}
	return mark
}

// drawWays marks the sides of a hex that a road or a river crosses. On the flat ones, each has a place of its own.
func (m *HexMap) drawWays(h crawl.HexView, ways []dungeon.Bearing, mark string, kind GlyphKind, along int) {
	x, y := m.corner(h.X, h.Y)
	sides := [...][2]int{{x + along, y - 1}, {x + hexWidth, y}, {x + hexWidth, y + 1}, {x + along, y + 1}, {x, y + 1}, {x, y}}
	for i, bearing := range dungeon.Bearings {
		if slices.Contains(ways, bearing) {
			m.write(sides[i][0], sides[i][1], mark, kind)
		}
	}
}

// Lines returns the map with each glyph as paint has it.
func (m *HexMap) Lines(paint func(Glyph) string) (lines []string) {
	for _, row := range m.Rows {
		var line strings.Builder
		for _, glyph := range row {
			line.WriteString(paint(glyph))
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return lines
}

// Legend names the terrains that are drawn.
func (m *HexMap) Legend() string {
	var parts []string
	for _, id := range slices.Sorted(maps.Keys(m.terrains)) {
		parts = append(parts, m.terrains[id].Symbol+" "+strings.ToLower(m.terrains[id].Name))
	}
	return strings.Join(parts, ", ")
}

// PlainHexMap draws the country around the party with no colour, over its legend.
func PlainHexMap(v *crawl.View, width, height int) []string {
	here, _ := dungeon.ParseHex(v.Location.Hex)
	m := DrawHexes(v, here, false, width, height)
	lines := slices.DeleteFunc(m.Lines(func(g Glyph) string { return g.Text }), func(line string) bool { return line == "" })
	return append(lines, m.Legend()+"; "+HexMarks+".")
}

// Places words the towns, dungeons and landmarks on the players' map.
func Places(r *crawl.RegionView) (lines []string) {
	for _, site := range r.Sites {
		lines = append(lines, fmt.Sprintf("%s, a %s in hex %s", site.Name, site.Kind, site.Hex))
	}
	return append(lines, Landmarks(r)...)
}

// Landmarks words the hexes where the party has found or heard of something.
func Landmarks(r *crawl.RegionView) (lines []string) {
	for _, h := range r.Hexes {
		if h.Name != "" {
			lines = append(lines, fmt.Sprintf("%s, in hex %s", h.Name, h.ID))
		}
	}
	return lines
}

// Hex words what the party knows of a hex, and how far off it is.
func Hex(v *crawl.View, at dungeon.Hex) string {
	r, number := v.Region, fmt.Sprintf("%0*d%0[1]*[3]d", len(v.Location.Hex)/2, at.X, at.Y)
	facts := []string{"unseen"}
	if i := slices.IndexFunc(r.Hexes, func(h crawl.HexView) bool { return h.ID == number }); i >= 0 {
		h := r.Hexes[i]
		facts = []string{cmp.Or(h.Name, strings.ToLower(r.Terrains[h.Terrain].Name))}
		if h.Roads != nil {
			facts = append(facts, "road")
		}
		if h.Rivers != nil {
			facts = append(facts, "river")
		}
	}
	for _, site := range r.Sites {
		if site.Hex == number {
			facts = append(facts, site.Name)
		}
	}
	if here, _ := dungeon.ParseHex(v.Location.Hex); here != at {
		facts = append(facts, english.Count(here.Distance(at)*r.Miles, "mile")+" away")
	}
	return "Hex " + number + ": " + strings.Join(facts, ", ")
}
