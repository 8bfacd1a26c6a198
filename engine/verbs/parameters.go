package verbs

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// Verb declares something to do, which returns a value of the type that LuaLS writes as result.
//
// Its parameters are the fields of the struct A, in order, named in lower case. A field is a string, which
// takes only its Choices if its type has them, an int, a float64, a creature, an item, a cell's Place, a
// diceArg, a written table or any Value. Its arg tag may hold:
//
//	optional   it may be left out, and is then zero
//	default=1  it may be left out, and is then that int
//	type=table its Lua type, for a Value or a written
//	enum=a|b   it is one of these words
//	min=0      it is at least this
//	nonzero    it is not 0
//	unsigned   no amount in the table is negative
//	words      each name in it is one that the rules know
//	rule       it names a ruleset flag or a house rule
//	ref=items  any text in it is the id of such an entry
//	with=dice  another argument supplies this key of the table
func Verb[T, A any, R Result](name, result, doc string, do func(*Call, T, A) R) *Member {
	m := &Member{Name: name, Type: result, Doc: doc, Verb: true}
	m.declareParams(reflect.TypeFor[A]())
	scratch := sync.Pool{New: func() any { return new(A) }} // what reflection sets is on the heap, so it is reused
	m.do = func(c *Call, object any, args Args) Datum {
		var bound A
		if len(args) > 0 {
			filled := scratch.Get().(*A)
			m.fill(reflect.ValueOf(filled).Elem(), args)
			bound, *filled = *filled, bound
			scratch.Put(filled)
		}
		return datum(do(c, object.(T), bound))
	}
	return m
}

// Deed declares a verb that returns nothing.
func Deed[T, A any](name, doc string, do func(*Call, T, A)) *Member {
	return Verb(name, "", doc, func(c *Call, object T, a A) Value {
		do(c, object, a)
		return nil
	})
}

// query declares a verb that changes nothing in the game.
func query[T, A any, R Result](name, result, doc string, do func(*Call, T, A) R) *Member {
	return Verb(name, result, doc, do).pure()
}

func (m *Member) pure() *Member {
	m.Pure = true
	return m
}

// A Param is one argument of a verb.
type Param struct {
	Name, Type string
	Optional   bool

	otherwise int // for an int that is left out
}

// Args are a verb's arguments as they were passed, before they are checked and bound.
type Args []Datum

// NoArgs is the struct of a verb that has no parameters.
type NoArgs = struct{}

// A diceArg is dice as text, or a number.
type diceArg struct{ Value Value }

// expr parses the dice. A fraction is rounded down.
func (d diceArg) expr() (expr dice.Expr) {
	if d.Value.Is(tree.Number) {
		return dice.Fixed(int(min(max(float64(d.Value.Int()), -shape.MaxNumber), shape.MaxNumber)))
	}
	Must(expr.UnmarshalText([]byte(d.Value.Text)))
	return expr
}

// A written argument is a T as a pack would write it. Typing one costs steps, so the verb chooses when.
type written[T any] struct{ Value Value }

func (w written[T]) bind(c *Call) *T {
	typed := new(T)
	c.bind(w.Value, typed)
	return typed
}

func (written[T]) blank() any { return new(T) }

func (m *Member) declareParams(fields reflect.Type) {
	m.Params = make([]Param, fields.NumField())
	for i := range m.Params {
		field := fields.Field(i)
		zero := reflect.Zero(field.Type).Interface()
		m.Params[i] = Param{Name: strings.ToLower(field.Name), Type: luaType(zero, field.Type.Kind())}
		suppliedKey, asked := m.readTag(i, field.Tag.Get("arg"))
		switch zero := zero.(type) {
		case interface{ Choices() []string }:
			m.demands = append(m.demands, among(i, zero.Choices()))
		case interface{ blank() any }:
			m.demands = append(m.demands, shaped(i, zero.blank, suppliedKey))
		}
		m.demands = append(m.demands, asked...)
	}
}

func luaType(zero any, kind reflect.Kind) string {
	switch zero.(type) {
	case Value:
		return "any"
	case int, float64:
		return "number"
	case *kernel.Creature:
		return "Creature"
	case *kernel.Item:
		return "Item"
	case kernel.Place:
		return "Cell"
	case hexArg:
		return "Hex|string"
	case diceArg:
		return "Dice"
	case interface{ blank() any }:
		return "table"
	}
	if kind != reflect.String {
		panic(fmt.Sprintf("verbs: a parameter cannot be a %T", zero))
	}
	return "string"
}

func (m *Member) readTag(i int, tag string) (suppliedKey string, asked []demand) {
	param := &m.Params[i]
	for setting := range strings.SplitSeq(tag, ",") {
		var err error
		switch key, value, _ := strings.Cut(setting, "="); key {
		case "":
		case "optional":
			param.Optional = true
		case "default":
			param.Optional = true
			param.otherwise, err = strconv.Atoi(value)
		case "type":
			param.Type = value
		case "enum":
			asked = append(asked, among(i, strings.Split(value, "|")))
		case "min":
			var least int
			least, err = strconv.Atoi(value)
			asked = append(asked, atLeast(i, least))
		case "nonzero":
			asked = append(asked, nonzero(i))
		case "unsigned":
			asked = append(asked, unsigned(i))
		case "words":
			asked = append(asked, rehearse(i, (*Call).checkWords))
		case "rule":
			asked = append(asked, rehearse(i, (*Call).checkRule))
		case "ref":
			asked = append(asked, naming(i, catalog.Kind(value)))
		case "with":
			suppliedKey = value
		default:
			err = fmt.Errorf("unknown setting %q", key)
		}
		if err != nil {
			panic(fmt.Sprintf("verbs: %s: %s: %v", m.Name, param.Name, err))
		}
	}
	return suppliedKey, asked
}

// fill sets the fields of a verb's struct, which are zero, from arguments that have been admitted.
func (m *Member) fill(fields reflect.Value, args Args) {
	for i, arg := range args {
		switch field := fields.Field(i); {
		case field.Kind() == reflect.Int && arg.Kind == tree.Nil:
			field.SetInt(int64(m.Params[i].otherwise))
		case arg.Kind == tree.Nil:
		case field.Kind() == reflect.Int:
			field.SetInt(int64(math.Floor(arg.Number)))
		case field.Kind() == reflect.Float64:
			field.SetFloat(arg.Number)
		case field.Kind() == reflect.Struct:
			field.Field(0).Set(reflect.ValueOf(arg.Node()))
		case field.Type() == reflect.TypeFor[Value]():
			field.Set(reflect.ValueOf(arg.Node()))
		case arg.Kind == tree.Object:
			field.Set(reflect.ValueOf(arg.Object.Thing))
		default:
			field.SetString(arg.Text)
		}
	}
}
