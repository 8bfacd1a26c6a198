package mcpcmd

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnErrandExploresAndIsSaved(t *testing.T) {
	save := filepath.Join(t.TempDir(), "game.json")
	c := connect(t, "--as", "player", "--seed", "5", "--save", save)
	c.expectError("errand", `{}`, "no game")
	c.expect("start", `{}`, "food for 7 days")
	c.expect("look", `{"shop": true}`, "[plate_mail]: 60 gp, AC 3, weighs 500, not for Wren and Ysolde")
	c.expect("act", `{"command": {"command_type": "enter_dungeon", "dungeon_id": "saltworks"}}`, "Mode: exploring")
	c.expect("errand", `{}`, "[explore]")
	c.expect("errand", `{"id": "light"}`, "lights")
	c.expect("errand", `{"id": "explore"}`, "Paymaster's Office")
	c.expect("errand", `{"id": "area:saltworks:1:99"}`, "Refused")
	c.expect("load", `{}`, "Paymaster's Office")
}

func TestAPlayerTravelsByASmallMapWithNoSecret(t *testing.T) {
	pack := t.TempDir()
	shire, err := os.ReadFile("../play/testdata/shire.toml")
	if err == nil {
		err = os.CopyFS(pack, os.DirFS("../play/testdata/crypt"))
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(pack, "adventures", "crypt.toml"), shire, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	c := connect(t, "--as", "player", "--seed", "1", "--pack", pack, "--adventure", "crypt")
	c.expect("start", `{}`, "Ling [ling], a town in hex 2202")
	c.expect("errand", `{}`, "[travel:ling]")
	c.expect("errand", `{"id": "travel:0302"}`, "Hex 0302")
	c.expect("look", `{"data": true}`, `.. @`)
	unknown, hidden := c.try("errand", `{"id": "travel:lain"}`), c.try("errand", `{"id": "travel:lair"}`)
	if hidden.prose != strings.ReplaceAll(unknown.prose, "lain", "lair") {
		t.Errorf("a hidden site is refused with %q, and one that is not there with %q", hidden.prose, unknown.prose)
	}
	if strings.Contains(c.heard.String(), "Secret Lair") {
		t.Error("the player has heard of the hidden dungeon")
	}
}

func TestPeopleAreMetAndOnlyTheRefereeReadsTheirNotes(t *testing.T) {
	for role, hears := range map[string]bool{"referee": true, "player": false} {
		c := connect(t, "--as", role, "--seed", "1", "--adventure", "starter/gullhithe_levels")
		c.expect("start", `{}`, "[noakes] Old Noakes")
		c.expect("act", `{"command": {"command_type": "talk", "person_id": "noakes"}}`, "Topics, for talk with [noakes]")
		if look := c.expect("look", `{}`, "[roof]").prose; strings.Contains(look, "(secret)") != hears {
			t.Errorf("the %s is told:\n%s", role, look)
		}
	}
}
