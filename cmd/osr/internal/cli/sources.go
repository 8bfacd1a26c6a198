package cli

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/session"
)

// sources has a save record where each pack and plugin was found. An absent plugin keeps its earlier record.
func (g *Game) sources(earlier map[string]session.Source) session.Option {
	sources := map[string]session.Source{}
	maps.Copy(sources, earlier)
	for _, name := range g.Without {
		delete(sources, name)
	}
	folder, _ := filepath.Abs(filepath.Dir(g.SavePath)) // a failure leaves only the full path
	for _, pack := range g.loaded {
		if delete(sources, pack.name); pack.path != "" {
			source := session.Source{Path: pack.path}
			if beside, err := filepath.Rel(folder, pack.path); err == nil && g.SavePath != "" {
				source.Beside = filepath.ToSlash(beside)
			}
			sources[pack.name] = source
		}
	}
	for _, plugin := range g.running {
		sources[plugin.Manifest().GetName()] = session.Source{Path: plugin.origin}
	}
	return session.WithSources(sources)
}

// LoadSaved returns the catalog for a save: the packs of --pack, and the save's
// others from where it found them, less those that it is to go on without. Wanted is as for [Packs.Load].
func (p *Packs) LoadSaved(header session.Header, savePath string, without []string, wanted ...string) (*catalog.Catalog, error) {
	given, err := p.open()
	if err != nil {
		return nil, err
	}
	known := slices.Concat(header.PluginNames, header.Dormant)
	var packs []openPack
	// The given packs take, in their own order, the places that the save has for them.
	placed := slices.DeleteFunc(slices.Clone(given), func(loaded openPack) bool { return !hasPack(header.Packs, loaded.name) })
	for _, saved := range header.Packs {
		known = append(known, saved.Name)
		switch source, recorded := header.Sources[saved.Name]; {
		case slices.ContainsFunc(given, named(saved.Name)) && len(placed) > 0:
			packs, placed = append(packs, placed[0]), placed[1:]
		case slices.Contains(without, saved.Name) || !recorded && saved.Name == pack.Stock:
		case !recorded && content.Example(saved.Name) != nil:
			packs = append(packs, openPack{files: content.ExampleToPlay(saved.Name), name: saved.Name})
		default:
			pack, err := find(saved, source, filepath.Dir(savePath))
			if err != nil {
				return nil, fmt.Errorf("%s: %w", savePath, err)
			}
			packs = append(packs, pack)
		}
	}
	packs = slices.Concat(packs, placed, slices.DeleteFunc(given, func(pack openPack) bool { return hasPack(header.Packs, pack.name) }))
	cat, err := p.load(withExamples(packs, wanted))
	if err != nil {
		return nil, err
	}
	for _, name := range without {
		if !slices.Contains(known, name) {
			return nil, tree.Place{}.Problem("--without %s: this game has no pack or plugin of that name", name).Hint(tree.Suggest(name, known))
		} else if hasPack(cat.Packs(), name) {
			return nil, fmt.Errorf("--without %s: it is given with --pack, or another pack needs it", name)
		}
	}
	return cat, nil
}

// LoadSavedFor is [Packs.LoadSaved] for a game that is to meet the adventure with an id or a path, which may be "".
func (p *Packs) LoadSavedFor(
	header session.Header, savePath string, without []string, name string, wanted ...string,
) (cat *catalog.Catalog, adventure *dungeon.Adventure, err error) {
	cat, err = p.LoadSaved(header, savePath, without, append(wanted, name)...)
	if err == nil && name != "" && !looksLikeFile(name) && !cat.Has(catalog.Adventures, name) {
		cat, err = p.LoadSaved(header, savePath, without, append(wanted, name, DefaultAdventure)...)
	}
	if err == nil && name != "" {
		adventure, err = Adventure(cat, name)
	}
	return cat, adventure, err
}

func hasPack(packs []catalog.Pack, name string) bool {
	return slices.ContainsFunc(packs, func(pack catalog.Pack) bool { return pack.Name == name })
}

// find looks beside the save first, so that a copy of a whole folder uses its own packs.
func find(saved catalog.Pack, source session.Source, folder string) (openPack, error) {
	var paths []string
	if source.Beside != "" {
		paths = append(paths, filepath.Join(folder, filepath.FromSlash(source.Beside)))
	}
	// On Windows, even a look at a network share that a stranger's save names would log in to it.
	if filepath.IsAbs(source.Path) && !strings.ContainsAny(filepath.VolumeName(source.Path), `\/`) {
		paths = append(paths, source.Path)
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || info.Mode().Type()&^fs.ModeDir != 0 {
			continue
		}
		// A pack that has no name is broken, and loading it says how.
		if pack, err := openPath(path); err == nil && (pack.name == saved.Name || pack.name == "") {
			return pack, nil
		}
	}
	where := "is not loaded"
	if source.Path != "" {
		where = "is no longer at " + source.Path
	}
	return openPack{}, fmt.Errorf("this save needs the pack %s %s, which %s; give it with --pack, or go on with --without %[1]s", saved.Name, saved.Version, where)
}
