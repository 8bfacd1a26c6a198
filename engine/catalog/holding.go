package catalog

// Holdings is the kind of a [Holding].
const Holdings Kind = "holdings"

// Holding looks up a kind of holding.
func (c *Catalog) Holding(id string) *Holding { return find[Holding](c, Holdings, id) }

// A Holding is a kind of thing that is owned and not carried: a cart, a company, a tower, a piece of work.
// Each hears the clock wherever it is. While it is at hand, its other hooks hear everyone, as an area's do.
type Holding struct {
	Entry
	Traits
	Capacity    int  `json:"capacity" shape:"min=0"` // The weight in coins that can be stowed, for each of its count.
	Underground bool `json:"underground"`            // It follows the party into a dungeon. Otherwise it waits at the entrance.
}
