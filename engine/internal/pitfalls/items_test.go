package pitfalls_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

var detailed = setup{rules: func(r *catalog.Ruleset) { r.Encumbrance = "detailed" }}

func TestDetailedLoadBandsIncludeTheirLimits(t *testing.T) {
	for load, rate := range map[int]int{400: 120, 401: 90, 600: 90, 601: 60, 800: 60, 801: 30, 1600: 30, 1601: 0} {
		equal(t, fmt.Sprint("rate under ", load), detailed.inTown(t, fighter().withGP(load)).view().MovementRate, rate)
	}
}

func TestBasicEncumbranceGoesByArmourUpToTheSameLimit(t *testing.T) {
	g := inTown(t, fighter(), fighter("leather"), fighter("plate_mail").withGP(1600), fighter().withGP(1601))
	for i, rate := range []int{120, 90, 60, 0} {
		equal(t, fmt.Sprint("rate of member ", i+1), g.view().Party[i].Movement, rate)
	}
}

func TestHaulIsSharedAndTheRestStaysInAPile(t *testing.T) {
	g := atDoor(t, `areas.1.treasure = { gp = 4000 }`, fighter(), fighter().withGP(600)).walkIn().do(takeChest)
	g.saw("item_acquired; character_id=ann; coins_gp_value=1600", "item_acquired; character_id=bo; coins_gp_value=1000", "items_left_behind")
	equal(t, "gold in the pile", g.pile().Purse.GP, 1400)
	g.do(crawl.MoveParty{Direction: dungeon.East})
}

func (g *game) pile() crawl.GoodsView { return g.view().Piles[g.view().Here.Ref] }

func TestUsedUpStackWeighsNothing(t *testing.T) {
	g := detailed.explore(t, fighter()).place(outside).do(crawl.GrantItem{CharacterID: ann, ItemID: "iron_spikes", Quantity: 1})
	equal(t, "load with a spike", g.who(ann).Load(), 80)
	equal(t, "load without", g.do(crawl.WedgeDoor{Direction: dungeon.East}).who(ann).Load(), 0)
}

func TestMagicStaffIsWeighedOnce(t *testing.T) {
	equal(t, "load", detailed.inTown(t, cleric().carrying("staff_of_healing")).who(ann).Load(), 40)
}

func TestEquippingOneOfTwoDaggersLeavesTheOther(t *testing.T) {
	for _, g := range []*game{
		inTown(t, fighter().carrying("dagger", "dagger")),
		inTown(t, fighter()).do(crawl.GrantItem{CharacterID: ann, ItemID: "dagger", Quantity: 2}),
	} {
		goods := g.do(crawl.EquipItem{CharacterID: ann, ItemID: "dagger"}).view().Party[0].Inventory
		for _, stacks := range [][]crawl.ItemView{goods.Items, goods.Wielded} {
			if len(stacks) != 1 || stacks[0].Quantity != 1 {
				t.Errorf("got %+v, want one dagger in the pack and one in hand", goods)
			}
		}
	}
}

func TestRefereeRemovesSeveralMagicItemsOfOneKind(t *testing.T) {
	g := inTown(t, fighter().carrying("potion_of_healing", "potion_of_healing", "torch"))
	remove := func(id string, count int) crawl.RemoveItem {
		return crawl.RemoveItem{CharacterID: ann, ItemID: id, Quantity: count}
	}
	g.refuses(remove("potion_of_healing", 3), "exploration.item.not_carried; item=potion_of_healing")
	g.do(remove("potion_of_healing", 2), remove("torch", 2))
	g.saw("session.items.removed; item_ids=[item1,item2]", "session.items.removed; item_ids=[torch,torch]")
}

func TestUntriedCursedShieldLooksHelpful(t *testing.T) {
	g := explore(t, fighter("cursed_shield_minus_2")).fight(1, "brute", 5)
	equal(t, "AC before a blow", g.view().Party[0].AC, 7)
	g.round().saw("attack_rolled; defender_ac=10")
	equal(t, "AC after it", g.view().Party[0].AC, 10)
}

func TestRivalsMagicSwordGoesByItsPlainName(t *testing.T) {
	g := explore(t, fighter()).meetRivals(1, "basic", 5)
	g.kernel(func(w *kernel.World) {
		w.Strip(g.who(rival))
		w.Equip(g.who(rival), w.NewItem(w.Catalog.Item("sword_plus_2"), 1))
	})
	g.who(rival).Memorized = nil
	g.engage().round().saw("attack_rolled; attacker_id=rival; attack_name=Sword").never("item_identified")
}

func TestUnidentifiedStavesCannotBeToldApart(t *testing.T) {
	shown := func(staff string) (all string) {
		g := explore(t, cleric().carrying(staff))
		look := func() {
			actions, err := g.Actions(event.Player)
			must(t, err)
			all += toJSON(t, g.view()) + toJSON(t, actions)
		}
		look()
		g.fight(1, "post", 5)
		look()
		return all
	}
	for _, staff := range []string{"staff_of_snakes", "staff_of_striking", "staff_of_power", "staff_of_withering"} {
		equal(t, staff+" is shown as a staff of healing is", shown(staff) == shown("staff_of_healing"), true)
	}
}

func TestStavesOfSnakesAndHealingHaveNoCharges(t *testing.T) {
	g := explore(t, cleric().carrying("staff_of_healing", "staff_of_snakes"))
	for _, staff := range g.who(ann).Inventory.Items {
		equal(t, staff.TemplateID+" has charges", staff.Charges != 0 || !staff.Template().Charges.IsZero(), false)
	}
	g.do(crawl.UseItem{CharacterID: ann, ItemID: item1}).saw("healing_applied")
}

func TestStaffOfHealingIsRefusedWhereItCanDoNothing(t *testing.T) {
	g := explore(t, cleric().carrying("staff_of_healing").withHP(1), fighter().withHP(0), fighter().withHP(1)).afflict("petrified", cy)
	heal := func(id string) crawl.UseItem { return crawl.UseItem{CharacterID: ann, ItemID: item1, TargetID: id} }
	g.do(heal(ann))
	for _, id := range []string{ann, bo, cy} {
		g.refuses(heal(id), "items.use.no_effect")
	}
	g.do(crawl.AdvanceTime{N: 1, Unit: "day"}, heal(ann)).saw("healing_applied")
}

func TestMagicItemsThatSurviveDragonFireFallToTheFloor(t *testing.T) {
	g := explore(t, fighter().withHP(1).carrying(slices.Repeat([]string{"sword_plus_3"}, 12)...), fighter())
	g.fight(1, "red_dragon", 30).round().saw("death; target_id=ann", "equipment_destroyed")
	var fallen []string
	for _, item := range g.pile().Items {
		fallen = append(fallen, item.ID)
	}
	equal(t, "some swords survive", len(fallen) > 0, true)
	equal(t, "items on the body", len(g.who(ann).Inventory.Items), 0)
	g.saw("equipment_destroyed; saved_items=" + shorten.Replace(toJSON(t, fallen)))
}

func TestCopperIsReportedAsCopper(t *testing.T) {
	atDoor(t, `areas.1.treasure = { cp = 39 }`, fighter()).walkIn().do(takeChest).reads("39 cp")
	g := explore(t, fighter()).fight(1, "post", 5).fix("attack", 20).fix("damage", 100)
	g.who(foe1).Inventory.Coins.CP = 39
	g.round(attack(ann, foes)).reads("39 cp")
}
