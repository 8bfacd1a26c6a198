package pack

import (
	"path"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

// Glance returns some keys of a built-in entry, from its text alone, so that a listing need not parse or compile
// what it will pass over. It returns nil for any other entry. A key that is missing may still be in the entry.
func (l *Library) Glance(kind catalog.Kind, id string) catalog.Value {
	s := l.exact(kind, id)
	if s == nil || s.unread == "" || s.patches != nil {
		return nil
	}
	s.glanceOnce.Do(func() {
		file, err := s.pack.Read(s.unread)
		switch {
		case err != nil: // typing the entry will report it
		case path.Ext(s.unread) == ".lua":
			s.glance = glanceAtLua(file.Text)
		default:
			s.glance = glanceAtTOML(file)
		}
	})
	return s.glance
}

// glanceAtTOML reads the opening paragraph, up to any table's heading.
func glanceAtTOML(file *tree.File) *tree.Node {
	opening, _, _ := strings.Cut(file.Text, "\n\n")
	opening, _, _ = strings.Cut(opening, "\n[")
	part, err := tree.NewFile(file.Name, file.Pack, []byte(opening))
	if err != nil {
		return nil
	}
	keys, _ := tree.ParseTOML(part) // none, if a text runs on past the paragraph
	return keys
}

// glanceAtLua reads the keys that say when an entry applies, from the outermost lines of the table that a file returns.
func glanceAtLua(source string) (keys *tree.Node) {
	_, entry, _ := strings.Cut(source, "\nreturn osr.")
	if strings.HasPrefix(source, "return osr.") {
		entry = source
	}
	for line := range strings.Lines(entry) {
		if strings.HasPrefix(line, "   ") {
			continue
		}
		for _, key := range [...]string{"by", "during", "enabled"} {
			before, value, found := strings.Cut(line, " "+key+" = ")
			if !found || strings.Count(before, "{") != strings.Count(before, "}") {
				continue
			}
			if literal := leadingLiteral(value); literal != nil {
				keys = keys.With(key, literal)
			}
		}
	}
	return keys
}

// leadingLiteral reads the false, the word or the list of words that some Lua begins with, or returns nil.
func leadingLiteral(source string) *tree.Node {
	word := func(quoted string) *tree.Node { return tree.String(strings.Trim(quoted, `" `)) }
	first, _, _ := strings.Cut(source, ",")
	switch {
	case first == "false":
		return tree.Boolean(false)
	case strings.HasPrefix(source, `"`):
		return word(first)
	case strings.HasPrefix(source, `{ "`):
		words, _, _ := strings.Cut(source[1:], "}")
		return tree.ListOf(strings.Split(words, ","), word)
	}
	return nil
}
