package session_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

var saga = packOf("saga",
	"conditions.toml", "[hexed]",
	"commands/hex.toml", "effect = { condition = \"hexed\", duration = \"9 days\" }\ntarget = \"self\"",
	"commands/hire.toml", "spawn = { monster = \"mule\", side = \"party\" }",
	"commands/count.lua", `return osr.command { by = "party", state = { n = 0, log = "" }, run = function(self)
		self.state.n = self.state.n + 1
		self.state.log = string.rep("x", 60000)
		game:tell("Count " .. self.state.n)
	end }`,
)

// carryOver takes a party through its file into a new game.
func carryOver(cat *catalog.Catalog, party *catalog.Party) (*session.Session, error) {
	read, err := content.ParseParty(cat, "party.json", must(content.FormatParty(party)))
	if err != nil {
		return nil, err
	}
	return session.New(cat, corridor, read, dice.SeedOf(2))
}

func TestAnExportedPartyBringsAllThatItHas(t *testing.T) {
	cat := withStarter(saga)
	first := must(session.New(cat, corridor, cat.Party("novices"), dice.SeedOf(1)))
	for _, line := range []string{
		`{"command_type":"saga/hire","character_id":"character-0002"}`,
		`{"command_type":"saga/hex","character_id":"character-0002"}`,
		`{"command_type":"saga/count"}`,
		`{"command_type":"grant_item","character_id":"character-0002","item_id":"sword_plus_1"}`,
		`{"command_type":"grant_item","character_id":"character-0002","item_id":"torch","quantity":2}`,
		`{"command_type":"grant_coins","character_id":"character-0002","coins":{"gp":300}}`,
		`{"command_type":"give_items","character_id":"character-0002","recipient_id":"monster-0001","item_ids":["magic-item-0001"],"coins":{"gp":300}}`,
		`{"command_type":"remove_member","character_id":"character-0001"}`,
		`{"command_type":"advance_time","n":2,"unit":"day"}`,
	} {
		accept(t, first, must(first.Parse([]byte(line))))
	}
	second, _ := reload(t, cat, must(carryOver(cat, first.Party())))
	was, is := play.Behind(first).World, play.Behind(second).World
	for i, c := range was.Creatures() {
		twin := is.Creatures()[i]
		if c.Label() != twin.Label() || !reflect.DeepEqual(unitsOf(c.Inventory.Goods()), unitsOf(twin.Inventory.Goods())) || c.Inventory.Coins != twin.Inventory.Coins {
			t.Errorf("%s had %+v, and %s has %+v", c.Label(), c.Inventory.Goods(), twin.Label(), twin.Inventory.Goods())
		}
	}
	if hex := is.Party[0].Effects(); !is.Party[0].Has("hexed") || hex[0].Source != is.Party[0].ID || int(hex[0].Expires)-is.Now() != 7*catalog.Day {
		t.Errorf("the hex is %+v in round %d", hex, is.Now())
	}
	if told := second.Describe(must(second.Do(crawl.Custom{Type: "saga/count"})).Events[0]); told != "Count 2" {
		t.Errorf("the pack says %q", told)
	}
	if _, err := carryOver(starter, first.Party()); err == nil || !strings.Contains(err.Error(), "saga") {
		t.Errorf("with no pack it gives %v", err)
	}
}

func unitsOf(goods event.Goods) map[string]int {
	units := map[string]int{}
	for _, id := range goods.ItemIDs {
		units[goods.ItemNames[id]]++
	}
	return units
}

func TestAnExportedPartyBringsAnAdventuresOwnItems(t *testing.T) {
	own := &dungeon.Adventure{Name: "Own", Town: corridor.Town, Dungeons: corridor.Dungeons, Items: []catalog.Value{
		must(catalog.ValueOf(map[string]string{"id": "brass_key", "name": "Brass Key", "item_type": "gear"})),
	}}
	game := must(session.New(starter, own, loner, dice.SeedOf(1)))
	accept(t, game, crawl.GrantItem{CharacterID: hild, ItemID: "brass_key", Quantity: 1})
	for range 2 {
		game, _ = reload(t, starter, must(carryOver(starter, game.Party())))
	}
	if key := play.Behind(game).World.Party[0].Inventory.Find("brass_key"); key == nil || key.Label() != "Brass Key" {
		t.Errorf("the key is %+v", key)
	}
}

func TestAMemberCopiedInAPartyFileIsAnotherPerson(t *testing.T) {
	game := must(session.New(starter, corridor, loner, dice.SeedOf(1)))
	accept(t, game, crawl.GrantItem{CharacterID: hild, ItemID: "sword_plus_1", Quantity: 1})
	party := game.Party()
	party.Members = append(party.Members, party.Members[0])
	game, _ = reload(t, starter, must(carryOver(starter, party)))
	if twins := play.Behind(game).World.Party; twins[0].ID == twins[1].ID || twins[0].Inventory.Items[0].ID == twins[1].Inventory.Items[0].ID {
		t.Errorf("they are %+v and %+v", twins[0], twins[1])
	}
}

func TestAnUnknownKeyInACommandIsRefused(t *testing.T) {
	game := must(session.New(withStarter(saga), corridor, loner, dice.SeedOf(1)))
	for line, hint := range map[string]string{
		`{"command_type":"remove_member","character_id":"character-0001","giveTo":"x"}`:     "give_to",
		`{"command_type":"prepare_spells","character_id":"character-0001","spells":["x"]}`:  "selections",
		`{"command_type":"grant_coins","character_id":"character-0001","coins":{"gold":1}}`: "gp",
		`{"command_type":"saga/hex","character":"character-0001"}`:                          "character_id",
	} {
		if _, err := game.Parse([]byte(line)); err == nil || !strings.Contains(err.Error(), "unknown key") || !strings.Contains(err.Error(), hint) {
			t.Errorf("%s gives %v", line, err)
		}
	}
	_, err := content.Load(packOf("mine", append(pitFiles, "adventures/pit.toml", replaced(pit, "gp = 7 }", "gp = 7 }, who = \"@first\""))...))
	if err == nil || !strings.Contains(err.Error(), `pit.toml:15:`) || !strings.Contains(err.Error(), `"who"`) {
		t.Errorf("in a trigger it gives %v", err)
	}
}
