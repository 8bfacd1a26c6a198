package pitfalls_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

func failsWith(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got the error %v, want one with %q", err, text)
	}
}

func TestCaveThatCouldNotBePlayedDoesNotLoad(t *testing.T) {
	for keys, want := range map[string]string{
		`areas.1.trap = { moves = { level = 9, at = "2" } }`:                 `level 9 has no cell marked "2"`,
		`areas.1.treasure = "zz"`:                                            `"zz"`,
		`wandering = { rows = { 1-6 = "gobln" } }`:                           `"gobln"`,
		`areas.2.trap = { trigger = "open", damage = "1d4" }`:                "the area has none",
		`areas.1.features.2 = "A niche"`:                                     `the id "2" is taken`,
		`areas.1.features.niche = { description = "A niche", at = "@" }`:     "outside the area",
		`areas.1.encounter = { monster = "goblin", count = "11d10" }`:        "more than 100",
		`wandering.rows = { 1-6 = { monster = "goblin", count = "11d10" } }`: "more than 100",
	} {
		_, err := loadPack("adventures/cave.toml", cave+keys)
		failsWith(t, err, want)
	}
}

func TestDocumentThatCouldNotBePlayedDoesNotLoad(t *testing.T) {
	cat, err := content.Load()
	must(t, err)
	parse := func(dungeonID, levelKeys string) error {
		_, err := content.ParseAdventure(cat, "cave.json", fmt.Appendf(nil, `{"kind": "adventure", "schema_version": 4, "payload": {
			"name": "Cave", "town": {"name": "Town"},
			"dungeons": [{"id": %q, "levels": [{"number": 1, "width": 2, "height": 1, "entrance": [0, 0], %s}]}]}}`, dungeonID, levelKeys))
		return err
	}
	room := func(keys string) string { return `"areas": [{"id": "room", "cells": [[1, 0]], ` + keys + `}]` }
	trap := func(effect string) string {
		return room(`"trap": {"kind": "room", "trigger": "enter", "effect": {` + effect + `}}`)
	}
	must(t, parse("cave", trap(`"damage_dice": "1d6"`)))
	failsWith(t, parse("cave:1", room(`"name": "Room"`)), "colon")
	for _, c := range [][2]string{
		{trap(`"transition": {"kind": "chute", "position": [1, 0], "to_dungeon_id": "cave", "to_level_number": 2, "to_position": [0, 0], "to_facing": "north"}`), "there is none"},
		{room(`"treasure": {"letters": ["ZZ"]}`), `"ZZ"`},
		{`"edges": {"0,0:east": {"kind": "open"}}`, `"0,0:east" is not an edge`},
		{`"edges": {"01,0:west": {"kind": "open"}}`, `"01,0:west" is not an edge`},
		{room(`"features": [{"id": "box", "kind": "custom", "cell": [0, 0]}]`), "outside the area"},
		{room(`"features": [{"id": "room", "kind": "custom"}]`), `the id "room" is taken`},
		{`"areas": [{"id": "hall", "cells": [[0, 0], [1, 0]]}, {"id": "nook", "cells": [[1, 0]]}]`, "none of its cells is its own"},
		{trap(`"condition": "blind", "condition_duration_unit": "turn"`), "a duration needs"},
		{trap(`"damage_dice": "1d7"`), "1d7"},
	} {
		failsWith(t, parse("cave", c[0]), c[1])
	}
}

func TestBadParamOfAnAbilityDoesNotLoad(t *testing.T) {
	for params, want := range map[string]string{
		`paralysis = { duration = "turns" }`:     "turns",
		`paralysis = { duration = "2d0 turns" }`: "2d0",
		`fiery_breath = { damage = "3d" }`:       "3d",
	} {
		_, err := loadPack("monsters/imp.toml", "name = 'Imp'\nhd = 1\nattacks = 'bite (1d4)'\n[abilities]\n"+params)
		failsWith(t, err, want)
	}
}

func TestTraitThatWouldDoNothingDoesNotLoad(t *testing.T) {
	for trait, want := range map[string]string{
		`immune = "fire"`:        "works only on a creature",
		`prefers.lowest = "ac"`:  "works only on a creature",
		`prevents = "attacking"`: "but for casting",
	} {
		_, err := loadPack("rules/truce.toml", trait)
		failsWith(t, err, want)
		for _, place := range []string{"areas.1.", "terrain.2."} {
			_, err = loadPack("adventures/cave.toml", cave+place+trait)
			failsWith(t, err, want)
		}
	}
	g := atDoor(t, `areas.1.prevents = "casting"`, mage("shield")).walkIn()
	g.refuses(crawl.CastSpell{CharacterID: ann, SpellID: "shield"}, "magic.cast.silenced_area")
}

func TestCommandsPastTheLimitsAreRefused(t *testing.T) {
	g := explore(t, fighter())
	for _, c := range []struct {
		command crawl.Command
		want    string
	}{
		{crawl.SpawnMonsters{TemplateID: "goblin", Count: dungeon.Count{CountDice: "10d10+1"}}, "100"},
		{crawl.SpawnMonsters{TemplateID: "goblin", Count: dungeon.Count{CountFixed: 101}}, "100"},
		{crawl.GrantItem{CharacterID: ann, ItemID: "torch", Quantity: 1001}, "1000"},
		{crawl.AdvanceTime{N: math.MaxInt, Unit: "day"}, "1000000000"},
	} {
		_, err := g.Do(c.command)
		failsWith(t, err, c.want)
	}
	for _, tooLong := range []crawl.AdvanceTime{{N: 29, Unit: "day"}, {N: 28*144 + 1, Unit: "turn"}, {N: 1_000_000_000, Unit: "day"}} {
		g.refuses(tooLong, "session.command.too_large")
	}
	g.do(crawl.GrantItem{CharacterID: ann, ItemID: "torch", Quantity: 1000}, crawl.AdvanceTime{N: 28, Unit: "day"}).meet(100, "goblin", 60)
}

