package play

import (
	"cmp"
	"fmt"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/internal/kernel"
)

func (t town) offerCommands(l *lister) {
	for _, d := range l.Adventure.Dungeons {
		l.try(crawl.EnterDungeon{DungeonID: d.ID}, "Set out for %s", cmp.Or(d.Name, d.ID))
	}
	if t.Adventure.Region != nil {
		wilds(t).offerJourneys(l)
		l.try(crawl.GoOutside{}, "Go out into the country")
	}
	t.offerDowntime(l)
	buyers := l.variantsOf(l.World.Party, func(id string) crawl.Named { return crawl.Named{CharacterID: id} })
	for _, ware := range t.shop() {
		noun := english.Noun{Name: ware.Name, Article: english.Article(l.World.Catalog.Item(ware.ID).Article)}
		deed := fmt.Sprintf(": buy %s (%g gp)", noun.Lower().Name, float64(ware.CostCP)/100)
		purchase := crawl.PurchaseEquipment{ItemIDs: []string{ware.ID}, Pooled: true}
		l.offerFan(crawl.Offer{Command: purchase}, fan{kind: "buy " + ware.ID, among: buyers, after: deed})
	}
	var valuables []*kernel.Valuable
	var ids []string
	for _, member := range l.World.Party {
		for _, service := range t.templeServices() {
			l.healing(member, service)
		}
		for _, valuable := range member.Inventory.Valuables {
			valuables, ids = append(valuables, valuable), append(ids, valuable.ID)
		}
	}
	if len(ids) > 1 {
		l.try(crawl.SellTreasure{ItemIDs: ids[:min(len(ids), 1000)]}, "Sell all gems and jewellery")
	}
	for _, valuable := range valuables {
		l.try(crawl.SellTreasure{ItemIDs: []string{valuable.ID}}, "Sell %s", valuable.Label())
	}
}

func (l *lister) healing(member *kernel.Creature, service catalog.Service) {
	_, modes := l.World.Catalog.Spell(service.Spell).Form(false)
	for i, mode := range modes {
		cure, name := crawl.PurchaseHealing{CharacterID: member.ID, Service: service.Name}, spaced(service.Name)
		if i > 0 {
			cure.SpellMode, name = mode.Key, name+", to "+cmp.Or(mode.Name, spaced(mode.Key))+","
		}
		l.try(cure, "%s: %s at the temple (%d gp)", member.Name, name, service.GP)
	}
}
