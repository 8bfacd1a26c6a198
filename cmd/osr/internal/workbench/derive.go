package workbench

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/importer"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

// lineWidth is the longest that a table can be before it gets a line for each key.
const lineWidth = 90

// derive makes d start from another entry.
func (d *draft) derive(cat *catalog.Catalog, p string, kind catalog.Kind, from string) (err error) {
	if d.Parent, err = cat.Resolve(kind, from, p); err != nil {
		if other, _, qualified := strings.Cut(from, "/"); qualified && other != p && content.Example(other) != nil {
			return &content.Problem{Message: err.Error(), Suggestion: fmt.Sprintf(`is %s = "*" among the dependencies in %s?`, other, manifest)}
		}
		return err
	}
	for _, field := range cat.Tree(kind, d.Parent).Without("name", "plural", "article", "family", "listed_as").Fields() {
		for line := range strings.Lines(assignments("", field)) {
			d.Inherited += "# " + line
		}
	}
	if kind == catalog.Spells {
		d.Class, d.Level, err = casterOf(cat, cat.Spell(d.Parent))
	}
	return err
}

func isScript(n *tree.Node) bool { return n.Is(tree.Func) }

// assignments writes a key and its value as lines of TOML.
func assignments(prefix string, n *tree.Node) string {
	key, scripted := prefix+importer.Key(n.Key), n.Find(isScript)
	switch {
	case n.Is(tree.Table) && (scripted != nil || len(importer.Inline(n)) > lineWidth):
		var lines strings.Builder
		for _, field := range n.Items {
			lines.WriteString(assignments(key+".", field))
		}
		return lines.String()
	case scripted != nil:
		return "# " + key + " is a Lua function.\n"
	case strings.Contains(n.Text, "\n") && !strings.Contains(n.Text, "'''") && tree.Printable(n.Text) == n.Text:
		return key + " = '''\n" + n.Text + "'''\n"
	}
	return key + " = " + importer.Inline(n) + "\n"
}

// casterOf returns a class that can cast a spell, and the least level at which it can.
func casterOf(cat *catalog.Catalog, spell *catalog.Spell) (classID string, level int, err error) {
	for _, id := range slices.Concat(slices.Sorted(maps.Keys(spell.Lists)), cat.IDs(catalog.Classes)) {
		class := cat.Class(id)
		spellLevel := class.SpellLevel(spell)
		for level := 1; spellLevel > 0 && level <= class.MaxLevel; level++ {
			if class.Slots(level, spellLevel) > 0 {
				return id, level, nil
			}
		}
	}
	return "", 0, &content.Problem{Message: "no class can cast " + spell.ID, Suggestion: "check its lists"}
}
