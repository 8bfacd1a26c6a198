package library

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/internal/tree"
)

// Needs lists the packs that this one depends on.
func (p *Pack) Needs() []string { return slices.Sorted(maps.Keys(p.Dependencies)) }

// LuaIn lists the pack's Lua files in a folder, such as lib or tests.
func (p *Pack) LuaIn(folder string) (paths []string) {
	for _, name := range p.paths {
		if lower := strings.ToLower(name); strings.HasPrefix(lower, folder+"/") && strings.HasSuffix(lower, ".lua") {
			paths = append(paths, name)
		}
	}
	return paths
}

// Module returns the file that a pack imports as name, or as pack/name from the
// SRD or one of its dependencies.
func Module(packs []*Pack, from, name string) (*tree.File, error) {
	owner, module, qualified := strings.Cut(tree.Normal(name), "/")
	if !qualified {
		owner, module = from, owner
	}
	importer := packs[slices.IndexFunc(packs, func(p *Pack) bool { return p.Name == from })]
	i := slices.IndexFunc(packs, func(p *Pack) bool { return p.Name == owner })
	if i < 0 || owner != from && owner != Stock && !slices.Contains(importer.Needs(), owner) {
		return nil, tree.Place{}.Problem("%s does not depend on a pack called %q", from, owner).Hint("add it to dependencies in pack.toml")
	}
	var known []string
	for _, file := range packs[i].LuaIn("lib") {
		if known = append(known, tree.Normal(strings.TrimSuffix(path.Base(file), path.Ext(file)))); known[len(known)-1] == module {
			return packs[i].Read(file)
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
