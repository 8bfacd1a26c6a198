package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/internal/reference"
)

var (
	fencedBlock = regexp.MustCompile("(?ms)^```([^\n]*)\n(.*?)^```$")
	fileComment = regexp.MustCompile(`^(?:#|--) (\S+\.\w+)\n`)
	prompt      = regexp.MustCompile(`(?m)^\$ `)
	// Running these from a test would never end, or take minutes. TestTheManualNamesWhatExists checks them.
	testsOfOSR = regexp.MustCompile(`(?m)^go test \./.*\n`)
)

// manual returns the text of each page, by its path from the top folder.
func manual(t *testing.T) map[string]string {
	root, pages := reference.Root(t), map[string]string{}
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md"} {
		paths, _ := filepath.Glob(filepath.Join(root, pattern))
		if paths == nil {
			t.Fatalf("no page is %s", pattern)
		}
		for _, path := range paths {
			pages[filepath.ToSlash(path[len(root)+1:])] = string(reference.Read(t, path))
		}
	}
	return pages
}

// runElsewhere lists the blocks that another package's test runs. Its pattern
// is matched against a block, from the word after the opening fence.
var runElsewhere = []struct{ page, blocks, file, test string }{
	{"cookbook.md", `(lua\n--|toml\n#) my_pack/`, "content/packtest/docs_test.go", "TestTheManualsExamplesPass"},
	{"embedding.md", `go\n`, "internal/docgen/wire_test.go", "TestEmbeddingPageIsTheExample"},
	{"importing.md", `console\n|\w+ \S+\n`, "cmd/osr/internal/importcmd/import_test.go", "TestTheManualsExamples"},
	{"plugins.md", `go\n// Dowsing |json\n\{"command_type":"dowsing/`, "plugins/examples/dowsing/main_test.go", "TestTheManualShowsThisPlugin"},
	{"server.md", `sh\n(osr serve .*\n|(curl .*\n)+)$`, "cmd/osr/internal/serve/games_test.go", "TestTheManualsRequestsWork"},
	{"server.md", `sh\n\(umask .*\n$`, "cmd/osr/internal/serve/database_test.go", "TestTheManualsBackupWorksWhileTheServerRuns"},
	{"tutorial.md", `(console|lua|toml)\n`, "cmd/osr/internal/workbench/tutorial_test.go", "TestTheTutorialCanBeFollowed"},
}

func isRunElsewhere(t *testing.T, page, block string) bool {
	for _, other := range runElsewhere {
		if page == "docs/"+other.page && regexp.MustCompile("^(?:"+other.blocks+")").MatchString(block) {
			source := string(reference.Read(t, filepath.Join(reference.Root(t), other.file)))
			return strings.Contains(source, "func "+other.test+"(") && strings.Contains(source, other.page)
		}
	}
	return false
}

// Each page is followed from the top, in an empty folder. CONTRIBUTING.md says what each kind of block means.
func TestExamplesInTheManualRun(t *testing.T) {
	for page, text := range manual(t) {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			blocks := fencedBlock.FindAllStringSubmatch(text, -1)
			if 2*len(blocks) != strings.Count(text, "```") || strings.Contains(text, "~~~") {
				t.Error("a block is indented, left open or fenced with tildes")
			}
			dir := t.TempDir()
			var unused []string // files that no command has yet been run on
			for _, block := range blocks {
				kind, body := block[1], block[2]
				switch name := fileComment.FindStringSubmatch(body); {
				case kind == "text" || isRunElsewhere(t, page, kind+"\n"+body):
				case name != nil && (kind == "toml" || kind == "lua"):
					write(t, dir, name[1], body[len(name[0]):])
					unused = append(unused, name[1])
				case kind == "console" && strings.HasPrefix(body, "$ "):
					for _, exchange := range prompt.Split(body, -1)[1:] {
						words := strings.Fields(checkExchange(t, dir, exchange))
						unused = slices.DeleteFunc(unused, func(file string) bool { return slices.Contains(words, strings.Split(file, "/")[0]) })
					}
				case kind == "sh":
					checkScript(t, dir, body)
				case kind == "json" && strings.HasPrefix(body, `{"mcpServers"`):
					checkClientSetting(t, dir, body)
				default:
					t.Errorf("nothing runs this block:\n%s", block[0])
				}
			}
			if len(unused) > 0 {
				t.Errorf("no later command names the pack of %v", unused)
			}
		})
	}
}

func shell(t *testing.T, dir, script string) (string, error) {
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", script)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "CHECKOUT="+reference.Root(t), "GOBIN="+dir, "OSR_HOME="+dir)
	cmd.Env = append(cmd.Env, "GOFLAGS="+os.Getenv("GOFLAGS")+" -ldflags=-s -vet=off") // for speed
	output, err := cmd.CombinedOutput()
	return string(output), err
}

// checkExchange runs the first line, which it returns, and wants the rest as its output.
func checkExchange(t *testing.T, dir, exchange string) string {
	t.Helper()
	line, want, _ := strings.Cut(exchange, "\n")
	got, _ := shell(t, dir, line) // some examples show a failure
	pattern := strings.ReplaceAll(regexp.QuoteMeta(want), `\.\.\.`+"\n", `(?s:.*)`)
	if !regexp.MustCompile("^" + pattern + "$").MatchString(got) {
		t.Errorf("$ %s\nprints:\n%s\nand the page has:\n%s", line, got, want)
	}
	return line
}

// fromCheckout builds from this checkout, never from a published osr, and writes nothing into it.
var fromCheckout = strings.NewReplacer(
	"go run ./", `go -C "$CHECKOUT" run ./`,
	"go install ./", `go -C "$CHECKOUT" install ./`,
	"go build ./", `go -C "$CHECKOUT" build -o "$PWD/" ./`,
	"go mod tidy", `go work init . "$CHECKOUT"`,
)

func checkScript(t *testing.T, dir, script string) {
	t.Helper()
	if output, err := shell(t, dir, fromCheckout.Replace(testsOfOSR.ReplaceAllString(script, ""))); err != nil {
		t.Errorf("%s: %v\n%s", script, err, output)
	}
}

// checkClientSetting starts the server as an MCP client would, and greets it.
func checkClientSetting(t *testing.T, dir, setting string) {
	var parsed struct {
		MCPServers map[string]struct {
			Command string
			Args    []string
		}
	}
	if err := json.Unmarshal([]byte(strings.ReplaceAll(setting, `"/games/`, `"`)), &parsed); err != nil {
		t.Fatal(err)
	}
	server := parsed.MCPServers["osr"]
	cmd := exec.CommandContext(t.Context(), server.Command, server.Args...)
	requests, inErr := cmd.StdinPipe()
	replies, outErr := cmd.StdoutPipe()
	cmd.Dir = dir
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	const greeting = `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"manual","version":"1"}}}`
	_, writeErr := fmt.Fprintln(requests, greeting)
	reply, readErr := bufio.NewReader(replies).ReadString('\n')
	if err := errors.Join(writeErr, readErr, requests.Close(), cmd.Wait()); err != nil || !strings.Contains(reply, `"serverInfo"`) {
		t.Errorf("%s: %v\n%s", setting, err, reply)
	}
}
