package event

import (
	"fmt"
	"strings"
)

// Coins counts coins by denomination.
type Coins struct {
	PP int `json:"pp" shape:"min=0"`
	GP int `json:"gp" shape:"min=0"`
	EP int `json:"ep" shape:"min=0"`
	SP int `json:"sp" shape:"min=0"`
	CP int `json:"cp" shape:"min=0"`
}

// A Pile is one denomination of a [Coins].
type Pile struct {
	Name  string
	Worth int // of one coin, in cp
	Count *int
}

// Piles returns the denominations of c, dearest first.
func (c *Coins) Piles() [5]Pile {
	return [5]Pile{{"pp", 500, &c.PP}, {"gp", 100, &c.GP}, {"ep", 50, &c.EP}, {"sp", 10, &c.SP}, {"cp", 1, &c.CP}}
}

// Count is the number of coins, which is also their weight.
func (c Coins) Count() int { return c.PP + c.GP + c.EP + c.SP + c.CP }

// WorthCP is the coins' worth in cp.
func (c Coins) WorthCP() int { return 500*c.PP + 100*c.GP + 50*c.EP + 10*c.SP + c.CP }

// WorthGP is the coins' worth in gp, rounded down.
func (c Coins) WorthGP() int { return c.WorthCP() / 100 }

// Plus returns c and d together.
func (c Coins) Plus(d Coins) Coins {
	return Coins{c.PP + d.PP, c.GP + d.GP, c.EP + d.EP, c.SP + d.SP, c.CP + d.CP}
}

// Minus returns c less d.
func (c Coins) Minus(d Coins) Coins { return c.Plus(Coins{-d.PP, -d.GP, -d.EP, -d.SP, -d.CP}) }

func (c Coins) String() string {
	var parts []string
	for _, pile := range c.Piles() {
		if *pile.Count != 0 {
			parts = append(parts, fmt.Sprintf("%d %s", *pile.Count, pile.Name))
		}
	}
	return strings.Join(parts, ", ")
}

// Goods are the items and coins that an event moves.
type Goods struct {
	ItemIDs         List[string] `json:"item_ids"` // A mundane item's id once per unit; the instance ids of the rest.
	CoinsGPValue    int          `json:"coins_gp_value"`
	Coins           Coins        `json:"coins"`
	ItemNames       Names        `json:"item_names"` // What players call each item, by id.
	ItemNamesPlural Names        `json:"item_names_plural"`
}
