package session_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

const (
	maud, orm, tace = "character-0001", "character-0002", "character-0003"
	firstAlly       = "monster-0001"
	notYours        = "session.command.not_yours"
)

var stable = packOf("stable",
	"commands/hire.toml", `spawn = { monster = "mule", side = "party" }`,
	"commands/conjure.toml", "target = \"self\"\n"+`effect = { duration = "1 day", spawn = { monster = "mule", side = "party" } }`,
	"commands/summon.lua", `return osr.command { run = function(self)
		game:spawn({ monster = "skeleton", side = "party" })[1]:attach("summoned")
	end }`,
)

func seated(t *testing.T, commands ...crawl.Command) *session.Session {
	cat := withStarter(oracle, stable)
	party := &catalog.Party{Members: slices.Clone(cat.Party("novices").Members)}
	for i := range party.Members {
		party.Members[i].Valuables = []catalog.Valuable{{Kind: "gem", GP: 10}}
	}
	game := must(session.New(cat, corridor, party, dice.SeedOf(1)))
	for _, cmd := range commands {
		accept(t, game, cmd)
	}
	return game
}

var intoBattle = []crawl.Command{
	crawl.EnterDungeon{DungeonID: "corridor"},
	crawl.SpawnMonsters{TemplateID: "skeleton", Count: dungeon.Count{CountFixed: 1}, DistanceFeet: 5},
}

func embattled(t *testing.T, first ...crawl.Command) *session.Session {
	game := seated(t, slices.Concat(first, intoBattle)...)
	if must(game.View()).Mode != crawl.InBattle {
		accept(t, game, crawl.EngageBattle{})
	}
	return game
}

// outcome is "accepted", or the code of the first refusal.
func outcome(result session.Result, err error) string {
	if must(result, err).Accepted {
		return "accepted"
	}
	return result.Rejections[0].Code
}

func wantNotYours(t *testing.T, game *session.Session, seat session.Seat, cmd crawl.Command) {
	t.Helper()
	before := must(game.Save())
	if previewed, done := outcome(seat.Preview(cmd)), outcome(seat.Do(cmd)); previewed != notYours || done != notYours {
		t.Errorf("%T%[1]v: the preview gives %s, and the command %s", cmd, previewed, done)
	}
	if !bytes.Equal(must(game.Save()), before) {
		t.Errorf("%T: the game has changed", cmd)
	}
}

func TestASeatCannotNameAnotherCharacterInAnyCommand(t *testing.T) {
	game, tried := seated(t), 0
	for _, kind := range crawl.CommandTypes(game.Catalog()) {
		schema := kind.Schema()
		if kind.Referee || schema.Properties["character_id"] == nil {
			continue
		}
		fields := map[string]json.RawMessage{}
		for _, key := range schema.Required {
			switch property := schema.Properties[key]; {
			case property.Enum != nil:
				fields[key] = must(json.Marshal(property.Enum[0]))
			case property.Items != nil:
				fields[key] = []byte(`["torch"]`)
			default:
				fields[key] = []byte(`"torch"`)
			}
		}
		fields["command_type"], fields["character_id"] = fmt.Appendf(nil, "%q", kind.Name), fmt.Appendf(nil, "%q", orm)
		cmd := must(game.Parse(must(json.Marshal(fields))))
		if wantNotYours(t, game, game.Seat(maud), cmd); outcome(game.Seat(orm).Preview(cmd)) == notYours {
			t.Errorf("%s is refused to its own seat", kind.Name)
		}
		tried++
	}
	if tried < 20 {
		t.Errorf("only %d commands were tried", tried)
	}
	wantNotYours(t, game, game.Seat(), &crawl.ExtinguishSource{CharacterID: maud})
	wantNotYours(t, game, game.Seat(maud), crawl.TakeTreasure{FeatureID: "pile", RecipientID: orm})
	cmd := consult(orm)
	if told := game.Seat(maud).Tell(cmd, must(game.Seat(maud).Do(cmd))); told[0].Text != "Another player speaks for Orm." {
		t.Errorf("the seat is told %+v", told)
	}
}

