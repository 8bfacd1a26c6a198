package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() {
	handle(anywhere.evade, anywhere.checkEvade)
}

// spareRation returns the food that a member would drop, or nil if there is none that they can part with.
func (g *Game) spareRation(c crawl.Evade, member *kernel.Creature) *kernel.Item {
	if c.Drop != "food" {
		return nil
	}
	spare := kernel.Inventory{}
	for item := range member.Inventory.All {
		if item.Template().Has(catalog.Ration) && g.World.CheckRelease(member, item) == nil {
			spare.Items = append(spare.Items, item)
		}
	}
	return spare.Ration()
}

// baitOf returns what a member would drop.
func (g *Game) baitOf(c crawl.Evade, member *kernel.Creature) (refs []string, coins event.Coins) {
	if ration := g.spareRation(c, member); ration != nil {
		refs = []string{ration.Ref()}
	} else if c.Drop == "treasure" {
		coins = member.Inventory.Coins
	}
	return refs, coins
}

func (g *Game) checkEvade(c crawl.Evade) *event.Rejection {
	lacking := c.Drop == "food" || c.Drop == "treasure"
	for _, member := range g.World.Party.Living() {
		refs, coins := g.baitOf(c, member)
		lacking = lacking && refs == nil && coins.Count() == 0
	}
	return cmp.Or(refuseIf(g.chased(), "encounter.evade.already_evading"), refuseIf(lacking, "encounter.evade.nothing_to_drop", "drop", c.Drop),
		g.checkMobileWithoutBait(c))
}

// checkMobileWithoutBait weighs the party as it would run. It puts every pack back as it was.
func (g *Game) checkMobileWithoutBait(c crawl.Evade) *event.Rejection {
	for _, member := range g.World.Party.Living() {
		inv := &member.Inventory
		defer func(whole kernel.Inventory) { *inv = whole }(*inv)
		switch ration := g.spareRation(c, member); {
		case c.Drop == "treasure":
			inv.Coins = event.Coins{}
		case ration != nil && ration.Quantity == 1:
			inv.Items = slices.DeleteFunc(slices.Clone(inv.Items), func(item *kernel.Item) bool { return item == ration })
		}
	}
	return g.checkMobile()
}

func (g *Game) evade(c crawl.Evade) {
	for _, member := range g.World.Party.Living() {
		if refs, coins := g.baitOf(c, member); refs != nil || coins.Count() > 0 {
			g.putDown(member, refs, coins)
		}
	}
	g.saved.Encounter.Evade(c.Drop)
}
