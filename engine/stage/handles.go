package stage

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/verbs"
)

// A script holds creatures, items and effects across steps, and each step may load
// the game anew. The methods here find what its handles now stand for.

// Creature returns a handle on a creature as it is now, or as it was when it left play.
func (s *Scene) Creature(id string) verbs.Value { return verbs.Creature(s.known[id]) }

// Call returns a call of verbs that are blamed on origin. Before the game starts, it has no world.
func (s *Scene) Call(origin *catalog.Entry) *verbs.Call {
	c := &verbs.Call{
		Self: &kernel.Owner{Traits: &catalog.Traits{Origin: origin}}, It: &kernel.Moment{Origin: origin, Level: 1},
		Point: kernel.Body, Pack: origin.Pack,
	}
	if s.Started() {
		c.World = s.world()
	}
	return c
}

// Look runs something that only reads the game, in which a value hook may fail.
func (s *Scene) Look(read func()) error {
	_, err := s.world().Record(read)
	return err
}

// Change runs verbs that change the game, as one step outside any command.
func (s *Scene) Change(run func()) error {
	return s.act(func(*kernel.World) {
		run()
		s.NoteHolders() // a verb may have made an item
	})
}

// NoteHolders remembers who has each item, so that it can be found again after a load.
func (s *Scene) NoteHolders() {
	for _, c := range slices.Concat(s.world().Creatures(), s.world().Absent()) {
		for item := range c.Inventory.All {
			s.holders[item] = c.ID
		}
	}
}

// Current returns v with each live thing in it as the latest load has it.
func (s *Scene) Current(v verbs.Value) verbs.Value {
	if v == nil {
		return nil
	}
	now := v.Map(s.Current)
	switch thing := v.Ref.(type) {
	case *kernel.Creature:
		now.Ref = cmp.Or(s.known[thing.ID], thing)
	case *kernel.Item:
		now.Ref = s.currentItem(thing)
	case *kernel.Holding:
		now.Ref = thing.In(s.world())
	case *kernel.Owner:
		for _, e := range s.world().Ledger.Effects {
			if thing.Effect != nil && e.ID == thing.Effect.ID {
				now.Ref = s.world().OwnerOf(e)
			}
		}
	}
	return now
}

func (s *Scene) currentItem(item *kernel.Item) *kernel.Item {
	w := s.world()
	if w.HolderOf(item) != nil {
		return item
	}
	if marked, _ := w.Marked(item.Mark); item.Mark != "" && marked != nil {
		return marked
	}
	if holder := s.known[s.holders[item]]; holder != nil && holder.Inventory.Find(item.Ref()) != nil {
		return holder.Inventory.Find(item.Ref())
	}
	return cmp.Or(w.PartyItem(item.Ref()), item)
}

// KindOf returns the id of an item's entry, or "" if v is no item.
func KindOf(v verbs.Value) string {
	if item, isItem := v.Named("").Ref.(*kernel.Item); isItem {
		return item.TemplateID
	}
	return ""
}
