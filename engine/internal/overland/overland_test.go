// Package overland tests travel as a whole: its odds, its secrets and its cost.
package overland

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

var days = flag.Int("days", 300, "how many days to travel in each terrain")

// truce ends each encounter as it opens, so that the traveller lives to be counted.
const truce = `return osr.rule {
  allow = { targeted = { refuse = "Truce." }, attacked = { refuse = "Truce." }, effect = { when = { only = "petrified" }, refuse = "Truce." } },
  before = { death = function(_, death) death:prevent(8) end },
  on = { encounter_start = function() game:end_encounter() end },
}`

// load reads a pack with the adventure "land", and any other files by name and text.
func load(adventure string, files ...string) (*catalog.Catalog, error) {
	pack := fstest.MapFS{}
	for file := range slices.Chunk(append(files, "pack.toml", `name = "mine"`, "rules/truce.lua", truce, "adventures/land.toml", adventure), 2) {
		pack[file[0]] = &fstest.MapFile{Data: []byte(file[1])}
	}
	return content.Load(pack)
}

func plain(terrain string, side int, travel string) string {
	rows := strings.Repeat(strings.Repeat("x", side)+"\n", side)
	return fmt.Sprintf("town.hex = '0101'\n[region]\nmap = '''\n%s'''\nterrain.x = '%s'\ntravel.overland_travel = { %s }\n", rows, terrain, travel)
}

type traveller struct {
	testing.TB
	*session.Session
}

func setOut(t testing.TB, cat *catalog.Catalog, seed uint64) traveller {
	t.Helper()
	land, err := content.Adventure(cat, "land")
	if err != nil {
		t.Fatal(err)
	}
	scores := catalog.Scores{STR: 12, INT: 12, WIS: 12, DEX: 12, CON: 12, CHA: 12}
	party := &catalog.Party{Members: []catalog.Sheet{{Name: "Hild", ClassID: "fighter", Level: 1, Alignment: "lawful", MaxHP: 8, Scores: scores}}}
	game, err := session.New(cat, land, party, dice.SeedOf(seed), session.Unattended(event.Referee))
	if err != nil {
		t.Fatal(err)
	}
	return traveller{t, game}
}

func mustLoad(t testing.TB, adventure string, files ...string) *catalog.Catalog {
	t.Helper()
	cat, err := load(adventure, files...)
	if err != nil {
		t.Fatal(err)
	}
	return cat
}

func (tr traveller) send(cmd crawl.Command) []event.Event {
	tr.Helper()
	result, err := tr.Do(cmd)
	if err != nil || !result.Accepted {
		tr.Fatalf("%+v: %v %v", cmd, err, result.Rejections)
	}
	return result.Events
}

func (tr traveller) placeAt(hex string) {
	tr.send(crawl.PlaceParty{Location: crawl.Location{Kind: "region", Hex: hex}})
}

func (tr traveller) game() *play.Game { return play.Behind(tr.Session) }

// A tally is the mean of some samples.
type tally struct{ n, sum, squares float64 }

func (t *tally) add(x float64) { t.n, t.sum, t.squares = t.n+1, t.sum+x, t.squares+x*x }
func (t tally) mean() float64  { return t.sum / t.n }

func (t tally) standardError() float64 {
	return math.Sqrt(max(t.squares/t.n-t.mean()*t.mean(), 0) / t.n)
}

// A course follows where the party thinks it is, and where it is, by the referee's events.
type course struct {
	believed, really         dungeon.Hex
	hexes, veers, encounters int
}

func (c *course) follow(events []event.Event) {
	var believed, really string // of the next hex, if they differ
	for _, e := range events {
		switch e := e.(type) {
		case *event.EncounterStarted:
			c.encounters++
		case *event.PartyStrayed:
			believed, really = e.Believed, e.Hex
		case *event.WayFound:
			if hex(e.Believed) == c.believed { // where it stands
				c.believed = c.really
			} else {
				believed, really = e.Believed, e.Hex
			}
		case *event.LocationEntered:
			meant, reached := hex(cmp.Or(believed, e.LocationID)), hex(cmp.Or(really, e.LocationID))
			if c.hexes++; c.really.Toward(reached) != c.believed.Toward(meant) {
				c.veers++
			}
			c.believed, c.really, believed, really = hex(e.LocationID), reached, "", ""
		}
	}
}

func hex(number string) dungeon.Hex {
	h, _ := dungeon.ParseHex(number)
	return h
}

