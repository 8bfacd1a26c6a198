package play

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() {
	handle(anywhere.reorderParty, anywhere.checkReorderParty)
}

func canWalk(c *kernel.Creature) bool { return c.Can(catalog.Moving) }

func (g *Game) checkMobile() *event.Rejection {
	if g.World.Pace() == 0 {
		return event.Reject("exploration.move.cannot_move").With("reason", "overloaded")
	}
	for _, member := range g.World.Party {
		if member.Alive() && !member.Can(catalog.Moving) && (!member.Hauled() || !slices.ContainsFunc(g.World.Party, canWalk)) {
			return event.Reject("exploration.move.cannot_move").With("character", member.ID)
		}
	}
	return nil
}

func (g *Game) checkReorderParty(c crawl.ReorderParty) *event.Rejection {
	_, err := g.World.Party.Reordered(c.Order)
	return refuseIf(err != nil, "exploration.party.bad_order")
}

func (g *Game) reorderParty(c crawl.ReorderParty) {
	g.World.Party, _ = g.World.Party.Reordered(c.Order)
	g.World.Emit(&event.PartyReordered{Order: kernel.IDs(g.World.Party)})
}
