package pack

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

// A Proviso says where some keys of a table have an effect. Anywhere else they
// are refused. The reference and the schemas print it with each key.
type Proviso struct {
	Table reflect.Type
	Keys  []string // a dot leads into a table of hooks
	Where string   // completes "it works only"

	hint string
	met  func(s site, table any) bool
}

// only declares that some keys of T, parted by spaces, work only where met holds.
func only[T any](keys, where string, met func(site, *T) bool) Proviso {
	return Proviso{
		Table: reflect.TypeFor[T](), Keys: strings.Fields(keys), Where: where,
		met: func(s site, table any) bool { return met(s, table.(*T)) },
	}
}

func (p Proviso) or(hint string) Proviso {
	p.hint = hint
	return p
}

// A guard is a proviso on one key of a struct, which may belong to a struct embedded in it.
type guard struct {
	*Proviso
	part []int
	path []string // below the key
}

var guardsByType sync.Map

// guardsOf returns the guards of a struct by key.
func guardsOf(t reflect.Type) map[string][]guard {
	if known, ok := guardsByType.Load(t); ok {
		return known.(map[string][]guard)
	}
	parts := map[reflect.Type][]int{t: nil}
	for _, field := range reflect.VisibleFields(t) {
		if field.Anonymous {
			parts[field.Type] = field.Index
		}
	}
	guards, all := map[string][]guard{}, Provisos()
	for i := range all {
		part, has := parts[all[i].Table]
		for _, key := range all[i].Keys {
			if path := strings.Split(key, "."); has {
				guards[path[0]] = append(guards[path[0]], guard{&all[i], part, path[1:]})
			}
		}
	}
	guardsByType.Store(t, guards)
	return guards
}

// refuseIdle reports the keys of a table that would do nothing where it stands.
func (b *builder) refuseIdle(n *tree.Node, pointer any) {
	table := reflect.ValueOf(pointer).Elem()
	guards := guardsOf(table.Type())
	for _, field := range n.Items {
		for _, g := range guards[field.Key] {
			key := field.Get(g.path...)
			if !key.Off() && !g.met(site{b}, table.FieldByIndex(g.part).Addr().Interface()) && b.owns(key) {
				b.refuse(key, g.Where).Hint(cmp.Or(g.hint, "delete it"))
				break
			}
		}
	}
}

func (b *builder) refuse(key *tree.Node, where string) *tree.Problem {
	return b.Report(key.KeyAt, "%q would do nothing here, since it works only %s", key.Key, where)
}

// owns reports whether a key was written for this very place. One that is
// inherited, borrowed or shared between modes may be at work elsewhere.
func (b *builder) owns(key *tree.Node) bool {
	holds := func(n *tree.Node) bool {
		b.budget.spend(key.KeyAt, n.Weight()/tree.NodeBytes)
		return n.Find(func(other *tree.Node) bool { return other.KeyAt == key.KeyAt && other.Key == key.Key }) != nil
	}
	for _, written := range b.own {
		for _, form := range [...]*tree.Node{written.Without("reverse"), written.Get("reverse")} {
			if len(form.Get("modes").Fields()) > 1 {
				form = form.Get("modes")
			}
			if form != nil && holds(form) {
				return true
			}
		}
	}
	return false
}

// enter binds a table, keeping track of those that it is inside. It declines any other value.
func (b *builder) enter(n *tree.Node, pointer any) bool {
	switch pointer.(type) {
	case encoding.TextUnmarshaler, json.Unmarshaler:
		return false
	}
	if reflect.TypeOf(pointer).Elem().Kind() != reflect.Struct {
		return false
	}
	b.enclosing = append(b.enclosing, pointer)
	b.BindStruct(n, pointer)
	b.enclosing = b.enclosing[:len(b.enclosing)-1]
	return true
}

// A site is where the table that is being finished stands.
type site struct{ b *builder }

// outer returns the table that is so many steps out from this one, or nil.
func (s site) outer(steps int) any {
	if i := len(s.b.enclosing) - 1 - steps; i >= 0 {
		return s.b.enclosing[i]
	}
	return nil
}