func TestASeatCannotSellOrUnpackAnothersGoods(t *testing.T) {
	game := seated(t, crawl.GrantItem{CharacterID: orm, ItemID: "bag_of_holding", Quantity: 1})
	goods := must(game.View()).Party[1].Inventory
	sale, bag := crawl.SellTreasure{ItemIDs: []string{goods.Valuables[0].ID}}, goods.Items[len(goods.Items)-1].ID
	wantNotYours(t, game, game.Seat(maud), sale)
	wantNotYours(t, game, game.Seat(maud), crawl.GiveItems{CharacterID: bag, RecipientID: orm, Coins: event.Coins{GP: 1}})
	for _, cmd := range []crawl.Command{sale, crawl.GiveItems{CharacterID: orm, RecipientID: maud, Coins: event.Coins{GP: 1}}} {
		if got := outcome(game.Seat(orm).Do(cmd)); got != "accepted" {
			t.Errorf("%T by the owner: %s", cmd, got)
		}
	}
}

func TestAnySeatActsForThePartyAsOneAndNoneForTheReferee(t *testing.T) {
	game := seated(t)
	for i, cmd := range []crawl.Command{intoBattle[0], paces[0], crawl.Rest{Kind: "turn"}} {
		if got := outcome(game.Seat([]string{maud, orm, tace}[i]).Do(cmd)); got != "accepted" {
			t.Errorf("%T: %s", cmd, got)
		}
	}
	if got := outcome(game.Seat(maud).Do(crawl.AwardXP{CharacterID: maud, Amount: 1})); got != "session.command.referee_only" {
		t.Errorf("a ruling: %s", got)
	}
}

func TestASeatDeclaresOnlyForItsOwn(t *testing.T) {
	game := embattled(t)
	round := must(game.Actions(event.Player))[0].Offers[0].Command
	wantNotYours(t, game, game.Seat(maud), round)
	for want, d := range map[string]crawl.Declaration{
		"accepted":                          {CharacterID: maud, Action: "hold"},
		notYours:                            {CharacterID: maud, Action: "move", Move: "fighting_withdrawal", ReplacementID: tace},
		"battle.declaration.unknown_action": {CharacterID: maud, Action: "juggle"},
	} {
		if got := outcome(game.Seat(maud).PreviewDeclarations(d)); got != want {
			t.Errorf("%+v: got %s, want %s", d, got, want)
		}
	}
	var gathered crawl.ResolveBattleRound
	for _, member := range must(game.Actions(event.Player))[0].Members {
		own := must(game.Seat(member.CharacterID).Actions())[0]
		if len(own.Members) != 1 || len(own.Offers) != 0 {
			t.Fatalf("%s is offered %+v", member.CharacterID, own)
		}
		gathered.Declarations = append(gathered.Declarations, own.Members[0].Offers[0].Declaration)
	}
	if got := outcome(game.DoAs(event.Player, gathered)); got != "accepted" {
		t.Errorf("the gathered round: %s", got)
	}
}

func TestAnAllyAnswersToItsControllerOrElseToAnyone(t *testing.T) {
	game := embattled(t, crawl.Custom{Type: "stable/summon", CharacterID: orm})
	order := crawl.Declaration{CharacterID: firstAlly, Action: "hold"}
	for id, want := range map[string]string{orm: "accepted", maud: notYours} {
		seat := game.Seat(id)
		if got, allies := outcome(seat.PreviewDeclarations(order)), must(seat.Actions())[0].Allies; got != want || (allies != nil) != (id == orm) {
			t.Errorf("%s: got %s and %d allies to order, want %s", id, got, len(allies), want)
		}
	}
	coin := event.Coins{GP: 1}
	game = seated(t, crawl.Custom{Type: "stable/conjure", CharacterID: orm})
	wantNotYours(t, game, game.Seat(maud), crawl.GiveItems{CharacterID: firstAlly, RecipientID: maud, Coins: coin})
	game = seated(t, crawl.Custom{Type: "stable/hire", CharacterID: orm}, crawl.GrantCoins{CharacterID: orm, Coins: coin},
		crawl.GiveItems{CharacterID: orm, RecipientID: firstAlly, Coins: coin})
	if got := outcome(game.Seat(maud).Do(crawl.GiveItems{CharacterID: firstAlly, RecipientID: maud, Coins: coin})); got != "accepted" {
		t.Errorf("unloading the mule: %s", got)
	}
}

