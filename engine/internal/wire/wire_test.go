// Package wire_test proves that the engine really produces every name of its
// wire format, and that the format is the one that osrlib's clients know.
package wire_test

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/internal/reference"
)

// exceptions are the names that nothing produces, each with its reason.
var exceptions = map[string]string{
	"code battle.side.surrendered":             "schema version 4 has no surrender: a broken side runs",
	"rejection battle.none_active":             "with no battle, session.command.wrong_mode comes first",
	"rejection encounter.none_active":          "with no encounter, session.command.wrong_mode comes first",
	"rejection combat.breath.exhausted":        "a breath is a pack's action, so the code is rule.used_up",
	"rejection combat.breath.no_breath_weapon": "a breath is a pack's action, so the code is battle.declaration.unknown_action",
	"rejection magic.book.already_chosen":      "the first spells are part of the one call that creates a character",
}

func TestEveryNameIsProduced(t *testing.T) {
	seen := newTally()
	t.Run("scenarios", func(t *testing.T) { playScenarios(t, seen) })
	t.Run("kernel", func(t *testing.T) { callKernel(t, seen) })
	t.Run("all", func(t *testing.T) {
		playTraces(t, seen)
		lists := readLists(t)
		names := slices.Concat(lists.names(), ownNames())
		slices.Sort(names)
		names = slices.Compact(names)
		for _, name := range names {
			if !seen.produced[name] && exceptions[name] == "" {
				t.Errorf("nothing produced the %s", name)
			}
		}
		for name := range exceptions {
			if seen.produced[name] || !slices.Contains(names, name) {
				t.Errorf("the %s needs no exception", name)
			}
		}
		t.Logf("%d names, of which %d are exceptions", len(names), len(exceptions))
		lists.checkProduced(t, seen)
	})
}

// ownNames lists what the engine itself declares.
func ownNames() (names []string) {
	for _, kind := range crawl.CommandTypes(must(content.Load())) {
		names = append(names, "command "+kind.Name)
	}
	for _, kind := range new(event.Registry).Types() {
		names = append(names, "event "+kind.Name)
		for _, code := range kind.Codes {
			names = append(names, "code "+code)
		}
	}
	for key := range english {
		if code, ok := strings.CutPrefix(key, "refused."); ok {
			names = append(names, "rejection "+code)
		}
	}
	return names
}

// A traceLine is the header of a reference trace, or one of its commands.
type traceLine struct {
	Adventure             string
	Seed                  uint64
	Rules, Party, Command json.RawMessage
	Accepted              bool
}

func playTraces(t *testing.T, seen *tally) {
	cat := must(content.Load())
	for _, path := range reference.Files(t, "traces/*.jsonl") {
		lines := reference.Values[traceLine](t, path)
		head, ruleset := lines[0], catalog.DefaultRules()
		if err := json.Unmarshal(head.Rules, &ruleset); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		adventure := must(content.ParseAdventure(cat, head.Adventure, reference.Read(t, filepath.Join(filepath.Dir(path), head.Adventure))))
		party := must(content.ParseParty(cat, "party.json", head.Party))
		game := must(session.New(cat, adventure, party, dice.SeedOf(head.Seed), session.WithRules(ruleset)))
		for i, line := range lines[1:] {
			if result := seen.do(t, game, event.Referee, line.Command); result.Accepted != line.Accepted {
				t.Fatalf("%s:%d: accepted is %v", path, i+2, result.Accepted)
			}
		}
	}
}
