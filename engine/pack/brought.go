package pack

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
)

// WithBrought returns a catalog with what a party brings from another osrlib
// adventure, less what it has already.
func WithBrought(cat *catalog.Catalog, bundle catalog.Bundle) (*catalog.Catalog, error) {
	lacking := func(kind catalog.Kind, written []catalog.Value) []catalog.Value {
		return slices.DeleteFunc(slices.Clone(written), func(n catalog.Value) bool { return cat.Tree(kind, n.Get("id").Scalar()) != nil })
	}
	return WithBundled(cat, &dungeon.Adventure{
		Monsters: lacking(catalog.Monsters, bundle.Monsters), Items: lacking(catalog.Items, bundle.Items), Spells: lacking(catalog.Spells, bundle.Spells),
	})
}
