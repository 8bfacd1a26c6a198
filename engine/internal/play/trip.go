package play

import (
	"slices"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// setOut notes the wealth that a trip's treasure is reckoned from.
func (g *Game) setOut() {
	g.saved.StartWealth, g.saved.Shortfall = new(g.wealth()+g.saved.Shortfall), 0
}

// wealth is the worth in cp of all the coins and valuables of the members and porters, here or away, and of their holdings.
func (g *Game) wealth() (cp int) {
	cp = g.cargoWorth()
	for _, member := range g.World.Party {
		cp += g.World.WorthCP(&member.Inventory.Loot)
	}
	for _, c := range slices.Concat(g.World.Porters(), g.World.Absent()) {
		if c.IsPorter() || c.Kind == kernel.Character && c.Side == kernel.PartySide {
			cp += g.World.WorthCP(&c.Inventory.Loot)
		}
	}
	return cp
}

func (g *Game) awardTrip() {
	s := &g.saved
	award := &event.AdventureXPAward{MonsterXP: s.MonsterXP, Survivors: kernel.IDs(g.World.Party.Living())}
	if s.StartWealth != nil {
		gain := g.wealth() - *s.StartWealth
		award.TreasureXP, s.Shortfall = max(gain, 0)/100, max(-gain, 0)
	}
	s.MonsterXP, s.StartWealth = 0, nil
	if total := award.MonsterXP + award.TreasureXP; total > 0 && g.anyoneAlive() && g.World.Rules.XPAwardTiming != "immediate" {
		award.Share = total / len(award.Survivors)
		g.World.Emit(award)
		g.divideXP(total)
	}
	g.comeHome(award.TreasureXP)
}

func (g *Game) divideXP(total int) {
	living := g.World.Party.Living()
	for _, member := range living {
		if share := total / len(living); share > 0 {
			g.World.AwardXP(member, share)
		}
	}
	if len(living) > 0 && total >= len(living) {
		g.World.TellAlliesOfXP(total / len(living))
	}
}
