// Package shape types untyped trees, checks values and writes JSON Schemas, all
// from the tags of Go structs.
//
// A field's key is its json tag. Its shape tag lists any of:
//
//	required   must be given
//	default=V  the value when it is left out
//	enum=A|B   the values allowed
//	min=N      least number, or least length of text or a list; max=N likewise
//	dice       text that holds a dice expression
//	ref=KIND   a name that the binder resolves
//	names=KIND the id of something in a game: a creature, the actor of a command, an item...
//	short      a value that is not a table stands for a table of this field
//	keyed      a list written as a table; each key goes to the item's key field
//	key, value an item's key and, unless the item is itself a table, its value
//	keys=A|B   takes several keys of its parent, as one table
//	rest       takes every key that no other field does, as one table
//
// The manual does not list this package, so it may change in any release.
package shape

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// MaxNumber bounds every whole number that is read, so that sums cannot overflow.
const MaxNumber = 1_000_000_000

// A Field is one key of a struct.
type Field struct {
	Key      string
	Name     string       // in Go
	Owner    reflect.Type // the struct that declares it
	Type     reflect.Type
	Index    []int
	Required bool
	Default  string
	Enum     []string
	Min, Max int
	Ref      string
	Names    string
	Keys     []string

	dice, short, keyed, key, value, rest bool
}

type layout struct {
	fields                  []*Field
	byKey                   map[string]*Field
	keys                    []string
	short, key, value, rest *Field
	checked                 []*Field // those that Check must visit
	shared                  []*Field // those that Clone must copy
}

var layouts sync.Map

// Fields returns the keys of a struct, those of embedded structs included.
func Fields(t reflect.Type) []*Field { return layoutOf(t).fields }

// Keys returns the names of those keys.
func Keys(t reflect.Type) []string { return slices.Clip(layoutOf(t).keys) }

// Named returns the ids in the fields of a struct that are tagged names=kind.
func Named(value any, kind string) (ids []string) {
	v := reflect.Indirect(reflect.ValueOf(value))
	for _, f := range Fields(v.Type()) {
		switch field := v.FieldByIndex(f.Index); {
		case f.Names != kind:
		case field.Kind() == reflect.String:
			ids = append(ids, field.String())
		default:
			for _, id := range field.Seq2() {
				ids = append(ids, id.String())
			}
		}
	}
	return ids
}

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{byKey: map[string]*Field{}}
	l.collect(t, nil)
	layouts.Store(t, l)
	return l
}

func (l *layout) collect(t reflect.Type, path []int) {
	for declared := range t.Fields() {
		key, _, _ := strings.Cut(declared.Tag.Get("json"), ",")
		index := slices.Concat(path, declared.Index)
		switch options := declared.Tag.Get("shape"); {
		case declared.Anonymous && key == "" && declared.Type.Kind() == reflect.Struct:
			l.collect(declared.Type, index)
		case declared.IsExported() && (key != "" && key != "-" || options != ""):
			f := &Field{Key: key, Name: declared.Name, Owner: t, Type: declared.Type, Index: index, Min: -MaxNumber, Max: MaxNumber}
			f.readOptions(options)
			l.add(f)
		}
	}
}

func (l *layout) add(f *Field) {
	keys := f.Keys
	switch {
	case f.key:
		l.key = f
		return
	case f.value:
		l.value = f
		return
	case f.rest:
		l.rest = f
	case keys == nil:
		keys = []string{f.Key}
	}
	if len(keys) > 0 && l.byKey[keys[0]] != nil {
		return // an outer field hides an embedded one
	}
	for _, key := range keys {
		l.byKey[key] = f
	}
	l.keys = append(l.keys, keys...)
	l.fields = append(l.fields, f)
	if f.short {
		l.short = f
	}
	kind := f.Type.Kind()
	composite := kind == reflect.Slice || kind == reflect.Pointer || kind == reflect.Struct
	if composite || kind == reflect.Int || f.Enum != nil || f.dice || f.Min > 0 {
		l.checked = append(l.checked, f)
	}
	if composite {
		l.shared = append(l.shared, f)
	}
}

func (f *Field) readOptions(options string) {
	flags := map[string]*bool{
		"required": &f.Required, "dice": &f.dice, "short": &f.short, "keyed": &f.keyed,
		"key": &f.key, "value": &f.value, "rest": &f.rest,
	}
	for option := range strings.SplitSeq(options, ",") {
		switch name, value, _ := strings.Cut(option, "="); name {
		case "":
		case "default":
			f.Default = value
		case "enum":
			f.Enum = strings.Split(value, "|")
		case "keys":
			f.Keys = strings.Split(value, "|")
		case "ref":
			f.Ref = value
		case "names":
			f.Names = value
		case "min":
			f.Min, _ = strconv.Atoi(value)
		case "max":
			f.Max, _ = strconv.Atoi(value)
		default:
			*flags[name] = true
		}
	}
	if choices := choicesOf(f.Type); choices != nil {
		f.Enum = choices
	}
}

// choicesOf returns the values that a type of text lists as valid: its own, or
// those of a list's items or a map's keys.
func choicesOf(t reflect.Type) []string {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array:
		return choicesOf(t.Elem())
	case reflect.Map:
		return choicesOf(t.Key())
	case reflect.String:
		if limited, ok := reflect.Zero(t).Interface().(interface{ Choices() []string }); ok {
			return limited.Choices()
		}
	}
	return nil
}

// plain is a field with no constraints.
var plain = &Field{Min: -MaxNumber, Max: MaxNumber}

// item returns the constraints of f that apply to each item of a list.
func (f *Field) item() *Field {
	return &Field{Key: f.Key, Enum: f.Enum, Ref: f.Ref, dice: f.dice, Min: -MaxNumber, Max: MaxNumber}
}
