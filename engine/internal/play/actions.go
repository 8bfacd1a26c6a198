package play

import (
	"fmt"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// A lister tries candidate commands against the real checks.
type lister struct {
	Secrets
	lookalikes lookalikes
	name       event.Namer
	actions    []crawl.Action

	surveys        map[string]survey // by a fan's kind
	listsByContent map[string]*variantList

	// These are made on first use, so that no offer costs a pass over the party.
	creatureLabels           map[*kernel.Creature]string
	seen                     []*kernel.Creature
	crowds                   map[crowdKey][]crawl.Variant
	samplesByType            map[string][]catalog.Value
	recipients, replacements []crawl.Variant
	holds                    []*kernel.Holding
	holdingLabels            map[string]int
}

var offerings []func(*lister)

// listOffers enters a command's offers, from the init that calls [handle]. They are tried in every mode and place.
func listOffers(list func(*lister)) { offerings = append(offerings, list) }

// Actions lists what can be done now. It must run inside the world's Record.
func (g *Game) Actions(referee bool, name event.Namer) []crawl.Action {
	l := &lister{
		Secrets: g.Secrets(), lookalikes: partyLookalikes(g.World), name: name,
		crowds: map[crowdKey][]crawl.Variant{}, samplesByType: map[string][]catalog.Value{},
		surveys: map[string]survey{}, listsByContent: map[string]*variantList{},
	}
	switch g.Mode() {
	case g.place.mode():
		g.place.offerCommands(l)
		l.people()
		l.camp()
	case crawl.InEncounter:
		l.encounter()
		l.people()
	case crawl.InBattle:
		l.battle()
	}
	l.offerMoves()
	if g.Mode() != crawl.InBattle {
		l.grants()
		l.holdings()
	}
	for _, id := range g.World.Catalog.IDs(catalog.Commands) {
		if action := admittedCommand(g.World.Catalog, id, g.Mode(), referee); action != nil {
			l.added(action)
		}
	}
	for _, list := range offerings {
		list(l)
	}
	if referee {
		l.rulings()
	}
	return l.actions
}

// admittedCommand returns a pack's command, or nil if it is for another mode or role. A built-in one is not compiled to learn that.
func admittedCommand(cat *catalog.Catalog, id string, mode crawl.Mode, referee bool) *catalog.Action {
	glance := cat.Glance(catalog.Commands, id)
	isMode := func(named catalog.Value) bool { return named.Text == string(mode) }
	during := glance.Get("during")
	if during != nil && !slices.ContainsFunc(during.Each(), isMode) || !referee && glance.Get("by").Scalar() == "referee" {
		return nil
	}
	t := crawl.TypeOf(cat, crawl.Custom{Type: crawl.CustomType(cat, cat.Entry(catalog.Commands, id).(*catalog.Action))})
	if t.Referee && !referee || !slices.Contains(t.Modes, mode) {
		return nil
	}
	return t.Entry()
}

// try offers a command if it passes its checks, and reports whether it did.
func (l *lister) try(cmd crawl.Command, format string, args ...any) bool {
	passes := l.passes(cmd)
	if passes {
		l.add(crawl.Offer{Label: fmt.Sprintf(format, args...), Command: cmd})
	}
	return passes
}

// tryWay offers a command that is aimed in some way, by an actor or, for nil, by the party.
func (l *lister) tryWay(actor *kernel.Creature, w way, cmd crawl.Command) {
	who, actorID := "", ""
	if actor != nil {
		who, actorID = actor.Label()+": ", actor.ID
	}
	offer := crawl.Offer{Label: who + w.label, Command: cmd, OpenArgs: w.open}
	if w.crowd != nil {
		l.offerFan(offer, w.fan(who, actorID))
	} else if l.passes(cmd) {
		l.add(offer)
	}
}

func (l *lister) passes(cmd crawl.Command) bool { return l.Preview(cmd) == nil }

func (l *lister) add(offer crawl.Offer) {
	l.weighRisk(&offer)
	offer.Command = crawl.Spelled(l.World.Catalog, offer.Command)
	kind := crawl.TypeOf(l.World.Catalog, offer.Command)
	if i := slices.IndexFunc(l.actions, func(a crawl.Action) bool { return a.CommandType == kind.Name }); i >= 0 {
		l.actions[i].Offers = append(l.actions[i].Offers, offer)
	} else {
		l.actions = append(l.actions, crawl.Action{CommandType: kind.Name, Referee: kind.Referee, Menu: kind.Menu, Offers: []crawl.Offer{offer}})
	}
}
