package verbs

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/tree"
)

type (
	bearingArgs struct {
		Bearing dungeon.Bearing
		Turn    int `arg:"optional"`
	}
	otherHexArgs struct{ Other hexArg }
	crossingArgs struct {
		Other hexArg
		By    string `arg:"enum=land|sea|air"`
	}
	routeArgs struct {
		To      hexArg
		Options written[routeOptions] `arg:"optional"`
	}
	enterHexArgs struct {
		Hex    hexArg
		Really hexArg `arg:"optional"`
	}
	restArgs struct {
		Kind string `arg:"enum=turn|night|day"`
	}
)

// routeOptions are those of a hex's route.
type routeOptions struct {
	By      string `json:"by" shape:"enum=land|sea|air"` // By default land.
	Road    int    `json:"road" shape:"min=1,max=10000"` // The speed on a road, as a percentage. By default 100.
	Charted bool   `json:"charted"`                      // It goes by the players' map, and so ends at the first hex that is not on it.
}

// A hexArg is a Hex, its number, a Town, or the id of a town or dungeon in it.
type hexArg struct{ Value Value }

func (c *Call) region() *dungeon.Region {
	r := c.game().Adventure.Region
	if r == nil {
		Fail("", "this needs an adventure with a region")
	}
	return r
}

func (c *Call) hexOf(a hexArg) dungeon.Hex {
	if a.Value == nil {
		return dungeon.Hex{}
	}
	switch where := c.located(a.Value).Ref.(type) {
	case dungeon.Hex:
		return where
	case *dungeon.Town:
		a.Value = text(where.ID())
	}
	if problem := c.region().CheckSite(tree.Place{}, a.Value.Scalar()); problem != nil {
		Must(problem)
	}
	if site := c.region().Site(a.Value.Scalar()); site != nil {
		return site.Hex
	}
	h, _ := dungeon.ParseHex(a.Value.Scalar())
	return h
}

// hex wraps a hex, or returns nil if the game has none such.
func (c *Call) hex(h dungeon.Hex) Value {
	if g := c.played(); g == nil || g.Adventure.Region == nil || !g.Adventure.Region.Contains(h) {
		return nil
	}
	return Object("Hex", h)
}

func terrainField(name, doc string, get func(*catalog.Terrain) int) *Member {
	return IntField(name, doc, func(c *Call, h dungeon.Hex) int { return get(c.region().TerrainAt(h)) })
}

func hexFields() []*Member {
	return []*Member{
		TextField("id", "Its number, such as 0203.", func(c *Call, h dungeon.Hex) string { return c.region().Number(h) }),
		IntField("x", "Its column, from 1.", func(_ *Call, h dungeon.Hex) int { return h.X }),
		IntField("y", "Its row, from 1.", func(_ *Call, h dungeon.Hex) int { return h.Y }),
		IntField("miles", "How far it is across.", func(c *Call, _ dungeon.Hex) int { return c.region().Miles }),
		TextField("terrain", "The id of its terrain.", func(c *Call, h dungeon.Hex) string { return c.region().TerrainAt(h).ID }),
		Field("speed: number", "The share of a day's miles that is made in its terrain.", func(c *Call, h dungeon.Hex) Value {
			return &tree.Node{Kind: tree.Number, Number: float64(c.region().TerrainAt(h).Speed)}
		}),
		terrainField("straying", "Its terrain's chance in 6 of losing the way.", func(t *catalog.Terrain) int { return t.Straying }),
		terrainField("monsters", "Its terrain's chance in 6 of wandering monsters.", func(t *catalog.Terrain) int { return t.Monsters }),
		TextField("encounters", "The id of its terrain's table of them.", func(c *Call, h dungeon.Hex) string {
			return c.region().TerrainAt(h).Encounters
		}),
		BoolField("charted", "It is on the players' map.", func(c *Call, h dungeon.Hex) bool { return c.game().Charted(h) }),
		BoolField("entered", "The party has been in it.", func(c *Call, h dungeon.Hex) bool { return c.game().Entered(h) }),
		Field("sites: { id: string, name: string, kind: string, known: boolean }[]", "Its towns and dungeons, hidden or not.", (*Call).sites),
		placeField("cell", "Cell", "The spot where the party would stand in it, which has all that is keyed there.",
			func(c *Call, h dungeon.Hex) string {
				return c.game().Ground(h).Ref()
			}),
	}
}

