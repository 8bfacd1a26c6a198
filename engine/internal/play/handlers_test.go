package play_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/play"
)

func TestEachCommandIsListedAndHandled(t *testing.T) {
	cat, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	handled := []string{"answer", "undo"} // by the session
	for goType := range play.Handlers {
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
		if cat.Command(listed.Name) == nil && !slices.Contains(handled, listed.Name) {
			t.Errorf("%s has no handler: call handle for it", listed.Name)
		}
	}
}
