package scripting

import (
	"strconv"

	"github.com/yuin/gopher-lua/ast"

	"github.com/osr/osr/engine/pack/tree"
)

const (
	maxSyntaxDepth = 200
	maxListItems   = 25_000 // in one constructor; gopher-lua misplaces those past 25,550
)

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
	guardBound   = "(bound)"
	guardModulo  = "(modulo)"
	guardPower   = "(power)"
)

var guards = builtins{
	guardConcat: (*machine).concat, guardStore: (*machine).store, guardTable: (*machine).newTable, guardKey: (*machine).key,
	guardOperand: (*machine).operand, guardLength: (*machine).length, guardValues: (*machine).values,
	guardClosure: (*machine).closure, guardMoves: (*machine).moved, guardBound: (*machine).loopBound,
	guardModulo: operator((*machine).modulo), guardPower: operator((*machine).power),
}

// A rewriter makes a script pay for the memory that it uses, keep off frozen
// tables, and take the detours around gopher-lua's faults.
type rewriter struct {
	file     *tree.File
	problem  *tree.Problem // the first, which ends the work
	depth    int
	parts    int  // of the function at hand
	closures int  // so far
	breaks   bool // whether the loop at hand has one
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
		single(arg)
	}
	return at(&ast.FuncCallExpr{Func: name(function, model), Args: args, AdjustRet: true}, model)
}

func guardStatement(function string, model ast.PositionHolder, args ...ast.Expr) ast.Stmt {
	return at(&ast.FuncCallStmt{Expr: guard(function, model, args...)}, model)
}

func (r *rewriter) refuse(node ast.PositionHolder, word, hint, format string, args ...any) {
	if r.problem == nil {
		r.problem = r.file.AtLine(node.Line(), word).Problem(format, args...).Hint(hint)
	}
}

func (r *rewriter) enter(node ast.PositionHolder) bool {
	r.parts++
	if r.depth++; r.depth > maxSyntaxDepth {
		r.refuse(node, "", "", "this is nested more than %d deep", maxSyntaxDepth)
	}
	return r.problem == nil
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
			rewritten = append(rewritten, s, guardStatement(guardClosure, s, name(local, s)))
		} else if r.problem == nil {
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
	return guardStatement(guardMoves, model, number(count, model))
}

func number(n int, model ast.PositionHolder) ast.Expr {
	return at(&ast.NumberExpr{Value: strconv.Itoa(n)}, model)
}

func (r *rewriter) function(fn *ast.FunctionExpr) {
	r.closures++
	outer := r.parts
	r.parts = len(fn.ParList.Names)
	fn.Stmts = r.block(fn.Stmts)
	if r.parts > 8*freeMoves { // each call clears all that it may use
		fn.Stmts = append([]ast.Stmt{moved(freeMoves, fn)}, fn.Stmts...)
	}
	r.parts = outer
}

// givesNumber reports whether e can be nothing else.
func givesNumber(e ast.Expr) bool {
	switch e.(type) {
	case *ast.NumberExpr, *ast.ArithmeticOpExpr, *ast.UnaryMinusOpExpr, *ast.UnaryLenOpExpr:
		return true
	}
	return false
}

// cheap reports whether e can never be long text.
func cheap(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.StringExpr:
		return len(e.Value) <= 64
	case *ast.NilExpr, *ast.TrueExpr, *ast.FalseExpr, *ast.UnaryNotOpExpr, *ast.RelationalOpExpr:
		return true
	}
	return givesNumber(e)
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
	case *ast.IfStmt:
		s.Condition, s.Then, s.Else = r.expr(s.Condition), r.block(s.Then), r.block(s.Else)
	case *ast.WhileStmt, *ast.RepeatStmt, *ast.NumberForStmt, *ast.GenericForStmt:
		return r.loop(s)
	case *ast.BreakStmt:
		r.breaks = true
	case *ast.LabelStmt:
		r.refuse(s, "::", gotoHint, noGoto)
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

