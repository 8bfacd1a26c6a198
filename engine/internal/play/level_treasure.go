package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/lists"
)

func init() {
	handle(dungeonLevel.takeTreasure, dungeonLevel.checkTakeTreasure)
}

// stock rolls an area's treasure, the first time that the party comes.
func (dl dungeonLevel) stock(area *dungeon.Area, cell dungeon.Cell) {
	if area.Treasure == nil || dl.here.Areas[area.ID].Stocked {
		return
	}
	dl.here.updateArea(area.ID, func(state *areaState) { state.Stocked = true })
	if area.Treasure.Unguarded {
		dl.hide(dl.here, &cache{Cell: cell, Loot: dl.World.RollUnguarded(dl.level.Number, dl.World.Party.Expert())}, []string{"unguarded"})
	} else {
		dl.hide(dl.here, &cache{Cell: cell, Loot: dl.rollLetters(area.Treasure.Letters)}, upper(area.Treasure.Letters))
	}
}

func upper(letters []string) []string {
	return strings.Fields(strings.ToUpper(strings.Join(letters, " ")))
}

func (dl dungeonLevel) rollLetters(letters []string) (loot kernel.Loot) {
	for _, letter := range letters {
		loot.Append(dl.World.RollTreasure(dl.World.Catalog.Treasure(letter), dl.World.Party.Expert()))
	}
	return loot
}

// stockLair rolls the hoard of a keyed area, given a band for each of its
// lines, or none if they have yet to be met.
func (dl dungeonLevel) stockLair(area *dungeon.Area, bands []band) {
	if hoard := area.Encounter.Hoard; hoard != nil && !*hoard || dl.here.Areas[area.ID].Hoarded {
		return
	}
	dl.here.updateArea(area.ID, func(state *areaState) { state.Hoarded = true })
	lair := &cache{Cell: area.Cells[slices.IndexFunc(area.Cells, func(c dungeon.Cell) bool { return dl.level.AreaAt(c) == area })], Lair: area.ID}
	var letters []string
	for i, line := range area.Encounter.Monsters {
		if line.Adventurers != "" {
			continue // they carry all that they have
		}
		template := dl.World.Catalog.Monster(line.TemplateID)
		owned, owners := template.Treasure, []*kernel.Creature{dl.World.StandIn(template)}
		if bands != nil {
			owners = bands[i].members
		}
		lair.Append(dl.World.RollOwned(owners, "lair", dl.spot(lair.Cell).Ref(), func() kernel.Loot {
			loot := dl.rollLetters(owned.Lair)
			loot.Coins.GP += owned.GP
			return loot
		}))
		letters = append(letters, owned.Lair...)
	}
	dl.hide(dl.here, lair, upper(letters))
}

func (dl dungeonLevel) hide(level *levelState, c *cache, types []string) {
	if c.Empty() {
		return
	}
	c.ID = dl.World.NewID("cache")
	level.Caches = append(level.Caches, c)
	generated := &event.HoardGenerated{CacheRef: c.ID, TreasureTypes: types, CoinsGPValue: c.Coins.WorthGP(), Coins: c.Coins}
	generated.ValuableIDs = lists.Map(c.Valuables, func(valuable *kernel.Valuable) string { return valuable.ID })
	generated.MagicItemIDs = lists.Map(c.Items, (*kernel.Item).Ref)
	dl.World.Emit(generated)
}

// cachesHere returns the generated caches that the party can reach.
func (dl dungeonLevel) cachesHere() []*cache {
	return slices.DeleteFunc(slices.Clone(dl.here.Caches), func(c *cache) bool {
		return c.Cell != dl.saved.Cell || c.Lair != "" && !dl.here.Areas[c.Lair].Cleared
	})
}

// cacheHere finds an authored cache, or a generated one, by id or handle.
func (dl dungeonLevel) cacheHere(id string) (*dungeon.Feature, *cache) {
	for _, feature := range dl.level.FeaturesAt(dl.saved.Cell) {
		if feature.Kind == "treasure_cache" && (feature.ID == id || dl.handle(feature.ID) == id) {
			return feature, nil
		}
	}
	for _, c := range dl.cachesHere() {
		if c.ID == id || dl.handle(c.ID) == id {
			return nil, c
		}
	}
	return nil, nil
}

