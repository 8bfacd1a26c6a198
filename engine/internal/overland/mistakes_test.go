package overland

import (
	"strings"
	"testing"

	"github.com/osr/osr/scripting"
)

const sound = `[region]
map = '''
. . f
. ~ f
'''
terrain = { "." = "clear", f = "forest", "~" = "lake" }
roads = "0101-0301"
hexes.0302 = { name = "Old Oak", encounter = "ogre" }

[towns.ford]
hex = "0101"
rumours = "talk"

[dungeons.pit]
hex = "0301"
levels.1.map = '''
+---+
| @ |
+---+'''
`

const talk = `rows.1 = { result = "There is a pit.", reveals = "pit" }`

func TestMistakesInARegionAreToldAtTheirLines(t *testing.T) {
	mustLoad(t, sound, "tables/talk.toml", talk)
	for _, c := range []struct{ old, new, want string }{
		{". ~ f", ". ~", "land.toml:4:1: map: row 2 has 2 hexes, and the first has 3"},
		{". ~ f", ". ~ F", "land.toml:4:1: map: `terrain` does not say what \"F\" stands for"},
		{". . f\n. ~ f\n", "", "land.toml:2:7: map: the map has no hexes"},
		{". ~ f", strings.Repeat("...\n", 500), "at most 500 hexes either way"},
		{`"forest"`, `"forrest"`, `did you mean "forest"`},
		{`f = `, `fo = `, `"fo" is not one character`},
		{"0101-0301", "0101-0401", "land.toml:7:9: hex 0401 is off the map, which runs from 0101 to 0302"},
		{"0101-0301", "0101-31", `land.toml:7:9: "31" is not a hex's number`},
		{"0101-0301", "0101", "needs two hexes or more"},
		{"0101-0301", "0101-0201, 0301-0302", "land.toml:7:9: roads: this looks like several roads"},
		{`"~" =`, `~ =`, "put a key that is not a letter or a digit in quotes"},
		{`"." =`, `. =`, "put a key that is not a letter or a digit in quotes"},
		{"hexes.0302", "hexes.0303", "land.toml:8:14: hex 0303 is off the map"},
		{"hexes.0302", "hexes.oak", `"oak" is not a hex's number`},
		{`hex = "0301"`, `hex = "0900"`, "hex 0900 is off the map"},
		{`hex = "0301"`, ``, "the dungeon Pit needs a `hex`"},
		{`hex = "0301"`, "hex = '0301'\ntravel = '1 day'", "has no `travel`"},
		{`hex = "0301"`, "hex = '0301'\nhidden = true\nknown = true", "both hidden and known"},
		{"dungeons.pit", "dungeons.ford", "cannot share the id"},
		{"dungeons.pit", "dungeons.pitt", `talk.toml:1:1: "pit" is not a town, a dungeon or a hex`},
		{"[region]", "start = 'fort'\n[region]", `land.toml:1:9: start: there is no town "fort"`},
		{"[region]", "town = 'Elsewhere'\n[region]", "either `town` or `towns`"},
		{`rumours = "talk"`, `temple = "cure_wounds"`, `there is no service "cure_wounds"`},
		{`rumours = "talk"`, `shop.prices = "dear"`, "is not a factor"},
		{`encounter = "ogre"`, `trap = { trigger = "open", damage = "1d6" }`, "hex 0302: the trap is set on a door"},
		{sound[:strings.Index(sound, "[towns")], "", "are for an adventure with a `region`"},
	} {
		_, err := load(strings.Replace(sound, c.old, c.new, 1), "tables/talk.toml", talk)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30q for %.30q: want %s, got\n%v", c.new, c.old, c.want, err)
		}
	}
}

func TestAMapReadsTheSameHoweverItIsTyped(t *testing.T) {
	for _, typed := range []string{"..f\n.~f", "  .  .  f \n\n\t.\t~\tf", ". . f\r\n. ~ f"} {
		cat := mustLoad(t, strings.NewReplacer(". . f\n. ~ f", typed, "0101-0301", "0101 – 0301").Replace(sound), "tables/talk.toml", talk)
		if r := setOut(t, cat, 1).game().Adventure.Region; r.Width != 3 || r.Height != 2 || r.Terrain[4].ID != "lake" || len(r.Roads) != 3 {
			t.Errorf("%q is read as %d by %d, with %d hexes of road", typed, r.Width, r.Height, len(r.Roads))
		}
	}
}

func TestATownThatStandsInWaterIsReportedUnlessARoadLeadsThere(t *testing.T) {
	for road, want := range map[string]string{"0101-0301": "land.toml:10:8: nobody can walk to Ford, since hex 0202 is lake", "0102-0202": ""} {
		awash := strings.NewReplacer(`hex = "0101"`, `hex = "0202"`, "0101-0301", road).Replace(sound)
		got := scripting.Unreachable(mustLoad(t, awash, "tables/talk.toml", talk)).Error()
		if !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("with the road %s: want %q, got %q", road, want, got)
		}
	}
}
