//go:build unix

package growth

import (
	"encoding/json"
	"strconv"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

var scenes = []crawl.Mode{crawl.Town, crawl.Exploring, crawl.InBattle}

// company returns a game of copies of the 5th-level party, with six items each. In battle, twenty foes face them.
func company(cat *catalog.Catalog, members int, mode crawl.Mode) *session.Session {
	party, models := &catalog.Party{}, cat.Party("level_5").Members
	for i := range members {
		sheet := models[i%len(models)]
		sheet.Name, sheet.MaxHP = "Member "+strconv.Itoa(i), 5000
		sheet.Carried = []string{"torch", "tinder_box", "rope", "rations_iron", "dagger", "potion_of_healing"}
		party.Members = append(party.Members, sheet)
	}
	game := must(session.New(cat, must(content.Adventure(cat, "hall")), party, dice.SeedOf(1)))
	for _, member := range must(game.View()).Party {
		accept(game, crawl.GrantCoins{CharacterID: member.ID, Coins: event.Coins{GP: 100}})
	}
	if mode != crawl.Town {
		accept(game, crawl.EnterDungeon{DungeonID: "hall"})
	}
	if mode == crawl.InBattle {
		engage(game, "dummy", 20)
	}
	return game
}

func countOffers(actions []crawl.Action) (count int) {
	for _, action := range actions {
		count += len(action.Offers)
		for _, member := range action.Members {
			count += len(member.Offers)
		}
	}
	return count
}

func TestLegalActionsGrowInStepWithTheParty(t *testing.T) {
	cat := must(content.Load(arena(), content.Example("starter")))
	for _, mode := range scenes {
		// Each check allocates, so allocations count the work.
		measure := func(members int) map[string]float64 {
			game := company(cat, members, mode)
			var actions []crawl.Action
			work := testing.AllocsPerRun(1, func() { actions = must(game.Actions(event.Player)) })
			return map[string]float64{"offers": float64(countOffers(actions)), "bytes": float64(len(must(json.Marshal(actions)))), "allocations": work}
		}
		small, large := measure(25), measure(100)
		for what := range small {
			if large[what] > 4.4*small[what] {
				t.Errorf("%s: four times the members take %.0f %s in place of %.0f", mode, large[what], what, small[what])
			}
		}
	}
}

func TestTheTownOffersEachWareAndEachGiftOnce(t *testing.T) {
	game := company(must(content.Load(arena(), content.Example("starter"))), 5, crawl.Town)
	view := must(game.View())
	for _, action := range must(game.Actions(event.Player)) {
		folded, expanded := len(action.Offers), len(crawl.Expand(action.Offers...))
		if action.CommandType == "give_items" && expanded != 4*folded ||
			action.CommandType == "purchase_equipment" && (folded > len(view.Shop) || expanded < 4*folded) {
			t.Errorf("%s: %d offers stand for %d", action.CommandType, folded, expanded)
		}
	}
}

func TestEveryVariantInACrowdPassesItsChecks(t *testing.T) {
	cat := must(content.Load(arena(), content.Example("starter")))
	for _, mode := range scenes {
		game := company(cat, 15, mode)
		actions := must(game.Actions(event.Player))
		commands := bot.Commands(actions)
		for _, cmd := range commands {
			if result := must(game.Preview(event.Player, cmd)); !result.Accepted {
				t.Fatalf("%s: %v", must(crawl.MarshalCommand(cmd)), result.Rejections[0])
			}
		}
		if len(commands) == countOffers(actions) {
			t.Errorf("%s: no offer has variants", mode)
		}
	}
}

func BenchmarkLegalActions(b *testing.B) {
	cat := must(content.Load(arena(), content.Example("starter")))
	for _, mode := range scenes {
		for _, members := range [...]int{5, 50, 100} {
			b.Run(string(mode)+"/"+strconv.Itoa(members), func(b *testing.B) {
				game := company(cat, members, mode)
				var actions []crawl.Action
				var encoded []byte
				used := processorTime()
				for b.Loop() {
					actions = must(game.Actions(event.Player))
					encoded = must(json.Marshal(actions))
				}
				b.ReportMetric(float64(processorTime()-used)/1e6/float64(b.N), "cpu-ms/op")
				b.ReportMetric(float64(countOffers(actions)), "offers")
				b.ReportMetric(float64(len(encoded))/1e3, "kB")
			})
		}
	}
}
