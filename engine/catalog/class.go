package catalog

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
)

// A Class is a character class.
type Class struct {
	Entry
	Size            string              `json:"size" shape:"enum=small|medium|large|huge"` // By default medium.
	Race            string              `json:"race" shape:"default=human"`
	Requires        Scores              `json:"requires"`                             // Least scores.
	PrimeRequisites []Score             `json:"prime_requisites"`                     // With one, the usual table gives the XP bonus.
	XPBonus         []XPBonus           `json:"xp_bonus"`                             // In place of that table: the first line that the scores meet.
	NeverLowers     []Score             `json:"never_lowers"`                         // Scores that cannot be traded away at creation.
	HitDie          dice.Expr           `json:"hit_die" shape:"required"`             // Rolled at each level up to last_hit_die.
	LastHitDie      int                 `json:"last_hit_die" shape:"default=9,min=1"` // The last level that rolls.
	HPAfter         int                 `json:"hp_after" shape:"default=1,min=0"`     // Hit points for each later level.
	AdvancesAs      string              `json:"advances_as" shape:"ref=classes"`      // A class whose xp, thac0 and saves it uses.
	MaxLevel        int                 `json:"max_level" shape:"min=1,max=100"`      // By default as many as xp lists.
	XP              []int               `json:"xp" shape:"required,min=1,max=100"`    // What each level needs, from 0.
	THAC0           Bands[int]          `json:"thac0" shape:"keyed,required,min=1"`   // By level.
	Saves           Bands[Saves]        `json:"saves" shape:"keyed,required,min=1"`   // By level: death, wands, paralysis, breath, spells.
	HighLevels      *HighLevels         `json:"high_levels"`                          // More levels, for a rule that raises level_cap.
	Armour          []string            `json:"armour" shape:"ref=word"`              // The armour and shields that it can use, or "any".
	Weapons         []string            `json:"weapons" shape:"ref=word"`             // The weapons that it can use, or "any".
	TooBig          []string            `json:"too_big" shape:"ref=word"`             // Weapons that it cannot use even so.
	Languages       []string            `json:"languages" shape:"ref=languages"`      // Those it starts with.
	Titles          []string            `json:"titles"`                               // By level.
	Infravision     int                 `json:"infravision" shape:"min=0"`            // In feet.
	Skills          map[Skill][]int     `json:"skills"`                               // A chance for each skill, or a list of them by level.
	Untrained       bool                `json:"untrained"`                            // It stands for having no class: its members are of level 0, and no player can choose it.
	TurnsUndead     bool                `json:"turns_undead"`                         // It turns as a cleric of its level.
	Magic           *Magic              `json:"magic"`                                // Its spell casting.
	Scrolls         *ScrollUse          `json:"scrolls"`                              // It reads scrolls though it casts no spells.
	Kit             map[string][]string `json:"kit" shape:"enum=basic|expert|packed"` // What a rival adventurer of this class wears and wields, by tier, and has packed.
	Traits
}

// HighLevels carries a class's tables on. Its saves, spells and skills stay as they last were.
type HighLevels struct {
	XP    int        `json:"xp" shape:"required,min=1,max=1000000"` // What each further level costs.
	THAC0 Bands[int] `json:"thac0" shape:"keyed,required,min=1"`    // By level, to the highest that there is.
}

// A Skill is something that a character may try, with a chance to roll under.
type Skill string

// Choices lists the valid values.
func (Skill) Choices() []string {
	return []string{
		"listening", "secret_doors", "room_traps", "construction", "hide_in_dungeon", "open_doors", "open_locks", "treasure_traps",
		"hide_in_shadows", "move_silently", "climb", "pick_pockets", "read_languages", "hide_in_woods", "back_stab",
	}
}

// Die is what the skill is rolled on.
func (s Skill) Die() int {
	if slices.Index(s.Choices(), string(s)) <= slices.Index(s.Choices(), "open_doors") {
		return 6
	}
	return 100
}

// XPBonus is a percentage for having certain scores.
type XPBonus struct {
	Percent int `json:"percent" shape:"required,min=-100,max=100"`
	Scores
}

// Magic is how a class casts.
type Magic struct {
	Kind   string         `json:"kind" shape:"required,enum=arcane|divine"` // Arcane casters keep a book.
	List   string         `json:"list" shape:"ref=classes"`                 // The class whose spells it uses. By default its own.
	Spells map[string]int `json:"spells" shape:"ref=spells"`                // More spells, each with its level.
	Slots  Bands[[]int]   `json:"slots" shape:"keyed,required,min=1"`       // By level, the spells a day of each spell level.
}

// ScrollUse lets a class read scrolls.
type ScrollUse struct {
	Kind    string `json:"kind" shape:"required,enum=arcane|divine"`
	Level   int    `json:"level"`   // From this level on.
	Misread Chance `json:"misread"` // The chance that the spell is wasted.
}

// SpellLevel returns the level at which the class casts spell, or 0 if it cannot.
func (c *Class) SpellLevel(spell *Spell) int {
	if c.Magic == nil {
		return 0
	}
	if level, own := c.Magic.Spells[spell.ID]; own {
		return level
	}
	return cmp.Or(spell.Lists[c.ID], spell.Lists[c.Magic.List])
}

