package verbs

import (
	"strings"

	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/tree"
)

// field declares something to read. A name that ends in ? is shown as one that may be nil.
func field(name, luaType, doc string, get func(c *Call, thing any) Datum) *Member {
	name, optional := strings.CutSuffix(name, "?")
	if optional {
		luaType += "?"
	}
	return &Member{Name: name, Type: luaType, Doc: doc, Pure: true, get: get}
}

// Read returns a declared field of an object.
func (c *Call) Read(object Handle, field *Member) Datum {
	c.spendOn(object)
	return field.get(c, object.Thing)
}

// IntField declares a whole number to read.
func IntField[T any](name, doc string, get func(*Call, T) int) *Member {
	return field(name, "integer", doc, func(c *Call, thing any) Datum { return Datum{Kind: tree.Number, Number: float64(get(c, thing.(T)))} })
}

// BoolField declares a truth value to read.
func BoolField[T any](name, doc string, get func(*Call, T) bool) *Member {
	return field(name, "boolean", doc, func(c *Call, thing any) Datum { return Datum{Kind: tree.Bool, Bool: get(c, thing.(T))} })
}

// TextField declares text to read. If the name ends in ?, empty text is nil.
func TextField[T any](name, doc string, get func(*Call, T) string) *Member {
	optional := strings.HasSuffix(name, "?")
	return field(name, "string", doc, func(c *Call, thing any) Datum {
		s := get(c, thing.(T))
		if optional && s == "" {
			return Datum{}
		}
		return datum(s)
	})
}

// Field declares a list or a table to read, as "name: type".
func Field[T any](signature, doc string, get func(*Call, T) Value) *Member {
	name, luaType, _ := strings.Cut(signature, ": ")
	return field(name, luaType, doc, func(c *Call, thing any) Datum { return DatumOf(get(c, thing.(T))) })
}

// optionalIntField declares a whole number that is nil unless get says that there is one.
func optionalIntField[T any](name, doc string, get func(*Call, T) (int, bool)) *Member {
	return field(name, "integer?", doc, func(c *Call, thing any) Datum {
		if n, exists := get(c, thing.(T)); exists {
			return datum(n)
		}
		return Datum{}
	})
}

func creatureField[T any](name, doc string, get func(*Call, T) *kernel.Creature) *Member {
	return field(name, "Creature", doc, func(c *Call, thing any) Datum { return datum(get(c, thing.(T))) })
}

func itemField[T any](name, doc string, get func(*Call, T) *kernel.Item) *Member {
	return field(name, "Item", doc, func(c *Call, thing any) Datum { return datum(get(c, thing.(T))) })
}

func rollField[T any](name, doc string, get func(*Call, T) *kernel.Moment) *Member {
	return field(name, "Roll", doc, func(c *Call, thing any) Datum { return live(rollType, get(c, thing.(T))) })
}

func recordField[T any](name, doc string, get func(*Call, T) *record) *Member {
	return field(name, "Record", doc, func(c *Call, thing any) Datum { return live(recordType, get(c, thing.(T))) })
}

// placeField declares a Cell or an Edge, which get gives by its id, or as "" for nil.
func placeField[T any](name, luaType, doc string, get func(*Call, T) string) *Member {
	return field(name, luaType, doc, func(c *Call, thing any) Datum {
		if ref := kernel.Place(get(c, thing.(T))); ref.IsCell() || ref.IsEdge() {
			return live(placeType(ref), ref)
		}
		return Datum{}
	})
}
