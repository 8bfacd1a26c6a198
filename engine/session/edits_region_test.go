package session_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

// A country is a region as its author sees it.
type country struct {
	*rand.Rand
	width, height int
	sea           map[dungeon.Hex]bool
	spots         []*spot // the first is a town that is never cut
}

// A spot is a town, a dungeon or a keyed hex. The last two hold some gold.
type spot struct {
	kind, id, name string
	hex            dungeon.Hex
	gp             int
	taken, cut     bool
	renamed        bool // since the last load
}

func newCountry(seed uint64) *country {
	c := &country{Rand: rand.New(rand.NewPCG(seed, 1)), width: 7, height: 7, sea: map[dungeon.Hex]bool{}}
	for i := range 9 {
		kind := [...]string{"town", "dungeon", "hex"}[i%3]
		c.spots = append(c.spots, &spot{kind: kind, id: fmt.Sprint("s", i), name: fmt.Sprint("Spot ", i), hex: c.emptyHex(), gp: 10 + i})
	}
	return c
}

func (c *country) emptyHex() dungeon.Hex {
	for {
		h := dungeon.Hex{X: 1 + c.IntN(c.width), Y: 1 + c.IntN(c.height)}
		if !c.sea[h] && !slices.ContainsFunc(c.spots, func(s *spot) bool { return s.hex == h }) {
			return h
		}
	}
}

func (c *country) standing() []*spot {
	return slices.DeleteFunc(slices.Clone(c.spots), func(s *spot) bool { return s.cut })
}

func (c *country) toml() string {
	text := "[region]\nterrain = { '.' = 'clear', '~' = 'ocean' }\nmap = '''\n"
	for y := range c.height {
		for x := range c.width {
			text += map[bool]string{false: ".", true: "~"}[c.sea[dungeon.Hex{X: x + 1, Y: y + 1}]]
		}
		text += "\n"
	}
	text += "'''\n"
	for _, s := range c.standing() {
		room := fmt.Sprintf("name = %q\ntreasure = { id = 'box', gp = %d }\n", s.name, s.gp)
		switch s.kind {
		case "town":
			text += fmt.Sprintf("[towns.%s]\nname = %q\nhex = '%s'\n", s.id, s.name, s.hex)
		case "hex":
			text += fmt.Sprintf("[region.hexes.%s]\n%s", s.hex, room)
		default:
			text += fmt.Sprintf("[dungeons.%s]\nname = %q\nhex = '%s'\nlevels.1.map = \"+---+---+\\n| @   1 |\\n+---+---+\"\n", s.id, s.name, s.hex)
			text += fmt.Sprintf("[dungeons.%s.levels.1.areas.1]\n%s", s.id, room)
		}
	}
	return text
}

// resize adds or cuts a row or a column, at the start or the end, unless something stands in it.
func (c *country) resize(by dungeon.Hex, atStart bool) {
	slide, sea := dungeon.Hex{}, map[dungeon.Hex]bool{}
	if atStart {
		slide = by
	}
	slid := func(h dungeon.Hex) dungeon.Hex { return dungeon.Hex{X: h.X + slide.X, Y: h.Y + slide.Y} }
	after := dungeon.Region{Width: c.width + by.X, Height: c.height + by.Y}
	if min(after.Width, after.Height) < 6 || slices.ContainsFunc(c.spots, func(s *spot) bool { return !after.Contains(slid(s.hex)) }) {
		return
	}
	for _, s := range c.spots {
		s.hex = slid(s.hex)
	}
	for h := range c.sea {
		sea[slid(h)] = true
	}
	c.width, c.height, c.sea = after.Width, after.Height, sea
}

func (c *country) edit(party dungeon.Hex) string {
	s := c.spots[c.IntN(len(c.spots))]
	switch c.IntN(7) {
	case 0, 1:
		c.resize([...]dungeon.Hex{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}[c.IntN(4)], c.IntN(2) == 0)
		return "resize"
	case 2:
		s.hex = c.emptyHex()
		return "move " + s.id
	case 3:
		c.sea[party] = true
		return "flood"
	case 4:
		if s.cut || s.renamed {
			return "nothing"
		}
		if s.renamed = true; c.IntN(2) == 0 {
			s.id += "x"
		} else {
			s.name += "x"
		}
		return "rename " + s.id
	}
	s.cut = !s.cut && s != c.spots[0] && !s.renamed
	return "cut or restore " + s.id
}

