package kernel

import "slices"

// A roster lists the creatures of a world.
type roster struct {
	creatures []*Creature
	absent    []*Creature
	departed  []*Creature // still named by the latest events
	byID      map[string]*Creature
}

// Creature returns the creature in play with that id, here or away, or nil.
func (r *roster) Creature(id string) *Creature { return r.byID[id] }

// Creatures returns all who are in play and not away, in order of arrival.
func (r *roster) Creatures() []*Creature { return r.creatures }

// Absent returns those who are away, in order of leaving.
func (r *roster) Absent() []*Creature { return r.absent }

// NameOf names a creature that is in play or has just left it, or returns "".
func (r *roster) NameOf(id string) string {
	if c := r.byID[id]; c != nil {
		return c.Label()
	}
	for _, c := range r.departed {
		if c.ID == id {
			return c.Label()
		}
	}
	return ""
}

// strikeOff takes a creature off the lists, and keeps its name for a while.
func (r *roster) strikeOff(c *Creature) {
	const remembered = 200
	r.creatures, r.absent = without(r.creatures, c), without(r.absent, c)
	r.departed = append(r.departed[max(0, len(r.departed)-remembered):], c)
}

func without(creatures []*Creature, c *Creature) []*Creature {
	if !slices.Contains(creatures, c) {
		return creatures
	}
	if len(creatures) == 1 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(creatures), func(other *Creature) bool { return other == c })
}
