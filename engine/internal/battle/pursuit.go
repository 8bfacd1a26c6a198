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

// lineUpChase leaves on the line only the foes who give chase.
func (e *Encounter) lineUpChase(pursuers []*Fighter) {
	e.Pursuit, e.MonstersSurprised = &Pursuit{Gap: e.lead(pursuers)}, false
	chasing := make(map[*Fighter]bool, len(pursuers))
	for _, f := range pursuers {
		chasing[f] = true
	}
	for _, f := range e.FoeLine {
		f.Gone = f.Gone || f.Alive() && !chasing[f]
	}
}

// lead is the feet between the party and the nearest group of some pursuers.
func (e *Encounter) lead(pursuers []*Fighter) int {
	feet := e.GroupDistance(pursuers[0].group)
	for i, f := range pursuers[1:] {
		if f.group != pursuers[i].group {
			feet = min(feet, e.GroupDistance(f.group))
		}
	}
	return feet
}

// flee has the party run. It calls away if nobody can keep up, and chase once a pursuit has begun. A hook may settle it instead.
func (e *Encounter) flee(provoked bool, bait string, away, chase func()) {
	pursuers, rate := e.pursuers(provoked)
	if pursuers == nil {
		away()
		return
	}
	usual := false
	step := kernel.Moment{Amount: e.lead(pursuers)}
	if step.Detail().Targets = creatures(pursuers); tempts(bait, pursuers) {
		step.Name = bait
	}
	e.w.Step(hook.InsteadEvasion, nil, &step, func(*kernel.Moment) { usual = true })
	switch {
	case e.over || e.w.Party.Fallen():
	case !usual:
		e.lineUpChase(pursuers)
		e.Pursuit.Gap = step.Value()
		e.StartBattle()
	case e.Pace() > rate && !slices.ContainsFunc(pursuers, (*Fighter).relentless):
		away()
	default:
		e.lineUpChase(pursuers)
		chase()
	}
}

// Evade has the party run. The bait, if any, is treasure or food.
func (e *Encounter) Evade(bait string) {
	e.flee(IsHostile(e.Stance), bait, func() {
		e.w.Emit(&event.Evasion{Header: kernel.Coded("encounter.evasion.succeeded")})
		e.End("evaded", false)
	}, func() {
		e.w.Emit(&event.Evasion{Header: kernel.Coded("encounter.evasion.pursuit")})
		e.Chase(bait)
	})
}

func tempts(bait string, pursuers []*Fighter) bool {
	return slices.ContainsFunc(pursuers, func(f *Fighter) bool { return bait == wants(f.Creature) && !f.relentless() })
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
	switch {
	case pursuers == nil:
		report("escaped")
	case tempts(bait, pursuers) && e.w.Dice.Of(dice.Encounter).Die(6) <= 3:
		report("distracted")
	default:
		if p.Gap = max(p.Gap+(e.Pace()-rate)*e.Scale(), 0); p.Gap <= reach {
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
