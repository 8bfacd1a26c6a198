package fuzz_test

import (
	"strings"
	"testing"

	"github.com/osr/osr/cmd/osr/internal/importer"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

var srd = must(content.Load())

// imported checks that what an importer has made is a sound pack.
func imported(t *testing.T, made []importer.Entry) *catalog.Catalog {
	t.Helper()
	cat, err := importer.Load(made)
	if err != nil {
		t.Fatalf("it was imported, and does not load: %v", err)
	}
	return cat
}

func FuzzStatBlocks(f *testing.F) {
	for seed := range strings.SplitSeq(file("testdata/statblocks.txt"), "\n====\n") {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		source, err := tree.NewFile("in.txt", "", []byte(text))
		if refused(t, err) {
			return
		}
		blocks, err := importer.ReadStatBlocks(source)
		if !refused(t, err) && len(blocks) == 0 {
			t.Error("it gives neither a monster nor a reason")
		}
		imported(t, importer.Monsters(srd, blocks))
	})
}

func conversions(f *testing.F, convert func(*catalog.Catalog, *tree.File) ([]importer.Entry, error), seeds ...string) {
	documents(f, seeds, func(t *testing.T, text string) bool {
		source, err := tree.NewFile("in.json", "", []byte(text))
		if refused(t, err) {
			return false
		}
		made, err := convert(srd, source)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "in.json:") {
				t.Errorf("this has no place: %v", err)
			}
			return false
		}
		cat := imported(t, made)
		play(t, cat, must(content.Adventure(cat, made[0].ID)), novices)
		return true
	})
}

func FuzzOsrlibImports(f *testing.F) { conversions(f, importer.Osrlib, file(weir), file(bundle)) }
func FuzzOnePageImports(f *testing.F) {
	conversions(f, importer.OnePage, file("testdata/onepage.json"))
}
