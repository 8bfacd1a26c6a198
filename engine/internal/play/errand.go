package play

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

// An Errand chooses commands one at a time, from what the players know. It changes nothing itself.
// Its functions must run inside the world's Record.
type Errand struct {
	crawl.Errand
	// Next returns the next command, or nil when the errand is done.
	Next func() crawl.Command
	// Expects reports whether the players' events of the last command are only what the errand is bound to bring.
	Expects func([]event.Event) bool
	// Summary, if set, returns the key and the figure of a line that stands for all that was expected.
	Summary func() (key string, figure int)
	// Closing is set by Next to the key of a line that says why there is no more to do.
	Closing string
	// Planned is all of its commands, if they are known from the start.
	Planned []crawl.Command
}

// Errands lists those that could be begun now.
func (g *Game) Errands() []*Errand {
	if !g.atLeisure() {
		return nil
	}
	var errands []*Errand
	switch p := g.place.(type) {
	case town:
		errands = append(errands, p.restocking(weekOfSupplies), p.restocking(2*weekOfSupplies), p.recovering())
		errands = append(errands, wilds{g}.journeys()...)
	case outdoors:
		errands = wilds{g}.journeys()
	case dungeonLevel:
		errands = append(append(p.walks(), p.forcings()...), g.lighting())
	}
	return slices.DeleteFunc(append(errands, g.preparing(), g.sharingFood(), g.sharingCoins()), func(e *Errand) bool { return e == nil })
}

// Errand returns a listed errand, a walk to a cell, a journey to a hex, or a restocking for some other number of days.
func (g *Game) Errand(id string) (*Errand, *event.Rejection) {
	if !g.atLeisure() {
		return nil, event.Reject("errand.busy")
	}
	errand := wilds{g}.journeyByID(id)
	if errand != nil {
		return errand, nil
	}
	switch p := g.place.(type) {
	case town:
		errand = p.restockingByID(id)
	case dungeonLevel:
		if id == exploreID {
			errand = p.exploring()
			return errand, refuseIf(errand == nil, "errand.explored")
		}
		errand = p.walkByRef(id)
	}
	if errand != nil {
		return errand, nil
	}
	for _, listed := range g.Errands() {
		if listed.ID == id {
			return listed, nil
		}
	}
	return nil, event.Reject("errand.unknown")
}

// AtLeisure reports whether an errand can go on: no encounter is open, and the game has not ended.
func (g *Game) AtLeisure() bool { return g.atLeisure() }

// inTurn makes an errand of commands that are known from the start, and all told of.
func inTurn(about crawl.Errand, commands []crawl.Command) *Errand {
	if commands == nil {
		return nil
	}
	left := commands
	next := func() (cmd crawl.Command) {
		if len(left) > 0 {
			cmd, left = left[0], left[1:]
		}
		return cmd
	}
	return &Errand{Errand: about, Planned: commands, Next: next, Expects: func([]event.Event) bool { return true }}
}

// onlyCodes expects events with those codes, and no others.
func onlyCodes(codes ...string) func([]event.Event) bool {
	return func(events []event.Event) bool {
		return !slices.ContainsFunc(events, func(e event.Event) bool { return !slices.Contains(codes, e.Head().Code) })
	}
}
