package scripting

import (
	"slices"
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// gopher-lua compiles some statements wrongly. Each function here puts one in a
// form that means the same and comes out right.

func local(names []string, model ast.PositionHolder, values ...ast.Expr) ast.Stmt {
	return at(&ast.LocalAssignStmt{Names: names, Exprs: values}, model)
}

func doBlock(model ast.PositionHolder, body ...ast.Stmt) ast.Stmt {
	return at(&ast.DoBlockStmt{Stmts: body}, model)
}

// A jump back to an instruction that is itself a jump goes astray, or panics the
// compiler. So each loop begins with an instruction that does nothing.

func idleThen(body []ast.Stmt, model ast.Stmt) []ast.Stmt {
	return slices.Insert(body, 0, doBlock(model, local([]string{"(idle)"}, model, at(&ast.TrueExpr{}, model))))
}

func idleAnd(condition ast.Expr) ast.Expr {
	always := at(&ast.RelationalOpExpr{Operator: "==", Lhs: number(1, condition), Rhs: number(1, condition)}, condition)
	return at(&ast.LogicalOpExpr{Operator: "and", Lhs: always, Rhs: condition}, condition)
}

// closeAfter mends a break out of an inner block, which leaves the functions
// made there sharing registers that are then reused. A block releases all such
// registers at its end, if any function mentions one of its own variables.
func closeAfter(loop ast.Stmt) ast.Stmt {
	const variable = "(loop)"
	use := at(&ast.ReturnStmt{Exprs: []ast.Expr{name(variable, loop)}}, loop)
	mention := at(&ast.FunctionExpr{ParList: &ast.ParList{}, Stmts: []ast.Stmt{use}}, loop)
	never := at(&ast.IfStmt{Condition: at(&ast.FalseExpr{}, loop), Then: []ast.Stmt{local([]string{"(never)"}, loop, mention)}}, loop)
	return doBlock(loop, local([]string{variable}, loop), never, loop)
}

// iteratorCall makes what follows "in" one call of a name. Any other form may leave
// a stale value in the loop's three registers, or overwrite one of them.
func iteratorCall(values []ast.Expr) []ast.Expr {
	if call, ok := values[0].(*ast.FuncCallExpr); ok && len(values) == 1 && !call.AdjustRet {
		if _, named := call.Func.(*ast.IdentExpr); named {
			return values
		}
	}
	return []ast.Expr{at(&ast.FuncCallExpr{Func: name(guardValues, values[0]), Args: values}, values[0])}
}

// assignment works out every target and value before it sets any. gopher-lua
// would set a variable while "and", "or", a call or a later value still needs it.
func assignment(s *ast.AssignStmt) ast.Stmt {
	if len(s.Lhs) == 1 && len(s.Rhs) == 1 {
		if field, ok := s.Lhs[0].(*ast.AttrGetExpr); ok {
			return guardStatement(guardStore, s, field.Object, field.Key, s.Rhs[0])
		}
		switch s.Rhs[0].(type) {
		case *ast.FuncCallExpr, *ast.LogicalOpExpr:
		default:
			return s
		}
	}
	var places, values []string
	var held, fields []ast.Expr
	var variables []ast.Stmt
	hold := func(e ast.Expr) ast.Expr {
		places, held = append(places, "(place"+strconv.Itoa(len(places))+")"), append(held, e)
		return name(places[len(places)-1], s)
	}
	for i, target := range s.Lhs {
		values = append(values, "(value"+strconv.Itoa(i)+")")
		value := name(values[i], s)
		if field, ok := target.(*ast.AttrGetExpr); ok {
			fields = append(fields, hold(field.Object), hold(field.Key), value)
		} else {
			variables = append(variables, at(&ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{value}}, s))
		}
	}
	slices.Reverse(variables) // where two are the same, the first wins
	body := append([]ast.Stmt{local(values, s, s.Rhs...)}, variables...)
	if fields != nil {
		body = append(slices.Insert(body, 0, local(places, s, held...)), guardStatement(guardStore, s, fields...))
	}
	return doBlock(s, body...)
}

// localFunction recognises "local function f", which can call itself, as the
// function in "local f = function" cannot. The parser gives only the first a last line.
func localFunction(statement ast.Stmt) (local string, fn *ast.FunctionExpr) {
	if s, ok := statement.(*ast.LocalAssignStmt); ok && s.LastLine() != 0 {
		return s.Names[0], s.Exprs[0].(*ast.FunctionExpr)
	}
	return "", nil
}

// single cuts an expression to its first value.
func single(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		e.AdjustRet = true
	case *ast.Comma3Expr:
		e.AdjustRet = true
	}
	return e
}
