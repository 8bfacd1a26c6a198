package play

import (
	"fmt"
	"slices"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/dungeon"
)

// An atlas is the map across the whole screen, with a cursor that picks where to go.
type atlas struct {
	ofRegion bool
	hex      dungeon.Hex
	cell     dungeon.Cell
}

func (s *screen) openAtlas() {
	if s.level() != nil {
		s.atlas = &atlas{cell: *s.view.Location.Position, hex: s.hex()}
	} else if s.view.Region != nil {
		s.atlas = &atlas{ofRegion: true, hex: s.hex()}
	}
}

func (s *screen) pressOnAtlas(key string) {
	a, r := s.atlas, s.view.Region
	switch {
	case a.ofRegion && bearingFor(key, a.hex) != "":
		if to := a.hex.Step(bearingFor(key, a.hex)); to.X >= 1 && to.Y >= 1 && to.X <= r.Width && to.Y <= r.Height {
			a.hex = to
		}
	case arrows[key] != "":
		a.cell = a.cell.Step(arrows[key])
	case key == "z" && !a.ofRegion && r != nil:
		a.ofRegion = true
	case key == "enter" && a.ofRegion && a.hex != s.hex():
		s.atlas = nil
		s.run(journeyPrefix + s.placeIn(a.hex))
	case key == "enter" && !a.ofRegion && a.cell != *s.view.Location.Position:
		s.atlas = nil
		s.run(cellRef(s.level(), a.cell))
	default:
		s.atlas = nil
	}
}

// placeIn returns the id of a town in a hex, so that the party goes in, or else the hex's number.
func (g *game) placeIn(h dungeon.Hex) string {
	if g.view.Region == nil {
		return h.String()
	}
	for _, site := range g.view.Region.Sites {
		if at, _ := dungeon.ParseHex(site.Hex); at == h && site.Kind == "town" {
			return site.ID
		}
	}
	return h.String()
}

// atlasLines returns the map, and its keys.
func (s *screen) atlasLines(height int) (lines []string, keys string) {
	a := s.atlas
	if !a.ofRegion {
		keys = "Arrows move the cursor  Enter go there  Esc back"
		if s.view.Region != nil {
			keys += "  z the country"
		}
		return s.automap(s.width, height, a.cell), keys
	}
	const captions = 3
	m := cli.DrawHexes(s.view.View, a.hex, true, s.width, height-captions)
	return slices.Concat(tall(centred(m, s.width), height-captions), []string{
		boldStyle.Render(fit(fmt.Sprintf(" %s.", cli.Hex(s.view.View, a.hex)), s.width)),
		fit(" "+m.Legend(), s.width), fit(" "+cli.HexMarks, s.width),
	}), "Arrows or 7 8 9 1 2 3 move the cursor  Enter travel there  Esc back"
}
