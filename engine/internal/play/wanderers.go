package play

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
)

// RollWanderers rolls on the wandering table of the party's level, or of its terrain.
func (g *Game) RollWanderers() catalog.EncounterRow {
	w, own := g.World, g.level.WanderingRules()
	if terrain := g.Terrain(); terrain != nil && terrain.Encounters != "" {
		return g.RollEncounters(w.Catalog.Encounters(terrain.Encounters))
	}
	if own.Table == nil {
		return g.RollEncounters(cmp.Or(own.Own, w.Catalog.Encounters(w.System.Wandering.At(g.level.Number))))
	}
	row := own.Table.Rows[w.Dice.Of(dice.Wandering).Below(len(own.Table.Rows))]
	variant, _ := dice.Parse(row.Entry.VariantDice)
	if row.Entry.Kind == "npc_party" {
		return catalog.EncounterRow{Adventurers: row.Entry.PartyKind, Count: row.Dice()}
	}
	return catalog.EncounterRow{Monster: row.Entry.MonsterIDs, Variant: variant, Count: row.Dice()}
}

// RollEncounters rolls on a table, and on each that it leads to, until a row names someone.
func (g *Game) RollEncounters(table *catalog.EncounterTable) (row catalog.EncounterRow) {
	w, stream := g.World, g.World.Dice.Of(dice.Wandering)
	var inLair *catalog.Chance
	faction := ""
	for {
		w.Spend(10 + len(table.Where) + len(table.Rows)/8)
		inLair = cmp.Or(inLair, table.InLair)
		if i := slices.IndexFunc(table.Where, func(other catalog.StandIn) bool { return g.IsAt(other.Tag) }); i >= 0 {
			table = w.Catalog.Encounters(table.Where[i].Table)
			continue
		}
		total, _ := w.RollFor(&table.Entry, dice.D(1, table.Rows.Die()), stream)
		row = table.Rows.At(total)
		if row.Faction = cmp.Or(faction, row.Faction); row.Table == "" {
			break
		}
		table, faction = w.Catalog.Encounters(row.Table), row.Faction
	}
	isStock := func(stock catalog.Band[string]) bool { return stock.Value == table.ID }
	row.Retinue = row.Retinue || slices.ContainsFunc(w.System.Wandering, isStock)
	if row.Count.IsZero() && row.Members == nil && !g.inTheOpen() {
		row.Count = dice.Fixed(1)
	}
	if inLair != nil && row.Monster != nil && w.Catalog.Monster(row.Monster[0]).Treasure.Lair != nil {
		row.Lair = row.Lair || inLair.Roll(stream)
	}
	return row
}

// MeetWanderers opens an encounter with one row of a wandering table.
func (g *Game) MeetWanderers(row catalog.EncounterRow) {
	if faction := row.Faction; row.Table != "" {
		row = g.RollEncounters(g.World.Catalog.Encounters(row.Table))
		row.Faction = cmp.Or(faction, row.Faction)
	}
	if row.Adventurers != "" {
		g.meetOfFaction(row.Faction, battle.Opening{Cause: "wandering"}, g.musterRivals(row))
		return
	}
	w, stream, ids := g.World, g.World.Dice.Of(dice.Wandering), row.Monster
	byStatBlock, count := row.Count.IsZero() && g.inTheOpen(), rollCount(row.Count, stream)
	if !row.Variant.IsZero() {
		variant := min(row.Variant.Total(stream)-row.Variant.Min(), len(ids)-1)
		ids = ids[variant : variant+1]
	}
	first := w.Catalog.Monster(ids[0])
	if byStatBlock {
		count = g.rollAppearing(first)
	}
	opening := battle.Opening{Cause: "wandering", Retinue: row.Retinue || byStatBlock, Alert: !g.inTheOpen()}
	if row.Lair {
		opening.Cause, count = "lair", g.lairCount(count)
	}
	met := g.muster(count, func() *catalog.Monster {
		if len(ids) == 1 {
			return first
		}
		return w.Catalog.Monster(ids[stream.Below(len(ids))])
	})
	if row.Lair {
		opening.Mustered = func() { g.giveHoard(met.members, first) }
	}
	g.meetOfFaction(row.Faction, opening, met)
}

// rollAppearing rolls the bracketed figure of a stat block.
func (g *Game) rollAppearing(m *catalog.Monster) int {
	count, _ := g.World.RollFor(&m.Entry, m.Appearing.Lair, g.World.Dice.Of(dice.Wandering))
	return min(max(count, 1), catalog.MaxGroup)
}

// lairCount is how many live in a lair here, of a monster of which so many roam.
func (g *Game) lairCount(roaming int) int {
	if !g.inTheOpen() {
		return roaming
	}
	return min(roaming*g.World.System.LairMultiple, catalog.MaxLair)
}

// rollKeyedCount rolls the number of a keyed group, which in the open may be a whole lair's.
func (g *Game) rollKeyedCount(count dice.Expr) int {
	stream := g.World.Dice.Of(dice.Wandering)
	if g.inTheOpen() {
		return min(max(count.Total(stream), 1), catalog.MaxLair)
	}
	return rollCount(count, stream)
}

// giveHoard rolls the hoard of a lair that is on no map, and leaves it with its owners' group.
func (g *Game) giveHoard(owners []*kernel.Creature, template *catalog.Monster) {
	e := g.saved.Encounter
	i := slices.IndexFunc(owners, func(c *kernel.Creature) bool { return e != nil && e.Fighter(c.ID) != nil })
	if i < 0 {
		return
	}
	group := e.Group(e.Fighter(owners[i].ID).GroupID)
	group.AtHome = true
	group.Shared.Append(g.World.RollOwned(owners, "lair", g.World.Place(), func() (hoard kernel.Loot) {
		for _, letter := range template.Treasure.Lair {
			hoard.Append(g.World.RollTreasure(g.World.Catalog.Treasure(letter), g.World.Party.Expert()))
		}
		hoard.Coins.GP += template.Treasure.GP
		return hoard
	}))
}

// musterRivals spawns the adventurers of a row.
func (g *Game) musterRivals(row catalog.EncounterRow) band {
	if row.Members != nil {
		return g.musterRoster(row.Adventurers, row.Members)
	}
	if tables := &g.World.System.Adventurers; row.Count.IsZero() && g.inTheOpen() {
		if row.Count = tables.Basic; row.Adventurers == "expert" {
			row.Count = tables.Expert
		}
	}
	return g.musterAdventurers(row.Adventurers, rollCount(row.Count, g.World.Dice.Of(dice.Wandering)))
}
