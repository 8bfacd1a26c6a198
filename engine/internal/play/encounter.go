package play

import (
	"cmp"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
)

func (g *Game) chased() bool { return g.saved.Encounter != nil && g.saved.Encounter.Pursuit != nil }

func (g *Game) checkParley(c crawl.Parley) *event.Rejection {
	return cmp.Or(refuseIf(g.chased(), "encounter.parley.mid_pursuit"), g.checkActor(c.CharacterID))
}

func (g *Game) parley(c crawl.Parley) { g.saved.Encounter.Parley(g.member(c.CharacterID)) }

func (g *Game) engageBattle(crawl.EngageBattle) { g.saved.Encounter.StartBattle() }

// wait lets a round pass. Peaceful strangers lose interest in a party that cannot leave, which could otherwise never rest.
func (g *Game) wait(crawl.Wait) {
	e := g.saved.Encounter
	e.Beat()
	if g.saved.Encounter == e && !e.InBattle && e.Pursuit == nil && e.AtPeace() && !g.World.Party.Fallen() && g.checkMobile() != nil {
		e.End("departed", false)
	}
}

// endEncounter is the referee's. A parley leaves nobody hostile.
func (g *Game) endEncounter(c crawl.EndEncounter) {
	e := g.saved.Encounter
	if c.Outcome == "parley" && battle.IsHostile(e.Attitude()) {
		e.Stance, e.Fought = "indifferent", false
	}
	e.End(c.Outcome, c.ResolveArea)
}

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

func (g *Game) planRound(cmd crawl.Command) (checked, event.Rejections) {
	declarations := cmd.(crawl.ResolveBattleRound).Declarations
	round, refused := g.saved.Encounter.Plan(declarations)
	if g.discreet {
		refused = g.withoutSecrets(refused, declarations)
	}
	return checked{cmd, round}, refused
}

func (g *Game) withoutSecrets(refused event.Rejections, declarations []crawl.Declaration) (told event.Rejections) {
	for _, refusal := range refused {
		secret := false
		for _, d := range declarations {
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

func (g *Game) resolveRound(c checked) { g.saved.Encounter.Resolve(c.round) }
