// Package mistakes_test runs osr check on what beginners write, and on packs as
// people really save and share them.
package mistakes_test

import (
	"errors"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	_ "github.com/osr/osr/content" // so that go test does not trust a result from before it changed
)

var program string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "osr")
	if err != nil {
		log.Fatal(err)
	}
	program = filepath.Join(dir, "osr.exe")
	printed, err := exec.Command("go", "build", "-buildvcs=false", "-o", program, "../../cmd/osr").CombinedOutput()
	if err == nil {
		m.Run()
	}
	if err = errors.Join(err, os.RemoveAll(dir)); err != nil {
		log.Fatalf("%v\n%s", err, printed)
	}
}

// osr runs the program in dir, and returns what it printed and its exit status.
func osr(t *testing.T, dir string, args ...string) (printed string, status int) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return string(output), cmd.ProcessState.ExitCode()
}

// files holds the text of files by path.
type files map[string]string

func (f files) write(t *testing.T, dir string) {
	t.Helper()
	for name, text := range f {
		name = filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

// A mistake is a file of testdata: one file of a pack, then the message that it earns.
type mistake struct{ file, text, message string }

var mistakeLayout = regexp.MustCompile(`(?s)^-- (\S+) --\n(.*)-- message --\n(.*)$`)

func readMistakes(t *testing.T) map[string]mistake {
	t.Helper()
	all, testdata := map[string]mistake{}, os.DirFS("testdata")
	names, _ := fs.Glob(testdata, "*.txt") // the pattern is valid
	for _, name := range names {
		data, err := fs.ReadFile(testdata, name)
		parts := mistakeLayout.FindStringSubmatch(strings.ReplaceAll(string(data), "\r\n", "\n"))
		if parts == nil {
			t.Fatalf("cannot read %s: %v", name, err)
		}
		all[strings.TrimSuffix(name, ".txt")] = mistake{parts[1], parts[2], parts[3]}
	}
	if len(all) < 20 {
		t.Fatalf("only %d mistakes were found", len(all))
	}
	return all
}

func check(t *testing.T, pack files) (printed string, status int) {
	t.Helper()
	dir, whole := t.TempDir(), files{"pack.toml": "name = \"fen\"\n"}
	maps.Copy(whole, pack)
	whole.write(t, filepath.Join(dir, "fen"))
	return osr(t, dir, "check", "fen")
}

var jargon = regexp.MustCompile(`(?i)\b(unmarshal\w*|struct|interface|nil|panic|goroutine|slice|rune|token|int64|float64|userdata|strconv)\b|U\+[0-9A-F]{4}|\\x[0-9a-f]{2}|\.go\b|%!|\*[a-z]+\.[A-Z]`)

func TestEachMistakeGetsItsMessage(t *testing.T) {
	for name, m := range readMistakes(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for saved, text := range map[string]string{"plainly": m.text, "on Windows": onWindows(m.text)} {
				printed, status := check(t, files{m.file: text})
				message, _, _ := strings.Cut(printed, "1 problem")
				if message != m.message || status != 1 {
					t.Errorf("saved %s, got status %d and\n%s\nwant status 1 and\n%s", saved, status, printed, m.message)
				}
			}
			if word := jargon.FindString(m.message); word != "" || !strings.HasPrefix(m.message, "fen/"+m.file+":") {
				t.Errorf("the message lacks the file, or has the jargon %q:\n%s", word, m.message)
			}
		})
	}
}

func TestMistakesInManyFilesAreReportedInOneRun(t *testing.T) {
	all, pack := readMistakes(t), files{}
	names := []string{"misspelt_key", "colon_for_equals", "unknown_save", "missing_local", "unknown_hook"}
	for _, name := range names {
		pack[filepath.Dir(all[name].file)+"/"+name+filepath.Ext(all[name].file)] = all[name].text
	}
	printed, _ := check(t, pack)
	for _, name := range names {
		if _, cause, _ := strings.Cut(all[name].message, ":"); !strings.Contains(printed, name+filepath.Ext(all[name].file)+":"+cause) {
			t.Errorf("%s is not reported in\n%s", name, printed)
		}
	}
}
