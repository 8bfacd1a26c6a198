package editor

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/pack"
)

const (
	listEdit  = "ListEdit"
	hookTable = "Hooks"
)

var kinds = slices.Sorted(maps.Keys(pack.Kinds))

// whens are the keys that hold hooks, with what each is for.
var whens = []struct{ name, doc string }{
	{"allow", "Hooks that may refuse something. They can only read."},
	{"value", "Hooks that change a figure as it is read. They can only read."},
	{"before", "Hooks that run before a roll, or before something lands."},
	{"instead", "Hooks that take over a step of the rules."},
	{"rolled", "Hooks that run after the dice, and before their consequences."},
	{"on", "Hooks that follow what happens."},
	{"show", "Hooks that add labelled figures to a member's sheet or to the party's view. They can only read."},
}

func describeFormat() *format {
	f := &format{byName: map[string]*table{}, byType: map[reflect.Type]*table{}, notations: map[string]string{}, entries: map[catalog.Kind]*table{}}
	f.tableOf(reflect.TypeFor[pack.Manifest]())
	lineage := f.declare(&table{name: "Lineage", doc: "Any entry can build on another of its kind. Tables merge by key, false removes a key, and all else is replaced.", keys: []key{
		{name: "extends", form: form{kind: text}, doc: "The id of an entry to start from. Write only what differs."},
		{name: "patch", form: form{kind: text}, doc: "The id of an entry to change, in place of adding one."},
	}})
	items := form{kind: anything}
	f.declare(&table{name: listEdit, doc: "In place of a list: a change to the list that is inherited or patched.", keys: []key{
		{name: "add", form: items, doc: "One value, or a list of them."},
		{name: "remove", form: items, doc: "One value, or a list of them."},
	}})
	for _, kind := range kinds {
		f.entries[kind] = f.tableOf(reflect.TypeOf(pack.Blank(kind)).Elem())
	}
	entry := f.tableOf(reflect.TypeFor[catalog.Entry]())
	entry.parts = append(entry.parts, lineage)
	f.spreadModes()
	f.tableOf(reflect.TypeFor[catalog.System]())
	for _, proviso := range pack.Provisos() {
		f.note(proviso)
	}
	return f
}

// note tells each key of a proviso where it works, or its table if the key belongs to another.
func (f *format) note(proviso pack.Proviso) {
	t := f.tableOf(proviso.Table)
	var others []string
	for _, name := range proviso.Keys {
		if i := slices.IndexFunc(t.keys, func(k key) bool { return k.name == name }); i >= 0 {
			t.keys[i].where = append(t.keys[i].where, proviso.Where)
		} else {
			others = append(others, code(name))
		}
	}
	if others != nil {
		t.doc += " Only " + proviso.Where + ": " + strings.Join(others, ", ") + "."
	}
}

// spreadModes lets a spell and its reverse hold the keys that their modes share.
func (f *format) spreadModes() {
	spell, mode := f.entries[catalog.Spells], f.tableOf(reflect.TypeFor[catalog.Mode]())
	reverse := f.tableOf(reflect.TypeFor[catalog.Reverse]())
	for _, t := range []*table{spell, reverse} {
		t.parts = append(t.parts, mode)
		t.keys = append(t.keys, key{name: "mode", form: form{kind: text}, standard: "cast", doc: "With no modes, the name of its only one."})
		for i := range t.keys {
			if k := &t.keys[i]; k.name == "modes" {
				k.required = false
			} else if k.name == "reverse" {
				k.form = oneOf(reverse.form(), form{kind: text})
			}
		}
	}
}

// hooks returns the keys that hold modifiers and hooks.
func (f *format) hooks() *table {
	if known := f.byName[hookTable]; known != nil {
		return known
	}
	hooks := f.declare(&table{name: hookTable, doc: "Modifiers and hooks, which work while their entry is live."})
	figures := f.declare(&table{name: "Figures", doc: "Figures to change, each with a number. Plus is good, for AC too."})
	figures.parts = []*table{f.tableOf(reflect.TypeFor[catalog.Modifier]())}
	for _, info := range pointsOf("value") {
		figures.keys = append(figures.keys, key{name: info.What, doc: info.Doc + limitsOf(info), form: form{kind: number}})
	}
	tables := oneOf(figures.form(), listOf(figures.form()))
	hooks.keys = []key{
		{name: "modify", form: tables, doc: "Bonuses and penalties."},
		{name: "set", form: tables, doc: "Figures that replace the base ones."},
		{name: "improve", form: tables, doc: "Figures that replace the usual ones if they are better."},
		{name: "multiply", form: tables, doc: "What to multiply figures by."},
	}
	for _, when := range whens {
		hooks.keys = append(hooks.keys, key{name: when.name, doc: when.doc, form: f.hooksOf(when.name, when.doc).form()})
	}
	return hooks
}

func (f *format) hooksOf(when, doc string) *table {
	t := f.declare(&table{name: strings.ToUpper(when[:1]) + when[1:] + hookTable, doc: doc})
	response := func(it string) form {
		one := form{kind: script, name: it}
		if when == "show" {
			one = oneOf(one, f.panel().form())
		} else if when != "value" {
			one = oneOf(one, f.tableOf(reflect.TypeFor[catalog.Reaction]()).form())
		}
		return oneOf(one, listOf(one))
	}
	for _, info := range pointsOf(when) {
		if info == *hook.OnEvent.Info() {
			t.others = new(response(argumentClass(info)))
		} else {
			t.keys = append(t.keys, key{name: info.What, doc: info.Doc, form: response(argumentClass(info))})
		}
	}
	return t
}

func (f *format) panel() *table {
	const name = "PanelFigures"
	if known := f.byName[name]; known != nil {
		return known
	}
	return f.declare(&table{
		name: name, doc: "Figures by their labels. In a text, `{key}` stands for that key of the entry's state or its pack's.",
		keys:   []key{{name: "secret", form: form{kind: boolean}, doc: "Only the referee sees them."}},
		others: new(oneOf(form{kind: text}, form{kind: number})),
	})
}

func pointsOf(when string) []hook.Info {
	return slices.DeleteFunc(hook.All(), func(info hook.Info) bool { return info.When != when })
}

// eventHooks names the built-in events that an on hook can hear by their type.
func eventHooks() (names []string) {
	for _, t := range new(event.Registry).Types() {
		if !slices.ContainsFunc(pointsOf("on"), func(info hook.Info) bool { return info.What == t.Name }) {
			names = append(names, t.Name)
		}
	}
	return names
}

// limitsOf says which limits a modifier of a value can have, if not all.
func limitsOf(value hook.Info) string {
	switch point := hook.Point(slices.Index(hook.All(), value)); {
	case point.HasOther():
		return ""
	case point.HasOccasion():
		return " It takes no `against`."
	}
	return " It takes no limits."
}