func (s site) isKind(kind catalog.Kind) bool { return s.b.slot != nil && s.b.slot.kind == kind }

// A use is a way in which an action comes to be taken.
type use int

const (
	asCommand use = iota
	asBattleAction
	asItemUse
	asGrant // of a creature, an ability, an effect, a place or what is worn
)

// useOf says how the action that is so many steps out is taken.
func (s site) useOf(steps int) use {
	action, _ := s.outer(steps).(*catalog.Action)
	switch item, inItem := s.outer(steps + 1).(*catalog.Item); {
	case inItem && (item.Use == action || slices.Contains(item.Powers, action)):
		return asItemUse
	case s.outer(steps+1) != nil:
		return asGrant
	case s.isKind(catalog.Commands):
		return asCommand
	}
	return asBattleAction
}

// usedAs returns a test that an action is taken in one of those ways.
func usedAs(uses ...use) func(site, *catalog.Action) bool {
	return func(s site, _ *catalog.Action) bool { return slices.Contains(uses, s.useOf(0)) }
}

// A ground is what an outcome happens to, or traits are on.
type ground int

const (
	unknown ground = iota
	onCreature
	onCell // or all through an area or a game
	onEdge
)

// aimOf says what the outcome of the table that is so many steps out happens to.
func (s site) aimOf(steps int) ground {
	var p *catalog.Power
	switch v := s.outer(steps).(type) {
	case *catalog.Mode:
		p = &v.Power
	case *catalog.Action:
		aimed := v.Range != 0 || v.Target.Kind != "" && v.Target.Kind != "self" || v.Target.Area.Length > 0 || v.Target.Chooses()
		if p = &v.Power; s.useOf(steps) == asCommand && v.By != "member" && !aimed && v.To == "" && v.Target.Only == nil {
			return onCell // nobody is its user
		}
	case *catalog.Burns:
		if v.Poured {
			return onCell
		}
		return onCreature
	case *TrapFile, *catalog.Item:
		return onCreature
	default:
		return unknown
	}
	switch {
	case p.To != "" && p.To != "target":
		return onCreature
	case p.Target.Kind == "cell":
		return onCell
	case p.Target.Kind == "edge":
		return onEdge
	case p.Target.Kind == "place":
		return unknown
	}
	return onCreature
}

// ground says what the traits that are being finished are on.
func (s site) ground() ground {
	switch s.outer(0).(type) {
	case *catalog.Rule, *catalog.Holding, *AreaFile, *TerrainFile:
		return onCell
	case *catalog.Ability, *catalog.SharedEffect:
		return unknown
	case *catalog.Effect:
		return s.aimOf(1)
	}
	return onCreature
}

func (g ground) mayBe(other ground) bool { return g == unknown || g == other }

// mayBeEffect reports whether the table that is so many steps out is an effect, or an ability, which an effect can have.
func (s site) mayBeEffect(steps int) bool {
	switch s.outer(steps).(type) {
	case *catalog.Effect, *catalog.SharedEffect, *catalog.Ability:
		return true
	}
	return false
}

// mayBeHolding reports whether the table that is so many steps out is a holding, or an ability, which a holding can have.
func (s site) mayBeHolding(steps int) bool {
	switch s.outer(steps).(type) {
	case *catalog.Holding, *catalog.Ability:
		return true
	}
	return false
}

// inEffect reports whether an outcome may be run by an effect.
func (s site) inEffect() bool {
	_, inAura := s.outer(1).(*catalog.Aura)
	return s.b.slot == nil || s.mayBeEffect(1) || inAura && s.mayBeEffect(2)
}

// authored returns what authors have written for an entry, or nil if that was all converted or is the built-in SRD's.
func (s *slot) authored() []*tree.Node {
	n, _ := s.read()
	if n == nil || s.pack.lazy || s.pack.Name == "" && s.kind != catalog.Adventures {
		return s.patches
	}
	return append([]*tree.Node{n}, s.patches...)
}
