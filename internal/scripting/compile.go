package scripting

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"github.com/osr/osr/internal/tree"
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
	statements, err := parse.Parse(strings.NewReader(file.Text), file.Name)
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
	misuses := lint(file, statements) // before the rewriter changes them
	r := rewriter{}
	statements = r.block(statements)
	if r.tooDeep > 0 {
		return nil, file.AtLine(r.tooDeep, "").Problem("this is nested more than %d deep", maxSyntaxDepth)
	}
	if c.proto, err = lua.Compile(statements, file.Name); err != nil {
		p.spend(len(file.Text) * len(file.Text) / 400) // the worst that it may have cost
		if failure, ok := errors.AsType[*lua.CompileError](err); ok {
			return nil, file.AtLine(failure.Line, "").Problem("%s", failure.Message)
		}
		return nil, file.At(0, 0).Problem("%v", err)
	}
	p.spend(trim(c.proto))
	p.byName.Store(file.Name, c)
	return c, append(misuses, c.checkGlobals(c.proto)...).Err()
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

var syntaxHints = []struct {
	pattern *regexp.Regexp
	hint    string
}{
	{regexp.MustCompile(`!=`), "Lua writes 'not equal' as ~="},
	{regexp.MustCompile(`&&|\|\|`), "Lua writes these as and, or"},
	{regexp.MustCompile(`[-+*]=[^=]`), "Lua has no +=; write x = x + 1"},
	{regexp.MustCompile(`^\s*(#|//)`), "a Lua comment starts with --"},
	{regexp.MustCompile(`\b(else)?if\b[^=]*[^=~<>]=[^=]`), "compare with ==, not ="},
	{regexp.MustCompile(`=\s*\[[^\[=]`), "a Lua list is written in { }, not [ ]"},
	{regexp.MustCompile(`[^"\w]\d*d\d+\b[^"]*$`), `put dice in quotes, as in "2d6"`},
}

var openIf = regexp.MustCompile(`^\s*(else)?if\b`)

func explainSyntax(file *tree.File, syntax *parse.Error) *tree.Problem {
	lines := strings.Split(strings.TrimRight(file.Text, "\n"), "\n")
	if syntax.Pos.Line == parse.EOF {
		return file.AtLine(len(lines), "").Problem("this is not valid Lua: the file ends too soon").Hint("an end, a } or a closing quote is missing")
	}
	problem := file.AtLine(syntax.Pos.Line, syntax.Token).Problem("this is not valid Lua: %q was not expected here", syntax.Token)
	if strings.Contains(syntax.Message, "unterminated") {
		problem.Message = "this is not valid Lua: a closing quote is missing"
	} else if !utf8.ValidString(syntax.Token) { // the lexer stopped inside a character
		problem.Message = "this is not valid Lua: this character can only be inside quotes"
	}
	if pasted := tree.PastedText(problem.Source); pasted != "" {
		return problem.Hint(pasted)
	}
	for _, known := range syntaxHints {
		if known.pattern.MatchString(problem.Source) {
			return problem.Hint(known.hint)
		}
	}
	previous := ""
	if problem.Line >= 2 && problem.Line <= len(lines) {
		previous, _, _ = strings.Cut(lines[problem.Line-2], "--")
		previous = strings.TrimSpace(previous)
	}
	for _, line := range [...]string{problem.Source, previous} {
		if openIf.MatchString(line) && !strings.Contains(line, "then") {
			return problem.Hint("an if needs a then")
		}
	}
	switch {
	case syntax.Token == "}" || syntax.Token == ",":
		return problem.Hint("is an end missing above?")
	case previous != "" && !strings.ContainsAny(previous[len(previous)-1:], ",{("):
		return problem.Hint("is a comma missing at the end of the line above?")
	}
	return problem
}

