package session

import (
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack"
)

// WithAdventure gives a game an osrlib adventure that it can move on to, and that its saves then hold.
// Those of its packs need no giving.
func WithAdventure(a *dungeon.Adventure) Option {
	return func(o *options) { o.Adventures = append(o.Adventures, a) }
}

// AdventureID returns the id by which [crawl.MoveOn] names an adventure, or "" if the game cannot reach it.
func (s *Session) AdventureID(a *dungeon.Adventure) string {
	if a.Entry == nil {
		if a = s.heldCopy(a); a == nil {
			return ""
		}
	}
	return s.documents.ID(a)
}

func (s *Session) heldCopy(a *dungeon.Adventure) *dungeon.Adventure {
	if i := slices.IndexFunc(s.documents, func(held *dungeon.Adventure) bool { return held == a || sameJSON(held, a) }); i >= 0 {
		return s.documents[i]
	}
	return nil
}

// takeDocuments adds the osrlib adventures that the game starts with or is given to those that it holds, and their content to a catalog.
func (s *Session) takeDocuments(cat *catalog.Catalog) (_ *catalog.Catalog, err error) {
	for _, a := range append([]*dungeon.Adventure{s.adventure}, s.with.Adventures...) {
		if a.Entry == nil && s.heldCopy(a) == nil {
			s.documents = append(s.documents, a)
		}
	}
	defined := map[string]catalog.Value{}
	for _, a := range s.documents {
		fresh := func(kind catalog.Kind, written []catalog.Value) (kept []catalog.Value) {
			for _, n := range written {
				if id := n.Get("id").Scalar(); defined[string(kind)+id] == nil || a == s.adventure {
					defined[string(kind)+id], kept = n, append(kept, n)
				} else if !sameJSON(defined[string(kind)+id], n) {
					err = fmt.Errorf("%.60s has a different %.60q among its %s from the one that this game has; give it another id", a.Name, id, kind)
				}
			}
			return kept
		}
		own := &dungeon.Adventure{
			Monsters: fresh(catalog.Monsters, a.Monsters), Items: fresh(catalog.Items, a.Items), Spells: fresh(catalog.Spells, a.Spells),
		}
		if err == nil {
			cat, err = pack.WithBundled(cat, own)
		}
		if err != nil {
			return nil, err
		}
	}
	return cat, nil
}

// moveOn replaces the game with one on the adventure that it is bound for, and returns the events of the arrival.
func (s *Session) moveOn() ([]event.Event, error) {
	left, back := s.game, s.game.GoesBack()
	state, err := capture(left)
	if err != nil {
		return nil, err
	}
	next, err := left.Depart(state.World)
	if err == nil {
		err = s.restore(&snapshot{Adventure: s.documents.ID(left.Bound()), World: next.World, Crawl: next.Crawl, Streams: state.Streams})
	}
	if err != nil {
		return nil, &Error{Code: "internal_error", Message: "the party cannot move on: " + err.Error()}
	}
	if s.with.Prepare != nil && !s.tape.Replaying {
		s.with.Prepare(s.game.World)
	}
	return s.guard(func() { s.game.Arrive(back, next.Notices) })
}

// adventureOf returns the adventure that a state is on. With no state it is the first.
func (s *Session) adventureOf(state *snapshot) (*dungeon.Adventure, error) {
	if state == nil || state.Adventure == "" {
		return s.adventure, nil
	}
	if a := s.documents.Find(s.catalog, state.Adventure); a != nil {
		return a, nil
	}
	return nil, errLostAdventure(state.Adventure)
}

func errLostAdventure(id string) error {
	return fmt.Errorf("this save needs the adventure %.100s, which no loaded pack has; if its file was renamed, give it that name again", id)
}
