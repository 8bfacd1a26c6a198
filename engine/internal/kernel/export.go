package kernel

import (
	"maps"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/ledger"
)

// A keepsake is what a creature takes to another game. For a member, it holds only what a sheet cannot say.
type keepsake struct {
	stamp
	Creature *Creature        `json:"creature"`
	Effects  []*ledger.Effect `json:"effects,omitempty"` // on it, and on what it has
}

// sharedMemory is what entries remember about a whole game.
type sharedMemory struct {
	stamp
	States map[string]catalog.Value `json:"states,omitempty"`
	Uses   map[string]int           `json:"uses,omitempty"`
	Aside  []*aside                 `json:"aside,omitempty"`
	Dating *catalog.Dating          `json:"dating,omitempty"`

	Holdings     []*Holding       `json:"holdings,omitempty"`
	CargoEffects []*ledger.Effect `json:"cargo_effects,omitempty"`
}

// Export writes down the party with its allies and all that is remembered of
// them, for another game. It also returns the entries that they need there.
func (w *World) Export() (party *catalog.Party, needed []*catalog.Entry) {
	party = &catalog.Party{}
	for _, c := range w.Party {
		sheet := c.Sheet()
		sheet.Sealed = c.sealRest()
		party.Members, needed = append(party.Members, sheet), append(needed, c.entries()...)
	}
	for _, c := range slices.Concat(w.creatures, w.absent) {
		if c.Side == PartySide && !slices.Contains(w.Party, c) {
			party.Allies = append(party.Allies, catalog.SealedAlly{Name: c.Label(), Sealed: seal(c.keepsake())})
			needed = append(needed, c.entries()...)
		}
	}
	shared := sharedMemory{stamp{w.Ledger.Now}, maps.Clone(w.states), w.uses, w.aside, w.Dating, w.holdings, w.cargoEffects()}
	maps.DeleteFunc(shared.States, func(id string, _ catalog.Value) bool {
		return strings.Contains(id, ":") // an area's
	})
	party.Memory = seal(shared)
	return party, append(needed, w.holdingEntries()...)
}

func (c *Creature) keepsake() keepsake {
	kept := keepsake{stamp{c.world.Ledger.Now}, c, slices.Clone(c.effects)}
	for item := range c.everything {
		kept.Effects = append(kept.Effects, c.world.EffectsOn(item)...)
	}
	return kept
}

// sealRest seals what a member's sheet leaves out.
func (c *Creature) sealRest() string {
	kept := c.keepsake()
	kept.Creature = &Creature{
		ID: c.ID, Age: c.Age, Conditions: c.Conditions, Unhealable: c.Unhealable, LastDamaged: c.LastDamaged, Death: c.Death, State: c.State,
		Service: c.Service, SavingsCP: c.SavingsCP,
		CarryingTreasure: c.CarryingTreasure, Memorized: c.Memorized, DaysWithoutFood: c.DaysWithoutFood, DaysWithoutWater: c.DaysWithoutWater,
	}
	return seal(kept)
}

func (c *Creature) entries() (entries []*catalog.Entry) {
	add := func(kind catalog.Kind, ids ...string) {
		for _, id := range ids {
			if entry := c.world.Catalog.Entry(kind, id); entry != nil {
				entries = append(entries, entry.Head())
			}
		}
	}
	add(catalog.Classes, c.ClassID)
	add(catalog.Monsters, c.TemplateID)
	add(catalog.Options, c.Options...)
	add(catalog.Languages, c.Languages...)
	add(catalog.Spells, c.SpellBook...)
	for _, prepared := range c.Memorized {
		add(catalog.Spells, prepared.SpellID)
	}
	for _, held := range c.Conditions {
		add(catalog.Conditions, held.Name)
	}
	for item := range c.everything {
		add(catalog.Items, item.TemplateID, item.BaseID)
		add(catalog.Spells, item.Spells...)
	}
	for _, e := range c.keepsake().Effects {
		entries = append(entries, e.Def.Origin)
	}
	return entries
}

// everything yields a creature's items, and those in its containers.
func (c *Creature) everything(yield func(*Item) bool) {
	for item := range c.Inventory.All {
		items := []*Item{item}
		for _, p := range item.Parcels {
			items = append(items, p.Items...)
		}
		if slices.ContainsFunc(items, func(item *Item) bool { return !yield(item) }) {
			return
		}
	}
}
