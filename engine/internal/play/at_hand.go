package play

import "github.com/osr/osr/engine/internal/kernel"

func (s scene) Exposed(c *kernel.Creature) bool {
	e := s.saved.Encounter
	return e != nil && e.Fighter(c.ID) != nil && e.Fighter(c.ID).Exposed()
}

func (s scene) Underfoot(ref string) *kernel.Item {
	seen, _ := s.inSight(s.place.pile())
	for _, item := range seen.Items {
		if item.Ref() == ref {
			return item
		}
	}
	return nil
}
