package session_test

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

const (
	sledge       = "holding-0001"
	secondMember = "character-0002"
	sledgeEntry  = `return osr.holding { name = "Sledge", capacity = 600, state = { days = 0 }, modify = { ac = 1 },
		on = { day = function(self) self.state.days = self.state.days + 1 end },
		actions = {
			count = { run = function(self) game:tell("Days " .. self.state.days) end },
			park = { run = function(self) self.holding:move("here") end },
			toll = { run = function(self) self.holding:charge(40) self.holding:earn(7) end },
			burn = { run = function(self) self.holding:release() end },
			ram = { during = "battle", message = "Crash." },
		} }`
)

func sledgePack(files ...string) *catalog.Catalog {
	return withStarter(packOf("snow", append(files,
		"commands/slay.toml", "kill = true\ntarget = 'self'",
		"commands/raise.lua", `return osr.command { by = "party", run = function() game:creature("character-0001"):revive() end }`,
	)...))
}

var snow = sledgePack("holdings/sledge.lua", sledgeEntry,
	"commands/build.lua", `return osr.command { run = function(_, use) game:found("sledge", { owner = use.source, at = "party" }) end }`)

// sledging starts a game in which the first member has a sledge.
func sledging(t *testing.T, commands ...crawl.Command) *session.Session {
	game := must(session.New(snow, corridor, snow.Party("novices"), dice.SeedOf(1)))
	accept(t, game, crawl.Custom{Type: "snow/build", CharacterID: hild})
	send(t, game, commands...)
	return game
}

func do(action string) crawl.UseHolding { return crawl.UseHolding{HoldingID: sledge, Action: action} }

func wantRefusal(t *testing.T, game *session.Session, cmd crawl.Command, code string) {
	t.Helper()
	if result := must(game.Do(cmd)); result.Accepted || result.Rejections[0].Code != code {
		t.Errorf("%+v: got %v, want %s", cmd, result.Rejections, code)
	}
}

var (
	goIn     = crawl.EnterDungeon{DungeonID: "corridor"}
	findGold = crawl.GrantCoins{CharacterID: hild, Coins: event.Coins{GP: 600}}
	stowGold = crawl.GiveItems{CharacterID: hild, RecipientID: sledge, Coins: event.Coins{GP: 600}}
	takeGold = crawl.GiveItems{CharacterID: sledge, RecipientID: hild, Coins: event.Coins{GP: 600}}
)

func TestTreasureInAHoldingGivesXPOnce(t *testing.T) {
	game := sledging(t)
	for i, trip := range []struct {
		deeds []crawl.Command
		xp    int
	}{
		{[]crawl.Command{findGold, stowGold}, 600},
		{[]crawl.Command{takeGold}, 0},
		{[]crawl.Command{stowGold, do("park")}, 0},
		{[]crawl.Command{findGold, do("toll")}, 600},
	} {
		accept(t, game, goIn)
		send(t, game, trip.deeds...)
		xp := 0
		for _, e := range must(game.Do(crawl.TravelToTown{})).Events {
			if award, ok := e.(*event.AdventureXPAward); ok {
				xp = award.TreasureXP
			}
		}
		if xp != trip.xp {
			t.Errorf("trip %d gives %d XP, and should give %d", i+1, xp, trip.xp)
		}
	}
}

func TestAHoldingWorksOnlyAtHandButHearsTheClockAnywhere(t *testing.T) {
	game := sledging(t, goIn)
	near := must(game.View())
	accept(t, game, crawl.MoveParty{Direction: dungeon.East})
	far := must(game.View())
	if far.Party[0].AC != near.Party[0].AC+1 || far.Holdings[0].AtHand || far.Holdings[0].Where != "at the entrance" {
		t.Errorf("AC %d became %d, with %+v", near.Party[0].AC, far.Party[0].AC, far.Holdings)
	}
	wantRefusal(t, game, do("count"), "holding.not_at_hand")
	wantRefusal(t, game, crawl.GiveItems{CharacterID: hild, RecipientID: sledge}, "holding.not_at_hand")
	send(t, game, crawl.AdvanceTime{N: 2, Unit: "day"}, crawl.MoveParty{Direction: dungeon.West}, crawl.AdvanceTime{N: 1, Unit: "day"})
	if told := narration(must(game.Do(do("count"))).Events); !slices.Equal(told, []string{"Days 3"}) {
		t.Errorf("it says %q", told)
	}
}

func TestAHoldingIsThePartysWhileItsOwnerIsDead(t *testing.T) {
	game := sledging(t, findGold, stowGold)
	meddle := crawl.UseHolding{HoldingID: sledge, Action: "count", CharacterID: secondMember}
	steal := crawl.GiveItems{CharacterID: sledge, RecipientID: secondMember, Coins: event.Coins{GP: 1}}
	wantRefusal(t, game, meddle, "holding.not_owner")
	wantRefusal(t, game, steal, "holding.not_owner")
	send(t, game, crawl.Custom{Type: "snow/slay", CharacterID: hild}, meddle, steal, crawl.Custom{Type: "snow/raise"})
	wantRefusal(t, game, meddle, "holding.not_owner")
}

func TestASeatUsesOnlyItsOwnHoldings(t *testing.T) {
	game := sledging(t, findGold, stowGold)
	other := game.Seat(secondMember)
	wantNotYours(t, game, other, do("burn"))
	wantNotYours(t, game, other, takeGold)
}

