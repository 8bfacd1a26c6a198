package fuzz_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// A sample is what one short game has to offer as seeds.
type sample struct{ saves, commands, events []string }

// played holds a save from each mode, and a command and an event of each type that came up.
var played = sync.OnceValue(func() sample {
	saves, commands, events := map[string]string{}, map[string]string{}, map[string]string{}
	game := must(session.New(starter, cellars, starter.Party("starter/level_3"), dice.SeedOf(1)))
	_ = game.Bus.Subscribe("seeds", func(e event.Event) { events[e.Head().Type] = string(must(json.Marshal(e))) })
	keep := func() { saves[string(must(game.View()).Mode)] = string(must(game.SaveState())) }
	keep()
	err := bot.New(1, bot.Purposeful).Play(game, 80, func(step bot.Step) error {
		keep()
		note := func(cmd crawl.Command) {
			commands[crawl.TypeOf(starter, cmd).Name] = string(must(crawl.MarshalCommand(cmd)))
		}
		for _, action := range must(game.Actions(event.Referee)) {
			if len(action.Offers) > 0 {
				note(action.Offers[0].Command)
			}
		}
		note(step.Command)
		return nil
	})
	game, _, _ = session.Load(starter, []byte(saves[string(crawl.Exploring)]))
	must(game.Do(crawl.SpawnMonsters{TemplateID: "ogre", Count: dungeon.Count{CountFixed: 2}, DistanceFeet: 30}))
	keep()
	must(game.Do(crawl.EngageBattle{}))
	must(bot.New(1, bot.Purposeful).Step(game))
	if keep(); len(saves) < 4 {
		panic("the sample lacks a save from town, the dungeon, an encounter or a battle")
	}
	inOrder := func(byName map[string]string) (texts []string) {
		for _, name := range slices.Sorted(maps.Keys(byName)) {
			texts = append(texts, byName[name])
		}
		return texts
	}
	return must(sample{inOrder(saves), inOrder(commands), inOrder(events)}, err)
})

func FuzzCommands(f *testing.F) {
	seeds := slices.Concat(played().commands, slices.Collect(strings.Lines(file("testdata/referee.jsonl"))))
	documents(f, seeds, func(t *testing.T, text string) bool {
		cmd, err := crawl.ParseCommand(starter, []byte(text))
		if err != nil {
			return false
		}
		written := must(crawl.MarshalCommand(cmd))
		if again, err := crawl.ParseCommand(starter, written); err != nil || !bytes.Equal(must(crawl.MarshalCommand(again)), written) {
			t.Fatalf("%s reads back as %+v and %v", written, again, err)
		}
		if err := crawl.Validate(starter, cmd); err != nil {
			t.Fatalf("it parses, and is not valid: %v", err)
		}
		for _, save := range played().saves {
			game, _, _ := session.Load(starter, []byte(save))
			result, err := game.Do(cmd)
			noBug(t, err)
			after := must(game.SaveState())
			if !result.Accepted && string(after) != save {
				t.Fatalf("a refusal changed\n%s\nto\n%s", save, after)
			}
			if result.Accepted {
				_, _, err := session.Load(starter, after)
				noBug(t, err)
			}
		}
		return true
	})
}

func FuzzEvents(f *testing.F) {
	game := must(session.New(starter, cellars, novices, dice.SeedOf(1)))
	registry := game.EventTypes()
	documents(f, played().events, func(t *testing.T, text string) bool {
		e, err := registry.Parse([]byte(text))
		if e == nil || err != nil {
			return false
		}
		written := must(json.Marshal(e))
		if again, err := registry.Parse(written); err != nil || !bytes.Equal(must(json.Marshal(again)), written) {
			t.Errorf("%s reads back as %+v and %v", written, again, err)
		}
		game.Describe(e)
		return true
	})
}

func FuzzSaves(f *testing.F) {
	withLog := must(session.New(starter, must(content.ParseAdventure(starter, "weir", []byte(file(weir)))), novices, dice.SeedOf(1)))
	if err := bot.New(1, bot.Purposeful).Play(withLog, 5, nil); err != nil {
		f.Fatal(err)
	}
	documents(f, append([]string{string(must(withLog.Save()))}, played().saves...), func(t *testing.T, text string) bool {
		if err := session.Replay(starter, []byte(text), nil); err != nil && strings.Contains(err.Error(), "osr has a bug") {
			t.Error(err)
		}
		game, _, err := session.Load(starter, []byte(text))
		if err == nil {
			game.Recent()
			playOn(t, game, starter)
		}
		return err == nil
	})
}
