package play

import (
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/battle"
)

// A referee carries out the commands that only the referee or an adventure may give.
type referee struct{ *Game }

func init() {
	handle(referee.endEncounter, nil)
	handle(referee.runProcedure, nil)
}

func (r referee) runProcedure(c crawl.RunProcedure) {
	switch c.Procedure {
	case "fatigue":
		r.checkFatigue()
	case "provisions":
		r.consumeProvisions()
	default:
		r.onLevel().wanderingCheck(false)
	}
}

// endEncounter is the referee's. A parley leaves nobody hostile.
func (r referee) endEncounter(c crawl.EndEncounter) {
	e := r.saved.Encounter
	if c.Outcome == "parley" && battle.IsHostile(e.Attitude()) {
		e.Stance, e.Fought = "indifferent", false
	}
	e.End(c.Outcome, c.ResolveArea)
}
