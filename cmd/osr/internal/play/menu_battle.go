package play

import (
	"slices"
	"strconv"

	"github.com/osr/osr/engine/crawl"
)

// declarers returns what each member can declare, or nil outside a battle.
func (g *game) declarers() []crawl.MemberOffers {
	for _, action := range g.actions {
		if action.Members != nil {
			return action.Members
		}
	}
	return nil
}

func (g *game) order(member crawl.MemberOffers) crawl.DeclarationOffer {
	return member.Offers[g.orders[member.CharacterID]]
}

func (g *game) battleMenu(m *menu) {
	if len(g.offers("resolve_battle_round")) == 0 {
		return
	}
	m.addKey("a", "Fight a round", g.fight)
	for i, member := range g.declarers() {
		name := g.memberName(member.CharacterID)
		m.addKey(strconv.Itoa(i+1), name+": "+g.order(member).Label, g.opener("What does "+name+" do?", func(m *menu) {
			for choice, offer := range member.Offers {
				m.add(capital(offer.Label), func() {
					g.orders[member.CharacterID], g.menus[0].cursor = choice, 0
					g.back()
				})
			}
		}))
	}
	m.addKey("f", "Order all to retreat", func() {
		for _, member := range g.declarers() {
			if i := slices.IndexFunc(member.Offers, func(offer crawl.DeclarationOffer) bool { return offer.Declaration.Move == "retreat" }); i >= 0 {
				g.orders[member.CharacterID] = i
			}
		}
		m.cursor = 0
	})
}

func (g *game) fight() {
	var round crawl.ResolveBattleRound
	for _, member := range g.declarers() {
		round.Declarations = append(round.Declarations, g.order(member).Declaration)
	}
	g.complete(round, func(cmd crawl.Command) { g.do(cmd) })
}
