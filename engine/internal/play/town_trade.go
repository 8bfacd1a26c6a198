package play

import (
	"cmp"
	"math"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

func init() {
	handle(town.purchaseEquipment, town.checkPurchaseEquipment)
	handle(town.sellTreasure, town.checkSellTreasure)
	handle(town.purchaseHealing, town.checkPurchaseHealing)
}

func (t town) checkPurchaseEquipment(c crawl.PurchaseEquipment) *event.Rejection {
	if refusal := t.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	if refusal := t.World.CheckPurchase(c.ItemIDs, math.MaxInt); refusal != nil {
		return refusal
	}
	for _, id := range c.ItemIDs {
		if !t.Town().Shop.Sells(t.World.Catalog.Item(id)) {
			return event.Reject("items.purchase.not_stocked").With("item", id)
		}
	}
	if bill := t.bill(c.ItemIDs); bill > t.purseFor(c).worthCP() {
		return event.Reject("items.purchase.insufficient_funds").WithInt("cost_gp", (bill+99)/100)
	}
	return nil
}

func (t town) purseFor(c crawl.PurchaseEquipment) purse {
	if c.Pooled {
		return t.commonPurse(t.member(c.CharacterID))
	}
	return purse{t.member(c.CharacterID)}
}

// bill is the price in cp of one lot for each id. What the shop does not sell adds nothing.
func (t town) bill(itemIDs []string) (cp int) {
	for _, id := range itemIDs {
		if def := t.World.Catalog.Item(id); def != nil && def.Cost != nil {
			cp += t.Town().Shop.Price(int(*def.Cost))
		}
	}
	return cp
}

func (t town) purchaseEquipment(c crawl.PurchaseEquipment) {
	w, buyer := t.World, t.member(c.CharacterID)
	var bought kernel.Loot
	for _, id := range c.ItemIDs {
		def := w.Catalog.Item(id)
		t.purseFor(c).pay(t.bill([]string{id}))
		bought.Items = append(bought.Items, w.NewItem(def, def.Lot))
	}
	w.Stow(buyer, bought)
	goods := bought.Goods()
	goods.ItemIDs = t.canonical(c.ItemIDs)
	w.Emit(&event.ItemAcquired{CharacterID: buyer.ID, Goods: goods, Origin: "purchase"})
}

func (t town) checkSellTreasure(c crawl.SellTreasure) *event.Rejection {
	for i, id := range c.ItemIDs {
		item := t.World.PartyItem(id)
		if refusal := cmp.Or(refuseIf(item != nil && item.ID != "", "town.sell.no_fixed_value", "item", id),
			refuseIf(t.ownerOfValuable(id) == nil || slices.Contains(c.ItemIDs[:i], id), "exploration.item.not_carried", "item", id)); refusal != nil {
			return refusal
		}
	}
	return nil
}

func (t town) sellTreasure(c crawl.SellTreasure) {
	var sales []*event.TreasureSold
	for _, id := range c.ItemIDs {
		owner := t.ownerOfValuable(id)
		i := slices.IndexFunc(sales, func(sale *event.TreasureSold) bool { return sale.CharacterID == owner.ID })
		if i < 0 {
			i, sales = len(sales), append(sales, &event.TreasureSold{CharacterID: owner.ID})
		}
		sold, _ := t.World.Take(owner, []string{id}, event.Coins{})
		owner.Inventory.Coins.GP += sold.Valuables[0].GP
		sales[i].InstanceIDs, sales[i].GPValue = append(sales[i].InstanceIDs, id), sales[i].GPValue+sold.Valuables[0].GP
	}
	for _, sale := range sales {
		t.World.Emit(sale)
	}
}

// templeServices returns what the temple sells, at this town's prices.
func (t town) templeServices() []catalog.Service {
	services := slices.Clone(t.World.System.Temple)
	if sold := t.Town().Temple; sold != nil {
		services = slices.DeleteFunc(services, func(s catalog.Service) bool { return !slices.Contains(sold, s.Name) })
	}
	for i := range services {
		if price, own := t.Town().HealingPrices[services[i].Name]; own {
			services[i].GP = price
		}
	}
	return services
}

func (t town) resolveService(c crawl.PurchaseHealing) (casting *kernel.Casting, gp int) {
	w, services := t.World, t.templeServices()
	i := slices.IndexFunc(services, func(s catalog.Service) bool { return s.Name == c.Service })
	if i < 0 {
		return nil, 0
	}
	spell := w.Catalog.Spell(services[i].Spell)
	level := max(c.CasterLevel, w.LowestLevel("divine", spell))
	aim := kernel.Aim{Targets: []*kernel.Creature{t.member(c.CharacterID)}}
	return &kernel.Casting{Caster: w.Bystander("temple", "divine", level), SpellID: spell.ID, Mode: c.SpellMode, Aim: aim, Level: level}, services[i].GP
}

func (t town) checkPurchaseHealing(c crawl.PurchaseHealing) *event.Rejection {
	casting, gp := t.resolveService(c)
	if refusal := cmp.Or(t.checkMember(c.CharacterID), refuseIf(casting == nil, "town.healing.unknown_service", "service", c.Service)); refusal != nil {
		return refusal
	}
	if refusal := t.World.CheckCast(casting).First(); refusal != nil {
		return refusal
	}
	if !t.World.CouldHelp(casting) {
		return event.Reject("town.healing.no_effect").With("character", c.CharacterID).With("service", c.Service)
	}
	funds := 0
	for _, member := range t.World.Party {
		funds += member.Inventory.Coins.WorthGP()
	}
	if funds < gp {
		return event.Reject("items.purchase.insufficient_funds").WithInt("cost_gp", gp)
	}
	return nil
}

func (t town) purchaseHealing(c crawl.PurchaseHealing) {
	casting, owed := t.resolveService(c)
	purchased := &event.HealingPurchased{CharacterID: c.CharacterID, Service: c.Service, CostGP: owed}
	for _, payer := range slices.Concat(casting.Targets, t.World.Party) {
		if gp := min(owed, payer.Inventory.Coins.WorthGP()); gp > 0 {
			kernel.Pay(&payer.Inventory.Coins, 100*gp)
			owed, purchased.Payers, purchased.PaymentsGP = owed-gp, append(purchased.Payers, payer.ID), append(purchased.PaymentsGP, gp)
		}
	}
	t.World.Emit(purchased)
	t.World.Cast(casting)
}

func (t town) prices() (shop, temple []crawl.PriceView) {
	for _, service := range t.templeServices() {
		name := t.World.Catalog.Spell(service.Spell).Name
		temple = append(temple, crawl.PriceView{ID: service.Name, Name: name, CostCP: 100 * service.GP, Lot: 1})
	}
	return t.shop(), temple
}

func (t town) shop() (stock []crawl.PriceView) {
	for _, id := range t.World.Catalog.Stocked() {
		if def := t.World.Catalog.Item(id); t.Town().Shop.Sells(def) {
			ware := t.wareView(def)
			ware.CostCP = t.bill([]string{id})
			stock = append(stock, ware)
		}
	}
	return stock
}
