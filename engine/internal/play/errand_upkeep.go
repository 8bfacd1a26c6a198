package play

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/internal/kernel"
)

const (
	weekOfSupplies = 7
	mostSupplies   = 100 // days
	// stockOfLight is the turns of light that a restocked party has: half a day underground.
	stockOfLight = 72
	// mostLots keeps a purchase within what one command can name.
	mostLots = 200
)

func (t town) restockingByID(id string) *Errand {
	digits, restocks := strings.CutPrefix(id, "restock:")
	if days, err := strconv.Atoi(digits); restocks && err == nil && days >= 1 && days <= mostSupplies {
		return t.restocking(days)
	}
	return nil
}

// restocking buys what the party lacks for some days away. It is nil if nothing is lacking, or if the purse cannot bear it.
func (t town) restocking(days int) *Errand {
	list := shoppingList{town: t, wares: t.shop(), lots: map[*kernel.Creature][]string{}}
	slices.SortStableFunc(list.wares, func(a, b crawl.PriceView) int { return cmp.Compare(a.CostCP*b.Lot, b.CostCP*a.Lot) })
	able := t.World.Party.Able()
	if len(able) == 0 {
		return nil
	}
	for _, member := range able {
		list.addTagged(member, catalog.Ration, days-countTagged(member, catalog.Ration), "food")
		list.addTagged(member, catalog.Water, 1-countTagged(member, catalog.Water), "water")
		list.addShot(member)
	}
	list.addLight(able)
	var purchases []crawl.Command
	for _, member := range able {
		if ids := list.lots[member]; ids != nil {
			purchases = append(purchases, crawl.PurchaseEquipment{CharacterID: member.ID, ItemIDs: ids, Pooled: true})
		}
	}
	if list.costCP > t.commonPurse(nil).worthCP() {
		return nil
	}
	label := fmt.Sprintf("Restock for %s: %s (%g gp)", english.Count(days, "day"), english.List(list.needs), float64(list.costCP)/100)
	return inTurn(crawl.Errand{ID: "restock:" + strconv.Itoa(days), Kind: crawl.Restock, Label: label}, purchases)
}

type shoppingList struct {
	town
	wares  []crawl.PriceView // the cheapest by the piece first
	lots   map[*kernel.Creature][]string
	needs  []string
	costCP int
}

// add has a member buy the cheapest ware that is of use, until a lack is made up. One piece makes up as much as use says.
func (s *shoppingList) add(member *kernel.Creature, lack int, need string, use func(*catalog.Item) int) {
	for _, ware := range s.wares {
		perLot := ware.Lot * use(s.World.Catalog.Item(ware.ID))
		if lack <= 0 || perLot <= 0 {
			continue
		}
		lots := min((lack+perLot-1)/perLot, mostLots)
		s.lots[member], s.costCP = append(s.lots[member], slices.Repeat([]string{ware.ID}, lots)...), s.costCP+lots*ware.CostCP
		if !slices.Contains(s.needs, need) {
			s.needs = append(s.needs, need)
		}
		return
	}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (s *shoppingList) addTagged(member *kernel.Creature, kind catalog.ItemKind, lack int, need string) {
	s.add(member, lack, need, func(def *catalog.Item) int { return oneIf(def.Has(kind) && def.Magic == "") })
}

// addShot buys a lot of ammunition for a weapon in hand that has less than half of one.
func (s *shoppingList) addShot(member *kernel.Creature) {
	for _, weapon := range member.Inventory.Wielded {
		shot := s.World.Catalog.Item(weapon.Template().Shoots)
		if !s.World.Rules.Ammunition || !weapon.Known() || shot == nil || shot.Cost == nil || *shot.Cost == 0 {
			continue
		}
		fits := func(def *catalog.Item) bool { return def.ID == shot.ID }
		if 2*countItems(member, fits) < shot.Lot && !slices.Contains(s.lots[member], shot.ID) {
			s.add(member, 1, "ammunition", func(def *catalog.Item) int { return oneIf(fits(def)) })
		}
	}
}

// addLight gives the light to someone who can kindle it.
func (s *shoppingList) addLight(able []*kernel.Creature) {
	bearer := able[max(slices.IndexFunc(able, func(c *kernel.Creature) bool { return countTagged(c, catalog.Tinder) > 0 }), 0)]
	s.addTagged(bearer, catalog.Tinder, 1-countTagged(bearer, catalog.Tinder), "light")
	s.add(bearer, stockOfLight-s.supplies().LightTurns, "light", func(def *catalog.Item) int {
		return turnsOfLight(def) * oneIf(def.Burns != nil && def.Burns.Fuel == "")
	})
}

// recovering rests day after day until nobody is hurt, for four weeks at most.
func (t town) recovering() *Errand {
	day, days := crawl.Rest{Kind: "day"}, 0
	hurt := func() bool {
		return slices.ContainsFunc(t.World.Party, func(c *kernel.Creature) bool { return c.Alive() && c.HP < c.MaxHP })
	}
	if !hurt() || t.Preview(day) != nil {
		return nil
	}
	return &Errand{
		Errand: crawl.Errand{ID: "recover", Kind: crawl.Recover, Label: "Rest until all are healed"},
		Next: func() crawl.Command {
			if !hurt() || days == MaxRounds/catalog.Day {
				return nil
			}
			days++
			return day
		},
		Expects: onlyCodes("exploration.rest.rested", "exploration.provisions.consumed", "exploration.fatigue.recovered",
			"encounter.exhaustion.recovered", "exploration.light.expired", "combat.healing.applied"),
		Summary: func() (string, int) { return "told.errand.rested", days },
	}
}

// lighting tries the tinder until the longest-lasting light catches. It is nil where there is light already.
func (g *Game) lighting() *Errand {
	if g.World.Illumination().Lit() {
		return nil
	}
	var best *kernel.Item
	var attempt crawl.LightSource
	for _, member := range g.World.Party.Able() {
		for item := range member.Inventory.All {
			cmd := crawl.LightSource{CharacterID: member.ID, ItemID: item.TemplateID}
			turns := turnsOfLight(item.Template())
			if item.ID == "" && turns > 0 && (best == nil || turns > turnsOfLight(best.Template())) && g.Preview(cmd) == nil {
				best, attempt = item, cmd
			}
		}
	}
	if best == nil {
		return nil
	}
	label := fmt.Sprintf("Make a light (%s's %s)", g.member(attempt.CharacterID).Name, english.Lower(best.Template().Name))
	return untilItWorks(crawl.Errand{ID: "light", Kind: crawl.MakeLight, Label: label}, attempt, "exploration.light.failed")
}

// untilItWorks repeats a command while nothing comes of it but one code of failure.
func untilItWorks(about crawl.Errand, cmd crawl.Command, failure string) *Errand {
	const patience = 50
	tries := 0
	return &Errand{
		Errand: about, Planned: []crawl.Command{cmd},
		Next: func() crawl.Command {
			if tries++; tries > patience {
				return nil
			}
			return cmd
		},
		Expects: onlyCodes(failure),
		Summary: func() (string, int) { return "told.errand.tried", min(tries, patience) - 1 },
	}
}
