package battle

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
)

// WithDefaults adds an order for each hired member who has been given none. If all who have one retreat, so does it.
func (e *Encounter) WithDefaults(given []crawl.Declaration) []crawl.Declaration {
	all := slices.Clip(given)
	for _, f := range e.PartyLine {
		if !f.Hired() || !f.declares() || slices.ContainsFunc(given, func(d crawl.Declaration) bool { return d.CharacterID == f.ID }) {
			continue
		}
		order := crawl.Declaration{CharacterID: f.ID, Action: "move", Move: "retreat"}
		stays := len(given) == 0 || slices.ContainsFunc(given, func(d crawl.Declaration) bool { return d.Move != "retreat" })
		if slices.ContainsFunc(given, func(d crawl.Declaration) bool { return d.ReplacementID == f.ID }) {
			order = crawl.Declaration{CharacterID: f.ID, Action: "hold"}
		} else if stays || e.CheckDeclaration(order) != nil {
			order = e.Suggest(f)
		}
		all = append(all, order)
	}
	return all
}
