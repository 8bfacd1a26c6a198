package kernel

import (
	"cmp"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/ledger"
)

// SeemingID is the id of what the item is once identified, which may be a guise.
func (i *Item) SeemingID() string { return cmp.Or(i.Guise, i.TemplateID) }

// Seeming returns what the players take an effect for.
func (w *World) Seeming(e *ledger.Effect) *catalog.Effect {
	if e.Guise != "" {
		if guise := w.Catalog.Item(e.Guise); guise != nil && guise.Use != nil && guise.Use.Effect != nil {
			return guise.Use.Effect
		}
	}
	return e.Def
}
