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
