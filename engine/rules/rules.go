// Package rules runs the B/X rules one at a time, with no session: no map, no
// turns and no log. It suits a referee's aid, or a game with a loop of its own.
//
// Everyone in a [World] stands within reach of everyone else. Each method runs
// the same code as play does, with the hooks of every loaded pack. Its error is
// an [event.Rejection] if the rules refuse, and otherwise a failure of content,
// after which the world may be half changed.
package rules

import (
	"errors"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/shape"
)

// A World is some creatures, their effects, a clock and dice. It belongs to one
// goroutine at a time.
type World struct {
	kernel *kernel.World
	events []event.Event
}

// NewWorld returns an empty world at round 0.
func NewWorld(cat *catalog.Catalog, ruleset catalog.Ruleset, seed dice.Seed) (*World, error) {
	if err := shape.Check(ruleset); err != nil {
		return nil, fmt.Errorf("rules: %w", err)
	}
	w, err := kernel.NewWorld(cat, ruleset, seed)
	if err != nil {
		return nil, err
	}
	return &World{kernel: w}, nil
}

// run runs a rule, unless it is refused or one of those involved is not of this world.
func (w *World) run(rule func() *event.Rejection, involved ...Creature) error {
	for _, c := range involved {
		if c.c == nil || w.kernel.Creature(c.c.ID) != c.c {
			return errors.New("a creature is not in this world")
		}
	}
	var refusal *event.Rejection
	events, err := w.kernel.Record(func() { refusal = rule() })
	w.events = append(w.events, events...)
	if refusal != nil {
		return refusal
	}
	return err
}

// do is run for a rule that is never refused.
func (w *World) do(rule func(), involved ...Creature) error {
	return w.run(func() *event.Rejection { rule(); return nil }, involved...)
}

// Events returns what has happened since it was last called.
func (w *World) Events() (events []event.Event) {
	events, w.events = w.events, nil
	return events
}

// Describe words an event in English, with names in place of ids.
func (w *World) Describe(e event.Event) string {
	return w.kernel.Catalog.Messages().Format(e, func(_, id string) string { return w.kernel.NameOf(id) })
}

// Now is the round that the clock shows.
func (w *World) Now() int { return w.kernel.Now() }

// Advance moves the clock on. Effects tick and run out.
func (w *World) Advance(rounds int) error {
	if rounds < 0 {
		return errors.New("the clock cannot go back")
	}
	return w.do(func() { w.kernel.Advance(rounds) })
}

// RollScores rolls a new character's ability scores.
func (w *World) RollScores() (scores catalog.Scores, err error) {
	err = w.do(func() { scores = w.kernel.RollScores() })
	return scores, err
}

// Create makes the sheet of a 1st-level character from rolled scores.
func (w *World) Create(draft catalog.Draft, rolled catalog.Scores) (sheet catalog.Sheet, err error) {
	err = w.run(func() *event.Rejection {
		made, refused := w.kernel.Create(draft, rolled)
		if refused == nil {
			sheet = made.Sheet()
		}
		return refused.First()
	})
	return sheet, err
}

// Join adds a character at the rear of the party.
func (w *World) Join(sheet catalog.Sheet) (Creature, error) {
	if err := w.kernel.Muster([]catalog.Sheet{sheet}); err != nil {
		return Creature{}, err
	}
	return Creature{w.kernel.Party[len(w.kernel.Party)-1]}, nil
}

// Party returns the characters in marching order, the dead included.
func (w *World) Party() Party { return wrap(w.kernel.Party) }

// Reorder sets the marching order, which must name each member once.
func (w *World) Reorder(ids ...string) error {
	party, err := w.kernel.Party.Reordered(ids)
	if err == nil {
		w.kernel.Party = party
	}
	return err
}

// Spawn brings in a monster, and rolls its hit points.
func (w *World) Spawn(monsterID string) (monster Creature, err error) {
	template := w.kernel.Catalog.Monster(monsterID)
	if template == nil {
		return monster, fmt.Errorf("there is no monster called %q", monsterID)
	}
	err = w.do(func() { monster.c = w.kernel.Spawn(template, 0) })
	return monster, err
}

