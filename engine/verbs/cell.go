package verbs

import (
	"cmp"
	"math"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/pack/tree"
)

type (
	directionArgs struct{ Direction dungeon.Direction }
	otherCellArgs struct{ Other kernel.Place }
	hideArgs      struct {
		Treasure string `arg:"ref=treasures"`
		Percent  int    `arg:"default=100,min=0"`
	}
	doorArgs struct{ Door written[doorChange] }
)

// maxSurvey is the farthest that one call looks, in feet.
const maxSurvey = 600

// place wraps a cell or an edge, which may be "".
func place(ref string) Value {
	if !kernel.Place(ref).IsCell() && !kernel.Place(ref).IsEdge() {
		return nil
	}
	return Object("", kernel.Place(ref))
}

func cell(s play.Spot) Value {
	if !s.Level.Contains(s.Cell) {
		return nil
	}
	return place(s.Ref())
}

func (c *Call) spot(ref kernel.Place) play.Spot {
	s, exists := c.game().Spot(string(ref))
	c.Work += 8
	if !exists {
		Fail("", "the map has no cell %q", ref)
	}
	return s
}

// onSpot lets a cell's field be read from its spot on the map.
func onSpot[R any](get func(*Call, play.Spot) R) func(*Call, kernel.Place) R {
	return func(c *Call, ref kernel.Place) R { return get(c, c.spot(ref)) }
}

func cellField(signature, doc string, get func(*Call, play.Spot) Value) *Member {
	return Field(signature, doc, onSpot(get))
}

func cellQuery[A any, R Result](name, result, doc string, do func(*Call, play.Spot, A) R) *Member {
	return query(name, result, doc, func(c *Call, ref kernel.Place, a A) R { return do(c, c.spot(ref), a) })
}

func cellDeed[A any](name, doc string, do func(*Call, play.Spot, A)) *Member {
	return Deed(name, doc, func(c *Call, ref kernel.Place, a A) {
		do(c, c.spot(ref), a)
		c.World.Changed()
	})
}

func areaField(name, doc string, get func(*dungeon.Area) string) *Member {
	return TextField(name+"?", doc, onSpot(func(_ *Call, s play.Spot) string { return get(cmp.Or(s.Area(), &dungeon.Area{})) }))
}

func cellFields() []*Member {
	return []*Member{
		IntField("x", "Its column, counted east from 0.", onSpot(func(_ *Call, s play.Spot) int { return s.Cell[0] })),
		IntField("y", "Its row, counted south from 0.", onSpot(func(_ *Call, s play.Spot) int { return s.Cell[1] })),
		IntField("level", "The number of its level.", onSpot(func(_ *Call, s play.Spot) int { return s.Level.Number })),
		areaField("area", "The id of its area.", func(area *dungeon.Area) string { return area.ID }),
		areaField("name", "The name of its area.", func(area *dungeon.Area) string { return area.Name }),
		areaField("description", "What its area looks like.", func(area *dungeon.Area) string { return area.Description }),
		cellField("params: table", "What the adventure wrote under its area's params, such as sounds or thoughts.",
			func(_ *Call, s play.Spot) Value {
				if area := s.Area(); area != nil && area.Traits != nil && area.Traits.Origin.Params != nil {
					return plain(area.Traits.Origin.Params)
				}
				return &tree.Node{Kind: tree.Table}
			}),
		BoolField("solid", "It is rock.", onSpot(func(_ *Call, s play.Spot) bool { return s.Solid() })),
		BoolField("walked", "The party has stood on it.", onSpot(func(_ *Call, s play.Spot) bool { return s.Walked() })),
		BoolField("visited", "The party has stood somewhere in its area.", onSpot(func(c *Call, s play.Spot) bool {
			cells := cmp.Or(s.Area(), &dungeon.Area{}).Cells
			c.Work += len(cells) / 8
			return slices.ContainsFunc(cells, func(other dungeon.Cell) bool { return s.At(other).Walked() })
		})),
		BoolField("mapped", "It is on the party's map.", onSpot(func(_ *Call, s play.Spot) bool { return s.Mapped() })),
		TextField("stairs?", "The kind of stairs, trapdoor or chute in it.", onSpot(func(_ *Call, s play.Spot) string {
			return cmp.Or(s.Level.Transition(s.Cell, ""), &dungeon.Transition{}).Kind
		})),
		cellField("monsters: { monster: string, name: string, count: string, stance: string? }[]",
			"The groups that are keyed to its area and not yet dealt with, with the dice for their number.", (*Call).keyed),
		cellField("waiting: Creature[]", "Those who are away, on this cell.", func(c *Call, s play.Spot) Value {
			return creatures(c.waitingAt(s))
		}),
		cellField("features: { id: string, description: string, notes: string, trick: boolean }[]",
			"What there is to notice on it, besides treasure.", (*Call).features),
		cellField("treasure: { kind: string, description: string, coins: table, gems: integer, jewellery: integer, gp: integer, ids: "+
			"string[], items: Item[] }[]",
			"Its caches and its pile, known or not. Each has its worth in gp, the ids of all its items, and those items that have yet been made.",
			(*Call).treasure),
		cellField("traps: { kind: string, found: boolean, poison: boolean }[]",
			"The armed traps of its area (kind room) and its caches (kind treasure).", (*Call).traps),
	}
}

