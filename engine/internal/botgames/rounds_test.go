package botgames_test

import (
	"slices"
	"testing"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
)

func TestPlanningAnotherRoundLeavesAPlannedOneAlone(t *testing.T) {
	s := after(t, enter, crawl.SpawnMonsters{TemplateID: "zombie", Count: dungeon.Count{CountFixed: 2}, DistanceFeet: 200})
	must(s.Do(crawl.EngageBattle{})) // refused if they have attacked already
	game := play.Behind(s)
	e := game.Encounter()
	var closing, holding []crawl.Declaration
	for _, f := range e.Declarers() {
		closing = append(closing, crawl.Declaration{CharacterID: f.ID, Action: "move", Move: "close", TargetGroupID: e.FoeLine[0].GroupID})
		holding = slices.Insert(holding, 0, crawl.Declaration{CharacterID: f.ID, Action: "hold"})
	}
	round, refused := e.Plan(closing)
	if refused = append(refused, game.Check(crawl.ResolveBattleRound{Declarations: holding})...); refused != nil {
		t.Fatal(refused)
	}
	events := must(game.World.Record(func() { e.Resolve(round) }))
	if !slices.ContainsFunc(events, func(e event.Event) bool { return e.Head().Type == "member_moved" }) {
		t.Error("nobody closed")
	}
}
