package serve

import (
	"strings"
	"testing"
)

const magicParty = `{"adventure": "starter/bell_cellars", "seed": 1, "referee_absent": true, "party": {"members": [
	{"name": "Ada", "class_id": "magic_user", "level": 12, "max_hp": 500, "purse": {"gp": 100}, "carried": ["bag_of_holding", "torch"],
	 "scores": {"str": 9, "int": 16, "wis": 9, "dex": 9, "con": 9, "cha": 9}, "valuables": [{"kind": "gem", "value_gp": 10}],
	 "spell_book": ["wall_of_stone", "polymorph_others"], "memorized": ["wall_of_stone", "wall_of_stone", "polymorph_others"]},
	{"name": "Bo", "class_id": "cleric", "level": 9, "max_hp": 500, "memorized": ["sticks_to_snakes"],
	 "scores": {"str": 9, "int": 9, "wis": 16, "dex": 9, "con": 9, "cha": 9}}]}}`

// The harness checks each reply against the document. This game fills the parts that others leave empty.
func TestTheDocumentDescribesAGameOfHighMagic(t *testing.T) {
	referee, player := start(t).create(magicParty)
	shows := func(route string, parts ...string) {
		t.Helper()
		text := player.get(route).text
		for _, part := range parts {
			if !strings.Contains(text, part) {
				t.Errorf("%s lacks %s", route, part)
			}
		}
	}
	player.do(`{"command_type":"purchase_equipment","character_id":"character-0001","item_ids":["mule"]}`)
	player.do(`{"command_type":"give_items","character_id":"character-0001","recipient_id":"magic-item-0001","item_ids":["torch"]}`)
	player.do(`{"command_type":"enter_dungeon","dungeon_id":"bell_cellars"}`)
	player.do(`{"command_type":"cast_spell","character_id":"character-0001","spell_id":"wall_of_stone","targets":["edge:bell_cellars:1:1,0:west"]}`)
	player.do(`{"command_type":"cast_spell","character_id":"character-0002","spell_id":"sticks_to_snakes"}`)
	shows("/view", `"containers":{"magic-item-0001":`, `"carries":{`, `"edge":"1,0:west"`, `"saves":{"death":8,`, `"dungeon_name":"The Bell Cellars"`)
	shows("/actions", `"open_args":["form"]`)
	referee.do(`{"command_type":"spawn_monsters","template_id":"zombie","count_fixed":2,"distance_feet":200}`)
	player.try(`{"command_type":"engage_battle"}`) // refused if they have attacked already
	shows("/actions", `"allies":[{`, `"open_args":["form"]`)
	referee.get("/view")
}

func TestTheDocumentNamesTheViewsPartsAndRequiresTheirKeys(t *testing.T) {
	c := start(t).contract
	if err := c.check("EdgeView", []byte(`{"kind":"wall","door_open":false,"door_wedged":false}`)); err != nil {
		t.Error(err)
	}
	for _, wrong := range []string{`{"kind":"wall"}`, `{"kind":"wall","door_open":false,"door_wedged":false,"locked":true}`} {
		if c.check("EdgeView", []byte(wrong)) == nil {
			t.Errorf("%s passes for an edge", wrong)
		}
	}
}
