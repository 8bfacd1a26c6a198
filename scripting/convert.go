package scripting

import (
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs"
)

// smallNumbers are made once, since Go allocates to put a float in an interface.
var smallNumbers = func() (numbers [256]lua.LValue) {
	for n := range numbers {
		numbers[n] = lua.LNumber(n)
	}
	return numbers
}()

func (m *machine) toLua(v verbs.Datum) lua.LValue {
	switch v.Kind {
	case tree.Bool:
		return lua.LBool(v.Bool)
	case tree.Number:
		if n := uint8(v.Number); float64(n) == v.Number && !math.Signbit(v.Number) {
			return smallNumbers[n]
		}
		return lua.LNumber(v.Number)
	case tree.Text:
		return lua.LString(v.Text)
	case tree.Object:
		return m.wrap(v.Object)
	case tree.List:
		m.charge(tableCost + valueCost*len(v.Tree.Items))
		list := m.L.CreateTable(len(v.Tree.Items), 0)
		for _, item := range v.Tree.Items {
			list.Append(m.toLua(verbs.DatumOf(item)))
		}
		return list
	case tree.Table:
		m.charge(2*tableCost + 2*valueCost*len(v.Tree.Items))
		table := m.L.CreateTable(0, len(v.Tree.Items))
		for _, item := range v.Tree.Items {
			m.charge(len(item.Key) / bytesPerStep)
			table.RawSetString(item.Key, m.toLua(verbs.DatumOf(item)))
		}
		return table
	}
	return lua.LNil
}

func (m *machine) fromLua(value lua.LValue, depth int) verbs.Datum {
	m.charge(valueCost)
	switch v := value.(type) {
	case lua.LBool:
		return verbs.Datum{Kind: tree.Bool, Bool: bool(v)}
	case lua.LString:
		m.charge(len(v) / 4)
		return verbs.Datum{Kind: tree.Text, Text: strings.ToValidUTF8(string(v), "?")}
	case lua.LNumber:
		if math.IsNaN(float64(v)) || math.IsInf(float64(v), 0) {
			verbs.Fail("was something divided by 0?", "this is not a usable number")
		}
		return verbs.Datum{Kind: tree.Number, Number: float64(v)}
	case *lua.LUserData:
		return verbs.Datum{Kind: tree.Object, Object: handleOf(v)}
	case *lua.LFunction:
		return verbs.DatumOf(&tree.Node{Kind: tree.Func, Ref: v})
	case *lua.LTable:
		return verbs.DatumOf(m.fromTable(v, depth))
	}
	return verbs.Datum{}
}

func (m *machine) fromTable(table *lua.LTable, depth int) verbs.Value {
	if depth == tree.MaxDepth {
		verbs.Fail("does a table contain itself?", "tables are nested more than %d deep", tree.MaxDepth)
	}
	m.chargeHoles()
	n, sequence := &tree.Node{Kind: tree.Table}, true
	for key, value := table.Next(lua.LNil); key != lua.LNil; key, value = table.Next(key) {
		m.chargeText(key)
		item := m.fromLua(value, depth+1).Node()
		if item == nil {
			continue
		}
		n.Items = append(n.Items, item)
		item.Key, sequence = show(key), sequence && key == lua.LNumber(len(n.Items))
	}
	if sequence && n.Items != nil {
		n.Kind = tree.List
		for _, item := range n.Items {
			item.Key = ""
		}
	}
	return n
}

// entryTree converts what a file returned, with the place of each value and a handle for each function.
func (m *machine) entryTree(c *chunk, loaded *instance) *tree.Node {
	m.loading = append(m.loading, c)
	m.budget = budget{steps: m.program.allowance(c.file), holes: loaded.holes}
	defer func(granted int) { m.program.spend(granted - m.steps) }(m.steps)
	defer m.locate()
	entry := m.fromLua(loaded.value, 0).Node()
	var place func(n *tree.Node, o *outline)
	place = func(n *tree.Node, o *outline) {
		m.charge(len(c.file.Text) / 2048) // it may all be one line
		n.KeyAt = c.file.AtLine(o.line, n.Key)
		n.At = n.KeyAt
		if n.Scalar() != "" {
			n.At = c.file.AtLine(o.line, n.Scalar())
		}
		if fn, ok := n.Ref.(*lua.LFunction); ok {
			m.charge(len(loaded.functions) / 64)
			n.Ref = newFunction(c, slices.Index(loaded.functions, fn), n.At)
		}
		for i, item := range n.Items {
			switch {
			case o.fields[item.Key] != nil:
				place(item, o.fields[item.Key])
			case n.Is(tree.List) && i < len(o.items):
				place(item, o.items[i])
			default:
				place(item, &outline{line: o.line})
			}
		}
	}
	place(entry, c.outline)
	m.loading = m.loading[:len(m.loading)-1]
	return entry
}

func (o *outline) lineOr(otherwise int) int {
	if o == nil {
		return otherwise
	}
	return o.line
}
