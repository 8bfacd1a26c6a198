//go:build linux

// Package hostile runs packs that try to do harm, each in a process of its own.
package hostile

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/session"
)

var thorough = flag.Bool("thorough", false, "also run the packs that take a whole command's steps to stop")

const (
	mostTime   = 2 * time.Second // of the processor, since a busy machine stretches the clock
	mostMemory = 256 << 20

	packVariable = "OSR_HOSTILE_PACK"
	playVariable = "OSR_HOSTILE_PLAY"
)

// files is a pack, less its pack.toml.
type files map[string]string

// An attack is a hostile pack, and how it must end.
type attack struct {
	name  string
	files func() files
	write func(t *testing.T, path string) // in place of files
	play  string                          // a key of plays; by default a turn's rest
	want  string                          // a pattern for the message, or harmless
	whole bool                            // the fault is in no one line
	slow  bool
}

// harmless is the end of a pack that has nothing to be refused for.
const harmless = "^it ran$"

var plays = map[string][]crawl.Command{
	"":       {crawl.Rest{Kind: "turn"}},
	"month":  {crawl.AdvanceTime{N: 28, Unit: "day"}},
	"repeat": repeated(crawl.Rest{Kind: "turn"}, 300),
	"below":  {crawl.EnterDungeon{DungeonID: "bell_cellars"}, crawl.Rest{Kind: "turn"}},
	"dwell":  append([]crawl.Command{crawl.EnterDungeon{DungeonID: "lair"}}, repeated(crawl.Rest{Kind: "turn"}, 300)...),
	"enter":  {crawl.EnterDungeon{DungeonID: "lair"}},
	"after":  {crawl.EnterDungeon{DungeonID: "lair"}, crawl.Rest{Kind: "turn"}, crawl.Wait{}, crawl.Rest{Kind: "turn"}},
	"stash":  stashing(300),
}

// stashing gives the leader the pack's bag, and puts in it the magic item that each rest brings.
func stashing(times int) []crawl.Command {
	const leader = "character-0001"
	commands := []crawl.Command{crawl.GrantItem{CharacterID: leader, ItemID: "evil/bag", Quantity: 1}}
	for i := range times {
		commands = append(commands, crawl.Rest{Kind: "turn"},
			crawl.GiveItems{CharacterID: leader, RecipientID: "magic-item-0001", ItemIDs: []string{fmt.Sprintf("magic-item-%04d", i+2)}})
	}
	return commands
}

func repeated(cmd crawl.Command, times int) (commands []crawl.Command) {
	for range times {
		commands = append(commands, cmd)
	}
	return commands
}

func TestMain(m *testing.M) {
	pack := os.Getenv(packVariable)
	if pack == "" {
		os.Exit(m.Run())
	}
	// These caps are far above the limits under test, and protect the machine.
	must(syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: 6 * mostMemory, Max: 6 * mostMemory}))
	must(syscall.Setrlimit(syscall.RLIMIT_CPU, &syscall.Rlimit{Cur: 6, Max: 6}))
	outcome := suffer(pack, os.Getenv(playVariable))
	status, err := os.ReadFile("/proc/self/status") // rusage would count the parent's memory too
	must(err)
	fmt.Printf("%s\n%.100000v", regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1], outcome)
}

