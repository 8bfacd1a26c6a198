// Package fuzz_test holds a fuzz target for each reader. go test runs their
// seeds, with the inputs in testdata/fuzz that once found a fault.
package fuzz_test

import (
	"bytes"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/session"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	starter = must(content.Load(content.Example("starter")))
	cellars = must(content.Adventure(starter, "bell_cellars"))
	novices = starter.Party("starter/novices")
)

func file(path string) string { return string(must(os.ReadFile(path))) }

func example(pack, path string) string { return string(must(fs.ReadFile(content.Example(pack), path))) }

// documents fuzzes a reader of TOML, JSON or Lua. Changed bytes seldom get past
// the syntax, so each of two numbers also swaps one value for another.
func documents(f *testing.F, seeds []string, read func(t *testing.T, text string) (accepted bool)) {
	isSeed := map[string]bool{}
	for _, seed := range seeds {
		isSeed[seed] = true
		f.Add(seed, uint32(0), uint32(0))
	}
	f.Fuzz(func(t *testing.T, text string, first, second uint32) {
		text = swapValue(swapValue(text, first), second)
		t.Logf("%.20000s", text)
		if !read(t, text) && isSeed[text] {
			t.Error("this seed is no longer accepted")
		}
	})
}

var (
	valueStart = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|-?\d+|true|false|null|[\[{]`)
	oddValues  = strings.Fields(`0 1 -1 2 7 101 0.5 1000000 -2147483648 9223372036854775807 1e300 null true false "" "x" "999d100" "1d4-9" [] {} [null] [[]] [{}] [9,9] [-1,0]`)
)

// swapValue replaces one value with an odd one, or with another from the same text. For 0 it does nothing.
func swapValue(text string, seed uint32) string {
	values := valueStart.FindAllStringIndex(text, -1)
	if seed == 0 || values == nil {
		return text
	}
	random := rand.New(rand.NewPCG(uint64(seed), uint64(len(text))))
	pick := func() (start, end int) {
		at := values[random.IntN(len(values))]
		start, end = at[0], at[1]
		for depth := strings.Count("[{", text[start:end]); depth > 0 && end < len(text); end++ {
			depth += strings.Count("[{", text[end:end+1]) - strings.Count("]}", text[end:end+1])
		}
		return start, end
	}
	other := oddValues[random.IntN(len(oddValues))]
	if random.IntN(3) == 0 {
		start, end := pick()
		other = text[start:end]
	}
	start, end := pick()
	return text[:start] + other + text[end:]
}

// refused reports whether there is an error, and checks that each problem in it has a file and a line.
func refused(t *testing.T, err error) bool {
	t.Helper()
	var problems tree.Problems
	problems.Add(err)
	for _, p := range problems {
		if text := p.Error(); p.File == "" || p.Line == 0 || p.Message == "" || strings.Contains(text, "runtime error") || strings.ContainsRune(text, '\x1b') {
			t.Errorf("this has no place, or is no message for a user: %q", text)
		}
	}
	return err != nil
}

// noBug lets content fail, but not the engine.
func noBug(t *testing.T, err error) {
	t.Helper()
	failure, _ := errors.AsType[*session.Error](err)
	if err != nil && !errors.Is(err, bot.ErrDeadEnd) && (failure == nil || failure.Code == "internal_error" || strings.Contains(failure.Message, "runtime error")) {
		t.Fatal(err)
	}
}

// playOn has a bot send some commands, and checks that the game then saves and loads unchanged.
func playOn(t *testing.T, game *session.Session, cat *catalog.Catalog) {
	t.Helper()
	for _, style := range [...]bot.Style{bot.Purposeful, bot.Random} {
		noBug(t, bot.New(1, style).Play(game, 8, func(step bot.Step) error {
			for _, e := range step.Result.Events {
				game.Describe(e)
			}
			return nil
		}))
	}
	_, err := game.Actions(event.Referee)
	noBug(t, err)
	saved, err := game.Save()
	if err != nil {
		t.Fatal(err)
	}
	loaded, _, err := session.Load(cat, saved)
	if err != nil {
		t.Fatalf("its own save does not load: %v", err)
	}
	if again := must(loaded.Save()); !bytes.Equal(again, saved) {
		t.Fatalf("saved\n%s\nand after loading\n%s", saved, again)
	}
}

// play starts a game, and plays on.
func play(t *testing.T, cat *catalog.Catalog, adventure *dungeon.Adventure, party *catalog.Party) {
	t.Helper()
	game, err := session.New(cat, adventure, party, dice.SeedOf(1))
	if _, failed := errors.AsType[*session.Error](err); failed {
		noBug(t, err)
	} else if err != nil {
		t.Fatalf("it passed its check, and does not start: %v", err)
	} else {
		playOn(t, game, cat)
	}
}
