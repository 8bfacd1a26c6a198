package story_test

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"regexp"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

var games = flag.Int("games", 2, "how many games a bot plays of each adventure; with -v, their story is printed")

// blemish finds an id, a hole or a piece of a template, and a count that its noun does not agree with.
var blemish = regexp.MustCompile(`[a-z]-\d{4}|[a-z]_[a-z]|[{}×]|  | [.,]|^[a-z]|\b1 (turns|days|rounds)|\b[Aa] [aeio]|\bstrangers\b`)

func TestABotsGamesAreToldWithNoSilenceOrBlemish(t *testing.T) {
	var packs []fs.FS
	for _, name := range []string{"starter", "fenland"} {
		packs = append(packs, content.Example(name))
	}
	cat := must(content.Load(packs...))
	for _, id := range cat.IDs(catalog.Adventures) {
		adventure := must(content.Adventure(cat, id))
		for seed := range uint64(*games) {
			party := cat.Party([]string{adventure.PartyID, "starter/level_5", "starter/level_9"}[seed/2%3])
			game := must(session.New(cat, adventure, party, dice.SeedOf(seed), session.Unattended(event.Referee)))
			err := bot.New(seed, bot.Style(seed%2)).Play(game, 50**games, func(step bot.Step) error { return proofread(t, game, step) })
			if err != nil {
				t.Errorf("%s, seed %d: %v", id, seed, err)
			}
		}
	}
}

func proofread(t *testing.T, game *session.Session, step bot.Step) error {
	lines := game.Tell(event.Player, step.Command, step.Result)
	if _, answer := step.Command.(crawl.Answer); lines == nil && !answer && step.Result.Question == nil {
		return errors.New("nothing is told")
	}
	for _, line := range lines {
		if t.Log(line.Text); blemish.MatchString(line.Text) {
			return fmt.Errorf("%q in %q", blemish.FindString(line.Text), line.Text)
		}
	}
	return nil
}
