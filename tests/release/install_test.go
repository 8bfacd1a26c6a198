package release_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/osr/osr/internal/reference"
)

var release = flag.Bool("release", false, "install the last commit from a git URL, and build for other systems")

func run(t testing.TB, dir string, env []string, input string, command ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdin = dir, append(os.Environ(), env...), strings.NewReader(input)
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", strings.Join(command, " "), err, output)
	}
	return string(output)
}

// tryOut has a program, alone in an empty folder, play, scaffold a pack and test it.
func tryOut(t *testing.T, program string) {
	dir := t.TempDir()
	osr, home := filepath.Join(dir, filepath.Base(program)), []string{"OSR_HOME=" + t.TempDir()}
	if err := os.WriteFile(osr, reference.Read(t, program), 0o700); err != nil {
		t.Fatal(err)
	}
	if story := run(t, dir, home, "set out\n", osr, "play", "--seed", "1"); !strings.Contains(story, "The party reaches") {
		t.Errorf("the party does not set out:\n%s", story)
	}
	run(t, dir, home, "", osr, "new", "pack", "fen")
	run(t, filepath.Join(dir, "fen"), home, "", osr, "new", "spell", "Marsh Light")
	if report := run(t, dir, home, "", osr, "test", "fen"); !strings.Contains(report, " passed, 0 failed") || strings.Contains(report, "0 passed") {
		t.Errorf("the new pack's tests give:\n%s", report)
	}
}

func build(t testing.TB) (program string) {
	built := t.TempDir()
	run(t, reference.Root(t), nil, "", "go", "build", "-o", built, "./cmd/osr")
	programs, _ := filepath.Glob(filepath.Join(built, "osr*"))
	return programs[0]
}

func TestABuiltProgramNeedsNothingBesideIt(t *testing.T) { tryOut(t, build(t)) }

// The time is that of a whole process, from its start to its exit.
func BenchmarkStartToFirstResult(b *testing.B) {
	osr, dir := build(b), b.TempDir()
	for b.Loop() {
		result := run(b, dir, []string{"OSR_HOME=" + dir}, `{"command_type":"enter_dungeon","dungeon_id":"bell_cellars"}`, osr, "run", "--adventure", "starter/bell_cellars")
		if !strings.HasPrefix(result, `{"accepted":true`) {
			b.Fatal(result)
		}
	}
}

func TestGoInstallFromGit(t *testing.T) {
	if !*release {
		t.Skip("it builds everything afresh; add -release")
	}
	root, bin := reference.Root(t), t.TempDir()
	commit := strings.TrimSpace(run(t, root, nil, "", "git", "rev-parse", "HEAD"))
	run(t, t.TempDir(), []string{
		"GOBIN=" + bin, "GOPRIVATE=" + module, "GOFLAGS=-trimpath",
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://" + root + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + module,
	}, "", "go", "install", module+"/cmd/osr@"+commit)
	programs, _ := filepath.Glob(filepath.Join(bin, "osr*"))
	tryOut(t, programs[0])
}

func TestItBuildsForOtherSystemsWithNoCgo(t *testing.T) {
	if !*release {
		t.Skip("it builds everything afresh; add -release")
	}
	for _, target := range [...][2]string{{"windows", "amd64"}, {"darwin", "arm64"}} {
		run(t, reference.Root(t), []string{"CGO_ENABLED=0", "GOOS=" + target[0], "GOARCH=" + target[1]}, "", "go", "build", "-o", t.TempDir(), "./cmd/osr")
	}
}