func cellQueries() []*Member {
	return []*Member{
		cellQuery("is", "boolean", "Whether any of these is its area's id, or a tag, ability or effect of its area, its terrain or itself.",
			func(_ *Call, s play.Spot, a placeWordsArgs) bool {
				return slices.ContainsFunc(a.What.Each(), func(word Value) bool { return s.Is(word.Scalar()) })
			}),
		cellQuery("step", "Cell?", "The next cell that way, whatever is between, or nil at the map's rim.",
			func(_ *Call, s play.Spot, a directionArgs) Value {
				return cell(s.At(s.Cell.Step(a.Direction)))
			}),
		cellQuery("edge", "Edge", "One of its sides.", func(_ *Call, s play.Spot, a directionArgs) Value {
			return place(s.Border(a.Direction).Ref())
		}),
		cellQuery("distance", "integer", "The feet to another in a straight line. Another level is a million away.",
			func(c *Call, s play.Spot, a otherCellArgs) int {
				return s.Feet(c.spot(a.Other))
			}),
		cellQuery("bearing", "string", "Which way another lies: one of eight points such as northeast, or here, up or down.",
			func(c *Call, s play.Spot, a otherCellArgs) string {
				return bearing(s, c.spot(a.Other))
			}),
		cellQuery("near", "Cell[]", "The cells that are not rock within that distance, through any wall, nearest first. "+
			"They may be limited to those having monsters, treasure, traps, features, stairs or effects; an area's monsters and its own trap "+
			"then count at its nearest cell alone.", (*Call).near),
		cellQuery("reach", "Cell[]", "The cells that can be walked to within that distance, through open doors only, nearest first.",
			(*Call).reach),
		cellQuery("line", "Cell[]", "The cells on a straight line to another, rock included, with that one and without this.", (*Call).line),
	}
}

func cellVerbs() []*Member {
	return []*Member{
		cellDeed("map", "Puts it on the party's map.", func(_ *Call, s play.Spot, _ NoArgs) { s.Map() }),
		cellDeed("stock", "On the party's level: rolls now the treasure that its area would have when the party came.",
			func(c *Call, s play.Spot, _ NoArgs) {
				c.Work += 100
				s.Stock()
			}),
		cellDeed("hide", "Rolls a treasure type, or a percentage of one, and leaves it there as a cache.",
			func(c *Call, s play.Spot, a hideArgs) {
				treasure := c.World.Catalog.Treasure(c.resolve(catalog.Treasures, a.Treasure))
				s.Hide(kernel.RollShare(a.Percent, func() kernel.Loot {
					c.Work += 2000
					return c.World.RollTreasure(treasure, c.World.Party.Expert())
				}))
			}),
		Verb("drop", "Item", "Lays on its floor an Item, from wherever that is, or so many new ones of an id.",
			func(c *Call, ref kernel.Place, a stackArgs) thing {
				s, dropped := c.spot(ref), c.loosen(a.Item, a.Count)
				s.Drop(kernel.Loot{Items: []*kernel.Item{dropped}})
				return dropped
			}),
		cellDeed("find_traps", "Has the party know of its traps.", func(_ *Call, s play.Spot, _ NoArgs) {
			for _, trap := range s.Traps() {
				s.MarkTrap(trap.ID, false)
			}
		}),
		cellDeed("disarm", "Removes one of its traps, by its place in that list.", func(_ *Call, s play.Spot, a whichArgs) {
			traps, which := s.Traps(), a.Which
			if which < 1 || which > len(traps) {
				Fail("", "disarm: the cell has %d traps, and no number %d", len(traps), which)
			}
			s.MarkTrap(traps[which-1].ID, true)
		}),
		cellDeed("warn", `Keeps one side, "monsters" or "party", from being surprised when they meet in its area.`,
			func(c *Call, s play.Spot, a sideArgs) { s.Alert(c.side(a.Side)) }),
		Verb("spawn", "Creature[]", "Brings in creatures who wait there, away, until the party comes.",
			func(c *Call, ref kernel.Place, a spawnArgs) Value {
				how := a.What.bind(c)
				c.Work += 100 * how.Count.Max()
				guards := c.World.Conjure(how, c.cause(nil))
				for _, guard := range guards {
					c.World.SendAway(guard, c.spot(ref).Ref())
				}
				return creatures(guards)
			}),
	}
}

