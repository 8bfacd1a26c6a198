package sim_test

import (
	"fmt"
	"log"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/sim"
)

func Example() {
	cat, err := content.Load(content.Example("starter"))
	if err != nil {
		log.Fatal(err)
	}
	fight := sim.Fight{
		Catalog: cat, Rules: catalog.DefaultRules(), Party: cat.Party("level_5"),
		Foes:     []sim.Foes{{MonsterID: "kobold", Count: dice.D(1, 4)}},
		Distance: 30, Tactic: sim.Auto, Seed: dice.SeedOf(1),
	}
	report, err := fight.Run(50, 0, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("The party wins %.0f%% of %d fights.\n", 100*report.WinRate.Value, report.Trials)
	// Output: The party wins 100% of 50 fights.
}
