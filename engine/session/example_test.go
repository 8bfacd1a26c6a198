package session_test

import (
	"fmt"
	"log"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// A program starts a game, listens to it, plays, asks what it can do, and saves.
func Example() {
	cat, err := content.Load(content.Example("starter"))
	if err != nil {
		log.Fatal(err)
	}
	adventure, err := content.Adventure(cat, "bell_cellars")
	if err != nil {
		log.Fatal(err)
	}
	noReferee := session.Unattended(event.Referee)
	game, err := session.New(cat, adventure, cat.Party(adventure.PartyID), dice.SeedOf(7), noReferee)
	if err != nil {
		log.Fatal(err)
	}

	steps := 0
	if err := event.On(&game.Bus, "pedometer", func(*event.PartyMoved) { steps++ }); err != nil {
		log.Fatal(err)
	}

	for _, cmd := range []crawl.Command{
		crawl.EnterDungeon{DungeonID: adventure.Dungeons[0].ID},
		crawl.MoveParty{Direction: dungeon.North},
		crawl.MoveParty{Direction: dungeon.East},
	} {
		for cmd != nil {
			result, err := game.DoAs(event.Player, cmd)
			if err != nil {
				log.Fatal(err)
			}
			for _, line := range game.Tell(event.Player, cmd, result) {
				fmt.Println(line.Text)
			}
			if cmd = nil; result.Question != nil {
				cmd = crawl.Answer{Choice: result.Question.Default} // or ask the player
			}
		}
	}

	view, err := game.View()
	if err != nil {
		log.Fatal(err)
	}
	actions, err := game.Actions(event.Player)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s after %d step; can %s\n", view.Mode, steps, actions[0].CommandType)

	saved, err := game.Save()
	if err != nil {
		log.Fatal(err)
	}
	resumed, _, err := session.Load(cat, saved, noReferee)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(resumed.Commands(), "commands were accepted")

	seat := game.Seat(view.Party[0].ID)
	search := crawl.Search{CharacterID: view.Party[1].ID, Kind: "room_traps"}
	refusal, err := seat.Do(search)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(seat.Tell(search, refusal)[0].Text)

	_, err = seat.Commit(crawl.MoveParty{Direction: dungeon.West}, func(session.Result) (err error) {
		saved, err = game.Save() // and write it to a file or a database
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Commands(), "commands are stored")

	errands, err := seat.Errands()
	if err != nil {
		log.Fatal(err)
	}
	report, err := seat.Run(errands[0].ID, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(errands[0].Label, "sent", report.Commands, "commands:", report.Lines[0].Text)

	// Output:
	// The party reaches The Bell Cellars.
	// The way north is blocked.
	// The party moves east.
	// exploring after 1 step; can move_party
	// 2 commands were accepted
	// Another player speaks for Orm.
	// 3 commands are stored
	// Explore sent 3 commands: The party walks 20 feet.
}
