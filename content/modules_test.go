package content_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
)

func TestEverySRDScriptCanBeCopiedIntoAPack(t *testing.T) {
	srd := os.DirFS("srd")
	names, _ := fs.Glob(srd, "*/*.lua") // the pattern is sound
	pack := fstest.MapFS{"pack.toml": {Data: []byte(`name = "copies"`)}}
	for _, name := range names {
		if data, err := fs.ReadFile(srd, name); err != nil {
			t.Fatal(err)
		} else if !strings.HasPrefix(name, "lib/") && !strings.HasPrefix(name, "tests/") {
			pack[strings.TrimSuffix(name, ".lua")+"_copy.lua"] = &fstest.MapFile{Data: data}
		}
	}
	if _, err := content.Load(pack); err != nil || len(pack) < 100 {
		t.Errorf("%d files: %v", len(pack), err)
	}
}

func TestAnImportIsThePacksOwnThenADependencysThenTheSRDs(t *testing.T) {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }
	base := fstest.MapFS{"pack.toml": file(`name = "base"`), "lib/zone.lua": file(`return "base"`), "lib/door.lua": file(`return "base"`)}
	other := fstest.MapFS{"pack.toml": file(`name = "other"`), "lib/secret.lua": file(`return "other"`)}
	for expression, want := range map[string]string{
		`osr.import("zone")`:                 "mine",
		`osr.import("door")`:                 "base",
		`osr.import("base/zone")`:            "base",
		`type(osr.import("barrier").raise)`:  "function",
		`type(osr.import("srd/zone").holds)`: "function",
		`osr.import("secret")`:               "mine has no lib/secret.lua",
		`osr.import("other/secret")`:         "does not depend",
		`osr.import("base/barrier")`:         "base has no lib/barrier.lua",
		`osr.import("barier")`:               `did you mean "barrier"?`,
	} {
		cat, err := content.Load(base, other, fstest.MapFS{
			"pack.toml": file("name = 'mine'\ndependencies.base = '*'"), "lib/zone.lua": file(`return "mine"`),
			"rules/a.lua": file("return osr.rule { name = " + expression + " }"),
		})
		if err != nil && (!strings.Contains(want, " ") || !strings.Contains(err.Error(), want)) || err == nil && cat.Rule("a").Name != want {
			t.Errorf("%s: want %s, got %v", expression, want, err)
		}
	}
}
