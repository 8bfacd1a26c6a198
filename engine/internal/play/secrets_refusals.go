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
func (k Secrets) unidentified(memberID, itemID string) *kernel.Item {
	if c := k.World.Creature(memberID); c != nil && c.Side == kernel.PartySide {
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
func (k Secrets) refuseWorkings(cmd crawl.Command) (refused event.Rejections) {
	consider := func(memberID, itemID string, guesses bool) {
		if item := k.unidentified(memberID, itemID); item != nil && guesses {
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
func (k Secrets) ScreenRefusals(cmd crawl.Command, refused event.Rejections) event.Rejections {
	if refused == nil {
		return nil
	}
	switch c := cmd.(type) {
	case crawl.UseItem:
		return k.screenItemRefusals(cmd, c.CharacterID, c.ItemID, refused)
	case crawl.EquipItem:
		return k.screenItemRefusals(cmd, c.CharacterID, c.ItemID, refused)
	case crawl.ResolveBattleRound:
		for i, refusal := range refused {
			for _, d := range c.Declarations {
				if refusal.Params["character"] == event.ScalarOf(d.CharacterID) && k.refusedInSecret(d) {
					refused[i] = refuseUnidentified(d.CharacterID, k.unidentified(d.CharacterID, d.ItemID))
				}
			}
		}
	}
	return k.withoutSecretCauses(refused)
}

func (k Secrets) screenItemRefusals(cmd crawl.Command, memberID, itemID string, refused event.Rejections) event.Rejections {
	if item := k.unidentified(memberID, itemID); item != nil {
		refused = cmp.Or(k.Preview(cmd).First(), refuseUnidentified(memberID, item)).Only()
	}
	return k.withoutSecretCauses(refused)
}

// withoutSecretCauses leaves out what bars a creature from acting, if that is an item or an effect that the players do not know.
func (k Secrets) withoutSecretCauses(refused event.Rejections) event.Rejections {
	for _, refusal := range refused {
		cause, _ := textOf(refusal.Params["condition"])
		unknown := func(e *ledger.Effect) bool { return k.World.Seeming(e).Kind == cause && !k.knowsEffect(e) }
		if cause != "" && (k.concealsItem(cause) || slices.ContainsFunc(k.World.Ledger.Effects, unknown)) {
			delete(refusal.Params, "condition")
		}
	}
	return refused
}

func (k Secrets) withoutSecrets(refused event.Rejections, declarations []crawl.Declaration) (told event.Rejections) {
	for _, refusal := range refused {
		secret := false
		for _, d := range declarations {
			secret = secret || refusal.Params["character"] == event.ScalarOf(d.CharacterID) && k.refusedInSecret(d)
		}
		if !secret {
			told = append(told, refusal)
		}
	}
	return told
}

// refusedInSecret reports whether a declaration's refusal could rest on what an unidentified item is.
func (k Secrets) refusedInSecret(d crawl.Declaration) bool {
	return d.Action == "use_item" && !d.Experiment && k.unidentified(d.CharacterID, d.ItemID) != nil
}
