package play

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/kernel"
)

// Pay takes a sum from the common purse, and reports whether there was enough: from one payer first, or for nil
// from all alike. Any payee saves it. It is no loss to the treasure of a trip.
func (g *Game) Pay(cp int, first, payee *kernel.Creature) bool {
	payers := g.commonPurse(first)
	if short := cp - payers.worthCP(); short > 0 && !g.raise(short) {
		return false
	}
	if first == nil {
		payers.payAlike(cp)
	} else {
		payers.pay(cp)
	}
	if payee != nil {
		payee.SavingsCP += cp
	}
	referee{g}.discount(-cp)
	g.World.Changed()
	return true
}

// FundsCP is the most that the party could pay.
func (g *Game) FundsCP() int {
	cp := g.commonPurse(nil).worthCP()
	for _, v := range g.saleable() {
		cp += 100 * v.GP
	}
	return cp
}

// saleable returns the valuables that the players' own characters could sell here.
func (g *Game) saleable() (valuables []*kernel.Valuable) {
	if g.Mode() == crawl.Town {
		for _, c := range g.World.Party.Own() {
			valuables = append(valuables, c.Inventory.Valuables...)
		}
	}
	g.World.Spend(10 * len(valuables))
	return valuables
}

// raise sells the cheapest valuables, if they would make up a sum.
func (g *Game) raise(cp int) bool {
	valuables := g.saleable()
	slices.SortStableFunc(valuables, func(a, b *kernel.Valuable) int { return a.GP - b.GP })
	var sale crawl.SellTreasure
	for _, v := range valuables {
		if sale.ItemIDs, cp = append(sale.ItemIDs, v.ID), cp-100*v.GP; cp <= 0 {
			town{g}.sellTreasure(sale)
			return true
		}
	}
	return false
}

// payAlike takes equal parts. What the poorer cannot pay is spread over the rest.
func (p purse) payAlike(cp int) {
	worth := func(c *kernel.Creature) int { return c.Inventory.Coins.WorthCP() }
	slices.SortStableFunc(p, func(a, b *kernel.Creature) int { return worth(a) - worth(b) })
	for i, payer := range p {
		part := min(cp/(len(p)-i), worth(payer))
		kernel.Pay(&payer.Inventory.Coins, part)
		cp -= part
	}
}