func (c *Call) sites(h dungeon.Hex) Value {
	return tree.ListOf(c.region().SitesAt[h], func(s *dungeon.Site) Value {
		known := tree.Boolean(c.game().KnowsSite(s))
		return Value(nil).With("id", text(s.ID)).With("name", text(s.Name)).With("kind", text(s.Kind())).With("known", known)
	})
}

func hexQueries() []*Member {
	return []*Member{
		query("is", "boolean", "Whether any of these is its terrain's id, or a tag or ability of it, its terrain or its region.",
			func(c *Call, h dungeon.Hex, a placeWordsArgs) bool {
				return slices.ContainsFunc(a.What.Each(), func(word Value) bool { return c.game().Ground(h).Is(word.Scalar()) })
			}),
		query("step", "Hex?", "The next hex on a bearing, perhaps turned so many sixths clockwise. It is nil at the map's rim.",
			func(c *Call, h dungeon.Hex, a bearingArgs) Value { return c.hex(h.Step(a.Bearing.Turn(a.Turn))) }),
		query("bearing", "string", "Which of the six ways leads most directly to another.", func(c *Call, h dungeon.Hex, a otherHexArgs) string {
			return string(h.Toward(c.hexOf(a.Other)))
		}),
		query("distance", "integer", "The fewest steps to another.", func(c *Call, h dungeon.Hex, a otherHexArgs) int {
			return h.Distance(c.hexOf(a.Other))
		}),
		query("road_to", "boolean", "Whether a road joins it to a neighbour.", func(c *Call, h dungeon.Hex, a otherHexArgs) bool {
			return c.region().Roads.Joins(h, c.hexOf(a.Other))
		}),
		query("river_to", "boolean", "Whether a river joins it to a neighbour.", func(c *Call, h dungeon.Hex, a otherHexArgs) bool {
			return c.region().Rivers.Joins(h, c.hexOf(a.Other))
		}),
		query("opens_to", "boolean", "Whether the step to a neighbour can be made by land, sea or air.",
			func(c *Call, h dungeon.Hex, a crossingArgs) bool {
				return c.region().Crosses(a.By, h, c.hexOf(a.Other))
			}),
		query("route", "Hex[]", "A quick way to another, with that one and without this. It is empty if there is none.", (*Call).route),
	}
}

func (c *Call) route(from dungeon.Hex, a routeArgs) Value {
	options := a.Options.bind(c)
	journey := dungeon.Journey{By: cmp.Or(options.By, "land"), RoadSpeed: float64(cmp.Or(options.Road, 100)) / 100}
	return tree.ListOf(c.game().Route(from, c.hexOf(a.To), journey, options.Charted), c.hex)
}

func townMembers() []*Member {
	return []*Member{
		TextField("id", "What commands call it. The only town of an adventure is town.", func(_ *Call, t *dungeon.Town) string { return t.ID() }),
		TextField("name", "What people call it.", func(_ *Call, t *dungeon.Town) string { return t.Name }),
		TextField("size", "village, small_town, large_town or city.", func(_ *Call, t *dungeon.Town) string { return t.SizeName() }),
		TextField("rumours?", "The id of its table of rumours.", func(_ *Call, t *dungeon.Town) string { return t.Rumours }),
		Field("params: table", "What the adventure wrote under its params.", func(_ *Call, t *dungeon.Town) Value {
			if t.Traits == nil || t.Traits.Origin.Params == nil {
				return &tree.Node{Kind: tree.Table}
			}
			return plain(t.Traits.Origin.Params)
		}),
	}
}

