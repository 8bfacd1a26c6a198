package play

import (
	"cmp"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack"
)

// A band is one group of strangers.
type band struct {
	members []*kernel.Creature
	shared  kernel.Loot
}

func rollCount(count dice.Expr, stream *dice.Stream) int {
	return min(max(count.Total(stream), 1), catalog.MaxGroup)
}

// muster spawns monsters, with the treasure that they carry.
func (g *Game) muster(count int, template func() *catalog.Monster) band {
	var members []*kernel.Creature
	for range count {
		members = append(members, g.World.Spawn(template(), 0))
	}
	return g.withTreasure(members)
}

// withTreasure makes a band of some monsters, and rolls what they carry.
func (g *Game) withTreasure(members []*kernel.Creature) band {
	w, b := g.World, band{members: members}
	for _, per := range [...]string{"monster", "group"} {
		for i, c := range b.members {
			for _, letter := range c.Template().Treasure.Carried {
				switch treasure := w.Catalog.Treasure(letter); {
				case (treasure.Per == "monster") != (per == "monster"):
				case per == "monster":
					w.Stow(c, w.RollTreasure(treasure, w.Party.Expert()))
				case i == 0:
					b.shared.Append(w.RollOwned(b.members, "carried", w.Place(), func() kernel.Loot { return w.RollTreasure(treasure, w.Party.Expert()) }))
				}
			}
		}
	}
	return b
}

func (g *Game) musterAdventurers(kind string, count int) band {
	return g.musterRoster(kind, []catalog.Adventurer{{Count: dice.Fixed(count)}})
}

func (g *Game) musterRoster(kind string, roster []catalog.Adventurer) band {
	members, shared := g.World.SpawnRivals(roster, kind == "expert")
	return g.announceRivals(kind, band{members, shared})
}

func (g *Game) announceRivals(kind string, rivals band) band {
	members := rivals.members
	spawned := &event.NPCPartySpawned{PartyKind: kind, NPCIDs: kernel.IDs(members), Alignment: string(members[0].Alignment)}
	for _, c := range members {
		spawned.ClassIDs, spawned.Levels = append(spawned.ClassIDs, c.ClassID), append(spawned.Levels, c.Level)
	}
	g.World.Emit(spawned)
	return rivals
}

// meet opens an encounter with some bands, or has them join the one that is open.
func (g *Game) meet(opening battle.Opening, bands ...band) {
	g.openings++
	g.noteMeeting(bands)
	if e := g.saved.Encounter; e != nil {
		for _, b := range bands {
			e.Join(b.members, cmp.Or(opening.Distance, dungeon.CellFeet), nil, false).Shared = b.shared
		}
		if opening.Mustered != nil {
			opening.Mustered()
		}
		return
	}
	e := battle.New(g.World, site{g}, 0)
	field := g.layOut(e, g.Scale())
	for _, b := range bands {
		e.AddGroup(b.members).Shared = b.shared
	}
	if opening.Distance == 0 {
		opening.SightLine = max(opening.SightLine, field.sightLine())
	}
	g.saved.Encounter = e
	if g.onlySights(&opening) {
		e.Sight(opening)
	} else {
		e.Open(opening)
	}
}

// site is the game as an encounter sees it.
type site struct{ g *Game }

func (s site) PassRounds(n int) { s.g.passRounds(n) }
func (s site) Lost()            { s.g.lost = true }

func (s site) Concluded(xp int, cleared bool) {
	g := s.g
	g.noteFates(g.saved.Encounter, true)
	if area := g.onLevel().encounterArea(); cleared && area != nil {
		g.here.updateArea(area.ID, func(state *areaState) { state.Cleared = true })
	}
	if g.World.Rules.XPAwardTiming == "immediate" {
		g.divideXP(xp)
	} else {
		g.saved.MonsterXP += xp
	}
}

func (s site) Closed() {
	s.g.noteFates(s.g.saved.Encounter, false)
	s.g.leaveCorpses(s.g.saved.Encounter)
	s.g.closed = s.g.saved.Encounter
	s.g.saved.Encounter, s.g.saved.EncounterArea, s.g.saved.Odometer = nil, "", 0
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

// numberAllies tells apart the allies of one name, as an encounter would.
func (g *Game) numberAllies() {
	byName := map[string][]*kernel.Creature{}
	for _, c := range g.World.Creatures() {
		if c.Side == kernel.PartySide && c.Kind != kernel.Character {
			byName[c.BareLabel()] = append(byName[c.BareLabel()], c)
		}
	}
	for _, twins := range byName {
		highest := 0
		for _, c := range twins {
			highest = max(highest, c.Number)
		}
		for _, c := range twins {
			if c.Number == 0 && len(twins) > 1 {
				highest++
				c.Number = highest
			}
		}
	}
}
