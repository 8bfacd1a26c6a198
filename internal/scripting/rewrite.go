package scripting

import (
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

const maxSyntaxDepth = 200

// The guards that a rewriter inserts. No script can spell their names.
const (
	guardConcat  = "(concat)"
	guardStore   = "(store)"
	guardTable   = "(table)"
	guardKey     = "(key)"
	guardOperand = "(operand)"
	guardLength  = "(length)"
	guardValues  = "(values)"
	guardClosure = "(closure)"
	guardMoves   = "(moves)"
)

// A rewriter makes a script pay for the memory that it uses and keep off frozen
// tables. It also splits multiple assignment, which gopher-lua gets wrong.
type rewriter struct {
	depth   int
	parts   int // of the function at hand
	tooDeep int // the line, if any
}

func at[T ast.PositionHolder](node T, model ast.PositionHolder) T {
	node.SetLine(model.Line())
	node.SetLastLine(model.LastLine())
	return node
}

func name(text string, model ast.PositionHolder) ast.Expr {
	return at(&ast.IdentExpr{Value: text}, model)
}

func guard(function string, model ast.PositionHolder, args ...ast.Expr) ast.Expr {
	for _, arg := range args {
		switch arg := arg.(type) { // each stands for one value
		case *ast.FuncCallExpr:
			arg.AdjustRet = true
		case *ast.Comma3Expr:
			arg.AdjustRet = true
		}
	}
	return at(&ast.FuncCallExpr{Func: name(function, model), Args: args, AdjustRet: true}, model)
}

func (r *rewriter) enter(node ast.PositionHolder) bool {
	r.parts++
	if r.depth++; r.depth > maxSyntaxDepth && r.tooDeep == 0 {
		r.tooDeep = max(node.Line(), 1)
	}
	return r.tooDeep == 0
}

func (r *rewriter) block(statements []ast.Stmt) []ast.Stmt {
	rewritten := make([]ast.Stmt, 0, len(statements))
	moves := 0
	for _, s := range statements {
		r.parts += variablesSet(s)
		if moves += variablesSet(s); moves > freeMoves {
			rewritten, moves = append(rewritten, moved(moves, s)), 0
		}
		if local, fn := localFunction(s); r.enter(s) && fn != nil {
			r.function(fn) // it stays in place, so that it can call itself
			rewritten = append(rewritten, s, at(&ast.FuncCallStmt{Expr: guard(guardClosure, s, name(local, s))}, s))
		} else if r.tooDeep == 0 {
			rewritten = append(rewritten, r.statement(s))
		}
		r.depth--
	}
	return rewritten
}

// freeMoves bounds the variables that are set in a row for nothing, since
// gopher-lua joins such moves into one instruction.
const freeMoves = 8

func variablesSet(statement ast.Stmt) int {
	switch s := statement.(type) {
	case *ast.LocalAssignStmt:
		return len(s.Names)
	case *ast.AssignStmt:
		return len(s.Lhs)
	}
	return 0
}

func moved(count int, model ast.PositionHolder) ast.Stmt {
	return at(&ast.FuncCallStmt{Expr: guard(guardMoves, model, number(count, model))}, model)
}

func number(n int, model ast.PositionHolder) ast.Expr {
	return at(&ast.NumberExpr{Value: strconv.Itoa(n)}, model)
}

func localFunction(statement ast.Stmt) (local string, fn *ast.FunctionExpr) {
	if s, ok := statement.(*ast.LocalAssignStmt); ok && len(s.Names) == 1 && len(s.Exprs) == 1 {
		fn, _ = s.Exprs[0].(*ast.FunctionExpr)
		return s.Names[0], fn
	}
	return "", nil
}

func (r *rewriter) function(fn *ast.FunctionExpr) {
	if fn.ParList.HasVargs { // else gopher-lua copies them to a table, for nothing
		counted := at(&ast.LocalAssignStmt{Names: []string{"(first)"}, Exprs: []ast.Expr{at(&ast.Comma3Expr{}, fn)}}, fn)
		fn.Stmts = append([]ast.Stmt{counted}, fn.Stmts...)
	}
	outer := r.parts
	r.parts = len(fn.ParList.Names)
	fn.Stmts = r.block(fn.Stmts)
	if r.parts > 8*freeMoves { // each call clears all that it may use
		fn.Stmts = append([]ast.Stmt{moved(freeMoves, fn)}, fn.Stmts...)
	}
	r.parts = outer
}

// cheap reports whether e can never be long text.
func cheap(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.StringExpr:
		return len(e.Value) <= 64
	case *ast.NumberExpr, *ast.NilExpr, *ast.TrueExpr, *ast.FalseExpr, *ast.ArithmeticOpExpr, *ast.UnaryMinusOpExpr,
		*ast.UnaryLenOpExpr, *ast.UnaryNotOpExpr, *ast.RelationalOpExpr:
		return true
	}
	return false
}

