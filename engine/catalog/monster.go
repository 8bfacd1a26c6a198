package catalog

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/english"
)

// A Monster is a stat block.
type Monster struct {
	Entry
	Plural string `json:"plural"` // Needed only where the rules of English would not give it.
	// What goes before one of it. Without this, a plural, a family or its own appearing, its name is told
	// bare, as a person's is.
	Article   string  `json:"article" shape:"enum=a|an|the|none"`
	Family    string  `json:"family"`                    // What players call it, where variants look alike.
	AC        int     `json:"ac" shape:"min=-20,max=20"` // Descending. Armour that it wears replaces it.
	AlwaysHit bool    `json:"always_hit"`                // It has no AC: every attack hits.
	HD        HitDice `json:"hd" shape:"required"`       // Hit Dice, with a star for each special ability.
	HP        int     `json:"hp" shape:"min=0"`          // Fixed hit points, in place of a roll.
	// Such as "2 x claw (1d3), bite (1d6 + poison) or rock (2d6, range 60)". With "weapon (1d6 or by
	// weapon + 1)", what it wields sets the damage, and a bow lets it shoot.
	Attacks Routines `json:"attacks"`
	THAC0   int      `json:"thac0"` // By default it follows from hd.
	// Hit Dice, "NH", or a class and level such as "elf 1". By default its own Hit Dice.
	SavesAs     string      `json:"saves_as"`
	Saves       Saves       `json:"saves"`                                     // The five numbers, in place of saves_as.
	Movement    []Movement  `json:"movement"`                                  // Feet per turn, or a table of them by way of moving.
	Infravision int         `json:"infravision" shape:"min=0"`                 // In feet. Within it, magical darkness does not spoil its attacks.
	Morale      int         `json:"morale" shape:"min=2,max=12"`               // With none, it never checks.
	Alignment   []Alignment `json:"alignment"`                                 // One, or the options.
	Usually     Alignment   `json:"usually"`                                   // The option taken when nobody chooses.
	Size        string      `json:"size" shape:"enum=small|medium|large|huge"` // Large is bigger than a human; huge is bigger than an ogre.
	Intelligent *bool       `json:"intelligent"`                               // It stops for treasure, not food. By default only persons do.
	XP          int         `json:"xp" shape:"min=0"`                          // By default it follows from hd.
	// How many are met. Outdoors, a row of wanderers with no count takes the figure for a lair.
	Appearing Appearing       `json:"appearing"`
	Treasure  MonsterTreasure `json:"treasure"`  // Its treasure types.
	Unwritten []string        `json:"unwritten"` // Its abilities that no pack runs, which are left to the referee.
	Traits
}

// Label is what players call one: "Giant Centipede", where the name is "Centipede, Giant".
func (m *Monster) Label() string {
	if m.Family != "" {
		return m.Family
	}
	return english.Spoken(m.Name)
}

// Movement is one way of moving.
type Movement struct {
	Way  string `shape:"key"`
	Rate int    `shape:"value,min=0,max=10000"`
}

// Appearing is how many of a monster are met: dice or a number.
type Appearing struct {
	Dungeon dice.Expr `json:"dungeon" shape:"short"`
	Lair    dice.Expr `json:"lair"`
}

// MonsterTreasure is what a monster owns.
type MonsterTreasure struct {
	Carried []string `json:"carried" shape:"ref=treasures"`    // Rolled for each monster or for the group, as the type says.
	Lair    []string `json:"lair" shape:"short,ref=treasures"` // Rolled for a keyed lair.
	GP      int      `json:"gp" shape:"min=0"`                 // Added to the lair's hoard.
}

// An Attack is one of a monster's attacks.
type Attack struct {
	Name    string
	Count   int
	Damage  dice.Expr
	Riders  []string // abilities that hear its hits
	Range   int      // above 0 for a missile
	Special bool     // left to an ability

	ByWeapon    bool // a weapon in hand replaces Damage
	WeaponBonus int  // added to that weapon's damage
}

// Routines are the alternative sets of attacks that a monster can make in a round.
type Routines [][]Attack

var (
	attackPattern = regexp.MustCompile(`^(?:(\d{1,2})\s*x\s+)?([^(),]+?)\s*\(([^()]*)\)\s*(,|or\s|$)\s*`)
	detailBreak   = regexp.MustCompile(`,|\+\s*(?:[a-ce-z]|d[a-z])`) // a + before dice is part of them
	rangeDetail   = regexp.MustCompile(`^range (\d{1,4})'?$`)
	weaponDetail  = regexp.MustCompile(`\s+or by weapon(?:\s*([+-])\s*(\d{1,2})\b)?`)
	riderDetail   = regexp.MustCompile(`^[a-z][a-z_ /-]+[a-z0-9_ /-]*$`)
)

// UnmarshalText reads attacks as a stat block prints them.
func (r *Routines) UnmarshalText(text []byte) error {
	*r = nil
	var routine []Attack
	for len(strings.TrimSpace(string(text))) > 0 {
		parts := match(attackPattern, text)
		if parts == nil {
			return fmt.Errorf(`cannot read %.40q; write attacks like "2 x claw (1d3), bite (1d6 + poison) or weapon (1d8)"`, text)
		}
		attack := Attack{Name: parts[2], Count: max(number(parts[1]), 1)}
		if err := attack.readDetails(parts[3]); err != nil {
			return err
		}
		routine = append(routine, attack)
		if parts[4] != "," {
			*r, routine = append(*r, routine), nil
		}
		text = []byte(strings.ToLower(strings.TrimSpace(typography.Replace(string(text))))[len(parts[0]):])
	}
	if routine != nil {
		*r = append(*r, routine)
	}
	return nil
}

func (a *Attack) readDetails(details string) error {
	if by := weaponDetail.FindStringSubmatch(details); by != nil {
		a.ByWeapon, a.WeaponBonus = true, number(by[2])
		if by[1] == "-" {
			a.WeaponBonus = -a.WeaponBonus
		}
		details = strings.Replace(details, by[0], "", 1)
	}
	for details != "" {
		end := len(details)
		if at := detailBreak.FindStringIndex(details); at != nil {
			end = at[0]
		}
		detail := strings.TrimSpace(details[:end])
		details = details[min(end+1, len(details)):]
		switch feet := rangeDetail.FindStringSubmatch(detail); {
		case detail == "special":
			a.Special = true
		case feet != nil:
			a.Range = number(feet[1])
		case riderDetail.MatchString(detail):
			a.Riders = append(a.Riders, detail)
		case !a.Damage.IsZero():
			return fmt.Errorf("%s has two amounts of damage, %s and %.40q; join them with +, or write two attacks", a.Name, a.Damage, detail)
		default:
			if err := a.Damage.UnmarshalText([]byte(detail)); err != nil {
				return err
			}
		}
	}
	return nil
}
