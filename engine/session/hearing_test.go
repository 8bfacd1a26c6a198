package session_test

import (
	"slices"
	"testing"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

func TestACreatureHearsAnEventOnlyThroughItsCreatureFields(t *testing.T) {
	cat := withStarter(packOf("gossip",
		"events.toml", `[rumour]
			fields = { about = "creature", words = "text" }
			message = "{about}: {words}"`,
		"conditions/wary.lua", `return osr.condition { on = {
			rumour = function() game:tell("Ears burn.") end,
			note_recorded = function() game:tell("Ears burn.") end,
			item_acquired = function() game:tell("Ears burn.") end,
		} }`,
		"commands/listen.toml", "effect = { condition = \"wary\", duration = \"9 days\" }\ntarget = \"self\"",
		"commands/whisper.lua", `return osr.command { by = "party", args = { about = "creature", words = "text" }, run = function(self, use)
			game:emit("rumour", { about = use.args.about, words = use.args.words })
		end }`,
	))
	game := must(session.New(cat, corridor, cat.Party("novices"), dice.SeedOf(1)))
	accept(t, game, crawl.Custom{Type: "gossip/listen", CharacterID: "character-0001"})
	for line, want := range map[string]bool{
		`{"command_type":"gossip/whisper","about":"character-0001","words":"psst"}`:           true,
		`{"command_type":"gossip/whisper","about":"character-0002","words":"character-0001"}`: false,
		`{"command_type":"grant_item","character_id":"character-0001","item_id":"torch"}`:     true,
		`{"command_type":"grant_item","character_id":"character-0002","item_id":"torch"}`:     false,
		`{"command_type":"record_note","text":"character-0001"}`:                              false,
	} {
		result := must(game.Do(must(game.Parse([]byte(line)))))
		heard := slices.ContainsFunc(result.Events, func(e event.Event) bool { return game.Describe(e) == "Ears burn." })
		if !result.Accepted || heard != want {
			t.Errorf("%s: heard is %v, with rejections %v", line, heard, result.Rejections)
		}
	}
}
