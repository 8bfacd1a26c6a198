package plugincmd

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func run(cmd *cobra.Command, args ...string) (string, error) {
	var out bytes.Buffer
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	cmd.SetArgs(args)
	cmd.SilenceUsage = true
	err := cmd.Execute()
	return out.String(), err
}

func expect(t *testing.T, succeeds bool, want string, args ...string) {
	t.Helper()
	if out, err := run(group(), args...); (err == nil) != succeeds || !strings.Contains(out, want) {
		t.Errorf("osr plugin %s: want %q, and got %v:\n%s", strings.Join(args, " "), want, err, out)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o700); err != nil {
		t.Fatal(err)
	}
}

// buildScaffold makes, tests and builds a plugin outside the checkout.
func buildScaffold(t *testing.T) (program string) {
	checkout, err := filepath.Abs("../../../..")
	if err != nil {
		t.Fatal(err)
	}
	folder := filepath.Join(t.TempDir(), "Coin Toss")
	if out, err := run(Scaffold(), folder); err != nil || !strings.Contains(out, "--plugin ./coin_toss") {
		t.Fatalf("%v: %s", err, out)
	}
	work := filepath.Join(folder, "go.work")
	write(t, work, fmt.Sprintf("go 1.26.0\nuse .\nuse %q\n", checkout))
	for _, args := range [][]string{{"test", "-vet=off"}, {"build", "-ldflags=-s"}} {
		tool := exec.Command("go", args...)
		tool.Dir, tool.Env = folder, append(os.Environ(), "GOWORK="+work)
		if out, err := tool.CombinedOutput(); err != nil {
			t.Fatalf("go %s: %v\n%s", args[0], err, out)
		}
	}
	return filepath.Join(folder, "coin_toss")
}

func TestAPluginFromScaffoldToRemoval(t *testing.T) {
	t.Setenv("OSR_HOME", t.TempDir())
	program := buildScaffold(t)
	expect(t, true, "No plugins are installed", "list")
	expect(t, true, "call: heads | tails  The side that wins.", "inspect", program)
	expect(t, true, "Installed coin_toss 0.1.0", "install", program)
	expect(t, true, "coin_toss  0.1.0  ok  "+program, "list")
	expect(t, true, `"checked": [`, "inspect", "coin_toss", "--json")
	expect(t, true, "coin_toss passes", "check", "coin_toss")

	script := filepath.Join(t.TempDir(), "script.jsonl")
	write(t, script, "\uFEFF\r\n"+`{"command_type": "coin_toss/toss", "character_id": "character-0009", "call": "heads"}`+"\r\n")
	expect(t, false, "it was refused", "check", "coin_toss", "--script", script)

	original, err := os.ReadFile(program)
	if err != nil {
		t.Fatal(err)
	}
	write(t, program, string(original)+"\n")
	expect(t, true, `"status": "changed"`, "list", "--json")
	expect(t, false, "it has changed since it was installed", "inspect", "coin_toss")
	expect(t, false, "it has changed since it was installed", "inspect", program)
	expect(t, true, "Installed", "install", program)
	expect(t, true, "command coin_toss/toss", "inspect", "coin_toss")

	if err := os.Remove(program); err != nil {
		t.Fatal(err)
	}
	expect(t, true, "missing", "list")
	expect(t, true, "Removed coin_toss", "remove", "coin_toss")
	expect(t, false, `no plugin called "coin_toss"`, "remove", "coin_toss")
	expect(t, false, "no installed plugin has that name", "inspect", "coin_toss")
}

func TestADamagedRecordIsNamed(t *testing.T) {
	home := t.TempDir()
	t.Setenv("OSR_HOME", home)
	if err := os.Mkdir(filepath.Join(home, "plugins"), 0o700); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(home, "plugins", "owl.json"), `{"name": "owl", "path": "owl"}`)
	expect(t, false, "owl.json is damaged", "inspect", "owl")
}

func TestScaffoldLosesNothing(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "mine")
	if _, err := run(Scaffold(), folder); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(folder, "main.go"), "my work")
	_, err := run(Scaffold(), folder)
	if kept, _ := os.ReadFile(filepath.Join(folder, "main.go")); err == nil || string(kept) != "my work" {
		t.Errorf("a second run gave %v, and left %.20q", err, kept)
	}
	for _, name := range []string{"9lives", "srd", `a"b`} {
		if _, err := run(Scaffold(), filepath.Join(t.TempDir(), name)); err == nil {
			t.Errorf("the name %s was accepted", name)
		}
	}
}
