package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
)

// unidentified returns the item that a member has by that id, if the players do not know what it is.
func (g *Game) unidentified(memberID, itemID string) *kernel.Item {
	if c := g.World.Creature(memberID); c != nil && c.Side == kernel.PartySide {
		if item := c.Inventory.Find(itemID); item != nil && !item.Known() {
			return item
		}
	}
	return nil
}

func refuseUnidentified(memberID string, item *kernel.Item) *event.Rejection {
	return event.Reject("items.use.unidentified").With("character", memberID).With("item", item.ID)
}

// refuseWorkings refuses to name a spell, a power or an argument of an unidentified item, since a right guess would work.
func (g *Game) refuseWorkings(cmd crawl.Command) (refused event.Rejections) {
	consider := func(memberID, itemID string, guesses bool) {
		if item := g.unidentified(memberID, itemID); item != nil && guesses {
			refused = append(refused, refuseUnidentified(memberID, item))
		}
	}
	switch c := cmd.(type) {
	case crawl.UseItem:
		consider(c.CharacterID, c.ItemID, c.SpellID+c.Mode != "" || c.Args != nil)
	case crawl.ResolveBattleRound:
		for _, d := range c.Declarations {
			consider(d.CharacterID, d.ItemID, d.Action == "use_item" && (d.SpellID+d.SpellMode != "" || d.Args != nil))
		}
	}
	return refused
}

// ScreenRefusals returns the refusals of a command as the players may hear them.
// All that rest on what an unidentified item is become one and the same.
func (g *Game) ScreenRefusals(cmd crawl.Command, refused event.Rejections) event.Rejections {
	if refused == nil {
		return nil
	}
	switch c := cmd.(type) {
	case crawl.UseItem:
		return g.screenItemRefusals(cmd, c.CharacterID, c.ItemID, refused)
	case crawl.EquipItem:
		return g.screenItemRefusals(cmd, c.CharacterID, c.ItemID, refused)
	case crawl.ResolveBattleRound:
		for i, refusal := range refused {
			for _, d := range c.Declarations {
				if refusal.Params["character"] == event.ScalarOf(d.CharacterID) && g.refusedInSecret(d) {
					refused[i] = refuseUnidentified(d.CharacterID, g.unidentified(d.CharacterID, d.ItemID))
				}
			}
		}
	}
	return g.withoutSecretCauses(refused)
}

func (g *Game) screenItemRefusals(cmd crawl.Command, memberID, itemID string, refused event.Rejections) event.Rejections {
	if item := g.unidentified(memberID, itemID); item != nil {
		refused = cmp.Or(g.Preview(cmd).First(), refuseUnidentified(memberID, item)).Only()
	}
	return g.withoutSecretCauses(refused)
}

// withoutSecretCauses leaves out what bars a creature from acting, if that is an item or an effect that the players do not know.
func (g *Game) withoutSecretCauses(refused event.Rejections) event.Rejections {
	for _, refusal := range refused {
		cause, _ := textOf(refusal.Params["condition"])
		unknown := func(e *ledger.Effect) bool { return g.World.Seeming(e).Kind == cause && !g.knowsEffect(e) }
		if cause != "" && (g.concealsItem(cause) || slices.ContainsFunc(g.World.Ledger.Effects, unknown)) {
			delete(refusal.Params, "condition")
		}
	}
	return refused
}
