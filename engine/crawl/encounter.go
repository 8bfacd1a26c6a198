package crawl

import (
	"cmp"

	"github.com/osr/osr/engine/battle"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/rules"
)

func (g *Game) chased() bool { return g.saved.Encounter != nil && g.saved.Encounter.Pursuit != nil }

// Parley has a member speak, which rolls the reaction again with their charisma.
type Parley struct {
	Label       `command:"parley" modes:"encounter"`
	CharacterID string `json:"character_id" shape:"required"`
}

func (c Parley) check(g *Game) *event.Rejection {
	return cmp.Or(refuseIf(g.chased(), "encounter.parley.mid_pursuit"), g.checkActor(c.CharacterID))
}

func (c Parley) apply(g *Game) { g.saved.Encounter.Parley(g.member(c.CharacterID)) }

// Evade leaves an encounter, even a friendly one. Hostile foes may give chase.
type Evade struct {
	Label `command:"evade" modes:"encounter"`
	Drop  string `json:"drop,omitempty" shape:"enum=none|treasure|food"` // Bait: all coins, or a ration each.
}

// bait returns what a member would drop.
func (c Evade) bait(member *rules.Creature) (refs []string, coins event.Coins) {
	if ration := member.Inventory.Ration(); c.Drop == "food" && ration != nil {
		refs = []string{ration.Ref()}
	} else if c.Drop == "treasure" {
		coins = member.Inventory.Coins
	}
	return refs, coins
}

func (c Evade) check(g *Game) *event.Rejection {
	lacking := c.Drop == "food" || c.Drop == "treasure"
	for _, member := range g.World.Party.Living() {
		refs, coins := c.bait(member)
		lacking = lacking && refs == nil && coins.Count() == 0
	}
	return cmp.Or(refuseIf(g.chased(), "encounter.evade.already_evading"), refuseIf(lacking, "encounter.evade.nothing_to_drop", "drop", c.Drop))
}

func (c Evade) apply(g *Game) {
	for _, member := range g.World.Party.Living() {
		if refs, coins := c.bait(member); refs != nil || coins.Count() > 0 {
			g.putDown(member, refs, coins)
		}
	}
	g.saved.Encounter.Evade(c.Drop)
}

// EngageBattle starts a fight, or turns on the pursuers.
type EngageBattle struct {
	Label `command:"engage_battle" modes:"encounter"`
}

func (EngageBattle) check(*Game) *event.Rejection { return nil }
func (EngageBattle) apply(g *Game)                { g.saved.Encounter.StartBattle() }

// Wait lets a round pass. In a chase, the party keeps running.
type Wait struct {
	Label `command:"wait" modes:"encounter"`
}

func (Wait) check(*Game) *event.Rejection { return nil }
func (Wait) apply(g *Game)                { g.saved.Encounter.Beat() }

// TurnUndead has a cleric turn the undead before any battle.
type TurnUndead struct {
	Label       `command:"turn_undead" modes:"encounter"`
	CharacterID string `json:"character_id" shape:"required"`
}

func (c TurnUndead) check(g *Game) *event.Rejection {
	if refusal := cmp.Or(refuseIf(g.chased(), "encounter.turning.mid_pursuit"), g.checkActor(c.CharacterID)); refusal != nil {
		return refusal
	}
	return g.World.CheckTurn(g.member(c.CharacterID))
}

func (c TurnUndead) apply(g *Game) {
	g.World.BreakConcentration(g.member(c.CharacterID))
	g.saved.Encounter.Turn(g.member(c.CharacterID))
}

// ResolveBattleRound plays one round.
type ResolveBattleRound struct {
	Label        `command:"resolve_battle_round" modes:"battle"`
	Declarations []battle.Declaration `json:"declarations,omitempty" shape:"max=600"` // Exactly one for each able member.
}

func (ResolveBattleRound) check(*Game) *event.Rejection { return nil }

func (c ResolveBattleRound) checkAll(g *Game) event.Rejections {
	refused := g.saved.Encounter.CheckRound(c.Declarations)
	if !g.discreet {
		return refused
	}
	var told event.Rejections
	for _, refusal := range refused {
		secret := false
		for _, d := range c.Declarations {
			secret = secret || refusal.Params["character"] == event.ScalarOf(d.CharacterID) && g.refusedInSecret(d, refusal)
		}
		if !secret {
			told = append(told, refusal)
		}
	}
	return told
}

// refusedInSecret reports whether a refusal rests on what an item is or has left.
func (g *Game) refusedInSecret(d battle.Declaration, refusal *event.Rejection) bool {
	member := g.member(d.CharacterID)
	if member == nil || d.Action != "use_item" {
		return false
	}
	item := member.Inventory.Find(d.ItemID)
	return item != nil && (!item.Known() || refusal.Code == "items.device.inert")
}

func (ResolveBattleRound) apply(g *Game) { g.saved.Encounter.ResolveRound() }
