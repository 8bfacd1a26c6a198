package host_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/plugins/audit"
	"github.com/osr/osr/plugins/host"
	"github.com/osr/osr/plugins/plugintest"
)

func act(how string) string { return command("rogue/act", `"how": "`+how+`"`) }

// wantUndone sends a command that must fail, and leave the game as it was.
func wantUndone(t *testing.T, game plugintest.Game, command string, parts ...string) {
	t.Helper()
	before := save(t, game.Session)
	_, err := game.Try(command)
	wantError(t, err, parts...)
	if failure, ok := errors.AsType[*session.Error](err); !ok || failure.Code != "plugin_failed" {
		t.Errorf("the error is %#v, want the code plugin_failed", err)
	}
	if !bytes.Equal(before, save(t, game.Session)) {
		t.Error("the save has changed")
	}
}

func TestAFaultInMidCommandIsUndone(t *testing.T) {
	plugin := start(t, "rogue", host.Options{Timeout: time.Minute})
	for how, cause := range map[string]string{
		"panics":           `its process ended (exit status 2); it said "panic: the rod broke"`,
		"exits":            "its process ended (exit status 3)",
		"undeclared event": `"sen" is not among the events`,
		"built-in event":   `"death" is not among the events`,
		"mistyped event":   "emit: n: expected",
		"extra field":      `rogue/seen has no field "visibility"`,
		"broken json":      `the arguments of "emit" are not JSON`,
		"unknown verb":     `did you mean "roll"`,
		"unknown creature": `nobody in play has the id "monster-0099"`,
		"flood of calls":   "more than 10000 calls",
		"flood of bytes":   "more than 4 MB",
		"huge message":     "more than 4 MB",
		"huge failure":     "more than 4 MB",
		"long code":        "over 200 bytes",
		"huge state":       "its state is over 1 MB",
		"deep state":       "its state is nested more than 16 deep",
		"broken state":     "its state is not JSON",
		"late refusal":     "only a command's check can refuse",
		"empty message":    "neither a Call nor a Done",
		"no done":          "closed the stream with no Done",
	} {
		t.Run(how, func(t *testing.T) {
			game, untroubled := plugintest.NewGame(t, 1, plugin), plugintest.NewGame(t, 1, plugin)
			game.Play(act("well"))
			wantUndone(t, game, act(how), "plugin rogue: act: ", cause)
			game.Expect(act("well"), "Seen 1.")
			untroubled.Play(act("well"))
			untroubled.Play(act("well"))
			if !bytes.Equal(save(t, game.Session), save(t, untroubled.Session)) {
				t.Error("the game differs from one that had no fault")
			}
		})
	}
}

func TestWhatIsRecordedOfOneCommandIsBounded(t *testing.T) {
	game := plugintest.NewGame(t, 1, start(t, "hoarder", host.Options{Timeout: time.Minute}))
	wantUndone(t, game, `{"command_type": "advance_time", "n": 1, "unit": "day"}`, "more than 64 MB")
}

func TestAHungPluginIsRestarted(t *testing.T) {
	game := plugintest.NewGame(t, 1, start(t, "rogue", host.Options{Timeout: 3 * time.Second}))
	wantUndone(t, game, act("hangs"), "plugin rogue: act: it did not finish within 3s")
	game.Expect(act("well"), "Seen 1.")
}

func TestOutputIsBoundedAndCannotControlTheTerminal(t *testing.T) {
	var printed log
	game := plugintest.NewGame(t, 1, start(t, "rogue", host.Options{Log: &printed}))
	wantUndone(t, game, act("flood of output"), "plugin rogue", "exit status 1")
	text := printed.String()
	if strings.Count(text, "chatter") != 200 || !strings.Contains(text, "the rest is left out") || strings.Contains(text, "\x1b") {
		t.Errorf("the log has %d lines, and starts %.80q", strings.Count(text, "\n"), text)
	}
	wantUndone(t, game, act("long line"), "exit status 1")
	if shown := strings.Count(printed.String(), "#"); shown != 1000 {
		t.Errorf("%d bytes of a long line are shown", shown)
	}
	game.Expect(act("well"), "Seen 1.")
}

