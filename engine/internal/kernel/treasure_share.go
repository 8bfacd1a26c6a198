package kernel

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// StandIn returns a monster that is not in play, but whose hooks can be consulted.
func (w *World) StandIn(template *catalog.Monster) *Creature {
	c := w.NewMonster(template, 1)
	c.refresh()
	return c
}

// RollOwned rolls a group's lair or carried treasure, in whatever share its hooks give it.
func (w *World) RollOwned(group []*Creature, kind, place string, roll func() Loot) Loot {
	percent, m := 0, Moment{Name: kind, Details: &Details{Targets: group, Place: place}}
	for _, c := range group {
		m.Source, m.Target = c, c
		percent = max(percent, c.value(hook.ValueTreasure, 100, &m))
	}
	return RollShare(percent, roll)
}

// RollShare rolls a percentage of some treasure, up to ten times the whole.
func RollShare(percent int, roll func() Loot) (loot Loot) {
	for percent = min(percent, 1000); percent > 0; percent -= 100 {
		loot.Append(roll().share(min(percent, 100)))
	}
	return loot
}

func (l Loot) share(percent int) Loot {
	part := func(n int) int { return (n*percent + 50) / 100 }
	return Loot{
		Coins:     event.Coins{PP: part(l.Coins.PP), GP: part(l.Coins.GP), EP: part(l.Coins.EP), SP: part(l.Coins.SP), CP: part(l.Coins.CP)},
		Items:     l.Items[:part(len(l.Items))],
		Valuables: l.Valuables[:part(len(l.Valuables))],
	}
}
