package importer

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/internal/reference"
)

// warren is a document in which each dungeon has stairs to the next, and a trigger that opens the next one's door.
func warren(count int) string {
	var dungeons, roads, triggers []string
	for i := range count {
		fill := strings.NewReplacer("HERE", fmt.Sprint("Den-", i), "NEXT", fmt.Sprint("Den-", (i+1)%count), "NUMBER", fmt.Sprint(i+1)).Replace
		dungeons = append(dungeons, fill(`{"id": "HERE", "name": "Den NUMBER",
			"levels": [{"number": 1, "width": 3, "height": 1, "entrance": [0, 0],
			"edges": {"1,0:west": {"kind": "open"}, "2,0:west": {"kind": "door", "door": {"stuck": true}}}, "wandering": {"chance_in_six": 0},
			"transitions": [{"kind": "stairs_down", "position": [2, 0],
				"to_dungeon_id": "NEXT", "to_level_number": 1, "to_position": [1, 0], "to_facing": "east"}],
			"areas": [{"id": "hall", "cells": [[1, 0]], "encounter": {"monsters": [{"template_id": "kobold", "count_fixed": 1}]},
				"features": [{"id": "box", "kind": "treasure_cache", "coins": {"gp": NUMBER}}]}]}]}`))
		roads = append(roads, fill(`"HERE": NUMBER`))
		triggers = append(triggers, fill(`{"id": "lever-NUMBER",
			"when": {"pattern_type": "area_entered", "dungeon_id": "HERE", "level_number": 1, "area_id": "hall"},
			"consequences": [{"command_type": "award_xp", "character_id": "@party", "amount": NUMBER},
				{"command_type": "set_door_state", "dungeon_id": "NEXT", "level_number": 1, "x": 2, "y": 0, "direction": "west", "open": true}]}`))
	}
	return fmt.Sprintf(`{"name": "Warren", "town": {"name": "Top", "travel_turns": {%s}}, "dungeons": [%s], "triggers": [%s]}`,
		strings.Join(roads, ","), strings.Join(dungeons, ","), strings.Join(triggers, ","))
}

// course lists how a game stands before each command of a bot's.
func course(t *testing.T, cat *catalog.Catalog, a *dungeon.Adventure, party *catalog.Party) (steps []string) {
	game := must(session.New(cat, a, party, dice.SeedOf(0)))
	err := bot.New(0, bot.Purposeful).Play(game, 200, func(step bot.Step) error {
		at := step.View.Location
		which := slices.IndexFunc(a.Dungeons, func(d *dungeon.Dungeon) bool { return d.ID == at.DungeonID })
		line := fmt.Sprintf("%s %d %d %v %T", step.View.Mode, which, at.LevelNumber, at.Position, step.Command)
		for _, member := range game.Party().Members {
			line += fmt.Sprint(" ", *member.CurrentHP, *member.XP, member.Purse)
		}
		steps = append(steps, fmt.Sprint(line, " ", step.View.ClockRounds))
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return steps
}

func playsTheSame(t *testing.T, document string) {
	entries := must(Osrlib(srd, jsonFile(document)))
	cat, party := load(t, entries), must(content.Load(content.Example("starter"))).Party("level_3")
	source := must(content.ParseAdventure(srd, "in.json", []byte(document)))
	want, got := course(t, srd, source, party), course(t, cat, must(content.Adventure(cat, entries[0].ID)), party)
	for i := range want {
		if i >= len(got) || got[i] != want[i] {
			t.Fatalf("at command %d the document has\n%s\nand the pack\n%s", i+1, want[i], got[min(i, len(got)-1)])
		}
	}
}

func TestAnImportOfManyDungeonsPlaysAsItsDocumentDoes(t *testing.T) { playsTheSame(t, warren(14)) }

func TestReferenceImportsPlayAsTheirDocumentsDo(t *testing.T) {
	for _, name := range []string{"small_module", "golden_adventure", "torture_geometry", "minimod"} {
		t.Run(name, func(t *testing.T) {
			playsTheSame(t, string(reference.Read(t, reference.Files(t, "adventures/"+name+".json")[0])))
		})
	}
}