func TestAPanicInTheSDKPointsAtTheAuthor(t *testing.T) {
	game := plugintest.NewGame(t, 1, start(t, "ledger", host.Options{}))
	wantUndone(t, game, command("ledger/slip", ""), "plugin ledger: slip: it failed: panic at ledger_test.go:", "index out of range")
	game.Expect(command("ledger/note", ""), "entry 1")
}

func TestARestartMustDeclareTheSame(t *testing.T) {
	game := plugintest.NewGame(t, 1, start(t, "fickle", host.Options{}))
	wantUndone(t, game, act("exits"), "exit status 3")
	wantUndone(t, game, act("well"), "it declared something else")
}

func TestAFailingObserverCannotStopTheGame(t *testing.T) {
	var printed log
	game := plugintest.NewGame(t, 1, start(t, "observer", host.Options{Log: &printed}))
	game.Expect(act("well"), "Seen 1.")
	game.Expect(act("well"), "Seen 1.")
	if want := `plugin rogue: it missed command 2: its process ended (exit status 2); it said "panic: out of ink"`; !strings.Contains(printed.String(), want) {
		t.Errorf("the log lacks %q:\n%s", want, &printed)
	}
}

func TestAPluginThatCannotStartIsExplained(t *testing.T) {
	for role, cause := range map[string]string{
		"prints":                 `it printed "loading tables..." before the handshake`,
		"prints with no newline": `"loading1"`,
		"future":                 "it speaks version 2 of the protocol, and this osr speaks version 1",
		"crashes":                `before the handshake; it said "panic: no tables"`,
		"many commands":          "more than 200 commands",
		"huge manifest":          "more than 4 MB",
		"long description":       "its description 64 KB",
		"many events":            "more than 200 events",
		"many subscriptions":     "more than 200 subscriptions",
		"command twice":          `the name "act" is taken by another command`,
	} {
		_, err := host.Start(self(t), host.Options{Args: []string{"as", role}})
		wantError(t, err, "plugin "+self(t)+": ", cause)
	}
	folder := t.TempDir()
	text := filepath.Join(folder, "notes.txt")
	if err := os.WriteFile(text, []byte("hello"), 0o600); err != nil {
		t.Fatal(err)
	}
	for path, cause := range map[string]string{folder: "this is not a program", text: "it cannot be run", text + "x": "no such file"} {
		_, err := host.Start(path, host.Options{})
		wantError(t, err, path, cause)
	}
}

func TestAPluginThatHangsAsItStartsIsGivenUp(t *testing.T) {
	for role, limit := range map[string]*time.Duration{"no handshake": host.HandshakeTimeout, "no manifest": host.ManifestTimeout} {
		*limit = 50 * time.Millisecond
		_, err := host.Start(self(t), host.Options{Args: []string{"as", role}})
		*limit = host.DefaultTimeout
		wantError(t, err, "it gave "+role+" within 50ms")
	}
}

func TestABadDeclarationKeepsAPluginOutOfTheGame(t *testing.T) {
	cat, err := audit.Catalog()
	if err != nil {
		t.Fatal(err)
	}
	good := start(t, "rogue", host.Options{})
	saved := save(t, plugintest.NewGame(t, 1, good).Session)
	for role, cause := range map[string]string{
		"named srd":         `plugin srd: the name "srd" is taken`,
		"named badly":       "must be lower-case",
		"event in pack":     `the name "seen" is taken by the plugin itself`,
		"takes a condition": `"asleep" is already among the conditions`,
		"bad pack":          `did you mean "morale"`,
		"bad field":         `"float"`,
		"bad subscription":  `did you mean "day"`,
	} {
		_, _, err := session.Load(cat, saved, session.WithPlugins(start(t, role, host.Options{})))
		wantError(t, err, "plugin ", cause)
	}
	_, err = audit.NewGame(cat, dice.SeedOf(1), session.WithPlugins(good, start(t, "rogue", host.Options{})))
	wantError(t, err, `plugin rogue: the name "rogue" is taken`)
	_, err = audit.NewGame(cat, dice.SeedOf(1), session.WithPlugins(good, good))
	wantError(t, err, `plugin rogue: the name "rogue" is taken`)
}
