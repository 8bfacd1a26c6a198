package browse

import (
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

const maxListed = 200

// Findings are what a search turns up.
type Findings struct {
	Entries []article `json:"entries"` // Those of that very name.
	Others  []heading `json:"others"`  // Those whose names hold it.
	Omitted int       `json:"omitted"`
}

// Search looks for a name among the entries of one kind, or for "" of all. An
// entry that visible turns down has no bearing on the result.
func Search(cat *catalog.Catalog, kindName, name string, visible func(catalog.Kind, *catalog.Entry) bool) (*Findings, error) {
	among := kinds()
	if kindName != "" {
		kind, err := parseKind(kindName)
		if err != nil {
			return nil, err
		}
		among = []catalog.Kind{kind}
	}
	found, wanted := &Findings{Entries: []article{}, Others: []heading{}}, tree.Normal(name)
	for _, kind := range among {
		for _, id := range cat.IDs(kind) {
			entry := cat.Entry(kind, id)
			names := []string{id, pack.Bare(id), tree.Normal(entry.Head().Name)}
			switch {
			case !visible(kind, entry.Head()):
			case slices.Contains(names, wanted):
				found.Entries = append(found.Entries, articleOf(cat, kind, id))
			case !strings.Contains(strings.Join(names, "\n"), wanted):
			case len(found.Others) == maxListed:
				found.Omitted++
			default:
				found.Others = append(found.Others, headingOf(kind, entry))
			}
		}
	}
	return found, nil
}

// String sets out the entries as a book would, then lists the others.
func (f *Findings) String() string {
	if len(f.Entries)+len(f.Others) == 0 {
		return "Nothing was found."
	}
	p := new(page)
	for _, a := range f.Entries {
		p.block(fmt.Sprintf("[%s %s]\n%s", a.Kind, a.ID, a.Text))
	}
	p.block(joined(f.Others, "\n", func(h heading) string {
		return strings.TrimSuffix(fmt.Sprintf("[%s %s] %s: %s", h.Kind, h.ID, h.Name, h.Summary), ": ")
	}))
	if f.Omitted > 0 {
		p.block(fmt.Sprintf("There are %d more. Give more of the name.", f.Omitted))
	}
	return p.String()
}