// suffer loads and plays a pack, and returns how it was stopped. It panics if the game cannot go on.
func suffer(path, play string) error {
	pack, err := content.Open(path)
	if err != nil {
		return err
	}
	cat, err := content.Load(content.Example("starter"), pack)
	if err != nil {
		return err
	}
	starter, err := content.Adventure(cat, "bell_cellars")
	must(err)
	adventure := starter
	if own, err := content.Adventure(cat, "lair"); err == nil {
		adventure = own
	}
	game, err := session.New(cat, adventure, cat.Party(starter.PartyID), dice.SeedOf(1), session.Unattended("player", "referee"))
	if err != nil {
		return err
	}
	for _, cmd := range plays[play] {
		commands := game.Commands()
		var before []byte
		if commands < 2 {
			before, err = game.SaveState()
			must(err)
		}
		result, stopped := game.Do(cmd)
		if stopped == nil && !result.Accepted {
			panic(result.Rejections[0])
		} else if stopped == nil {
			continue
		}
		if failure, _ := errors.AsType[*session.Error](stopped); failure == nil || failure.Code != "script_failed" {
			panic(stopped)
		}
		if before != nil {
			if after, err := game.SaveState(); err != nil || !bytes.Equal(before, after) {
				panic("the failed command changed the game")
			}
		}
		if result, err = game.Do(crawl.RecordNote{Text: "still here"}); err != nil || game.Commands() != commands+1 {
			panic(fmt.Sprint("the next command failed: ", err, result.Rejections))
		}
		_, err = game.View()
		must(err)
		return stopped
	}
	return errors.New("it ran")
}

func (f files) writeTo(t *testing.T, dir string) {
	t.Helper()
	if _, given := f["pack.toml"]; !given {
		f["pack.toml"] = `name = "evil"`
	}
	for name, text := range f {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

var place = regexp.MustCompile(`(?m)^evil/\S+\.(lua|toml):\d+:`)

func (a attack) run(t *testing.T) (cpu time.Duration, memory int) {
	dir := t.TempDir()
	if a.write != nil {
		a.write(t, filepath.Join(dir, "evil"))
	} else {
		a.files().writeTo(t, filepath.Join(dir, "evil"))
	}
	self, err := os.Executable()
	must(err)
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute) // for one that blocks
	defer cancel()
	child := exec.CommandContext(ctx, self)
	child.Dir, child.Env = dir, []string{packVariable + "=evil", playVariable + "=" + a.play, "GOMAXPROCS=1"}
	output, err := child.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %.1500s", err, output)
	}
	peak, message, _ := strings.Cut(string(output), "\n")
	kilobytes, err := strconv.Atoi(peak)
	must(err)
	cpu, memory = child.ProcessState.UserTime()+child.ProcessState.SystemTime(), kilobytes<<10
	t.Logf("%v, %d MB: %.150s", cpu.Round(time.Millisecond), memory>>20, strings.Split(message, "\n")[0])
	if cpu > mostTime || memory > mostMemory {
		t.Errorf("it took %v and %d MB", cpu, memory>>20)
	}
	if !regexp.MustCompile(a.want).MatchString(message) {
		t.Errorf("got %.300s, want %s", message, a.want)
	}
	if a.want != harmless && (!strings.Contains(message, "evil") || !a.whole && !place.MatchString(message)) {
		t.Errorf("no place is named in %.300s", message)
	}
	return cpu, memory
}

func survive(t *testing.T, attacks []attack) {
	var slowest, largest string
	worstTime, worstMemory, count := time.Duration(0), 0, 0
	for _, a := range attacks {
		if a.slow && !*thorough {
			continue
		}
		t.Run(a.name, func(t *testing.T) {
			cpu, memory := a.run(t)
			if count++; cpu > worstTime {
				slowest, worstTime = a.name, cpu
			}
			if memory > worstMemory {
				largest, worstMemory = a.name, memory
			}
		})
	}
	t.Logf("%d packs; the worst took %v (%s) and %d MB (%s)", count, worstTime.Round(time.Millisecond), slowest, worstMemory>>20, largest)
}

var rep = strings.Repeat

// numbered repeats text, with its number in place of each @, and the next in place of each @+.
func numbered(text string, count int) string {
	var out strings.Builder
	for i := range count {
		out.WriteString(strings.ReplaceAll(strings.ReplaceAll(text, "@+", strconv.Itoa(i+1)), "@", strconv.Itoa(i)))
	}
	return out.String()
}

// copies adds count files, numbered in name and text alike.
func (f files) copies(name, text string, count int) files {
	for i := range count {
		number := strings.NewReplacer("@+", strconv.Itoa(i+1), "@", strconv.Itoa(i))
		f[number.Replace(name)] = number.Replace(text)
	}
	return f
}

func only(name, text string) func() files { return func() files { return files{name: text} } }
