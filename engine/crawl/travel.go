package crawl

import (
	"errors"

	"github.com/osr/osr/engine/dungeon"
)

var travelCommands = []Command{Travel{}, GoOutside{}, EnterTown{}}

// Travel sets out across the region, from a town or in the open. It stops on arriving, when anything happens,
// or after a night in camp. Arriving at a town that it names, the party goes in.
type Travel struct {
	Label     `command:"travel" modes:"town exploring"`
	To        string          `json:"to,omitempty"`        // A hex's number, or the id of a town or dungeon on the players' map.
	Direction dungeon.Bearing `json:"direction,omitempty"` // Or the next hex that way.
}

func (c Travel) validate() error {
	if (c.To == "") == (c.Direction == "") {
		return errors.New("give either to or direction")
	}
	return nil
}

// GoOutside leaves a town, or a dungeon by its entrance, for the hex that it stands in.
type GoOutside struct {
	Label `command:"go_outside" modes:"town exploring"`
}

// EnterTown goes into a town in the party's hex, and earns the trip's XP.
type EnterTown struct {
	Label  `command:"enter_town" modes:"exploring"`
	TownID string `json:"town_id" shape:"required"`
}