// SpawnAdventurers brings in a rival party, of high level if expert.
func (w *World) SpawnAdventurers(count int, expert bool) (rivals []Creature, err error) {
	if count < 1 || count > catalog.MaxGroup {
		return nil, fmt.Errorf("a party must have from 1 to %d members", catalog.MaxGroup)
	}
	err = w.do(func() {
		members, _ := w.kernel.SpawnAdventurers(count, expert)
		rivals = wrap(members)
	})
	return rivals, err
}

// Attack makes one melee attack: with the first weapon in hand, a monster's first attack, or else unarmed.
func (w *World) Attack(attacker, defender Creature) (hit bool, err error) {
	err = w.run(func() *event.Rejection {
		attack := kernel.Attack{Attacker: attacker.c, Defender: defender.c, Large: attacker.c.Large(), Lit: true}
		wielded := attacker.c.Inventory.Wielded
		if form := attacker.c.Form(); form != nil && len(form.Attacks) > 0 {
			attack.Natural = &form.Attacks[0][0]
		} else if i := slices.IndexFunc(wielded, func(item *kernel.Item) bool { return item.Template().Has(catalog.Melee) }); i >= 0 {
			attack.Weapon = wielded[i]
		}
		refusal := w.kernel.CheckAttack(&attack).First()
		hit = refusal == nil && w.kernel.Attack(&attack)
		return refusal
	}, attacker, defender)
	return hit, err
}

// RollSave rolls a saving throw against something that is not magical.
func (w *World) RollSave(c Creature, against catalog.SaveCategory, modifier int) (passed bool, err error) {
	if !slices.Contains(against.Choices(), string(against)) {
		return false, fmt.Errorf("%q is not a saving throw", against)
	}
	err = w.do(func() { passed = w.kernel.Save(against, modifier, &kernel.Moment{Target: c.c}) }, c)
	return passed, err
}

// CheckMorale reports whether a monster fights on.
func (w *World) CheckMorale(c Creature) (held bool, err error) {
	err = w.do(func() {
		score, modifier := c.c.Morale()
		held = score == 0 || w.kernel.CheckMorale(c.c.ID, c.c, &kernel.Nerve{}, score, modifier)
	}, c)
	return held, err
}

// RollReaction returns how a stranger takes to the party: attacks, hostile, uncertain, indifferent or friendly.
func (w *World) RollReaction(stranger Creature, modifier int) (reaction string, err error) {
	err = w.do(func() { reaction = w.kernel.RollReaction(stranger.c, nil, modifier) }, stranger)
	return reaction, err
}

// Cast casts a memorized spell. With no mode it is cast in its first.
func (w *World) Cast(caster Creature, spell event.PreparedSpell, mode string, targets ...Creature) error {
	return w.run(func() *event.Rejection {
		casting := kernel.Casting{Caster: caster.c, SpellID: spell.SpellID, Reversed: spell.Reversed, Mode: mode, Aim: kernel.Aim{Targets: unwrap(targets)}}
		refusal := w.kernel.CheckCast(&casting).First()
		if refusal == nil {
			w.kernel.Cast(&casting)
		}
		return refusal
	}, append(slices.Clip(targets), caster)...)
}

// TurnUndead has a cleric turn some undead.
func (w *World) TurnUndead(cleric Creature, undead ...Creature) error {
	return w.run(func() *event.Rejection {
		refusal := w.kernel.CheckTurn(cleric.c)
		if refusal == nil {
			w.kernel.Turn(cleric.c, unwrap(undead))
		}
		return refusal
	}, append(slices.Clip(undead), cleric)...)
}

// Apply makes an outcome happen to a creature: damage, healing, death, gains or
// an effect. Take any effect from the catalog. It reports false if a save or an
// immunity spared the creature.
func (w *World) Apply(c Creature, outcome catalog.Outcome) (landed bool, err error) {
	if outcome.Effect != nil && outcome.Effect.Origin == nil {
		return false, errors.New("an effect must come from the catalog")
	}
	origin := &w.kernel.System.Entry
	err = w.do(func() {
		landed = w.kernel.Apply(&outcome, &kernel.Owner{Traits: &catalog.Traits{Origin: origin}, Subject: c.c}, kernel.Moment{Target: c.c, Origin: origin, Level: 1})
	}, c)
	return landed, err
}
