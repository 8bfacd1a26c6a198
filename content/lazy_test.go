package content_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/pack"
)

func TestWhatIsReadOnFirstUseIsWhatIsCheckedOnLoading(t *testing.T) {
	lazy, err := content.Load(content.ExampleToPlay("starter"))
	if err != nil {
		t.Fatal(err)
	}
	checked, err := content.Load(content.SRD(), content.Example("starter"))
	if err != nil {
		t.Fatal(err)
	}
	compare := func(what string, got, want any) {
		a, errA := json.Marshal(got)
		b, errB := json.Marshal(want)
		if errA != nil || errB != nil || string(a) != string(b) {
			t.Errorf("%s: got %.300s (%v)\nwant %.300s (%v)", what, a, errA, b, errB)
		}
	}
	compare("hoards", lazy.Hoards(), checked.Hoards())
	for kind := range pack.Kinds {
		if !slices.Equal(lazy.IDs(kind), checked.IDs(kind)) {
			t.Fatalf("%s: got %q, want %q", kind, lazy.IDs(kind), checked.IDs(kind))
		}
		for _, id := range checked.IDs(kind) {
			if compare(id, lazy.Entry(kind, id), checked.Entry(kind, id)); !lazy.Source.(*pack.Library).Sound(kind, id) {
				t.Errorf("%s has problems", id)
			}
		}
	}
}
