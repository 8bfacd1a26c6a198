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

func (dl dungeonLevel) reportTrap(outcome, id, memberID string, trap *dungeon.Trap) {
	report := &event.Trap{Header: kernel.Coded("exploration.trap." + outcome), TrapRef: dl.ref(id), CharacterID: event.Text(memberID)}
	if trap.Kind == "treasure" {
		report.FeatureID = event.Text(dl.handle(id))
	}
	dl.World.Emit(report)
}

func (dl dungeonLevel) springs() bool {
	const chanceInSix = 2
	rolled := dl.World.RollUnder(nil, "trap_spring", chanceInSix, 6, dl.World.Dice.Of(dice.Exploration))
	dl.World.Emit(rolled)
	return rolled.Passed
}

// roomTrap checks an area's trap if it has that trigger, and reports whether it moved the party.
func (dl dungeonLevel) roomTrap(area *dungeon.Area, trigger string, triggerer *kernel.Creature) (moved bool) {
	if area.Trap == nil || area.Trap.Trigger != trigger || dl.here.Traps[area.ID] != (trapState{}) {
		return false
	}
	exposed := dl.exposedTo(area.Trap)
	if !slices.Contains(exposed, triggerer) {
		if trigger != "enter" || len(exposed) == 0 {
			return false
		}
		triggerer = exposed[0]
	}
	return dl.springs() && dl.spring(area.ID, area.Trap, triggerer)
}

// exposedTo returns the living members whom no hook spares from a trap.
func (dl dungeonLevel) exposedTo(trap *dungeon.Trap) []*kernel.Creature {
	return slices.DeleteFunc(slices.Clone(dl.World.Party.Living()), func(c *kernel.Creature) bool {
		return trap.Kind != "treasure" && dl.World.Allows(hook.AllowTrap, c, &kernel.Moment{Source: c, Target: c, Name: trap.Trigger, Marks: kernel.TrapMark}) != nil
	})
}

func (dl dungeonLevel) spring(id string, trap *dungeon.Trap, triggerer *kernel.Creature) (moved bool) {
	w := dl.World
	put(&dl.here.Traps, id, trapState{Found: dl.here.Traps[id].Found, Spent: true})
	dl.reportTrap("sprung", id, triggerer.ID, trap)
	victims := []*kernel.Creature{triggerer}
	if trap.Affects == "party" {
		victims = dl.exposedTo(trap)
	}
	outcome, caught := dl.trapOutcome(trap), false
	self := &kernel.Owner{Traits: &catalog.Traits{Origin: cmp.Or(dl.Adventure.Entry, &w.System.Entry)}}
	for _, victim := range victims {
		cause := kernel.Moment{Target: victim, Origin: self.Traits.Origin, Stream: w.Dice.Of(dice.Exploration), Marks: kernel.TrapMark}
		caught = w.Apply(&outcome, self, cause) || caught
	}
	if trap.Effect.Manual != "" {
		w.Emit(&event.Narrated{Header: event.Header{Visibility: event.Referee}, Text: trap.Effect.Manual})
	}
	if moved = trap.Effect.Transition != nil && caught && dl.anyoneAlive() && dl.saved.Encounter == nil; moved {
		dl.follow(trap.Effect.Transition, "trap")
	}
	return moved
}

// trapOutcome says what a trap does in the terms that spells and monsters use.
func (dl dungeonLevel) trapOutcome(trap *dungeon.Trap) (o catalog.Outcome) {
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
		if o.Effect, err = dl.World.Catalog.Effect(fmt.Sprintf(`{"kind":%q,"condition":%q,"duration":%q}`, "trap_"+e.Condition, e.Condition, duration)); err != nil {
			dl.World.Fail(err)
		}
	}
	return o
}
