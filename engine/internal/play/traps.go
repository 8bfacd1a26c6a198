package play

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

func (g *Game) reportTrap(outcome, id, memberID string, trap *dungeon.Trap) {
	report := &event.Trap{Header: kernel.Coded("exploration.trap." + outcome), TrapRef: g.ref(id), CharacterID: event.Text(memberID)}
	if trap.Kind == "treasure" {
		report.FeatureID = event.Text(g.handle(id))
	}
	g.World.Emit(report)
}

func (g *Game) springs() bool {
	const chanceInSix = 2
	rolled := g.World.RollUnder(nil, "trap_spring", chanceInSix, 6, g.World.Dice.Of(dice.Exploration))
	g.World.Emit(rolled)
	return rolled.Passed
}

// roomTrap checks an area's trap if it has that trigger, and reports whether it moved the party.
func (g *Game) roomTrap(area *dungeon.Area, trigger string, triggerer *kernel.Creature) (moved bool) {
	if area.Trap == nil || area.Trap.Trigger != trigger || g.here.Traps[area.ID] != (trapState{}) {
		return false
	}
	exposed := g.exposedTo(area.Trap)
	if !slices.Contains(exposed, triggerer) {
		if trigger != "enter" || len(exposed) == 0 {
			return false
		}
		triggerer = exposed[0]
	}
	return g.springs() && g.spring(area.ID, area.Trap, triggerer)
}

// exposedTo returns the living members whom no hook spares from a trap.
func (g *Game) exposedTo(trap *dungeon.Trap) []*kernel.Creature {
	return slices.DeleteFunc(slices.Clone(g.World.Party.Living()), func(c *kernel.Creature) bool {
		return trap.Kind != "treasure" && g.World.Allows(hook.AllowTrap, c, &kernel.Moment{Source: c, Target: c, Name: trap.Trigger, Marks: kernel.TrapMark}) != nil
	})
}

func (g *Game) spring(id string, trap *dungeon.Trap, triggerer *kernel.Creature) (moved bool) {
	w := g.World
	put(&g.here.Traps, id, trapState{Found: g.here.Traps[id].Found, Spent: true})
	g.reportTrap("sprung", id, triggerer.ID, trap)
	victims := []*kernel.Creature{triggerer}
	if trap.Affects == "party" {
		victims = g.exposedTo(trap)
	}
	outcome, caught := g.trapOutcome(trap), false
	self := &kernel.Owner{Traits: &catalog.Traits{Origin: cmp.Or(g.Adventure.Entry, &w.System.Entry)}}
	for _, victim := range victims {
		cause := kernel.Moment{Target: victim, Origin: self.Traits.Origin, Stream: w.Dice.Of(dice.Exploration), Marks: kernel.TrapMark}
		caught = w.Apply(&outcome, self, cause) || caught
	}
	if trap.Effect.Manual != "" {
		w.Emit(&event.Narrated{Header: event.Header{Visibility: event.Referee}, Text: trap.Effect.Manual})
	}
	if moved = trap.Effect.Transition != nil && caught && g.anyoneAlive() && g.saved.Encounter == nil; moved {
		g.follow(trap.Effect.Transition, "trap")
	}
	return moved
}

// trapOutcome says what a trap does in the terms that spells and monsters use.
func (g *Game) trapOutcome(trap *dungeon.Trap) (o catalog.Outcome) {
	e := &trap.Effect
	if trap.Outcome != nil {
		o = *trap.Outcome
	}
	if e.Save != nil {
		o.Save = &catalog.Save{Against: e.Save.Category, Modifier: e.Save.Modifier, Passed: e.Save.OnSave}
	}
	if e.Kills {
		o.Kill = &catalog.Kill{}
		if e.Poison {
			o.Kill.Type = []string{"poison"}
		}
		return o
	}
	if damage, err := dice.Parse(e.DamageDice); err == nil {
		volley, _ := dice.Parse(e.VolleyDice)
		o.Damage = []catalog.Damage{{Dice: damage, Volley: volley}}
	}
	if e.FallFeet >= dungeon.CellFeet {
		o.Damage = append(slices.Clip(o.Damage), kernel.Falling(e.FallFeet))
	}
	if e.Condition != "" {
		duration := "permanent"
		if e.DurationUnit != "" {
			duration = cmp.Or(e.DurationDice, fmt.Sprint(e.DurationAmount)) + " " + e.DurationUnit
		}
		var err error
		if o.Effect, err = g.World.Catalog.Effect(fmt.Sprintf(`{"kind":%q,"condition":%q,"duration":%q}`, "trap_"+e.Condition, e.Condition, duration)); err != nil {
			g.World.Fail(err)
		}
	}
	return o
}
