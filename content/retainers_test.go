package content_test

import (
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/session"
)

const employer, bystander = "character-0002", "character-0001"

// withSquire returns a game in which the second member has hired someone, and paid them 3 gp.
func withSquire(t *testing.T) (game *session.Session, squire string) {
	t.Helper()
	game = inTown(load(t, content.Example("starter"), packOf("court", "",
		"commands/enlist.lua", `return osr.command { run = function(_, use)
			local squire = use.source:hire { name = "Wart", class = "commoner", share = 25 }
			squire:attach("retainer")
			use.source:gain { gp = 3 }
			use.source:pay(3, squire)
		end }`,
		"commands/knight.lua", `return osr.command { run = function(_, use)
			game:spawn { class = "fighter", name = "Kay", side = "party" }[1]:serve(use.source, 100)
		end }`,
		"commands/perish.toml", "kill = true")))
	narrated(t, game, `{"command_type":"enlist","character_id":"`+employer+`"}`)
	return game, rearmost(game).ID
}

func rearmost(game *session.Session) crawl.MemberView {
	party := must(game.View()).Party
	return party[len(party)-1]
}

func commands(game *session.Session, seatOf, member string) bool {
	result := must(game.Seat(seatOf).Preview(crawl.Custom{Type: "perish", CharacterID: member}))
	return result.Accepted
}

func TestAHiredMemberSurvivesSavesAndExport(t *testing.T) {
	game, _ := withSquire(t)
	loaded, _ := reloaded(t, game.Catalog(), game)
	exported := must(session.New(game.Catalog(), game.Adventure(), game.Party(), dice.SeedOf(2)))
	for _, game := range []*session.Session{game, loaded, exported} {
		sheet, want := rearmost(game), crawl.ServiceView{EmployerID: employer, EmployerName: must(game.View()).Party[1].Name, Share: 25}
		if sheet.Service == nil || *sheet.Service != want || sheet.Level != 0 || sheet.SavingsGP != 3 || len(sheet.Panels) != 1 {
			t.Errorf("the sheet is %+v", sheet)
		}
	}
}

func TestTheEmployersSeatCommandsAHiredMemberAndTakesItOver(t *testing.T) {
	game, squire := withSquire(t)
	if !commands(game, employer, squire) || commands(game, bystander, squire) {
		t.Error("the squire answers to the wrong seat")
	}
	narrated(t, game, `{"command_type":"perish","character_id":"`+employer+`"}`)
	if must(game.Seat(bystander).Do(crawl.TakeOver{CharacterID: squire})).Accepted {
		t.Error("another seat took the squire over")
	}
	if result := must(game.Seat(employer).Do(crawl.TakeOver{CharacterID: squire})); !result.Accepted {
		t.Fatal(result.Rejections)
	}
	game, _ = reloaded(t, game.Catalog(), game)
	passed := commands(game, employer, squire) && commands(game, squire, squire) && !commands(game, bystander, squire)
	if rearmost(game).Service != nil || !passed {
		t.Error("the seat did not pass to the squire")
	}
}

func TestAnAllyWithAClassCanEnterService(t *testing.T) {
	game, _ := withSquire(t)
	narrated(t, game, `{"command_type":"knight","character_id":"`+bystander+`"}`)
	loaded, _ := reloaded(t, game.Catalog(), game)
	exported := must(session.New(game.Catalog(), game.Adventure(), game.Party(), dice.SeedOf(2)))
	for _, game := range []*session.Session{loaded, exported} {
		if sheet := rearmost(game); sheet.Name != "Kay" || sheet.Service.EmployerID != bystander || len(must(game.View()).Allies) > 0 {
			t.Errorf("the sheet is %+v", sheet)
		}
	}
}