// operand makes a value pay for its length, since one instruction may read it all.
func (r *rewriter) operand(e ast.Expr) ast.Expr {
	if cheap(e) {
		return r.expr(e)
	}
	return guard(guardOperand, e, r.expr(e))
}

func (r *rewriter) statement(statement ast.Stmt) ast.Stmt {
	switch s := statement.(type) {
	case *ast.AssignStmt:
		return r.assignment(s)
	case *ast.LocalAssignStmt:
		r.each(s.Exprs)
	case *ast.FuncCallStmt:
		s.Expr = r.expr(s.Expr)
	case *ast.DoBlockStmt:
		s.Stmts = r.block(s.Stmts)
	case *ast.WhileStmt:
		s.Condition, s.Stmts = r.expr(s.Condition), r.loop(s.Stmts, s)
	case *ast.RepeatStmt:
		s.Condition, s.Stmts = r.expr(s.Condition), r.loop(s.Stmts, s)
	case *ast.IfStmt:
		s.Condition, s.Then, s.Else = r.expr(s.Condition), r.block(s.Then), r.block(s.Else)
	case *ast.NumberForStmt:
		s.Init, s.Limit, s.Step, s.Stmts = r.expr(s.Init), r.expr(s.Limit), r.expr(s.Step), r.block(s.Stmts)
	case *ast.GenericForStmt:
		r.each(s.Exprs)
		s.Stmts = r.block(s.Stmts)
	case *ast.ReturnStmt:
		r.each(s.Exprs)
	case *ast.FuncDefStmt:
		target := s.Name.Func
		if target == nil {
			target = at(&ast.AttrGetExpr{Object: s.Name.Receiver, Key: at(&ast.StringExpr{Value: s.Name.Method}, s)}, s)
			s.Func.ParList.Names = append([]string{"self"}, s.Func.ParList.Names...)
		}
		return r.assignment(at(&ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{s.Func}}, s))
	}
	return statement
}

// loop gives an empty body an instruction, since gopher-lua cannot compile a jump to itself.
func (r *rewriter) loop(body []ast.Stmt, model ast.Stmt) []ast.Stmt {
	if len(body) == 0 {
		return []ast.Stmt{at(&ast.LocalAssignStmt{Names: []string{"(idle)"}, Exprs: []ast.Expr{at(&ast.TrueExpr{}, model)}}, model)}
	}
	return r.block(body)
}