func TestAHoldingsBattleActionIsItsOwners(t *testing.T) {
	game := sledging(t, goIn, crawl.SpawnMonsters{TemplateID: "zombie", Count: dungeon.Count{CountFixed: 1}, DistanceFeet: 200})
	if must(game.View()).Mode != crawl.InBattle {
		accept(t, game, crawl.EngageBattle{})
	}
	var rammers []string
	for _, action := range must(game.Actions(event.Player)) {
		for _, member := range action.Members {
			if slices.ContainsFunc(member.Offers, func(o crawl.DeclarationOffer) bool { return o.Declaration.Action == "snow/sledge.ram" }) {
				rammers = append(rammers, member.CharacterID)
			}
		}
	}
	if !slices.Equal(rammers, []string{hild}) {
		t.Errorf("%q can ram", rammers)
	}
}

func TestTheCargoOfAHoldingThatEndsIsLeftToTheParty(t *testing.T) {
	game := sledging(t, findGold)
	before := gold(game)
	send(t, game, stowGold, do("burn"))
	if gold(game) != before || len(must(game.View()).Holdings) != 0 {
		t.Errorf("%d gp became %d", before, gold(game))
	}
}

func TestAHoldingSurvivesSavesEditsAndExport(t *testing.T) {
	const wand = "magic-item-0001"
	game := sledging(t, crawl.GrantItem{CharacterID: hild, ItemID: "wand_of_cold", Quantity: 1})
	charges := play.Behind(game).World.PartyItem(wand).Charges
	send(t, game, crawl.GiveItems{CharacterID: hild, RecipientID: sledge, ItemIDs: []string{wand}}, do("park"), crawl.Rest{Kind: "day"})
	want := must(game.View()).Holdings

	loaded, _ := reload(t, snow, game)
	without, notes := reload(t, sledgePack(), game)
	if len(must(without.View()).Holdings) != 0 || !strings.Contains(notes, "snow/sledge") {
		t.Errorf("with no entry, the notes are %q", notes)
	}
	restored, _ := reload(t, snow, without)
	for name, g := range map[string]*session.Session{"loaded": loaded, "restored": restored, "exported": must(carryOver(snow, game.Party()))} {
		if got := must(g.View()).Holdings; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
		accept(t, g, crawl.GiveItems{CharacterID: sledge, RecipientID: hild, ItemIDs: []string{wand}})
		told := narration(must(g.Do(do("count"))).Events)
		if got := play.Behind(g).World.PartyItem(wand).Charges; got != charges || told[0] != "Days 1" {
			t.Errorf("%s: the wand has %d of %d charges, after %q", name, got, charges, told)
		}
	}
	if _, err := carryOver(starter, game.Party()); err == nil || !strings.Contains(err.Error(), "snow") {
		t.Errorf("with no pack, the party gives %v", err)
	}
}

func TestUndoTakesBackWhatWasDoneToAHolding(t *testing.T) {
	game := sledging(t, findGold)
	before := must(game.Save())
	send(t, game, stowGold, do("burn"), crawl.Undo{}, crawl.Undo{})
	if !bytes.Equal(before, must(game.Save())) {
		t.Error("the game differs")
	}
}

func TestAHoldingWhosePlaceIsGoneComesToTown(t *testing.T) {
	party := sledging(t, goIn, do("park"), crawl.TravelToTown{}).Party()
	elsewhere := *corridor
	elsewhere.Dungeons = []*dungeon.Dungeon{{ID: "other", Levels: corridor.Dungeons[0].Levels}}
	if got := must(must(session.New(snow, &elsewhere, party, dice.SeedOf(1))).View()).Holdings[0]; !got.AtHand || got.Where != "in Town" {
		t.Errorf("got %+v", got)
	}
}

func TestADamagedHoldingIsRefused(t *testing.T) {
	world := string(must(play.Behind(sledging(t)).World.MarshalJSON()))
	for _, damage := range [][2]string{
		{`"count":1`, `"count":0`}, {sledge, "holding-0009"}, {`"holdings":[`, `"holdings":[null,`},
		{`"count":1`, `"count":1,"cargo":{"items":[null]}`}, {`"count":1`, `"count":1,"founded":99`},
	} {
		if err := kernel.Blank(snow).UnmarshalJSON([]byte(replaced(world, damage[0], damage[1]))); err == nil {
			t.Errorf("%s was accepted", damage[1])
		}
	}
}

func TestHoldingsInTownComeAlongToAnAdventureThatBeginsOnItsOwnDate(t *testing.T) {
	cat := sledgePack("holdings/sledge.lua", sledgeEntry, "commands/get.toml", "gain.holding = 'sledge'",
		"adventures/a.toml", oneRoom, "adventures/b.toml", "town = 'Elsewhere'\ndate.year = 70\n"+oneRoom)
	game := begin(cat, "snow/a")
	send(t, game, crawl.Custom{Type: "snow/get", CharacterID: hild}, crawl.Rest{Kind: "day"}, crawl.MoveOn{AdventureID: "snow/b"})
	if view := must(game.View()); view.Date.Year != 70 || view.Date.Day != 1 || view.Holdings[0].Where != "in Elsewhere" {
		t.Errorf("it is %+v, with %+v", view.Date, view.Holdings)
	}
}
