package scripting

import (
	"errors"
	"regexp"
	"runtime"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/verbs"
)

// where returns the line that is running.
func (m *machine) where() tree.Place {
	for level := range 8 {
		if frame, ok := m.L.GetStack(level); ok {
			if _, err := m.L.GetInfo("Sl", frame, nil); err == nil && frame.CurrentLine > 0 {
				return m.program.fileOf(frame.Source).AtLine(frame.CurrentLine, "")
			}
		}
	}
	if len(m.loading) > 0 {
		return m.loading[len(m.loading)-1].file.AtLine(1, "")
	}
	return tree.Place{}
}

// caller returns the line that error blames: at level 1 the one that is running, at 2 the one that
// called its function, and so on. It stops at the game, and at a tail call, whose caller is gone.
func (m *machine) caller(level int) tree.Place {
	place := m.where()
	for i := 1; i <= level; i++ {
		frame, ok := m.L.GetStack(i)
		if !ok {
			break
		}
		if _, err := m.L.GetInfo("Sl", frame, nil); err != nil || frame.CurrentLine <= 0 {
			break
		}
		if place = m.program.fileOf(frame.Source).AtLine(frame.CurrentLine, ""); frame.What != "Lua" {
			break
		}
	}
	return place
}

// entering reports whether the running function has yet to begin its first instruction.
func (m *machine) entering() bool {
	frame, ok := m.L.GetStack(0)
	if !ok {
		return false
	}
	_, err := m.L.GetInfo("l", frame, nil)
	return err == nil && frame.CurrentLine == 0
}

// ownFault reports a panic that no script should be able to cause.
func ownFault(at tree.Place, cause any) *tree.Problem {
	return at.Problem("this met a fault in osr itself: %v", cause).Hint("please report it, with this file")
}

// A fault stops a rule in which content has failed. It passes through any script that set the rule off.
type fault interface {
	error
	PassedLimit() bool
}

// locate gives a panic the place at which the script stands, unless it has one.
func (m *machine) locate() {
	switch cause := recover().(type) {
	case nil:
	case *verbs.Mistake:
		panic(m.blame(m.where().Problem("%s", cause.Message).Hint(cause.Suggestion), false))
	case *lua.ApiError:
		panic(m.blame(explain(m.where(), cause.Object.String()), false))
	case fault:
		if _, located := errors.AsType[*tree.Problem](cause); located {
			panic(cause)
		}
		panic(m.blame(m.where().Problem("%v", cause), cause.PassedLimit()))
	case runtime.Error:
		if m.entering() { // gopher-lua ran out of registers in a tail call, and panicked in saying where
			panic(m.blame(explain(m.where(), "overflow"), false))
		}
		panic(ownFault(m.where(), cause))
	default:
		panic(cause)
	}
}

// blame moves a limit that was passed in the SRD's script to the pack that set it off.
func (m *machine) blame(problem *tree.Problem, passedLimit bool) *tree.Problem {
	call, inPlay := m.host.(*verbs.Call)
	if file := m.where().File; !inPlay || file == nil || file.Pack != pack.Stock || !passedLimit && m.steps >= 0 {
		return problem
	}
	if culprit := call.World.Instigator(); culprit != nil {
		return culprit.Place.Problem("%s (it had reached %s:%d)", problem.Message, problem.File, problem.Line).Hint(problem.Suggestion)
	}
	return problem
}

var (
	placePrefix = regexp.MustCompile(`^(.*?:\d+:|\[G\]:)?\s*`)
	nilIndex    = regexp.MustCompile(`(?s)^attempt to index a non-table object\((\w+)\) with key '(.*)'`)
	address     = regexp.MustCompile(`: 0x[0-9a-f]+'$`)
	badOperands = regexp.MustCompile(`^cannot perform \w+ operation between (.+) and (.+)`)
)

// explain rewords gopher-lua's errors for someone who barely programs.
func explain(at tree.Place, message string) *tree.Problem {
	message = strings.ReplaceAll(placePrefix.ReplaceAllString(message, ""), "userdata", "game object")
	if parts := nilIndex.FindStringSubmatch(address.ReplaceAllString(message, "'")); parts != nil {
		return at.Problem("cannot read %.100q of something that is %s", parts[2], parts[1]).Hint("test first that it is there, with if")
	}
	if parts := badOperands.FindStringSubmatch(message); parts != nil {
		return at.Problem("cannot do arithmetic on %s and %s", parts[1], parts[2]).Hint(arithmeticHint)
	}
	switch {
	case message == "attempt to call a non-function object":
		return at.Problem("this calls something that is not a function").
			Hint("a dot reads a field, as in who.hp; a colon calls a verb, as in who:heal(1)")
	case message == errSpent.Error():
		return at.Problem("%s", message).Hint("is there a loop that never ends?")
	case strings.Contains(message, "overflow"):
		return at.Problem("functions call each other too deeply, or with too many values")
	}
	return at.Problem("%s", message)
}
