package play

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/shape"
)

// Actors returns the ids of those whom a player's command makes act, spend or move.
// It leaves out targets and those who are handed something. An id is "" where the command names nobody.
func (g *Game) Actors(cmd crawl.Command) (ids []string) {
	switch c := cmd.(type) {
	case crawl.ResolveBattleRound:
		for _, d := range c.Declarations {
			ids = append(ids, DeclaredActors(d)...)
		}
	case crawl.PurchaseEquipment:
		if c.Pooled {
			for payer := range (town{g}).purseFor(c).shares(town{g}.bill(c.ItemIDs)) {
				ids = append(ids, payer.ID)
			}
		}
	case crawl.Talk, crawl.BuyWare:
		ids = g.payers(c)
	case crawl.SellTreasure:
		for _, itemID := range c.ItemIDs {
			if owner := g.ownerOfValuable(itemID); owner != nil {
				ids = append(ids, owner.ID)
			}
		}
	case crawl.TakeTreasure:
		return []string{c.RecipientID}
	case crawl.GiveItems:
		if _, from := g.giveItemsContainers(c); from != nil || g.World.Holding(c.CharacterID) != nil {
			return []string{c.RecipientID} // who unpacks it
		}
	case crawl.UseHolding:
		return []string{g.userOf(c)}
	case crawl.TakeAction:
		if g.bidden(g.World.Creature(c.CharacterID), c.Action) {
			return nil // the party does it to that creature
		}
	}
	return append(ids, shape.Named(cmd, "actor")...)
}

// DeclaredActors is [Game.Actors] for a declaration. Whoever swaps places is made to move too.
func DeclaredActors(d crawl.Declaration) []string {
	return []string{d.CharacterID, d.ReplacementID}
}

// Controller returns the id of the member whose player speaks for a creature: a member's
// own, its employer's, or that of whoever charmed, summoned or bound an ally. For any other it is "".
func (g *Game) Controller(id string) string {
	c := g.World.Creature(id)
	switch {
	case c == nil:
		return ""
	case c.Hired() && c.Employer() == nil:
		return ""
	case c.Hired():
		return c.Service.Employer
	case c.Kind == kernel.Character:
		return id
	case c.Side != kernel.PartySide:
		return ""
	}
	for _, e := range slices.Backward(g.World.Ledger.Effects) {
		binds := e.ID == c.Bond || e.Target == id && (e.Def.Controls || e.Def.Is("under_orders"))
		if master := g.World.Creature(e.Source); binds && master != nil && master.Kind == kernel.Character {
			return g.Controller(master.ID)
		}
	}
	return ""
}

// WithOthersHolding fills out a round, so that some members' declarations can be checked before the rest are in.
func (g *Game) WithOthersHolding(round crawl.ResolveBattleRound) crawl.ResolveBattleRound {
	if g.Mode() != crawl.InBattle {
		return round
	}
	declared := map[string]bool{}
	for _, d := range round.Declarations {
		declared[d.CharacterID] = true
	}
	round.Declarations = slices.Clip(round.Declarations)
	for _, f := range g.saved.Encounter.Declarers() {
		if !declared[f.ID] {
			round.Declarations = append(round.Declarations, crawl.Declaration{CharacterID: f.ID, Action: "hold"})
		}
	}
	return round
}
