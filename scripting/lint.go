package scripting

import (
	"maps"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs"
)

// A linter finds misuses of the game's objects before they run. It follows the
// arguments of hooks through fields, verbs and locals, and passes whatever it
// cannot follow.
type linter struct {
	file     *tree.File
	problems tree.Problems
	point    *hook.Point // of the hook that it is in, if any
	notes    *notes      // if they are wanted
}

// A scope gives the declared type of each variable, or "" if it is not known.
type scope map[string]*string

// someUse is the type of the it of a run function, which has at least what a Use has.
const someUse = "Use+"

// ownSelf is the type of the first argument of a hook.
const ownSelf = "Self+"

// libraryType, with a name after it, is the type of math and the like.
const libraryType = "library "

func lint(file *tree.File, statements []ast.Stmt, wanted *notes) tree.Problems {
	l := linter{file: file, notes: wanted}
	globals := scope{"game": new("Game")}
	for name := range members {
		globals[name] = new(libraryType + name)
	}
	l.block(statements, globals)
	return l.problems
}

func (s scope) with(names []string, types ...string) scope {
	if len(s) > maxSyntaxDepth {
		s = nil // copying so many again and again would be slow, and the linter may forget
	}
	inner := make(scope, len(s)+len(names))
	maps.Copy(inner, s)
	for i, name := range names {
		inner[name] = new("")
		if i < len(types) {
			*inner[name] = types[i]
		}
	}
	return inner
}

// block returns the scope at its end.
func (l *linter) block(statements []ast.Stmt, s scope) scope {
	for _, statement := range statements {
		switch v := statement.(type) {
		case *ast.LocalAssignStmt:
			if _, fn := localFunction(v); fn != nil {
				s = s.with(v.Names)
			}
			s = s.with(v.Names, l.all(s, v.Exprs...)...)
		case *ast.AssignStmt:
			l.all(s, v.Rhs...)
			for _, target := range v.Lhs {
				l.assign(target, s)
			}
		case *ast.FuncCallStmt:
			l.all(s, v.Expr)
		case *ast.ReturnStmt:
			l.all(s, v.Exprs...)
		case *ast.FuncDefStmt:
			l.noteDefinition(v.Name)
			l.all(s, v.Func)
		case *ast.IfStmt:
			l.all(s, v.Condition)
			l.block(v.Then, s)
			l.block(v.Else, s)
		case *ast.WhileStmt:
			l.all(s, v.Condition)
			l.block(v.Stmts, s)
		case *ast.RepeatStmt:
			l.all(l.block(v.Stmts, s), v.Condition)
		case *ast.DoBlockStmt:
			l.block(v.Stmts, s)
		case *ast.NumberForStmt:
			l.all(s, v.Init, v.Limit, v.Step)
			l.block(v.Stmts, s.with([]string{v.Name}))
		case *ast.GenericForStmt:
			l.block(v.Stmts, s.with(v.Names, "", l.all(s, v.Exprs...)[0]))
		}
	}
	return s
}

func (l *linter) assign(target ast.Expr, s scope) {
	switch v := target.(type) {
	case *ast.IdentExpr:
		if known := s[v.Value]; known != nil {
			*known = ""
		}
	case *ast.AttrGetExpr:
		key, named := v.Key.(*ast.StringExpr)
		l.noteKey(v, s)
		l.noteName(v.Key)
		if t := declared(l.typeOf(v.Object, s)); named && t != nil && t.Name != "Record" {
			l.report(v, key.Value, "use a verb such as heal or gain, or keep it in state", "%s cannot be assigned to", key.Value)
		}
	}
}

func (l *linter) all(s scope, expressions ...ast.Expr) (types []string) {
	for _, e := range expressions {
		types = append(types, l.typeOf(e, s))
	}
	return types
}

