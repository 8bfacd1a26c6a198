package battle

import (
	"slices"

	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

const longestChase = 30

// A Pursuit is a chase, in which each side is one body.
type Pursuit struct {
	Gap   int `json:"gap_feet"`
	Round int `json:"round"`
}

// pursuers returns the foes who could give chase, and the slowest one's rate.
func (e *Encounter) pursuers(provoked bool) (pursuers []*Fighter, rate int) {
	for _, f := range e.FoeLine {
		if zeal := f.zeal(); f.mobile() && !f.running() && (zeal > 1 || zeal > 0 && provoked) {
			if pursuers = append(pursuers, f); len(pursuers) == 1 || f.Movement() < rate {
				rate = f.Movement()
			}
		}
	}
	return pursuers, rate
}

// Pace is the party's rate in a chase. Those who can run carry the rest, and with none it stands still.
func (e *Encounter) Pace() int {
	if !slices.ContainsFunc(e.PartyLine, func(f *Fighter) bool { return f.Kind == kernel.Character && f.mobile() }) {
		return 0
	}
	return e.w.Pace()
}

// startPursuit reports whether anyone can keep up with the party.
func (e *Encounter) startPursuit(provoked bool) bool {
	pursuers, rate := e.pursuers(provoked)
	if pursuers == nil || e.Pace() > rate && !slices.ContainsFunc(pursuers, (*Fighter).relentless) {
		return false
	}
	e.Pursuit, e.MonstersSurprised = &Pursuit{Gap: e.GroupDistance(pursuers[0].group)}, false
	for _, f := range e.FoeLine {
		if slices.Contains(pursuers, f) {
			e.Pursuit.Gap = min(e.Pursuit.Gap, e.GroupDistance(f.group))
		} else if f.Alive() {
			f.Gone = true
		}
	}
	return true
}

// Evade has the party run. The bait, if any, is treasure or food.
func (e *Encounter) Evade(bait string) {
	if !e.startPursuit(IsHostile(e.Stance)) {
		e.w.Emit(&event.Evasion{Header: kernel.Coded("encounter.evasion.succeeded")})
		e.End("evaded", false)
		return
	}
	e.w.Emit(&event.Evasion{Header: kernel.Coded("encounter.evasion.pursuit")})
	e.Chase(bait)
}

// Chase runs one round of a pursuit.
func (e *Encounter) Chase(bait string) {
	if !e.passRound() {
		return
	}
	p := e.Pursuit
	p.Round++
	report := func(outcome string) {
		e.w.Emit(&event.Pursuit{Header: kernel.Coded("encounter.pursuit." + outcome), Round: p.Round, GapFeet: p.Gap})
	}
	pursuers, rate := e.pursuers(true)
	tempted := slices.ContainsFunc(pursuers, func(f *Fighter) bool { return bait == wants(f.Creature) && !f.relentless() })
	switch {
	case pursuers == nil:
		report("escaped")
	case tempted && e.w.Dice.Of(dice.Encounter).Die(6) <= 3:
		report("distracted")
	default:
		if p.Gap = max(p.Gap+e.Pace()-rate, 0); p.Gap <= reach {
			report("caught")
			e.StartBattle()
			return
		}
		if p.Round < longestChase || e.Pace() == 0 {
			report("round")
			return
		}
		for _, member := range e.w.Party.Living() {
			e.w.Attach(e.w.System.Effects.Exhausted, &kernel.Moment{Target: member})
		}
		e.w.Emit(&event.Exhaustion{Header: kernel.Coded("encounter.exhaustion.gained")})
		report("escaped")
	}
	e.End("escaped", false)
}

func wants(c *kernel.Creature) string {
	intelligent := c.Is("person")
	if template := c.Template(); template != nil && template.Intelligent != nil {
		intelligent = *template.Intelligent
	}
	if intelligent {
		return "treasure"
	}
	return "food"
}

func (f *Fighter) zeal() int        { return f.Value(hook.ValuePursuit, 1) }
func (f *Fighter) relentless() bool { return f.zeal() > 1 }
