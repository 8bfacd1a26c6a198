package delve

import "github.com/osr/osr/engine/crawl"

func (g *Game) runProcedure(c crawl.RunProcedure) {
	switch c.Procedure {
	case "fatigue":
		g.CheckFatigue()
	case "provisions":
		g.ConsumeProvisions()
	default:
		g.WanderingCheck(false)
	}
}
