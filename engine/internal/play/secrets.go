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

// Secrets says what the players know. Views, offers, names and the session's filter all ask it.
type Secrets struct{ *Game }

// Secrets returns the keeper of the game's secrets.
func (g *Game) Secrets() Secrets { return Secrets{g} }

// Conceals reports whether an id is that of a creature, an item, a spell or a
// place that exists, and that the players could only have guessed.
func (k Secrets) Conceals(id string) bool {
	return k.concealsTarget(id) || k.concealsItem(id) || k.concealsSpell(id)
}

// concealsTarget holds for a stranger out of sight, and for a place on a level that the party has never seen.
func (k Secrets) concealsTarget(id string) bool {
	if c := k.World.Creature(id); c != nil {
		return c.Side != kernel.PartySide && c.Kind != kernel.Character && !k.sees(c)
	}
	s, isPlace := k.Spot(id)
	if b, isEdge := k.Border(id); isEdge {
		s, isPlace = b.Spot, true
	}
	return isPlace && len(s.state().Walked)+len(s.state().Seen) == 0 && (!s.Level.Contains(s.Cell) || !s.Walked())
}

// concealsItem holds for a kind of item that is neither everyday gear nor known to be at hand.
func (k Secrets) concealsItem(id string) bool {
	def := k.World.Catalog.Item(id)
	if def == nil || def.Magic == "" && (def.Pack == pack.Stock || slices.Contains(k.World.Catalog.Stocked(), def.ID)) {
		return false
	}
	return k.itemAtHand(func(item *kernel.Item) bool { return item.Known() && item.SeemingID() == def.ID }) == nil
}

// concealsSpell holds for a pack's spell that is in no member's book or mind, and on no scroll that they have read.
func (k Secrets) concealsSpell(id string) bool {
	spell := k.World.Catalog.Spell(id)
	if spell == nil || spell.Pack == pack.Stock {
		return false
	}
	knows := func(c *kernel.Creature) bool {
		prepared := func(m event.PreparedSpell) bool { return m.SpellID == spell.ID }
		return c.Side == kernel.PartySide && (slices.Contains(c.SpellBook, spell.ID) || slices.ContainsFunc(c.Memorized, prepared))
	}
	return !slices.ContainsFunc(k.World.Creatures(), knows) &&
		k.itemAtHand(func(item *kernel.Item) bool { return item.Known() && slices.Contains(item.Spells, spell.ID) }) == nil
}

// concealsMonster holds for a pack's monster, until the party has met one.
func (k Secrets) concealsMonster(id string) bool {
	monster := k.World.Catalog.Monster(id)
	return monster != nil && monster.Pack != pack.Stock && !k.saved.Met[monster.ID]
}

// itemAtHand returns the first item like that on the floor or on the party's side, bags included, or nil.
func (k Secrets) itemAtHand(like func(*kernel.Item) bool) *kernel.Item {
	floor, _ := k.inSight(k.place.pile())
	inventories := []*kernel.Inventory{{Loot: floor.Loot}}
	for _, c := range slices.Concat(k.World.Creatures(), k.World.Absent()) {
		if c.Side == kernel.PartySide || c.Kind == kernel.Character {
			inventories = append(inventories, &c.Inventory)
		}
	}
	for _, h := range k.World.Holdings() {
		inventories = append(inventories, &kernel.Inventory{Loot: h.Cargo})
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
func (k Secrets) knowsEffect(e *ledger.Effect) bool {
	maker := cmp.Or(e.Item, e.Unidentified)
	return !e.Def.Secret && (maker == "" || k.itemAtHand(func(item *kernel.Item) bool { return item.ID == maker && item.Known() }) != nil)
}

// knowsGrant reports whether the players know that a creature has an action.
func (k Secrets) knowsGrant(grant kernel.Grant) bool {
	item, effect := grant.Owner.Item, grant.Owner.Effect
	return (item == nil || item.Known()) && (effect == nil || grant.Action.By == "source" && effect.Unidentified == "" || k.knowsEffect(effect))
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

// publicMonsters returns a few monsters that anyone may have heard of.
func (k Secrets) publicMonsters() (ids []string) {
	const most = 5
	for _, id := range k.World.Catalog.IDs(catalog.Monsters) {
		if len(ids) < most && k.World.Catalog.Monster(id).Pack == pack.Stock {
			ids = append(ids, id)
		}
	}
	return ids
}

func (k Secrets) madeByParty(e *ledger.Effect) bool {
	source := k.World.Creature(e.Source)
	return source != nil && source.Side == kernel.PartySide
}

// knowsZone reports whether the party knows of an effect on or beside a cell:
// it made the effect, or can see the cell now.
func (k Secrets) knowsZone(e *ledger.Effect, at Spot) bool {
	switch {
	case !k.knowsEffect(e) || !at.Level.Contains(at.Cell) || !at.Mapped():
		return false
	case k.madeByParty(e):
		return true
	case e.FromItem || at.Level != k.level: // an item's effect may bear the item's name
		return false
	}
	return at.Cell == k.saved.Cell || at.Area() != nil && at.Area() == k.Area() && k.World.Illumination().Lit()
}

func (k Secrets) knowsEdgeZone(e *ledger.Effect, b Border) bool {
	door, cells := b.Door(), b.Side.Cells()
	// A way that has been opened shows as any other does.
	return e.Def.Passage != "open" && (!door.Secret || door.Found) && slices.ContainsFunc(cells[:], func(cell dungeon.Cell) bool { return k.knowsZone(e, b.At(cell)) })
}
