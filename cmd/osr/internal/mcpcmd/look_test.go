package mcpcmd

import (
	"os"
	"testing"
	"testing/fstest"
)

const secondSight = `return osr.rule { on = { rest = {
  effect = {
    on = { sense = function() game:reveal { kind = "omen", text = "An omen of rain." } end },
    action = { during = "town", run = function() game.party[2]:leave() end },
  }
} } }`

func TestLookShowsPowersWhatIsSensedAndWhoIsAway(t *testing.T) {
	pack := t.TempDir()
	files := fstest.MapFS{"pack.toml": {Data: []byte(`name = "omens"`)}, "rules/sight.lua": {Data: []byte(secondSight)}}
	if err := os.CopyFS(pack, files); err != nil {
		t.Fatal(err)
	}
	c := connect(t, inCellar("--as", "player", "--pack", pack)...)
	c.expect("start", `{}`, "")
	c.act(`{"command_type":"rest","kind":"turn"}`, "")
	c.expect("look", `{}`, "Sensed now:\nAn omen of rain.")
	c.expect("look", `{}`, "[character-0001] can take [omens/sight]")
	c.choose("take_action", "")
	c.expect("look", `{}`, "Bo [character-0002] is away")
}

func TestLookShowsZonesAndAMulesLoad(t *testing.T) {
	pack := t.TempDir()
	mist := `return osr.rule { on = { rest = function() game.cell:attach { kind = "green_mist" } end } }`
	if err := os.CopyFS(pack, fstest.MapFS{"pack.toml": {Data: []byte(`name = "mists"`)}, "rules/mist.lua": {Data: []byte(mist)}}); err != nil {
		t.Fatal(err)
	}
	c := connect(t, inCellar("--pack", pack)...)
	c.expect("start", `{}`, "")
	c.act(`{"command_type":"grant_item","character_id":"character-0001","item_id":"mule"}`, "")
	c.act(`{"command_type":"grant_coins","character_id":"character-0001","coins":{"sp":70}}`, "")
	c.act(`{"command_type":"give_items","character_id":"character-0001","recipient_id":"monster-0001","coins":{"sp":70}}`, "")
	c.choose("enter_dungeon", "")
	c.act(`{"command_type":"rest","kind":"turn"}`, "")
	c.expect("look", `{}`, "Mule [monster-0001], an ally. Carries: 70 sp. Load 70 of 4000.")
	c.expect("look", `{}`, "Zones:\nGreen mist here")
}
