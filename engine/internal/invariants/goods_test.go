package invariants_test

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
)

const (
	floor = "floor"
	money = "cp"
)

// A holding is one kind of thing, with one member or on the floor.
type holding struct{ holder, thing string }

// A ledger counts units of mundane items, magic items and valuables by their ids, and money by worth.
type ledger map[holding]int

func (l ledger) move(holder string, goods event.Goods, sign int) {
	l[holding{holder, money}] += sign * goods.Coins.WorthCP()
	for _, id := range goods.ItemIDs {
		l[holding{holder, id}] += sign
	}
}

// stocktake counts what is really there.
func (w *walk) stocktake() ledger {
	l := ledger{}
	for _, member := range play.Behind(w.game).World.Party {
		loot := kernel.Loot{Coins: member.Inventory.Coins, Valuables: member.Inventory.Valuables, Items: slices.Collect(member.Inventory.All)}
		l.move(member.ID, loot.Goods(), 1)
	}
	for _, pile := range w.view().Piles {
		l[holding{floor, money}] += pile.Purse.WorthCP()
		for _, item := range pile.Items {
			if item.Magic {
				item.Quantity = 1
			}
			l[holding{floor, item.ID}] += item.Quantity
		}
		for _, valuable := range pile.Valuables {
			l[holding{floor, valuable.ID}]++
		}
	}
	return l
}

func TestGoodsMoveOnlyAsEventsSay(t *testing.T) {
	forAll(t, []string{"item_acquired", "items_dropped", "items_given", "taken from the floor"}, func(w *walk) {
		emptied := map[string]bool{}
		for cmd := range w.commands() {
			b := bookkeeper{walk: w, ledger: w.stocktake(), cmd: cmd, before: w.view()}
			result := w.do(cmd)
			for _, e := range result.Events {
				b.enter(e)
			}
			b.audit()
			if take, ok := cmd.(crawl.TakeTreasure); ok && take.FeatureID != "pile" && has[*event.ItemAcquired](result.Events) {
				if emptied[take.FeatureID] {
					w.Fatalf("%s pays twice", take.FeatureID)
				}
				emptied[take.FeatureID] = true
			}
		}
	})
}

// A bookkeeper keeps the ledger through one command, from its events alone.
type bookkeeper struct {
	*walk
	ledger
	cmd    crawl.Command
	before *crawl.View
	// unitemised are the holders of whom an event gives no list of goods.
	unitemised []string
}

func (b *bookkeeper) enter(e event.Event) {
	b.meet(e.Head().Type)
	take, _ := b.cmd.(crawl.TakeTreasure)
	switch e := e.(type) {
	case *event.ItemAcquired:
		if e.Origin == "purchase" {
			b.buy(e)
		} else if b.move(e.CharacterID, e.Goods, 1); take.FeatureID == "pile" {
			b.meet("taken from the floor")
			b.move(floor, e.Goods, -1)
		} else if e.Origin == "treasure" && b.before.Encounter != nil { // thrown weapons are picked up
			b.move(floor, e.Goods, -1)
		}
	case *event.ItemsLeftBehind:
		if take.FeatureID != "pile" {
			b.move(floor, e.Goods, 1)
		}
	case *event.ItemsDropped:
		_, evading := b.cmd.(crawl.Evade)
		if b.move(e.CharacterID, e.Goods, -1); !evading && (b.before.Encounter == nil || !b.before.Encounter.PursuitGapFeet.Valid) { // bait is lost
			b.move(floor, e.Goods, 1)
		}
	case *event.LootDropped:
		b.move(floor, e.Goods, 1)
	case *event.ItemsGiven:
		b.move(e.CharacterID, e.Goods, -1)
		b.move(e.RecipientID, e.Goods, 1)
	case *event.ItemsRemoved:
		b.move(e.CharacterID, e.Goods, -1)
	case *event.TreasureSold:
		b.move(e.CharacterID, event.Goods{ItemIDs: e.InstanceIDs}, -1)
		b.ledger[holding{e.CharacterID, money}] += 100 * e.GPValue
	case *event.HealingPurchased:
		for i, payer := range e.Payers {
			b.ledger[holding{payer, money}] -= 100 * e.PaymentsGP[i]
		}
	case *event.CoinsPaid:
		for i, payer := range e.Payers {
			b.ledger[holding{payer, money}] -= e.PaymentsCP[i]
		}
	case *event.MemberRemoved:
		b.unitemised = append(b.unitemised, e.CharacterID)
	case *event.MemberAdded:
		b.unitemised = append(b.unitemised, e.CharacterID)
	case *event.EquipmentDestroyed:
		b.unitemised = append(b.unitemised, e.TargetID, floor)
	default:
		b.useUp(e)
	}
}

func (b *bookkeeper) buy(e *event.ItemAcquired) {
	for _, id := range e.ItemIDs {
		ware := b.before.Shop[slices.IndexFunc(b.before.Shop, func(p crawl.PriceView) bool { return p.ID == id })]
		b.ledger[holding{e.CharacterID, id}] += ware.Lot
		b.ledger[holding{e.CharacterID, money}] -= ware.CostCP
	}
}

func (b *bookkeeper) useUp(e event.Event) {
	switch e := e.(type) {
	case *event.ItemConsumed:
		b.ledger[holding{e.CharacterID, e.ItemID}]--
	case *event.ItemUsed:
		left := play.Behind(b.game).World.PartyItem(e.InstanceID)
		if strings.HasPrefix(e.Code, "items.potion.") || strings.HasPrefix(e.Code, "items.scroll.") && (left == nil || len(left.Spells) == 0) {
			b.ledger[holding{e.CharacterID, e.InstanceID}]--
		}
	case *event.Provisions:
		if e.Kind == "food" {
			b.eat(e.CharacterID)
		}
	case *event.DowntimePassed:
		for i, id := range e.Eaters {
			for range e.Meals[i] {
				b.eat(id)
			}
		}
	case *event.Light:
		if lit, ok := b.cmd.(crawl.LightSource); ok && e.Code == "exploration.light.lit" {
			def := b.game.Catalog().Item(lit.ItemID)
			fuel := holding{lit.CharacterID, cmp.Or(def.Burns.Fuel, def.ID)}
			if def.Burns.Poured {
				fuel.holder = floor
			}
			b.ledger[fuel]--
		}
	}
}

func (b *bookkeeper) eat(memberID string) {
	for _, id := range [...]string{"rations_standard", "rations_iron"} {
		if b.ledger[holding{memberID, id}] > 0 {
			b.ledger[holding{memberID, id}]--
			return
		}
	}
}

func (b *bookkeeper) audit() {
	found, places := b.stocktake(), map[string]int{}
	for h, count := range found {
		if places[h.thing] += count; h.thing != money && b.game.Catalog().Item(h.thing) == nil && places[h.thing] > 1 {
			b.Fatalf("%s is in two places", h.thing)
		}
	}
	for _, h := range slices.Concat(slices.Collect(maps.Keys(found)), slices.Collect(maps.Keys(b.ledger))) {
		if found[h] != b.ledger[h] && !slices.Contains(b.unitemised, h.holder) {
			b.Fatalf("%s has %d of %s, and the events account for %d", h.holder, found[h], h.thing, b.ledger[h])
		}
	}
}
