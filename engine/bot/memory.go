package bot

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
)

// A spot is a cell of a level, or when zero the town.
type spot struct {
	dungeonID string
	level     int
	cell      dungeon.Cell
}

// An exit is a side of a spot, or with no direction its stairs.
type exit struct {
	spot
	direction dungeon.Direction
}

type find struct {
	spot
	featureID string
}

type supply struct{ memberID, itemID string }

// memory is the notes that a player would keep beside the map.
type memory struct {
	at       spot
	last     crawl.Command
	leadsTo  map[exit]spot // for the stairs and passages that it has taken
	searches map[spot]int
	supplies map[supply]bool // what each member began with, and so buys again
	carried  map[supply]bool
	news     int // journal entries and emptied caches
	trip     trip
	journey
	place string // the town, dungeon or hex
}

// A trip begins on each arrival in town, and in a region at each new place.
type trip struct {
	commands, errands int
	homeward          bool
	looted            map[find]bool
	refused           map[exit][]opening
	barred            map[exit]bool
}

func newMemory() memory {
	return memory{leadsTo: map[exit]spot{}, searches: map[spot]int{}, trip: newTrip(), journey: newJourney()}
}

func newTrip() trip {
	return trip{looted: map[find]bool{}, refused: map[exit][]opening{}, barred: map[exit]bool{}}
}

// Refused tells the bot that the command it last chose was refused.
func (b *Bot) Refused() {
	switch cmd := b.last.(type) {
	case crawl.OpenDoor:
		b.ruleOut(cmd.Direction, byHand)
	case crawl.ForceDoor:
		b.ruleOut(cmd.Direction, byForce)
	case crawl.PickLock:
		b.ruleOut(cmd.Direction, byPicking)
	case crawl.MoveParty:
		b.trip.barred[exit{b.at, cmd.Direction}] = true
	case crawl.UseStairs:
		b.trip.barred[exit{b.at, ""}] = true
	}
	b.last = nil
}

func (m *memory) ruleOut(direction dungeon.Direction, how opening) {
	door := exit{m.at, direction}
	m.trip.refused[door] = append(m.trip.refused[door], how)
}

// observe notes what the last command brought about.
func (m *memory) observe(view *crawl.View) {
	from := m.at
	if m.at = (spot{}); view.Location.Position != nil {
		m.at = spot{view.Location.DungeonID, view.Location.LevelNumber, *view.Location.Position}
	}
	switch cmd := m.last.(type) {
	case crawl.UseStairs:
		m.leadsTo[exit{from, ""}] = m.at
	case crawl.MoveParty:
		if m.at != from.step(cmd.Direction) {
			m.leadsTo[exit{from, cmd.Direction}] = m.at
		}
	case crawl.Search:
		m.searches[from]++
	case crawl.TakeTreasure:
		m.trip.looted[find{from, cmd.FeatureID}] = true
	case crawl.PickLock:
		delete(m.trip.refused, exit{from, cmd.Direction})
	case crawl.TravelToTown:
		m.trip = newTrip()
	}
	if place := cmp.Or(view.Location.DungeonID, view.Location.TownID, view.Location.Hex); place != m.place && view.Region != nil {
		m.place, m.trip = place, newTrip()
		clear(m.tried)
	}
	if news := len(view.Journal) + len(view.EmptiedCaches); news != m.news { // a key or a lever, perhaps
		m.news = news
		clear(m.trip.refused)
		clear(m.trip.barred)
	}
	if m.trip.commands++; view.Mode == crawl.Town {
		m.takeStock(view)
	}
}

func (m *memory) takeStock(view *crawl.View) {
	m.carried = map[supply]bool{}
	for _, member := range view.Party {
		for _, item := range slices.Concat(member.Inventory.Items, member.Inventory.Wielded) {
			m.carried[supply{member.ID, item.ID}] = true
		}
	}
	if m.supplies == nil {
		m.supplies = m.carried
	}
}

func (s spot) step(direction dungeon.Direction) spot {
	s.cell = s.cell.Step(direction)
	return s
}
