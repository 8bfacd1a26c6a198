package scripting

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/parse"

	"github.com/osr/osr/engine/pack/tree"
)

var syntaxHints = []struct {
	pattern *regexp.Regexp
	hint    string
}{
	{regexp.MustCompile(`!=`), "Lua writes 'not equal' as ~="},
	{regexp.MustCompile(`&&|\|\|`), "Lua writes these as and, or"},
	{regexp.MustCompile(`[-+*]=[^=]`), "Lua has no +=; write x = x + 1"},
	{regexp.MustCompile(`^\s*(#|//)`), "a Lua comment starts with --"},
	{regexp.MustCompile(`[\w)]\s*//\s*[\w(]`), "Lua 5.1 has no //: write math.floor(a / b), and start a comment with --"},
	{regexp.MustCompile(`\b(else)?if\b[^=]*[^=~<>]=[^=]`), "compare with ==, not ="},
	{regexp.MustCompile(`=\s*\[[^\[=]`), "a Lua list is written in { }, not [ ]"},
	{regexp.MustCompile(`[^"\w]\d*d\d+\b[^"]*$`), `put dice in quotes, as in "2d6"`},
}

var (
	openIf        = regexp.MustCompile(`^\s*(else)?if\b`)
	gotoStatement = regexp.MustCompile(`\bgoto\s+(\w+)`)
)

const (
	noGoto   = "Lua 5.1 has no goto, and no labels"
	gotoHint = "use break, or put the rest of the loop inside an if"
)

func explainSyntax(file *tree.File, syntax *parse.Error) *tree.Problem {
	lines := strings.Split(strings.TrimRight(file.Text, "\n"), "\n")
	if syntax.Pos.Line == parse.EOF {
		return file.AtLine(len(lines), "").Problem("this is not valid Lua: the file ends too soon").Hint("an end, a } or a closing quote is missing")
	}
	syntax.Token = spelt(syntax.Token)
	problem := file.AtLine(syntax.Pos.Line, syntax.Token).Problem("this is not valid Lua: %q was not expected here", syntax.Token)
	if strings.Contains(syntax.Message, "unterminated") {
		problem.Message = "this is not valid Lua: a closing quote is missing"
	} else if !utf8.ValidString(syntax.Token) { // the lexer stopped inside a character
		problem.Message = "this is not valid Lua: this character can only be inside quotes"
	}
	if jump := gotoStatement.FindStringSubmatch(problem.Source); jump != nil && jump[1] == syntax.Token {
		return file.AtLine(problem.Line, "goto").Problem(noGoto).Hint(gotoHint)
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
