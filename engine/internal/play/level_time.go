package play

import (
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

func (dungeonLevel) feeds() bool { return false }

func (dl dungeonLevel) endTurn(resting bool, openings int) (cutShort bool) {
	w := dl.World
	if !dl.anyoneAlive() || dl.openings != openings || dl.rouse() {
		return true
	}
	if !resting {
		w.Step(hook.InsteadRestClock, nil, &kernel.Moment{}, func(*kernel.Moment) {
			dl.saved.Unrested++
			dl.checkFatigue()
		})
	}
	step := kernel.Moment{}
	if resting {
		step.Name = "resting"
	}
	w.Step(hook.InsteadWanderingCheck, nil, &step, func(*kernel.Moment) {
		if dl.saved.SinceCheck++; dl.saved.SinceCheck >= dl.wanderingInterval() {
			dl.saved.SinceCheck = 0
			dl.wanderingCheck(resting)
		}
	})
	return dl.openings != openings
}

// charge puts a step on the odometer.
func (dl dungeonLevel) charge(familiar bool) {
	dl.saved.Odometer += 10
	if !familiar {
		dl.saved.Odometer += 20
	}
	if dl.saved.Odometer >= 3*dl.World.Pace() {
		dl.spendTurns(1, false)
	}
}

// wanderingInterval is the turns between checks on the party's level.
// If a hook has just taken the party elsewhere, it is more than can ever pass.
func (dl dungeonLevel) wanderingInterval() int {
	if dl.level == nil {
		return 1_000_000_000
	}
	return dl.level.WanderingRules().IntervalTurns
}

// wanderingCheck rolls for wandering monsters, and reports whether any came.
// It does nothing unless the party is exploring.
func (dl dungeonLevel) wanderingCheck(resting bool) bool {
	if dl.Mode() != crawl.Exploring {
		return false
	}
	w, chance := dl.World, dl.level.WanderingRules().ChanceInSix
	for _, modifier := range [...]struct {
		applies bool
		amount  int
	}{{dl.saved.Noise, 1}, {w.Illumination().Conspicuous, 1}, {resting, -1}} {
		if modifier.applies {
			chance += modifier.amount
		}
	}
	dl.saved.Noise = false
	rolled := w.RollUnder(nil, "wandering", min(max(chance, 0), 6), 6, w.Dice.Of(dice.Wandering))
	w.Emit(&event.WanderingCheck{Chance: rolled.Chance, Roll: rolled.Roll, Encounter: rolled.Passed})
	if rolled.Passed {
		dl.MeetWanderers(dl.RollWanderers())
	}
	return rolled.Passed
}
