package pack

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

// helpers is the folder of the modules that only a pack's own tests can import.
const helpers = "tests/helpers"

// IsHelper reports whether a file of a pack is a module for its tests.
func IsHelper(name string) bool { return inFolder(name, helpers) }

// Needs lists the packs that this one depends on.
func (p *Pack) Needs() []string { return slices.Sorted(maps.Keys(p.Dependencies)) }

// LuaIn lists the pack's Lua files in a folder, such as lib or tests.
func (p *Pack) LuaIn(folder string) (paths []string) {
	for _, name := range p.paths {
		if inFolder(name, folder) && strings.EqualFold(path.Ext(name), ".lua") {
			paths = append(paths, name)
		}
	}
	return paths
}

// ModuleName is what a file in lib is imported as.
func ModuleName(file string) string {
	return tree.Normal(strings.TrimSuffix(path.Base(file), path.Ext(file)))
}

// Packs are some packs that are loaded together.
type Packs []*Pack

func (packs Packs) named(name string) *Pack {
	return lists.Find(packs, func(p *Pack) bool { return p.Name == name })
}

// Module returns the file that a script imports.
func (l *Library) Module(importer *tree.File, name string) (*tree.File, error) {
	return l.packs.Module(importer, name)
}

// Module returns the file that another imports as name, or as pack/name. A bare
// name is the pack's own module, or else a dependency's, or else the SRD's, so
// that an entry can be copied from any of those. For a test, the pack's own
// modules include its helpers.
func (packs Packs) Module(importer *tree.File, name string) (*tree.File, error) {
	from := importer.Pack
	owners := slices.Concat([]string{from}, slices.DeleteFunc(packs.named(from).Needs(), func(need string) bool { return need == Stock }), []string{Stock})
	owner, module, qualified := strings.Cut(tree.Normal(name), "/")
	switch {
	case !qualified:
		owner, module = from, owner
	case packs.named(owner) == nil || !slices.Contains(owners, owner):
		return nil, tree.Place{}.Problem("%s does not depend on a pack called %q", from, owner).Hint("add it to dependencies in pack.toml")
	default:
		owners = []string{owner}
	}
	var known []string
	for _, name := range owners {
		pack := packs.named(name)
		if pack == nil {
			continue
		}
		files := pack.LuaIn("lib")
		if importer.Test && name == from {
			files = append(files, pack.LuaIn(helpers)...)
		}
		for _, file := range files {
			if known = append(known, ModuleName(file)); ModuleName(file) == module {
				return pack.Read(file)
			}
		}
	}
	return nil, tree.Place{}.Problem("%s has no lib/%s.lua", owner, module).Hint(tree.Suggest(module, known))
}

// Modules returns the modules of the packs that are checked on loading.
func (l *Library) Modules() (files []*tree.File) {
	for _, p := range l.packs {
		for _, name := range p.LuaIn("lib") {
			if p.lazy {
				break
			}
			if file, err := p.Read(name); err == nil {
				files = append(files, file)
			}
		}
	}
	return files
}

// Sound reports whether an entry was typed with no problem.
func (l *Library) Sound(kind catalog.Kind, id string) bool {
	return l.exact(kind, id).built().problems == nil && l.system.built().problems == nil
}
