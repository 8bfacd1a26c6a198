package packtest_test

import (
	"flag"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/session"
)

var games = flag.Uint64("games", 12, "how many games the bots play")

func TestBotsPlayAndReplayUnderEveryExampleRule(t *testing.T) {
	const commands = 60
	cat, ruleset := loadExamples(t, content.Examples()...), catalog.DefaultRules()
	for _, id := range cat.IDs(catalog.Rules) {
		if err := ruleset.Set(cat, id, "on"); err != nil {
			t.Fatal(err)
		}
	}
	barrow, err := content.Adventure(cat, "reeves_barrow")
	if err != nil {
		t.Fatal(err)
	}
	for seed := range *games {
		game, err := session.New(cat, barrow, cat.Party(barrow.PartyID), dice.SeedOf(seed), session.WithRules(ruleset))
		if err != nil {
			t.Fatal(err)
		}
		player := bot.New(seed, bot.Purposeful)
		if seed%2 == 0 {
			player = bot.New(seed, bot.Random)
		}
		if err := player.Play(game, commands, nil); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		saved, err := game.Save()
		if err == nil {
			err = session.Replay(cat, saved, nil)
		}
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestThePlainExamplesHoldNoLua(t *testing.T) {
	lib := loadExamples(t, "fenland")
	for kind, id := range map[catalog.Kind]string{
		catalog.Spells: "cinder_lance", catalog.Monsters: "rime_goblin", catalog.Items: "bill_hook",
		catalog.Classes: "barrow_reeve", catalog.Adventures: "reeves_barrow",
	} {
		if entry := lib.Tree(kind, "fenland/"+id); entry == nil || entry.Find(func(n *tree.Node) bool { return n.Is(tree.Func) }) != nil {
			t.Errorf("%s is missing, or holds a function", id)
		}
	}
}
