package kernel

import (
	"reflect"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/shape"
	"github.com/osr/osr/internal/tree"
)

// Subjects returns the ids in those fields of an event that are declared to name creatures:
// in Go by the tag names=creature, and in a pack or plugin by the type creature.
func Subjects(cat *catalog.Catalog, e event.Event) []string {
	ids := []string{}
	if custom, ok := e.(*event.Custom); ok {
		values, _ := tree.FromJSON("", custom.Fields) // they were encoded from a tree
		for _, field := range cat.Event(custom.Type).Fields {
			if id := values.Get(field.Name); field.Type == "creature" && id.Is(tree.Text) {
				ids = append(ids, id.Text)
			}
		}
		return ids
	}
	values := reflect.ValueOf(e).Elem()
	for _, field := range shape.Fields(values.Type()) {
		switch value := values.FieldByIndex(field.Index); {
		case field.Names != "creature":
		case value.Kind() == reflect.String:
			ids = append(ids, value.String())
		default:
			ids = append(ids, value.Interface().(event.List[string])...)
		}
	}
	return ids
}
