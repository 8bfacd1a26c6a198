package bot

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

// maxErrands bounds the commands that one visit to town spends on resting.
const maxErrands = 8

func (b *Bot) rest(kind string) crawl.Command {
	return offered(b, func(c crawl.Rest) bool { return c.Kind == kind })
}

func (b *Bot) trade() crawl.Command {
	if sale := offered[crawl.SellTreasure](b, nil); sale != nil {
		return sale
	}
	return offered(b, func(c crawl.PurchaseEquipment) bool {
		return b.supplies[supply{c.CharacterID, c.ItemIDs[0]}] && !b.carried[supply{c.CharacterID, c.ItemIDs[0]}]
	})
}

func (b *Bot) mend() crawl.Command {
	if b.trip.errands++; b.trip.errands > maxErrands || !b.wounded() {
		return nil
	}
	if cure := offered[crawl.PurchaseHealing](b, nil); cure != nil {
		return cure
	}
	return b.rest("day")
}

func (b *Bot) wounded() bool {
	return slices.ContainsFunc(b.view.Party, func(m crawl.MemberView) bool { return m.CurrentHP < m.MaxHP })
}

func (b *Bot) prepare() crawl.Command { return offered[crawl.PrepareSpells](b, nil) }

func (b *Bot) setOut() crawl.Command { return offered[crawl.EnterDungeon](b, nil) }

// unstick sheds weight, or waits for a member who cannot walk.
func (b *Bot) unstick() crawl.Command {
	if b.view.MovementRate > 0 {
		return nil
	}
	overloaded := func(id string) bool {
		return slices.ContainsFunc(b.view.Party, func(m crawl.MemberView) bool { return m.ID == id && m.Movement == 0 })
	}
	stows := func(c crawl.GiveItems) bool {
		return overloaded(c.CharacterID) && slices.ContainsFunc(b.view.Holdings, func(h crawl.HoldingView) bool { return h.ID == c.RecipientID })
	}
	return first(
		func() crawl.Command { return offered(b, stows) },
		func() crawl.Command {
			if b.view.Mode != crawl.Town {
				return nil
			}
			clear(b.tried) // nothing can be dropped here, but a pack's command may help
			return b.dabble(3)
		},
		func() crawl.Command {
			return offered(b, func(c crawl.DropItems) bool { return overloaded(c.CharacterID) && c.Coins != event.Coins{} })
		},
		func() crawl.Command {
			return offered(b, func(c crawl.DropItems) bool { return overloaded(c.CharacterID) })
		},
		func() crawl.Command { return b.rest("night") })
}

func (b *Bot) light() crawl.Command {
	if b.view.Lit || b.oneIn(10) { // magical darkness would otherwise burn every torch
		return nil
	}
	return offered[crawl.LightSource](b, nil)
}

func (b *Bot) catchBreath() crawl.Command {
	if (b.view.Fatigued || b.view.Exhausted) && b.oneIn(2) {
		return b.rest("turn")
	}
	return nil
}

func (b *Bot) loot() crawl.Command {
	return first(
		func() crawl.Command { return offered[crawl.RemoveTreasureTrap](b, nil) },
		func() crawl.Command { return offered[crawl.InspectTreasure](b, nil) },
		func() crawl.Command {
			return offered(b, func(c crawl.TakeTreasure) bool { return c.RecipientID == "" && !b.trip.looted[find{b.at, c.FeatureID}] })
		})
}
