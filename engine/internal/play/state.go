package play

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
)

// state is what a save holds of a game, besides its world. Only a command
// writes to it: a missing entry in any map means the adventure's starting state.
type state struct {
	Ended       crawl.Mode        `json:"ended,omitempty"`
	DungeonID   string            `json:"dungeon_id,omitempty"`
	LevelNumber int               `json:"level_number,omitempty"`
	TownID      string            `json:"town_id,omitempty"` // where the party is, or was last, unless that is where it started
	Cell        dungeon.Cell      `json:"position"`
	Facing      dungeon.Direction `json:"facing,omitempty"`

	Odometer   int             `json:"odometer,omitempty"`
	Unrested   int             `json:"unrested_turns,omitempty"`
	SinceCheck int             `json:"turns_since_check,omitempty"`
	Noise      bool            `json:"noise,omitempty"`
	Slept      map[string]bool `json:"slept,omitempty"` // members who may prepare spells

	Prepared map[string][]event.PreparedSpell `json:"prepared,omitempty"` // by member, the last time

	MonsterXP   int  `json:"monster_xp,omitempty"`
	StartWealth *int `json:"start_wealth_cp,omitempty"`
	Shortfall   int  `json:"shortfall_cp,omitempty"`

	Encounter     *battle.Encounter `json:"encounter,omitempty"`
	EncounterArea string            `json:"encounter_area,omitempty"`

	Region  regionState             `json:"region,omitzero"`
	Levels  map[string]*levelState  `json:"levels,omitempty"`
	Flags   map[string]event.Scalar `json:"flags,omitempty"`
	Fired   map[string]bool         `json:"fired,omitempty"`
	Quests  map[string]*questState  `json:"quests,omitempty"`
	Met     map[string]bool         `json:"met,omitempty"` // the packs' monsters that the party has met, by id
	Sensed  []event.Finding         `json:"sensed,omitempty"`
	Journal []crawl.JournalEntry    `json:"journal,omitempty"`
	castState

	Remnants []*remnant `json:"unmatched,omitempty"`

	// All the rest stays behind when the party moves on, but for what [exchangeParty] names.
	Left []leftAdventure `json:"left,omitempty"`
}

// checkParts returns an error if a part that was read from a save is null.
func (s *state) checkParts() error {
	levels := slices.Collect(maps.Values(s.Levels))
	for _, left := range s.Remnants {
		if left == nil || !left.Outline.valid() {
			return errors.New("what is kept of an edited level is damaged")
		}
		levels = append(levels, left.State)
	}
	for _, level := range levels {
		if level == nil || slices.Contains(level.Caches, nil) || slices.Contains(slices.Collect(maps.Values(level.Piles)), nil) {
			return errors.New("a level, a cache or a pile is missing")
		}
	}
	if slices.Contains(slices.Collect(maps.Values(s.Quests)), nil) || s.Encounter != nil && slices.Contains(s.Encounter.Groups, nil) {
		return errors.New("a quest or a group is missing")
	}
	return s.checkAttitudes()
}

type levelState struct {
	Walked  cellSet                    `json:"walked,omitempty"`
	Seen    cellSet                    `json:"seen,omitempty"`
	Doors   map[dungeon.Side]doorState `json:"doors,omitempty"`
	Ajar    []dungeon.Side             `json:"ajar,omitempty"` // open doors that will swing shut
	Areas   map[string]areaState       `json:"areas,omitempty"`
	Traps   map[string]trapState       `json:"traps,omitempty"` // by the id of the area or feature
	Found   map[string]bool            `json:"found,omitempty"` // tricks
	Emptied map[string]bool            `json:"emptied,omitempty"`
	Caches  []*cache                   `json:"caches,omitempty"`
	Piles   map[string]*pile           `json:"piles,omitempty"` // by cell
	Corpses []Corpse                   `json:"corpses,omitempty"`
	Tried   map[string]int             `json:"tried,omitempty"` // the member's level at each attempt
}

type doorState struct {
	Open       bool `json:"open,omitempty"`
	Wedged     bool `json:"wedged,omitempty"`
	Discovered bool `json:"discovered,omitempty"`
	Locked     bool `json:"locked,omitempty"`
	Handled    bool `json:"handled,omitempty"` // the party has opened it at some time
}

type areaState struct {
	Stocked bool `json:"stocked,omitempty"` // its treasure has been rolled
	Hoarded bool `json:"hoarded,omitempty"` // its lair hoard has been rolled
	Cleared bool `json:"cleared,omitempty"`
	Heard   bool `json:"heard,omitempty"`
	Alerted bool `json:"alerted,omitempty"`

	Residents *residents `json:"residents,omitempty"`
}

