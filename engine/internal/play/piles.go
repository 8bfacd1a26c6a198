package play

import (
	"slices"

	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
)

const pileID = "pile"

// inSight parts a pile into what the party sees and the items that are invisible.
func (g *Game) inSight(p *pile) (seen *pile, unseen []*kernel.Item) {
	for _, item := range p.Items {
		if slices.ContainsFunc(g.World.EffectsOn(item), func(e *ledger.Effect) bool { return e.Def.Is("invisible") }) {
			unseen = append(unseen, item)
		}
	}
	seen = p
	if unseen != nil {
		seen = new(*p)
		seen.Items = slices.DeleteFunc(slices.Clone(p.Items), func(item *kernel.Item) bool { return slices.Contains(unseen, item) })
	}
	return seen, unseen
}

func (g *Game) seesPile() bool {
	seen, _ := g.inSight(g.place.pile())
	return !seen.Empty()
}

func (g *Game) takeFromPile(item *kernel.Item) {
	p := g.place.pile()
	item.Quantity--
	p.Items = slices.DeleteFunc(p.Items, func(stack *kernel.Item) bool { return stack.Quantity == 0 })
	if p.Empty() {
		delete(g.here.Piles, g.saved.Cell.String())
	}
}
