package docgen_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/internal/docgen"
	"github.com/osr/osr/internal/reference"
)

var update = flag.Bool("update", false, "rewrite the reference pages")

func read(t *testing.T, path string) string {
	t.Helper()
	return strings.ReplaceAll(string(reference.Read(t, filepath.Join(reference.Root(t), path))), "\r\n", "\n")
}

func TestPagesAreFresh(t *testing.T) {
	cat, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	for name, page := range map[string]string{"commands": docgen.Commands(cat), "events": docgen.Events(), "rules": docgen.Rules()} {
		path := "docs/reference/" + name + ".md"
		if *update {
			if err := os.WriteFile(filepath.Join(reference.Root(t), path), []byte(page), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if read(t, path) != page {
			t.Errorf("%s is stale; run go generate ./internal/docgen", path)
		}
		if bare := regexp.MustCompile("(?m)^`\\w+` $").FindAllString(page, -1); bare != nil {
			t.Errorf("%s: these have no doc comment in engine/pack/shape/comments.txt: %s", path, bare)
		}
		for _, link := range regexp.MustCompile(`\]\(#([\w-]+)\)`).FindAllStringSubmatch(page, -1) {
			if n := strings.Count(strings.ToLower(page), "# "+strings.ReplaceAll(link[1], "-", " ")+"\n"); n != 1 {
				t.Errorf("%s: %d headings match the link #%s", path, n, link[1])
			}
		}
	}
}

// The page's blocks, in order, must be the whole of the example that go test runs.
func TestEmbeddingPageIsTheExample(t *testing.T) {
	blocks := func(language string) (text string) {
		for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(read(t, "docs/embedding.md"), -1) {
			text += block[1]
		}
		return text
	}
	parts := regexp.MustCompile(`(?s)\nfunc Example\(\) \{\n(.*?)// Output:(.*?)\n\}`).FindStringSubmatch(read(t, "engine/session/example_test.go"))
	if parts == nil {
		t.Fatal("engine/session has no Example with an output")
	}
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	for language, want := range map[string]string{"go": parts[1], "text": strings.ReplaceAll(parts[2], "//", "")} {
		if got := blocks(language); words(got) != words(want) {
			t.Errorf("the %s blocks of docs/embedding.md are\n%s\nbut the example has\n%s", language, got, want)
		}
	}
}
