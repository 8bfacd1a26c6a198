package kernel

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// Save has m.Target roll a saving throw against what m describes.
func (w *World) Save(category catalog.SaveCategory, modifier int, cause *Moment) (passed bool) {
	m, c := cause.fresh(), cause.Target
	m.Name, m.Marks = string(category), m.Marks&^attackMark
	rolled := &event.SavingThrowRolled{Header: Coded("combat.save.auto"), TargetID: c.ID, Category: m.Name}
	magical := m.Marks&MagicalMark != 0
	if magical && c.trait(func(t *catalog.Traits) []string { return t.AlwaysSaves }, m.Is) {
		w.Emit(rolled)
		return true
	}
	if magical && category != "breath" {
		modifier += c.Modifier(catalog.WIS)
	}
	m.Amount = c.value(hook.ValueSave, modifier, &m)
	m.Dice, m.Needed = dice.D(1, 20), c.Saves().Against(category)
	w.Roll(hook.RollSave, c, &m)
	if passed, rolled.Code = m.Passed(), "combat.save.passed"; !passed {
		rolled.Code, c.Disturbed = "combat.save.failed", true
	}
	rolled.Roll, rolled.Modifier, rolled.Required = event.Some(m.Natural), m.Bonus(), event.Some(m.Needed)
	w.Emit(rolled)
	return passed
}

// TrySkill rolls a skill at or under the creature's chance, and returns the
// roll as an event that it has not emitted. A chance of 0 fails with no draw.
func (w *World) TrySkill(c *Creature, skill catalog.Skill, stream *dice.Stream) *event.DetectionRolled {
	return w.RollUnder(c, string(skill), c.Skill(skill), skill.Die(), stream)
}

// RollUnder is [World.TrySkill] for any named chance.
func (w *World) RollUnder(c *Creature, name string, chance, sides int, stream *dice.Stream) *event.DetectionRolled {
	rolled := &event.DetectionRolled{CharacterID: idOf(c), Kind: name, Chance: chance}
	if chance > 0 {
		m := Moment{Source: c, Target: c, Name: name, Stream: stream, Dice: dice.D(1, sides), Needed: chance, roll: rollState{under: true}}
		w.Roll(hook.RollSkill, c, &m)
		rolled.Chance, rolled.Roll, rolled.Passed = m.Needed+m.Bonus(), event.Some(m.Natural), m.Passed()
	}
	return rolled
}

// CheckScore rolls a d20 at or under an ability score, as [World.RollUnder] does. A 1 always passes, and a 20 always fails.
func (w *World) CheckScore(c *Creature, score catalog.Score, modifier int, stream *dice.Stream) *event.DetectionRolled {
	m := Moment{Source: c, Target: c, Name: string(score), Stream: stream, Dice: dice.D(1, 20), Needed: c.Score(score) + modifier}
	m.roll = rollState{under: true, naturalsDecide: true}
	w.Roll(hook.RollSkill, c, &m)
	return &event.DetectionRolled{
		CharacterID: idOf(c), Kind: m.Name, Chance: m.Needed + m.Bonus(), Roll: event.Some(m.Natural), Passed: m.Passed(),
	}
}

// Nerve counts a side's morale checks within one battle.
type Nerve struct {
	Holds int `json:"holds,omitempty"`
}

// CheckMorale reports whether a side fights on. Its leader, if any, is the
// subject of hooks. After two rolled holds it holds with no draw or event.
func (w *World) CheckMorale(subject string, leader *Creature, nerve *Nerve, score, modifier int) (held bool) {
	if nerve.Holds >= 2 {
		return true
	}
	checked := &event.MoraleChecked{Header: Coded("combat.morale.exempt"), Subject: subject, Score: score}
	if held = score >= 12; score > 2 && !held {
		m := Moment{Source: leader, Target: leader, Dice: dice.D(2, 6), Needed: score, Amount: min(max(modifier, -2), 2), roll: rollState{under: true}}
		w.Roll(hook.RollMorale, leader, &m)
		checked.Roll, checked.Modifier = event.Some(m.Natural), m.Bonus()
		if held, checked.Code = m.Passed(), "combat.morale.broke"; held {
			checked.Code = "combat.morale.held"
			nerve.Holds++
		}
	}
	checked.Held = event.Some(held)
	w.Emit(checked)
	return held
}

