package verbs

import (
	"strings"

	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/tree"
)

// A Value is data as a tree, as any list or table is. An object's node holds the name of its type as its text.
type Value = *tree.Node

// A Handle is a live thing, as a script holds it.
type Handle struct {
	Type  *Type
	Thing any
}

// A Datum is a value on its way to or from a script. Only a list or a table needs a node. The zero Datum is nil.
type Datum struct {
	Kind   tree.Kind
	Bool   bool
	Number float64
	Text   string
	Object Handle
	Tree   Value
}

// The types that the engine's own things have.
var creatureType, itemType, selfType, cellType, edgeType, recordType, rollType *Type

// Object wraps a live thing as a value of a declared type.
func Object(typeName string, thing any) Value {
	return &tree.Node{Kind: tree.Object, Text: typeName, Ref: thing}
}

// HandleOf returns the live thing that a node holds.
func HandleOf(object Value) Handle { return Handle{TypeOf(object), object.Ref} }

// TypeOf returns the type of an object.
func TypeOf(object Value) *Type {
	switch thing := object.Ref.(type) {
	case kernel.Place:
		return placeType(thing)
	case *kernel.Creature:
		return creatureType
	case *kernel.Item:
		return itemType
	}
	return types[object.Text]
}

func placeType(ref kernel.Place) *Type {
	if ref.IsEdge() {
		return edgeType
	}
	return cellType
}

// Node returns h as part of a tree.
func (h Handle) Node() Value {
	if _, isPlace := h.Thing.(kernel.Place); isPlace {
		return Object("", h.Thing)
	}
	return Object(h.Type.Name, h.Thing)
}

// DatumOf takes a value out of its node.
func DatumOf(v Value) Datum {
	switch v.Type() {
	case tree.Nil:
		return Datum{}
	case tree.Object:
		return live(TypeOf(v), v.Ref)
	}
	return Datum{Kind: v.Kind, Bool: v.Bool, Number: v.Number, Text: v.Text, Tree: v}
}

// Node returns d as part of a tree.
func (d Datum) Node() Value {
	switch {
	case d.Kind == tree.Object:
		return d.Object.Node()
	case d.Kind == tree.Nil || d.Tree != nil:
		return d.Tree
	}
	return &tree.Node{Kind: d.Kind, Bool: d.Bool, Number: d.Number, Text: d.Text}
}

// A Result is what a field or a verb gives.
type Result interface {
	bool | int | string | *kernel.Creature | *kernel.Item | Value
}

func datum[R Result](result R) Datum {
	switch r := any(result).(type) {
	case bool:
		return Datum{Kind: tree.Bool, Bool: r}
	case int:
		return Datum{Kind: tree.Number, Number: float64(r)}
	case string:
		return Datum{Kind: tree.Text, Text: r}
	case *kernel.Creature:
		return liveOrNil(creatureType, r)
	case *kernel.Item:
		return liveOrNil(itemType, r)
	}
	return DatumOf(any(result).(Value))
}

func live(t *Type, thing any) Datum { return Datum{Kind: tree.Object, Object: Handle{t, thing}} }

// liveOrNil keeps a nil pointer from becoming an object.
func liveOrNil[T any](t *Type, thing *T) Datum {
	if thing == nil {
		return Datum{}
	}
	return live(t, thing)
}

// An Identity is what makes two objects the same one.
type Identity struct {
	creature string // its id, which outlasts a save and load
	thing    any
}

// Identity returns that of h, unless it is of a kind that is never compared.
func (h Handle) Identity() (_ Identity, compared bool) {
	switch thing := h.Thing.(type) {
	case *kernel.Creature:
		return Identity{creature: thing.ID}, true
	case *kernel.Holding:
		return Identity{thing: thing.ID}, true
	case *dungeon.Town, dungeon.Hex, *kernel.Item, kernel.Place:
		return Identity{thing: thing}, true
	case *kernel.Owner:
		if e := thing.Effect; e != nil && thing.Traits == &e.Def.Traits && (thing.Subject == nil || thing.Subject.ID == e.Target || thing.Item != nil) {
			return Identity{thing: e}, true
		}
	}
	return Identity{}, false
}

// Label names an object as text.
func (h Handle) Label() string {
	switch thing := h.Thing.(type) {
	case interface{ Label() string }:
		return thing.Label()
	case kernel.Place:
		return string(thing)
	case dungeon.Hex:
		return thing.String()
	case *dungeon.Town:
		return thing.Name
	case *kernel.Owner:
		return thing.Traits.Origin.Name
	}
	return strings.ToLower(h.Type.Name)
}

func (h Handle) describe() string {
	if r, isRecord := h.Thing.(*record); isRecord {
		return r.name
	}
	return "this " + strings.ToLower(h.Type.Name)
}
