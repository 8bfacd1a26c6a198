package kernel

import (
	"slices"
	"strconv"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

var turningColumns = []string{"1", "2", "2*", "3", "4", "5", "6", "7-9"}

// CheckTurn returns the reason why c cannot turn the undead.
func (w *World) CheckTurn(c *Creature) *event.Rejection {
	switch {
	case c.class == nil || !c.class.TurnsUndead:
		return event.Reject("magic.turning.not_a_turner").With("class", c.ClassID)
	case !c.Can(catalog.Turning):
		return event.Reject("magic.turning.caster_incapacitated").With("caster", c.ID).With("condition", c.barredBy(catalog.Acting|catalog.Turning))
	}
	return nil
}

// Turn makes one attempt on the living monsters among candidates.
func (w *World) Turn(cleric *Creature, candidates []*Creature) {
	m := Moment{Source: cleric, Target: cleric, Name: "turn_undead", Stream: w.Dice.Of(dice.Magic), Dice: dice.D(2, 6)}
	w.Fire(hook.OnCast, cleric, &m)
	w.Fire(hook.OnPower, cleric, &Moment{Source: cleric, Target: cleric, Name: m.Name, Marks: harmfulMark})
	w.Roll(hook.RollSkill, cleric, &m)
	turned := &event.UndeadTurned{Header: Coded("magic.turning.failed"), CasterID: cleric.ID, Roll: m.Total()}
	verdicts := map[string]string{}
	var succumbing []*Creature
	for _, c := range candidates {
		if c.template == nil || !c.Alive() {
			continue
		}
		if verdicts[c.TemplateID] == "" {
			turned.Types = append(turned.Types, w.readTurning(cleric.Level, turned.Roll, c))
			verdicts[c.TemplateID] = turned.Types[len(turned.Types)-1].Outcome
		}
		if verdict := verdicts[c.TemplateID]; verdict == "turn" || verdict == "destroy" {
			succumbing = append(succumbing, c)
		}
	}
	if succumbing != nil {
		turned.HDPool, turned.Code = event.Some(dice.D(2, 6).Total(m.Stream)), "magic.turning.turned"
		succumbing = weakestFirst(succumbing)
		succumbing = succumbing[:max(affordable(succumbing, turned.HDPool.Value), 1)]
		turned.AffectedIDs = IDs(succumbing)
	}
	destroyed := func(c *Creature) bool { return verdicts[c.TemplateID] == "destroy" }
	if slices.ContainsFunc(succumbing, destroyed) {
		turned.Code = "magic.turning.destroyed"
	}
	w.Emit(turned)
	for _, c := range succumbing {
		if cause := (Moment{Source: cleric, Target: c, Name: m.Name}); destroyed(c) {
			w.Kill(&cause, true)
		} else {
			w.Attach(w.System.Effects.Turned, &cause)
		}
	}
}

func (w *World) readTurning(level, roll int, c *Creature) event.TurningTypeOutcome {
	reading := event.TurningTypeOutcome{TemplateID: c.TemplateID, Outcome: "fail"}
	hd := c.template.HD
	switch {
	case !c.Is("undead"):
		reading.Outcome = "unaffected"
	case hd.Count == 2 && hd.Stars > 0:
		reading.Column = "2*"
	case hd.Count <= 6:
		reading.Column = event.Text(strconv.Itoa(max(hd.Count, 1)))
	case hd.Count <= 9:
		reading.Column = "7-9"
	}
	row, column := w.System.Turning.At(level), slices.Index(turningColumns, string(reading.Column))
	if column < 0 || column >= len(row) {
		return reading
	}
	threshold, err := strconv.Atoi(row[column])
	if err == nil {
		reading.Threshold = event.Some(threshold)
	}
	if row[column] == "D" {
		reading.Outcome = "destroy"
	} else if row[column] == "T" || err == nil && roll >= threshold {
		reading.Outcome = "turn"
	}
	return reading
}