func (s *spot) visit(t *testing.T, game *session.Session) (gp int) {
	at := map[string]crawl.Location{
		"town": {Kind: "town", TownID: s.id}, "hex": {Kind: "region", Hex: s.hex.String()},
		"dungeon": {Kind: "dungeon", DungeonID: s.id, LevelNumber: 1, Position: &dungeon.Cell{1, 0}, Facing: dungeon.North},
	}[s.kind]
	accept(t, game, crawl.PlaceParty{Location: at})
	before := gold(game)
	must(game.Do(crawl.TakeTreasure{FeatureID: "box"}))
	return gold(game) - before
}

func (s *spot) holds(at crawl.Location) bool {
	return at.TownID == s.id || at.DungeonID == s.id || s.kind == "hex" && at.Kind == "region" && at.Hex == s.hex.String()
}

// keptGold is what lies in piles that an edit has set aside.
func keptGold(t *testing.T, game *session.Session) (gp int) {
	var state struct {
		Unmatched []struct {
			State struct {
				Piles map[string]struct{ Coins event.Coins }
			}
		}
	}
	if err := json.Unmarshal(must(game.RefereeView()).Crawl, &state); err != nil {
		t.Fatal(err)
	}
	for _, level := range state.Unmatched {
		for _, pile := range level.State.Piles {
			gp += pile.Coins.GP
		}
	}
	return gp
}

func TestACampaignOutlivesRandomEditsToItsRegion(t *testing.T) {
	for seed := range uint64(*editedGames) {
		c := newCountry(seed)
		game := begin(mine(c.toml()), "pit")
		accept(t, game, crawl.GrantCoins{CharacterID: hild, Coins: event.Coins{GP: 10}})
		for round := range 5 {
			stood := c.standing()[c.IntN(len(c.standing()))]
			if stood.visit(t, game); c.IntN(3) == 0 {
				accept(t, game, crawl.PlaceParty{Location: crawl.Location{Kind: "region", Hex: c.emptyHex().String()}})
			}
			stood.taken = true
			must(game.Do(crawl.DropItems{CharacterID: hild, Coins: event.Coins{GP: 1}}))
			g, had := play.Behind(game), gold(game)+keptGold(t, game)
			stayed, cut := stood.holds(g.Location()), stood.cut
			for _, s := range c.spots {
				s.renamed = false
			}
			edits := []string{c.edit(g.Hex()), c.edit(g.Hex()), c.edit(g.Hex())}
			where := fmt.Sprintf("seed %d, round %d, from %+v, after %q", seed, round, g.Location(), edits)
			game, _ = reload(t, mine(c.toml()), game)
			g = play.Behind(game)
			if stayed && !cut && !stood.cut && !c.sea[stood.hex] && !stood.holds(g.Location()) {
				t.Fatalf("%s: the party was in %+v, and is in %+v\n%s", where, stood, g.Location(), c.toml())
			}
			if g.Outdoors() && c.sea[g.Hex()] && strings.Contains(strings.Join(edits, ""), "flood") && !stayed {
				t.Fatalf("%s: the party is at sea\n%s", where, c.toml())
			}
			if has := gold(game) + keptGold(t, game); has != had {
				t.Fatalf("%s: there was %d gp, and is %d", where, had, has)
			}
			raid, _ := reload(t, game.Catalog(), game)
			for _, s := range c.standing() {
				if got := s.visit(t, raid); s.kind != "town" && (s.taken && got != 0 || !s.taken && got != s.gp) {
					t.Fatalf("%s: %+v gives %d gp\n%s", where, *s, got, c.toml())
				}
			}
		}
	}
}

const isle = `
[region]
terrain = { '.' = 'clear', '~' = 'ocean' }
map = '''
....
....
'''
hexes.0402 = { name = "Cairn" }
[towns.quay]
hex = "0101"
[towns.fort]
hex = "0301"
`

func TestWhatWasDroppedInTheWildsGoesWithTheLand(t *testing.T) {
	for want, edit := range map[string][]string{
		"0302": {"....", ".....", "0402", "0502", "0101", "0201", "0301", "0401"},
		"0201": {"....\n....", "....\n~~~."},
		"0202": {"....", "......"},
	} {
		game := begin(mine(isle), "pit")
		send(t, game, crawl.PlaceParty{Location: crawl.Location{Kind: "region", Hex: "0202"}},
			crawl.GrantCoins{CharacterID: hild, Coins: event.Coins{GP: 5}}, crawl.DropItems{CharacterID: hild, Coins: event.Coins{GP: 5}})
		game, _ = reload(t, mine(replaced(isle, edit...)), game)
		if accept(t, game, crawl.TakeTreasure{FeatureID: "pile"}); play.Behind(game).Hex().String() != want {
			t.Errorf("after %q the party is in %s, not %s", edit, play.Behind(game).Hex(), want)
		}
		accept(t, game, crawl.Travel{To: "quay"})
	}
}
