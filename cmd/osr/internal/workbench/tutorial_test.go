package workbench_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	// A block's introduction ends with the name of the file that it goes in.
	block    = regexp.MustCompile("(?s)([^\n]*)\n\n```(\\w+)\n(.*?)```")
	fileName = regexp.MustCompile("`([\\w/]+\\.(?:toml|lua))`[^`]*$")
	deletion = regexp.MustCompile("Delete `([^`]+)`")
)

func TestTheTutorialCanBeFollowed(t *testing.T) {
	s := newShell(t)
	page := strings.ReplaceAll(shell{t, "../../../../docs"}.read("tutorial.md"), "\r\n", "\n")
	blocks := block.FindAllStringSubmatch(page, -1)
	if len(blocks) == 0 || 2*len(blocks) != strings.Count(page, "```") {
		t.Fatalf("only %d blocks were found", len(blocks))
	}
	for _, parts := range blocks {
		introduction, language, text := parts[1], parts[2], parts[3]
		if doomed := deletion.FindStringSubmatch(introduction); doomed != nil {
			s.check(os.Remove(s.path(doomed[1])))
		}
		if language == "console" {
			s = s.follow(text)
		} else if name := fileName.FindStringSubmatch(introduction); name != nil {
			s.write(name[1], text)
		} else {
			t.Fatalf("no file is named for\n%s", text)
		}
	}
}

// follow types each command of a transcript, and wants the lines below it among those printed.
func (s shell) follow(transcript string) shell {
	for _, step := range strings.Split("\n"+strings.TrimSpace(transcript), "\n$ ")[1:] {
		lines := strings.Split(step, "\n")
		if dir, moves := strings.CutPrefix(lines[0], "cd "); moves {
			s = s.in(dir)
			continue
		}
		printed, _ := s.run(words(lines[0])[1:]...)
		if missing := firstMissing(filepath.ToSlash(printed), lines[1:]); missing != "" || len(lines) == 1 {
			s.Fatalf("%s does not print %q, but\n%s", lines[0], missing, printed)
		}
	}
	return s
}
