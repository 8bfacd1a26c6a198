package crawl

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/rules"
)

// PurchaseEquipment buys from the shop, with the member's own coins.
type PurchaseEquipment struct {
	Label       `command:"purchase_equipment" modes:"town"`
	CharacterID string   `json:"character_id" shape:"required"`
	ItemIDs     []string `json:"item_ids" shape:"required,min=1,max=1000"` // One lot for each.
}

func (c PurchaseEquipment) check(g *Game) *event.Rejection {
	if refusal := g.checkActor(c.CharacterID); refusal != nil {
		return refusal
	}
	return g.World.CheckPurchase(g.member(c.CharacterID), c.ItemIDs)
}

func (c PurchaseEquipment) apply(g *Game) {
	w, buyer := g.World, g.member(c.CharacterID)
	var bought rules.Loot
	for _, id := range c.ItemIDs {
		bought.Items = append(bought.Items, w.Buy(buyer, w.Catalog.Item(id)))
	}
	w.Stow(buyer, bought)
	goods := bought.Goods()
	goods.ItemIDs = g.canonical(c.ItemIDs)
	w.Emit(&event.ItemAcquired{CharacterID: buyer.ID, Goods: goods, Origin: "purchase"})
}

// SellTreasure turns gems and jewellery into gold, at full value.
type SellTreasure struct {
	Label   `command:"sell_treasure" modes:"town"`
	ItemIDs []string `json:"item_ids" shape:"required,min=1,max=1000"` // Valuables of any members.
}

func (g *Game) ownerOfValuable(id string) *rules.Creature {
	for _, member := range g.World.Party {
		if slices.ContainsFunc(member.Inventory.Valuables, func(v *rules.Valuable) bool { return v.ID == id }) {
			return member
		}
	}
	return nil
}

func (c SellTreasure) check(g *Game) *event.Rejection {
	for i, id := range c.ItemIDs {
		item := g.World.PartyItem(id)
		if refusal := cmp.Or(refuseIf(item != nil && item.ID != "", "town.sell.no_fixed_value", "item", id),
			refuseIf(g.ownerOfValuable(id) == nil || slices.Contains(c.ItemIDs[:i], id), "exploration.item.not_carried", "item", id)); refusal != nil {
			return refusal
		}
	}
	return nil
}

func (c SellTreasure) apply(g *Game) {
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

// TempleServices returns what the temple sells, at this adventure's prices.
func (g *Game) TempleServices() []catalog.Service {
	services := slices.Clone(g.World.System.Temple)
	for i := range services {
		if price, own := g.Adventure.Town.HealingPrices[services[i].Name]; own {
			services[i].GP = price
		}
	}
	return services
}

// PurchaseHealing pays the temple for a spell. The patient pays first, then the others.
type PurchaseHealing struct {
	Label       `command:"purchase_healing" modes:"town"`
	CharacterID string `json:"character_id" shape:"required"`
	Service     string `json:"service" shape:"required"`                     // One of the temple's, such as cure_light_wounds or raise_dead.
	CasterLevel int    `json:"caster_level,omitempty" shape:"min=1,max=100"` // By default the least that can cast it.
	SpellMode   string `json:"spell_mode,omitempty"`                         // By default the spell's first.
}

func (c PurchaseHealing) resolve(g *Game) (casting *rules.Casting, gp int) {
	w, services := g.World, g.TempleServices()
	i := slices.IndexFunc(services, func(s catalog.Service) bool { return s.Name == c.Service })
	if i < 0 {
		return nil, 0
	}
	spell := w.Catalog.Spell(services[i].Spell)
	level := max(c.CasterLevel, w.LowestLevel("divine", spell))
	aim := rules.Aim{Targets: []*rules.Creature{g.member(c.CharacterID)}}
	return &rules.Casting{Caster: w.Bystander("temple", "divine", level), SpellID: spell.ID, Mode: c.SpellMode, Aim: aim, Level: level}, services[i].GP
}

func (c PurchaseHealing) check(g *Game) *event.Rejection {
	casting, gp := c.resolve(g)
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

func (c PurchaseHealing) apply(g *Game) {
	casting, owed := c.resolve(g)
	purchased := &event.HealingPurchased{CharacterID: c.CharacterID, Service: c.Service, CostGP: owed}
	for _, payer := range slices.Concat(casting.Targets, g.World.Party) {
		if gp := min(owed, payer.Inventory.Coins.WorthGP()); gp > 0 {
			rules.Pay(&payer.Inventory.Coins, 100*gp)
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
	award := &event.AdventureXPAward{MonsterXP: s.MonsterXP, Survivors: rules.IDs(g.World.Party.Living())}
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
