package kernel

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/hook"
)

// A Menu is what a command's offers function has listed so far.
type Menu struct {
	Action *catalog.Action
	Offers []Offer
}

// An Offer is one way to give a command.
type Offer struct {
	Label string
	Args  catalog.Value
}

// OffersOf runs a command's offers function for a member, or for nil the party.
func (w *World) OffersOf(action *catalog.Action, user *Creature) []Offer {
	menu := &Menu{Action: action}
	w.Call(action.Offers, ActionOwner(action, user), &Moment{Source: user, Target: user, Name: action.ID, Details: &Details{Menu: menu}}, hook.AllowCommand)
	return menu.Offers
}
