package tree

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
)

// explainTOML words the decoder's refusal, and names the usual causes.
func explainTOML(f *File, refusal toml.ParseError, repeats []repeat) *Problem {
	at, message := f.At(refusal.Position.Start, refusal.Position.Len), refusal.Message
	if strings.HasPrefix(message, "Key '") {
		for _, r := range repeats {
			if r.again.Line() == at.Line() {
				return r.again.Problem("%q is set twice", shorten(r.key)).Hint(firstSet(r.first))
			}
		}
	}
	// The decoder's place runs from the start of a word or a string to the character at fault.
	end := min(int(at.Offset+at.Length), len(f.Text))
	last, size := utf8.DecodeLastRuneInString(f.Text[:end])
	switch wanted, got, _ := strings.Cut(message, " but got "); {
	case strings.Contains(message, "strings cannot contain newlines"):
		message = "the closing quote is missing"
	case strings.Contains(message, "control characters"):
		at = f.At(int(at.Offset)+max(strings.IndexFunc(f.Text[at.Offset:], isControl), 0), 1)
	case strings.Contains(message, "invalid escape"):
		at = f.At(max(strings.LastIndexByte(f.Text[:end], '\\'), int(at.Offset)), 2)
		return at.Problem("this is not valid TOML: %s", message).Hint(`write a backslash twice, or put the text in 'single quotes'`)
	case strings.HasPrefix(got, "end of file"), strings.HasPrefix(got, `'\x00'`), strings.Contains(message, "EOF;"):
		at, message = f.At(len(strings.TrimRight(f.Text, " \t\n"))-1, 1), "it ends too soon; "+strings.TrimPrefix(wanted, "unexpected EOF; ")
		message = strings.TrimSuffix(message, ",")
	case strings.HasPrefix(wanted, "expected '.' or '='"):
		at, message = f.At(end-size, size), "expected '=' after key"
	case strings.HasPrefix(wanted, "expected a comma (',')"):
		at, message = f.At(end-size, size), "expected ',' or ']' after array value"
	case strings.HasPrefix(wanted, "expected a top-level item"), strings.HasPrefix(message, "expected value but found '") && last != '\n':
		at, message = f.At(end-size, size), strconv.Quote(string(last))+" was not expected here"
	case strings.HasPrefix(message, `expected value but found "`):
		first, size := utf8.DecodeRuneInString(f.Text[at.Offset:])
		at, message = f.At(int(at.Offset), size), strconv.Quote(string(first))+" was not expected here"
	case strings.HasPrefix(got, "'"):
		at = f.At(end-size, size)
	}
	if runes := []rune(message); len(runes) > 200 { // the decoder quotes whole values
		message = string(runes[:200]) + "…"
	}
	return withTOMLHint(at.Problem("this is not valid TOML: %s", message))
}

func isControl(r rune) bool { return r < ' ' && r != '\t' && r != '\n' || r == 0x7F }

func firstSet(at Place) string { return "it was first set on line " + strconv.Itoa(at.Line()) }

var (
	unquotedValue = compileLater(`^\s*[\w.-]+\s*=\s*([^"'\[{#\s][^"#]*?)\s*(#.*)?$`)
	colonForEqual = compileLater(`^\s*[\w-]+\s*:`)
)

var tomlHints = []struct {
	pattern pattern
	hint    string
}{
	{compileLater(`^\s*(--|//)`), "a TOML comment starts with #"},
	{compileLater(`(^|[{,.])\s*[^\w\s"'#=-]\s*=`), `put a key that is not a letter or a digit in quotes, as in "~" = "ocean"`},
	{compileLater(`=\s*"[^"]*"\s*,\s*"`), `put a list in brackets, as in ["a", "b"]`},
	{compileLater(`\[.*"\s+"`), "put a comma between the items of a list"},
}

func withTOMLHint(problem *Problem) *Problem {
	if pasted := PastedText(problem.Source); pasted != "" {
		return problem.Hint(pasted)
	}
	for _, known := range tomlHints {
		if known.pattern().MatchString(problem.Source) {
			return problem.Hint(known.hint)
		}
	}
	if colonForEqual().MatchString(problem.Source) {
		return problem.Hint("write = between a key and its value")
	}
	if parts := unquotedValue().FindStringSubmatch(problem.Source); parts != nil {
		if lower := strings.ToLower(parts[1]); lower == "true" || lower == "false" {
			return problem.Hint("write " + lower + " in lower case")
		}
		return problem.Hint("put text and dice in quotes: " + strconv.Quote(parts[1]))
	}
	return problem
}

// PastedText explains a line that a word processor or a web page has changed, or returns "".
func PastedText(line string) string {
	switch {
	case strings.HasPrefix(strings.TrimSpace(line), "```"):
		return "this line is Markdown, copied along with the code; delete it"
	case strings.ContainsAny(line, "“”‘’„"):
		return `these are curly quotes, as a word processor makes; use straight ones: "`
	case strings.Contains(line, "\u00a0"):
		return "this line has a non-breaking space; retype its spaces"
	case strings.ContainsAny(line, "–—−"):
		return "this line has a long dash; use a plain minus: -"
	}
	return ""
}
