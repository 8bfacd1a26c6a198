// Package release_test checks the module as a whole: how it is layered, and
// that it installs and builds everywhere.
package release_test

import (
	"go/doc"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/internal/reference"
)

const module = "github.com/osr/osr"

// layers lists the packages from the bottom up. Each imports only from the rows
// before its own, or from below its own folder.
var layers = [][]string{
	{"engine/english", "engine/pack/tree", "plugins/home", "engine/internal/sealed", "internal/reference", "engine/hook", "plugins/protocol"},
	{"engine/dice", "engine/internal/wording"},
	{"engine/pack/shape"},
	{"engine/event"},
	{"engine/catalog"},
	{"engine/ledger", "engine/internal/argschema", "engine/dungeon"},
	{"engine/internal/kernel", "engine/crawl"},
	{"engine/internal/battle", "engine/pack", "engine/rules"},
	{"engine/internal/play"},
	{"engine/verbs", "engine/internal/story"},
	{"engine/verbs/extension", "scripting", "plugins/sdk"},
	{"engine/session"},
	{"engine/sim", "content", "engine/stage", "engine/bot", "internal/wirecheck", "plugins/host"},
	{"content/packtest", "plugins/audit", "cmd/osr/internal/importer"},
	{"plugins/plugintest", "cmd/osr/internal/editor"},
	{"internal/docgen", "internal/commentgen", "plugins/examples", "cmd/osr"},
}

// layerOf returns a package's row, and the folder that is listed there.
func layerOf(dir string) (row int, listed string) {
	row = -1
	for i, layer := range layers {
		for _, folder := range layer {
			if (dir == folder || strings.HasPrefix(dir, folder+"/")) && len(folder) > len(listed) {
				row, listed = i, folder
			}
		}
	}
	return row, listed
}

// sources yields each Go file of the product, by its path from the top folder.
func sources(t *testing.T) (files []string) {
	err := fs.WalkDir(os.DirFS(reference.Root(t)), ".", func(path string, entry fs.DirEntry, err error) error {
		if name := filepath.Base(path); err == nil && entry.IsDir() && (name == "tests" || name == "testdata" || name == "node_modules" || name == ".git") {
			return fs.SkipDir
		}
		if strings.HasSuffix(path, ".go") {
			files = append(files, path)
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d files: %v", len(files), err)
	}
	return files
}

func TestPackagesImportOnlyFromBelow(t *testing.T) {
	for _, path := range slices.DeleteFunc(sources(t), func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(reference.Root(t), path), nil, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		row, listed := layerOf(filepath.ToSlash(filepath.Dir(path)))
		if row < 0 {
			t.Errorf("%s is in no layer", path)
		}
		for _, spec := range file.Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module+"/")
			if other, folder := layerOf(imported); ours && other >= row && folder != listed {
				t.Errorf("%s imports %s, which is not below it", path, imported)
			}
		}
	}
}

func TestEachPublicPackageHasACommentAndAnExample(t *testing.T) {
	commented, shown := map[string]bool{}, map[string]bool{}
	for _, path := range sources(t) {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(reference.Root(t), path), nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		switch dir := filepath.Dir(path); {
		case strings.Contains(dir, "internal") || file.Name.Name == "main":
		case strings.HasSuffix(path, "_test.go"):
			shown[dir] = shown[dir] || len(doc.Examples(file)) > 0
		default:
			commented[dir] = commented[dir] || strings.HasPrefix(file.Doc.Text(), "Package "+file.Name.Name)
		}
	}
	for dir := range commented {
		if !commented[dir] || !shown[dir] {
			t.Errorf("%s: a comment %v, an example %v", dir, commented[dir], shown[dir])
		}
	}
}
