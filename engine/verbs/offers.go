package verbs

import (
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/internal/kernel"
)

// maxOffers bounds what a command lists for one member.
const maxOffers = 200

type offerArgs struct {
	Label string
	Args  Value `arg:"type=table,optional"`
}

var offer = act("offer", "In a command's offers function: lists it under a label, with these args, if it would be accepted.",
	func(c *Call, m it, a offerArgs) {
		menu, offered := m.Detail().Menu, kernel.Offer{Label: a.Label}
		if menu == nil {
			Fail("", "offer works only in a command's offers function")
		} else if len(menu.Offers) >= maxOffers || len(a.Label) > catalog.MaxFigureBytes {
			Fail("", "offer: a command can have %d offers for each member, with labels of %d bytes", maxOffers, catalog.MaxFigureBytes)
		}
		var declared []string
		for _, arg := range menu.Action.Args {
			if declared = append(declared, arg.Name); a.Args.Get(arg.Name) != nil {
				offered.Args = offered.Args.With(arg.Name, Flatten(a.Args.Get(arg.Name)))
			}
		}
		checkKeys("offer", a.Args, declared)
		c.Work += 100
		menu.Offers = append(menu.Offers, offered)
	})