// regionMembers are those of the game that concern the country.
func regionMembers() []*Member {
	return []*Member{
		Field("town: Town?", "The town that the party is in.", func(c *Call, _ game) Value {
			if g := c.played(); g != nil && g.Level() == nil {
				return Object("Town", g.Town())
			}
			return nil
		}),
		Field("hex: Hex", "Where the party thinks it is, in a town or dungeon too. It is nil with no region.", func(c *Call, _ game) Value {
			if c.played() == nil {
				return nil
			}
			return c.hex(c.game().Hex())
		}),
		Field("astray: Hex?", "Where the party really is, if it has strayed. It is the referee's secret.", func(c *Call, _ game) Value {
			if c.played() == nil {
				return nil
			}
			return c.hex(c.game().Astray())
		}),
		BoolField("outdoors", "The party is out in the region.", func(c *Call, _ game) bool { return c.played() != nil && c.game().Outdoors() }),
		IntField("pace", "The party's rate in feet a turn: that of its slowest member or pack animal.", func(c *Call, _ game) int {
			return c.World.Pace()
		}),
		query("find_hex", "Hex", "The hex with a number, or that of a town or dungeon by its id.", func(c *Call, _ game, a idArgs) Value {
			return c.hex(c.hexOf(hexArg{text(a.ID)}))
		}),
		Verb("enter_hex", "boolean", "Brings a party that is outdoors to a hex at once, or to what it takes for that hex and is really another. "+
			"It returns false if anything is met or found there. In instead.evasion, the pursuers come along.", (*Call).enterHex),
		Deed("find_way", "Has a strayed party learn where it is.", func(c *Call, _ game, _ NoArgs) { c.game().FindWay() }),
		Deed("chart", "Puts a town, a dungeon or a hex on the players' map, by its id or number.", func(c *Call, _ game, a idArgs) {
			Must(c.game().Chart(a.ID))
		}),
		Deed("journal", "Writes a line in the players' journal, and does not tell it.", func(c *Call, _ game, a textArgs) {
			c.World.Spend(50 + len(a.Text))
			c.game().Journal(a.Text)
		}),
		Verb("rest", "boolean", "Has the party rest, as its own command does. It returns false if the rest is broken.",
			func(c *Call, _ game, a restArgs) (unbroken bool) {
				c.World.Apart(func() { unbroken = c.game().Rest(crawl.Rest{Kind: a.Kind}) })
				return unbroken
			}),
	}
}

func (c *Call) enterHex(_ game, a enterHexArgs) (quiet bool) {
	g, believed, really := c.game(), c.hexOf(a.Hex), c.hexOf(a.Really)
	chased := c.Point == hook.InsteadEvasion && g.Encounter() != nil
	switch {
	case !g.Outdoors() || g.Mode() != crawl.Exploring && !chased:
		Fail("check game.outdoors and game.mode first", "enter_hex: the party must be outdoors, with no encounter open")
	case chased && !g.MayFleeTo(believed, really):
		Fail("", "enter_hex: a chase cannot lead into a keyed hex, nor take keyed monsters from theirs")
	}
	c.Work += 200
	c.World.Changed()
	c.World.Apart(func() { quiet = g.EnterHex(believed, really) })
	return quiet
}

// goalField is the end of the journey that a hook hears of.
func goalField() *Member {
	return Field("to: Hex", "Where the party means to go.", func(c *Call, m *kernel.Moment) Value {
		h, _ := c.region().GroundOf(c.spot(kernel.Place(m.Details.Place)).DungeonID)
		return c.hex(h)
	})
}

func init() {
	Declare("Hex", "A hex of the region. Scripts can read all of it, whatever the players know.", nil,
		slices.Concat(hexFields(), hexQueries())...)
	Declare("Journey", "A journey that may be refused.", types["Request"], goalField())
	Declare("March", "A journey that this hook carries out. Its default moves the party one hex, in no time.", types["Step"], goalField())
	Declare("Town", "A town.", nil, townMembers()...)
}
