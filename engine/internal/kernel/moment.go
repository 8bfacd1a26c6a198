package kernel

import (
	"math"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// A Moment is something that is happening: what a hook hears, and the cause
// that a rule is given. Source acts, and Target is acted on.
type Moment struct {
	Source, Target *Creature
	Origin         *catalog.Entry // the entry that caused it
	Item           *Item          // the weapon or device
	Spell          *catalog.Spell
	Level          int          // of the caster
	Stream         *dice.Stream // by default combat
	Marks          Marks
	Name           string   // of the attack, save category, skill or command
	Types          []string // of damage
	Tags           []string // that hooks have added
	Amount         int      // the figure before hooks change it

	Dice    dice.Expr
	Rolls   []int
	Natural int // what the dice show
	Needed  int

	Details *Details

	tally      tally
	roll       rollState
	attack     *catalog.Attack
	instigator *Creature // the source of what a hook heard
	descending bool
	apparent   bool
	stopped    bool
}

// Details are the parts of a moment that few have.
type Details struct {
	Targets   []*Creature
	Place     string
	Edge      string // that leads to Place
	From, To  int    // of a move along the battle line
	Args      catalog.Value
	Effect    *catalog.Effect // that is about to attach
	Event     event.Event
	Excess    int              // damage beyond 0 hit points
	SlotLevel int              // the spell level whose slots are being counted
	Refusal   *event.Rejection // set by an allow hook
	// CommandArgs stands in for Args when a command is checked. Few hooks read them, and every offer is checked.
	CommandArgs func() catalog.Value
	// Default runs the step that an instead hook replaces.
	Default func(*Moment)
	// Choose replaces the action of the creature that is about to act.
	Choose func(declaration catalog.Value) error
	// Menu is set while a command lists its offers.
	Menu *Menu
	// Shares is the sum of the members' shares, when they come home.
	Shares int
	// Keep says that a spell's memorized copy is not spent.
	Keep bool

	damage    *Moment
	dispelled *event.MagicDispelled
	results   *tableResults
}

// Detail returns the details of m, making them if need be.
func (m *Moment) Detail() *Details {
	if m.Details == nil {
		m.Details = &Details{}
	}
	return m.Details
}

// Marks are facts about a moment.
type Marks uint16

// The marks, in the order of [Marks.Names].
const (
	meleeMark Marks = 1 << iota
	missileMark
	attackMark
	backStabMark
	largeAttackerMark
	MagicalMark
	spellMark
	deviceMark
	breathMark
	TrapMark
	chargingMark
	harmfulMark
	destroysMark
	potionMark
	equipMark
)

var markNames = [...]string{
	"melee", "missile", "attack", "back_stab", "large_attacker", "magical", "spell", "device", "breath", "trap", "charging", "harmful",
}

// Names lists the marks as packs write them.
func (Marks) Names() []string { return markNames[:] }

// Is reports whether word describes what is happening: a mark, a damage type,
// a tag, its name, or the item, spell, effect or entry behind it.
func (m *Moment) Is(word string) bool {
	if i := slices.Index(markNames[:], word); i >= 0 && (word != "breath" || m.Name != word) {
		return m.Marks&(1<<i) != 0
	}
	if m.Details != nil && m.Details.Effect != nil && m.Details.Effect.Is(word) {
		return true
	}
	return word == "anything" || word == m.Name || slices.Contains(m.Types, word) || slices.Contains(m.Tags, word) ||
		m.Item != nil && m.Item.def.Is(word) || m.Spell != nil && slices.Contains(m.Spell.Tags, word) ||
		m.Origin != nil && slices.Contains(m.Origin.Lineage, word)
}

func (m *Moment) isAny(words []string) bool {
	return slices.ContainsFunc(words, m.Is)
}

// fresh returns the situation of m, with nothing yet rolled or changed.
func (m *Moment) fresh() Moment {
	fresh := *m
	fresh.tally, fresh.roll, fresh.stopped, fresh.descending = tally{}, rollState{}, false, false
	fresh.Amount, fresh.Natural, fresh.Needed, fresh.Rolls = 0, 0, 0, nil
	return fresh
}

func (m *Moment) itemHears(point hook.Point) bool {
	return m.Item != nil && (m.Item.def.Hears.Has(point) || m.Item.Mark != "" || m.Item.abilities != nil)
}

// Changed counts something that a script did as having had an effect.
func (w *World) Changed() { w.changes++ }

// Stop calls off what is about to happen: an attack, a spell or a death.
func (m *Moment) Stop() { m.stopped = true }

// DamageRoll returns the damage that an attack will roll if it hits.
func (m *Moment) DamageRoll() *Moment {
	if m.Detail().damage == nil {
		damage := m.fresh()
		damage.Dice, damage.Details = dice.Expr{}, nil
		m.Details.damage = &damage
	}
	return m.Details.damage
}

// A tally gathers the changes that hooks make to one figure.
type tally struct {
	lasting, passing   int
	best, worst        int // of the effects that do not come from items
	set, improved      int
	factor             float64 // less one
	stacks             []stack
	hasSet, hasImprove bool
}

type stack struct {
	name        string
	best, worst int
}

func (t *tally) passingBonus() int {
	sum := t.passing + t.best + t.worst
	for _, s := range t.stacks {
		sum += s.best + s.worst
	}
	return sum
}

func (t *tally) bonus() int { return t.lasting + t.passingBonus() }

func (t *tally) multiply(by float64) { t.factor = (t.factor+1)*by - 1 }

func (t *tally) scale(n int) int {
	if t.factor == 0 {
		return n
	}
	const limit = 1e9
	return int(math.Floor(min(max(float64(n)*(t.factor+1), -limit), limit) + 1e-9))
}

// Value is the figure as the hooks so far have left it.
func (m *Moment) Value() int {
	t, sign, value := &m.tally, 1, m.Amount
	if m.descending {
		sign = -1
	}
	if t.hasSet {
		value = t.set
	}
	value += sign * t.lasting
	if t.hasImprove && sign*t.improved > sign*value {
		value = t.improved
	}
	return t.scale(value + sign*t.passingBonus())
}

// An Adjustment is one change that an entry made to a figure.
type Adjustment struct {
	By        *catalog.Entry
	Point     hook.Point
	Subject   *Creature
	Operation catalog.Operation
	Amount    float64
}