// RollReaction returns how strangers take to the party: attacks, hostile,
// uncertain, indifferent or friendly. The stranger and the speaker may be nil.
func (w *World) RollReaction(stranger, speaker *Creature, modifier int) string {
	m := Moment{Source: speaker, Target: stranger, Stream: w.Dice.Of(dice.Encounter), Dice: dice.D(2, 6)}
	m.Amount = w.jointValue(hook.ValueReaction, modifier, &m, speaker, stranger)
	w.Roll(hook.RollReaction, stranger, &m)
	result := w.System.Reaction.At(m.Total())
	w.Emit(&event.ReactionRolled{Roll: m.Natural, Modifier: m.Bonus(), Total: m.Total(), Result: result})
	return result
}

// BeginRound announces a round of battle.
func (w *World) BeginRound(number int) {
	w.Emit(w.scratch.rounds.of(event.BattleRound{Round: number}))
	w.Broadcast(hook.OnRoundStart, "")
}

// A Participant is someone who acts in a round.
type Participant struct {
	Key, Side string
	Slow      bool
	Modifier  int       // under individual initiative
	Creature  *Creature // the subject of hooks, if any
}

// RollInitiative fills acting, which is empty, with the indexes of the participants in acting order.
func (w *World) RollInitiative(acting []int, participants []Participant) []int {
	rolled := w.scratch.initiatives.next()
	*rolled = event.InitiativeRolled{Mode: "side", Entries: slices.Grow(rolled.Entries[:0], len(participants)), Order: slices.Grow(rolled.Order[:0], len(participants))}
	if w.Rules.IndividualInitiative {
		rolled.Mode = "individual"
	}
	entrantOf, rollers := make([]int, 0, 16), make([]*Creature, 0, 16)
	for _, p := range participants {
		entry := event.InitiativeRoll{Key: p.Side}
		if w.Rules.IndividualInitiative {
			entry = event.InitiativeRoll{Key: p.Key, Modifier: p.Modifier}
		}
		i := slices.IndexFunc(rolled.Entries, func(e event.InitiativeRoll) bool { return e.Key == entry.Key })
		if i < 0 {
			i = len(rolled.Entries)
			entry.Rolls = rolled.Entries[:i+1][i].Rolls[:0] // the room that scratch has kept
			rolled.Entries, rollers = append(rolled.Entries, entry), append(rollers, p.Creature)
		}
		entrantOf = append(entrantOf, i)
	}
	w.breakTies(rolled.Entries, rollers)

	for i := range participants {
		acting = append(acting, i)
	}
	byTotal := func(a, b int) int { return rolled.Entries[entrantOf[b]].Total - rolled.Entries[entrantOf[a]].Total }
	bySpeed := func(a, b int) int { return asInt(participants[a].Slow) - asInt(participants[b].Slow) }
	slices.SortStableFunc(acting, byTotal)
	if w.Rules.IndividualInitiative {
		slices.SortStableFunc(acting, bySpeed)
	}
	for _, i := range acting {
		if key := rolled.Entries[entrantOf[i]].Key; !slices.Contains(rolled.Order, key) {
			rolled.Order = append(rolled.Order, key)
		}
	}
	slices.SortStableFunc(acting, bySpeed)
	w.Emit(rolled)
	return acting
}

func asInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (w *World) breakTies(entries []event.InitiativeRoll, rollers []*Creature) {
	const maxPasses = 10
	rolling := make([]int, 0, 16)
	for i := range entries {
		rolling = append(rolling, i)
	}
	for pass := 0; pass <= maxPasses && len(rolling) > 0; pass++ {
		for _, i := range rolling {
			entry := &entries[i]
			m := Moment{Source: rollers[i], Target: rollers[i], Name: entry.Key, Dice: dice.D(1, 6), Amount: entry.Modifier}
			w.Roll(hook.RollInitiative, rollers[i], &m)
			entry.Rolls, entry.Total = append(entry.Rolls, m.Natural), m.Total()
		}
		rolling = rolling[:0]
		for i := range entries {
			for j := range entries {
				if i != j && entries[i].Total == entries[j].Total {
					rolling = append(rolling, i)
					break
				}
			}
		}
	}
	for i := range entries {
		entries[i].Modifier = entries[i].Total - entries[i].Rolls[len(entries[i].Rolls)-1]
	}
}
