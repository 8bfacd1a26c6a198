package play

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
)

func (g *game) shopMenu(m *menu) {
	m.text, m.dealing = []string{cli.Supplies(g.view.Supplies) + " All pay together."}, true
	for _, buyer := range g.members(true) {
		m.add(buyer.Name+": "+g.means(buyer), g.opener("Shop: "+buyer.Name, func(m *menu) { g.outfitMenu(m, buyer.ID) }))
	}
	m.add("The price list, to buy several or see who can use what…", g.opener("Price list", g.priceListMenu))
	for _, errand := range g.errandsOf(crawl.Restock) {
		m.add(errand.Label, func() { g.run(errand.ID) })
	}
}

// outfitMenu lists the wares for one member, with those that they cannot use last.
func (g *game) outfitMenu(m *menu, buyerID string) {
	m.text, m.dealing = []string{g.meansOf(buyerID) + ". The party has " + cli.Gold(g.view.Supplies.PurseCP) + "."}, true
	for _, usable := range [...]bool{true, false} {
		for _, ware := range g.view.Shop {
			if slices.Contains(ware.UsableBy, buyerID) != usable {
				continue
			}
			figures := cli.Figures(ware)
			if !usable {
				figures = append([]string{"cannot use it"}, figures...)
			}
			m.add("Buy "+g.wareRow(ware, figures), func() { g.buy(buyerID, ware, 1) })
		}
	}
}

func (g *game) priceListMenu(m *menu) {
	m.text, m.dealing = []string{cli.Supplies(g.view.Supplies)}, true
	depth := len(g.menus)
	for _, ware := range g.view.Shop {
		figures := cli.Figures(ware)
		if users := cli.Users(g.view.View, ware); users != "" {
			figures = slices.Insert(figures, min(len(figures), 1), users)
		}
		m.add(g.wareRow(ware, figures), g.opener("For whom? "+priced(ware), func(m *menu) {
			for _, buyer := range g.members(true) {
				m.add(buyer.Name+": "+g.means(buyer), func() {
					g.backTo(depth)
					g.askCount(buyer.ID, ware)
				})
			}
		}))
	}
}

// wareRow sets a ware's name, price and figures in columns.
func (g *game) wareRow(ware crawl.PriceView, figures []string) string {
	const widest = 28
	width := 0
	for _, other := range g.view.Shop {
		width = max(width, min(len(other.Name), widest))
	}
	row := fmt.Sprintf("%s %7s", pad(english.Lower(ware.Name), width), cli.Gold(ware.CostCP))
	if len(figures) > 0 {
		row += "  " + list(figures)
	}
	return row
}

func (g *game) askCount(buyerID string, ware crawl.PriceView) {
	const most = 1000
	g.ask("How many? "+priced(ware), "1", func(text string) {
		if count, err := strconv.Atoi(text); err == nil && count >= 1 && count <= most {
			g.buy(buyerID, ware, count)
		} else {
			g.warn("Give a number from 1 to %d.", most)
		}
	})
}

func (g *game) buy(buyerID string, ware crawl.PriceView, count int) {
	g.do(crawl.PurchaseEquipment{CharacterID: buyerID, ItemIDs: slices.Repeat([]string{ware.ID}, count), Pooled: true})
}
