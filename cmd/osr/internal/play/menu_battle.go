package play

import (
	"slices"
	"strconv"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/lists"
)

// round returns the action that fights a round, which outside a battle is empty.
func (g *game) round() crawl.Action {
	return lists.Find(g.actions, func(action crawl.Action) bool { return action.CommandType == "resolve_battle_round" })
}

// declarers returns what each member can declare, or nil outside a battle.
func (g *game) declarers() []crawl.MemberOffers { return g.round().Members }

func (g *game) order(member crawl.MemberOffers) crawl.DeclarationOffer {
	if chosen, given := g.orders[member.CharacterID]; given {
		return chosen
	}
	return member.Offers[0]
}

func (g *game) battleMenu(m *menu) {
	if len(g.offers("resolve_battle_round")) == 0 {
		return
	}
	m.addKey("a", "Fight a round", g.fight)
	for i, member := range g.declarers() {
		m.addKey(strconv.Itoa(i+1), g.memberName(member.CharacterID)+": "+g.order(member).Label, g.orderer(member))
	}
	if len(g.round().Allies) > 0 {
		m.addKey("o", "Order the allies…", g.opener("Which ally?", g.alliesMenu))
	}
	m.addKey("f", "Order all to retreat", func() {
		for _, member := range slices.Concat(g.declarers(), g.round().Allies) {
			if i := slices.IndexFunc(member.Offers, func(offer crawl.DeclarationOffer) bool { return offer.Declaration.Move == "retreat" }); i >= 0 {
				g.orders[member.CharacterID] = member.Offers[i]
			}
		}
		m.cursor = 0
	})
}

func (g *game) alliesMenu(m *menu) {
	for _, ally := range g.round().Allies {
		order := "no order, so fights as it sees fit"
		if chosen, given := g.orders[ally.CharacterID]; given {
			order = chosen.Label
		}
		m.add(g.memberName(ally.CharacterID)+": "+order, g.orderer(ally))
	}
}

// orderer returns a pick that asks for the order of a member or ally.
func (g *game) orderer(member crawl.MemberOffers) func() {
	return func() {
		depth := len(g.menus)
		choice := func(offer crawl.DeclarationOffer) aim {
			return aim{label: english.Capital(offer.Label), args: offer.Declaration.Args, open: offer.OpenArgs, take: func(label string, args catalog.Value) {
				order := offer
				if order.Declaration.Args = args; label != english.Capital(offer.Label) {
					order.Label = label
				}
				g.orders[member.CharacterID], g.menus[0].cursor = order, 0
				g.backTo(depth)
			}}
		}
		g.open(&menu{title: "What does " + g.memberName(member.CharacterID) + " do?", build: func(m *menu) {
			headings, heaps := gather(member.Expand(), g.orderHeading)
			for _, heading := range headings {
				g.fold(m, heading, g.orderHelp(heaps[heading][0].Declaration), g.aimEntries(each(heaps[heading], choice)))
			}
		}})
	}
}

func (g *game) orderHelp(d crawl.Declaration) []string {
	if d.Action != "cast" {
		return nil
	}
	return g.spellHelp(d.SpellID)
}

// orderHeading is the same for orders that differ only in their aim.
func (g *game) orderHeading(offer crawl.DeclarationOffer) string {
	switch d := offer.Declaration; {
	case d.Action == "cast":
		return "Cast " + g.spellName(event.PreparedSpell{SpellID: d.SpellID, Reversed: d.Reversed})
	case d.Action == "use_item":
		return g.useHeading(d.ItemID, offer.Label)
	case d.Action == "give_item":
		return "Give an item"
	case d.Action == "attack" && d.Targets != nil:
		return "Attack only one"
	case d.ReplacementID != "":
		return "Swap places"
	}
	return offer.Label
}

func (g *game) fight() { g.do(g.declared()) }

// declared holds an order for every member, and for each ally who was given one.
func (g *game) declared() (round crawl.ResolveBattleRound) {
	round.Declarations = lists.Map(g.declarers(), func(member crawl.MemberOffers) crawl.Declaration { return g.order(member).Declaration })
	for _, ally := range g.round().Allies {
		if chosen, given := g.orders[ally.CharacterID]; given {
			round.Declarations = append(round.Declarations, chosen.Declaration)
		}
	}
	return round
}
