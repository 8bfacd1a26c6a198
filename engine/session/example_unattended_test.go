package session_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// A game waits for the referee's answer, unless it is told that there is no referee.
func ExampleUnattended() {
	cat, err := content.Load(content.Example("starter"), fstest.MapFS{
		"pack.toml":       {Data: []byte(`name = "omens"`)},
		"rules/dream.lua": {Data: []byte(`return osr.rule { on = { rest = function() game:ask("Do they dream?") end } }`)},
	})
	if err != nil {
		log.Fatal(err)
	}
	adventure, err := content.Adventure(cat, "bell_cellars")
	if err != nil {
		log.Fatal(err)
	}
	for _, options := range [][]session.Option{nil, {session.Unattended(event.Referee)}} {
		game, err := session.New(cat, adventure, cat.Party(adventure.PartyID), dice.SeedOf(7), options...)
		if err != nil {
			log.Fatal(err)
		}
		if _, err := game.DoAs(event.Player, crawl.Rest{Kind: "turn"}); err != nil {
			log.Fatal(err)
		}
		fmt.Println("waiting:", game.Question() != nil)
	}
	// Output:
	// waiting: true
	// waiting: false
}
