package kernel

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/ledger"
)

// Kind says what sort of creature it is, and is the prefix of its id.
type Kind string

// The kinds of creature. An NPC is a rival adventurer, built as a character is.
const (
	Character Kind = "character"
	NPC       Kind = "npc"
	Monster   Kind = "monster"
)

// Side is one of the two sides of an encounter.
type Side string

// The sides.
const (
	PartySide   Side = "party"
	MonsterSide Side = "monsters"
)

// Other returns the opposing side.
func (s Side) Other() Side {
	if s == PartySide {
		return MonsterSide
	}
	return PartySide
}

const dead = "dead"

// A Creature is a character, NPC or monster. Its fields are base values: the
// methods give the live ones, with items and effects applied. Change it only
// through its [World].
type Creature struct {
	ID         string            `json:"id"`
	Kind       Kind              `json:"kind"`
	Side       Side              `json:"side"`
	Name       string            `json:"name,omitempty"`
	Number     int               `json:"number,omitempty"` // tells it from others of its kind
	TemplateID string            `json:"template_id,omitempty"`
	With       catalog.Value     `json:"with,omitempty"` // the keys in which it differs from that
	Away       string            `json:"away,omitempty"` // where it is, if not with the party
	Age        int               `json:"age,omitempty"`  // years gained or lost by magic
	ClassID    string            `json:"class_id,omitempty"`
	Race       string            `json:"race,omitempty"`
	Options    []string          `json:"options,omitempty"`
	Level      int               `json:"level,omitempty"`
	XP         int               `json:"xp,omitempty"`
	Scores     catalog.Scores    `json:"scores,omitzero"`
	Alignment  catalog.Alignment `json:"alignment,omitempty"`
	Languages  []string          `json:"extra_languages,omitempty"`

	MaxHP       int             `json:"max_hp"`
	HP          int             `json:"current_hp"`
	Conditions  []HeldCondition `json:"conditions,omitempty"`
	Drained     int             `json:"drained,omitempty"`    // a monster's lost Hit Dice
	Unhealable  int             `json:"unhealable,omitempty"` // damage that regeneration cannot mend
	LastDamaged int             `json:"last_damaged,omitempty"`
	Death       *Death          `json:"death,omitempty"`

	Inventory        Inventory             `json:"inventory,omitzero"`
	CarryingTreasure bool                  `json:"carrying_treasure,omitempty"` // slows it under basic encumbrance
	SpellBook        []string              `json:"spell_book,omitempty"`
	Memorized        []event.PreparedSpell `json:"memorized_spells,omitempty"`

	DaysWithoutFood  int `json:"days_without_food,omitempty"`
	DaysWithoutWater int `json:"days_without_water,omitempty"`

	Service   *Service `json:"service,omitempty"`    // if it is a hired member
	SavingsCP int      `json:"savings_cp,omitempty"` // its own money, which it does not carry
	Succeeds  []string `json:"succeeds,omitempty"`   // the characters whose player took it over

	Worth *int                     `json:"worth,omitempty"` // XP, if not its template's
	Bond  string                   `json:"bond,omitempty"`  // the effect that keeps it in play
	Muted []string                 `json:"muted,omitempty"` // the effects that are not in force on it
	State map[string]catalog.Value `json:"state,omitempty"` // by entry

	// Disturbed and Forfeit last for a battle round, which never spans a save.
	Disturbed bool         `json:"-"`
	Forfeit   catalog.Bars `json:"-"`

	world    *World
	class    *catalog.Class
	template *catalog.Monster
	form     *catalog.Monster // the template, or what it has become
	wholly   bool             // it has the form's mind and powers too
	effects  []*ledger.Effect
	owners   []Owner
	dormant  []Owner // those of the muted effects
	hears    hook.Set
	bars     catalog.Bars
	radiates bool
	size     string // that an effect gives it
	large    bool
}

// A HeldCondition is one copy of a condition, with the effect that gives it, if any.
type HeldCondition struct {
	Name     string `json:"name"`
	EffectID string `json:"effect_id,omitempty"`
}

// Death records how a creature died.
type Death struct {
	Round     int  `json:"round"`
	Poison    bool `json:"poison,omitempty"`
	Permanent bool `json:"permanent,omitempty"`
}

