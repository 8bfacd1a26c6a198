package sim

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/battle"
)

// arena is a room as wide as a corridor, with no road and no wandering monsters. The foes are keyed to
// it, so that they are armed and behave as an adventure's would.
func (f *Fight) arena() (*dungeon.Adventure, error) {
	keyed, err := f.keyed()
	if err != nil {
		return nil, err
	}
	if f.Scale < 0 || f.Scale > battle.MaxScale {
		return nil, fmt.Errorf("the scale must be from 1 to %d", battle.MaxScale)
	}
	level := &dungeon.Level{
		Number: 1, Width: 1, Height: 1, Entrance: &dungeon.Cell{}, Wandering: &dungeon.Wandering{}, Scale: f.Scale,
		Areas: []*dungeon.Area{{ID: "ring", Name: "the ring", Cells: []dungeon.Cell{{}}, Encounter: keyed}},
	}
	dungeons := []*dungeon.Dungeon{{ID: "arena", Name: "the arena", Levels: []*dungeon.Level{level}}}
	arena := &dungeon.Adventure{Name: "Arena", Town: dungeon.Town{Name: "Town"}, Dungeons: dungeons}
	if at := f.At; at.Area != nil { // under the area's own address, the people who live among its group are met too
		arena.Cast, dungeons[0].ID, level.Number, level.Areas[0].ID = at.Adventure.Cast, at.Dungeon.ID, at.Level.Number, at.Area.ID
		level.Areas[0].Name = at.Area.Name
		if h, outdoors := at.Adventure.Region.GroundOf(at.Dungeon.ID); outdoors && f.Scale != 0 {
			return nil, errors.New("a hex has a scale of its own")
		} else if outdoors {
			arena.Dungeons, arena.Region = nil, field(at.Adventure.Region, h, level.Areas[0])
			arena.Region.Add(&dungeon.Site{ID: arena.Town.ID(), Hex: h, Town: &arena.Town})
		}
	}
	return arena, nil
}

// field is a region with its terrain and its rules, and nothing keyed to it but one area.
func field(r *dungeon.Region, h dungeon.Hex, area *dungeon.Area) *dungeon.Region {
	return &dungeon.Region{
		Miles: r.Miles, Width: r.Width, Height: r.Height, Terrain: r.Terrain, Traits: r.Traits, Keyed: map[dungeon.Hex]*dungeon.Area{h: area},
	}
}

// entry is the command that takes the party to the foes.
func entry(arena *dungeon.Adventure) crawl.Command {
	if arena.Region != nil {
		return crawl.GoOutside{}
	}
	return crawl.EnterDungeon{DungeonID: arena.Dungeons[0].ID}
}

func (f *Fight) keyed() (*dungeon.Encounter, error) {
	if area := f.At.Area; area != nil && area.Encounter != nil {
		keyed := *area.Encounter
		keyed.Distance = max(cmp.Or(f.Distance, keyed.Distance), catalog.MeleeReach)
		if f.Retinue {
			keyed.Hoard, keyed.Retinue = new(true), true
		}
		return &keyed, nil
	}
	if len(f.Foes) == 0 {
		return nil, errors.New("a fight needs some foes")
	}
	keyed := &dungeon.Encounter{Hoard: new(f.Retinue), Retinue: f.Retinue, Distance: max(f.Distance, catalog.MeleeReach)}
	for _, foes := range f.Foes {
		if f.Catalog.Monster(foes.MonsterID) == nil {
			return nil, fmt.Errorf("there is no monster called %q", foes.MonsterID)
		}
		if foes.Count.Max() < 1 || foes.Count.Max() > catalog.MaxGroup {
			return nil, fmt.Errorf("the count of %s must be from 1 to %d", foes.MonsterID, catalog.MaxGroup)
		}
		count := dungeon.Count{CountFixed: foes.Count.Min()}
		if foes.Count.Min() != foes.Count.Max() {
			count = dungeon.Count{CountDice: foes.Count.String()}
		}
		keyed.Monsters = append(keyed.Monsters, &dungeon.KeyedMonster{TemplateID: foes.MonsterID, Count: count})
	}
	return keyed, nil
}