func (r *rewriter) assignment(s *ast.AssignStmt) ast.Stmt {
	r.each(s.Rhs)
	for _, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			field.Object, field.Key = r.expr(field.Object), r.expr(field.Key)
		}
	}
	if len(s.Lhs) == 1 && len(s.Rhs) == 1 {
		return store(s.Lhs[0], s.Rhs[0], s)
	}
	places, values := &ast.LocalAssignStmt{}, &ast.LocalAssignStmt{Exprs: s.Rhs}
	hold := func(e ast.Expr) ast.Expr {
		places.Names, places.Exprs = append(places.Names, "(place"+strconv.Itoa(len(places.Names))+")"), append(places.Exprs, e)
		return name(places.Names[len(places.Names)-1], s)
	}
	var stores []ast.Stmt
	for i, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			field.Object, field.Key = hold(field.Object), hold(field.Key)
		}
		values.Names = append(values.Names, "(value"+strconv.Itoa(i)+")")
		stores = append(stores, store(target, name(values.Names[i], s), s))
	}
	body := append([]ast.Stmt{at(values, s)}, stores...)
	if places.Names != nil {
		body = append([]ast.Stmt{at(places, s)}, body...)
	}
	return at(&ast.DoBlockStmt{Stmts: body}, s)
}

func store(target, value ast.Expr, model ast.Stmt) ast.Stmt {
	if field, ok := target.(*ast.AttrGetExpr); ok {
		return at(&ast.FuncCallStmt{Expr: guard(guardStore, model, field.Object, field.Key, value)}, model)
	}
	return at(&ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{value}}, model)
}

func (r *rewriter) each(exprs []ast.Expr) {
	for i, e := range exprs {
		exprs[i] = r.expr(e)
		if i%freeMoves == freeMoves-1 && i < len(exprs)-1 {
			exprs[i] = guard(guardOperand, e, exprs[i])
		}
	}
}

func (r *rewriter) expr(expr ast.Expr) ast.Expr {
	if expr == nil {
		return nil
	}
	defer func() { r.depth-- }()
	if !r.enter(expr) {
		return expr
	}
	switch e := expr.(type) {
	case *ast.StringConcatOpExpr:
		return guard(guardConcat, e, r.expr(e.Lhs), r.expr(e.Rhs))
	case *ast.TableExpr:
		return r.table(e)
	case *ast.Comma3Expr:
		return at(&ast.FuncCallExpr{Func: name(guardValues, e), Args: []ast.Expr{at(&ast.Comma3Expr{}, e)}, AdjustRet: e.AdjustRet}, e)
	case *ast.AttrGetExpr:
		e.Object, e.Key = r.expr(e.Object), r.operand(e.Key)
	case *ast.FuncCallExpr:
		e.Func, e.Receiver = r.expr(e.Func), r.expr(e.Receiver)
		r.each(e.Args)
	case *ast.LogicalOpExpr:
		e.Lhs, e.Rhs = r.expr(e.Lhs), r.expr(e.Rhs)
	case *ast.RelationalOpExpr:
		if cheap(e.Lhs) || cheap(e.Rhs) {
			e.Lhs, e.Rhs = r.expr(e.Lhs), r.expr(e.Rhs)
		} else {
			e.Lhs, e.Rhs = r.operand(e.Lhs), r.expr(e.Rhs)
		}
	case *ast.ArithmeticOpExpr:
		e.Lhs, e.Rhs = r.operand(e.Lhs), r.operand(e.Rhs)
	case *ast.UnaryMinusOpExpr:
		e.Expr = r.operand(e.Expr)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.expr(e.Expr)
	case *ast.UnaryLenOpExpr:
		e.Expr = guard(guardLength, e, r.expr(e.Expr))
	case *ast.FunctionExpr:
		r.function(e)
		return guard(guardClosure, e, e)
	}
	return expr
}

func (r *rewriter) table(e *ast.TableExpr) ast.Expr {
	keys := 0
	for _, field := range e.Fields {
		if _, named := field.Key.(*ast.StringExpr); field.Key != nil && (!named || !cheap(field.Key)) {
			field.Key = guard(guardKey, e, r.expr(field.Key))
		}
		field.Value = r.expr(field.Value)
		if field.Key != nil {
			keys++
		}
	}
	return guard(guardTable, e, e, number(keys, e), number(len(e.Fields)-keys, e))
}
