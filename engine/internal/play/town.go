package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

func (g *Game) checkPurchaseEquipment(c crawl.PurchaseEquipment) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	return g.World.CheckPurchase(g.member(c.CharacterID), c.ItemIDs)
}

func (g *Game) purchaseEquipment(c crawl.PurchaseEquipment) {
	w, buyer := g.World, g.member(c.CharacterID)
	var bought kernel.Loot
	for _, id := range c.ItemIDs {
		bought.Items = append(bought.Items, w.Buy(buyer, w.Catalog.Item(id)))
	}
	w.Stow(buyer, bought)
	goods := bought.Goods()
	goods.ItemIDs = g.canonical(c.ItemIDs)
	w.Emit(&event.ItemAcquired{CharacterID: buyer.ID, Goods: goods, Origin: "purchase"})
}

func (g *Game) ownerOfValuable(id string) *kernel.Creature {
	for _, member := range g.World.Party {
		if slices.ContainsFunc(member.Inventory.Valuables, func(v *kernel.Valuable) bool { return v.ID == id }) {
			return member
		}
	}
	return nil
}

func (g *Game) checkSellTreasure(c crawl.SellTreasure) *event.Rejection {
	for i, id := range c.ItemIDs {
		item := g.World.PartyItem(id)
		if refusal := cmp.Or(refuseIf(item != nil && item.ID != "", "town.sell.no_fixed_value", "item", id),
			refuseIf(g.ownerOfValuable(id) == nil || slices.Contains(c.ItemIDs[:i], id), "exploration.item.not_carried", "item", id)); refusal != nil {
			return refusal
		}
	}
	return nil
}

func (g *Game) sellTreasure(c crawl.SellTreasure) {
	var sales []*event.TreasureSold
	for _, id := range c.ItemIDs {
		owner := g.ownerOfValuable(id)
		i := slices.IndexFunc(sales, func(sale *event.TreasureSold) bool { return sale.CharacterID == owner.ID })
		if i < 0 {
			i, sales = len(sales), append(sales, &event.TreasureSold{CharacterID: owner.ID})
		}
		sold, _ := g.World.Take(owner, []string{id}, event.Coins{})
		owner.Inventory.Coins.GP += sold.Valuables[0].GP
		sales[i].InstanceIDs, sales[i].GPValue = append(sales[i].InstanceIDs, id), sales[i].GPValue+sold.Valuables[0].GP
	}
	for _, sale := range sales {
		g.World.Emit(sale)
	}
}

// templeServices returns what the temple sells, at this adventure's prices.
func (g *Game) templeServices() []catalog.Service {
	services := slices.Clone(g.World.System.Temple)
	for i := range services {
		if price, own := g.Adventure.Town.HealingPrices[services[i].Name]; own {
			services[i].GP = price
		}
	}
	return services
}

func (g *Game) resolveService(c crawl.PurchaseHealing) (casting *kernel.Casting, gp int) {
	w, services := g.World, g.templeServices()
	i := slices.IndexFunc(services, func(s catalog.Service) bool { return s.Name == c.Service })
	if i < 0 {
		return nil, 0
	}
	spell := w.Catalog.Spell(services[i].Spell)
	level := max(c.CasterLevel, w.LowestLevel("divine", spell))
	aim := kernel.Aim{Targets: []*kernel.Creature{g.member(c.CharacterID)}}
	return &kernel.Casting{Caster: w.Bystander("temple", "divine", level), SpellID: spell.ID, Mode: c.SpellMode, Aim: aim, Level: level}, services[i].GP
}

func (g *Game) checkPurchaseHealing(c crawl.PurchaseHealing) *event.Rejection {
	casting, gp := g.resolveService(c)
	if refusal := cmp.Or(g.checkMember(c.CharacterID), refuseIf(casting == nil, "town.healing.unknown_service", "service", c.Service)); refusal != nil {
		return refusal
	}
	if refusal := g.World.CheckCast(casting).First(); refusal != nil {
		return refusal
	}
	if !g.World.CouldHelp(casting) {
		return event.Reject("town.healing.no_effect").With("character", c.CharacterID).With("service", c.Service)
	}
	funds := 0
	for _, member := range g.World.Party {
		funds += member.Inventory.Coins.WorthGP()
	}
	if funds < gp {
		return event.Reject("items.purchase.insufficient_funds").WithInt("cost_gp", gp)
	}
	return nil
}

func (g *Game) purchaseHealing(c crawl.PurchaseHealing) {
	casting, owed := g.resolveService(c)
	purchased := &event.HealingPurchased{CharacterID: c.CharacterID, Service: c.Service, CostGP: owed}
	for _, payer := range slices.Concat(casting.Targets, g.World.Party) {
		if gp := min(owed, payer.Inventory.Coins.WorthGP()); gp > 0 {
			kernel.Pay(&payer.Inventory.Coins, 100*gp)
			owed, purchased.Payers, purchased.PaymentsGP = owed-gp, append(purchased.Payers, payer.ID), append(purchased.PaymentsGP, gp)
		}
	}
	g.World.Emit(purchased)
	g.World.Cast(casting)
}

// wealth is the worth in cp of all the coins and valuables of the members and their porters.
func (g *Game) wealth() (cp int) {
	for _, member := range g.World.Party {
		cp += g.World.WorthCP(&member.Inventory.Loot)
	}
	for _, c := range slices.Concat(g.World.Porters(), g.World.Absent()) {
		if c.IsPorter() {
			cp += g.World.WorthCP(&c.Inventory.Loot)
		}
	}
	return cp
}

func (g *Game) awardTrip() {
	s := &g.saved
	award := &event.AdventureXPAward{MonsterXP: s.MonsterXP, Survivors: kernel.IDs(g.World.Party.Living())}
	if s.StartWealth != nil {
		gain := g.wealth() - *s.StartWealth
		award.TreasureXP, s.Shortfall = max(gain, 0)/100, max(-gain, 0)
	}
	s.MonsterXP, s.StartWealth = 0, nil
	if total := award.MonsterXP + award.TreasureXP; total > 0 && g.anyoneAlive() && g.World.Rules.XPAwardTiming != "immediate" {
		award.Share = total / len(award.Survivors)
		g.World.Emit(award)
		g.divideXP(total)
	}
}

func (g *Game) divideXP(total int) {
	living := g.World.Party.Living()
	for _, member := range living {
		if share := total / len(living); share > 0 {
			g.World.AwardXP(member, share)
		}
	}
	if len(living) > 0 && total >= len(living) {
		g.World.TellAlliesOfXP(total / len(living))
	}
}