func bearing(from, to play.Spot) string {
	dx, dy := float64(to.Cell[0]-from.Cell[0]), float64(to.Cell[1]-from.Cell[1])
	switch {
	case to.Level.Number < from.Level.Number:
		return "up"
	case to.Level != from.Level:
		return "down"
	case dx == 0 && dy == 0:
		return "here"
	}
	points := [...]string{"east", "southeast", "south", "southwest", "west", "northwest", "north", "northeast"}
	return points[(int(math.Round(math.Atan2(dy, dx)/(math.Pi/4)))+len(points))%len(points)]
}

// placeMembers are what cells and edges both have.
func placeMembers() []*Member {
	on := func(c *Call, ref kernel.Place) *kernel.Moment {
		m := c.cause(nil)
		m.Details = &kernel.Details{Place: string(ref), Args: m.Detail().Args}
		return m
	}
	return []*Member{
		TextField("id", "How commands name it as a target.", func(_ *Call, ref kernel.Place) string { return string(ref) }),
		Field("effects: Self[]", "The effects on it, oldest first.", func(c *Call, ref kernel.Place) Value {
			return c.effects(c.World.Ledger.On(string(ref), ""))
		}),
		query("effect", "Self?", "The oldest effect on it with any of these as its kind or tag.",
			func(c *Call, ref kernel.Place, a wordsArgs) Value {
				return c.firstEffect(c.World.Ledger.On(string(ref), ""), a.What)
			}),
		Verb("attach", "Self?", "Starts an effect on it.", func(c *Call, ref kernel.Place, a attachArgs) Value {
			return c.attach(a, on(c, ref))
		}),
		Verb("apply", "boolean", "Makes an outcome happen to it, such as cure or dispel.", func(c *Call, ref kernel.Place, a applyArgs) bool {
			o := a.Outcome.bind(c)
			return c.World.Apply(o, c.Self, *on(c, ref))
		}),
	}
}

func (c *Call) border(ref kernel.Place) play.Border {
	b, exists := c.game().Border(string(ref))
	c.Work += 20 + len(c.World.Ledger.Effects)/4
	if !exists {
		Fail("", "the map has no edge %q", ref)
	}
	return b
}

func edgeMembers() []*Member {
	fact := func(name, doc string, get func(play.DoorFacts) bool) *Member {
		return BoolField(name, doc, func(c *Call, ref kernel.Place) bool { return get(c.border(ref).Door()) })
	}
	return []*Member{
		TextField("kind", "open, wall or door. A secret door is a door.", func(c *Call, ref kernel.Place) string { return c.border(ref).Kind() }),
		BoolField("passable", "The party can walk, or see, across it.", func(c *Call, ref kernel.Place) bool { return c.border(ref).Passable() }),
		Field("cells: Cell[]", "The two cells that it lies between, or at the map's rim the one.", func(c *Call, ref kernel.Place) Value {
			b := c.border(ref)
			ends := b.Side.Cells()
			return tree.ListOf(slices.DeleteFunc(ends[:], func(end dungeon.Cell) bool { return !b.Level.Contains(end) }),
				func(end dungeon.Cell) Value { return cell(b.At(end)) })
		}),
		fact("open", "It is a door that stands open.", func(d play.DoorFacts) bool { return d.Open }),
		fact("locked", "It is a locked door.", func(d play.DoorFacts) bool { return d.Locked }),
		fact("stuck", "It is a door that has to be forced.", func(d play.DoorFacts) bool { return d.Stuck }),
		fact("wedged", "It is a spiked door.", func(d play.DoorFacts) bool { return d.Wedged }),
		fact("secret", "It was built as a secret door.", func(d play.DoorFacts) bool { return d.Secret }),
		fact("found", "It is a door that the party knows of.", func(d play.DoorFacts) bool { return d.Found }),
		query("is", "boolean", "Whether an effect on it has any of these as its kind or tag.", func(c *Call, ref kernel.Place, a wordsArgs) bool {
			return c.any(a.What, c.border(ref).Is)
		}),
		Deed("set", "Changes its door, if it is one. The keys are open, locked, wedged and found.", func(c *Call, ref kernel.Place, a doorArgs) {
			door := a.Door.bind(c)
			c.border(ref).Change(door.Open, door.Locked, door.Wedged, door.Found)
			c.World.Changed()
		}),
	}
}

func init() {
	cellType = Declare("Cell", "Ten feet square of a level. Scripts can read all of it, whatever the players know.", nil,
		slices.Concat(placeMembers(), cellFields(), corpseMembers(), cellQueries(), cellVerbs())...)
	edgeType = Declare("Edge", "What lies between two cells.", nil, slices.Concat(placeMembers(), edgeMembers())...)
}
