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

// folders are those of the product, from the bottom up. The root internal holds only generators and test helpers.
var folders = []string{"engine", "scripting", "content", "plugins", "cmd", "internal"}

func rank(path string) int {
	top, _, _ := strings.Cut(path, "/")
	return slices.Index(folders, top)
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
		for _, spec := range file.Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module+"/")
			if rank(path) < 0 || ours && rank(imported) > rank(path) {
				t.Errorf("%s is in no folder of the product, or imports %s from above it", path, imported)
			}
		}
	}
}

func TestAPublicPackageHasAnExampleOrSaysThatItMayChange(t *testing.T) {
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
			shown[dir] = shown[dir] || strings.Contains(file.Doc.Text(), "it may change")
		}
	}
	for dir := range commented {
		if !commented[dir] || !shown[dir] {
			t.Errorf("%s: a comment %v, an example %v", dir, commented[dir], shown[dir])
		}
	}
}
