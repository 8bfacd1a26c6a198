package importcmd_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	_ "github.com/osr/osr/cmd/osr/internal/browse"
	"github.com/osr/osr/cmd/osr/internal/cli"
	_ "github.com/osr/osr/cmd/osr/internal/commands"
	"github.com/osr/osr/internal/reference"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"osr": func() { os.Exit(cli.Main()) }})
}

func TestScripts(t *testing.T) { testscript.Run(t, testscript.Params{Dir: "testdata"}) }

func TestTheManualsExamples(t *testing.T) {
	dir := t.TempDir()
	run := func(args string) (string, error) {
		cmd := exec.CommandContext(t.Context(), "osr", strings.Fields(args)...)
		cmd.Dir = dir
		output, err := cmd.CombinedOutput()
		return strings.ReplaceAll(string(output), string(filepath.Separator), "/"), err
	}
	page := string(reference.Read(t, filepath.Join(reference.Root(t), "docs", "importing.md")))
	blocks := regexp.MustCompile("(?s)```\\w+ ?(\\S*)\n(.*?)```").FindAllStringSubmatch(page, -1)
	mentions := regexp.MustCompile("(?m)\\| `osr (show .*)` \\|$").FindAllStringSubmatch(page, -1)
	if blocks == nil || mentions == nil {
		t.Fatal("the page has no examples")
	}
	for _, block := range blocks {
		if file := block[1]; file != "" {
			if err := os.WriteFile(filepath.Join(dir, file), []byte(block[2]), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		for _, example := range strings.Split(block[2], "$ osr ")[1:] {
			args, want, _ := strings.Cut(example, "\n")
			if got, _ := run(args); got != want {
				t.Errorf("osr %s printed\n%s\nand the page has\n%s", args, got, want)
			}
		}
	}
	for _, mention := range mentions {
		if output, err := run(mention[1]); err != nil {
			t.Errorf("osr %s: %v\n%s", mention[1], err, output)
		}
	}
}
