package rules_test

import (
	"fmt"
	"log"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/rules"
)

// fighters returns a world whose party is a 1st-level fighter for each name.
func fighters(names ...string) *rules.World {
	cat, err := content.Load()
	if err != nil {
		log.Fatal(err)
	}
	w, err := rules.NewWorld(cat, rules.DefaultRules(), dice.SeedOf(7))
	if err != nil {
		log.Fatal(err)
	}
	for _, name := range names {
		member, err := w.FromSheet(&catalog.Sheet{
			Name: name, ClassID: "fighter", Alignment: "lawful", MaxHP: 8,
			Scores: catalog.Scores{STR: 12, INT: 12, WIS: 12, DEX: 12, CON: 12, CHA: 12},
		})
		if err != nil {
			log.Fatal(err)
		}
		w.Join(member)
	}
	return w
}

// The rules need no session.
func ExampleWorld_Record() {
	w := fighters("Hild")
	events, err := w.Record(func() { w.Save("breath", 0, &rules.Moment{Target: w.Party[0]}) })
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(event.English().Format(events[0], func(_, id string) string { return w.NameOf(id) }))
	// Output: Hild fails to save against breath (12, needing 15).
}

func ExampleParty_Living() {
	for _, member := range fighters("Hild", "Osric").Party.Living() {
		fmt.Println(member.Name)
	}
	// Output:
	// Hild
	// Osric
}

func ExampleParty_Member() {
	party := fighters("Hild", "Osric").Party
	fmt.Println(party.Member("character-0002").Name, party.Member("character-0003") == nil)
	// Output: Osric true
}

// A load that one member cannot carry stops them all.
func ExampleParty_MovementRate() {
	party := fighters("Hild", "Osric").Party
	fmt.Println(party.MovementRate())
	party[1].Inventory.Coins.GP = 2000
	fmt.Println(party.MovementRate())
	// Output:
	// 120
	// 0
}

// The dead stay in the party, but the ranks close over them.
func ExampleParty_Ranks() {
	w := fighters("Hild", "Osric", "Wulf", "Edda")
	if _, err := w.Record(func() { w.Kill(&rules.Moment{Target: w.Party[0]}, false) }); err != nil {
		log.Fatal(err)
	}
	ranks, _ := w.Party.Ranks(2)
	for _, rank := range ranks {
		fmt.Println(rules.IDs(rank))
	}
	fmt.Println(w.Party.Ranks(0))
	// Output:
	// [character-0002 character-0003]
	// [character-0004]
	// [] a rank must be at least 1 wide, not 0
}

// In a session, send the command ReorderParty, so that the change is logged.
func ExampleParty_Reordered() {
	party := fighters("Hild", "Osric").Party
	turned, _ := party.Reordered([]string{"character-0002", "character-0001"})
	fmt.Println(turned[0].Name, turned[1].Name)
	fmt.Println(party.Reordered([]string{"character-0001", "character-0001"}))
	// Output:
	// Osric Hild
	// [] a marching order must name each member once
}

// These are the effects that the rules attach themselves. The ledger finds them by kind.
func ExampleWorld_Attach() {
	w := fighters("Hild")
	hild, effects := w.Party[0], w.System.Effects
	fmt.Println(effects.Fatigue.Kind, effects.Deprivation.Kind, effects.Exhausted.Kind)

	for range 2 { // exhaustion does not stack
		if _, err := w.Record(func() { w.Attach(effects.Exhausted, &rules.Moment{Target: hild}) }); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(hild.Has("exhausted"), len(w.Ledger.On(hild.ID, effects.Exhausted.Kind)))
	// Output:
	// fatigue deprivation exhausted
	// true 1
}
