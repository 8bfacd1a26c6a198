package editor

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/shape"
)

// A form is one way to write a value.
type form struct {
	kind    formKind
	name    string   // of a table or a notation; for a script, the type of its second argument
	choices []string // for text, if only these will do
	of      []form   // what a list or a map holds, or the forms of a choice
}

type formKind int

const (
	anything formKind = iota
	boolean
	integer
	number
	text
	notation // text or a number with a grammar of its own, such as dice
	script
	list
	mapping
	named  // a table
	either // any of several forms
)

func oneOf(forms ...form) form { return form{kind: either, of: forms} }
func listOf(item form) form    { return form{kind: list, of: []form{item}} }
func mapOf(value form) form    { return form{kind: mapping, of: []form{value}} }

// some is a list, for which one value or an edit may stand.
func some(item form) form { return oneOf(item, listOf(item), form{kind: named, name: listEdit}) }

// options returns the forms that f allows, with no choice inside a choice.
func (f form) options() (forms []form) {
	if f.kind != either {
		return []form{f}
	}
	for _, option := range f.of {
		forms = append(forms, option.options()...)
	}
	return forms
}

// A table is a set of keys.
type table struct {
	name, doc string
	keys      []key
	parts     []*table // whose keys it takes too
	others    *form    // what any other key holds, if there may be others
}

type key struct {
	name, doc string
	form      form
	required  bool
	standard  string
	where     []string // it works only there
}

// allKeys returns the keys of t and of its parts. An outer key hides an inner one.
func (t *table) allKeys() []key {
	keys := slices.Clone(t.keys)
	for _, part := range t.parts {
		for _, k := range part.allKeys() {
			if !slices.ContainsFunc(keys, func(outer key) bool { return outer.name == k.name }) {
				keys = append(keys, k)
			}
		}
	}
	return keys
}

// A format is all that packs can write. It follows package shape's binder, as
// package library customises it.
type format struct {
	tables    []*table
	byName    map[string]*table
	byType    map[reflect.Type]*table
	notations map[string]string // what each means
	entries   map[catalog.Kind]*table
}

func (f *format) declare(t *table) *table {
	f.tables, f.byName[t.name] = append(f.tables, t), t
	return t
}

func (t *table) form() form { return form{kind: named, name: t.name} }

func (f *format) tableOf(t reflect.Type) *table {
	if known := f.byType[t]; known != nil {
		return known
	}
	name := f.nameFor(t)
	described := f.declare(&table{name: name, doc: strings.Replace(shape.Comment(t), t.Name(), name, 1)})
	f.byType[t] = described
	for _, field := range shape.Fields(t) {
		switch outermost := t.Field(field.Index[0]); {
		case len(field.Index) > 1:
			if part := f.tableOf(outermost.Type); !slices.Contains(described.parts, part) {
				described.parts = append(described.parts, part)
			}
		case field.Type == reflect.TypeFor[[]catalog.Hook]():
			described.parts = append(described.parts, f.hooks())
		case has(outermost, "rest"):
			described.others = &form{kind: anything}
		default:
			described.keys = append(described.keys, key{
				name: field.Key, doc: field.Comment(), form: f.formOfField(outermost, field.Enum), required: field.Required, standard: field.Default,
			})
		}
	}
	return described
}

// renamed holds the tables whose Go name, less File, is another's.
var renamed = map[string]string{"ConditionFile": "Circumstance", "TreasureFile": "Cache"}

// nameFor names a table after its struct. Tiered[pkg.Row] becomes TieredRow.
func (f *format) nameFor(t reflect.Type) string {
	name, argument, generic := strings.Cut(strings.TrimSuffix(t.Name(), "]"), "[")
	if generic {
		argument = argument[strings.LastIndexAny(argument, ".]")+1:]
		name += strings.ToUpper(argument[:1]) + argument[1:]
	}
	name = cmp.Or(renamed[name], strings.TrimSuffix(name, "File"))
	for name == "" || f.byName[name] != nil {
		name += "Table"
	}
	return name
}

func has(field reflect.StructField, option string) bool {
	return slices.Contains(strings.Split(field.Tag.Get("shape"), ","), option)
}

