package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/plugins/plugintest"
)

const (
	maud, orm = "character-0001", "character-0002" // CHA 11 with 12 gp, and CHA 8 with 20 gp
	enter     = `{"command_type": "enter_dungeon", "dungeon_id": "bell_cellars"}`
	restADay  = `{"command_type": "rest", "kind": "day"}`
)

func hiring(employer, trade string) string {
	return fmt.Sprintf(`{"command_type": "hirelings/hire", "character_id": %q, "trade": %q}`, employer, trade)
}

// recruit offers work until somebody takes it.
func recruit(t *testing.T, game plugintest.Game, employer, trade string) {
	t.Helper()
	for range 20 {
		if strings.Contains(game.Play(hiring(employer, trade)), " hires ") {
			return
		}
	}
	t.Fatal("nobody would be hired")
}

func allies(t *testing.T, game plugintest.Game) []crawl.CreatureView {
	t.Helper()
	view, err := game.View()
	if err != nil {
		t.Fatal(err)
	}
	return view.Allies
}

func TestPlugin(t *testing.T) {
	plugintest.Check(t, plugin, hiring(maud, "footman"), hiring(orm, "porter"), hiring(orm, "sellsword"), restADay)
}

func TestWagesRunOut(t *testing.T) {
	game := plugintest.NewGame(t, 1, plugintest.Start(t, plugin))
	recruit(t, game, maud, "sellsword")
	game.Expect(restADay, "Maud pays Sellsword 5 gp.")
	game.Expect(hiring(maud, "sellsword"), "refused hirelings.cannot_pay")
	game.Expect(restADay, "Sellsword leaves the party, unpaid.")
	if left := allies(t, game); len(left) != 0 {
		t.Errorf("the party still has %v", left)
	}
}

func TestCharismaLimitsRetainers(t *testing.T) {
	game := plugintest.NewGame(t, 1, plugintest.Start(t, plugin))
	for range 3 {
		recruit(t, game, orm, "porter")
	}
	game.Expect(hiring(orm, "porter"), "refused hirelings.too_many: Charisma allows no more than 3")
	dismissal := `{"command_type": "hirelings/dismiss", "retainer": %q}`
	game.Expect(fmt.Sprintf(dismissal, maud), "refused hirelings.not_a_retainer")
	game.Expect(fmt.Sprintf(dismissal, allies(t, game)[0].ID), "leaves the party, dismissed.")
	recruit(t, game, orm, "porter")
}

func TestComingHomeTestsLoyaltyAndPaysAShare(t *testing.T) {
	running := plugintest.Start(t, plugin)
	outcomes := map[bool]int{}
	for seed := range uint64(12) {
		game := plugintest.NewGame(t, seed, running)
		recruit(t, game, maud, "porter")
		game.Play(enter)
		game.Play(`{"command_type": "grant_coins", "character_id": "` + maud + `", "coins": {"gp": 110}}`)
		story := game.Play(`{"command_type": "travel_to_town"}`)
		var roll, loyalty int
		_, check, _ := strings.Cut(story, "Porter rolls ")
		if _, err := fmt.Sscanf(check, "%d against loyalty %d", &roll, &loyalty); err != nil || loyalty < 7 || loyalty > 8 {
			t.Fatalf("seed %d: no check against loyalty 7 or 8 in:\n%s", seed, story)
		}
		stayed := len(allies(t, game)) == 1
		if outcomes[stayed]++; stayed != (roll <= loyalty) || !strings.Contains(story, "Maud pays Porter 10 gp.") {
			t.Errorf("seed %d: stayed is %v after:\n%s", seed, stayed, story)
		}
	}
	if len(outcomes) != 2 {
		t.Errorf("the seeds gave only %v", outcomes)
	}
}

func TestRetainersFightAndMayFlee(t *testing.T) {
	running := plugintest.Start(t, plugin)
	var story strings.Builder
	for seed := range uint64(8) {
		game := plugintest.NewGame(t, seed, running)
		recruit(t, game, orm, "footman")
		recruit(t, game, orm, "footman")
		game.Play(enter)
		game.Play(`{"command_type": "spawn_monsters", "template_id": "zombie", "count_fixed": 10, "distance_feet": 10}`)
		game.Play(`{"command_type": "engage_battle"}`)
		err := bot.New(seed, bot.Purposeful).Play(game.Session, 12, func(step bot.Step) error {
			for _, e := range step.Result.Events {
				story.WriteString(game.Describe(e) + "\n")
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	fought := false
	for line := range strings.Lines(story.String()) {
		fought = fought || strings.HasPrefix(line, "Footman") && strings.Contains(line, "Zombie")
	}
	if !fought || !strings.Contains(story.String(), "leaves the party, terrified.") {
		t.Errorf("no footman both fought and fled in:\n%.3000s", &story)
	}
}
