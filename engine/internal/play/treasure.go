package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
)

const pileID = "pile"

// pile returns what lies on the party's cell, which may be nothing.
func (g *Game) pile() *pile {
	if g.here != nil && len(g.here.Piles) > 0 {
		if p := g.here.Piles[g.saved.Cell.String()]; p != nil {
			return p
		}
	}
	return &pile{}
}

// inSight parts a pile into what the party sees and the items that are invisible.
func (g *Game) inSight(p *pile) (seen *pile, unseen []*kernel.Item) {
	for _, item := range p.Items {
		if slices.ContainsFunc(g.World.EffectsOn(item), func(e *ledger.Effect) bool { return e.Def.Is("invisible") }) {
			unseen = append(unseen, item)
		}
	}
	seen = p
	if unseen != nil {
		seen = new(*p)
		seen.Items = slices.DeleteFunc(slices.Clone(p.Items), func(item *kernel.Item) bool { return slices.Contains(unseen, item) })
	}
	return seen, unseen
}

func (g *Game) seesPile() bool {
	seen, _ := g.inSight(g.pile())
	return !seen.Empty()
}

// drop adds to the pile. In town there is no floor, and the first member keeps it.
func (g *Game) drop(loot kernel.Loot, ownWorthCP int) {
	switch p := g.pile(); {
	case loot.Empty():
	case g.here == nil:
		g.World.Acquire(cmp.Or(g.World.Party.Leader(), g.World.Party[0]), loot, "treasure")
	default:
		p.Merge(loot)
		p.DroppedCP += ownWorthCP
		put(&g.here.Piles, g.saved.Cell.String(), p)
	}
}

func (g *Game) takeFromPile(item *kernel.Item) {
	p := g.pile()
	item.Quantity--
	p.Items = slices.DeleteFunc(p.Items, func(stack *kernel.Item) bool { return stack.Quantity == 0 })
	if p.Empty() {
		delete(g.here.Piles, g.saved.Cell.String())
	}
}

// stock rolls an area's treasure, the first time that the party comes.
func (g *Game) stock(area *dungeon.Area, cell dungeon.Cell) {
	if area.Treasure == nil || g.here.Areas[area.ID].Stocked {
		return
	}
	g.here.updateArea(area.ID, func(state *areaState) { state.Stocked = true })
	if area.Treasure.Unguarded {
		g.hide(g.here, &cache{Cell: cell, Loot: g.World.RollUnguarded(g.level.Number, g.World.Party.Expert())}, []string{"unguarded"})
	} else {
		g.hide(g.here, &cache{Cell: cell, Loot: g.rollLetters(area.Treasure.Letters)}, upper(area.Treasure.Letters))
	}
}

func upper(letters []string) []string {
	return strings.Fields(strings.ToUpper(strings.Join(letters, " ")))
}

func (g *Game) rollLetters(letters []string) (loot kernel.Loot) {
	for _, letter := range letters {
		loot.Append(g.World.RollTreasure(g.World.Catalog.Treasure(letter), g.World.Party.Expert()))
	}
	return loot
}

// stockLair rolls the hoard of a keyed area, given a band for each of its
// lines, or none if they have yet to be met.
func (g *Game) stockLair(area *dungeon.Area, bands []band) {
	if hoard := area.Encounter.Hoard; hoard != nil && !*hoard || g.here.Areas[area.ID].Hoarded {
		return
	}
	g.here.updateArea(area.ID, func(state *areaState) { state.Hoarded = true })
	lair := &cache{Cell: area.Cells[slices.IndexFunc(area.Cells, func(c dungeon.Cell) bool { return g.level.AreaAt(c) == area })], Lair: area.ID}
	var letters []string
	for i, line := range area.Encounter.Monsters {
		template := g.World.Catalog.Monster(line.TemplateID)
		owned, owners := template.Treasure, []*kernel.Creature{g.World.StandIn(template)}
		if bands != nil {
			owners = bands[i].members
		}
		lair.Append(g.World.RollOwned(owners, "lair", g.spot(lair.Cell).Ref(), func() kernel.Loot {
			loot := g.rollLetters(owned.Lair)
			loot.Coins.GP += owned.GP
			return loot
		}))
		letters = append(letters, owned.Lair...)
	}
	g.hide(g.here, lair, upper(letters))
}

func (g *Game) hide(level *levelState, c *cache, types []string) {
	if c.Empty() {
		return
	}
	c.ID = g.World.NewID("cache")
	level.Caches = append(level.Caches, c)
	generated := &event.HoardGenerated{CacheRef: c.ID, TreasureTypes: types, CoinsGPValue: c.Coins.WorthGP(), Coins: c.Coins}
	for _, valuable := range c.Valuables {
		generated.ValuableIDs = append(generated.ValuableIDs, valuable.ID)
	}
	for _, item := range c.Items {
		generated.MagicItemIDs = append(generated.MagicItemIDs, item.Ref())
	}
	g.World.Emit(generated)
}

