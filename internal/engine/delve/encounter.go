package delve

import (
	"cmp"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/engine/kernel"
)

func (g *Game) chased() bool { return g.saved.Encounter != nil && g.saved.Encounter.Pursuit != nil }

func (g *Game) checkParley(c crawl.Parley) *event.Rejection {
	return cmp.Or(refuseIf(g.chased(), "encounter.parley.mid_pursuit"), g.checkActor(c.CharacterID))
}

func (g *Game) parley(c crawl.Parley) { g.saved.Encounter.Parley(g.member(c.CharacterID)) }

// baitOf returns what a member would drop.
func baitOf(c crawl.Evade, member *kernel.Creature) (refs []string, coins event.Coins) {
	if ration := member.Inventory.Ration(); c.Drop == "food" && ration != nil {
		refs = []string{ration.Ref()}
	} else if c.Drop == "treasure" {
		coins = member.Inventory.Coins
	}
	return refs, coins
}

func (g *Game) checkEvade(c crawl.Evade) *event.Rejection {
	lacking := c.Drop == "food" || c.Drop == "treasure"
	for _, member := range g.World.Party.Living() {
		refs, coins := baitOf(c, member)
		lacking = lacking && refs == nil && coins.Count() == 0
	}
	return cmp.Or(refuseIf(g.chased(), "encounter.evade.already_evading"), refuseIf(lacking, "encounter.evade.nothing_to_drop", "drop", c.Drop))
}

func (g *Game) evade(c crawl.Evade) {
	for _, member := range g.World.Party.Living() {
		if refs, coins := baitOf(c, member); refs != nil || coins.Count() > 0 {
			g.putDown(member, refs, coins)
		}
	}
	g.saved.Encounter.Evade(c.Drop)
}

func (g *Game) engageBattle(crawl.EngageBattle) { g.saved.Encounter.StartBattle() }

func (g *Game) wait(crawl.Wait) { g.saved.Encounter.Beat() }

func (g *Game) checkTurnUndead(c crawl.TurnUndead) *event.Rejection {
	if refusal := cmp.Or(refuseIf(g.chased(), "encounter.turning.mid_pursuit"), g.checkActor(c.CharacterID)); refusal != nil {
		return refusal
	}
	return g.World.CheckTurn(g.member(c.CharacterID))
}

func (g *Game) turnUndead(c crawl.TurnUndead) {
	g.World.BreakConcentration(g.member(c.CharacterID))
	g.saved.Encounter.Turn(g.member(c.CharacterID))
}

func (g *Game) checkDeclarations(c crawl.ResolveBattleRound) event.Rejections {
	refused := g.saved.Encounter.CheckRound(c.Declarations)
	if !g.discreet {
		return refused
	}
	var told event.Rejections
	for _, refusal := range refused {
		secret := false
		for _, d := range c.Declarations {
			secret = secret || refusal.Params["character"] == event.ScalarOf(d.CharacterID) && g.refusedInSecret(d)
		}
		if !secret {
			told = append(told, refusal)
		}
	}
	return told
}

// refusedInSecret reports whether a declaration's refusal could rest on what an unidentified item is.
func (g *Game) refusedInSecret(d crawl.Declaration) bool {
	return d.Action == "use_item" && !d.Experiment && g.unidentified(d.CharacterID, d.ItemID) != nil
}

func (g *Game) resolveBattleRound(crawl.ResolveBattleRound) { g.saved.Encounter.ResolveRound() }
