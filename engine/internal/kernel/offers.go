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

// OffersOf runs an action's offers function for self.Subject, or for a nil subject the party.
func (w *World) OffersOf(action *catalog.Action, self *Owner) []Offer {
	menu, user := &Menu{Action: action}, self.Subject
	w.Call(action.Offers, self, &Moment{Source: user, Target: user, Name: action.ID, Details: &Details{Menu: menu}}, hook.AllowCommand)
	return menu.Offers
}
