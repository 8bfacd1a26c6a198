package pack

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/osr/osr/engine/catalog"
)

// What a bare id means must not change when osr gains an entry, a command, an event or a flag with that id. So
// only the built-in ids of pack format 1 come before those of other packs. Any later one gives way, and is then srd/ID.
//
//go:embed names_format1.txt
var format1 string

var originalIDs = sync.OnceValue(func() map[catalog.Kind][]string {
	ids := map[catalog.Kind][]string{}
	for line := range strings.Lines(format1) {
		words := strings.Fields(line)
		ids[catalog.Kind(words[0])] = append(ids[catalog.Kind(words[0])], words[1:]...)
	}
	return ids
})

func original(kind catalog.Kind, id string) bool { return slices.Contains(originalIDs()[kind], id) }

// givesWay reports whether an entry is one of the SRD's later ones.
func (s *slot) givesWay() bool { return s.pack.Name == Stock && !original(s.kind, s.id) }

// namesakes returns the entries, outside the SRD, that have a bare id. A user's come before those of the example packs.
func (l *Library) namesakes(kind catalog.Kind, bare string, except *slot) (found []*slot) {
	var builtIn []string
	for ; l != nil; l = l.parent {
		if s := l.shelves[kind]; s != nil {
			found = append(found, s.byBare[bare]...)
		}
		builtIn = l.BuiltIn
	}
	if found == nil { // as for nearly every command of a game
		return nil
	}
	found = slices.DeleteFunc(found, func(s *slot) bool { return s == except })
	example := func(s *slot) bool { return slices.Contains(builtIn, s.pack.Name) }
	if slices.ContainsFunc(found, func(s *slot) bool { return !example(s) }) {
		return slices.DeleteFunc(found, example)
	}
	return found
}

func (l *Library) claimant(kind catalog.Kind, bare string, except *slot) *slot {
	if found := l.namesakes(kind, bare, except); len(found) == 1 && !original(kind, bare) {
		return found[0]
	}
	return nil
}

// Claimant returns the id of the entry that a bare id means in place of anything built in, or "".
func (l *Library) Claimant(kind catalog.Kind, bare string) string {
	if s := l.claimant(kind, bare, nil); s != nil {
		return s.id
	}
	return ""
}

// stockEntry returns the entry that is written srd/ID.
func (l *Library) stockEntry(kind catalog.Kind, name string) *slot {
	if bare, prefixed := strings.CutPrefix(name, Stock+"/"); prefixed && bare == Bare(bare) {
		return l.exact(kind, bare)
	}
	return nil
}
