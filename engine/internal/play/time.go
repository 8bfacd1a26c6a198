package play

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() {
	handle(func(g anywhere, c crawl.Rest) { g.Rest(c) }, nil)
}

// MaxRounds is the most time that one command or script call can pass: 28 days.
const MaxRounds = 28 * catalog.Day

// passRounds moves the clock, then serves a meal for each day that has ended.
func (g *Game) passRounds(n int) {
	g.World.Spend(10)
	days := g.World.Ledger.Now.Days()
	g.World.Advance(n)
	for range g.World.Ledger.Now.Days() - days {
		g.consumeProvisions()
	}
}

// passIdleTurns passes turns that count toward neither fatigue nor wandering monsters.
func (g *Game) passIdleTurns(n int) {
	w, openings := g.World, g.openings
	for range n {
		rounds := w.Ledger.Now.ToNextTurn()
		for ; rounds > 1 && slices.ContainsFunc(w.Absent(), w.LiesHere); rounds-- {
			if g.passRounds(1); g.openings != openings {
				return // a body has risen, and the fight begins at once
			}
		}
		g.passRounds(rounds)
	}
}

// spendTurns passes the turns of a player's command. It returns how many went
// by before one that was cut short, by an encounter or the party's death.
func (g *Game) spendTurns(n int, resting bool) (whole int) {
	openings := g.openings
	for g.saved.Odometer = 0; whole < n; whole++ {
		spentAt, atLeisure := g.place, g.atLeisure()
		if g.passIdleTurns(1); atLeisure && spentAt.endTurn(resting, openings) {
			break
		}
	}
	return whole
}

// spendTask passes the turn that a member's task takes, or a share of it for one who does several in a turn.
func (g *Game) spendTask(memberID string) {
	share := catalog.Turn
	if member := g.member(memberID); member != nil {
		share = max(catalog.Turn/max(member.Value(hook.ValueTasks, 1), 1), 1)
	}
	if g.World.Ledger.Now.ToNextTurn() > share {
		g.passRounds(share)
	} else {
		g.spendTurns(1, false)
	}
}

// PassTime passes rounds for a script. While the party explores, whole turns
// are spent as its own commands spend them.
func (g *Game) PassTime(rounds int) {
	if rounds%catalog.Turn != 0 || g.timekeeping {
		g.passRounds(rounds)
		return
	}
	g.timekeeping = true
	g.spendTurns(rounds/catalog.Turn, false)
	g.timekeeping = false
}

// checkFatigue tires the party if it has gone too long without rest.
func (g *Game) checkFatigue() {
	w, threshold := g.World, 6
	if slices.ContainsFunc(w.Party, func(c *kernel.Creature) bool { return c.Alive() && c.DaysShort() > 0 }) {
		threshold = 3
	}
	if g.saved.Unrested < threshold {
		return
	}
	tired := false
	for _, member := range w.Party.Living() {
		tired = !member.Is(w.System.Effects.Fatigue.Kind) && w.Attach(w.System.Effects.Fatigue, &kernel.Moment{Target: member}) != nil || tired
	}
	if tired {
		w.Emit(&event.Fatigue{Header: kernel.Coded("exploration.fatigue.gained")})
	}
}

// consumeProvisions feeds and waters each living member for one day.
func (g *Game) consumeProvisions() {
	w := g.World
	for _, member := range w.Party.Living() {
		ration := member.Inventory.Ration()
		if ration != nil {
			w.TakeUnit(member, ration)
		}
		g.provide(member, "food", ration != nil, &member.DaysWithoutFood)
		g.provide(member, "water", member.Inventory.Tagged(catalog.Water) != nil, &member.DaysWithoutWater)
		if member.DaysShort() == 0 {
			g.release(member, w.System.Effects.Deprivation)
			continue
		}
		w.Attach(w.System.Effects.Deprivation, &kernel.Moment{Target: member})
		if member.DaysShort() >= 3 {
			w.Apply(&catalog.Outcome{Damage: []catalog.Damage{{Dice: w.System.Starvation}}}, nil, kernel.Moment{Target: member, Stream: w.Dice.Of(dice.Effects)})
		}
	}
}

func (g *Game) provide(member *kernel.Creature, need string, carried bool, daysShort *int) {
	code := "exploration.provisions.short"
	*daysShort++
	if carried || g.place.feeds() {
		*daysShort, code = 0, "exploration.provisions.consumed"
	}
	g.World.Emit(&event.Provisions{Header: kernel.Coded(code), CharacterID: member.ID, Kind: need})
}

func (g *Game) release(c *kernel.Creature, def *catalog.Effect) (released bool) {
	for _, e := range g.World.Ledger.On(c.ID, def.Kind) {
		g.World.Release(e)
		released = true
	}
	return released
}

var restTurns = map[string]int{"turn": 1, "night": 48, "day": 144}

// Rest has the party rest, and reports whether it was left in peace.
func (g *Game) Rest(c crawl.Rest) (unbroken bool) {
	w, turns := g.World, restTurns[c.Kind]
	rested := g.spendTurns(turns, true)
	if !g.anyoneAlive() {
		return false
	}
	if rested > 0 {
		g.recover(rested)
	}
	if rested < turns {
		w.Emit(&event.Rested{Header: kernel.Coded("exploration.rest.interrupted"), Kind: c.Kind})
		return false
	}
	for _, member := range w.Party {
		if c.Kind != "turn" {
			put(&g.saved.Slept, member.ID, true)
		}
		if c.Kind == "day" && member.Alive() {
			w.RestDay(member)
		}
	}
	w.Emit(&event.Rested{Header: kernel.Coded("exploration.rest.rested"), Kind: c.Kind})
	w.Broadcast(hook.OnRest, c.Kind)
	return true
}

func (g *Game) recover(turns int) {
	const turnsToCatchBreath = 3
	w, freshened, revived := g.World, false, false
	for _, member := range w.Party {
		freshened = g.release(member, w.System.Effects.Fatigue) || freshened
	}
	g.saved.Unrested = 0
	if freshened {
		w.Emit(&event.Fatigue{Header: kernel.Coded("exploration.fatigue.recovered")})
	}
	for _, e := range w.Ledger.Effects {
		if e.Def.Kind == w.System.Effects.Exhausted.Kind {
			if e.Credit += turns; e.Credit >= turnsToCatchBreath {
				w.Release(e)
				revived = true
			}
		}
	}
	if revived {
		w.Emit(&event.Exhaustion{Header: kernel.Coded("encounter.exhaustion.recovered")})
	}
}
