package session_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

func startAs(cat *catalog.Catalog, change func(*catalog.Sheet)) *session.Session {
	sheet := loner.Members[0]
	change(&sheet)
	return must(session.New(cat, must(content.Adventure(cat, "pit")), &catalog.Party{Members: []catalog.Sheet{sheet}}, dice.SeedOf(1)))
}

func TestAnItemThatChangesInKindGoesIntoThePack(t *testing.T) {
	kinds := map[string]string{
		"weapon": "tags = [\"weapon\", \"melee\"]\ndamage = \"1d8\"", "armour": "tags = \"armour\"\nac = 4",
		"shield": "tags = \"shield\"", "ring": "tags = \"ring\"\nmagic = \"ring\"", "trinket": "weight = 1",
	}
	for _, was := range []string{"weapon", "armour", "shield", "ring"} {
		game := startAs(mine(errands, "items/heirloom.toml", kinds[was]), func(s *catalog.Sheet) { s.Equipped = []string{"mine/heirloom"} })
		for is, text := range kinds {
			edited, _ := reload(t, mine(errands, "items/heirloom.toml", text+"\nname = \"Heirloom\""), game)
			inv := &play.Behind(edited).World.Party[0].Inventory
			if goods := slices.Collect(inv.All); len(goods) != 1 || inv.IsEquipped(goods[0]) != (is == was) || goods[0].Label() == "" {
				t.Errorf("from %s to %s, Hild has %+v", was, is, inv)
			}
		}
	}
}

func TestASpellThatIsGoneIsListedAndKept(t *testing.T) {
	whole := mine(errands, "spells/zap.toml", "lists = { magic_user = 1 }\nrange = 60\ndamage = 1")
	game := startAs(whole, func(s *catalog.Sheet) {
		s.ClassID, s.SpellBook, s.Memorized = "magic_user", []string{"mine/zap"}, []string{"mine/zap"}
	})
	game, notices := reload(t, mine(errands), game)
	if strings.Count(notices, "Hild's mine/zap") != 1 {
		t.Errorf("the notices are %q", notices)
	}
	if game, _ = reload(t, whole, game); len(game.Party().Members[0].Memorized) != 1 {
		t.Errorf("with the spell back, Hild is %+v", game.Party().Members[0])
	}
}
