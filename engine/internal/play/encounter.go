package play

import (
	"cmp"
	"reflect"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

func init() {
	handle(anywhere.parley, anywhere.checkParley)
	handle(anywhere.engageBattle, nil)
	handle(anywhere.wait, nil)
	handle(anywhere.turnUndead, anywhere.checkTurnUndead)
	handlers[reflect.TypeFor[crawl.ResolveBattleRound]()] = &handler{(*Game).planRound, (*Game).resolveRound}
}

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
	declarations := g.saved.Encounter.WithDefaults(cmd.(crawl.ResolveBattleRound).Declarations)
	round, refused := g.saved.Encounter.Plan(declarations)
	if g.discreet {
		refused = g.Secrets().withoutSecrets(refused, declarations)
	}
	return checked{cmd, round}, refused
}

func (g *Game) resolveRound(c checked) { g.saved.Encounter.Resolve(c.round) }
