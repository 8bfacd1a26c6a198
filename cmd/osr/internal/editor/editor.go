// Package editor describes what packs can write, to editors and to readers: as
// stubs for the Lua language server, JSON Schemas for TOML, and reference pages.
// All come from the entry structs, the hook points and the tables of package api.
package editor

//go:generate go run ./gen ../../../..

import (
	"bytes"
	"fmt"
	"path"

	_ "github.com/osr/osr/content/packtest" // it declares what tests can do
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
)

// sharing lists the kinds whose entries are short enough to share a file, such
// as items.toml. Only those files get a schema, since each is large.
var sharing = []catalog.Kind{catalog.Conditions, catalog.DamageTypes, catalog.Events, catalog.Items, catalog.Languages, catalog.Tags, catalog.Treasures}

// many is a file of entries by id. Text stands for an entry's description.
func (f *format) many(kind catalog.Kind) form {
	return mapOf(oneOf(f.entries[kind].form(), form{kind: text}))
}

// Files returns the stubs and the schemas, by path.
func Files() (map[string][]byte, error) {
	f := describeFormat()
	files := map[string][]byte{"lua/osr.lua": f.stubs()}
	roots := map[string]form{"pack": f.byName["Manifest"].form(), "system": f.byName["System"].form()}
	for _, kind := range kinds {
		roots[pack.Kinds[kind]] = f.entries[kind].form()
	}
	for _, kind := range sharing {
		roots["many/"+string(kind)] = f.many(kind)
	}
	for name, root := range roots {
		schema, err := f.schema("osr "+name, root)
		if err != nil {
			return nil, fmt.Errorf("the schema of %s: %w", name, err)
		}
		files["schemas/"+name+".json"] = schema
	}
	return files, nil
}

// luaSettings switches off all of Lua 5.1's libraries, since the stubs declare the parts that the sandbox has.
const luaSettings = `{
  "runtime.version": "Lua 5.1",
  "runtime.builtin": {
    "basic": "disable", "math": "disable", "string": "disable", "table": "disable",
    "coroutine": "disable", "debug": "disable", "io": "disable", "os": "disable", "package": "disable"
  },
  "workspace.library": [%q],
  "workspace.checkThirdParty": false
}
`

// Settings returns the files that point editors at [Files], kept in the folder dir.
func Settings(dir string) map[string][]byte {
	rules := bytes.NewBufferString("# Which schema goes with which file, for Taplo and Even Better TOML.\n")
	rule := func(files, schema string) {
		fmt.Fprintf(rules, "\n[[rule]]\ninclude = [%q]\nschema.path = %q\n", files, "./"+path.Join(dir, "schemas", schema+".json"))
	}
	rule("**/pack.toml", "pack")
	rule("**/system/**/*.toml", "system")
	for _, kind := range kinds {
		rule("**/"+string(kind)+"/*.toml", pack.Kinds[kind])
	}
	for _, kind := range sharing {
		rule("**/"+string(kind)+".toml", "many/"+string(kind))
	}
	return map[string][]byte{".luarc.json": fmt.Appendf(nil, luaSettings, path.Join(dir, "lua")), ".taplo.toml": rules.Bytes()}
}

// Repository returns every generated file that this repository keeps, by path.
func Repository() (map[string][]byte, error) {
	const dir = "editor"
	files, err := Files()
	all := Settings(dir)
	for name, data := range files {
		all[path.Join(dir, name)] = data
	}
	for name, data := range pages() {
		all[path.Join("docs/reference", name)] = data
	}
	return all, err
}
