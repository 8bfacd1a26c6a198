package shape

import (
	"encoding"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/pack/tree"
)

// A Binder fills Go values from trees, and gathers every problem it meets.
type Binder struct {
	// Wire reads as programs write: exact types, and unknown keys ignored.
	// Otherwise it reads as people do, and an unknown key is a problem.
	Wire bool
	// Closed makes an unknown key a problem on the wire too.
	Closed bool
	// Resolve turns the name in a ref field into an id, reporting any problem.
	Resolve func(kind string, n *tree.Node) string
	// Custom binds v in its own way and returns true, or declines.
	Custom func(n *tree.Node, v any) bool
	// Finish completes a struct whose fields are bound.
	Finish func(n *tree.Node, v any)

	Problems tree.Problems
	path     []string
}

// Bind fills what pointer points to.
func (b *Binder) Bind(n *tree.Node, pointer any) { b.bind(n, reflect.ValueOf(pointer).Elem(), plain) }

// BindStruct fills a struct without consulting Custom for the struct itself.
func (b *Binder) BindStruct(n *tree.Node, pointer any) {
	b.bindStruct(n, reflect.ValueOf(pointer).Elem())
}

// Within runs bind with key added to the path.
func (b *Binder) Within(key string, bind func()) {
	b.path = append(b.path, key)
	bind()
	b.path = b.path[:len(b.path)-1]
}

// Path returns the keys that lead to the value being bound.
func (b *Binder) Path() string { return strings.Join(b.path, ".") }

// Depth returns how many keys lead to the value being bound.
func (b *Binder) Depth() int { return len(b.path) }

// Fail reports a problem with the value n.
func (b *Binder) Fail(n *tree.Node, format string, args ...any) *tree.Problem {
	message := fmt.Sprintf(format, args...)
	if b.Wire && len(b.path) > 0 {
		message = b.Path() + ": " + message
	} else if n.Key != "" { // a person has the line to look at
		message = n.Key + ": " + message
	}
	return b.Report(n.At, "%s", message)
}

// Report records a problem at a place.
func (b *Binder) Report(at tree.Place, format string, args ...any) *tree.Problem {
	b.Problems = append(b.Problems, at.Problem(format, args...))
	return b.Problems[len(b.Problems)-1]
}

// Expect reports whether n is of that kind, and records a problem if not.
func (b *Binder) Expect(n *tree.Node, kind tree.Kind) bool {
	if !n.Is(kind) {
		b.Fail(n, "expected %s, but found %s", kind, n.Describe())
	}
	return n.Is(kind)
}

// An optional may be null. It is text, or a struct of a value and its presence.
type optional interface{ IsNull() bool }

func (b *Binder) bind(n *tree.Node, v reflect.Value, f *Field) {
	if len(b.path) > 2*tree.MaxDepth {
		b.Report(n.At, "values are nested more than %d deep", tree.MaxDepth)
		return
	}
	pointer := v.Addr().Interface()
	if b.Custom != nil && b.Custom(n, pointer) {
		return
	}
	switch target := pointer.(type) {
	case **tree.Node:
		*target = n
	case optional:
		if v.Kind() == reflect.Struct {
			v.Field(1).SetBool(true)
			v = v.Field(0)
		}
		b.bindKind(n, v, f)
	case json.Unmarshaler:
		data, err := n.MarshalJSON()
		if err == nil {
			err = target.UnmarshalJSON(data)
		}
		if err != nil {
			b.Fail(n, "%v", err)
		}
	case encoding.TextUnmarshaler:
		if n.Is(tree.Number) || b.Expect(n, tree.Text) {
			if err := target.UnmarshalText([]byte(n.Scalar())); err != nil {
				b.Fail(n, "%v", err)
			}
		}
	default:
		b.bindKind(n, v, f)
	}
}

func (b *Binder) bindKind(n *tree.Node, v reflect.Value, f *Field) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		b.bind(n, v.Elem(), f)
	case reflect.Struct:
		b.bindStruct(n, v)
	case reflect.Slice:
		b.bindSlice(n, v, f)
	case reflect.Array:
		if b.Expect(n, tree.List) && len(n.Items) != v.Len() {
			b.Fail(n, "expected a list of %d, but found %d", v.Len(), len(n.Items))
		} else if n.Is(tree.List) {
			b.bindItems(n.Items, v, f.item())
		}
	case reflect.Map:
		b.bindMap(n, v, f)
	case reflect.Bool:
		if b.Expect(n, tree.Bool) {
			v.SetBool(n.Bool)
		}
	case reflect.Float64:
		if b.Expect(n, tree.Number) {
			v.SetFloat(n.Number)
		}
	case reflect.Int:
		v.SetInt(int64(b.integer(n, f)))
	case reflect.String:
		v.SetString(b.text(n, f))
	}
}