func TestAQuestionIsForItsCharactersSeat(t *testing.T) {
	game, yes := seated(t), crawl.Answer{Choice: "yes"}
	own, other := game.Seat(orm), game.Seat(maud)
	if must(own.Do(consult(orm))).Question == nil || own.Question() == nil || must(own.View()).Question == nil {
		t.Error("its own seat is not asked")
	}
	if other.Question() != nil || must(other.View()).Question != nil || must(other.Actions()) != nil {
		t.Error("another seat is asked")
	}
	wantNotYours(t, game, other, yes)
	wantNotYours(t, game, other, crawl.Answer{Choice: "what are the choices?"})
	if got := outcome(own.Do(must(own.Actions())[0].Offers[0].Command)); got != "accepted" {
		t.Errorf("its own answer: %s", got)
	}
	game.Question().CharacterID = "" // as if it were put to the whole party
	if other.Question() == nil || outcome(other.Do(crawl.Answer{Choice: "no"})) != "accepted" {
		t.Error("a question for the party is not open to every seat")
	}
}

// offered returns each command and declaration that is on offer, as JSON, if the judge could send it.
func offered(seat, judge session.Seat) (all []string) {
	for _, action := range must(seat.Actions()) {
		for _, offer := range crawl.Expand(action.Offers...) {
			if must(judge.Preview(offer.Command)).Accepted {
				all = append(all, string(must(json.Marshal(offer))))
			}
		}
		for _, member := range slices.Concat(action.Members, action.Allies) {
			for _, offer := range member.Expand() {
				if must(judge.PreviewDeclarations(offer.Declaration)).Accepted {
					all = append(all, string(must(json.Marshal(offer))))
				}
			}
		}
	}
	return all
}

func TestASeatIsOfferedAllThatItMayDoAndNothingElse(t *testing.T) {
	var purses []crawl.Command
	for _, id := range []string{maud, orm, tace} {
		purses = append(purses, crawl.GrantCoins{CharacterID: id, Coins: event.Coins{GP: 20}})
	}
	for mode, game := range map[string]*session.Session{
		"town": seated(t, purses...), "exploring": seated(t, intoBattle[0]), "battle": embattled(t, crawl.Custom{Type: "stable/summon", CharacterID: orm}),
	} {
		party := game.As(event.Player)
		for _, ids := range [][]string{{maud}, {orm}, {orm, tace}} {
			seat := game.Seat(ids...)
			if got, want := offered(seat, party), offered(party, seat); len(got) == 0 || !slices.Equal(got, want) {
				t.Errorf("%s, %v is offered\n%s\nwant\n%s", mode, ids, strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
		}
		var everyone []string
		for _, member := range must(game.View()).Party {
			everyone = append(everyone, member.ID)
		}
		if !reflect.DeepEqual(must(game.Seat(everyone...).Actions()), must(party.Actions())) {
			t.Errorf("%s: a seat that lists every member is not offered what the party is", mode)
		}
	}
}

func TestASeatHearsNoSecret(t *testing.T) {
	game := seated(t, intoBattle[0])
	all := must(game.Do(crawl.Rest{Kind: "night"})).Events
	if heard := game.Seat(maud).Heard(all); len(heard) == len(all) || !reflect.DeepEqual(heard, game.Heard(event.Player, all)) {
		t.Errorf("of %d events it hears %d", len(all), len(heard))
	}
}