// typeOf checks an expression. The type of ipairs(list) is that of the list's items.
func (l *linter) typeOf(e ast.Expr, s scope) string {
	switch v := e.(type) {
	case *ast.IdentExpr:
		if known := s[v.Value]; known != nil {
			return *known
		}
	case *ast.AttrGetExpr:
		if key, named := v.Key.(*ast.StringExpr); named {
			l.noteKey(v, s)
			return l.member(v, l.typeOf(v.Object, s), key.Value, false)
		}
		return itemOf(l.all(s, v.Object, v.Key)[0])
	case *ast.FuncCallExpr:
		args := l.all(s, v.Args...)
		if v.Receiver != nil {
			owner := l.typeOf(v.Receiver, s)
			if _, quoted := v.Receiver.(*ast.StringExpr); quoted || strings.TrimSuffix(owner, "?") == "string" {
				owner = libraryType + "string"
			}
			l.noteCall(v, owner)
			return l.member(v, owner, v.Method, true)
		}
		l.all(s, v.Func)
		if name, ok := v.Func.(*ast.IdentExpr); ok && name.Value == "ipairs" && s[name.Value] == nil && args != nil {
			return itemOf(args[0])
		}
	case *ast.TableExpr:
		l.table(v, "", "", s)
	case *ast.FunctionExpr:
		l.block(v.Stmts, s.with(v.ParList.Names))
	case *ast.LogicalOpExpr:
		l.all(s, v.Lhs, v.Rhs)
	case *ast.RelationalOpExpr:
		l.all(s, v.Lhs, v.Rhs)
	case *ast.ArithmeticOpExpr:
		l.all(s, v.Lhs, v.Rhs)
	case *ast.StringConcatOpExpr:
		l.all(s, v.Lhs, v.Rhs)
	case *ast.UnaryNotOpExpr:
		l.all(s, v.Expr)
	case *ast.UnaryMinusOpExpr:
		l.all(s, v.Expr)
	case *ast.UnaryLenOpExpr:
		l.all(s, v.Expr)
	}
	return ""
}

func itemOf(list string) string {
	if item, isList := strings.CutSuffix(list, "[]"); isList {
		return item
	}
	return ""
}

// table checks a table that was written under the key what, of one under the key when.
func (l *linter) table(t *ast.TableExpr, when, what string, s scope) {
	for _, field := range t.Fields {
		when, what := when, what // an item of a list stands where the list does
		if key, named := field.Key.(*ast.StringExpr); named {
			when, what = what, key.Value
			l.noteDeclared(when, what)
		}
		switch v := field.Value.(type) {
		case *ast.TableExpr:
			l.table(v, when, what, s)
		case *ast.FunctionExpr:
			outer := l.point
			var arguments []string
			if l.point, arguments = hookAt(when, what); l.point == nil {
				l.noteName(field.Key)
			}
			l.block(v.Stmts, s.with(v.ParList.Names, arguments...))
			l.point = outer
		default:
			l.all(s, v)
		}
	}
}

var points = hook.All()

// hookAt returns the point and the types of the arguments of a function under those keys, if it is a hook.
func hookAt(when, what string) (*hook.Point, []string) {
	point := hook.OnEvent
	switch i := slices.IndexFunc(points, func(p hook.Info) bool { return p.When == when && p.What == what }); {
	case i >= 0:
		point = hook.Point(i)
	case what == "run":
		return new(verbs.Body), []string{ownSelf, someUse}
	case what == "allow" || what == "useful" || what == "offers":
		point = hook.AllowCommand
	case when != "on":
		return nil, nil
	}
	return &point, []string{ownSelf, point.Info().It}
}

func declared(name string) *verbs.Type {
	return lists.Find(verbs.Types, func(t *verbs.Type) bool { return t.Name == strings.TrimRight(name, "?+") })
}

func (l *linter) member(e ast.Expr, owner, name string, colon bool) string {
	name = spelt(name)
	if library, ok := strings.CutPrefix(owner, libraryType); ok && !slices.Contains(members[library], name) {
		l.report(e, name, suggestMember(library, name), "there is no %s.%s", library, name)
	}
	t := declared(owner)
	if t == nil {
		return ""
	}
	switch m := t.Member(name); {
	case m != nil && m.Verb == colon:
		return m.Type
	case t.Open != nil && !colon, m == nil && owner == someUse:
	case m == nil:
		var known []string
		for ancestor := t; ancestor != nil; ancestor = ancestor.Parent {
			for _, other := range ancestor.Members {
				known = append(known, other.Name)
			}
		}
		l.report(e, name, tree.Suggest(name, known), "this %s has nothing called %q", strings.ToLower(t.Name), name)
	case m.Verb:
		l.report(e, name, "write a colon before it, as in :"+name+"(...)", "%s is something to do, and a dot only reads", name)
	default:
		l.report(e, name, "write ."+name+", with a dot and no brackets", "%s is something to read, and a colon acts", name)
	}
	return ""
}

func (l *linter) report(e ast.Expr, word, hint, format string, args ...any) {
	if len(l.problems) < maxProblems {
		l.problems = append(l.problems, l.file.AtLine(e.Line(), word).Problem(format, args...).Hint(hint))
	}
}