func (f *format) formOfField(field reflect.StructField, choices []string) form {
	if field.Type == reflect.TypeFor[catalog.Script]() && field.Tag.Get("json") != "run" {
		return form{kind: script, name: hook.AllowCast.Info().It} // the others may only refuse
	}
	if !has(field, "keyed") {
		return f.formOf(field.Type, choices)
	}
	item := field.Type.Elem()
	if item.Kind() == reflect.Pointer {
		item = item.Elem()
	}
	for inner := range item.Fields() {
		if has(inner, "value") {
			return mapOf(f.formOf(inner.Type, choices))
		}
	}
	return mapOf(f.formOf(item, nil))
}

func (f *format) formOf(t reflect.Type, choices []string) form {
	if special, ok := f.special(t); ok {
		return special
	}
	switch t.Kind() {
	case reflect.Pointer:
		return f.formOf(t.Elem(), choices)
	case reflect.Struct:
		return f.formOfStruct(t)
	case reflect.Slice:
		return some(f.formOf(t.Elem(), choices))
	case reflect.Array:
		return listOf(f.formOf(t.Elem(), choices))
	case reflect.Map:
		return mapOf(f.formOf(t.Elem(), nil))
	case reflect.Bool:
		return form{kind: boolean}
	case reflect.Int:
		return form{kind: integer}
	case reflect.Float64:
		return form{kind: number}
	}
	if limited, ok := reflect.Zero(t).Interface().(interface{ Choices() []string }); ok {
		choices = limited.Choices()
	}
	return form{kind: text, choices: choices}
}

// formOfStruct allows the table, its short form, and true if it needs no key.
func (f *format) formOfStruct(t reflect.Type) form {
	forms := []form{f.tableOf(t).form()}
	fields := shape.Fields(t)
	for _, field := range fields {
		if declared := t.FieldByIndex(field.Index); has(declared, "short") {
			short := f.formOfField(declared, field.Enum).options()
			forms = append(forms, slices.DeleteFunc(short, func(option form) bool { return option.kind == named })...)
		}
	}
	if !slices.ContainsFunc(fields, func(field *shape.Field) bool { return field.Required }) {
		forms = append(forms, form{kind: boolean})
	}
	return oneOf(forms...)
}

// special describes the types that are not read by their Go kind.
func (f *format) special(t reflect.Type) (form, bool) {
	switch reflect.New(t).Interface().(type) {
	case *catalog.Value, *catalog.ItemRef:
		return form{kind: anything}, true
	case *catalog.Script:
		return form{kind: script, name: hook.OnUse.Info().It}, true
	case *hook.Point:
		return form{kind: text}, true
	case *catalog.Bars:
		return some(form{kind: text, choices: catalog.Bars(0).Names()}), true
	case *[]*catalog.Ability:
		return oneOf(some(form{kind: text}), mapOf(oneOf(form{kind: boolean}, mapOf(form{kind: anything})))), true
	case *[]catalog.Movement:
		feet := f.formOf(reflect.TypeFor[catalog.Range](), nil)
		return oneOf(feet, mapOf(feet)), true
	case *pack.TownChoice:
		return oneOf(form{kind: boolean}, form{kind: text}), true
	case *dungeon.Gate:
		return f.formOfStruct(reflect.TypeFor[pack.GateFile]()), true
	case json.Unmarshaler:
		return form{kind: anything}, true
	case encoding.TextUnmarshaler:
		name, doc := t.Name(), shape.Comment(t)
		if plain, ok := plainNotations[name]; ok {
			name, doc = plain.name, plain.doc
		}
		f.notations[name] = doc
		return form{kind: notation, name: name}, true
	}
	return form{}, false
}

// plainNotations stand in for the doc comments that describe a Go type, not how it is written.
var plainNotations = map[string]struct{ name, doc string }{
	"Expr":         {"Dice", `Dice are written "2d6", "1d8+1", "1d6x100" or "4d6kh3": see Dice in the manual's Packs. A plain number will do.`},
	"Area":         {"Extent", `An Extent is written "20' radius", "60' cone", "60' line", "20' cube", "20' square" or "50' cloud".`},
	"Routines":     {"Attacks", `Attacks are written "2 x claw (1d3), bite (1d6 + poison) or rock (2d6, range 60)".`},
	"HDRank":       {"HDRank", `An HDRank is a number of Hit Dice, such as 4 or "4+".`},
	"TreasureLine": {"TreasureLine", `A TreasureLine is written "25%: 1d6x1000 cp", "6d6 gems" or "15%: 2 magic, 1 potion".`},
}
