package kernel

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// Subjects returns the ids in those fields of an event that are declared to name creatures:
// in Go by the tag names=creature, and in a pack or plugin by the type creature.
func Subjects(cat *catalog.Catalog, e event.Event) (ids []string) {
	custom, ok := e.(*event.Custom)
	if !ok {
		return shape.Named(e, "creature")
	}
	values, _ := tree.FromJSON("", custom.Fields) // they were encoded from a tree
	for _, field := range cat.Event(custom.Type).Fields {
		if id := values.Get(field.Name); field.Type == "creature" && id.Is(tree.Text) {
			ids = append(ids, id.Text)
		}
	}
	return ids
}
