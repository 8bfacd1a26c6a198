package crawl_test

import (
	"fmt"
	"log"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// firstDelve starts Hild, a fighter with no goods, in the town above a crypt of
// two cells, where wanderers come with that chance in 6.
func firstDelve(wanderers int) *session.Session {
	cat, err := content.Load()
	if err != nil {
		log.Fatal(err)
	}
	adventure, err := content.ParseAdventure(cat, "delve.json", fmt.Appendf(nil, `{
		"kind": "adventure", "schema_version": 4,
		"payload": {"name": "A First Delve", "town": {"name": "Threshold"}, "dungeons": [{"id": "crypt", "levels": [{
			"number": 1, "width": 2, "height": 1, "entrance": [0, 0],
			"edges": {"1,0:west": {"kind": "open"}}, "wandering": {"chance_in_six": %d}
		}]}]}
	}`, wanderers))
	if err != nil {
		log.Fatal(err)
	}
	hild := catalog.Sheet{
		Name: "Hild", ClassID: "fighter", Alignment: "lawful", MaxHP: 8,
		Scores: catalog.Scores{STR: 12, INT: 12, WIS: 12, DEX: 12, CON: 12, CHA: 12},
	}
	game, err := session.New(cat, adventure, &catalog.Party{Members: []catalog.Sheet{hild}}, dice.SeedOf(7))
	if err != nil {
		log.Fatal(err)
	}
	return game
}

// obey sends a command that content cannot fail to carry out.
func obey(game *session.Session, cmd crawl.Command) session.Result {
	result, err := game.Do(cmd)
	if err != nil {
		log.Fatal(err)
	}
	return result
}

func look(game *session.Session) session.PlayerView {
	view, err := game.View()
	if err != nil {
		log.Fatal(err)
	}
	return view
}

// The party takes one step, and then meets the wall.
func Example() {
	game := firstDelve(1)
	obey(game, crawl.EnterDungeon{DungeonID: "crypt"})

	for _, e := range obey(game, crawl.MoveParty{Direction: dungeon.East}).Events {
		fmt.Println(e.Head().Code)
	}
	blocked := obey(game, crawl.MoveParty{Direction: dungeon.East})
	fmt.Println(blocked.Accepted, blocked.Rejections[0].Code)
	fmt.Println(look(game).MovementRate)
	// Output:
	// exploration.party.moved
	// false exploration.move.blocked
	// 120
}

// In town the view has the temple's prices.
func ExampleView() {
	for _, service := range look(firstDelve(1)).Temple {
		fmt.Println(service.ID, service.CostCP/100)
	}
	// Output:
	// cure_light_wounds 25
	// cure_serious_wounds 100
	// cure_disease 150
	// neutralize_poison 150
	// remove_curse 200
	// raise_dead 1500
}

// Six turns with no rest tire the party. Spending them makes the check, so
// another finds nothing to do.
func ExampleRunProcedure_fatigue() {
	game := firstDelve(0)
	obey(game, crawl.EnterDungeon{DungeonID: "crypt"})
	for !look(game).Fatigued {
		obey(game, crawl.MoveParty{Direction: dungeon.East})
		obey(game, crawl.MoveParty{Direction: dungeon.West})
	}
	fmt.Println(look(game).ClockRounds/catalog.Turn, obey(game, crawl.RunProcedure{Procedure: "fatigue"}).Events)
	// Output: 6 []
}

// Hild has no rations and no waterskin.
func ExampleRunProcedure_provisions() {
	game := firstDelve(1)
	obey(game, crawl.EnterDungeon{DungeonID: "crypt"})
	for _, e := range obey(game, crawl.RunProcedure{Procedure: "provisions"}).Events {
		fmt.Println(e.Head().Code, e.(*event.Provisions).Kind)
	}
	fmt.Printf("%+v\n", look(game).Deprivation["character-0001"])
	// Output:
	// exploration.provisions.short food
	// exploration.provisions.short water
	// {FoodDays:1 WaterDays:1}
}

func ExampleRunProcedure_wandering() {
	game := firstDelve(1)
	obey(game, crawl.EnterDungeon{DungeonID: "crypt"})
	check := obey(game, crawl.RunProcedure{Procedure: "wandering"}).Events[0].(*event.WanderingCheck)
	fmt.Println(check.Chance, check.Roll.Value, check.Encounter)
	fmt.Println(game.Adventure().Level("crypt", 1).WanderingRules().IntervalTurns)
	// Output:
	// 1 4 false
	// 2
}
