package play

import (
	"reflect"
	"slices"
	"testing"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
)

func TestEachCommandIsListedAndHandled(t *testing.T) {
	cat := &catalog.Catalog{}
	handled := []string{"answer", "undo"} // by the session
	for goType := range handlers {
		if goType == reflect.TypeFor[crawl.Custom]() {
			continue
		}
		if listed := crawl.TypeOf(cat, reflect.Zero(goType).Interface().(crawl.Command)); listed != nil {
			handled = append(handled, listed.Name)
		} else {
			t.Errorf("%v has a handler, but is missing from the list at the top of its file", goType)
		}
	}
	for _, listed := range crawl.CommandTypes(cat) {
		if !slices.Contains(handled, listed.Name) {
			t.Errorf("%s has no handler: call handle for it", listed.Name)
		}
	}
}
