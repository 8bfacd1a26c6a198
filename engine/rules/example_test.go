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

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

var (
	srd     = must(content.Load())
	twelves = catalog.Scores{STR: 12, INT: 12, WIS: 12, DEX: 12, CON: 12, CHA: 12}
)

// fighters returns a world whose party is a 1st-level fighter for each name.
func fighters(names ...string) *rules.World {
	w := must(rules.NewWorld(srd, catalog.DefaultRules(), dice.SeedOf(7)))
	for _, name := range names {
		must(w.Join(catalog.Sheet{Name: name, ClassID: "fighter", MaxHP: 8, Scores: twelves, Equipped: []string{"sword"}}))
	}
	return w
}

func tell(w *rules.World) {
	for _, e := range event.Story(event.ForPlayers(w.Events())) {
		fmt.Println(w.Describe(e))
	}
}

func Example() {
	w := fighters("Hild")
	hild, orc := w.Party()[0], must(w.Spawn("orc"))
	must(w.RollSave(hild, "breath", 0))
	must(w.Attack(hild, orc))
	must(w.Attack(orc, hild))
	tell(w)
	// Output:
	// Hild fails to save against breath (12, needing 15).
	// Hild misses Orc (Sword: 1, needing 13).
	// Orc hits Hild (weapon: 11, needing 10).
	// Hild takes 3 damage from Orc.
}

func ExampleWorld_Create() {
	w := fighters()
	draft := catalog.Draft{Name: "Osric", ClassID: "thief", Purchases: []string{"dagger", "leather"}, Equip: []string{"dagger", "leather"}}
	osric := must(w.Join(must(w.Create(draft, must(w.RollScores())))))
	sheet, _ := osric.Sheet()
	fmt.Printf("%+v\n%+v\n", sheet.Scores, must(w.Figures(osric)))
	// Output:
	// {STR:14 INT:6 WIS:9 DEX:10 CON:11 CHA:11}
	// {AC:7 THAC0:19 Saves:[13 14 13 16 15] Movement:90}
}

func ExampleWorld_Cast() {
	w := fighters()
	cleric := must(w.Join(catalog.Sheet{Name: "Tace", ClassID: "cleric", Level: 4, MaxHP: 14, CurrentHP: new(3), Scores: twelves, Memorized: []string{"cure_light_wounds"}}))
	for range 2 {
		fmt.Println(w.Cast(cleric, event.PreparedSpell{SpellID: "cure_light_wounds"}, "", cleric))
	}
	fmt.Println(cleric.HP())
	// Output:
	// <nil>
	// cure_light_wounds is not memorized in that form.
	// 5 14
}

func ExampleWorld_TurnUndead() {
	w := fighters()
	cleric := must(w.Join(catalog.Sheet{Name: "Tace", ClassID: "cleric", Level: 4, MaxHP: 14, Scores: twelves}))
	skeleton := must(w.Spawn("skeleton"))
	fmt.Println(w.TurnUndead(cleric, skeleton), skeleton.Alive())
	// Output: <nil> false
}

func ExampleWorld_SpawnAdventurers() {
	w := fighters()
	rivals := must(w.SpawnAdventurers(2, false))
	fmt.Println(rivals[0].Name(), rivals[1].Name(), must(w.RollReaction(rivals[0], 0)), must(w.CheckMorale(rivals[0])))
	fmt.Println(must(w.RollTreasure("p")).Coins)
	// Output:
	// Fighter Fighter uncertain true
	// 11 cp
}

// These are the effects that the rules attach themselves.
func ExampleWorld_Apply() {
	w, effects := fighters("Hild"), srd.System().Effects
	fmt.Println(effects.Fatigue.Kind, effects.Deprivation.Kind, effects.Exhausted.Kind)
	for range 2 { // exhaustion does not stack
		must(w.Apply(w.Party()[0], catalog.Outcome{Effect: effects.Exhausted}))
		fmt.Println(w.Party()[0].Is("exhausted"), len(w.Events()))
	}
	// Output:
	// fatigue deprivation exhausted
	// true 2
	// true 0
}

func ExampleWorld_Advance() {
	w := fighters("Hild")
	hild := w.Party()[0]
	must(w.Apply(hild, catalog.Outcome{Effect: must(srd.Effect(`{"condition": "asleep", "duration": "1 turn"}`))}))
	for range 2 {
		if err := w.Advance(catalog.Turn / 2); err != nil {
			log.Fatal(err)
		}
		fmt.Println(w.Now(), hild.Is("asleep"))
	}
	// Output:
	// 30 true
	// 60 false
}

// A load that one member cannot carry stops them all.
func ExampleWorld_MovementRate() {
	w := fighters("Hild", "Osric")
	fmt.Println(must(w.MovementRate()))
	must(w.Apply(w.Party()[1], catalog.Outcome{Gain: &catalog.Change{GP: dice.Fixed(2000)}}))
	fmt.Println(must(w.MovementRate()))
	// Output:
	// 120
	// 0
}

func ExampleWorld_Reorder() {
	w := fighters("Hild", "Osric")
	fmt.Println(w.Reorder("character-0002", "character-0001"), w.Party()[0].Name(), w.Party()[1].Name())
	fmt.Println(w.Reorder("character-0001", "character-0001"))
	// Output:
	// <nil> Osric Hild
	// a marching order must name each member once
}

func ExampleParty_Living() {
	for _, member := range fighters("Hild", "Osric").Party().Living() {
		fmt.Println(member.Name())
	}
	// Output:
	// Hild
	// Osric
}

func ExampleParty_Member() {
	party := fighters("Hild", "Osric").Party()
	second, _ := party.Member("character-0002")
	_, found := party.Member("character-0003")
	fmt.Println(second.Name(), found)
	// Output: Osric false
}

// The dead stay in the party, but the ranks close over them.
func ExampleParty_Ranks() {
	w := fighters("Hild", "Osric", "Wulf", "Edda")
	must(w.Apply(w.Party()[0], catalog.Outcome{Kill: &catalog.Kill{}}))
	for _, rank := range must(w.Party().Ranks(2)) {
		fmt.Println(rank[0].ID(), len(rank))
	}
	fmt.Println(w.Party().Ranks(0))
	// Output:
	// character-0002 2
	// character-0004 1
	// [] a rank must be at least 1 wide, not 0
}
