package importer

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/osr/osr/engine/pack/tree"
)

// A table is a TOML table being filled in. It keeps its keys in order, and
// leaves out those whose values say nothing.
type table struct{ *tree.Node }

func newTable() table { return table{&tree.Node{Kind: tree.Table}} }

func (t table) put(key string, value *tree.Node) table {
	if !value.Is(tree.Nil) && (len(value.Items) > 0 || !value.Is(tree.Table) && !value.Is(tree.List)) {
		t.Items = append(t.Items, value.Named(key))
	}
	return t
}

func (t table) putIf(wanted bool, key string, value *tree.Node) table {
	if wanted {
		t.put(key, value)
	}
	return t
}

func (t table) text(key, value string) table     { return t.putIf(value != "", key, tree.String(value)) }
func (t table) number(key string, n int) table   { return t.putIf(n != 0, key, tree.Int(n)) }
func (t table) flag(key string, on bool) table   { return t.putIf(on, key, tree.Boolean(true)) }
func (t table) child(key string, of table) table { return t.put(key, of.Node) }

// list writes a list of one as the value alone, which packs read the same way.
func (t table) list(key string, items []*tree.Node) table {
	if len(items) == 1 {
		return t.put(key, items[0])
	}
	return t.put(key, &tree.Node{Kind: tree.List, Items: items})
}

func (t table) words(key string, words []string) table {
	return t.list(key, tree.ListOf(words, tree.String).Items)
}

// amount writes dice as text, and a fixed number as a number.
func (t table) amount(key, value string) table {
	if n, isNumber := whole(value); isNumber {
		return t.put(key, tree.Int(n))
	}
	return t.text(key, value)
}

// A layout is how a node is written, where the default of one line will not do.
type layout int

const (
	asSection layout = iota + 1 // under a [header]
	asDotted                    // a line for each key
	asDrawing                   // between triple quotes
)

func (t table) laidOut(how layout) table {
	t.Ref = how
	return t
}

const lineWidth = 110

type tomlWriter struct{ strings.Builder }

func (w *tomlWriter) section(path string, n *tree.Node) {
	headed := path == ""
	for _, field := range n.Items {
		if field.Ref == asSection {
			continue
		}
		if !headed {
			w.WriteString("\n[" + path + "]\n")
			headed = true
		}
		w.field(Key(field.Key), field)
	}
	for _, field := range n.Items {
		if field.Ref == asSection {
			w.section(strings.TrimPrefix(path+"."+Key(field.Key), "."), field)
		}
	}
}

func (w *tomlWriter) field(key string, n *tree.Node) {
	line := key + " = " + Inline(n)
	switch long := len(line) > lineWidth; {
	case n.Ref == asDrawing:
		w.WriteString(key + " = '''\n" + n.Text + "'''\n")
	case n.Ref == asDotted, long && n.Is(tree.Table):
		for _, field := range n.Items {
			w.field(key+"."+Key(field.Key), field)
		}
	case long && n.Is(tree.List):
		w.WriteString(key + " = [\n")
		for _, item := range n.Items {
			w.WriteString("  " + Inline(item) + ",\n")
		}
		w.WriteString("]\n")
	default:
		w.WriteString(line + "\n")
	}
}

// Inline writes a value as TOML, on one line.
func Inline(n *tree.Node) string {
	var parts []string
	for _, item := range n.Items {
		if n.Is(tree.List) {
			parts = append(parts, Inline(item))
		} else {
			parts = append(parts, Key(item.Key)+" = "+Inline(item))
		}
	}
	switch {
	case n.Is(tree.Text):
		return quote(n.Text)
	case n.Is(tree.List):
		return "[" + strings.Join(parts, ", ") + "]"
	case n.Is(tree.Table) && parts == nil:
		return "{}"
	case n.Is(tree.Table):
		return "{ " + strings.Join(parts, ", ") + " }"
	}
	return n.Scalar()
}

var bareKey = compileLater(`^[A-Za-z0-9_-]+$`)

// Key writes a key as TOML.
func Key(key string) string {
	if bareKey().MatchString(key) {
		return key
	}
	return quote(key)
}

// quote differs from strconv.Quote in using only the escapes that TOML has.
func quote(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '"', r == '\\':
			b.WriteString(`\` + string(r))
		case r == '\n':
			b.WriteString(`\n`)
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			fmt.Fprintf(&b, `\u%04X`, r)
		default:
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}