// cachesHere returns the generated caches that the party can reach.
func (g *Game) cachesHere() []*cache {
	return slices.DeleteFunc(slices.Clone(g.here.Caches), func(c *cache) bool {
		return c.Cell != g.saved.Cell || c.Lair != "" && !g.here.Areas[c.Lair].Cleared
	})
}

// cacheHere finds an authored cache, or a generated one, by id or handle.
func (g *Game) cacheHere(id string) (*dungeon.Feature, *cache) {
	for _, feature := range g.level.FeaturesAt(g.saved.Cell) {
		if feature.Kind == "treasure_cache" && (feature.ID == id || g.handle(feature.ID) == id) {
			return feature, nil
		}
	}
	for _, c := range g.cachesHere() {
		if c.ID == id || g.handle(c.ID) == id {
			return nil, c
		}
	}
	return nil, nil
}

func (g *Game) checkTakeTreasure(c crawl.TakeTreasure) *event.Rejection {
	carriers := g.checkHands()
	if c.RecipientID != "" {
		carriers = g.checkActor(c.RecipientID)
	}
	feature, generated := g.cacheHere(c.FeatureID)
	exists := feature != nil || generated != nil || c.FeatureID == pileID && g.seesPile()
	return cmp.Or(refuseIf(!g.anyoneAlive(), "session.command.no_living_members"), carriers,
		refuseIf(!exists, "exploration.feature.unknown", "feature", c.FeatureID),
		refuseIf(feature != nil && g.here.Emptied[feature.ID], "exploration.feature.emptied", "feature", c.FeatureID))
}

func (g *Game) carriersFor(c crawl.TakeTreasure) []*kernel.Creature {
	if recipient := g.member(c.RecipientID); recipient != nil && recipient.Able() {
		return []*kernel.Creature{recipient}
	}
	return g.World.Party.Able()
}

func (g *Game) takeTreasure(c crawl.TakeTreasure) {
	if g.caughtAt(c.FeatureID) {
		return
	}
	feature, generated := g.cacheHere(c.FeatureID)
	moved := false
	if feature != nil && feature.Trap != nil && !g.here.Traps[feature.ID].Spent {
		if triggerer := g.carriersFor(c)[0]; g.springs() {
			moved = g.spring(feature.ID, feature.Trap, triggerer)
		} else if g.here.Traps[feature.ID].Found {
			g.reportTrap("safe", feature.ID, triggerer.ID, feature.Trap)
		}
	}
	if carriers := g.carriersFor(c); !moved && len(carriers) > 0 {
		var haul pile
		switch {
		case feature != nil:
			haul.Loot = g.makeReal(feature)
		case generated != nil:
			haul.Loot = generated.Loot
			g.here.Caches = slices.DeleteFunc(g.here.Caches, func(other *cache) bool { return other == generated })
		default:
			seen, unseen := g.inSight(g.pile())
			haul = *seen
			delete(g.here.Piles, g.saved.Cell.String())
			g.drop(kernel.Loot{Items: unseen}, 0)
		}
		g.carryOff(haul, carriers)
	}
	g.spendTurns(1, false)
}

func (g *Game) makeReal(feature *dungeon.Feature) kernel.Loot {
	w, loot := g.World, kernel.Loot{Coins: feature.Coins}
	put(&g.here.Emptied, feature.ID, true)
	for _, v := range feature.Valuables {
		loot.Valuables = append(loot.Valuables, &kernel.Valuable{ID: w.NewID("valuable"), Kind: v.Kind, Name: v.Name, GP: v.ValueGP, Weight: v.WeightCoins})
	}
	for _, id := range slices.Concat(feature.MagicItemIDs, feature.ItemIDs) {
		loot.Items = append(loot.Items, w.NewItem(w.Catalog.Item(id), 1))
	}
	return loot
}

func (g *Game) carryOff(haul pile, carriers []*kernel.Creature) {
	w, worth := g.World, g.World.WorthCP(&haul.Loot)
	shares, left := share(w, haul.Loot, carriers)
	for i, carrier := range carriers {
		if shares[i].ItemIDs != nil || shares[i].Coins.Count() > 0 {
			w.Emit(&event.ItemAcquired{CharacterID: carrier.ID, Goods: shares[i], Origin: "treasure"})
		}
	}
	taken := worth - w.WorthCP(&left)
	if !left.Empty() {
		w.Emit(&event.ItemsLeftBehind{Goods: describeLeft(left)})
		g.drop(left, max(haul.DroppedCP-taken, 0))
	}
	if w.Rules.XPAwardTiming == "immediate" {
		g.divideXP(max(taken-haul.DroppedCP, 0) / 100)
	}
}
