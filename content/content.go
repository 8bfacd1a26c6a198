// Package content loads packs. It carries the SRD, which every catalog has, and
// some example packs.
package content

import (
	"embed"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/scripting"
)

//go:embed srd custom
var builtIn embed.FS

// A Problem is one mistake in a file. Its fields are File, Line, Column, Length,
// Source (the line at fault), Message and Suggestion. A *Problem is an error.
type Problem = tree.Problem

// Problems is the error for files with mistakes: a slice with a *[Problem] for each.
type Problems = tree.Problems

// Load returns the SRD with those packs, each after any that it depends on. The
// error, if any, is [Problems]. A pack called srd stands in for the built-in one.
func Load(packs ...fs.FS) (*catalog.Catalog, error) {
	opened, err := openAll(packs)
	if err != nil {
		return nil, err
	}
	if opened, err = complete(opened); err != nil {
		return nil, Problems{{Message: err.Error()}}
	}
	var problems Problems
	program := scripting.New(opened)
	lib := pack.Load(opened, program)
	lib.BuiltIn = append(Examples(), pack.Stock)
	if problems.Add(lib.Check()); lib.Overran() {
		return nil, problems.Err()
	}
	for _, file := range lib.Modules() {
		err := program.Check(file)
		if problems.Add(err); err != nil && program.Exhausted() {
			break
		}
	}
	for _, id := range lib.IDs(catalog.Adventures) {
		if lib.Checked(catalog.Adventures, id) && lib.Sound(catalog.Adventures, id) {
			problems.Add(session.CheckAdventure(lib.Catalog(), lib.Entry(catalog.Adventures, id).(*dungeon.Adventure)))
		}
	}
	if program.Seal(); problems != nil {
		return nil, problems.Err()
	}
	return lib.Catalog(), nil
}

// openAll leaves a tested pack unread, unless another depends on it and so may use any word of it.
func openAll(packs []fs.FS) (pack.Packs, error) {
	opened := make(pack.Packs, len(packs))
	var problems Problems
	open := func(i int, lazy bool) {
		source, _ := packs[i].(labelled)
		p, err := pack.Open(packs[i], source.label, lazy)
		opened[i] = p
		problems.Add(err)
	}
	for i, files := range packs {
		_, isTested := files.(tested)
		open(i, isTested)
	}
	for i, files := range packs {
		needsIt := func(p *pack.Pack) bool { return slices.Contains(p.Needs(), opened[i].Name) }
		if _, isTested := files.(tested); isTested && slices.ContainsFunc(opened, needsIt) {
			open(i, false)
		}
	}
	return opened, problems.Err()
}

// complete puts the SRD first, and adds the example packs that others depend on.
func complete(packs []*pack.Pack) ([]*pack.Pack, error) {
	loaded := func(name string) int {
		return slices.IndexFunc(packs, func(p *pack.Pack) bool { return p.Name == name })
	}
	if i := loaded(pack.Stock); i >= 0 {
		packs = slices.Concat(packs[i:i+1], packs[:i], packs[i+1:])
	} else {
		stock, err := pack.Open(SRD(), "", true)
		if err != nil {
			return nil, err
		}
		packs = slices.Insert(packs, 0, stock)
	}
	for i := 0; i < len(packs); i++ {
		for _, name := range packs[i].Needs() {
			if files := Example(name); files != nil && loaded(name) < 0 {
				example, err := pack.Open(files, "", false)
				if err != nil {
					return nil, err
				}
				packs = append(packs, example)
			}
		}
	}
	return packs, nil
}

// SRD returns the files of the built-in SRD pack. [Load] needs no telling of it;
// given it anyway, Load checks every entry at once.
func SRD() fs.FS {
	files, _ := fs.Sub(builtIn, "srd") // the name is valid
	return files
}

// Examples lists the example packs that are built in.
func Examples() (names []string) {
	entries, _ := builtIn.ReadDir("custom") // it is embedded
	for _, entry := range entries {
		if entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

// Example returns the files of a built-in example pack, or nil.
func Example(name string) fs.FS {
	if !slices.Contains(Examples(), name) {
		return nil
	}
	files, _ := fs.Sub(builtIn, path.Join("custom", name)) // the name is valid
	return files
}

// tested marks a pack that a test has checked with the SRD. Unless others build on it or change the SRD, its entries are read on first use.
type tested struct{ fs.FS }

// ExampleToPlay is [Example] for a game and not for a check, so the pack of the [Defaults] need not be read whole.
func ExampleToPlay(name string) fs.FS {
	if adventure, _ := Defaults(); strings.HasPrefix(adventure, name+"/") {
		return tested{Example(name)}
	}
	return Example(name)
}

// labelled is a pack whose messages give the path by which it was opened.
type labelled struct {
	fs.FS
	label string
}

// Open returns the pack in a folder or a zip, or else the example with that name.
func Open(name string) (fs.FS, error) {
	info, err := os.Stat(name)
	label := filepath.ToSlash(filepath.Clean(name))
	switch {
	case errors.Is(err, fs.ErrNotExist) && Example(name) != nil:
		return Example(name), nil
	case err != nil:
		return nil, &Problem{File: label, Message: "cannot open this pack: " + pack.Cause(err), Suggestion: "the built-in examples are " + strings.Join(Examples(), ", ")}
	case info.IsDir():
		return labelled{os.DirFS(name), label}, nil
	}
	data, err := pack.ReadFile(name, pack.MaxPackBytes)
	if err != nil {
		return nil, err
	}
	archive, err := unzip(label, data)
	if err != nil {
		return nil, err
	}
	return labelled{archive, label}, nil
}
