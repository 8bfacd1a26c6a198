package catalog

import (
	"slices"

	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/lists"
)

// An Item is a kind of equipment or magic item. Its tags say what it is: the
// rules read weapon, melee, missile, thrown, splash, blunt, two_handed, slow,
// reload, brace, charge, armour, heavy, shield, ring, worn, ammunition, ration, water,
// tinder, spike and lock_picks.
type Item struct {
	Entry
	Plural   string `json:"plural"`                                  // Needed only where the rules of English would not give it.
	Article  string `json:"article" shape:"enum=a|an|the|some|none"` // What goes before one of it. With the or none, it keeps its capital.
	ListedAs string `json:"listed_as"`                               // Its name in a price list, such as "Torches (6)".
	Cost     *Price `json:"cost"`                                    // For one lot. The shop sells any mundane item that has one.
	Lot      int    `json:"lot" shape:"default=1,min=1,max=1000"`    // How many come for that cost.
	Weight   int    `json:"weight" shape:"min=0,max=100000"`         // In coins.
	// What it holds, in coins. Goods can be given to a magic item that has one.
	Capacity  int       `json:"capacity" shape:"min=0"`
	Damage    dice.Expr `json:"damage"`                        // As a weapon.
	Type      []string  `json:"type" shape:"ref=damage_types"` // Its damage types.
	Ranges    [3]int    `json:"ranges"`                        // The ends of short, medium and long range, in feet.
	MustBeLit bool      `json:"must_be_lit"`                   // Thrown unlit, it does no damage.
	AC        *int      `json:"ac"`                            // For armour, the descending AC that it gives.
	ACBonus   int       `json:"ac_bonus"`                      // For a shield.
	Burns     *Burns    `json:"burns"`                         // It can be lit.

	// With the rule `ammunition`, each shot of this weapon spends one of these from the pack, unless they cost nothing.
	Shoots string `json:"shoots" shape:"ref=items"`
	// While its traits work, these weapons need no ammunition. For `carried` ammunition with no `shot_from`, the default is any.
	Supplies []string `json:"supplies" shape:"ref=word"`
	// Ammunition for these weapons. While it is equipped, each shot spends one and gains its bonus and types.
	ShotFrom   []string `json:"shot_from" shape:"ref=word"`
	FullWeight int      `json:"full_weight" shape:"min=0"` // The most that what it holds adds to a load.
	Keeps      Duration `json:"keeps"`                     // How long what is put in it lasts. By default for good.

	// It is a magic item of this kind.
	Magic string `json:"magic" shape:"enum=armour|misc|potion|ring|rod|staff|wand|scroll|sword|weapon"`
	// What players call it until it is identified.
	Looks string `json:"looks"`
	// Each one passes for one of these, even when identified, and is aimed as that is. What it does is its own `use`.
	PosesAs []string `json:"poses_as" shape:"ref=items,max=100"`
	// Its enchantment: to hit and damage, or to AC.
	Bonus int `json:"bonus"`
	// A greater enchantment against some foes.
	Versus []Versus `json:"versus"`
	// The wearer's armour counts as this, and this item adds nothing.
	FixesAC *int `json:"fixes_ac"`
	// Each one is made of a kind of armour that is rolled.
	AnyArmour bool `json:"any_armour"`
	// Once that is revealed, it cannot be put away.
	Cursed bool `json:"cursed"`
	// Who can use it, such as caster, arcane or divine. By default anyone.
	UsableBy []string `json:"usable_by" shape:"ref=word"`
	// Its traits work from the pack too.
	Carried bool `json:"carried"`
	// Rolled when it is made. Each use spends one.
	Charges  dice.Expr  `json:"charges"`
	Quantity dice.Expr  `json:"quantity"` // How many are found together.
	Wishes   dice.Expr  `json:"wishes"`
	Drains   dice.Expr  `json:"drains"`
	Spells   *Inscribed `json:"spells"`                       // It holds spells, each cast once.
	Use      *Action    `json:"use"`                          // What using it does. A potion or scroll is used up.
	Powers   []*Action  `json:"powers" shape:"keyed,max=100"` // Several uses, by the name that a command gives as its mode.
	Toggles  *Effect    `json:"toggles"`                      // An effect that its wielder can switch on and off.
	Traits

	// Kind holds the tags that the rules read.
	Kind ItemKind
	// Bundled says that it came with an adventure, and is not for sale.
	Bundled bool
}

