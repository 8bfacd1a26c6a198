package play

import (
	"cmp"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// checkCargo checks goods that go into a holding, which anyone may fill, or that come from one, which only its owner may empty.
func (g *Game) checkCargo(c crawl.GiveItems) *event.Rejection {
	w, refs := g.World, g.canonical(c.ItemIDs)
	if into := w.Holding(c.RecipientID); into != nil {
		if refusal := cmp.Or(g.checkReach(into.ID), g.checkBearer(c.CharacterID)); refusal != nil {
			return refusal
		}
		return w.CheckStow(w.Creature(c.CharacterID), into, refs, c.Coins)
	}
	from := w.Holding(c.CharacterID)
	cargo := kernel.Inventory{Loot: from.Cargo}
	return cmp.Or(g.checkReach(from.ID), g.checkActor(c.RecipientID), g.checkOwner(from, c.RecipientID), cargo.CheckHolds(refs, c.Coins))
}

func (g *Game) movesCargo(c crawl.GiveItems) bool {
	return g.World.Holding(c.CharacterID) != nil || g.World.Holding(c.RecipientID) != nil
}

func (g *Game) moveCargo(c crawl.GiveItems) {
	w, refs := g.World, g.canonical(c.ItemIDs)
	if into := w.Holding(c.RecipientID); into != nil {
		w.StowIn(into, w.Creature(c.CharacterID), refs, c.Coins)
	} else {
		w.Unload(w.Holding(c.CharacterID), w.Creature(c.RecipientID), refs, c.Coins)
	}
}

// MoveCargo stows or takes goods for a script, or returns why the command that does so would be refused.
func (g *Game) MoveCargo(c crawl.GiveItems) error {
	if refusal := g.checkCargo(c); refusal != nil {
		return refusal
	}
	g.moveCargo(c)
	return nil
}

// cargoWorth is the worth in cp of the coins and valuables in all the holdings, wherever they are.
func (g *Game) cargoWorth() (cp int) {
	for _, h := range g.World.Holdings() {
		cp += g.World.WorthCP(&h.Cargo)
	}
	return cp
}

// stowing offers to put some goods in each holding that takes cargo.
func (l *lister) stowing(bearer *kernel.Creature, name string, refs []string, coins event.Coins) {
	if l.holds == nil {
		l.holds = []*kernel.Holding{}
		for _, h := range l.World.HoldingsAtHand() {
			if l.World.Capacity(h) > 0 {
				l.holds = append(l.holds, h)
			}
		}
	}
	for _, h := range l.holds {
		l.try(crawl.GiveItems{CharacterID: bearer.ID, RecipientID: h.ID, ItemIDs: refs, Coins: coins},
			"%s: stow %s in %s", bearer.Label(), name, l.holdingLabel(h))
	}
}

// unloading offers to take each thing out of the holdings at hand.
func (l *lister) unloading(member *kernel.Creature) {
	for _, h := range l.World.HoldingsAtHand() {
		take := func(name string, refs []string, coins event.Coins) {
			l.try(crawl.GiveItems{CharacterID: h.ID, RecipientID: member.ID, ItemIDs: refs, Coins: coins},
				"%s: take %s from %s", member.Label(), name, l.holdingLabel(h))
		}
		alike := lookalikesIn(&kernel.Inventory{Loot: h.Cargo})
		for _, item := range distinct(h.Cargo.Items) {
			take(alike.label(item), []string{item.Ref()}, event.Coins{})
		}
		eachTreasure(&h.Cargo, take)
	}
}
