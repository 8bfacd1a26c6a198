package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/osr/osr/plugins/plugintest"
)

func TestPlugin(t *testing.T) { plugintest.Check(t, plugin) }

func TestTheReportFollowsTheGame(t *testing.T) {
	if os.Getenv("OSR_PLUGIN_CHRONICLE_DIR") == "" { // the plugin's own process has it already
		t.Setenv("OSR_PLUGIN_CHRONICLE_DIR", t.TempDir())
	}
	running := plugintest.Start(t, plugin)
	read := func(pattern string) string {
		t.Helper()
		files, _ := filepath.Glob(filepath.Join(os.Getenv("OSR_PLUGIN_CHRONICLE_DIR"), pattern))
		if len(files) != 1 {
			t.Fatalf("%s matches %v", pattern, files)
		}
		text, err := os.ReadFile(files[0])
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	const report = "chronicle-????????.md"

	game := plugintest.NewGame(t, 1, running)
	game.Play(`{"command_type": "enter_dungeon", "dungeon_id": "bell_cellars"}`)
	entered := read(report)
	if !strings.HasPrefix(entered, "# The Bell Cellars\n\n<!-- 1 -->\n## ") {
		t.Errorf("the report starts:\n%s", entered)
	}
	game.Expect(`{"command_type": "record_note", "text": "The sexton lies."}`, "The sexton lies.")
	if read(report) != entered {
		t.Errorf("the referee's note is in the report:\n%s", read(report))
	}
	game.Play(`{"command_type": "rest", "kind": "turn"}`)
	if !strings.Contains(read(report), "<!-- 3 -->") {
		t.Errorf("the rest is not in the report:\n%s", read(report))
	}
	game.Play(`{"command_type": "undo"}`)
	if read(report) != entered {
		t.Errorf("after an undo:\n%s", read(report))
	}

	plugintest.NewGame(t, 1, running).Play(`{"command_type": "rest", "kind": "turn"}`)
	if read("*.1.md") != entered || strings.Contains(read(report), "## ") {
		t.Errorf("a second game with the seed did not set the first report aside:\n%s", read(report))
	}
}

func TestTextStaysText(t *testing.T) {
	for text, want := range map[string]string{
		"<b>Orm</b> *the* [Bold](x)": `\<b\>Orm\</b\> \*the\* \[Bold\](x)`,
		"a\n<!-- 1 -->\x1b# b":       `a \<!-- 1 --\> \# b`,
		"- 3 gp":                     `\- 3 gp`,
		"1. Orm":                     `1\. Orm`,
	} {
		if got := escape(text); got != want {
			t.Errorf("escape(%q) = %q, want %q", text, got, want)
		}
	}
}
