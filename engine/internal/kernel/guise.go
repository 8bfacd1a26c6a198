package kernel

import (
	"cmp"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/ledger"
)

// SeemingID is the id of what the item is once identified, which may be a guise.
func (i *Item) SeemingID() string { return cmp.Or(i.Guise, i.TemplateID) }

// linkGuise gives an item the names and the ways of use of the one that it
// passes for. What each use does stays its own.
func (w *World) linkGuise(item *Item) {
	if item.Guise == "" {
		return
	}
	guise := w.Catalog.Item(item.Guise)
	if guise == nil {
		return
	}
	def, own := *item.def, cmp.Or(item.def.Use, &catalog.Action{})
	def.Article = guise.Article
	def.Name, def.Plural, def.ListedAs, def.Looks, def.Use, def.Powers = guise.Name, guise.Plural, guise.ListedAs, guise.Looks, nil, nil
	for _, power := range guise.Powers {
		sham := *power
		sham.Outcome, sham.Allow, sham.Useful, sham.Casts, sham.Referee = own.Outcome, nil, nil, nil, false
		def.Powers = append(def.Powers, &sham)
		if power == guise.Use {
			def.Use = &sham
		}
	}
	item.def = &def
}

// Seeming returns what the players take an effect for.
func (w *World) Seeming(e *ledger.Effect) *catalog.Effect {
	if e.Guise != "" {
		if guise := w.Catalog.Item(e.Guise); guise != nil && guise.Use != nil && guise.Use.Effect != nil {
			return guise.Use.Effect
		}
	}
	return e.Def
}
