package kernel

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
)

// A Place is the reference of a cell, "cell:DUNGEON:LEVEL:X,Y", or of an edge,
// "edge:DUNGEON:LEVEL:X,Y:west".
type Place string

// IsCell reports whether p is written as a cell is.
func (p Place) IsCell() bool { return strings.HasPrefix(string(p), "cell:") }

// IsEdge reports whether p is written as an edge is.
func (p Place) IsEdge() bool { return strings.HasPrefix(string(p), "edge:") }

func isPlace(target string) bool { return Place(target).IsCell() || Place(target).IsEdge() }

func suitsPlace(t *catalog.Target, place string) bool {
	return Place(place).IsCell() && (t.Kind == "place" || t.Kind == "cell") || Place(place).IsEdge() && t.Kind == "edge"
}

// Ground is what was built on a cell: its area's traits, and its terrain.
type Ground struct {
	Area    *catalog.Traits
	Terrain []*catalog.Traits
}

// SetSurroundings says where the party is. The hooks of the ground, and those
// of the effects on the place, then hear everyone.
func (d *dispatcher) SetSurroundings(place string, ground Ground) {
	changed := ground.Area != d.ground.Area || ground.Terrain != nil || len(d.ambient) > len(d.houseRules) || d.w.Ledger.Touches(place) ||
		len(d.w.holdings) > 0
	d.place, d.ground = place, ground
	if changed {
		d.gatherAmbient()
	}
}

// TellGround tells the entries of the party's surroundings of something, but not the house rules.
func (d *dispatcher) TellGround(point hook.Point, name string) {
	d.TellOnly(d.ambient[min(len(d.houseRules), len(d.ambient)):], point, name)
}

// TellOnly tells some entries of something that the party does.
func (d *dispatcher) TellOnly(owners []Owner, point hook.Point, name string) {
	var calls []call
	for _, o := range owners {
		calls = d.appendCalls(calls, o, point)
	}
	d.run(calls, &Moment{Target: d.w.Party.Leader(), Name: name})
}

// Place is the reference of the party's cell, or "".
func (d *dispatcher) Place() string { return d.place }

// Ambient returns the entries that are live on the party's surroundings.
func (d *dispatcher) Ambient() []Owner { return d.ambient }

func (d *dispatcher) gatherAmbient() {
	d.ambient = d.appendHoldings(append(slices.Clip(d.houseRules), d.OwnersAt(d.place, d.ground)...))
	d.w.Spend(len(d.w.Ledger.Effects)/4 + 2*len(d.ambient))
	d.gatherAuras()
}

// OwnersAt returns the entries that are live on a place: its ground, but for
// what an effect covers, and then its effects.
func (d *dispatcher) OwnersAt(place string, ground Ground) (owners []Owner) {
	for _, traits := range append([]*catalog.Traits{ground.Area}, ground.Terrain...) {
		if traits != nil {
			owners = appendOwner(owners, Owner{Traits: traits})
		}
	}
	d.w.Spend(len(d.w.Ledger.Effects)/4 + len(owners))
	for _, e := range d.w.Ledger.On(place, "") {
		d.w.Spend(4 + len(owners)*(1+4*len(e.Def.Covers))/4)
		owners = slices.DeleteFunc(owners, func(o Owner) bool { return o.Effect == nil && slices.ContainsFunc(e.Def.Covers, o.Is) })
		owners = appendOwner(owners, Owner{Traits: &e.Def.Traits, Effect: e})
	}
	return owners
}

// Is reports whether word is a tag of the owner, or names its ability or effect.
func (o *Owner) Is(word string) bool {
	return slices.Contains(o.Traits.Tags, word) || o.ability != nil && slices.Contains(o.ability.Lineage, word) || o.Effect != nil && o.Effect.Def.Is(word)
}

// AllowsAt is Allows for something elsewhere: the entries there hear it
// in place of those where the party stands.
func (d *dispatcher) AllowsAt(point hook.Point, subject *Creature, m *Moment, there []Owner) *event.Rejection {
	request := m.request()
	calls := d.gather(nil, point, subject, &request)
	for _, o := range d.appendHoldings(slices.Concat(d.houseRules, there)) {
		o.Subject = subject
		calls = d.appendCalls(calls, o, point)
	}
	d.run(calls, &request)
	return request.Details.Refusal
}
