package content

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/session"
)

// Adventure returns the adventure with that id in one of the catalog's packs.
func Adventure(cat *catalog.Catalog, id string) (*dungeon.Adventure, error) {
	full, err := cat.Resolve(catalog.Adventures, id, "")
	if err != nil {
		return nil, err
	}
	return cat.Entry(catalog.Adventures, full).(*dungeon.Adventure), nil
}

// ParseAdventure reads and checks an osrlib adventure document. Messages call it name.
func ParseAdventure(cat *catalog.Catalog, name string, data []byte) (*dungeon.Adventure, error) {
	file, err := tree.NewFile(name, "", data)
	if err != nil {
		return nil, err
	}
	document, err := tree.ParseJSON(file)
	if err != nil {
		return nil, err
	}
	adventure, err := pack.ReadDocument(document)
	if err != nil {
		return nil, err
	}
	var problems Problems
	bundled, err := pack.WithBundled(cat, adventure)
	if problems.Add(err); bundled != nil {
		problems.Add(session.CheckAdventure(bundled, adventure))
	}
	return adventure, problems.Err()
}
