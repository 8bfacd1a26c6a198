package promises_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/plugins/plugintest"
	"github.com/osr/osr/plugins/protocol"
	"github.com/osr/osr/plugins/sdk"
)

type ledger struct{ Loans, Days, Owed int }

type loan struct {
	Amount int    `json:"gp" min:"1" max:"50" default:"10" doc:"How much to borrow."`
	Terms  string `choices:"fair,harsh" default:"fair"`
}

type lent struct {
	Debtor sdk.Creature
	Owed   int
}

func borrow(g *sdk.Game, s *ledger, asked loan) error {
	if asked.Terms == "harsh" && g.Ask(g.Actor, "Sign in blood?", "yes", "no") == "no" {
		g.Tell("The lender shrugs.")
		return nil
	}
	s.Loans++
	s.Owed += asked.Amount + g.Roll("1d4")
	g.Do(g.Actor, "gain", sdk.Table{"gp": asked.Amount})
	g.Emit(lent{g.Actor, s.Owed})
	return nil
}

func creditworthy(g *sdk.Game, s *ledger, _ loan) error {
	if s.Loans >= 2 || !g.Alive(g.Actor) {
		return sdk.Refuse("no_credit", "%d loans are enough.", s.Loans)
	}
	return nil
}

func audit(g *sdk.Game, s *ledger, _ struct{}) error {
	g.Tell(fmt.Sprintf("Loans %d, days %d, in %s, led by %s.", s.Loans, s.Days, sdk.Call[string](g, sdk.World, "mode"), sdk.Call[string](g, g.Party()[0], "name")))
	return nil
}

var lender = sdk.Plugin[ledger]{
	Name: "lender", Version: "1.0.0", Description: "Money, at a price.",
	Pack:   "[monsters.bailiff]\nac = 7\nhd = 2\nattacks = \"club (1d4)\"\n",
	Events: []sdk.EventType{sdk.Event[lent]{Name: "lent", Description: "A loan.", Message: "{debtor} now owes {owed} gp."}},
	Handlers: []sdk.Handler[ledger]{
		sdk.Command[ledger, loan]{Name: "borrow", Title: "Borrow", Modes: []string{"town"}, By: sdk.Member, Check: creditworthy, Run: borrow},
		sdk.Command[ledger, struct{}]{Name: "audit", By: sdk.Party, Run: audit},
		sdk.On("day", func(_ *sdk.Game, s *ledger, _ sdk.Moment) error { s.Days++; return nil }),
		sdk.On("lender/lent", func(g *sdk.Game, _ *ledger, _ struct{ Owed int }) error { g.Tell("A clerk takes note."); return nil }),
	},
	StateVersion: 1,
	Upgrade: func(_ int, state json.RawMessage) (s ledger, err error) {
		err = json.Unmarshal(state, &s)
		return s, err
	},
	Observe: func(*sdk.Report) error { return nil },
}

const (
	borrowing = `{"command_type":"lender/borrow","character_id":"character-0001","gp":20}`
	auditing  = `{"command_type":"lender/audit"}`
)

func TestAPluginPassesItsCheck(t *testing.T) {
	t.Parallel()
	if untried := plugintest.Check(t, lender, borrowing, auditing); len(untried) > 0 {
		t.Error("never tried:", untried)
	}
}

func TestAPluginPlays(t *testing.T) {
	t.Parallel()
	plugin := plugintest.Start(t, lender)
	if manifest := plugin.Manifest(); manifest.GetName() != "lender" || !manifest.GetObserver() || protocol.Handshake().ProtocolVersion != 1 {
		t.Errorf("the manifest is %v", manifest)
	}
	game := plugintest.NewGame(t, 1, plugin)
	game.Expect(borrowing, "now owes", "A clerk takes note.")
	game.Expect(`{"command_type":"lender/borrow","character_id":"character-0002","terms":"harsh"}`, "Sign in blood?")
	game.Expect(`{"command_type":"answer","choice":"yes"}`, "now owes")
	game.Expect(borrowing, "refused lender.no_credit: 2 loans are enough.")
	game.Play(`{"command_type":"rest","kind":"day"}`)
	game.Expect(auditing, "Loans 2, days 1, in town")
	if game.Catalog().Monster("lender/bailiff") == nil {
		t.Error("its pack is not loaded")
	}
}

func TestASaveKeepsAPluginsState(t *testing.T) {
	t.Parallel()
	plugin := plugintest.Start(t, lender)
	game := openWhole(t, heirloom, must(os.ReadFile("testdata/plugin_format1.json")), session.WithPlugins(plugin))
	events := accept(t, game, must(game.Parse([]byte(auditing)))).Events
	if told := game.Describe(events[len(events)-1]); told != "Loans 1, days 0, in town, led by Ada." {
		t.Error(told)
	}
}