// Class returns the class of a character or NPC, and nil for a monster.
func (c *Creature) Class() *catalog.Class { return c.class }

// Template returns a monster's stat block, and nil for anyone else.
func (c *Creature) Template() *catalog.Monster { return c.template }

// Form returns the stat block that the creature fights with now, if any.
func (c *Creature) Form() *catalog.Monster { return c.form }

// Effects returns the effects on the creature, oldest first.
func (c *Creature) Effects() []*ledger.Effect { return c.effects }

// Label is what players call the creature, which may be nil.
func (c *Creature) Label() string {
	if c == nil {
		return "something"
	}
	if c.Number > 0 {
		return c.BareLabel() + " " + strconv.Itoa(c.Number)
	}
	return c.BareLabel()
}

// BareLabel is the label without the number that tells it from others of its kind.
func (c *Creature) BareLabel() string {
	name := cmp.Or(c.Guise(), c.Name)
	if name == "" && c.form != nil {
		name = c.form.Label()
	}
	return name
}

// Guise is what an effect makes a stranger look like, or "".
func (c *Creature) Guise() string {
	for _, e := range slices.Backward(c.effects) {
		if e.Def.Looks != "" && c.Kind != Character && !c.mutes(e.ID) {
			return e.Def.Looks
		}
	}
	return ""
}

// Sees reports whether the creature can pick out another, who may be hiding.
func (c *Creature) Sees(other *Creature, hiding bool) bool {
	plain := !hiding && other.Can(catalog.BeingSeen)
	if !c.hearing(hook.ValueSight) {
		return plain
	}
	return c.consult(hook.ValueSight, asInt(plain), &Moment{Source: c, Target: other}) > 0
}

// Alive reports whether the creature is not dead.
func (c *Creature) Alive() bool { return c.Death == nil }

// Can reports whether nothing bars the creature from any of those things.
func (c *Creature) Can(things catalog.Bars) bool { return c.bars&things == 0 }

// Able reports whether the creature can act at all.
func (c *Creature) Able() bool { return c.Can(catalog.Acting) }

// Petrified reports whether the creature is stone.
func (c *Creature) Petrified() bool { return c.Has("petrified") }

// Has reports whether the creature has a condition.
func (c *Creature) Has(condition string) bool {
	for i := range c.Conditions {
		if c.Conditions[i].Name == condition && !c.mutes(c.Conditions[i].EffectID) {
			return true
		}
	}
	return false
}

// barredBy names what bars the creature from something.
func (c *Creature) barredBy(things catalog.Bars) string {
	for _, o := range c.owners {
		switch {
		case o.Traits.Prevents&things == 0:
		case o.Effect != nil && o.Traits == &o.Effect.Def.Traits:
			return c.world.Seeming(o.Effect).Kind
		default:
			return o.Traits.Origin.ID
		}
	}
	return ""
}

// Is reports whether word is the creature's kind, class, race, template, size or
// alignment, or one of its tags, abilities, conditions or effects.
func (c *Creature) Is(word string) bool {
	switch word {
	case "":
		return false
	case "any", "anything", string(c.Kind), string(c.Alignment), c.Race:
		return true
	case "caster", "arcane", "divine":
		if c.class != nil {
			return c.class.Magic != nil && (word == "caster" || c.class.Magic.Kind == word)
		}
	}
	if c.class != nil && !c.wholly && word == "person" || word == c.Size() {
		return true
	}
	for i := range c.owners {
		o := &c.owners[i]
		c.world.Spend(1 + len(o.Traits.Tags)/8)
		if o.Item != nil && (o.Traits == &o.Item.def.Traits || o.Effect != nil) {
			continue // a creature is not its sword
		}
		if o.Effect != nil && o.Effect.Def.Is(word) || slices.Contains(o.Traits.Tags, word) ||
			o.Effect == nil && slices.Contains(o.Traits.Origin.Lineage, word) {
			return true
		}
	}
	return c.dormant != nil && c.isDormant(word)
}

// isAny reports whether the creature is any of those things.
func (c *Creature) isAny(words []string) bool { return slices.ContainsFunc(words, c.Is) }

