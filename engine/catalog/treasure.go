package catalog

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/dice"
)

// A Treasure is a treasure type.
type Treasure struct {
	Entry
	Per   string         `json:"per" shape:"enum=lair|monster|group,default=lair"` // What it is rolled once for.
	Lines []TreasureLine `json:"lines" shape:"required,max=100"`                   // Such as "25%: 1d6x1000 cp", "6d6 gems" or "15%: 2 magic, 1 potion".
}

// A TreasureLine is a chance of some lots.
type TreasureLine struct {
	Chance Chance
	Lots   []TreasureLot
}

// A TreasureLot is an amount of one thing.
type TreasureLot struct {
	Amount dice.Expr
	// Of is a coin, gems, jewellery, magic, or one or more types of magic item.
	Of     []string
	Except string // with magic, a type to roll again
}

// MagicTypes lists the types of magic item that treasure is rolled by.
var MagicTypes = [...]string{"armour", "misc", "potion", "ring", "rod_staff_wand", "scroll", "sword", "weapon"}

var lotPattern = regexp.MustCompile(`^(.+?) ([a-z_/]+?)s?(?: except ([a-z_]+?)s?)?$`)

// thousands finds the comma in 1d6 x 1,000, which does not end a lot.
var thousands = regexp.MustCompile(`(\d),(\d{3})\b`)

// UnmarshalText reads a line.
func (l *TreasureLine) UnmarshalText(text []byte) error {
	*l = TreasureLine{}
	lots := string(text)
	if chance, rest, found := strings.Cut(lots, ":"); found {
		if err := l.Chance.UnmarshalText([]byte(chance)); err != nil {
			return err
		}
		lots = rest
	}
	for written := range strings.SplitSeq(thousands.ReplaceAllString(lots, "$1$2"), ",") {
		parts := match(lotPattern, []byte(written))
		if parts == nil {
			return fmt.Errorf(`%.40q is not an amount of treasure such as "1d6x100 gp", "2d4 gems" or "1 potion"`, written)
		}
		lot := TreasureLot{Of: strings.Split(parts[2], "/"), Except: parts[3]}
		if err := lot.Amount.UnmarshalText([]byte(parts[1])); err != nil {
			return err
		}
		if err := lot.check(); err != nil {
			return err
		}
		l.Lots = append(l.Lots, lot)
	}
	return nil
}

func (lot *TreasureLot) check() error {
	coins := []string{"pp", "gp", "ep", "sp", "cp"}
	known := slices.Concat(coins, []string{"gem", "jewellery", "magic"}, MagicTypes[:])
	for _, name := range lot.Of {
		if !slices.Contains(known, name) || len(lot.Of) > 1 && !slices.Contains(MagicTypes[:], name) {
			return fmt.Errorf("%q is not a kind of treasure; there are %s", name, strings.Join(known, ", "))
		}
	}
	if lot.Except != "" && !slices.Contains(MagicTypes[:], lot.Except) {
		return fmt.Errorf("%q is not a type of magic item", lot.Except)
	}
	limit := 1000
	if slices.Contains(coins, lot.Of[0]) {
		limit = 10_000_000
	}
	if lot.Amount.Min() < 0 || lot.Amount.Max() > limit {
		return fmt.Errorf("%s %s must come to between 0 and %d", lot.Amount, lot.Of[0], limit)
	}
	return nil
}

// Tiered is a table with a column for each tier of play.
type Tiered[T any] struct {
	Basic  Bands[T] `json:"basic" shape:"keyed,required,min=1"`
	Expert Bands[T] `json:"expert" shape:"keyed,required,min=1"`
}

// Column returns the table for a tier.
func (t *Tiered[T]) Column(expert bool) Bands[T] {
	if expert {
		return t.Expert
	}
	return t.Basic
}

// A MagicRow is one result on a table of magic items.
type MagicRow struct {
	Items    []string  `json:"items" shape:"short,required,ref=items"`
	Quantity dice.Expr `json:"quantity"` // In place of the item's own.
	Wishes   dice.Expr `json:"wishes"`   // In place of the item's own.
}

// Hoards holds the tables that treasure is rolled on.
type Hoards struct {
	Gems            Bands[int]                   `json:"gems" shape:"keyed,required,min=1"`                    // Worth in gp.
	Jewellery       dice.Expr                    `json:"jewellery" shape:"required"`                           // Worth in gp.
	JewelleryWeight int                          `json:"jewellery_weight"`                                     // In coins; a gem weighs 1.
	Unguarded       Bands[string]                `json:"unguarded" shape:"keyed,required,ref=treasures,min=1"` // By dungeon level.
	MagicType       Tiered[string]               `json:"magic_type" shape:"required"`
	Magic           map[string]*Tiered[MagicRow] `json:"magic" shape:"enum=armour|misc|potion|ring|rod_staff_wand|scroll|sword|weapon"`
	Armour          Bands[string]                `json:"armour" shape:"keyed,required,ref=items,min=1"` // What a magic suit is made of.
	SpellLevel      Tiered[int]                  `json:"spell_level" shape:"required"`                  // Of a spell on a scroll.
	Sentience       Sentience                    `json:"sentience"`
}

// Sentience holds the tables for swords with minds.
type Sentience struct {
	Purposeful    Chance           `json:"purposeful" shape:"required"`
	Sentient      Chance           `json:"sentient" shape:"required"`
	Intelligence  dice.Expr        `json:"intelligence" shape:"required"`
	Ego           dice.Expr        `json:"ego" shape:"required"`
	Abilities     []string         `json:"abilities" shape:"ref=abilities,max=20"` // What every such sword gives its wielder.
	Minds         Bands[Mind]      `json:"minds" shape:"keyed,required,min=1"`     // By INT.
	Purposes      Bands[SwordRow]  `json:"purposes" shape:"keyed,required,min=1"`
	Alignment     Bands[Alignment] `json:"alignment" shape:"keyed,required,min=1"`
	Languages     Bands[SwordRow]  `json:"languages" shape:"keyed,required,min=1"`
	Sensory       Bands[SwordRow]  `json:"sensory" shape:"keyed,required,min=1"`
	Extraordinary Bands[SwordRow]  `json:"extraordinary" shape:"keyed,required,min=1"`
}

// A Mind is what a sword of some INT can do.
type Mind struct {
	Speaks        bool `json:"speaks"`
	Reads         bool `json:"reads"`
	Sensory       int  `json:"sensory" shape:"max=10"`
	Extraordinary int  `json:"extraordinary" shape:"max=10"`
}

// A SwordRow is one result on a sentient sword's tables.
type SwordRow struct {
	Result        string    `json:"result" shape:"short"`
	Ability       string    `json:"ability" shape:"ref=abilities"` // What this power gives the wielder.
	Count         int       `json:"count"`                         // Of languages.
	Repeats       bool      `json:"repeats"`                       // It can be had more than once.
	Again         int       `json:"again" shape:"max=5"`           // Roll this many times instead.
	Extraordinary bool      `json:"extraordinary"`                 // Roll an extraordinary power instead.
	Slays         Alignment `json:"slays"`                         // A purpose against this alignment.
}
