package catalog

import (
	"slices"

	"github.com/osr/osr/engine/pack/tree"
)

// An Attitude is how some strangers take to the party: one of the results of a reaction roll.
type Attitude string

// Choices lists the attitudes, from the worst to the best.
func (Attitude) Choices() []string {
	return []string{"attacks", "hostile", "uncertain", "indifferent", "friendly"}
}

// Shifted returns the attitude that is so many steps better, or the one at that end of the scale.
func (a Attitude) Shifted(steps int) Attitude {
	scale := a.Choices()
	return Attitude(scale[min(max(slices.Index(scale, string(a))+steps, 0), len(scale)-1)])
}

// SetAttitude changes how a faction or a person takes to the party.
type SetAttitude struct {
	tree.Mark
	Faction string   `json:"faction"`                 // Its id. Give this or person.
	Person  string   `json:"person"`                  // Their id, or in a topic by default whoever speaks. Their faction changes with them.
	To      Attitude `json:"to" shape:"short"`        // Give this or by.
	By      int      `json:"by" shape:"min=-4,max=4"` // So many steps towards friendly.
	Told    bool     `json:"told"`                    // The players hear of it, though none of the faction is at hand.
}
