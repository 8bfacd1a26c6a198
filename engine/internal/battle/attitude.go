package battle

import "github.com/osr/osr/engine/internal/kernel"

// IsHostile reports whether strangers of that stance mean to fight.
func IsHostile(stance string) bool { return stance == "attacks" || stance == "hostile" }

// AtPeace reports whether the strangers will let the party be, however long it stays.
func (e *Encounter) AtPeace() bool { return e.Stance == "indifferent" || e.Stance == "friendly" }

// Attitude is the stance that the strangers would take up again: a fight is remembered, whoever began it.
func (e *Encounter) Attitude() string {
	if e.Fought {
		return "attacks"
	}
	return e.Stance
}

func (f *Fighter) defeated() bool {
	return !f.Alive() || f.running() || f.Petrified() || f.WonOver || f.Routed
}

// Undefeated returns the strangers of the group who have been neither slain nor routed.
func (g *Group) Undefeated() (strangers []*kernel.Creature) {
	for _, f := range g.fighters {
		if f.Side == kernel.MonsterSide && f.Kind != kernel.Character && !f.defeated() {
			strangers = append(strangers, f.Creature)
		}
	}
	return strangers
}
