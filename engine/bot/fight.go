package bot

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
)

// patience is how many rounds the bot fights before it tries to get away.
const patience = 25

// battered reports whether the party has lost half of its hit points.
func (b *Bot) battered() bool {
	left, whole := 0, 0
	for _, member := range b.view.Party {
		if member.CurrentHP > 0 {
			left, whole = left+member.CurrentHP, whole+member.MaxHP
		}
	}
	return 2*left < whole
}

func (b *Bot) meet() crawl.Command {
	switch e := b.view.Encounter; {
	case e.PursuitGapFeet.Valid && !b.oneIn(4):
		return offered[crawl.Wait](b, nil)
	case !e.PursuitGapFeet.Valid && (b.battered() || b.oneIn(6)):
		return offered(b, func(c crawl.Evade) bool { return c.Drop == "" })
	case b.oneIn(6):
		return nil
	}
	return offered[crawl.EngageBattle](b, nil)
}

func (b *Bot) fight() crawl.Command {
	i := slices.IndexFunc(b.actions, func(a crawl.Action) bool { return a.Members != nil })
	if i < 0 {
		return nil
	}
	if b.view.Encounter.BattleRound < patience {
		return b.round(b.actions[i], 20)
	}
	var round crawl.ResolveBattleRound
	for _, member := range b.actions[i].Members {
		retreat := slices.IndexFunc(member.Offers, func(o crawl.DeclarationOffer) bool { return o.Declaration.Move == "retreat" })
		round.Declarations = append(round.Declarations, member.Offers[max(retreat, 0)].Declaration)
	}
	return round
}

// round gives each member the suggested declaration, or one time in whim any other.
func (b *Bot) round(action crawl.Action, whim int) crawl.Command {
	var round crawl.ResolveBattleRound
	for _, member := range action.Members {
		choice := member.Offers[0]
		if b.oneIn(whim) {
			choice = pick(b, member.Offers)
		}
		round.Declarations = append(round.Declarations, choice.Declaration)
	}
	// A swap takes two, so it is the one choice that depends on the others.
	if swap := slices.IndexFunc(round.Declarations, func(d crawl.Declaration) bool { return d.ReplacementID != "" }); swap >= 0 {
		for i, member := range action.Members {
			if i != swap {
				round.Declarations[i] = crawl.Declaration{CharacterID: member.CharacterID, Action: "hold"}
			}
		}
	}
	return round
}