func TestMilesStrayingAndMonstersKeepToTheirOdds(t *testing.T) {
	for terrain, want := range map[string]struct{ miles, straying, monsters float64 }{
		"clear": {24, 1, 1}, "grassland": {24, 1, 1}, "settled": {24, 1, 1}, "city": {24, 1, 1},
		"barren": {16, 2, 2}, "hills": {16, 2, 2}, "forest": {16, 2, 2}, "desert": {16, 3, 2},
		"mountains": {12, 2, 3}, "jungle": {12, 3, 3}, "swamp": {12, 3, 3},
	} {
		t.Run(terrain, func(t *testing.T) {
			t.Parallel()
			tr := setOut(t, mustLoad(t, plain(terrain, 40, "foraging = 0")), 1)
			var miles, straying, monsters tally
			for day := 0; day < *days; { // in marches of three days, which come to whole hexes
				tr.placeAt("2039")
				way := course{believed: dungeon.Hex{X: 20, Y: 39}, really: dungeon.Hex{X: 20, Y: 39}}
				for range 3 {
					way.veers, way.encounters = 0, 0
					for day++; tr.game().World.Ledger.Now.Days() < day; {
						way.follow(tr.send(crawl.Travel{To: "2001"}))
					}
					straying.add(float64(min(way.veers, 1)))
					monsters.add(float64(way.encounters))
				}
				miles.add(float64(way.hexes) * 6 / 3)
			}
			near := func(what string, got tally, want, standardError float64) {
				t.Logf("%s: %.4f, for %.4f ± %.4f", what, got.mean(), want, standardError)
				if math.Abs(got.mean()-want) > 4*standardError {
					t.Errorf("%s is more than four standard errors off", what)
				}
			}
			inSix := func(what string, got tally, chance float64) {
				near(what, got, chance/6, math.Sqrt(chance/6*(1-chance/6)/got.n))
			}
			near("miles", miles, want.miles, miles.standardError())
			inSix("straying", straying, want.straying)
			inSix("monsters", monsters, want.monsters)
		})
	}
}

// patchwork has no two neighbours alike, so that a view of the wrong hex would show.
func patchwork(straying int) string {
	var rows strings.Builder
	for y := range 14 {
		for x := range 14 {
			rows.WriteByte("abc"[(y+x%2*2)%3])
		}
		rows.WriteByte('\n')
	}
	return fmt.Sprintf("town.hex = '0101'\n[region]\nmap = '''\n%s'''\nterrain = { a = 'a%d', b = 'b%[2]d', c = 'c%[2]d' }\n"+
		"travel.overland_travel = { foraging = 0, checks_per_day = 0 }\n", &rows, straying)
}

func TestAStrayedPartySeesAndIsOfferedWhatOneOnCourseWould(t *testing.T) {
	var terrains strings.Builder
	for id, like := range map[string]string{"a": "clear", "b": "hills", "c": "swamp"} {
		fmt.Fprintf(&terrains, "%s0 = { name = '%[1]s', extends = '%s', straying = 0 }\n%[1]s6 = { extends = '%[1]s0', name = '%[1]s', straying = 6 }\n", id, like)
	}
	known := func(straying int, seed uint64) (told []string, astray bool) {
		tr := setOut(t, mustLoad(t, patchwork(straying), "terrains.toml", terrains.String()), seed)
		tr.placeAt("0713")
		for _, cmd := range []crawl.Command{crawl.Travel{To: "0701"}, crawl.Travel{Direction: "northeast"}, crawl.Rest{Kind: "day"}} {
			result, err := tr.DoAs(event.Player, cmd)
			view, viewErr := tr.View()
			actions, actionsErr := tr.Actions(event.Player)
			all, jsonErr := json.Marshal([]any{result, view, actions})
			if err := errors.Join(err, viewErr, actionsErr, jsonErr); err != nil || !result.Accepted {
				t.Fatal(err, result.Rejections)
			}
			told = append(told, strings.NewReplacer("/a6", "/a0", "/b6", "/b0", "/c6", "/c0").Replace(string(all)))
		}
		return told, tr.game().Astray() != dungeon.Hex{}
	}
	strayed := 0
	for seed := range uint64(4) {
		onCourse, _ := known(0, seed)
		lost, astray := known(6, seed)
		if !astray {
			continue // two errors have cancelled out
		}
		strayed++
		for i := range lost {
			if lost[i] != onCourse[i] {
				same := 0
				for lost[i][same] == onCourse[i][same] {
					same++
				}
				from := max(same-100, 0)
				t.Fatalf("seed %d, command %d: a strayed party is told\n%.200s\nand one on course\n%.200s", seed, i, lost[i][from:], onCourse[i][from:])
			}
		}
	}
	if strayed == 0 {
		t.Fatal("no party strayed")
	}
}

func BenchmarkDayOfTravel(b *testing.B) {
	for _, c := range []struct{ side, farEnd int }{{20, 19}, {200, 19}, {200, 199}} {
		b.Run(fmt.Sprintf("side=%d/to=%d", c.side, c.farEnd), func(b *testing.B) {
			tr := setOut(b, mustLoad(b, plain("clear", c.side, "foraging = 0, checks_per_day = 0")), 1)
			ends, leg := [...]dungeon.Hex{{X: c.farEnd, Y: c.farEnd}, {X: 2, Y: 2}}, 0
			b.ReportAllocs()
			for day := 1; b.Loop(); day++ {
				for tr.game().World.Ledger.Now.Days() < day {
					if tr.game().Hex() == ends[leg] {
						leg = 1 - leg
					}
					tr.send(crawl.Travel{To: ends[leg].String()})
				}
			}
		})
	}
}
