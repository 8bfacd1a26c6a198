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

// byHand runs rules with no command. That is for a program that keeps the clock
// itself: it is not in the session's log, so undo and replay know nothing of it.
func byHand(g *crawl.Game, rules func()) []event.Event {
	events, err := g.World.Record(rules)
	if err != nil {
		log.Fatal(err)
	}
	return events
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
	fmt.Println(game.Game().World.Party.MovementRate())
	// Output:
	// exploration.party.moved
	// false exploration.move.blocked
	// 120
}

// The view has the exploration rate: the slowest living member's, in feet a turn.
func ExampleGame_View() {
	game := firstDelve(1)
	obey(game, crawl.EnterDungeon{DungeonID: "crypt"})
	fmt.Println(game.Game().View().MovementRate)
	// Output: 120
}

func ExampleGame_TempleServices() {
	for _, service := range firstDelve(1).Game().TempleServices() {
		fmt.Println(service.Name, service.Spell, service.GP)
	}
	// Output:
	// cure_light_wounds cure_light_wounds 25
	// cure_serious_wounds cure_serious_wounds 100
	// cure_disease cure_disease 150
	// neutralize_poison neutralize_poison 150
	// remove_curse remove_curse_c 200
	// raise_dead raise_dead 1500
}

// Six turns with no rest tire the party. Passing them makes the check, so
// another finds nothing to do.
func ExampleGame_CheckFatigue() {
	game := firstDelve(0)
	obey(game, crawl.EnterDungeon{DungeonID: "crypt"})
	g := game.Game()

	for _, e := range byHand(g, func() { g.PassTime(6 * catalog.Turn) }) {
		if _, ok := e.(*event.Fatigue); ok {
			fmt.Println(e.Head().Code)
		}
	}
	hild, fatigue := g.World.Party[0], g.World.System.Effects.Fatigue
	fmt.Println(g.Mode(), fatigue.Kind, len(g.World.Ledger.On(hild.ID, fatigue.Kind)))
	fmt.Println(byHand(g, g.CheckFatigue))
	// Output:
	// exploration.fatigue.gained
	// exploring fatigue 1
	// []
}

// Hild has no rations and no waterskin.
func ExampleGame_ConsumeProvisions() {
	game := firstDelve(1)
	obey(game, crawl.EnterDungeon{DungeonID: "crypt"})
	g := game.Game()

	for _, e := range byHand(g, g.ConsumeProvisions) {
		fmt.Println(e.Head().Code, e.(*event.Provisions).Kind)
	}
	fmt.Printf("%+v\n", g.View().Deprivation[g.World.Party[0].ID])
	// Output:
	// exploration.provisions.short food
	// exploration.provisions.short water
	// {FoodDays:1 WaterDays:1}
}

func ExampleGame_WanderingCheck() {
	game := firstDelve(1)
	obey(game, crawl.EnterDungeon{DungeonID: "crypt"})
	g := game.Game()

	var met bool
	check := byHand(g, func() { met = g.WanderingCheck(false) })[0].(*event.WanderingCheck)
	fmt.Println(check.Chance, check.Roll.Value, met)
	// Output: 1 4 false
}

func ExampleGame_WanderingInterval() {
	game := firstDelve(1)
	fmt.Println(game.Game().WanderingInterval())
	obey(game, crawl.EnterDungeon{DungeonID: "crypt"})
	fmt.Println(game.Game().WanderingInterval())
	// Output:
	// 1000000000
	// 2
}