func TestEveryMonsterOfTheStockTablesExists(t *testing.T) {
	cat, err := content.Load()
	must(t, err)
	stream := dice.Derive(dice.SeedOf(1), "rows")
	for _, table := range cat.IDs(catalog.Encounters) {
		for range 300 {
			row := cat.Encounters(table).Rows.Roll(&stream)
			for row.Table != "" {
				row = cat.Encounters(row.Table).Rows.Roll(&stream)
			}
			if row.Adventurers == "" && len(row.Monster)+len(row.Members) == 0 || slices.ContainsFunc(row.Monster, func(id string) bool { return cat.Monster(id) == nil }) {
				t.Fatalf("%s has the row %+v", table, row)
			}
		}
	}
	_, err = loadPack("encounters/crypt.toml", `rows = { 1-6 = "skelleton" }`)
	failsWith(t, err, `"skeleton"`)
	_, err = loadPack("rules/haunting.toml", `on.rest = { spawn = "skelleton" }`)
	failsWith(t, err, `"skeleton"`)
}

func TestEachVariantOfAMonsterHasOnlyItsOwnFigures(t *testing.T) {
	for heads := 5; heads <= 12; heads++ {
		g := explore(t, fighter()).fight(1, fmt.Sprint("hydra_", heads), 5).round().times(heads, "attack_rolled")
		equal(t, "a hydra's hit points", g.who(foe1).MaxHP, 8*heads)
	}
	for hd := 3; hd <= 7; hd++ {
		breaths := explore(t, fighter()).fight(1, fmt.Sprint("hellhound_", hd), 5).hold(12).saw("damage_dealt").matching("damage_dealt")
		equal(t, "a hellhound's dice of fire", len(strings.Split(breaths[0]["rolls"], ",")), hd)
	}
}

func TestMisspeltDiceStreamIsAnError(t *testing.T) {
	g := inTown(t, fighter())
	before := g.saved()
	_, err := g.Do(crawl.Custom{Type: "misroll"})
	failsWith(t, err, "efects")
	equal(t, "the game is unchanged", g.saved() == before, true)
}

func TestListenerMaySendACommandThatItHears(t *testing.T) {
	g := inTown(t, fighter())
	set := func(key string) crawl.SetFlag { return crawl.SetFlag{Key: key, Value: event.ScalarOf(true)} }
	var heard []string
	must(t, event.On(&g.Bus, "echo", func(e *event.FlagSet) {
		if heard = append(heard, e.Key); e.Key == "call" {
			g.do(set("echo"))
		}
	}))
	g.do(set("call")).reload()
	equal(t, "heard", strings.Join(heard, " "), "call echo")
	for _, key := range heard {
		equal(t, key, play.Behind(g).Flag(key), event.ScalarOf(true))
	}
}

func TestSecondListenerWithOneKeyIsRefused(t *testing.T) {
	g, heardBy := inTown(t, fighter()), ""
	must(t, g.Bus.Subscribe("log", func(event.Event) { heardBy += "first" }))
	failsWith(t, g.Bus.Subscribe("log", func(event.Event) { heardBy += "second" }), `"log"`)
	g.do(crawl.RecordNote{Text: "A note"})
	equal(t, "heard by", heardBy, "first")
}

// loadEdited opens the game's save with the first old text replaced.
func (g *game) loadEdited(old, edited string) (*session.Session, error) {
	g.t.Helper()
	if !strings.Contains(g.saved(), old) {
		g.t.Fatalf("the save has no %s", old)
	}
	loaded, _, err := session.Load(g.Catalog(), []byte(strings.Replace(g.saved(), old, edited, 1)))
	return loaded, err
}

func TestImpossibleSaveDoesNotLoad(t *testing.T) {
	const position = `"position":[0,0]`
	g := explore(t, fighter())
	for edited, want := range map[string]string{
		position + `,"encounter":{"in_battle":true}`: "encounter",
		position + `,"ended":"battle"`:               `"battle"`,
		`"position":[40,0]`:                          "off the map",
	} {
		_, err := g.loadEdited(position, edited)
		failsWith(t, err, want)
	}
}

func TestSaveKeepsEventsThatItDoesNotKnow(t *testing.T) {
	for _, unknown := range []string{
		`{"event_type":"omen","code":"sky.omen","visibility":"player","birds":[1,2]}`,
		`{"event_type":"rested","code":"exploration.rest.dreamed","visibility":"player","kind":"night"}`,
	} {
		g := explore(t, fighter())
		var err error
		g.Session, err = g.loadEdited(`"events":[`, `"events":[`+unknown+",")
		must(t, err)
		equal(t, unknown+" is written back", strings.Contains(g.do(crawl.Rest{Kind: "turn"}).saved(), unknown), true)
	}
}

func TestTriggersSetEachOtherOffFiveDeep(t *testing.T) {
	const ring = `wandering = 0
[triggers.ring]
when = { flag = "a" }
repeatable = true
commands = [{ set_flag = { key = "a", value = 1 } }]`
	g := setup{keys: ring}.explore(t, fighter()).do(crawl.SetFlag{Key: "a", Value: event.ScalarOf(true)})
	g.times(1+5, "flag_set").reads("not run, since firings are nested 5 deep")
}