// Size is small, medium, large or huge.
func (c *Creature) Size() string {
	switch {
	case c.size != "":
		return c.size
	case c.form != nil:
		return cmp.Or(c.form.Size, "medium")
	case c.class != nil:
		return cmp.Or(c.class.Size, "medium")
	}
	return "medium"
}

// Large reports whether the creature is bigger than a human.
func (c *Creature) Large() bool { return c.large }

// hitDice returns a character's level, or a monster's dice less any drained.
func (c *Creature) hitDice() catalog.HitDice {
	if c.template == nil {
		return catalog.HitDice{Count: c.Level}
	}
	hd := c.template.HD
	hd.Count -= c.Drained
	return hd
}

// HD is the count of the creature's Hit Dice, at least 1.
func (c *Creature) HD() int { return max(c.hitDice().Count, 1) }

// refresh rebuilds what follows from the creature's effects, conditions and
// equipment. Everything that changes one of them calls it.
func (c *Creature) refresh() {
	w := c.world
	owners := c.owners[:0]
	if owners == nil {
		owners = make([]Owner, 0, 3+c.Inventory.countEquipped())
	}
	c.form, c.wholly, c.size = nil, false, ""
	if c.template != nil {
		c.form = c.armed()
	}
	for _, e := range c.effects {
		owners = appendOwner(owners, Owner{Traits: &e.Def.Traits, Subject: c, Effect: e})
		if c.mutes(e.ID) {
			continue
		}
		c.size = cmp.Or(e.Def.Size, c.size)
		if form := e.Def.Becomes; form != nil {
			c.form, c.wholly = w.monster(form.Monster, form.With), form.Wholly
		}
	}
	for i, held := range c.Conditions {
		repeated := slices.ContainsFunc(c.Conditions[:i], func(h HeldCondition) bool { return h.Name == held.Name && !c.mutes(h.EffectID) })
		if condition := w.Catalog.Condition(held.Name); condition != nil && !repeated && !c.mutes(held.EffectID) {
			owners = appendOwner(owners, Owner{Traits: &condition.Traits, Subject: c, passing: true})
		}
	}
	for item := range c.Inventory.Equipped {
		owners = w.appendItemEffects(item.appendOwners(owners, c), c, item)
	}
	for _, item := range c.Inventory.Items {
		if item.def.Carried {
			owners = item.appendOwners(owners, c)
		}
		owners = w.appendItemEffects(owners, c, item)
	}
	if c.wholly {
		owners = appendOwner(owners, Owner{Traits: &c.form.Traits, Subject: c})
	} else if c.template != nil {
		owners = appendOwner(owners, Owner{Traits: &c.template.Traits, Subject: c})
	} else {
		owners = appendOwner(owners, Owner{Traits: &c.class.Traits, Subject: c})
	}
	for _, id := range c.Options {
		owners = appendOwner(owners, Owner{Traits: &w.Catalog.Option(id).Traits, Subject: c})
	}
	w.Spend(3*len(owners) + len(c.Inventory.Items)/4 + len(c.Conditions)*len(c.Conditions)/64)
	radiated, size := c.radiates, c.Size()
	c.large = size == "large" || size == "huge"
	c.owners, c.hears, c.bars, c.radiates = owners, hook.Set{}, 0, false
	for i := range owners {
		traits := owners[i].Traits
		c.hears.Join(traits.Hears)
		c.bars |= traits.Prevents
		w.darkened = w.darkened || traits.Darkness != nil
		c.radiates = c.radiates || traits.Aura != nil
	}
	if c.dormant = nil; c.Muted != nil {
		c.setAside()
	}
	if c.Death != nil || c.bars&catalog.Acting != 0 {
		c.bars |= catalog.Acting | catalog.Attacking | catalog.Casting | catalog.Turning | catalog.Moving
	}
	w.anyone.Join(c.hears)
	if radiated || c.radiates {
		w.gatherAuras()
	}
}

// trait reports whether any live entry lists something for which is holds.
func (c *Creature) trait(list func(*catalog.Traits) []string, is func(string) bool) bool {
	for i := range c.owners {
		c.world.Spend(1)
		for _, word := range list(c.owners[i].Traits) {
			c.world.Spend(4)
			if is(word) {
				return true
			}
		}
	}
	return false
}
