package catalog

import (
	"slices"

	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/hook"
)

// Traits are what a class, monster, item, condition, effect, ability, house rule
// or area gives to its subject while it is live.
type Traits struct {
	Tags                []string   `json:"tags" shape:"ref=tag"`                   // Words that `only`, `except` and `is` can test.
	Abilities           []*Ability `json:"abilities"`                              // Shared behaviour by id, each true or a table of params.
	Immune              []string   `json:"immune" shape:"ref=word"`                // Conditions, damage types and tags that do nothing to it.
	ImmuneUnlessMagical []string   `json:"immune_unless_magical" shape:"ref=word"` // Damage that harms it only when magical.
	AlwaysSaves         []string   `json:"always_saves" shape:"ref=word"`          // Magic against which it saves with no roll.
	HarmedOnlyBy        []string   `json:"harmed_only_by" shape:"ref=word"`        // Nothing else damages it.
	Halves              []string   `json:"halves" shape:"ref=word"`                // Damage that it takes half of; "anything" for all.
	ScarredBy           []string   `json:"scarred_by" shape:"ref=word"`            // Damage that regeneration cannot mend.
	SlainBy             []string   `json:"slain_by" shape:"ref=word"`              // Melee hits that kill it outright.
	Prevents            Bars       `json:"prevents"`                               // Any of acting, defending, attacking, seeing, casting, turning, moving, healing, magical_healing, being_seen, standing_ground, magic.
	WeaponTypes         []string   `json:"weapon_types" shape:"ref=damage_types"`  // Damage types that its weapons gain.
	WeaponDice          dice.Expr  `json:"weapon_dice"`                            // Extra damage that its weapons deal.
	Prefers             *Filter    `json:"prefers"`                                // Whom it attacks when it has the choice, unless a player chooses.
	Light               *Light     `json:"light"`                                  // The light that it sheds.
	Darkness            *Darkness  `json:"darkness"`                               // It smothers light.
	Aura                *Aura      `json:"aura"`                                   // Hooks and modifiers for those near it.
	Action              *Action    `json:"action"`                                 // Something that it may do in place of attacking, or with `during` outside battle.
	Actions             []*Action  `json:"actions" shape:"keyed,max=100"`          // Several such, by name.
	// Hooks come from the keys modify, set, improve, multiply, allow, value, before, instead, rolled, on and show.
	Hooks []Hook `shape:"keys=modify|set|improve|multiply|allow|value|before|instead|rolled|on|show"`

	Origin *Entry
	// Weight is about the bytes of an effect or a monster that was made as a game ran.
	Weight int
	// Hears holds the points of Hooks, and those of the abilities too.
	Hears hook.Set
}

// Bars is a set of things that a creature cannot do.
type Bars uint16

// The things that can be barred, in the order of [Bars.Names].
const (
	Acting Bars = 1 << iota
	Defending
	Attacking
	Seeing
	Casting
	Turning
	Moving
	Healing
	MagicalHealing
	BeingSeen
	StandingGround
	AnyMagic
)

// Names lists the bars as packs write them.
func (Bars) Names() []string {
	return []string{
		"acting", "defending", "attacking", "seeing", "casting", "turning", "moving",
		"healing", "magical_healing", "being_seen", "standing_ground", "magic",
	}
}

// Light is a source of light.
type Light struct {
	Radius      int  `json:"radius" shape:"short,required,min=1,max=300"` // In feet.
	Daylight    bool `json:"daylight"`                                    // It is as bright as day, and so conspicuous too.
	Conspicuous bool `json:"conspicuous"`                                 // When it is carried, it draws wandering monsters.
}

// Darkness is magical darkness.
type Darkness struct {
	Radius            int  `json:"radius" shape:"min=0,max=600"` // How far it spreads from a cell or a stranger, in feet.
	BlocksInfravision bool `json:"blocks_infravision"`           // Even infravision fails in it.
}

// An Aura lends its hooks and modifiers to the creatures near its living source.
type Aura struct {
	Target Filter `json:"target"` // Who is inside it.
	// Hooks are written as they are anywhere else.
	Hooks []Hook `shape:"keys=modify|set|improve|multiply|allow|value|before|instead|rolled|on|show"`
	// Lent is the hooks, as traits.
	Lent *Traits
}

// An Ability is named, shared behaviour. Whoever lists it gets a copy made with
// its own params.
type Ability struct {
	Entry
	Traits
	// Rider says that attacks name it, and that it hears only those.
	Rider bool
}

// A Condition is a named state that a creature can be in.
type Condition struct {
	Entry
	Traits
	Hidden bool `json:"hidden"` // Players cannot see it on a foe.
}

// A DamageType is a key that damage presents to defences.
type DamageType struct {
	Entry
	Element   bool     `json:"element"`                     // Resistance per die applies to it.
	HarmsOnly []string `json:"harms_only" shape:"ref=word"` // It harms only these, and passes their harmed_only_by.
}

// A Tag is a word for `only`, `except` and `is`.
type Tag struct{ Entry }

// A Language is a tongue that characters can know.
type Language struct {
	Entry
	Choosable bool      `json:"choosable" shape:"default=true"` // A clever character can pick it.
	Speakers  []string  `json:"speakers" shape:"ref=word"`      // The monsters that know it, by id or tag.
	Alignment Alignment `json:"alignment"`                      // It is known by all of this alignment who think: characters, its speakers, and any monster that has another language.
}

// A Rule is a house rule. It hears everyone.
type Rule struct {
	Entry
	Traits
	Enabled *bool `json:"enabled"` // Whether it is on unless a game says otherwise. The default is its pack's.
}

// Tagged reports whether word is a tag of t, or one of its abilities or their tags.
func (t *Traits) Tagged(word string) bool {
	return slices.Contains(t.Tags, word) ||
		slices.ContainsFunc(t.Abilities, func(a *Ability) bool { return slices.Contains(a.Lineage, word) || a.Tagged(word) })
}
