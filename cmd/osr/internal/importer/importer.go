// Package importer turns other people's formats into pack entries: pasted stat
// blocks, osrlib adventures and One Page Dungeon maps.
//
// Whatever it has to assume or leave out becomes a note on the entry. What it
// cannot assume, it refuses.
package importer

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

// An Entry is one file of a pack.
type Entry struct {
	Kind  catalog.Kind
	ID    string
	Notes Notes
	body  *tree.Node
}

// Path is the entry's place in a pack.
func (e Entry) Path() string { return string(e.Kind) + "/" + e.ID + ".toml" }

// TOML returns the file, which opens with the notes as comments.
func (e Entry) TOML() string {
	var w tomlWriter
	for _, note := range e.Notes {
		w.WriteString("# " + tree.Printable(oneLine(note)) + "\n")
	}
	w.section("", e.body)
	return w.String()
}

// Notes say what was assumed or left out.
type Notes []string

const maxNotes = 500

func (n *Notes) add(format string, args ...any) {
	if len(*n) > maxNotes {
		return
	}
	switch note := fmt.Sprintf(format, args...); {
	case slices.Contains(*n, note):
	case len(*n) == maxNotes:
		*n = append(*n, fmt.Sprintf("more was assumed or left out than these %d notes tell", maxNotes))
	default:
		*n = append(*n, note)
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

var (
	notInID     = compileLater(`[^a-z0-9]+`)
	accent      = compileLater(`[\p{Mn}'’]`)
	plainLetter = strings.NewReplacer("æ", "ae", "œ", "oe", "ø", "o", "ß", "ss")
)

// slug makes an id of a name.
func slug(name string) string {
	id := notInID().ReplaceAllString(accent().ReplaceAllString(norm.NFD.String(plainLetter.Replace(strings.ToLower(name))), ""), "_")
	id = strings.Trim(id[:min(len(id), 50)], "_")
	if id == "" || id[0] < 'a' {
		return strings.TrimSuffix("imported_"+id, "_")
	}
	return id
}
