package dungeon

// A Placement is one copy of another adventure's dungeons, with their triggers and quests.
type Placement struct {
	Source string            // the id of that adventure
	IDs    map[string]string // the id that each of the dungeons has here, by the id that it had there
}

// Holds reports whether a dungeon is one of those placed.
func (p *Placement) Holds(dungeonID string) bool {
	for _, id := range p.IDs {
		if id == dungeonID {
			return true
		}
	}
	return false
}

// Meant returns the id of the dungeon that a script in this one means by a name. The dungeon may be nil.
func (d *Dungeon) Meant(name string) string {
	if d != nil && d.Placed != nil && d.Placed.IDs[name] != "" {
		return d.Placed.IDs[name]
	}
	return name
}

// Ways returns the transitions of the dungeon, those of traps too.
func (d *Dungeon) Ways() (ways []*Transition) {
	sprung := func(t *Trap) {
		if t != nil && t.Effect.Transition != nil {
			ways = append(ways, t.Effect.Transition)
		}
	}
	for _, level := range d.Levels {
		ways = append(ways, level.Transitions...)
		for _, area := range append([]*Area{{Features: level.Features}}, level.Areas...) {
			sprung(area.Trap)
			for _, f := range area.Features {
				sprung(f.Trap)
			}
		}
	}
	return ways
}
