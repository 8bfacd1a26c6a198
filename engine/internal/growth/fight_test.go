//go:build unix

package growth

import (
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/battle"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

func spawn(game *session.Session, monster string, count int) {
	accept(game, crawl.SpawnMonsters{TemplateID: monster, Count: dungeon.Count{CountFixed: count}, DistanceFeet: 10})
}

func engage(game *session.Session, monster string, count int) *session.Session {
	if spawn(game, monster, count); !play.Behind(game).Encounter().InBattle {
		accept(game, crawl.EngageBattle{})
	}
	return game
}

type tactic func(*battle.Encounter, *battle.Fighter) crawl.Declaration

func melee(e *battle.Encounter, f *battle.Fighter) crawl.Declaration {
	return crawl.Declaration{CharacterID: f.ID, Action: "attack", Move: "close", TargetGroupID: e.Groups[1].ID}
}

func fight(game *session.Session, rounds int, declare tactic) func() int {
	return times(rounds, func(int) {
		var round crawl.ResolveBattleRound
		e := play.Behind(game).Encounter()
		for _, f := range e.Declarers() {
			round.Declarations = append(round.Declarations, declare(e, f))
		}
		accept(game, round)
	})
}

// The party grows with the monsters: 4 against 10, and 40 against 100.
func BenchmarkMonsters(b *testing.B) {
	cat, sizes := must(content.Load(arena())), [2]int{10, 100}
	met := func(monster string, count int, limited bool) *session.Session {
		rules := catalog.DefaultRules()
		rules.FormationWidthLimit = limited
		return engage(enter(cat, count*2/5, session.WithRules(rules)), monster, count)
	}
	perCreature := func(monsters int, work func() int) func() int {
		return func() int { return work() * (monsters + monsters*2/5) }
	}
	for _, c := range []struct {
		name, monster string
		limited       bool
		declare       tactic
	}{
		{"narrow", "dummy", true, melee},
		{"wide", "dummy", false, melee},
		{"narrow_auto", "dummy", true, (*battle.Encounter).Suggest},
		{"wide_auto", "dummy", false, (*battle.Encounter).Suggest},
	} {
		compare(b, "round_"+c.name, "creature", sizes, func(count int) func() int {
			return perCreature(count, fight(met(c.monster, count, c.limited), 10_000/count, c.declare))
		})
	}
	compare(b, "meet", "creature", sizes, func(count int) func() int {
		return perCreature(count, times(2000/count, func(int) { met("dummy", count, true) }))
	})
	compare(b, "view", "creature", sizes, func(count int) func() int {
		return perCreature(count, look(met("dummy", count, true), 5000/count))
	})
	compare(b, "actions", "offer", sizes, func(count int) func() int { // each member has some for each creature
		game := met("dummy", count, true)
		return func() (offers int) {
			for range 1000 / count {
				for _, member := range must(game.Actions(event.Player))[0].Members {
					offers += len(member.Offers)
				}
			}
			return offers
		}
	})
}