type trapState struct {
	Found bool `json:"found,omitempty"`
	Spent bool `json:"spent,omitempty"` // sprung or removed
}

type cache struct {
	ID   string       `json:"id"`
	Cell dungeon.Cell `json:"cell"`
	Lair string       `json:"lair,omitempty"` // the area whose monsters guard it
	kernel.Loot
}

type pile struct {
	kernel.Loot
	DroppedCP int  `json:"dropped_cp,omitempty"` // the worth that the party itself put there
	Owned     bool `json:"owned,omitempty"`      // it lay there when the area's monsters were met
}

func put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

func (g *Game) levelState(dungeonID string, level *dungeon.Level) *levelState {
	key := levelKey(dungeonID, level.Number)
	if g.saved.Levels[key] == nil {
		put(&g.saved.Levels, key, &levelState{})
	}
	return g.saved.Levels[key]
}

func (s *levelState) updateArea(id string, change func(*areaState)) {
	area := s.Areas[id]
	change(&area)
	put(&s.Areas, id, area)
}

// A cellSet has a bit for each cell of a level, and is saved in base 64.
type cellSet []byte

func (s cellSet) has(i int) bool { return i/8 < len(s) && s[i/8]&(1<<(i%8)) != 0 }

func (s *cellSet) add(i int) {
	if missing := i/8 + 1 - len(*s); missing > 0 {
		*s = append(*s, make([]byte, missing)...)
	}
	(*s)[i/8] |= 1 << (i % 8)
}

// MarshalJSON writes all of the game but its world.
func (g *Game) MarshalJSON() ([]byte, error) { return json.Marshal(&g.saved) }

// UnmarshalJSON fills a new game whose world is already restored, and checks
// the state against the adventure.
func (g *Game) UnmarshalJSON(data []byte) error {
	s := &g.saved
	if err := errors.Join(json.Unmarshal(data, s), s.checkParts()); err != nil {
		return err
	}
	if s.Ended != "" && s.Ended != crawl.GameOver && s.Ended != crawl.Victory {
		return fmt.Errorf("ended: %q is not a way for a game to end", s.Ended)
	}
	for key, level := range s.Levels {
		if err := g.linkLevel(key, level); err != nil {
			return fmt.Errorf("level %s: %w", key, err)
		}
	}
	if s.TownID != "" && g.Adventure.TownCalled(s.TownID) == nil {
		return fmt.Errorf("the adventure has no town %q", s.TownID)
	}
	if s.DungeonID == "" {
		town{g}.stand(s.TownID)
	} else {
		level := g.Adventure.Level(s.DungeonID, s.LevelNumber)
		if level == nil || !level.Contains(s.Cell) || !slices.Contains(dungeon.Directions[:], s.Facing) {
			return fmt.Errorf("the party is off the map, at [%s] on level %d of %q", s.Cell, s.LevelNumber, s.DungeonID)
		}
		g.onLevel().stand(s.DungeonID, level, s.Cell)
	}
	if astray := s.Region.Astray; astray != (dungeon.Hex{}) && (!g.Outdoors() || !g.Adventure.Region.Contains(astray)) {
		return fmt.Errorf("the party has strayed off the map, to %s", astray)
	}
	if len(g.World.Holdings()) > 0 {
		g.World.SettleHoldings()
	}
	if s.Encounter == nil {
		return nil
	}
	if g.place.battlefield() == nil || s.Ended != "" {
		return errors.New("an encounter is open, but the party is not exploring")
	}
	if err := s.Encounter.Link(g.World, site{g}); err != nil {
		return fmt.Errorf("encounter: %w", err)
	}
	return nil
}

func (g *Game) levelOf(key string) (string, *dungeon.Level) {
	dungeonID, digits, _ := strings.Cut(key, ":")
	number, _ := strconv.Atoi(digits)
	return dungeonID, g.Adventure.Level(dungeonID, number)
}

func (g *Game) linkLevel(key string, s *levelState) error {
	_, level := g.levelOf(key)
	if level == nil {
		return errors.New("the adventure has no such level")
	}
	s.Ajar = slices.DeleteFunc(s.Ajar, func(side dungeon.Side) bool { return level.Edge(side).Door == nil }) // the map was edited
	var faults []error
	for _, area := range s.Areas {
		faults = append(faults, area.Residents.link(g.World))
	}
	for _, c := range s.Caches {
		faults = append(faults, g.World.LinkLoot(&c.Loot))
	}
	for _, p := range s.Piles {
		faults = append(faults, g.World.LinkLoot(&p.Loot))
	}
	return errors.Join(faults...)
}
