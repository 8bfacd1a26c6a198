// Package invariants_test checks what must hold after any command, over random
// play that is both legal and not. To look harder, or elsewhere:
//
//	go test ./engine/internal/invariants -rapid.checks 500 -rapid.seed 7
package invariants_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"io/fs"
	"iter"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

const (
	adventureFile = "adventures/vault.toml"
	monsterFile   = "monsters/brute.toml"
	partyFile     = "parties/company.toml"
	optionFile    = "options/knack.toml"
)

// mostBatches bounds the search for a rare situation.
const mostBatches = 30

func TestMain(m *testing.M) {
	for name, value := range map[string]string{"seed": "1", "checks": "5", "shrinktime": "1ms", "nofailfile": "true"} {
		if err := flag.Set("rapid."+name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func encode[T any](value T) string { return string(must(json.Marshal(value))) }

// An edit replaces text in a file of the test pack. With no old text it appends.
type edit struct{ file, old, with string }

func packWith(edits ...edit) fstest.MapFS {
	files, source := fstest.MapFS{}, os.DirFS("testdata/pack")
	for _, name := range append(must(fs.Glob(source, "*/*.toml")), "pack.toml") {
		files[name] = &fstest.MapFile{Data: must(fs.ReadFile(source, name))}
	}
	for _, e := range edits {
		text := string(cmp.Or(files[e.file], &fstest.MapFile{}).Data)
		switch {
		case e.old == "":
			text += e.with + "\n"
		case strings.Contains(text, e.old):
			text = strings.Replace(text, e.old, e.with, 1)
		default:
			panic(e.file + " does not hold " + e.old)
		}
		files[e.file] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func catalogWith(edits ...edit) *catalog.Catalog { return must(content.Load(packWith(edits...))) }

var plainCatalog = sync.OnceValue(func() *catalog.Catalog { return catalogWith() })

// A walk is one random game.
type walk struct {
	*rapid.T
	game    *session.Session
	seed    uint64
	ruleset catalog.Ruleset
	length  int
	rand    *rand.Rand
	bots    [2]*bot.Bot
	sent    []crawl.Command
	foes    []string // what the referee spawns
	seen    map[string]int
}

// forAll checks a property of many walks. So that it cannot pass for want of
// anything happening, it goes on until each of the needed situations has been
// met, as told by [walk.meet].
func forAll(t *testing.T, needed []string, property func(*walk)) {
	t.Helper()
	t.Parallel()
	seen := map[string]int{}
	for batch := range uint64(mostBatches) {
		rapid.Check(t, func(t *rapid.T) {
			w := &walk{T: t, seen: seen, foes: usualFoes, ruleset: drawRules(t), length: rapid.IntRange(60, 120).Draw(t, "length")}
			w.rand = rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), batch<<8+uint64(w.length)))
			w.begin(plainCatalog())
			property(w)
		})
		if needed = slices.DeleteFunc(needed, func(situation string) bool { return seen[situation] > 0 }); len(needed) == 0 {
			return
		}
	}
	t.Errorf("no walk met with %q", needed)
}

func drawRules(t *rapid.T) catalog.Ruleset {
	r := catalog.DefaultRules()
	r.Encumbrance = rapid.SampledFrom([]string{"basic", "detailed", "none"}).Draw(t, "encumbrance")
	r.XPAwardTiming = rapid.SampledFrom([]string{"on_return", "immediate"}).Draw(t, "xp")
	for _, option := range [...]*bool{&r.IndividualInitiative, &r.WeaponReload, &r.DeprivationPenalties, &r.AOEFriendlyFire, &r.FormationWidthLimit} {
		*option = rapid.Bool().Draw(t, "option")
	}
	return r
}

func (w *walk) meet(situation string) { w.seen[situation]++ }

// begin starts the walk's game afresh, with other content or other dice.
func (w *walk) begin(cat *catalog.Catalog) {
	w.seed, w.sent = w.rand.Uint64(), nil
	w.game, w.bots = w.twin(cat), [2]*bot.Bot{bot.New(w.seed, bot.Purposeful), bot.New(w.seed, bot.Random)}
}

// twin starts a game with the same dice and rules as the walk's own.
func (w *walk) twin(cat *catalog.Catalog) *session.Session { return must(w.start(cat)) }

func (w *walk) start(cat *catalog.Catalog) (*session.Session, error) {
	adventure := must(content.Adventure(cat, "vault"))
	return session.New(cat, adventure, cat.Party(adventure.PartyID), dice.SeedOf(w.seed), session.WithRules(w.ruleset))
}

func reload(s *session.Session) *session.Session {
	loaded, _, err := session.Load(s.Catalog(), must(s.Save()))
	return must(loaded, err)
}

func (w *walk) view() *crawl.View { return must(w.game.View()).View }

func (w *walk) over() bool {
	return play.Behind(w.game).Mode() == crawl.GameOver || play.Behind(w.game).Mode() == crawl.Victory
}

// commands yields well-formed commands for the walk's game. The caller sends them.
func (w *walk) commands() iter.Seq[crawl.Command] {
	return func(yield func(crawl.Command) bool) {
		for i := 0; i < w.length; i++ {
			if w.over() {
				i = max(i, w.length-5) // a few more, since a game that has ended must stay sound
			}
			cmd := w.next()
			if w.sent = append(w.sent, cmd); !yield(cmd) {
				return
			}
		}
	}
}

// do sends a command to the walk's game.
func (w *walk) do(cmd crawl.Command) session.Result {
	w.Logf("%s", must(crawl.MarshalCommand(cmd)))
	result := w.send(w.game, cmd)
	if !result.Accepted {
		w.bots[0].Refused()
	}
	return result
}

// send fails the test if a well-formed command ends in an error.
func (w *walk) send(s *session.Session, cmd crawl.Command) session.Result {
	result, err := s.Do(cmd)
	if err != nil {
		w.Fatalf("%s: %v", must(crawl.MarshalCommand(cmd)), err)
	}
	return result
}

// same fails the test, and shows where, if two texts differ.
func (w *walk) same(what, a, b string) {
	if a == b {
		return
	}
	at := 0
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	w.Fatalf("%s:\n…%.400s\n…%.400s", what, a[max(at-200, 0):], b[max(at-200, 0):])
}

func isMalformed(err error) bool {
	fault, ok := errors.AsType[*session.Error](err)
	return ok && fault.Code == "invalid_command"
}

// eventsOf returns the events of one type.
func eventsOf[E event.Event](events []event.Event) (found []E) {
	for _, e := range events {
		if e, ok := e.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

func has[E event.Event](events []event.Event) bool { return eventsOf[E](events) != nil }