// Slots returns how many spells of a spell level a character can memorize.
func (c *Class) Slots(level, spellLevel int) int {
	if c.Magic == nil || level < c.Magic.Slots[0].Span.Low {
		return 0
	}
	if slots := c.Magic.Slots.At(level); spellLevel >= 1 && spellLevel <= len(slots) {
		return slots[spellLevel-1]
	}
	return 0
}

// Casts reports whether the class casts that kind of magic.
func (c *Class) Casts(kind string) bool { return c.Magic != nil && c.Magic.Kind == kind }

// An Option is a choice at creation besides the class, such as an ancestry.
type Option struct {
	Entry
	Only     []string `json:"only" shape:"ref=word"` // The classes or races that may take it.
	Requires Scores   `json:"requires"`              // Least scores.
	Adjust   Scores   `json:"adjust"`                // Added to the scores, within 3 to 18.
	Traits
}

// A Party is some characters, in marching order.
type Party struct {
	Entry
	Members []Sheet `json:"members" shape:"required,min=1,max=100"`
	Company
}

// A Company is what an export brings from another game, besides the members.
type Company struct {
	Packs   []string     `json:"packs,omitempty"`                       // The packs that the party needs.
	Allies  []SealedAlly `json:"allies,omitempty" shape:"max=500"`      // Its beasts and followers, and members who are away.
	Memory  string       `json:"memory,omitempty" shape:"max=30000000"` // The date, and what packs and plugins remember, encoded.
	Bundled Bundle       `json:"bundled,omitzero"`                      // What the party has of an osrlib adventure's own content.
}

// A Bundle is some content in osrlib's layout.
type Bundle struct {
	Monsters []Value `json:"monsters,omitempty"`
	Items    []Value `json:"items,omitempty"`
	Spells   []Value `json:"spells,omitempty"`
}

// A SealedAlly is a creature that is brought from another game.
type SealedAlly struct {
	Name   string `json:"name,omitempty"`                       // What the players know it as. It is only for the reader.
	Sealed string `json:"sealed" shape:"required,max=30000000"` // What it is, with its load and its effects, encoded.
}

// A Stack is some units of a mundane item.
type Stack struct {
	ItemID   string `json:"item_id" shape:"required,ref=items"`
	Quantity int    `json:"quantity" shape:"required,min=1,max=1000000"`
}

// A Sheet is a character as a party file writes one. Nothing in it is rolled.
type Sheet struct {
	Name      string       `json:"name" shape:"required,min=1,max=200"`
	ClassID   string       `json:"class_id" shape:"required,ref=classes"`
	Race      string       `json:"race,omitempty"` // By default the class's.
	Level     int          `json:"level" shape:"default=1,min=1,max=100"`
	XP        *int         `json:"xp,omitempty" shape:"min=0"` // By default the least for the level.
	Scores    Scores       `json:"scores" shape:"required"`
	Alignment Alignment    `json:"alignment" shape:"default=neutral"`
	MaxHP     int          `json:"max_hp" shape:"required,min=1,max=10000"`
	CurrentHP *int         `json:"current_hp,omitempty" shape:"min=0"`              // By default max_hp.
	Options   []string     `json:"options,omitempty" shape:"ref=options"`           // Creation options.
	Languages []string     `json:"extra_languages,omitempty" shape:"ref=languages"` // Besides the class's.
	Equipped  []string     `json:"equipped,omitempty" shape:"ref=items,max=1000"`   // Worn or wielded, one of each.
	Carried   []string     `json:"carried,omitempty" shape:"ref=items,max=1000"`    // In the pack, one shop lot of each.
	Loose     []Stack      `json:"loose,omitempty" shape:"max=10000"`               // In the pack, by the unit: such as 7 arrows.
	Magic     []SealedItem `json:"magic_items,omitempty" shape:"max=1000"`          // As an export writes them. By hand, list them under equipped or carried.
	Purse     event.Coins  `json:"purse,omitzero"`
	Valuables []Valuable   `json:"valuables,omitempty" shape:"max=10000"`            // Gems and jewellery.
	SpellBook []string     `json:"spell_book,omitempty" shape:"ref=spells,max=1000"` // An arcane caster's.
	Memorized []string     `json:"memorized,omitempty" shape:"ref=spells,max=1000"`  // Ready to cast.
	Sealed    string       `json:"sealed,omitempty" shape:"max=30000000"`            // As an export writes it: effects, conditions and what packs remember, encoded.
}

// A SealedItem is a magic item that is brought from another game.
type SealedItem struct {
	Name     string `json:"name,omitempty"` // What the players know it as. It is only for the reader.
	Equipped bool   `json:"equipped,omitempty"`
	Sealed   string `json:"sealed" shape:"required,max=100000"` // What it is, with its charges and any curse, encoded so as not to spoil them.
}

// A Valuable is a gem or a piece of jewellery on a sheet.
type Valuable struct {
	Kind   string `json:"kind" shape:"required,enum=gem|jewellery"`
	Name   string `json:"name,omitempty"`
	GP     int    `json:"value_gp" shape:"required,min=0,max=1000000000"`
	Weight int    `json:"weight_coins" shape:"default=1,min=0,max=1000000"`
}
