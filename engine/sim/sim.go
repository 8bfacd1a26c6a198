// Package sim plays one fight many times, through the same rules as play, and
// reports how it tends to go.
package sim

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/kernel"
)

// MaxTrials is the most trials in one run.
const MaxTrials = 10_000_000

// A Tactic is how the party fights.
type Tactic string

// The tactics.
const (
	// Auto heals, casts, turns the undead, shoots and closes as seems best.
	Auto Tactic = "auto"
	// Melee has each member close and attack with the first weapon in hand.
	Melee Tactic = "melee"
)

// Foes are one group of monsters.
type Foes struct {
	MonsterID string
	Count     dice.Expr
}

// A Fight is what to simulate.
type Fight struct {
	Catalog  *catalog.Catalog
	Rules    catalog.Ruleset
	Party    *catalog.Party
	Foes     []Foes
	At       dungeon.Address // in place of Foes: a keyed area, whose monsters are met as they are keyed
	Distance int             // in feet
	Scale    int             // 3 has them fight in the open, with ranges and movement in yards; a hex has its own
	Retinue  bool            // they are met in their lair, with leaders, companions and court on top of their number
	Tactic   Tactic
	Seed     dice.Seed
}

// A Statistic is a mean and its standard error.
type Statistic struct {
	Value float64 `json:"value"`
	SE    float64 `json:"se"`
}

// A Report sums up some trials.
type Report struct {
	Seed        dice.Seed `json:"seed"`
	Trials      int       `json:"trials"`
	WinRate     Statistic `json:"party_win_rate"`
	Rounds      Statistic `json:"mean_rounds"`
	PartyDeaths Statistic `json:"mean_party_deaths"`
	// Deaths counts the trials by how many members died.
	Deaths []int `json:"party_deaths_histogram"`
	// Undecided trials reached the limit on rounds, and count as losses.
	Undecided int `json:"undecided"`
	// WorstTrial lost the most members, soonest. [Fight.Trial] plays it again.
	WorstTrial int `json:"worst_trial"`
	// NotSimulated names what the foes and the party have that no pack runs.
	NotSimulated []string `json:"not_simulated"`
}

// Run plays trials on that many goroutines, or for 0 on one a core. A trial's
// dice depend only on the seed and its number, so jobs never changes the report.
// Progress, if not nil, is called from any of them.
func (f *Fight) Run(trials, jobs int, progress func(done int)) (*Report, error) {
	return f.RunContext(context.Background(), trials, jobs, progress)
}

// RunContext is [Fight.Run], but starts no more trials once ctx has ended, and then returns its error.
func (f *Fight) RunContext(ctx context.Context, trials, jobs int, progress func(done int)) (*Report, error) {
	if trials < 1 || trials > MaxTrials || jobs < 0 {
		return nil, fmt.Errorf("trials must be from 1 to %d, and jobs 0 or more", MaxTrials)
	}
	if _, err := f.Trial(1, nil); err != nil {
		return nil, err
	}
	party := f.supplied()
	arena, _ := f.arena() // the trial has checked it
	outcomes := make([]Outcome, trials)
	failures := make([]error, min(cmp.Or(jobs, runtime.GOMAXPROCS(0)), trials, 256))
	var next atomic.Int64
	var workers sync.WaitGroup
	for job := range failures {
		workers.Go(func() {
			var scratch kernel.Scratch
			for i := int(next.Add(1)); i <= trials && ctx.Err() == nil; i = int(next.Add(1)) {
				if outcomes[i-1], failures[job] = f.quickTrial(i, arena, party, &scratch); failures[job] != nil {
					next.Store(int64(trials))
					return
				}
				if progress != nil && i%100 == 0 {
					progress(i)
				}
			}
		})
	}
	workers.Wait()
	if err := cmp.Or(ctx.Err(), cmp.Or(failures...)); err != nil {
		return nil, err
	}
	return f.report(outcomes), nil
}

func (f *Fight) report(outcomes []Outcome) *Report {
	r := &Report{Seed: f.Seed, Trials: len(outcomes), Deaths: make([]int, len(f.Party.Members)+1), WorstTrial: 1, NotSimulated: f.unwritten()}
	r.Rounds = summarise(outcomes, func(o Outcome) int { return o.Rounds })
	r.PartyDeaths = summarise(outcomes, func(o Outcome) int { return o.Deaths })
	r.WinRate = summarise(outcomes, func(o Outcome) int {
		if o.Won {
			return 1
		}
		return 0
	})
	for i, o := range outcomes {
		r.Deaths[o.Deaths]++
		if o.Undecided {
			r.Undecided++
		}
		if worst := outcomes[r.WorstTrial-1]; cmp.Or(o.Deaths-worst.Deaths, worst.Rounds-o.Rounds) > 0 {
			r.WorstTrial = i + 1
		}
	}
	return r
}

func summarise(outcomes []Outcome, figure func(Outcome) int) Statistic {
	sum, squares, n := 0, 0, float64(len(outcomes))
	for _, o := range outcomes {
		sum, squares = sum+figure(o), squares+figure(o)*figure(o)
	}
	mean := float64(sum) / n
	return Statistic{mean, math.Sqrt(max(float64(squares)-n*mean*mean, 0) / max(n-1, 1) / n)}
}

func (f *Fight) unwritten() []string {
	names := []string{}
	keyed, _ := f.keyed() // a trial has checked it
	for _, foes := range keyed.Monsters {
		monster := f.Catalog.Monster(foes.TemplateID)
		if monster == nil { // they are adventurers
			continue
		}
		for _, ability := range monster.Unwritten {
			names = append(names, monster.Name+": "+ability)
		}
	}
	for _, member := range f.Party.Members {
		for _, id := range member.Memorized {
			if spell := f.Catalog.Spell(id); spell == nil || !spell.Modes[0].Written() {
				names = append(names, member.Name+": "+id)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (f *Fight) seedOf(trial int) dice.Seed {
	stream := dice.Derive(f.Seed, "trial:"+strconv.Itoa(trial))
	return stream.State
}
