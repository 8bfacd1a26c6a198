package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"osr": main, "osr-witness": witness})
}

func TestScripts(t *testing.T) { testscript.Run(t, testscript.Params{Dir: "testdata/scripts"}) }

// try runs osr as a process, and returns its output, its complaints and its exit status.
func try(t *testing.T, input string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "osr", args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &complaints
	if err := cmd.Run(); err != nil {
		if _, exited := errors.AsType[*exec.ExitError](err); !exited {
			t.Fatal(err)
		}
	}
	return out.String(), complaints.String(), cmd.ProcessState.ExitCode()
}

// osr is try for a run that must succeed.
func osr(t *testing.T, input string, args ...string) string {
	t.Helper()
	stdout, stderr, status := try(t, input, args...)
	if status != 0 {
		t.Fatalf("osr %s: exit status %d\n%s%s", strings.Join(args, " "), status, stderr, stdout)
	}
	return stdout
}

// write makes a file and the folders above it, and returns its path.
func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}

// battleRound asks a game for its first offer of a battle round, and returns it as a line.
func battleRound(t *testing.T, args ...string) string {
	t.Helper()
	var reply struct {
		Actions []struct {
			Type   string `json:"command_type"`
			Offers []struct{ Command json.RawMessage }
		}
	}
	if err := json.Unmarshal([]byte(osr(t, `{"query":"actions"}`, append([]string{"run"}, args...)...)), &reply); err != nil {
		t.Fatal(err)
	}
	for _, action := range reply.Actions {
		if action.Type == "resolve_battle_round" {
			return string(action.Offers[0].Command) + "\n"
		}
	}
	return ""
}
