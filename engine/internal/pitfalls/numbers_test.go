package pitfalls_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

func TestNoMonsterAddsToAKeyedNumber(t *testing.T) {
	cat, err := content.Load(fstest.MapFS{"pack.toml": {Data: []byte(`name = "none"`)}})
	must(t, err)
	party := &catalog.Party{Members: []catalog.Sheet{catalog.Sheet(fighter())}}
	for _, id := range cat.IDs(catalog.Monsters) {
		lair := &dungeon.Encounter{Stance: "friendly", Monsters: []*dungeon.KeyedMonster{{TemplateID: id, Count: dungeon.Count{CountFixed: 30}}}}
		area := &dungeon.Area{ID: "lair", Cells: []dungeon.Cell{{}}, Encounter: lair}
		level := &dungeon.Level{Number: 1, Width: 1, Height: 1, Entrance: &dungeon.Cell{}, Areas: []*dungeon.Area{area}}
		adventure := &dungeon.Adventure{Name: "Lair", Dungeons: []*dungeon.Dungeon{{ID: "lair", Levels: []*dungeon.Level{level}}}}
		g := &game{t: t}
		g.Session, err = session.New(cat, adventure, party, dice.SeedOf(1), session.Unattended(event.Player, event.Referee))
		must(t, err)
		for _, e := range g.do(crawl.EnterDungeon{DungeonID: "lair"}).events {
			if started, met := e.(*event.EncounterStarted); met {
				equal(t, id+" met", started.Count, 30)
			}
		}
	}
}

func TestARetinueComesOnlyWhenAskedFor(t *testing.T) {
	for keys, count := range map[string]int{"hoard = true": 6, "retinue = true": 7, "hoard = true, retinue = true": 8} {
		g := atDoor(t, `areas.1.encounter = { monster = "orc", count = 6, `+keys+` }`, fighter())
		g.walkIn().saw(fmt.Sprint("encounter_started; count=", count))
	}
	for keys, count := range map[string]int{"": 4, ", retinue = true": 5} {
		row := `{ monster = "orc", count = 4` + keys + ` }`
		g := setup{keys: `wandering = { chance = 6, every = "1 turn", rows = { 1 = ` + row + ` } }`}.explore(t, fighter())
		g.do(crawl.Rest{Kind: "night"}).saw(fmt.Sprint("encounter_started; count=", count))
	}
}
