package play

import (
	"iter"
	"slices"

	"github.com/osr/osr/engine/internal/kernel"
)

// A purse is the creatures who pay for something together, in the order in which they do.
type purse []*kernel.Creature

// commonPurse holds the players' own characters and their porters. If first is one of them, it pays first.
func (g *Game) commonPurse(first *kernel.Creature) purse {
	payers := slices.Concat(purse(g.World.Party.Own()), g.World.Porters())
	if first != nil && first.Hired() { // what it has been handed is for its own needs
		payers = append(payers, first)
	}
	if i := slices.Index(payers, first); i > 0 {
		payers = slices.Insert(slices.Delete(payers, i, i+1), 0, first)
	}
	return payers
}

func (p purse) worthCP() (cp int) {
	for _, payer := range p {
		cp += payer.Inventory.Coins.WorthCP()
	}
	return cp
}

// shares yields each who would pay towards a price, and how much.
func (p purse) shares(cp int) iter.Seq2[*kernel.Creature, int] {
	return func(yield func(*kernel.Creature, int) bool) {
		for _, payer := range p {
			share := min(cp, payer.Inventory.Coins.WorthCP())
			if cp -= share; cp == 0 && share == 0 || share > 0 && !yield(payer, share) {
				return
			}
		}
	}
}

func (p purse) pay(cp int) {
	for payer, share := range p.shares(cp) {
		kernel.Pay(&payer.Inventory.Coins, share)
	}
}
