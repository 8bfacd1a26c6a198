package scripting

import (
	"errors"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"github.com/osr/osr/engine/pack/tree"
)

// A chunk is one compiled file, shared by every machine.
type chunk struct {
	file    *tree.File
	proto   *lua.FunctionProto
	outline *outline
	program *Program
}

// An outline is where the keys of a table constructor were written.
type outline struct {
	line   int
	fields map[string]*outline
	items  []*outline
}

func (p *Program) compile(file *tree.File) (*chunk, error) {
	if len(file.Text) > maxFileBytes {
		return nil, file.At(0, 0).Problem("a Lua file can be at most %d KB", maxFileBytes>>10).Hint("move some of it to a module in lib")
	}
	p.spend(compileCost * len(file.Text))
	if p.Exhausted() {
		return nil, overLoad(file)
	}
	source, problem := mendSource(file)
	if problem != nil {
		return nil, problem
	}
	statements, err := parse.Parse(strings.NewReader(source), file.Name)
	if syntax, ok := errors.AsType[*parse.Error](err); ok {
		return nil, explainSyntax(file, syntax)
	} else if err != nil {
		return nil, file.At(0, 0).Problem("%v", err)
	}
	c := &chunk{file: file, program: p}
	if len(statements) > 0 {
		if last, ok := statements[len(statements)-1].(*ast.ReturnStmt); ok && len(last.Exprs) > 0 {
			c.outline = outlineOf(last.Exprs[0], 0)
		}
	}
	misuses := lint(file, statements, nil) // before the rewriter changes them
	r := rewriter{file: file}
	if statements = r.block(statements); r.problem != nil {
		return nil, r.problem
	}
	if c.proto, problem = generate(file, statements); problem != nil {
		p.spend(len(file.Text) * len(file.Text) / 400) // the worst that it may have cost
		return nil, problem
	}
	p.spend(trim(c.proto))
	p.byName.Store(file.Name, c)
	return c, append(misuses, c.checkGlobals(c.proto)...).Err()
}

// generate runs gopher-lua's compiler, and mends what it makes.
func generate(file *tree.File, statements []ast.Stmt) (proto *lua.FunctionProto, problem *tree.Problem) {
	defer func() {
		if cause := recover(); cause != nil {
			problem = ownFault(file.AtLine(1, ""), cause)
		}
	}()
	proto, err := lua.Compile(statements, file.Name)
	if failure, ok := errors.AsType[*lua.CompileError](err); ok {
		if strings.HasPrefix(failure.Message, "register overflow") || strings.HasPrefix(failure.Message, "too ") {
			return nil, tooLarge(file, failure.Line)
		}
		return nil, file.AtLine(failure.Line, "").Problem("%s", failure.Message)
	} else if err != nil {
		return nil, file.At(0, 0).Problem("%v", err)
	}
	return proto, mendCode(file, proto)
}

func tooLarge(file *tree.File, line int) *tree.Problem {
	return file.AtLine(line, "").Problem("this has too many local variables, values or instructions for one function").
		Hint("split it, or keep some of them in a table")
}

func outlineOf(e ast.Expr, depth int) *outline {
	o := &outline{line: e.Line(), fields: map[string]*outline{}}
	if call, ok := e.(*ast.FuncCallExpr); ok && len(call.Args) == 1 && depth == 0 {
		return outlineOf(call.Args[0], 0)
	}
	if table, ok := e.(*ast.TableExpr); ok && depth < tree.MaxDepth {
		for _, field := range table.Fields {
			if key, named := field.Key.(*ast.StringExpr); named {
				o.fields[key.Value] = outlineOf(field.Value, depth+1)
			} else if field.Key == nil {
				o.items = append(o.items, outlineOf(field.Value, depth+1))
			}
		}
	}
	return o
}
