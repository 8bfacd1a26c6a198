package importer

import (
	"fmt"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
)

const packName = "imported"

// Manifest returns the pack.toml of a pack that is to hold imported entries.
func Manifest(name string) string {
	return fmt.Sprintf("name = %s\nversion = \"0.1.0\"\nformat = %d\ndependencies = { %s = \"1\" }\n", quote(slug(name)), pack.Format, pack.Stock)
}

// Load reads entries back as a pack called imported, which checks them as osr check would.
func Load(entries []Entry) (*catalog.Catalog, error) {
	files := fstest.MapFS{"pack.toml": {Data: []byte(Manifest(packName))}}
	for _, entry := range entries {
		files[entry.Path()] = &fstest.MapFile{Data: []byte(entry.TOML())}
	}
	return content.Load(files)
}
