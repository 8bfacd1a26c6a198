package session

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// A Recruit is what the rules make of the choices for a new character.
type Recruit struct {
	Rolled catalog.Scores `json:"rolled"`
	// Spells are those that the draft's class may have at 1st level.
	Spells []string `json:"spells"`
	// Rejections say why the draft will not do. If there are any, the rest is empty.
	Rejections event.Rejections `json:"rejections"`

	Sheet catalog.Sheet    `json:"sheet"` // for [crawl.AddMember], or a new game's party
	AC    int              `json:"ac"`
	Goods []crawl.ItemView `json:"goods"`
}

// Recruit makes a character under the game's packs and rules, and does not change
// the game. The seed fixes every roll, so a front end can call it after each
// choice, starting with an empty draft to learn the scores.
func (s *Session) Recruit(seed dice.Seed, draft catalog.Draft) (r Recruit, err error) {
	w, err := kernel.NewWorld(s.catalog, s.with.Ruleset, seed)
	if err != nil {
		return r, err
	}
	_, err = w.Record(func() {
		if class := s.catalog.Class(draft.ClassID); class != nil {
			r.Spells = w.SpellsOf(class, 1)
		}
		r.Rolled = w.RollScores()
		made, refused := w.Create(draft, r.Rolled)
		if r.Rejections = refused; refused != nil {
			return
		}
		r.Sheet, r.AC = made.Sheet(), made.AC()
		r.Sheet.Memorized = draft.Spells
		for item := range made.Inventory.All {
			r.Goods = append(r.Goods, crawl.ItemView{Display: item.Label(), Quantity: item.Quantity})
		}
	})
	return r, err
}
