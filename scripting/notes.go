package scripting

import (
	"strconv"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

func (l *linter) noteCall(call *ast.FuncCallExpr, owner string) {
	if l.notes == nil || strings.HasPrefix(owner, libraryType) {
		return
	}
	noted := notedCall{owner: declared(owner), name: call.Method, at: l.file.AtLine(call.Line(), call.Method)}
	noted.Catalog, noted.Point, noted.Pack = l.notes.catalog, l.point, l.file.Pack
	for i, arg := range call.Args {
		if i == len(call.Args)-1 && spreads(arg) {
			noted.Spreads = true
		} else {
			noted.Args = append(noted.Args, l.literal(arg))
		}
	}
	l.notes.calls = append(l.notes.calls, noted)
}

// spreads reports whether an expression, as the last of a list, may give any number of values.
func spreads(e ast.Expr) bool {
	switch e.(type) {
	case *ast.FuncCallExpr, *ast.Comma3Expr:
		return true
	}
	return false
}

// literal returns the value of an expression as far as it is spelt out.
func (l *linter) literal(e ast.Expr) *tree.Node {
	n := &tree.Node{At: l.file.At(0, 0)} // the call's own place is reported
	switch v := e.(type) {
	case *ast.NilExpr:
		return nil
	case *ast.TrueExpr:
		n.Kind, n.Bool = tree.Bool, true
	case *ast.FalseExpr:
		n.Kind = tree.Bool
	case *ast.StringExpr:
		n.Kind, n.Text = tree.Text, v.Value
	case *ast.FunctionExpr:
		n.Kind = tree.Func
	case *ast.NumberExpr:
		number, err := strconv.ParseFloat(v.Value, 64)
		if err != nil {
			return pack.Computed
		}
		n.Kind, n.Number = tree.Number, number
	case *ast.UnaryMinusOpExpr:
		if n = l.literal(v.Expr); !n.Is(tree.Number) {
			return pack.Computed
		}
		n.Number = -n.Number
	case *ast.TableExpr:
		return l.literalTable(v, n)
	default:
		return pack.Computed
	}
	return n
}

func (l *linter) literalTable(t *ast.TableExpr, n *tree.Node) *tree.Node {
	if n.Kind = tree.Table; len(t.Fields) > 0 && t.Fields[0].Key == nil {
		n.Kind = tree.List
	}
	for _, field := range t.Fields {
		key, named := field.Key.(*ast.StringExpr)
		switch value := l.literal(field.Value); {
		case n.Is(tree.List) && field.Key == nil && value != nil:
			n.Items = append(n.Items, value)
		case n.Is(tree.List) || !named:
			return pack.Computed
		case value != nil:
			value = value.Named(key.Value)
			value.KeyAt, n.Items = n.At, append(n.Items, value)
		}
	}
	return n
}

// noteKey notes a key that is read from the state or params of a hook's own entry, or from the args of its run.
func (l *linter) noteKey(e *ast.AttrGetExpr, s scope) {
	key, named := e.Key.(*ast.StringExpr)
	outer, nested := e.Object.(*ast.AttrGetExpr)
	if l.notes == nil || !named || !nested {
		return
	}
	record, isField := outer.Key.(*ast.StringExpr)
	owner, isVariable := outer.Object.(*ast.IdentExpr)
	if !isField || !isVariable || s[owner.Value] == nil {
		return
	}
	switch *s[owner.Value] + record.Value {
	case ownSelf + "state", ownSelf + "params", "Game" + "state", someUse + "args":
		l.notes.reads = append(l.notes.reads, notedKey{recordKey{record.Value, key.Value}, l.file.AtLine(e.Line(), key.Value)})
	}
}

func (l *linter) noteDeclared(table, key string) {
	if l.notes != nil {
		l.notes.declare(table, key)
	}
}

// noteName notes a key under which a script may keep a function of its own.
func (l *linter) noteName(key ast.Expr) {
	if name, named := key.(*ast.StringExpr); named && l.notes != nil {
		l.notes.defined[name.Value] = true
	}
}

func (l *linter) noteDefinition(name *ast.FuncName) {
	l.noteName(&ast.StringExpr{Value: name.Method})
	if field, inTable := name.Func.(*ast.AttrGetExpr); inTable {
		l.noteName(field.Key)
	}
}
