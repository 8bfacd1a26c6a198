package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/ledger"
	"github.com/osr/osr/engine/pack"
)

// This file says what the players know. Views, offers, names and the session's filter all ask it.

// Conceals reports whether an id is that of a creature, an item, a spell or a
// place that exists, and that the players could only have guessed.
func (g *Game) Conceals(id string) bool {
	return g.concealsTarget(id) || g.concealsItem(id) || g.concealsSpell(id)
}

// concealsTarget holds for a stranger out of sight, and for a place on a level that the party has never seen.
func (g *Game) concealsTarget(id string) bool {
	if c := g.World.Creature(id); c != nil {
		return c.Side != kernel.PartySide && c.Kind != kernel.Character && !g.sees(c)
	}
	s, isPlace := g.Spot(id)
	if b, isEdge := g.Border(id); isEdge {
		s, isPlace = b.Spot, true
	}
	return isPlace && len(s.state().Walked)+len(s.state().Seen) == 0
}

// concealsItem holds for a kind of item that is neither everyday gear nor known to be at hand.
func (g *Game) concealsItem(id string) bool {
	def := g.World.Catalog.Item(id)
	if def == nil || def.Magic == "" && (def.Pack == pack.Stock || slices.Contains(g.World.Catalog.Stocked(), def.ID)) {
		return false
	}
	return g.itemAtHand(func(item *kernel.Item) bool { return item.Known() && item.SeemingID() == def.ID }) == nil
}

// concealsSpell holds for a pack's spell that is in no member's book or mind, and on no scroll that they have read.
func (g *Game) concealsSpell(id string) bool {
	spell := g.World.Catalog.Spell(id)
	if spell == nil || spell.Pack == pack.Stock {
		return false
	}
	knows := func(c *kernel.Creature) bool {
		prepared := func(m event.PreparedSpell) bool { return m.SpellID == spell.ID }
		return c.Side == kernel.PartySide && (slices.Contains(c.SpellBook, spell.ID) || slices.ContainsFunc(c.Memorized, prepared))
	}
	return !slices.ContainsFunc(g.World.Creatures(), knows) &&
		g.itemAtHand(func(item *kernel.Item) bool { return item.Known() && slices.Contains(item.Spells, spell.ID) }) == nil
}

// concealsMonster holds for a pack's monster, until the party has met one.
func (g *Game) concealsMonster(id string) bool {
	monster := g.World.Catalog.Monster(id)
	return monster != nil && monster.Pack != pack.Stock && !g.saved.Met[monster.ID]
}

// noteMeeting remembers which of the packs' monsters the party has met.
func (g *Game) noteMeeting(bands []band) {
	for _, b := range bands {
		for _, c := range b.members {
			if form := c.Form(); form != nil && form.Pack != pack.Stock {
				put(&g.saved.Met, form.ID, true)
			}
		}
	}
}

// itemAtHand returns the first item like that on the floor or on the party's side, bags included, or nil.
func (g *Game) itemAtHand(like func(*kernel.Item) bool) *kernel.Item {
	floor, _ := g.inSight(g.place.pile())
	inventories := []*kernel.Inventory{{Loot: floor.Loot}}
	for _, c := range slices.Concat(g.World.Creatures(), g.World.Absent()) {
		if c.Side == kernel.PartySide || c.Kind == kernel.Character {
			inventories = append(inventories, &c.Inventory)
		}
	}
	for _, inv := range inventories {
		for item := range inv.All {
			if like(item) {
				return item
			}
			for _, parcel := range item.Parcels {
				if i := slices.IndexFunc(parcel.Items, like); i >= 0 {
					return parcel.Items[i]
				}
			}
		}
	}
	return nil
}

// knowsEffect reports whether the players may be told what an effect is. One that an item made bears the item's name.
func (g *Game) knowsEffect(e *ledger.Effect) bool {
	maker := cmp.Or(e.Item, e.Unidentified)
	return !e.Def.Secret && (maker == "" || g.itemAtHand(func(item *kernel.Item) bool { return item.ID == maker && item.Known() }) != nil)
}

// knowsGrant reports whether the players know that a creature has an action.
func (g *Game) knowsGrant(grant kernel.Grant) bool {
	item, effect := grant.Owner.Item, grant.Owner.Effect
	return (item == nil || item.Known()) && (effect == nil || grant.Action.By == "source" && effect.Unidentified == "" || g.knowsEffect(effect))
}

// knowsArea reports whether the party has had light to see an area by.
func (s Spot) knowsArea(area *dungeon.Area) bool {
	return s.Level == s.g.level && area == s.g.Area() && s.g.World.Illumination().Lit() ||
		slices.ContainsFunc(area.Cells, func(cell dungeon.Cell) bool { return s.state().Seen.has(s.Level.Index(cell)) })
}

// areaName is the name of the cell's area, or "" if it has none that the players know.
func (s Spot) areaName() string {
	if area := s.Area(); area != nil && s.knowsArea(area) {
		return area.Name
	}
	return ""
}

// makesOutFeatures reports whether the party can tell what stands on its cell. To read anything takes light.
func (g *Game) makesOutFeatures() bool {
	return g.here.Seen.has(g.level.Index(g.saved.Cell)) ||
		slices.ContainsFunc(g.World.Party.Living(), func(c *kernel.Creature) bool { return g.checkSight(c.ID) == nil })
}

// publicMonsters returns a few monsters that anyone may have heard of.
func (g *Game) publicMonsters() (ids []string) {
	const most = 5
	for _, id := range g.World.Catalog.IDs(catalog.Monsters) {
		if len(ids) < most && g.World.Catalog.Monster(id).Pack == pack.Stock {
			ids = append(ids, id)
		}
	}
	return ids
}
