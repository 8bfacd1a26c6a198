package delve

import (
	"fmt"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/engine/kernel"
)

// A lister tries candidate commands against the real checks.
type lister struct {
	*Game
	lookalikes lookalikes
	name       event.Namer
	actions    []crawl.Action

	creatureLabels map[*kernel.Creature]string // made on first use
}

// Actions lists what can be done now. It must run inside the world's Record.
func (g *Game) Actions(referee bool, name event.Namer) []crawl.Action {
	l := &lister{Game: g, lookalikes: g.lookalikes(), name: name}
	switch g.Mode() {
	case crawl.Town:
		l.town()
		l.camp()
	case crawl.Exploring:
		l.ways()
		l.finds()
		l.camp()
	case crawl.InEncounter:
		l.encounter()
	case crawl.InBattle:
		l.battle()
	}
	if g.Mode() != crawl.InBattle {
		l.grants()
	}
	for _, t := range crawl.CommandTypes(g.World.Catalog) {
		if action := g.World.Catalog.Command(t.Name); action != nil && action.ID == t.Name && (referee || !t.Referee) && slices.Contains(t.Modes, g.Mode()) {
			l.added(action)
		}
	}
	if referee {
		l.rulings()
	}
	return l.actions
}

// try offers a command if it passes its checks, and reports whether it did.
func (l *lister) try(cmd crawl.Command, format string, args ...any) bool {
	return l.tryOpen(nil, cmd, format, args...)
}

// tryOpen is try for a command that may hold samples of some arguments.
func (l *lister) tryOpen(open []string, cmd crawl.Command, format string, args ...any) bool {
	if l.Preview(cmd) != nil {
		return false
	}
	offer, kind := crawl.Offer{Label: fmt.Sprintf(format, args...), Command: cmd, OpenArgs: open}, crawl.TypeOf(l.World.Catalog, cmd)
	if i := slices.IndexFunc(l.actions, func(a crawl.Action) bool { return a.CommandType == kind.Name }); i >= 0 {
		l.actions[i].Offers = append(l.actions[i].Offers, offer)
	} else {
		l.actions = append(l.actions, crawl.Action{CommandType: kind.Name, Referee: kind.Referee, Offers: []crawl.Offer{offer}})
	}
	return true
}
