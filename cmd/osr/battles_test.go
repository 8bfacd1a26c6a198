package main

import (
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"testing"

	"github.com/osr/osr/engine/sim"
	"github.com/osr/osr/internal/reference"
)

type matchUp struct {
	Party    json.RawMessage
	Monsters struct {
		ID    string `json:"template_id"`
		Count int
	}
	Distance int `json:"distance_feet"`
	Rules    map[string]any
	Trials   int
	Expected map[string]sim.Statistic
}

func TestBattlesMatchTheReferenceStatistics(t *testing.T) {
	for _, file := range reference.Files(t, "battles/*.json") {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			want := reference.Values[matchUp](t, file)[0]
			args := []string{
				"sim", "--tactic=melee", "--json", "--seed=1", "--party", write(t, t.TempDir(), "party.json", string(want.Party)),
				fmt.Sprintf("--vs=%s:%d", want.Monsters.ID, want.Monsters.Count), fmt.Sprint("--distance=", want.Distance), fmt.Sprint("--trials=", want.Trials),
			}
			for rule, value := range want.Rules {
				args = append(args, fmt.Sprintf("--rule=%s=%v", rule, value))
			}
			output := osr(t, "", append(args, "--jobs=1")...)
			if other := osr(t, "", append(args, "--jobs=5")...); other != output {
				t.Errorf("one job gives\n%s\nand five give\n%s", output, other)
			}
			var report sim.Report
			if err := json.Unmarshal([]byte(output), &report); err != nil {
				t.Fatal(err)
			}
			for name, got := range map[string]sim.Statistic{"party_win_rate": report.WinRate, "mean_rounds": report.Rounds, "mean_party_deaths": report.PartyDeaths} {
				if want := want.Expected[name]; math.Abs(got.Value-want.Value) > 4*math.Hypot(got.SE, want.SE) {
					t.Errorf("%s is %+v, want %+v", name, got, want)
				}
			}
		})
	}
}