// instead says what to use for the globals that the sandbox leaves out.
var instead = map[string]string{
	"io": "a script cannot touch files; keep what it needs in state", "os": "a script has no system; game.round is the clock",
	"require": `use osr.import("name") for a module in lib`, "dofile": `use osr.import("name")`, "load": `use osr.import("name")`, "loadstring": `use osr.import("name")`,
	"pcall": "an error undoes the whole command, so test first with if", "xpcall": "an error undoes the whole command, so test first with if",
	"coroutine": "use who:ask to wait for a player, or an effect to wait for time", "debug": "use print, and osr try",
	"setmetatable": "use plain tables and functions", "getmetatable": "use plain tables and functions", "rawset": "assign to the table",
	"_G": "keep what must last in state", "self": "name it as the function's first argument", "True": "write true", "False": "write false", "null": "write nil",
}

// trim frees the 12 KB that gopher-lua sets aside for each function, and returns
// the steps that it took to compile them, searching their constants.
func trim(proto *lua.FunctionProto) int {
	proto.Code, proto.DbgSourcePositions = slices.Clone(proto.Code), slices.Clone(proto.DbgSourcePositions)
	proto.Constants, proto.FunctionPrototypes = slices.Clone(proto.Constants), slices.Clone(proto.FunctionPrototypes)
	proto.DbgCalls, proto.DbgLocals = slices.Clone(proto.DbgCalls), slices.Clone(proto.DbgLocals)
	cost := 400 + len(proto.Constants)*len(proto.Code)/16
	for _, inner := range proto.FunctionPrototypes {
		cost += trim(inner)
	}
	return cost
}

func codeSize(proto *lua.FunctionProto) int {
	size := len(proto.Code)
	for _, inner := range proto.FunctionPrototypes {
		size += codeSize(inner)
	}
	return size
}

func opcode(instruction uint32) int { return int(instruction >> 26) }

func (c *chunk) checkGlobals(proto *lua.FunctionProto) (problems tree.Problems) {
	for pc, instruction := range proto.Code {
		if op := opcode(instruction); (op == lua.OP_GETGLOBAL || op == lua.OP_SETGLOBAL) && len(problems) < maxProblems {
			name := proto.Constants[instruction&0x3ffff].String()
			if op == lua.OP_GETGLOBAL && (name[0] == '(' || slices.Contains(globalNames, name)) {
				continue
			}
			at := c.file.AtLine(proto.DbgSourcePositions[pc], name)
			switch {
			case op == lua.OP_SETGLOBAL:
				problems = append(problems, at.Problem("%q would be a global, and nothing may outlast a call", name).Hint("write local before it, or keep it in state"))
			case strings.HasPrefix(strings.TrimSpace(at.Problem("").Source), "# "):
				problems = append(problems, at.Problem("# does not start a comment in Lua").Hint("a Lua comment starts with --"))
			case instead[name] != "":
				problems = append(problems, at.Problem("a script has no %q", name).Hint(instead[name]))
			default:
				known := slices.Clone(globalNames)
				for _, local := range proto.DbgLocals {
					known = append(known, local.Name)
				}
				problems = append(problems, at.Problem("nothing here is called %q", name).Hint("put text in quotes, and declare a variable with local"))
				if near := tree.Nearest(name, slices.Concat(known, proto.DbgUpvalues)); near != "" {
					problems[len(problems)-1].Suggestion = `did you mean "` + near + `"?`
				}
			}
		}
	}
	for _, inner := range proto.FunctionPrototypes {
		if len(problems) < maxProblems {
			problems = append(problems, c.checkGlobals(inner)...)
		}
	}
	return problems
}

// outerWrite finds where a function, or one inside it, assigns to a variable
// that was declared outside it. Those of its upvalues are watched.
func outerWrite(proto *lua.FunctionProto, watched func(upvalue int) bool) (name string, line int) {
	for pc, instruction := range proto.Code {
		switch opcode(instruction) {
		case lua.OP_SETUPVAL:
			if upvalue := int(instruction & 0x1ff); watched(upvalue) {
				return proto.DbgUpvalues[upvalue], proto.DbgSourcePositions[pc]
			}
		case lua.OP_CLOSURE:
			captures := proto.Code[pc+1:] // one instruction for each of the new function's upvalues
			name, line = outerWrite(proto.FunctionPrototypes[instruction&0x3ffff], func(upvalue int) bool {
				return opcode(captures[upvalue]) == lua.OP_GETUPVAL && watched(int(captures[upvalue]&0x1ff))
			})
			if name != "" {
				return name, line
			}
		}
	}
	return "", 0
}
