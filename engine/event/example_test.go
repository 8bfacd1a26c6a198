package event_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/osr/osr/engine/event"
)

// A log is shown to the players, then written as JSON and read back.
func Example() {
	events := []event.Event{
		&event.DamageDealt{TargetID: "monster-0001", AttackerID: "hild", Amount: 5, Rolls: []int{5}},
		&event.MoraleChecked{Header: event.Header{Code: "combat.morale.held"}, Subject: "goblins", Score: 8, Roll: event.Some(6)},
	}
	for _, e := range events {
		if err := event.Stamp(e); err != nil { // the rules do this to all that they emit
			log.Fatal(err)
		}
	}
	for _, e := range event.ForPlayers(events) {
		fmt.Println(event.English().Format(e, nil))
	}
	for _, e := range events {
		stored, _ := json.Marshal(e)
		restored, err := event.Parse(stored)
		again, _ := json.Marshal(restored)
		fmt.Printf("%T %v %v\n", restored, string(again) == string(stored), err)
	}
	// Output:
	// monster-0001 takes 5 damage from hild.
	// *event.DamageDealt true <nil>
	// *event.MoraleChecked true <nil>
}

func ExampleStamp() {
	blow := &event.DamageDealt{TargetID: "monster-0001", Amount: 5}
	err := event.Stamp(blow)
	fmt.Println(blow.Code, err)

	blow.Code = "combat.damage.absorbed"
	fmt.Println(event.Stamp(blow))
	// Output:
	// combat.damage.dealt <nil>
	// damage_dealt: code "combat.damage.absorbed" is not one of combat.damage.dealt
}

// The players see the blow, but not what the monster has left.
func ExampleForPlayers() {
	events := []event.Event{
		&event.DamageDealt{TargetID: "monster-0001", Amount: 5},
		&event.HitPointsReported{TargetID: "monster-0001", CurrentHP: 2, MaxHP: 7},
	}
	for _, e := range events {
		if err := event.Stamp(e); err != nil {
			log.Fatal(err)
		}
	}
	for _, e := range event.ForPlayers(events) {
		fmt.Println(e.Head().Code)
	}
	// Output: combat.damage.dealt
}

func ExampleParse() {
	e, err := event.Parse([]byte(`{"event_type": "damage_dealt", "target_id": "monster-0001", "attacker_id": "hild", "amount": 5, "rolls": [5]}`))
	if blow, ok := e.(*event.DamageDealt); ok {
		fmt.Println(blow.AttackerID, blow.Amount, blow.Rolls, err)
	}

	// A type that is not known is skipped, so a log from a later release can be read.
	fmt.Println(event.Parse([]byte(`{"event_type": "something_newer", "code": "x.y", "visibility": "player"}`)))
	// Output:
	// hild 5 [5] <nil>
	// <nil> <nil>
}

// Omen is an event type of a program's own.
type Omen struct {
	event.Header `event:"omen" codes:"sky.omen.good sky.omen.ill" visibility:"referee"`

	Sign string `json:"sign" shape:"required"`
}

func ExampleRegistry() {
	var registry event.Registry
	if err := registry.Add(event.TypeOf(&Omen{})); err != nil {
		log.Fatal(err)
	}
	e, err := registry.Parse([]byte(`{"event_type": "omen", "code": "sky.omen.ill", "sign": "a comet"}`))
	if err != nil {
		log.Fatal(err)
	}
	messages := event.English()
	messages["sky.omen.ill"] = "The seer frowns at {sign}."
	fmt.Println(e.Head().Visibility, messages.Format(e, nil))
	// Output: referee The seer frowns at a comet.
}

func ExampleOn() {
	var bus event.Bus
	if err := event.On(&bus, "obituaries", func(e *event.Death) { fmt.Println("Here lies", e.TargetID) }); err != nil {
		log.Fatal(err)
	}
	bus.Publish(&event.DamageDealt{TargetID: "hild", Amount: 9}, &event.Death{TargetID: "hild"})
	// Output: Here lies hild
}
