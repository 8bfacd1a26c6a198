// Package reference finds the reference data for tests: the folder that
// $OSR_REFERENCE names, or else shared/reference beside the project.
package reference

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

// Root returns the project's top folder.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, missing := os.Stat(filepath.Join(dir, "go.mod")); missing == nil {
			return dir
		}
	}
	t.Fatalf("no go.mod lies above the test: %v", err)
	return ""
}

// Files returns the reference files that match a pattern, such as
// "vectors/*.jsonl". It skips the test if there is no reference folder.
func Files(t testing.TB, pattern string) []string {
	t.Helper()
	dir := os.Getenv("OSR_REFERENCE")
	if dir == "" {
		dir = filepath.Join("..", "shared", "reference")
	}
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(Root(t), dir)
	}
	if _, err := os.Stat(dir); err != nil {
		t.Skipf("no reference data in %s; set OSR_REFERENCE to run this test", dir)
	}
	files, err := filepath.Glob(filepath.Join(dir, pattern))
	if err != nil || files == nil {
		t.Fatalf("nothing in %s matches %s", dir, pattern)
	}
	return files
}

// Read returns a file's contents.
func Read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Values decodes each JSON value in a file, such as one a line.
func Values[T any](t testing.TB, path string) (values []T) {
	t.Helper()
	for decoder := json.NewDecoder(bytes.NewReader(Read(t, path))); decoder.More(); {
		var value T
		if err := decoder.Decode(&value); err != nil {
			t.Fatalf("%s: value %d: %v", path, len(values)+1, err)
		}
		values = append(values, value)
	}
	return values
}
