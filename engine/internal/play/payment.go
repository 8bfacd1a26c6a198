package play

import (
	"iter"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// Pay takes a sum from the common purse, and reports whether there was enough: from one payer first, or for nil
// from all alike. Any payee saves it. It is no loss to the treasure of a trip.
func (g *Game) Pay(cp int, first, payee *kernel.Creature) bool {
	payers := g.commonPurse(first)
	if short := cp - payers.worthCP(); short > 0 && !g.raise(short) {
		return false
	}
	parts := payers.shares(cp)
	if first == nil {
		parts = payers.equalShares(cp)
	}
	for payer, part := range parts {
		kernel.Pay(&payer.Inventory.Coins, part)
		g.notePayment(payer, part)
	}
	if payee != nil {
		payee.SavingsCP += cp
	}
	referee{g}.discount(-cp)
	g.World.Changed()
	return true
}

func (g *Game) notePayment(payer *kernel.Creature, cp int) {
	if g.paid == nil {
		g.paid = new(event.CoinsPaid)
	}
	paid := g.paid
	i := slices.Index(paid.Payers, payer.ID)
	if i < 0 {
		i, paid.Payers, paid.PaymentsCP = len(paid.Payers), append(paid.Payers, payer.ID), append(paid.PaymentsCP, 0)
	}
	paid.PaymentsCP[i] += cp
	total := paid.Coins.WorthCP() + cp
	paid.Coins = event.Coins{GP: total / 100, SP: total % 100 / 10, CP: total % 10}
}

// reportPayments tells of all a command's payments at once, since a year's wages are thousands.
func (g *Game) reportPayments() {
	for paid := g.paid; paid != nil; paid = g.paid { // a hook on the event may pay again
		g.paid = nil
		g.World.Emit(paid)
	}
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

// equalShares is [purse.shares] in equal parts. What the poorer cannot pay is spread over the rest.
func (p purse) equalShares(cp int) iter.Seq2[*kernel.Creature, int] {
	worth := func(c *kernel.Creature) int { return c.Inventory.Coins.WorthCP() }
	slices.SortStableFunc(p, func(a, b *kernel.Creature) int { return worth(a) - worth(b) })
	return func(yield func(*kernel.Creature, int) bool) {
		for i, payer := range p {
			part := min(cp/(len(p)-i), worth(payer))
			if cp -= part; part > 0 && !yield(payer, part) {
				return
			}
		}
	}
}
