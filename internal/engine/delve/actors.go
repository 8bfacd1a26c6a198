package delve

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/internal/engine/kernel"
)

// Actors returns the ids of those whom a player's command makes act, spend or move.
// It is empty for what the party does as one, and leaves out targets and those who are handed something.
func (g *Game) Actors(cmd crawl.Command) (ids []string) {
	switch c := cmd.(type) {
	case crawl.ResolveBattleRound:
		for _, d := range c.Declarations {
			ids = append(ids, DeclaredActors(d)...)
		}
	case crawl.SellTreasure:
		for _, itemID := range c.ItemIDs {
			if owner := g.ownerOfValuable(itemID); owner != nil {
				ids = append(ids, owner.ID)
			}
		}
	default:
		if id := g.soleActor(cmd); id != "" {
			ids = []string{id}
		}
	}
	return ids
}

// DeclaredActors is [Game.Actors] for a declaration. Whoever swaps places is made to move too.
func DeclaredActors(d crawl.Declaration) []string {
	if d.ReplacementID != "" {
		return []string{d.CharacterID, d.ReplacementID}
	}
	return []string{d.CharacterID}
}

func (g *Game) soleActor(cmd crawl.Command) string {
	switch c := cmd.(type) {
	case crawl.GiveItems:
		if _, from := g.giveItemsContainers(c); from != nil {
			return c.RecipientID // who unpacks it
		}
		return c.CharacterID
	case crawl.TakeAction:
		if g.bidden(g.World.Creature(c.CharacterID), c.Action) {
			return "" // the party does it to that creature
		}
		return c.CharacterID
	case crawl.TakeTreasure:
		return c.RecipientID
	case crawl.ForceDoor:
		return c.CharacterID
	case crawl.ListenAtDoor:
		return c.CharacterID
	case crawl.PickLock:
		return c.CharacterID
	case crawl.Search:
		return c.CharacterID
	case crawl.InspectTreasure:
		return c.CharacterID
	case crawl.RemoveTreasureTrap:
		return c.CharacterID
	case crawl.DropItems:
		return c.CharacterID
	case crawl.EquipItem:
		return c.CharacterID
	case crawl.UnequipItem:
		return c.CharacterID
	case crawl.LightSource:
		return c.CharacterID
	case crawl.ExtinguishSource:
		return c.CharacterID
	case crawl.PrepareSpells:
		return c.CharacterID
	case crawl.LearnSpell:
		return c.CharacterID
	case crawl.CastSpell:
		return c.CharacterID
	case crawl.UseItem:
		return c.CharacterID
	case crawl.PurchaseEquipment:
		return c.CharacterID
	case crawl.PurchaseHealing:
		return c.CharacterID
	case crawl.Parley:
		return c.CharacterID
	case crawl.TurnUndead:
		return c.CharacterID
	case crawl.Custom:
		return c.CharacterID
	}
	return ""
}

// Controller returns the id of the member whose player speaks for a creature: a member's
// own, or that of whoever charmed, summoned or bound an ally. For any other it is "".
func (g *Game) Controller(id string) string {
	c := g.World.Creature(id)
	switch {
	case c == nil:
		return ""
	case c.Kind == kernel.Character:
		return id
	case c.Side != kernel.PartySide:
		return ""
	}
	for _, e := range slices.Backward(g.World.Ledger.Effects) {
		binds := e.ID == c.Bond || e.Target == id && (e.Def.Controls || e.Def.Is("under_orders"))
		if master := g.World.Creature(e.Source); binds && master != nil && master.Kind == kernel.Character {
			return master.ID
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
