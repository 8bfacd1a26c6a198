package importer

import (
	"strings"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

// Osrlib converts an osrlib adventure document. The adventure is the first
// entry, and its own monsters, items and spells follow.
func Osrlib(cat *catalog.Catalog, file *tree.File) ([]Entry, error) {
	a, err := content.ParseAdventure(cat, file.Name, []byte(file.Text))
	if err != nil {
		return nil, err
	}
	adventure, err := adventureEntry(cat, a, nil)
	if err != nil {
		return nil, &tree.Problem{File: file.Name, Message: err.Error()}
	}
	bundled, err := pack.Bundled(a)
	if err != nil {
		return nil, err
	}
	sources := map[catalog.Kind][]catalog.Value{catalog.Monsters: a.Monsters, catalog.Items: a.Items, catalog.Spells: a.Spells}
	entries, ids := []Entry{adventure}, map[string]string{}
	for _, kind := range [...]catalog.Kind{catalog.Monsters, catalog.Items, catalog.Spells} {
		for i, n := range bundled[kind].Fields() {
			entry := bundledEntry(kind, n)
			noteLosses(&entry.Notes, sources[kind][i])
			if other, taken := ids[entry.Path()]; taken {
				return nil, n.At.Problem("%q and %q would both have the id %s", other, n.Key, entry.ID).Hint("rename one of them")
			}
			entries, ids[entry.Path()] = append(entries, entry), n.Key
		}
	}
	return entries, nil
}

func bundledEntry(kind catalog.Kind, n *tree.Node) Entry {
	entry, body := Entry{Kind: kind, ID: slug(n.Key)}, newTable()
	for _, field := range pruned(n, func(*tree.Node) bool { return false }).Items {
		switch {
		case field.Key == "cost":
			if field.Number > 0 {
				entry.Notes.add("its cost of %s gp is left out, since the shop would sell it", field.Scalar())
			}
		case field.Key == "lot" && field.Int() == 1:
		case field.Key == "attacks":
			body.text(field.Key, strings.TrimPrefix(strings.NewReplacer(", 1 x ", ", ", " or 1 x ", " or ").Replace(field.Text), "1 x "))
		case field.Key == "movement":
			body.put(field.Key, plainMovement(field))
		case field.Key == "treasure":
			body.put(field.Key, pruned(field, func(n *tree.Node) bool { return n.Scalar() == "0" }))
		case field.Is(tree.List):
			body.list(field.Key, field.Items)
		default:
			body.put(field.Key, field)
		}
	}
	if body.Get("unwritten") != nil || n.Find(func(n *tree.Node) bool { return n.Key == "referee" }) != nil {
		entry.Notes.add("some of what it does is left to the referee")
	}
	entry.body = body.Node
	return entry
}

// noteLosses names the parts of a bundled entry that have no key in a pack.
func noteLosses(notes *Notes, source *tree.Node) {
	for _, key := range [...]string{"ac_alternates", "morale_alternates", "xp_notes", "effects"} {
		if lost := source.Find(func(n *tree.Node) bool { return n.Key == key && len(n.Items) > 0 }); lost != nil {
			notes.add("%s = %s is left out", key, Inline(lost))
		}
	}
}
