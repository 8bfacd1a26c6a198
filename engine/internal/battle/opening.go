package battle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

// An Opening is the circumstances of a meeting.
type Opening struct {
	Cause     string // by default placed
	Distance  int    // in feet, or 0 to roll it
	SightLine int    // the most that a rolled distance can be
	Alert     bool   // the monsters cannot be surprised
	Heard     bool   // the party cannot be surprised
	Stance    string // in place of a reaction roll
	Retinue   bool   // leaders and the like come on top of the number
	Again     bool   // they have been met before, and do not muster
	Mustered  func() // called once the groups have taken their final shape
}

// Open rolls surprise, distance and reaction, and plays on until the party can act.
func (e *Encounter) Open(o Opening) {
	e.Cause, e.Retinue = cmp.Or(o.Cause, "placed"), o.Retinue
	met := o.Again || e.muster()
	if o.Mustered != nil {
		o.Mustered()
	}
	if !met {
		return
	}
	lit, partyChance := e.w.Scene.Lit(), 2
	if !lit && slices.ContainsFunc(e.w.Party, func(c *kernel.Creature) bool { return c.Alive() && c.Infravision() == 0 }) {
		partyChance = 3
	}
	betrayed := lit && e.Scale() == 1 // in the open, light gives nobody away
	monsters := e.rollSurprise(kernel.MonsterSide, 2, (o.Alert || betrayed) && !slices.ContainsFunc(e.w.Party, unnoticed))
	party := e.rollSurprise(kernel.PartySide, partyChance, o.Heard)
	e.MonstersSurprised, e.PartySurprised = monsters && !party, party && !monsters
	if o.Distance == 0 {
		o.Distance = max(min(e.rollDistance(monsters || party), o.SightLine), 10)
	}
	started := &event.EncounterStarted{DistanceFeet: max(o.Distance, reach), PartySurprised: e.PartySurprised, MonstersSurprised: e.MonstersSurprised}
	for _, f := range e.FoeLine {
		f.Position = started.DistanceFeet
	}
	var counted []string
	for _, g := range e.Groups {
		if g.Side == kernel.MonsterSide && len(g.fighters) > 0 {
			counted = append(counted, english.Noun{Name: g.Label, Plural: g.LabelPlural, Article: english.None}.Count(len(g.fighters)))
			started.GroupLabels, started.GroupLabelsPlural = append(started.GroupLabels, g.Label), append(started.GroupLabelsPlural, g.LabelPlural)
			started.GroupCounts, started.Count = append(started.GroupCounts, len(g.fighters)), started.Count+len(g.fighters)
		}
	}
	started.MonsterName, started.MonsterNamePlural = started.GroupLabels[0], started.GroupLabelsPlural[0]
	started.Summary = strings.Join(counted, ", ")
	e.w.Emit(started)
	e.stanceGiven = o.Stance != ""
	e.w.Broadcast(hook.OnEncounterStart, "")
	e.stanceGiven = false
	if e.over || e.w.Party.Fallen() {
		return
	}
	if o.Stance = cmp.Or(o.Stance, e.Stance); o.Stance == "" {
		e.React(nil)
	} else {
		e.SetStance(o.Stance)
	}
	if e.Stance == "attacks" {
		e.StartBattle()
	} else if e.PartySurprised {
		e.Beat()
	}
	e.PartySurprised = false
}

// usualDistance is how far off strangers are met, unless a hook says otherwise.
var usualDistance = dice.Expr{Count: 2, Sides: 6, Multiplier: 10}

func (e *Encounter) rollDistance(surprise bool) (feet int) {
	m := kernel.Moment{Stream: e.w.Dice.Of(dice.Encounter), Dice: usualDistance}
	if surprise {
		m.Name = "surprise"
	}
	e.w.Roll(hook.RollDistance, nil, &m)
	return m.Total() * e.Scale()
}

// muster lets each group bring its leaders and companions. If that leaves
// nobody to meet, there is no encounter, and it reports false.
func (e *Encounter) muster() bool {
	if !e.w.Listens(hook.OnMuster) {
		return true
	}
	e.mustering = true
	for _, g := range e.Groups {
		if first := g.first(); first != nil && g.Side == kernel.MonsterSide {
			e.w.Fire(hook.OnMuster, first.Creature, &kernel.Moment{Source: first.Creature, Target: first.Creature, Name: e.Cause, Details: &kernel.Details{Targets: g.Creatures()}})
		}
	}
	e.mustering = false
	if len(e.FoeLine) == 0 {
		e.Abandon()
	}
	e.Rename()
	return !e.over
}

