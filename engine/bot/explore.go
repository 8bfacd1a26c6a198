package bot

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
)

const (
	// tripLength is how many commands the bot sends before it heads for town.
	tripLength = 150
	// thoroughness is how often it searches a cell before it gives up.
	thoroughness = 5
)

// An opening is a way to get through a shut door.
type opening int

const (
	byHand opening = iota
	byForce
	byPicking
)

// travel heads for town, or for the nearest cell that is unvisited or unsearched.
func (b *Bot) travel() crawl.Command {
	b.trip.homeward = b.trip.homeward || b.trip.commands > tripLength || b.battered() && b.trip.commands > 2*maxErrands
	if b.trip.homeward {
		if cmd := b.goHome(); cmd != nil {
			return cmd
		}
	}
	if cmd := first(b.explore, b.search); cmd != nil {
		return cmd
	}
	b.trip.homeward = b.trip.homeward || b.oneIn(10)
	return b.wander()
}

func (b *Bot) explore() crawl.Command {
	return b.headFor(func(s spot) bool { return !slices.Contains(b.level(s).Walked, s.cell) }, true)
}

// search looks at every cell once before it looks at any twice.
func (b *Bot) search() crawl.Command {
	here := offered(b, func(c crawl.Search) bool { return c.Kind == "secret_doors" })
	if here == nil && !b.view.Lit {
		return nil
	} else if here == nil {
		b.searches[b.at] = thoroughness
	}
	for pass := 1; pass <= thoroughness; pass += 2 {
		if b.searches[b.at] < pass {
			return here
		}
		if cmd := b.headFor(func(s spot) bool { return b.searches[s] < pass }, false); cmd != nil {
			return cmd
		}
	}
	return nil
}

func (b *Bot) goHome() crawl.Command {
	if cmd := cmp.Or(offered[crawl.TravelToTown](b, nil), offered[crawl.GoOutside](b, nil)); cmd != nil {
		return cmd
	}
	return b.headFor(func(s spot) bool {
		return slices.Contains(b.level(s).Marks, crawl.MarkView{Cell: s.cell, Kind: "entrance"})
	}, false)
}

func (b *Bot) wander() crawl.Command {
	if b.oneIn(3) {
		return nil
	}
	if move := offered[crawl.MoveParty](b, nil); move != nil {
		return move
	}
	return b.rest("night")
}

func (b *Bot) level(s spot) *crawl.LevelView {
	for i := range b.view.Explored {
		if level := &b.view.Explored[i]; level.DungeonID == s.dungeonID && level.LevelNumber == s.level {
			return level
		}
	}
	return &crawl.LevelView{}
}

// headFor returns a step towards the nearest goal. If venture is set, stairs
// and passages that have not been taken are goals too.
func (b *Bot) headFor(goal func(spot) bool, venture bool) crawl.Command {
	for {
		way, found := b.route(goal, venture)
		if !found {
			return nil
		}
		if cmd := b.take(way); cmd != nil {
			return cmd
		}
		b.trip.barred[way] = true
	}
}

// route searches the map breadth first, and returns the exit to leave by.
func (b *Bot) route(goal func(spot) bool, venture bool) (exit, bool) {
	firstExit := map[spot]exit{b.at: {}}
	for queue := []spot{b.at}; len(queue) > 0; queue = queue[1:] {
		for _, way := range b.exits(queue[0]) {
			start := firstExit[queue[0]]
			if queue[0] == b.at {
				start = way
			}
			next, known := b.beyond(way)
			if _, reached := firstExit[next]; !known && venture || known && !reached && goal(next) {
				return start, true
			} else if known && !reached {
				firstExit[next], queue = start, append(queue, next)
			}
		}
	}
	return exit{}, false
}

func (b *Bot) edge(way exit) crawl.EdgeView {
	return b.level(way.spot).Edges[way.cell.Side(way.direction)]
}

// exits lists the ways out of a spot, shuffled so that games differ.
func (b *Bot) exits(from spot) (ways []exit) {
	for _, direction := range dungeon.Directions {
		if kind := b.edge(exit{from, direction}).Kind; kind != "" && kind != "wall" {
			ways = append(ways, exit{from, direction})
		}
	}
	b.rand.Shuffle(len(ways), func(i, j int) { ways[i], ways[j] = ways[j], ways[i] })
	if slices.ContainsFunc(b.level(from).Marks, func(m crawl.MarkView) bool { return m.Cell == from.cell && m.Kind != "entrance" && m.Kind != "trap" }) {
		ways = append(ways, exit{from, ""})
	}
	return slices.DeleteFunc(ways, func(way exit) bool { return b.trip.barred[way] })
}

func (b *Bot) beyond(way exit) (next spot, known bool) {
	if next, known = b.leadsTo[way]; known || way.direction == "" || b.edge(way).Kind == "passage" {
		return next, known
	}
	return way.step(way.direction), true
}

// take returns the command that gets the party through an exit of its cell, or nearer to that.
func (b *Bot) take(way exit) crawl.Command {
	if way.direction == "" {
		return offered[crawl.UseStairs](b, nil)
	}
	worthTrying := func(how opening, direction dungeon.Direction) bool {
		return direction == way.direction && !slices.Contains(b.trip.refused[way], how)
	}
	return first(
		func() crawl.Command {
			return offered(b, func(c crawl.MoveParty) bool { return c.Direction == way.direction })
		},
		func() crawl.Command {
			return offered(b, func(c crawl.OpenDoor) bool { return worthTrying(byHand, c.Direction) })
		},
		func() crawl.Command {
			return offered(b, func(c crawl.ForceDoor) bool { return worthTrying(byForce, c.Direction) })
		},
		func() crawl.Command {
			return offered(b, func(c crawl.PickLock) bool { return worthTrying(byPicking, c.Direction) })
		})
}
