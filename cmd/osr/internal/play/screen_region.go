package play

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/dungeon"
)

// bearingKeys lie as on a keypad.
var bearingKeys = map[string]dungeon.Bearing{
	"7": "northwest", "8": "north", "9": "northeast",
	"1": "southwest", "2": "south", "3": "southeast",
}

// bearingFor returns where a key leads from a hex, or "". The arrows to the sides keep to its row.
func bearingFor(key string, from dungeon.Hex) dungeon.Bearing {
	half := dungeon.Bearing("north")
	if from.X%2 == 1 {
		half = "south"
	}
	switch way := dungeon.Bearing(arrows[key]); way {
	case "":
		return bearingKeys[key]
	case "east", "west":
		return half + way
	default:
		return way
	}
}

var glyphStyles = [...]lipgloss.Style{
	cli.OutlineGlyph: faintStyle, cli.RoadGlyph: plainStyle.Foreground(lipgloss.Yellow), cli.RiverGlyph: plainStyle.Foreground(lipgloss.Blue),
	cli.SiteGlyph: boldStyle, cli.PartyGlyph: titleStyle.Reverse(true), cli.CursorGlyph: barStyle,
}

func paint(glyph cli.Glyph) string {
	switch glyph.Kind {
	case cli.BlankGlyph:
		return glyph.Text
	case cli.TerrainGlyph:
		return plainStyle.Foreground(lipgloss.Color(glyph.Colour)).Render(glyph.Text)
	}
	return glyphStyles[glyph.Kind].Render(glyph.Text)
}

// centred paints a hex map in the middle of a width.
func centred(m *cli.HexMap, width int) []string {
	indent := strings.Repeat(" ", max(width-len(m.Rows[0]), 0)/2)
	return each(m.Lines(paint), func(line string) string { return ansi.Truncate(indent+line, width, "") })
}

// country is the hex map around the party.
func (s *screen) country(width, height int) []string {
	return centred(cli.DrawHexes(s.view.View, s.hex(), false, width, height), width)
}
