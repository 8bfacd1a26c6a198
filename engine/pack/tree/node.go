// Package tree holds untyped content: the values of a TOML, JSON or Lua file,
// each with its place in the source. Entries are merged as trees, then typed.
//
// The manual does not list this package, so it may change in any release.
package tree

import (
	"math"
	"slices"
	"strconv"

	"github.com/osr/osr/engine/lists"
)

// Limits on one file.
const (
	MaxDepth = 32
	maxKeys  = 200_000
)

// Kind is what a node holds.
type Kind uint8

// The kinds of node. A nil *Node is Nil.
const (
	Nil Kind = iota
	Bool
	Number
	Text
	List
	Table
	Func     // a script, in Ref
	Object   // a live thing such as a creature, in Ref
	Unusable // valid TOML that no key takes, such as a date; Text says why
)

func (k Kind) String() string {
	return [...]string{
		"nothing", "true or false", "a number", "text", "a list", "a table", "a function", "a game object", "something that cannot be used",
	}[k]
}

// A Node is one value. Nodes are shared, so none is changed once built.
type Node struct {
	Kind   Kind
	Bool   bool
	Number float64
	Text   string
	Items  []*Node // of a list, or of a table in the order written
	Ref    any

	Key       string // within its table
	At, KeyAt Place
}

// Int returns a number node.
func Int(n int) *Node { return &Node{Kind: Number, Number: float64(n)} }

// String returns a text node.
func String(s string) *Node { return &Node{Kind: Text, Text: s} }

// Boolean returns a true or false node.
func Boolean(b bool) *Node { return &Node{Kind: Bool, Bool: b} }

// ListOf returns a list of the nodes that convert makes.
func ListOf[T any](items []T, convert func(T) *Node) *Node {
	return &Node{Kind: List, Items: lists.Map(items, convert)}
}

// Is reports whether n is of that kind.
func (n *Node) Is(kind Kind) bool { return n.Type() == kind }

// Type returns the kind of n, which may be nil.
func (n *Node) Type() Kind {
	if n == nil {
		return Nil
	}
	return n.Kind
}

// Off reports whether n is absent or false.
func (n *Node) Off() bool { return n.Is(Nil) || n.Kind == Bool && !n.Bool }

// Int returns a number rounded down, and 0 for anything else.
func (n *Node) Int() int {
	if !n.Is(Number) {
		return 0
	}
	return int(math.Floor(n.Number))
}

// Scalar returns text, a number or a truth value as it would be written.
func (n *Node) Scalar() string {
	switch n.Type() {
	case Text:
		return n.Text
	case Number:
		return strconv.FormatFloat(n.Number, 'f', -1, 64)
	case Bool:
		return strconv.FormatBool(n.Bool)
	}
	return ""
}

// Describe names n for a message about a wrong value.
func (n *Node) Describe() string {
	switch n.Type() {
	case Text:
		return strconv.Quote(shorten(n.Text))
	case Number, Bool:
		return shorten(n.Scalar())
	}
	return n.Type().String()
}

func shorten(text string) string {
	if runes := []rune(text); len(runes) > 40 {
		return string(runes[:40]) + "…"
	}
	return text
}

// Get returns the value at a path of keys, or nil.
func (n *Node) Get(path ...string) *Node {
	for _, key := range path {
		if !n.Is(Table) {
			return nil
		}
		i := n.index(key)
		if i < 0 {
			return nil
		}
		n = n.Items[i]
	}
	return n
}

func (n *Node) index(key string) int {
	return slices.IndexFunc(n.Items, func(item *Node) bool { return item.Key == key })
}

// Fields returns the values of a table, and nothing for any other node.
func (n *Node) Fields() []*Node {
	if !n.Is(Table) {
		return nil
	}
	return n.Items
}

// Keys returns the keys of a table.
func (n *Node) Keys() []string {
	keys := make([]string, 0, len(n.Fields()))
	for _, field := range n.Fields() {
		keys = append(keys, field.Key)
	}
	return keys
}

// Each returns the items of a list, or any other value as a list of one.
func (n *Node) Each() []*Node {
	switch {
	case n.Is(List):
		return n.Items
	case n.Off(), n.Is(Table) && len(n.Items) == 0: // Lua writes an empty list as {}
		return nil
	}
	return []*Node{n}
}

// Named returns a copy of n under another key.
func (n *Node) Named(key string) *Node {
	var named Node
	if n != nil {
		named = *n
	}
	named.Key = key
	return &named
}

// Map returns a copy of n, with what change makes of each of its items.
func (n *Node) Map(change func(*Node) *Node) *Node {
	copied := *n
	copied.Items = lists.Map(n.Items, change)
	return &copied
}

// With returns a table like n, which may be nil, with key set to value.
func (n *Node) With(key string, value *Node) *Node {
	table := n.copyTable()
	if i := table.index(key); i >= 0 {
		table.Items[i] = value.Named(key)
	} else {
		table.Items = append(table.Items, value.Named(key))
	}
	return table
}

// Without returns a table like n, less those keys.
func (n *Node) Without(keys ...string) *Node {
	table := n.copyTable()
	table.Items = slices.DeleteFunc(table.Items, func(item *Node) bool { return slices.Contains(keys, item.Key) })
	return table
}

func (n *Node) copyTable() *Node {
	if !n.Is(Table) {
		return &Node{Kind: Table}
	}
	table := *n
	table.Items = slices.Clone(n.Items)
	return &table
}

// Find returns the first node at or under n for which match holds.
func (n *Node) Find(match func(*Node) bool) *Node {
	if n == nil || match(n) {
		return n
	}
	for _, item := range n.Items {
		if found := item.Find(match); found != nil {
			return found
		}
	}
	return nil
}

// Equal reports whether two trees hold the same values, wherever written.
func Equal(a, b *Node) bool {
	switch {
	case a.Type() != b.Type():
		return false
	case a.Is(Nil):
		return true
	case a.Is(Table):
		return slices.EqualFunc(a.Items, b.Items, func(item, opposite *Node) bool {
			if opposite.Key != item.Key {
				opposite = b.Get(item.Key)
			}
			return Equal(item, opposite)
		})
	case a.Is(Number):
		return a.Number == b.Number
	case a.Is(List):
		return slices.EqualFunc(a.Items, b.Items, Equal)
	}
	return a.Scalar() == b.Scalar() && a.Ref == b.Ref
}
