package content_test

import (
	"encoding/json"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

func TestAGlanceAgreesWithTheWholeEntry(t *testing.T) {
	cat, err := content.Load(content.ExampleToPlay("starter"))
	if err != nil {
		t.Fatal(err)
	}
	// Start-up rests on these being seen wherever they are written.
	wanted := map[catalog.Kind][]string{
		catalog.Commands: {"by", "during"}, catalog.Rules: {"enabled"}, catalog.Adventures: {"name", "description"},
	}
	for kind, keys := range wanted {
		for _, id := range cat.IDs(kind) {
			glance, whole := cat.Glance(kind, id), cat.Source.(*pack.Library).Tree(kind, id)
			for _, key := range keys {
				if !tree.Equal(glance.Get(key), whole.Get(key)) {
					t.Errorf("%s: %s: a glance gives %s, and the entry has %s", id, key, glance.Get(key).Describe(), whole.Get(key).Describe())
				}
			}
		}
	}
}

func TestTheStarterIsCheckedOnlyBesideAPackThatCouldBreakIt(t *testing.T) {
	for _, c := range []struct {
		file, text string
		checked    bool
	}{
		{"monsters/imp.toml", "extends = 'goblin'", false},
		{"monsters/imp.toml", "patch = 'goblin'\nmorale = 2", true},
		{"terrains/forest.toml", "extends = 'hills'", true},
		{"system.toml", "", true},
		{"pack.toml", "name = 'mine'\ndependencies.starter = '*'", true},
	} {
		mine := fstest.MapFS{"pack.toml": {Data: []byte("name = 'mine'")}}
		mine[c.file] = &fstest.MapFile{Data: []byte(c.text)}
		cat, err := content.Load(mine, content.ExampleToPlay("starter"))
		if err != nil {
			t.Fatalf("%s: %v", c.file, err)
		}
		if got := cat.Source.(*pack.Library).Checked(catalog.Adventures, "starter/saltworks"); got != c.checked {
			t.Errorf("%s, %q: checked is %v", c.file, c.text, got)
		}
	}
}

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
