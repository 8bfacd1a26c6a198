package sim_test

import (
	"io/fs"
	"reflect"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/engine/sim"
	"github.com/osr/osr/internal/wirecheck"
)

// skeletonsAndNovices is five skeletons against four 1st-level characters, toe to toe.
func skeletonsAndNovices(t testing.TB, packs ...fs.FS) *sim.Fight {
	cat, err := content.Load(packs...)
	if err != nil {
		t.Fatal(err)
	}
	novice := func(class string, str, dex, hp int, equipped ...string) catalog.Sheet {
		scores := catalog.Scores{STR: str, INT: 11, WIS: 11, DEX: dex, CON: 11, CHA: 11}
		return catalog.Sheet{Name: class, ClassID: class, Scores: scores, MaxHP: hp, Equipped: equipped}
	}
	ruleset := catalog.DefaultRules()
	ruleset.FormationWidthLimit = false
	return &sim.Fight{
		Catalog: cat, Rules: ruleset, Distance: 5, Tactic: sim.Melee, Seed: dice.SeedOf(1),
		Foes: []sim.Foes{{MonsterID: "skeleton", Count: dice.Fixed(5)}},
		Party: &catalog.Party{Members: []catalog.Sheet{
			novice("fighter", 14, 11, 7, "sword", "chainmail", "shield"),
			novice("cleric", 11, 11, 5, "mace", "chainmail", "shield"),
			novice("thief", 9, 16, 3, "short_sword", "leather"),
			novice("magic_user", 7, 13, 3, "dagger"),
		}},
	}
}

func run(t *testing.T, fight *sim.Fight, jobs int) *sim.Report {
	t.Helper()
	report, err := fight.Run(300, jobs, nil)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestJobsDoNotChangeTheReport(t *testing.T) {
	fight := skeletonsAndNovices(t)
	if one, many := run(t, fight, 1), run(t, fight, 7); !reflect.DeepEqual(one, many) {
		t.Errorf("one job gives %+v, and seven give %+v", one, many)
	}
}

func TestARunAgreesWithItsTrialsPlayedInSessions(t *testing.T) {
	fight := skeletonsAndNovices(t, content.Example("house_rules"))
	for _, rule := range []string{"criticals", "cleave", "splintered_shields"} {
		if err := fight.Rules.Set(fight.Catalog, rule, "on"); err != nil {
			t.Fatal(err)
		}
	}
	fight.Tactic, fight.Foes = sim.Auto, append(fight.Foes, sim.Foes{MonsterID: "ghoul", Count: dice.Fixed(1)})
	report, rounds, deaths := run(t, fight, 1), 0, make([]int, 5)
	for trial := 1; trial <= report.Trials; trial++ {
		outcome, err := fight.Trial(trial, nil)
		if err != nil {
			t.Fatal(err)
		}
		rounds += outcome.Rounds
		deaths[outcome.Deaths]++
	}
	if mean := float64(rounds) / float64(report.Trials); mean != report.Rounds.Value || !reflect.DeepEqual(deaths, report.Deaths) {
		t.Errorf("sessions give %v rounds and deaths %v, and the run %v and %v", mean, deaths, report.Rounds.Value, report.Deaths)
	}
}

func TestTurningTheUndeadBeatsTradingBlows(t *testing.T) {
	fight := skeletonsAndNovices(t)
	melee := run(t, fight, 0)
	fight.Tactic = sim.Auto
	if auto := run(t, fight, 0); auto.WinRate.Value < melee.WinRate.Value+0.1 {
		t.Errorf("the auto tactic wins %v, and plain melee %v", auto.WinRate, melee.WinRate)
	}
}

func TestTheWorstTrialCanBePlayedAgain(t *testing.T) {
	fight := skeletonsAndNovices(t)
	check := func(_ *session.Session, events []event.Event) { wirecheck.Events(t, events...) }
	if worst, err := fight.Trial(run(t, fight, 0).WorstTrial, check); err != nil || worst.Won || worst.Deaths != 4 {
		t.Errorf("got %+v and %v, want the whole party dead", worst, err)
	}
}

// Each trial starts a game of its own, and that cost is part of the figures.
func BenchmarkSkeletonsNovices(b *testing.B) { measure(b, skeletonsAndNovices(b)) }

func BenchmarkSkeletonsNovicesUnderLuaRules(b *testing.B) {
	fight := skeletonsAndNovices(b, content.Example("house_rules"))
	for _, rule := range []string{"criticals", "cleave"} {
		if err := fight.Rules.Set(fight.Catalog, rule, "on"); err != nil {
			b.Fatal(err)
		}
	}
	measure(b, fight)
}

func measure(b *testing.B, fight *sim.Fight) {
	const trials = 1000
	defer debug.SetGCPercent(debug.SetGCPercent(1000)) // as osr sim does
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	rounds := 0.0
	for b.Loop() {
		report, err := fight.Run(trials, 0, nil) // as many jobs as -cpu gives
		if err != nil {
			b.Fatal(err)
		}
		rounds += trials * report.Rounds.Value
	}
	runtime.ReadMemStats(&after)
	b.ReportMetric(rounds/b.Elapsed().Seconds(), "rounds/s")
	b.ReportMetric(float64(after.Mallocs-before.Mallocs)/rounds, "allocs/round")
	b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/rounds, "B/round")
}

func TestAFightThatNeitherSideCanWinIsUndecided(t *testing.T) {
	fight := skeletonsAndNovices(t, fstest.MapFS{
		"pack.toml":        {Data: []byte(`name = "truce"`)},
		"rules/truce.toml": {Data: []byte(`allow.attack = { refuse = "There is a truce." }`)},
	})
	if outcome, err := fight.Trial(1, nil); err != nil || outcome != (sim.Outcome{Undecided: true, Rounds: 200}) {
		t.Errorf("got %+v and %v", outcome, err)
	}
}

func TestFoesAreThoseOfAKeyedRoom(t *testing.T) {
	fight := skeletonsAndNovices(t)
	fight.Foes = []sim.Foes{{MonsterID: "orc", Count: dice.Fixed(6)}}
	for retinue, want := range map[bool]int{false: 6, true: 8} {
		fight.Retinue = retinue
		met, armed := 0, false
		_, err := fight.Trial(1, func(_ *session.Session, events []event.Event) {
			for _, e := range events {
				switch e := e.(type) {
				case *event.EncounterStarted:
					met = e.Count
				case *event.AttackRolled:
					armed = armed || strings.HasPrefix(e.AttackerID, "monster") && e.AttackName != "weapon"
				}
			}
		})
		if err != nil || met != want || !armed {
			t.Errorf("retinue %v: met %d, armed %v, error %v; want %d armed orcs", retinue, met, armed, err, want)
		}
	}
}
