package main

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/osr/osr/internal/reference"
)

var (
	fencedBlock = regexp.MustCompile("(?s)```(\\w+)\n(.*?)```")
	fileComment = regexp.MustCompile(`^(?:#|--) (\S+\.\w+)\n`)
	prompt      = regexp.MustCompile(`(?m)^\$ `)
)

// A block that opens with a comment naming a file is saved as that file. Each
// command of a console block must print the lines under it, where ... is any lines.
func TestExamplesInTheManualRun(t *testing.T) {
	for _, page := range []string{"README.md", "docs/adventures.md", "docs/command-line.md", "docs/packs.md"} {
		t.Run(page, func(t *testing.T) {
			dir, ran := t.TempDir(), 0
			for _, block := range fencedBlock.FindAllStringSubmatch(string(reference.Read(t, "../../"+page)), -1) {
				if name := fileComment.FindStringSubmatch(block[2]); name != nil {
					write(t, dir, name[1], block[2][len(name[0]):])
				} else if block[1] == "console" {
					for _, exchange := range prompt.Split(block[2], -1)[1:] {
						checkExchange(t, dir, exchange)
						ran++
					}
				}
			}
			if ran == 0 {
				t.Error("the page has no console example")
			}
		})
	}
}

func checkExchange(t *testing.T, dir, exchange string) {
	t.Helper()
	line, want, _ := strings.Cut(exchange, "\n")
	cmd := exec.CommandContext(t.Context(), "sh", "-c", line)
	cmd.Dir = dir
	got, _ := cmd.CombinedOutput() // some examples show a failure
	pattern := strings.ReplaceAll(regexp.QuoteMeta(want), `\.\.\.`+"\n", `(?s:.*)`)
	if !regexp.MustCompile("^" + pattern + "$").Match(got) {
		t.Errorf("$ %s\nprints:\n%s\nand the page has:\n%s", line, got, want)
	}
}