func (dl dungeonLevel) checkTakeTreasure(c crawl.TakeTreasure) *event.Rejection {
	carriers := dl.checkHands()
	if c.RecipientID != "" {
		carriers = dl.checkActor(c.RecipientID)
	}
	feature, generated := dl.cacheHere(c.FeatureID)
	exists := feature != nil || generated != nil || c.FeatureID == pileID && dl.seesPile()
	return cmp.Or(refuseIf(!dl.anyoneAlive(), "session.command.no_living_members"), carriers,
		refuseIf(!exists, "exploration.feature.unknown", "feature", c.FeatureID),
		refuseIf(feature != nil && dl.here.Emptied[feature.ID], "exploration.feature.emptied", "feature", c.FeatureID))
}

func (dl dungeonLevel) carriersFor(c crawl.TakeTreasure) []*kernel.Creature {
	if recipient := dl.member(c.RecipientID); recipient != nil && recipient.Able() {
		return []*kernel.Creature{recipient}
	}
	return dl.World.Party.Able()
}

func (dl dungeonLevel) takeTreasure(c crawl.TakeTreasure) {
	if dl.caughtAt(c.FeatureID, dl.carriersFor(c)...) {
		return
	}
	feature, generated := dl.cacheHere(c.FeatureID)
	moved := false
	if feature != nil && feature.Trap != nil && !dl.here.Traps[feature.ID].Spent {
		if triggerer := dl.carriersFor(c)[0]; dl.springs() {
			moved = dl.spring(feature.ID, feature.Trap, triggerer)
		} else if dl.here.Traps[feature.ID].Found {
			dl.reportTrap("safe", feature.ID, triggerer.ID, feature.Trap)
		}
	}
	if carriers := dl.carriersFor(c); !moved && len(carriers) > 0 {
		var haul pile
		switch {
		case feature != nil:
			haul.Loot = dl.makeReal(feature)
		case generated != nil:
			haul.Loot = generated.Loot
			dl.here.Caches = slices.DeleteFunc(dl.here.Caches, func(other *cache) bool { return other == generated })
		default:
			seen, unseen := dl.inSight(dl.place.pile())
			haul = *seen
			delete(dl.here.Piles, dl.saved.Cell.String())
			dl.drop(kernel.Loot{Items: unseen}, 0)
		}
		dl.carryOff(haul, carriers)
	}
	dl.spendTurns(1, false)
}

func (dl dungeonLevel) makeReal(feature *dungeon.Feature) kernel.Loot {
	w, loot := dl.World, kernel.Loot{Coins: feature.Coins}
	put(&dl.here.Emptied, feature.ID, true)
	for _, v := range feature.Valuables {
		loot.Valuables = append(loot.Valuables, &kernel.Valuable{ID: w.NewID("valuable"), Kind: v.Kind, Name: v.Name, GP: v.ValueGP, Weight: v.WeightCoins})
	}
	for _, id := range slices.Concat(feature.MagicItemIDs, feature.ItemIDs) {
		loot.Items = append(loot.Items, w.NewItem(w.Catalog.Item(id), 1))
	}
	return loot
}

func (dl dungeonLevel) carryOff(haul pile, carriers []*kernel.Creature) {
	w, worth := dl.World, dl.World.WorthCP(&haul.Loot)
	shares, left := share(w, haul.Loot, carriers)
	for i, carrier := range carriers {
		if shares[i].ItemIDs != nil || shares[i].Coins.Count() > 0 {
			w.Emit(&event.ItemAcquired{CharacterID: carrier.ID, Goods: shares[i], Origin: "treasure"})
		}
	}
	taken := worth - w.WorthCP(&left)
	if !left.Empty() {
		w.Emit(&event.ItemsLeftBehind{Goods: describeLeft(left)})
		dl.drop(left, max(haul.DroppedCP-taken, 0))
	}
	if w.Rules.XPAwardTiming == "immediate" {
		dl.divideXP(max(taken-haul.DroppedCP, 0) / 100)
	}
}