// ItemKind is a set of the tags that the rules read on items.
type ItemKind uint32

// Those tags, in the order of [ItemKind.Names].
const (
	Weapon ItemKind = 1 << iota
	Melee
	Missile
	Splash
	Blunt
	TwoHanded
	Slow
	Reload
	Brace
	Charge
	Armour
	Heavy
	Shield
	Ring
	Worn
	Ammunition
	Ration
	Water
	Tinder
	Spike
	LockPicks
	Thrown
)

// Names lists the tags as packs write them.
func (ItemKind) Names() []string {
	return []string{
		"weapon", "melee", "missile", "splash", "blunt", "two_handed", "slow", "reload", "brace", "charge",
		"armour", "heavy", "shield", "ring", "worn", "ammunition", "ration", "water", "tinder", "spike", "lock_picks",
		"thrown",
	}
}

// Has reports whether the item has any of those tags.
func (i *Item) Has(kind ItemKind) bool { return i.Kind&kind != 0 }

// Is reports whether word is the item's id, one that it extends, a tag, a damage
// type or its kind of magic item.
func (i *Item) Is(word string) bool {
	return slices.Contains(i.Lineage, word) || slices.Contains(i.Tags, word) || slices.Contains(i.Type, word) ||
		i.Magic != "" && (word == i.Magic || word == "magic") || word == "edged" && i.Kind&(Weapon|Blunt) == Weapon
}

// Power returns the use with that key, the first for no key, or nil.
func (i *Item) Power(key string) *Action {
	for _, power := range i.Powers {
		if power.Key == key || key == "" || power == i.Use && len(i.Powers) == 1 {
			return power
		}
	}
	return nil
}

// Burns is how an item gives light or fire. It is lit with tinder, from another
// such light, or from a member's effect that has the tag flame.
type Burns struct {
	Fuel   string  `json:"fuel" shape:"ref=items"`  // What is used up. By default the item itself.
	Poured bool    `json:"poured"`                  // It is lit on the floor, from the cell's pile.
	Source string  `json:"source"`                  // Its name in events. By default its id.
	Effect *Effect `json:"effect" shape:"required"` // What attaches to its bearer, or to the cell.
}

// Versus is an enchantment against some foes.
type Versus struct {
	Only  []string `json:"only" shape:"required,ref=word"`
	Bonus int      `json:"bonus" shape:"required"`
}

// Inscribed says how the spells in an item are rolled.
type Inscribed struct {
	Count  dice.Expr `json:"count" shape:"short,required"`
	Divine Chance    `json:"divine" shape:"default=1 in 4"` // The chance that they are divine.
}

// A Spell is a spell, with its reverse if it has one. A spell with no modes
// has the keys of its one mode itself; with modes, each is merged over it.
type Spell struct {
	Entry
	Lists   map[string]int `json:"lists" shape:"required,ref=classes"` // Its level on each class's list.
	Tags    []string       `json:"tags" shape:"ref=tag"`               // Words that `only`, `except` and `is` can test.
	Modes   []*Mode        `json:"modes" shape:"keyed,max=100"`        // The ways to cast it, the usual one first.
	Reverse *Reverse       `json:"reverse"`                            // Its reversed form, written like a spell. It inherits only the range.
}

// A Reverse is the reversed form of a spell.
type Reverse struct {
	Name  string  `json:"name" shape:"short,required"`
	Modes []*Mode `json:"modes" shape:"keyed,max=100"`
}

// A Mode is one way to cast a spell.
type Mode struct {
	Key  string `shape:"key"`
	Name string `json:"name"` // What menus call it.
	Power
}

// Form returns the name and modes of the spell or of its reverse.
func (s *Spell) Form(reversed bool) (string, []*Mode) {
	switch {
	case !reversed:
		return s.Name, s.Modes
	case s.Reverse == nil:
		return s.Name, nil
	}
	return s.Reverse.Name, s.Reverse.Modes
}

// Mode returns the mode with that key, the first for no key, or nil.
func (s *Spell) Mode(key string, reversed bool) *Mode {
	_, modes := s.Form(reversed)
	return lists.Find(modes, func(mode *Mode) bool { return mode.Key == key || key == "" })
}

// Level is the spell's lowest level on any list.
func (s *Spell) Level() (lowest int) {
	for _, level := range s.Lists {
		if lowest == 0 || level < lowest {
			lowest = level
		}
	}
	return lowest
}