func (r *rewriter) loop(loop ast.Stmt) ast.Stmt {
	outerBreaks, closures := r.breaks, r.closures
	defer func() { r.breaks = outerBreaks }()
	r.breaks = false
	switch s := loop.(type) {
	case *ast.WhileStmt:
		s.Condition, s.Stmts = idleAnd(r.expr(s.Condition)), r.block(s.Stmts)
	case *ast.RepeatStmt:
		s.Condition, s.Stmts = r.expr(s.Condition), idleThen(r.block(s.Stmts), s)
	case *ast.NumberForStmt:
		s.Init, s.Limit, s.Step, s.Stmts = r.bound(s.Init), r.bound(s.Limit), r.bound(s.Step), r.block(s.Stmts)
	case *ast.GenericForStmt:
		r.each(s.Exprs)
		s.Exprs, s.Stmts = iteratorCall(s.Exprs), idleThen(r.block(s.Stmts), s)
	}
	if r.breaks && r.closures > closures {
		return closeAfter(loop)
	}
	return loop
}

// bound lets a for loop count with text that spells a number.
func (r *rewriter) bound(e ast.Expr) ast.Expr {
	if e == nil || givesNumber(e) {
		return r.expr(e)
	}
	return guard(guardBound, e, r.expr(e))
}

func (r *rewriter) assignment(s *ast.AssignStmt) ast.Stmt {
	r.each(s.Rhs)
	for _, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			field.Object, field.Key = r.expr(field.Object), r.expr(field.Key)
		}
	}
	return assignment(s)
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
	case *ast.NumberExpr:
		n, ok := parseNumber(e.Value)
		if !ok {
			r.refuse(e, e.Value, "", "this is not valid Lua: %q is not a number", e.Value)
		}
		e.Value = strconv.FormatFloat(n, 'g', -1, 64)
	case *ast.StringExpr:
		e.Value = spelt(e.Value)
	case *ast.StringConcatOpExpr:
		return r.concat(e)
	case *ast.TableExpr:
		return r.table(e)
	case *ast.Comma3Expr:
		return at(&ast.FuncCallExpr{Func: name(guardValues, e), Args: []ast.Expr{at(&ast.Comma3Expr{}, e)}, AdjustRet: e.AdjustRet}, e)
	case *ast.AttrGetExpr:
		e.Object, e.Key = r.expr(e.Object), r.operand(e.Key)
	case *ast.FuncCallExpr:
		e.Func, e.Receiver, e.Method = r.expr(e.Func), r.expr(e.Receiver), spelt(e.Method)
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
		switch e.Lhs, e.Rhs = r.expr(e.Lhs), r.expr(e.Rhs); e.Operator {
		case "%":
			return guard(guardModulo, e, e.Lhs, e.Rhs)
		case "^":
			return guard(guardPower, e, e.Lhs, e.Rhs)
		}
	case *ast.UnaryMinusOpExpr: // as a subtraction, it converts text rightly and gives zero no sign
		return at(&ast.ArithmeticOpExpr{Operator: "-", Lhs: number(0, e), Rhs: r.expr(e.Expr)}, e)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.expr(e.Expr)
	case *ast.UnaryLenOpExpr:
		return guard(guardLength, e, r.expr(e.Expr))
	case *ast.FunctionExpr:
		r.function(e)
		return guard(guardClosure, e, e)
	}
	return expr
}

// concat joins a chain in one call, or in a few if it is long, since each operand takes a register.
func (r *rewriter) concat(e *ast.StringConcatOpExpr) ast.Expr {
	const mostOperands = 30
	operands, rest := []ast.Expr{r.expr(e.Lhs)}, e.Rhs
	for link, more := rest.(*ast.StringConcatOpExpr); more && r.problem == nil; link, more = rest.(*ast.StringConcatOpExpr) {
		if len(operands) == mostOperands {
			operands = []ast.Expr{guard(guardConcat, e, operands...)}
		}
		operands, rest = append(operands, r.expr(link.Lhs)), link.Rhs
	}
	return guard(guardConcat, e, append(operands, r.expr(rest))...)
}

func (r *rewriter) table(e *ast.TableExpr) ast.Expr {
	keys := 0
	for _, field := range e.Fields {
		_, named := field.Key.(*ast.StringExpr)
		field.Key, field.Value = r.expr(field.Key), r.expr(field.Value)
		if field.Key == nil {
			continue
		}
		keys++
		single(field.Value) // or gopher-lua adds the last one to the list as well
		if !named || !cheap(field.Key) {
			field.Key = guard(guardKey, e, field.Key)
		}
	}
	if len(e.Fields)-keys > maxListItems {
		r.refuse(e, "{", "", "a list can be written with at most %d items", maxListItems)
	}
	return guard(guardTable, e, e, number(keys, e), number(len(e.Fields)-keys, e))
}
