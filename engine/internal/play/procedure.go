package play

import "github.com/osr/osr/engine/crawl"

func (g *Game) runProcedure(c crawl.RunProcedure) {
	switch c.Procedure {
	case "fatigue":
		g.checkFatigue()
	case "provisions":
		g.consumeProvisions()
	default:
		g.onLevel().wanderingCheck(false)
	}
}
