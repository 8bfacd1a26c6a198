package session_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/internal/reference"
)

// Each fixture was saved in mid-battle by the osr of its format, and is never rewritten.
func TestASaveOfEachFormatOpensWhole(t *testing.T) {
	for format := 1; format <= session.SaveFormat; format++ {
		stored := reference.Read(t, fmt.Sprintf("testdata/format%d.json", format))
		game, _, err := session.Load(starter, stored)
		if err != nil {
			t.Fatalf("format %d: %v", format, err)
		}
		var before, after map[string]any
		if json.Unmarshal(stored, &before) != nil || json.Unmarshal(must(game.Save()), &after) != nil {
			t.Fatal("a save is not JSON")
		}
		for _, part := range []string{"seed", "party", "rules", "state", "events", "log"} {
			if !reflect.DeepEqual(before[part], after[part]) {
				t.Errorf("format %d: %s was\n%v\nand is\n%v", format, part, before[part], after[part])
			}
		}
		round := must(game.Actions(event.Player))[0]
		if round.CommandType != "resolve_battle_round" {
			t.Fatalf("format %d: the game offers %s", format, round.CommandType)
		}
		play(t, game, round.Offers[0].Command)
	}
}