func (b *Binder) integer(n *tree.Node, f *Field) int {
	number := n.Number
	if quoted, err := strconv.Atoi(strings.TrimSpace(n.Text)); err == nil && !b.Wire {
		number = float64(quoted)
	} else if !b.Expect(n, tree.Number) {
		return 0
	}
	if number != math.Floor(number) {
		b.Fail(n, "expected a whole number, but found %s", n.Describe())
	} else if fault := f.checkNumber(number); fault != "" {
		b.Fail(n, "%s", fault)
	} else {
		return int(number)
	}
	return 0
}

func (b *Binder) text(n *tree.Node, f *Field) string {
	if (b.Wire || !n.Is(tree.Number)) && !b.Expect(n, tree.Text) {
		return ""
	}
	text := n.Scalar()
	if f.Ref != "" && b.Resolve != nil {
		return b.Resolve(f.Ref, n)
	}
	if f.Enum != nil && !b.Wire {
		text = tree.Normal(text)
	}
	if fault := f.checkText(text); fault != "" {
		b.Fail(n, "%s", fault).Hint(tree.Suggest(text, f.Enum))
	}
	return text
}

func (b *Binder) bindSlice(n *tree.Node, v reflect.Value, f *Field) {
	items := n.Each()
	if f.keyed && n.Is(tree.List) && layoutOf(pointee(v.Type().Elem())).key.Type.Kind() != reflect.String {
		items = slices.Clone(items) // Lua cannot tell { [1] = a, [2] = b } from a list
		for i, item := range items {
			items[i] = item.Named(strconv.Itoa(i + 1))
		}
	} else if f.keyed {
		items = nil
		if b.Expect(n, tree.Table) {
			items = slices.DeleteFunc(slices.Clone(n.Items), (*tree.Node).Off)
		}
	} else if b.Wire && !b.Expect(n, tree.List) {
		return
	}
	if fault := f.checkLength(len(items)); fault != "" {
		b.Fail(n, "%s", fault)
		return
	}
	if len(items) == 0 {
		return
	}
	v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	if !f.keyed {
		b.bindItems(items, v, f.item())
		return
	}
	before := len(b.Problems)
	for i, item := range items {
		b.Within(item.Key, func() { b.bindKeyed(item, v.Index(i), f) })
	}
	if ordered, ok := v.Interface().(interface{ Arrange() error }); ok && len(b.Problems) == before {
		if err := ordered.Arrange(); err != nil {
			b.Fail(n, "%v", err)
		}
	}
}

func (b *Binder) bindItems(items []*tree.Node, v reflect.Value, f *Field) {
	for i, item := range items {
		if len(items) == 1 && !b.Wire {
			b.bind(item, v.Index(i), f)
		} else {
			b.Within(strconv.Itoa(i), func() { b.bind(item, v.Index(i), f) })
		}
	}
}

// KeyOf returns the key of n as a value, at the key's own place.
func KeyOf(n *tree.Node) *tree.Node { return &tree.Node{Kind: tree.Text, Text: n.Key, At: n.KeyAt} }

func (b *Binder) bindKeyed(n *tree.Node, v reflect.Value, list *Field) {
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	l := layoutOf(v.Type())
	b.bind(KeyOf(n), v.FieldByIndex(l.key.Index), l.key)
	if l.value == nil {
		b.bind(n, v, plain)
		return
	}
	constraints := l.value
	if list.Ref != "" || list.Enum != nil {
		constraints = list.item()
	}
	b.bind(n, v.FieldByIndex(l.value.Index), constraints)
}

// bindMap applies the constraints of f to the keys.
func (b *Binder) bindMap(n *tree.Node, v reflect.Value, f *Field) {
	if !b.Expect(n, tree.Table) {
		return
	}
	v.Set(reflect.MakeMapWithSize(v.Type(), len(n.Items)))
	for _, item := range n.Items {
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		if b.absent(item, value.Type()) {
			continue
		}
		b.bind(KeyOf(item), key, f.item())
		b.Within(item.Key, func() { b.bind(item, value, plain) })
		v.SetMapIndex(key, value)
	}
}

// Decode fills what pointer points to from a program's JSON.
func Decode(n *tree.Node, pointer any) error {
	b := Binder{Wire: true}
	b.Bind(n, pointer)
	return b.Problems.Err()
}

// Brief words an error on one line, without places, for input that is no file.
func Brief(err error) string {
	var problems tree.Problems
	problems.Add(err)
	texts := make([]string, len(problems))
	for i, p := range problems {
		texts[i] = p.Message
		if p.Suggestion != "" {
			texts[i] += " (" + p.Suggestion + ")"
		}
	}
	return strings.Join(texts, "; ")
}
