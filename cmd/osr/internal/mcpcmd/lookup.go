package mcpcmd

import (
	"errors"
	"slices"

	"github.com/osr/osr/cmd/osr/internal/browse"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/pack"
)

type lookupArgs struct {
	Name string `json:"name,omitempty" jsonschema:"An id, a name, or part of one."`
	Kind string `json:"kind,omitempty" jsonschema:"Such as spell, class or item."`
	Data bool   `json:"data,omitempty" jsonschema:"Add each entry's fields as JSON."`
}

func (t *table) lookup(args lookupArgs) (reply, error) {
	if args.Name == "" && args.Kind == "" {
		return reply{}, errors.New("give a name, a kind or both")
	}
	cat, party := t.catalog, []crawl.MemberView(nil)
	if t.game != nil {
		view, err := t.view()
		if err != nil {
			return reply{}, err
		}
		cat, party = t.game.Catalog(), view.Party
	}
	visible := func(catalog.Kind, *catalog.Entry) bool { return true }
	if !t.referee() {
		visible = playersBook(cat, party)
	}
	found, err := browse.Search(cat, args.Kind, args.Name, visible)
	if err != nil {
		return reply{}, err
	}
	r := reply{lines: []string{found.String()}}
	if args.Data {
		r.data = object{"entries": found.Entries, "others": found.Others}
	}
	return r, nil
}

// playersBook is an allow-list, since anything that a pack adds may be its
// adventure's secret. Even an identified magic item may hide a curse.
func playersBook(cat *catalog.Catalog, party []crawl.MemberView) func(catalog.Kind, *catalog.Entry) bool {
	stocked := cat.Stocked()
	return func(kind catalog.Kind, e *catalog.Entry) bool {
		switch kind {
		case catalog.Items:
			return slices.Contains(stocked, e.ID)
		case catalog.Classes:
			return e.Pack == pack.Stock || slices.ContainsFunc(party, func(m crawl.MemberView) bool { return m.ClassID == e.ID })
		case catalog.Spells:
			return e.Pack == pack.Stock || slices.ContainsFunc(party, func(m crawl.MemberView) bool { return m.SpellNames[e.ID] != "" })
		default:
			return false
		}
	}
}
