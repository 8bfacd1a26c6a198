package catalog

// A Draft is a player's choices for a new character.
type Draft struct {
	Name            string
	ClassID         string
	Options         []string
	Alignment       Alignment
	Lowered, Raised Scores   // points traded
	Spells          []string // an arcane caster's book
	Languages       []string
	Purchases       []string // one lot for each
	Equip           []string
}
