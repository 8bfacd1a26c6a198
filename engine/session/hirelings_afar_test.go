package session_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

const garrison = "holding-0001"

// garrisoned starts a game in Quay, with hirelings of that kind in Fort who keep some gold.
func garrisoned(t *testing.T, kind string, gp int) *session.Session {
	cat := must(content.Load(packOf("mine", "adventures/first.toml", isle, "adventures/second.toml", cellar,
		"commands/post.lua", `return osr.command { run = function(_, use)
			game:found("`+kind+`", { name = "Garrison", owner = use.source, at = "fort", state = { pay_day = 28 } }):earn(`+strconv.Itoa(gp)+`)
		end }`)))
	game := begin(cat, "first")
	accept(t, game, crawl.Custom{Type: "mine/post", CharacterID: hild})
	return game
}

func wantHoldingOffers(t *testing.T, game *session.Session, want ...string) {
	t.Helper()
	var got []string
	for _, action := range must(game.Actions(event.Player)) {
		for _, offer := range action.Offers {
			if strings.HasPrefix(offer.Label, "Garrison") {
				got = append(got, offer.Label)
			}
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the offers are %q, not %q", got, want)
	}
}

func TestHirelingsAreDismissedFromAnyTown(t *testing.T) {
	game, dismiss := garrisoned(t, "light_foot", 0), crawl.UseHolding{HoldingID: garrison, Action: "dismiss"}
	wantHoldingOffers(t, game, "Garrison (in Fort): dismiss")
	wantRefusal(t, game, crawl.UseHolding{HoldingID: garrison, Action: "reward"}, "holding.not_at_hand")
	send(t, game, crawl.MoveOn{AdventureID: "second"}, enterCellar)
	wantHoldingOffers(t, game)
	wantRefusal(t, game, dismiss, "holding.not_at_hand")
	accept(t, game, crawl.TravelToTown{})
	wantHoldingOffers(t, game, "Garrison (left behind on an earlier adventure): dismiss")
	if accept(t, game, dismiss); len(must(game.View()).Holdings) != 0 {
		t.Error("they still serve")
	}
}

func TestGoodsAreNotLostByADismissalFromAfarUnasked(t *testing.T) {
	game := garrisoned(t, "armourer", 5)
	for i, choice := range []string{"no", "yes"} {
		send(t, game, crawl.UseHolding{HoldingID: garrison, Action: "dismiss"}, crawl.Answer{Choice: choice})
		if left := len(must(game.View()).Holdings); left != 1-i {
			t.Errorf("after %s, there are %d holdings", choice, left)
		}
	}
}
