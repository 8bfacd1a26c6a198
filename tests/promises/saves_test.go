package promises_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// openWhole loads a save, and checks that saving it again loses nothing.
func openWhole(t *testing.T, cat *catalog.Catalog, stored []byte, with ...session.Option) *session.Session {
	t.Helper()
	game, _, err := session.Load(cat, stored, with...)
	if err != nil {
		t.Fatal(err)
	}
	before, after := decode(stored), decode(must(game.Save()))
	for _, part := range []string{"adventure_id", "seed", "party", "rules", "plugins", "state", "events", "log"} {
		for _, loss := range lost(part, before[part], after[part]) {
			t.Error(loss)
		}
	}
	return game
}

func accept(t *testing.T, game *session.Session, cmd crawl.Command) session.Result {
	t.Helper()
	result, err := game.Do(cmd)
	if err != nil || !result.Accepted {
		t.Fatalf("%#v: %v %v", cmd, result.Rejections, err)
	}
	return result
}

// fightOn plays the first round that is offered, and answers its questions.
func fightOn(t *testing.T, game *session.Session) {
	t.Helper()
	for _, action := range must(game.Actions(event.Player)) {
		if action.CommandType == "resolve_battle_round" {
			for accept(t, game, action.Offers[0].Command); game.Question() != nil; {
				accept(t, game, crawl.Answer{Choice: game.Question().Default})
			}
			return
		}
	}
	t.Fatal("no round of battle is offered")
}

func TestASaveOfTheStarterPlaysOn(t *testing.T) {
	t.Parallel()
	fightOn(t, openWhole(t, must(content.Load(content.Example("starter"))), must(os.ReadFile("testdata/format1.json"))))
}

// richSave is in a battle, at a question. It has allies, a member who is away, a
// variant monster, a full container, a sentient sword, and effects on a creature,
// an item, a cell and an edge. Its header is made to say whether the packs have changed.
func richSave(changed bool) []byte {
	stored := must(os.ReadFile("testdata/rich_format1.json"))
	for i, pack := range must(session.Inspect(stored)).Packs {
		fingerprint := heirloom.Packs()[i].Fingerprint
		if changed {
			fingerprint = "another"
		}
		stored = bytes.Replace(stored, []byte(pack.Fingerprint), []byte(fingerprint), 1)
	}
	return stored
}

func TestARichSaveKeepsItsQuestion(t *testing.T) {
	t.Parallel()
	game := openWhole(t, heirloom, richSave(false))
	if question := game.Question(); question == nil || question.Prompt != "Roll again?" {
		t.Fatalf("the question is %v", question)
	}
	accept(t, game, crawl.Answer{Choice: "yes"})
	fightOn(t, game)
}

func TestARichSavePlaysOnWhenThePacksHaveChanged(t *testing.T) {
	t.Parallel()
	game := openWhole(t, heirloom, richSave(true))
	view := must(game.View())
	if len(view.Party) != 2 || len(view.Allies) != 2 || len(view.Away) != 1 || !view.Lit {
		t.Errorf("there are %d members, %d allies and %d away, and lit is %v", len(view.Party), len(view.Allies), len(view.Away), view.Lit)
	}
	fightOn(t, game)
	accept(t, game, crawl.Custom{Type: "heirloom/clear_the_stage"})
	if party := must(game.View()).Party; len(party) != 3 {
		t.Errorf("%d members meet in town", len(party))
	}
	accept(t, game, must(game.Parse([]byte(`{"command_type":"give_items","character_id":"magic-item-0001","recipient_id":"character-0001","coins":{"gp":50}}`))))

	var story strings.Builder
	for _, e := range accept(t, game, must(game.Parse([]byte(`{"command_type":"advance_time","n":2,"unit":"day"}`)))).Events {
		if expired, ok := e.(*event.EffectExpired); ok {
			story.WriteString(expired.Kind + " ")
		}
	}
	if ended := story.String(); strings.Count(ended, "oiled") != 2 || !strings.Contains(ended, "lamplight") || strings.Contains(ended, "chalk_mark") {
		t.Errorf("these effects ran out: %s", ended)
	}
}

// The save is of high-level characters in The Saltworks, with doors opened, caches emptied and spells running.
func TestAGameOfTheSaltworksPlaysOnUnderItsOwnRules(t *testing.T) {
	t.Parallel()
	cat, stored := must(content.Load(content.Example("starter"))), must(os.ReadFile("testdata/saltworks_format1.json"))
	if _, notices, err := session.Load(cat, stored); err != nil || len(notices) != 1 {
		t.Fatalf("more than the upgrade is noticed: %q %v", notices, err)
	}
	game := openWhole(t, cat, stored)
	if game.Rules().Ammunition || must(game.Do(crawl.Undo{})).Accepted {
		t.Error("it counts ammunition, or would run old commands under new rules")
	}
	accept(t, game, crawl.RollDice{Expression: "1d6"})
	if err := session.Replay(cat, must(game.Save()), nil); err != nil {
		t.Error(err)
	}
}
