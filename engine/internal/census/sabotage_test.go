package census_test

import (
	"cmp"
	"flag"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/content/packtest"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/scripting"
)

var sabotage = flag.Bool("sabotage", false, "empty each entry in turn, and check that its tests then fail")

func testNames() (names []string) {
	lib := srd()
	pack, program := lib.Folders()[0], scripting.New(lib)
	program.Seal()
	for _, file := range pack.LuaIn("tests") {
		for _, test := range must(program.Tests(must(pack.Read(file)))) {
			names = append(names, test.Name)
		}
	}
	return names
}

// behaviour is the keys through which an entry does anything.
var behaviour = strings.Fields(`abilities immune immune_unless_magical always_saves harmed_only_by halves scarred_by slain_by prevents
	weapon_types weapon_dice light darkness aura action actions modify set improve multiply allow value before instead rolled on
	bonus versus fixes_ac toggles spells prefers`)

// deeds is the keys through which a power does anything.
var deeds = strings.Fields("kill damage drain revive cure heal dispel effect gain lose set_door spawn roll_table release run")

// idle returns the keys that make a power one that is accepted, and does nothing.
func idle() (keys *tree.Node) {
	for _, key := range deeds {
		keys = keys.With(key, tree.Boolean(false))
	}
	return keys.With("message", tree.String("Nothing happens."))
}

func emptied(written *tree.Node, more ...string) (patch *tree.Node) {
	for _, key := range written.Keys() {
		if slices.Contains(behaviour, key) || slices.Contains(more, key) {
			patch = patch.With(key, tree.Boolean(false))
		}
	}
	if written.Get("use") != nil {
		patch = patch.With("use", idle())
	}
	for _, key := range written.Get("powers").Keys() {
		patch = patch.With("powers", patch.Get("powers").With(key, idle()))
	}
	return patch
}

// saboteur is a pack of patches.
type saboteur fstest.MapFS

func (s saboteur) patch(kind catalog.Kind, id string, keys *tree.Node) {
	if keys != nil {
		s[path.Join(string(kind), id+"_emptied.toml")] = &fstest.MapFile{Data: []byte(tomlOf(keys.With("patch", tree.String(id)), "\n"))}
	}
}

func tomlOf(table *tree.Node, between string) string {
	var fields []string
	for _, field := range table.Fields() {
		value := string(must(field.MarshalJSON()))
		if field.Is(tree.Table) {
			value = "{ " + tomlOf(field, ", ") + " }"
		}
		fields = append(fields, field.Key+" = "+value)
	}
	return strings.Join(fields, between)
}

func (s saboteur) mode(id string, mode line) {
	written := srd().Tree(catalog.Spells, id)
	if mode.Reversed {
		written = written.Get("reverse")
	}
	keys := idle()
	if written.Get("modes") != nil {
		keys = (*tree.Node)(nil).With("modes", (*tree.Node)(nil).With(mode.ID, keys))
	}
	if mode.Reversed {
		keys = (*tree.Node)(nil).With("reverse", keys)
	}
	s.patch(catalog.Spells, id, keys)
}

func (s saboteur) ability(l line, c carrier) {
	lib := srd()
	for _, id := range append(c.Abilities, l.ID) {
		if srd().Ability(id) != nil {
			written := lib.Tree(catalog.Abilities, id)
			s.patch(catalog.Abilities, id, cmp.Or(emptied(written), emptied(written, "tags"))) // some act only by a tag that rules read
		}
	}
	for _, group := range l.Monsters {
		for _, id := range group.IDs {
			var keys *tree.Node
			for _, key := range c.Keys {
				if top := strings.Split(key, ".")[0]; lib.Tree(catalog.Monsters, id).Get(top) != nil {
					keys = keys.With(top, tree.Boolean(false))
				}
			}
			s.patch(catalog.Monsters, id, keys)
		}
	}
}

// mustFail runs a line's tests under the patches.
func (s saboteur) mustFail(t *testing.T, id string, tests []string) {
	t.Run(id, func(t *testing.T) {
		t.Parallel()
		if len(s) == 0 {
			t.Fatal("there is nothing to take away")
		}
		s["pack.toml"] = &fstest.MapFile{Data: []byte("name = 'saboteur'\nversion = '1.0.0'")}
		cat, err := content.Load(fs.FS(fstest.MapFS(s)))
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range tests {
			if must(packtest.Run(cat, packtest.Options{Packs: []string{pack.Stock}, Match: name})).Failed > 0 {
				return
			}
		}
		t.Errorf("its %d test(s) pass when it does nothing", len(tests))
	})
}

func TestEachLinesTestFailsWhenItDoesNothing(t *testing.T) {
	if !*sabotage {
		t.Skip("it takes minutes; add -sabotage")
	}
	tested, carried := testedLines(), carriers(t)
	for _, l := range census(t, "spells") {
		for _, mode := range l.Modes {
			s := saboteur{}
			s.mode(l.ID, mode)
			s.mustFail(t, l.testedAs(mode), tested[l.testedAs(mode)])
		}
	}
	for _, l := range slices.Concat(census(t, "monsters"), census(t, "items")) {
		s := saboteur{}
		if l.Kind == "" || l.Kind == "sentient_sword" {
			s.ability(l, carried[l.ID])
		} else {
			s.patch(catalog.Items, l.ID, emptied(srd().Tree(catalog.Items, l.ID), carried[l.ID].Keys...))
		}
		s.mustFail(t, l.ID, tested[l.ID])
	}
}
