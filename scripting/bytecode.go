package scripting

import (
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/pack/tree"
)

// maxInstructions is as far as a jump can reach.
const maxInstructions = 1<<17 - 1

// mendCode corrects what gopher-lua has compiled, and refuses a function that has overflowed its instructions' fields.
func mendCode(file *tree.File, proto *lua.FunctionProto) *tree.Problem {
	if len(proto.Code) > maxInstructions || len(proto.DbgUpvalues) > math.MaxUint8 {
		return tooLarge(file, proto.LineDefined)
	}
	proto.IsVarArg &^= lua.VarArgNeedsArg // or each call copies its extra arguments to a table
	for i, constant := range proto.Constants {
		if constant == lua.LNumber(0) { // 0 * -1 and 0 share one constant
			proto.Constants[i] = lua.LNumber(0)
		}
	}
	for pc, instruction := range proto.Code {
		if opcode(instruction) == lua.OP_GETTABLEKS { // it does the same, but allocates to hand its key to a game object
			proto.Code[pc] = uint32(lua.OP_GETTABLE)<<26 | instruction&(1<<26-1)
		}
	}
	mendLists(proto.Code)
	for _, inner := range proto.FunctionPrototypes {
		if problem := mendCode(file, inner); problem != nil {
			return problem
		}
	}
	return nil
}

// mendLists corrects constructors, whose items are stored in batches of 50. After a
// full batch, gopher-lua stores it again for a keyed field, and puts a call's results over it.
func mendLists(code []uint32) {
	const batchShift = 9
	var stored [256]uint32 // the latest batch of the table in each register
	for pc, instruction := range code {
		register, batch, count := uint8(instruction>>18), instruction>>batchShift&0x1ff, instruction&0x1ff
		switch op := opcode(instruction); {
		case op == lua.OP_NEWTABLE:
			stored[register] = 0
		case op != lua.OP_SETLIST:
		case batch != stored[register]:
			stored[register] = batch
		case count == 0: // as many as the call gave
			code[pc] += 1 << batchShift
		default:
			code[pc] = uint32(lua.OP_NOP) << 26
		}
	}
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
			name := spelt(proto.Constants[instruction&0x3ffff].String())
			if op == lua.OP_GETGLOBAL && (name[0] == '(' || slices.Contains(globalNames, name)) {
				continue
			}
			at := c.file.AtLine(proto.DbgSourcePositions[pc], name)
			switch {
			case op == lua.OP_SETGLOBAL:
				problems = append(problems, at.Problem("%q would be a global, and nothing may outlast a call", name).
					Hint("write local before it, or keep it in state"))
			case strings.HasPrefix(strings.TrimSpace(at.Problem("").Source), "# "):
				problems = append(problems, at.Problem("# does not start a comment in Lua").Hint("a Lua comment starts with --"))
			case instead(name) != "":
				problems = append(problems, at.Problem("a script has no %q", name).Hint(instead(name)))
			case strings.Contains(c.file.Text, "local "+name+" = function"):
				problems = append(problems, at.Problem("nothing here is called %q yet", name).
					Hint("declare it above; a function that calls itself begins with local function "+name))
			default:
				known := slices.Clone(globalNames)
				for _, local := range proto.DbgLocals {
					if local.Name[0] != '(' && local.Name != "arg" { // which are not the script's own
						known = append(known, spelt(local.Name))
					}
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
				return spelt(proto.DbgUpvalues[upvalue]), proto.DbgSourcePositions[pc]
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
