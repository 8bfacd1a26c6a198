package editor

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/google/jsonschema-go/jsonschema"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
)

var repository = os.DirFS("../../../..")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestGeneratedFilesAreFresh(t *testing.T) {
	files := must(Repository())
	for name, want := range files {
		if got, err := fs.ReadFile(repository, name); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is stale: run go generate ./...", name)
		}
	}
	for _, pattern := range []string{"editor/*/*.*", "editor/*/*/*.*"} {
		for _, name := range must(fs.Glob(repository, pattern)) {
			if files[name] == nil {
				t.Errorf("nothing generates %s: delete it", name)
			}
		}
	}
}

// validator returns a function that checks TOML against the schema with that name.
func validator() func(schema, source string) error {
	files, resolved := must(Files()), map[string]*jsonschema.Resolved{}
	f := describeFormat()
	for _, kind := range kinds {
		if name := "schemas/many/" + string(kind) + ".json"; files[name] == nil {
			files[name] = must(f.schema(name, f.many(kind)))
		}
	}
	return func(name, source string) error {
		if resolved[name] == nil {
			schema := new(jsonschema.Schema)
			if err := json.Unmarshal(files["schemas/"+name+".json"], schema); err != nil {
				return err
			}
			resolved[name] = must(schema.Resolve(nil))
		}
		var document map[string]any
		if err := toml.Unmarshal([]byte(source), &document); err != nil {
			return err
		}
		return resolved[name].Validate(document)
	}
}

// schemaFor names the schema of a file in a pack, if it has one.
func schemaFor(name string) string {
	folder, _, nested := strings.Cut(strings.TrimSuffix(name, ".toml"), "/")
	switch singular := pack.Kinds[catalog.Kind(folder)]; {
	case folder == "pack", folder == "system":
		return folder
	case singular != "" && !nested:
		return "many/" + folder
	default:
		return singular
	}
}

func TestOurPacksFitTheSchemas(t *testing.T) {
	validate, checked := validator(), 0
	for _, manifest := range append(must(fs.Glob(repository, "content/custom/*/pack.toml")), "content/srd/pack.toml") {
		p := must(pack.Open(must(fs.Sub(repository, path.Dir(manifest))), path.Dir(manifest), true))
		for _, name := range p.Paths() {
			if schema := schemaFor(name); schema != "" && path.Ext(name) == ".toml" {
				file := must(p.Read(name))
				if err := validate(schema, file.Text); err != nil {
					t.Errorf("%s: %.2000v", file.Name, err)
				}
				checked++
			}
		}
	}
	if checked < 233 {
		t.Errorf("only %d files were checked, fewer than there are monsters", checked)
	}
}

func TestSchemasRefuseMistakes(t *testing.T) {
	validate := validator()
	for _, c := range []struct{ schema, right, wrong string }{
		{"monster", `morale = 7`, `moral = 7`},
		{"monster", `morale = false`, `morale = "brave"`},
		{"monster", `alignment = ["lawful"]`, `alignment = ["good"]`},
		{"monster", `immune = { add = "cold" }`, `immune = { plus = "cold" }`},
		{"spell", `save = "spells"`, `save = "magic"`},
		{"spell", `modes.a.effect.modify.ac = 1`, `modes.a.effect.modify.armour = 1`},
		{"ability", `on.hit.save = { against = "$save" }`, `on.hit.save = { versus = "death" }`},
		{"rule", `before.death.heal = 1`, `before.dying.heal = 1`},
		{"many/items", `rope.weight = 1`, `rope.wieght = 1`},
		{"pack", `name = "a"`, `title = "a"`},
	} {
		if err := validate(c.schema, c.right); err != nil {
			t.Errorf("%s refuses %s: %v", c.schema, c.right, err)
		}
		if validate(c.schema, c.wrong) == nil {
			t.Errorf("%s accepts %s", c.schema, c.wrong)
		}
	}
}
