package mcpcmd

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/osr/osr/engine/pack"
)

// Each marker is planted in one secret of the cellar pack. The last is the seed.
var markers = []string{"xyzzy room", "xyzzy monster", "xyzzy sword", "xyzzy spell", "xyzzy script", "xyzzy flag", "918273645546372819"}

// pry calls every tool that could give a secret away.
func (c *client) pry() {
	c.t.Helper()
	c.expect("look", `{"secrets":true,"data":true}`, "")
	c.expect("load", `{}`, "")
	c.expectError("act", `{"command":{"command_type":"cellar/stumble","character_id":"character-0001"}}`, "nothing changed")
	for kind := range pack.Kinds {
		c.expect("lookup", fmt.Sprintf(`{"kind":%q,"data":true}`, kind), "")
	}
	for _, name := range []string{"cellar", "cellar/cellar", "lurker", "heirloom", "whisper", "xyz", "pair"} {
		c.expect("lookup", fmt.Sprintf(`{"name":%q,"data":true}`, name), "")
	}
}

func TestAPlayerHearsNoSecret(t *testing.T) {
	flags := inCellar("--save", filepath.Join(t.TempDir(), "game.json"))
	referee := connect(t, flags...)
	referee.expect("start", `{}`, "")
	referee.act(`{"command_type":"set_flag","key":"plot","value":"xyzzy flag"}`, "")
	referee.act(`{"command_type":"grant_item","character_id":"character-0001","item_id":"cellar/heirloom"}`, "")
	referee.pry()
	for _, marker := range markers[:len(markers)-1] {
		if !strings.Contains(strings.ToLower(referee.heard.String()), marker) {
			t.Errorf("even the referee does not hear %q", marker)
		}
	}
	referee.quit()

	c := connect(t, append(flags, "--as", "player")...)
	tools, err := c.ListTools(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	listed, _ := json.Marshal(tools)
	if c.heard.Write(listed); strings.Contains(string(listed), "simulate") {
		t.Error("a player can simulate")
	}
	c.expectError("start", `{"seed":"1","replace":true}`, "only the referee")
	c.expect("load", `{}`, "")
	c.pry()
	c.expectError("actions", `{"command_type":"set_flag"}`, "no command")
	c.act(`{"command_type":"set_flag","key":"plot","value":1}`, "Refused: ")
	c.act(`{"command_type":"undo"}`, "Refused: ")
	c.act(`{"command_type":"equip_item","character_id":"character-0002","item_id":"cellar/heirloom"}`, "Refused: ")
	c.act(`{"command_type":"cast_spell","character_id":"character-0002","spell_id":"cellar/whisper","mode":"x"}`, "Refused: ")
	c.act(`{"command_type":"equip_item","character_id":"character-0002","item_id":"plate_mail"}`, "Refused: Plate mail")
	c.expect("lookup", `{"name":"Magic Missile"}`, "Range")
	c.expect("lookup", `{"name":"plate_mail"}`, "60 gp")
	c.choose("enter_dungeon", "")
	c.act(`{"command_type":"move_party","direction":"east"}`, "Facing [")
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		if offers := c.offers(); offers != nil {
			c.try("act", `{"command":`+string(offers[random.IntN(len(offers))].Command)+`,"data":true}`)
		}
		c.expect("look", `{"data":true}`, "")
	}
	c.expect("load", `{}`, "")
	heard := strings.ToLower(c.heard.String())
	for _, marker := range markers {
		if i := strings.Index(heard, marker); i >= 0 {
			t.Errorf("a player hears %q in: %s", marker, heard[max(i-200, 0):i+len(marker)])
		}
	}
}

func TestEscapeSequencesStayText(t *testing.T) {
	c := connect(t, inCellar()...)
	if a := c.expect("start", `{}`, "Gate"); strings.Contains(a.prose+a.data, "\x1b") {
		t.Errorf("%q", a.prose)
	}
}
