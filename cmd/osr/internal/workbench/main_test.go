package workbench_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	_ "github.com/osr/osr/cmd/osr/internal/browse"
	"github.com/osr/osr/cmd/osr/internal/cli"
	_ "github.com/osr/osr/cmd/osr/internal/commands"
	_ "github.com/osr/osr/cmd/osr/internal/testcmd"
)

// asOSR makes the test binary stand in for osr.
const asOSR = "WORKBENCH_TEST_AS_OSR"

func TestMain(m *testing.M) {
	if os.Getenv(asOSR) != "" {
		os.Exit(cli.Main())
	}
	m.Run()
}

// A shell runs osr in a folder.
type shell struct {
	*testing.T
	dir string
}

func newShell(t *testing.T) shell {
	t.Parallel()
	return shell{t, t.TempDir()}
}

// inPack returns a shell in an empty pack called fen.
func inPack(t *testing.T) shell {
	s := newShell(t)
	s.write("pack.toml", `name = "fen"`)
	return s
}

func (s shell) in(dir string) shell { return shell{s.T, s.path(dir)} }

func (s shell) path(name string) string { return filepath.Join(s.dir, name) }

func (s shell) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s shell) write(name, text string) {
	s.Helper()
	s.check(errors.Join(os.MkdirAll(filepath.Dir(s.path(name)), 0o755), os.WriteFile(s.path(name), []byte(text), 0o644)))
}

func (s shell) read(name string) string {
	s.Helper()
	data, err := os.ReadFile(s.path(name))
	s.check(err)
	return string(data)
}

func (s shell) run(args ...string) (printed string, status int) {
	s.Helper()
	program, err := os.Executable()
	s.check(err)
	cmd := exec.CommandContext(s.Context(), program, args...)
	cmd.Dir, cmd.Env = s.dir, append(os.Environ(), asOSR+"=1")
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		s.Fatal(err)
	}
	return string(output), cmd.ProcessState.ExitCode()
}

// expect runs a command line, and wants a status and some texts in order.
func (s shell) expect(line string, status int, texts ...string) string {
	s.Helper()
	printed, got := s.run(words(line)...)
	if missing := firstMissing(printed, texts); got != status || missing != "" {
		s.Fatalf("osr %s: got status %d, want %d and %q in\n%s", line, got, status, missing, printed)
	}
	return printed
}

func firstMissing(printed string, texts []string) string {
	for _, text := range texts {
		var found bool
		if _, printed, found = strings.Cut(printed, text); !found {
			return text
		}
	}
	return ""
}

// words splits a command line, in which double quotes keep words together.
func words(line string) (args []string) {
	for i, piece := range strings.Split(line, `"`) {
		if i%2 == 1 {
			args = append(args, piece)
		} else {
			args = append(args, strings.Fields(piece)...)
		}
	}
	return args
}
