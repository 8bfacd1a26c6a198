package catalog

import "github.com/osr/osr/engine/pack/tree"

// The interfaces in this file are the parts of a [Source] that the engine's own tools use. They may change in any release.

// A Binder types what a script of origin gives a verb, such as an outcome or a filter, as the same keys in an entry would be typed.
type Binder interface {
	Bind(origin *Entry, written Value, pointer any) (steps int, err error)
	// Rehearse is Bind for a table as it is spelt out. It reports what would be wrong whatever the computed parts came to.
	Rehearse(origin *Entry, written Value, pointer any) (steps int, err error)
	// ScriptWord returns a name as only, except and is compare it, and a problem if it is a slip.
	ScriptWord(name Value, pack string) (string, *tree.Problem)
}

// An Extender makes larger catalogs, and is not itself changed.
type Extender interface {
	// Extend adds a pack whose entries are given by kind, as tables by id. With no name, its ids are bare.
	Extend(name string, entries map[Kind]Value) (*Catalog, error)
	// WithTest adds the words of a test file, and of its pack's helpers.
	WithTest(file *tree.File) *Catalog
}

// Provenance says where entries came from.
type Provenance interface {
	// Featured returns the ids of the adventures that packs put forward to players, in order.
	Featured() []string
	// Folders lists the packs and plugins, in order.
	Folders() []Folder
	// Module returns the file that a script imports by a name.
	Module(importer *tree.File, name string) (*tree.File, error)
	// Patched reports whether some pack has patched the entry with that full id.
	Patched(kind Kind, id string) bool
	// Glance returns those keys of the entry with that full id that can be had without typing it. It may be none.
	Glance(kind Kind, id string) Value
	// Conflicts lists the keys that two packs patch.
	Conflicts() tree.Problems
}

// A Folder is the files of one pack.
type Folder struct {
	Name    string
	BuiltIn bool // it comes with osr, and so changes with it
	Files
}

// Files reads a pack's Lua.
type Files interface {
	// LuaIn lists the Lua files in a folder, such as lib or tests.
	LuaIn(folder string) []string
	Read(path string) (*tree.File, error)
	Scripts() []*tree.File
	Tests() []*tree.File
}
