package content_test

import (
	"io/fs"
	"testing"

	"github.com/osr/osr/content"
)

// Games read the SRD an entry at a time and trust it, so this is its only check.
func TestEveryBuiltInEntryLoads(t *testing.T) {
	packs := []fs.FS{content.SRD()}
	for _, name := range content.Examples() {
		packs = append(packs, content.Example(name))
	}
	if _, err := content.Load(packs...); err != nil {
		t.Fatal(err)
	}
}
