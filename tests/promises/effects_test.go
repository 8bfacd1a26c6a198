package promises_test

import (
	"io/fs"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
)

// A save holds a running effect by where it is written, so moving one takes a step in the upgrade of saves.
func TestEveryEffectThatASaveMayHoldStillExists(t *testing.T) {
	t.Parallel()
	const path = "testdata/names/effects.txt"
	var examples []fs.FS
	for _, name := range content.Examples() {
		examples = append(examples, content.Example(name))
	}
	cat, refs := must(content.Load(examples...)), map[string]bool{}
	for line := range strings.Lines(string(must(os.ReadFile(path)))) {
		refs[strings.TrimSpace(line)] = true
		if _, err := cat.Effect(strings.TrimSpace(line)); err != nil {
			t.Error(err)
		}
	}
	if !*update {
		return
	}
	seen := map[uintptr]bool{}
	for kind := range pack.Kinds {
		for _, id := range cat.IDs(kind) {
			gatherEffects(reflect.ValueOf(cat.Entry(kind, id)), refs, seen)
		}
	}
	if err := os.WriteFile(path, []byte(strings.Join(slices.Sorted(maps.Keys(refs)), "\n")+"\n"), 0o644); err != nil {
		t.Fatal(err)
	}
}

func gatherEffects(v reflect.Value, refs map[string]bool, seen map[uintptr]bool) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() && !seen[v.Pointer()] {
			seen[v.Pointer()] = true
			gatherEffects(v.Elem(), refs, seen)
		}
	case reflect.Slice:
		for i := range v.Len() {
			gatherEffects(v.Index(i), refs, seen)
		}
	case reflect.Struct:
		if effect, ok := v.Interface().(catalog.Effect); ok && effect.Ref != "" {
			refs[effect.Ref] = true
		}
		for i := range v.NumField() {
			if v.Type().Field(i).IsExported() {
				gatherEffects(v.Field(i), refs, seen)
			}
		}
	}
}
