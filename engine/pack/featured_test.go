package pack_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
)

func TestAManifestFeaturesAdventuresInItsOwnOrder(t *testing.T) {
	cell := &fstest.MapFile{Data: []byte("levels.1.map = '''\n+---+\n| @ |\n+---+\n'''")}
	files := fstest.MapFS{"adventures/a.toml": cell, "adventures/b.toml": cell, "adventures/c.toml": cell}
	files["pack.toml"] = &fstest.MapFile{Data: []byte("name = 'mine'\nfeatured = ['c', 'a']")}
	if cat, err := content.Load(files); err != nil || !slices.Equal(cat.Featured(), []string{"mine/c", "mine/a"}) {
		t.Errorf("c and a should be featured: %v", err)
	}
	files["pack.toml"] = &fstest.MapFile{Data: []byte("name = 'mine'\nfeatured = 'd'")}
	if _, err := content.Load(files); err == nil || !strings.Contains(err.Error(), "pack.toml:2") {
		t.Errorf("an adventure that is not there should be refused at its line: %v", err)
	}
}
