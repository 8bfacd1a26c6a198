package shape

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/pack/tree"
)

// absent reports whether n is null, or a false that removes a key.
func (b *Binder) absent(n *tree.Node, t reflect.Type) bool {
	t = pointee(t)
	return n.Is(tree.Nil) || !b.Wire && n.Off() && t.Kind() != reflect.Bool && t != reflect.TypeFor[tree.Node]() &&
		!reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]())
}

func pointee(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

func (b *Binder) bindStruct(n *tree.Node, v reflect.Value) {
	l := layoutOf(v.Type())
	switch {
	case n.Is(tree.Table):
	case !b.Wire && n.Is(tree.Bool) && n.Bool:
		n = &tree.Node{Kind: tree.Table, At: n.At, Key: n.Key, KeyAt: n.KeyAt}
	case !b.Wire && l.short != nil:
		n = &tree.Node{Kind: tree.Table, Items: []*tree.Node{n.Named(l.short.Key)}, At: n.At, Key: n.Key, KeyAt: n.KeyAt}
	default:
		b.Expect(n, tree.Table)
		return
	}
	given, misspelt := b.sortKeys(n, l)
	for _, f := range l.fields {
		field := v.FieldByIndex(f.Index)
		switch value := given[f]; {
		case value != nil && (f.Keys != nil || f.rest):
			b.bind(value, field, f)
		case value != nil && !b.absent(value, f.Type):
			b.Within(f.Key, func() { b.bind(value, field, f) })
		case f.Required && !slices.Contains(misspelt, f.Key) && (value == nil || !field.Type().Implements(reflect.TypeFor[optional]())):
			b.Fail(n, "%q is missing", f.Key)
		case f.Default != "":
			b.bind(f.defaultNode(), field, plain)
		}
	}
	if marked, ok := v.Addr().Interface().(interface{ MarkAt(tree.Place) }); ok {
		marked.MarkAt(n.At)
	}
	if b.Finish != nil {
		b.Finish(n, v.Addr().Interface())
	}
}

// sortKeys gives each key of n to its field, and returns the keys that unknown
// ones were taken to mean, so that one slip is not reported twice.
func (b *Binder) sortKeys(n *tree.Node, l *layout) (given map[*Field]*tree.Node, misspelt []string) {
	given = make(map[*Field]*tree.Node, min(len(n.Items), len(l.fields)))
	for _, item := range n.Items {
		f := l.byKey[item.Key]
		if f == nil {
			f = l.rest
		}
		switch {
		case f == nil && b.Wire && !b.Closed:
		case f == nil:
			problem := b.Report(item.KeyAt, "unknown key %q", item.Key).Hint(tree.Suggest(item.Key, l.keys))
			if n.Headed() && tree.Nearest(item.Key, l.keys) == "" {
				problem.Message += fmt.Sprintf(" under the heading [%s]", n.Key)
				problem.Hint(strings.TrimSuffix("if it is not part of that, move it above the heading; "+problem.Suggestion, "; "))
			}
			misspelt = append(misspelt, tree.Nearest(item.Key, l.keys))
		case f.Keys != nil || f.rest:
			if given[f] == nil {
				given[f] = &tree.Node{Kind: tree.Table, At: item.KeyAt}
			}
			given[f].Items = append(given[f].Items, item)
		default:
			given[f] = item
		}
	}
	return given, misspelt
}

func (f *Field) defaultNode() *tree.Node {
	if n, err := strconv.Atoi(f.Default); err == nil {
		return tree.Int(n)
	}
	if f.Default == "true" {
		return tree.Boolean(true)
	}
	return tree.String(f.Default)
}