func unnoticed(c *kernel.Creature) bool { return c.Alive() && c.Value(hook.ValueNoticed, 1) == 0 }

// Mustering reports whether the strangers are still gathering, and have yet to be seen.
func (e *Encounter) Mustering() bool { return e.mustering }

func (e *Encounter) rollSurprise(side kernel.Side, chance int, exempt bool) bool {
	base, changed := chance, false
	for _, f := range *e.order(side.Other()) {
		if own := f.Value(hook.ValueSurprise, base); f.present() && own != base && (!changed || own > chance) {
			chance, changed = own, true
		}
	}
	var leader *kernel.Creature
	base, changed = chance, false
	for _, f := range *e.order(side) {
		if !f.present() {
			continue
		}
		leader = cmp.Or(leader, f.Creature)
		if own := f.Value(hook.ValueSurprised, base); own != base && (!changed || own < chance) {
			chance, changed = own, true
		}
	}
	rolled := &event.SurpriseRolled{Side: string(side), Threshold: chance}
	if !exempt {
		m := kernel.Moment{Source: leader, Target: leader, Name: string(side), Stream: e.w.Dice.Of(dice.Encounter), Dice: dice.D(1, 6), Needed: chance}
		m.RollUnder(true)
		e.w.Roll(hook.RollSurprise, leader, &m)
		rolled.Threshold, rolled.Roll, rolled.Surprised = m.Needed+m.Bonus(), event.Some(m.Natural), m.Passed()
	}
	e.w.Emit(rolled)
	return rolled.Surprised
}

// React rolls the strangers' reaction afresh, to a speaker or for nil to nobody.
func (e *Encounter) React(speaker *kernel.Creature) {
	var stranger *kernel.Creature
	if i := slices.IndexFunc(e.FoeLine, (*Fighter).present); i >= 0 {
		stranger = e.FoeLine[i].Creature
	}
	modifier := 0
	if speaker != nil {
		modifier = e.w.System.Scores.Reaction.At(speaker.Score(catalog.CHA))
	}
	e.SetStance(e.w.RollReaction(stranger, speaker, modifier))
}

// SetStance changes the strangers' attitude.
func (e *Encounter) SetStance(stance string) {
	e.Fought = e.Fought && IsHostile(stance)
	if stance != e.Stance && !e.stanceGiven {
		e.Stance = stance
		e.w.Emit(&event.StanceChanged{Stance: stance})
	}
}

// passRound reports whether the encounter goes on after a round.
func (e *Encounter) passRound() bool {
	e.site.PassRounds(1)
	return !e.over && !e.w.Party.Fallen()
}

// Beat closes a round in which the party has acted without fighting.
func (e *Encounter) Beat() {
	if e.over || e.InBattle {
		return
	}
	if e.Pursuit != nil {
		e.Chase("")
		return
	}
	switch {
	case !e.passRound():
	case !slices.ContainsFunc(e.FoeLine, (*Fighter).threatens):
		e.End("victory", false)
	case e.MonstersSurprised:
		e.MonstersSurprised = false
	case e.Stance == "uncertain":
		e.React(nil)
		if e.Stance == "attacks" {
			e.StartBattle()
		}
	case IsHostile(e.Stance):
		e.StartBattle()
	}
}

// Parley has a member speak to the strangers.
func (e *Encounter) Parley(speaker *kernel.Creature) {
	e.React(speaker)
	if e.Stance == "attacks" {
		e.StartBattle()
	} else {
		e.Beat()
	}
}

// Provoke closes a round in which the party has worked something harmful on the strangers.
func (e *Encounter) Provoke() {
	if !e.over && e.Pursuit == nil {
		e.SetStance("attacks")
	}
	e.Beat()
}

// Turn has a cleric turn the undead before any battle.
func (e *Encounter) Turn(cleric *kernel.Creature) {
	e.turn(e.Fighter(cleric.ID))
	e.MonstersSurprised = false
	if !e.passRound() {
		return
	}
	if !slices.ContainsFunc(e.FoeLine, func(f *Fighter) bool { return f.present() && !f.Has("turned") }) {
		e.End("turned", false)
		return
	}
	e.SetStance("attacks")
	e.StartBattle()
}

func (e *Encounter) turn(cleric *Fighter) {
	e.w.Turn(cleric.Creature, creatures(slices.DeleteFunc(slices.Clone(e.enemies(cleric)), func(f *Fighter) bool { return !f.onLine() })))
}
