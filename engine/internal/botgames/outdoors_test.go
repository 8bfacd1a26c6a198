package botgames_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"sync"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

// TestHighMagicOutdoors is [TestHighMagic] in the wilds, among rolls on every table of encounters.
func TestHighMagicOutdoors(t *testing.T) {
	cat := must(content.Load(os.DirFS("testdata/wilds")))
	adventure := must(content.Adventure(cat, "wilds"))
	for game := range cmp.Or(*games, shortGames) {
		t.Run(fmt.Sprint(game), func(t *testing.T) {
			t.Parallel()
			luck := rand.New(rand.NewPCG(uint64(game), 2))
			s := &spree{luck: luck, bot: bot.New(uint64(game), bot.Random), known: map[string]bool{}, used: new(sync.Map)}
			s.Session = must(session.New(cat, adventure, highParty(cat, luck), dice.SeedOf(uint64(game)), session.Unattended(event.Referee)))
			err := s.equip(crawl.GoOutside{})
			for i := 0; err == nil && i < magicLength && play.Behind(s).Mode() != crawl.GameOver; i++ {
				if g := play.Behind(s); g.Outdoors() && g.Mode() == crawl.Exploring && luck.IntN(8) == 0 {
					err = s.rule(must(crawl.ParseCommand(cat, []byte(`{"command_type": "wilds/meet"}`))))
				} else {
					err = s.step(t, false)
				}
			}
			if err = cmp.Or(err, session.Replay(cat, must(s.Save()), nil)); err != nil {
				t.Fatal(err)
			}
			if loaded, _, err := session.Load(cat, must(s.Save())); err != nil || string(must(loaded.Save())) != string(must(s.Save())) {
				t.Fatalf("it does not load as it was saved: %v", err)
			}
		})
	}
}
