package crawl_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/crawl"
)

func BenchmarkValidate(b *testing.B) {
	var cmd crawl.Command = crawl.MoveParty{Direction: "east"}
	for b.Loop() {
		if err := crawl.Validate(nil, cmd); err != nil {
			b.Fatal(err)
		}
	}
}

func TestLongTextCanBeReadFromALogButNotSent(t *testing.T) {
	cat, err := content.Load(fstest.MapFS{
		"pack.toml":          {Data: []byte(`name = "p"`)},
		"commands/sing.toml": {Data: []byte("message = \"La.\"\nargs.song = \"text\"")},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		command, named string
		most           int
	}{
		{`"wait","source":"@"`, "source", 2000},
		{`"p/sing","character_id":"a","song":"@"`, "song", 2000},
		{`"sell_treasure","item_ids":["a","@"]`, "item_ids: 1", 2000},
		{`"resolve_battle_round","declarations":[{"character_id":"a","action":"hold","weapon_id":"@"}]`, "declarations: 0: weapon_id", 2000},
		{`"cast_spell","character_id":"a","spell_id":"b","args":{"wish":["@"]}`, "args: wish", 2000},
		{`"cast_spell","character_id":"a","spell_id":"b","args":{"@":1}`, "args: <<<", 2000},
		{`"add_journal_entry","text":"@"`, "text", 64 << 10},
		{`"sell_treasure","item_ids":["@"` + strings.Repeat(`,"@"`, 63) + `]`, "in all", 1024},
	} {
		for _, length := range []int{c.most, c.most + 1} {
			cmd, err := crawl.ParseCommand(cat, []byte(`{"command_type":`+strings.ReplaceAll(c.command, "@", strings.Repeat("<", length))+"}"))
			if err != nil {
				t.Fatal(err)
			}
			if err := crawl.Validate(cat, cmd); (err == nil) != (length == c.most) || err != nil && !strings.Contains(err.Error(), c.named) {
				t.Errorf("%.80s with %d bytes: %v", c.command, length, err)
			}
		}
	}
}
