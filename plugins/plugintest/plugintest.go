// Package plugintest tests a plugin written with package sdk, in one call:
//
//	func TestPlugin(t *testing.T) { plugintest.Check(t, plugin) }
//
// The plugin runs as a real process, with nothing to build: the test binary is
// started again, and serves the plugin when it reaches the same call. So call
// [Check] or [Start] first in a test, and once.
package plugintest

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/plugins/audit"
	"github.com/osr/osr/plugins/host"
	"github.com/osr/osr/plugins/protocol"
	"github.com/osr/osr/plugins/sdk"
)

// Check tests the plugin's schemas, its determinism, saving and loading, and
// replay without it. The script is commands, in JSON, to play first; use it to
// reach what legal play would miss. It returns the plugin's commands that never
// ran, and its events that never came.
func Check[S any](t *testing.T, plugin sdk.Plugin[S], script ...string) (untried []string) {
	t.Helper()
	summary, err := audit.Run(Start(t, plugin), script...)
	if err != nil {
		t.Fatal(err)
	}
	if len(summary.Untried) > 0 {
		t.Log("never tried:", strings.Join(summary.Untried, ", "))
	}
	return summary.Untried
}

// Start runs the plugin, in a temporary folder, until the test ends.
func Start[S any](t *testing.T, plugin sdk.Plugin[S]) *host.Plugin {
	t.Helper()
	if handshake := protocol.Handshake(); os.Getenv(handshake.MagicCookieKey) == handshake.MagicCookieValue {
		sdk.Serve(plugin)
	}
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	only := "^" + strings.ReplaceAll(regexp.QuoteMeta(t.Name()), "/", "$/^") + "$"
	running, err := host.Start(self, host.Options{Args: []string{"-test.run=" + only}, Dir: t.TempDir(), Log: t.Output()})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(running.Stop)
	return running
}

// A Game is the starter adventure, for tests of what a plugin does. Its members
// have the ids character-0001 to character-0005.
type Game struct {
	*session.Session
	t testing.TB
}

// NewGame starts a game in town, with those plugins.
func NewGame(t testing.TB, seed uint64, plugins ...session.Plugin) Game {
	t.Helper()
	cat, err := audit.Catalog()
	if err != nil {
		t.Fatal(err)
	}
	game, err := audit.NewGame(cat, dice.SeedOf(seed), session.WithPlugins(plugins...))
	if err != nil {
		t.Fatal(err)
	}
	return Game{game, t}
}

// Try sends a command, in JSON, as the referee.
func (g Game) Try(command string) (session.Result, error) {
	cmd, err := g.Parse([]byte(command))
	if err != nil {
		return session.Result{}, err
	}
	return g.Do(cmd)
}

// Play sends a command that must not fail, and returns what came of it in
// words, a line each: its events, its question, or "refused CODE: REASON".
func (g Game) Play(command string) string {
	g.t.Helper()
	result, err := g.Try(command)
	if err != nil {
		g.t.Fatalf("%s: %v", command, err)
	}
	lines := lists.Map(result.Rejections, func(refusal *event.Rejection) string { return "refused " + refusal.Code + ": " + g.Explain(refusal) })
	for _, e := range result.Events {
		lines = append(lines, g.Describe(e))
	}
	if result.Question != nil {
		lines = append(lines, result.Question.Prompt)
	}
	return strings.Join(lines, "\n")
}

// Expect is [Game.Play], and fails the test unless the words hold each of wanted.
func (g Game) Expect(command string, wanted ...string) {
	g.t.Helper()
	story := g.Play(command)
	for _, want := range wanted {
		if !strings.Contains(story, want) {
			g.t.Fatalf("%s: want %q in:\n%s", command, want, story)
		}
	}
}
