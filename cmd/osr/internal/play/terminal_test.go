//go:build unix

package play

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/osr/osr/cmd/osr/internal/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"osr": func() { os.Exit(cli.Main()) }})
}

const enter, right = "\r", "\x1b[C"

// A terminal runs osr play in a pseudo-terminal, and reads the screen as a person would.
type terminal struct {
	*testing.T
	cmd *exec.Cmd
	tty *os.File

	lock     sync.Mutex
	emulator *vt.Emulator
	raw      bytes.Buffer
}

func launch(t *testing.T, args ...string) *terminal {
	t.Helper()
	term := &terminal{T: t, cmd: exec.CommandContext(t.Context(), "osr", append([]string{"play"}, args...)...), emulator: vt.NewEmulator(80, 24)}
	term.cmd.Env = append(os.Environ(), "TERM=xterm-256color")
	var err error
	if term.tty, err = pty.StartWithSize(term.cmd, &pty.Winsize{Cols: 80, Rows: 24}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = term.cmd.Wait(); term.tty.Close() })
	go func() { _, _ = io.Copy(io.Discard, term.emulator) }() // its replies to queries
	go func() { _, _ = io.Copy(term, term.tty) }()
	return term
}

func (t *terminal) Write(output []byte) (int, error) {
	t.lock.Lock()
	defer t.lock.Unlock()
	t.raw.Write(output)
	return t.emulator.Write(output)
}

func (t *terminal) read() (screen, raw string) {
	t.lock.Lock()
	defer t.lock.Unlock()
	return ansi.Strip(t.emulator.Render()), t.raw.String()
}

// press types keys, and waits until the screen shows one of some texts.
func (t *terminal) press(keys string, wanted ...string) {
	t.Helper()
	if _, err := t.tty.WriteString(keys); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(5 * time.Millisecond) {
		screen, _ := t.read()
		for _, text := range wanted {
			if strings.Contains(screen, text) {
				return
			}
		}
		if time.Now().After(deadline) {
			t.Fatalf("after %q the screen lacks %q:\n%s", keys, wanted, screen)
		}
	}
}

func (t *terminal) quit(farewell string) {
	t.Helper()
	t.press("q", farewell)
	if err := t.cmd.Wait(); err != nil {
		t.Fatal(err)
	}
}

func TestFromPartyCreationThroughAFightToResuming(t *testing.T) {
	t.Setenv("OSR_HOME", t.TempDir())
	term := launch(t, "crypt", "--pack=testdata/crypt", "--seed=1")
	term.press("", "Roll up a party")
	term.press("\x1b[B"+enter, "Roll up a character")
	term.press("ready"+enter+"hild"+enter, "1. Hild")
	term.press("roll"+enter, "You roll STR")
	term.press("fighter"+enter+"Bran"+enter, "Bran, neutral Fighter")
	term.press("buy equip"+enter+"dagger"+enter, "Goods: Dagger")
	term.press("\x1b", "Finish the character")
	term.press("done"+enter, "2. Bran, Fighter")
	term.press("begin"+enter, "Set out for")
	term.press("e", "Arrows walk")
	term.press(right, "door opens")
	term.press(right, "4 Goblins")
	term.press(strings.Repeat(enter, 40), "Arrows walk")
	term.press("", "won the battle")
	term.quit("The game is saved in")

	term = launch(t, "crypt", "--pack=testdata/crypt")
	term.press("", "Go on with game 1")
	term.press(enter, "Guardroom, level 1")
	term.press("p", "Bran, neutral Fighter of level 1")
}

func TestPacksAndPluginsAddToTheMenus(t *testing.T) {
	home := t.TempDir()
	plugin := filepath.Join(home, "dowsing")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", plugin, "../../../../plugins/examples/dowsing").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	t.Setenv("OSR_HOME", home)
	term := launch(t, "crypt", "--pack=testdata/crypt", "--party=pair", "--seed=2", "--plugin", plugin,
		"--pack=house_rules", "--rule=carousing=on", "--rule=splintered_shields=on")
	term.press("", "Dowse…")
	term.press("/hild dowse gold"+enter, "Hild dowses for gold")
	term.press("", "Carouse…")
	term.press("/carouse"+enter, "2 Early Spring")
	term.press("u", "undone")
	term.press("e"+right+right+strings.Repeat(enter, 20), "Lose your shield") // no Enter answers it
	term.press("y", "Fight a round", "Arrows walk")
	term.press("p", "Equipped: Sword\n", "Equipped: Sword ")
}

func TestEscapeSequencesDoNotReachTheTerminal(t *testing.T) {
	t.Setenv("OSR_HOME", t.TempDir())
	const hostile = `\u001b]0;owned\u0007\u009b31m`
	pack := editedPack(t, "Hild", "Hi"+hostile, "The Crypt", "Crypt"+hostile, "Harrow", "Harrow"+hostile, "A cold hearth.", hostile+"A cold hearth.", "Guardroom", "Guard"+hostile)
	screen, lines := launch(t, "crypt", "--pack", pack, "--seed=1"), launch(t, "crypt", "--pack", pack, "--seed=1", "--plain")
	screen.press("", "Take the ready-made party")
	screen.press(enter+"i", "─ Items")
	screen.press("\x1b", "Set out for")
	screen.press("e"+right+right, "4 Goblins")
	screen.press(".", "A cold hearth")
	screen.press("p", "Fighter of level 1")
	lines.press("1\nset out\ne\ne\nparty\n", "Saves: death")
	for _, term := range []*terminal{screen, lines} {
		if _, raw := term.read(); strings.Contains(raw, "\x1b]0;owned") || strings.Contains(raw, "\u009b") || !strings.Contains(raw, "owned") {
			t.Errorf("the text is missing, or its control characters got through:\n%q", raw)
		}
	}
}
