package scripting

import (
	"strconv"
	"strings"

	"github.com/osr/osr/engine/pack/tree"
)

// disguise is added to two names that are ordinary in Lua 5.1: gopher-lua
// reserves goto, and declares arg in every function that takes "...".
const disguise = "__osr_name"

// spelt returns a name as the script has it.
func spelt(name string) string {
	if name == "goto"+disguise || name == "arg"+disguise {
		return strings.TrimSuffix(name, disguise)
	}
	return name
}

// mendSource returns a file's text, line for line, in a form that gopher-lua's
// lexer reads as Lua 5.1's would have read the original.
func mendSource(file *tree.File) (string, *tree.Problem) {
	var out strings.Builder
	out.Grow(len(file.Text))
	for rest := file.Text; rest != ""; {
		token := rest[:tokenLength(rest)]
		switch {
		case token == "goto" || token == "arg":
			out.WriteString(token + disguise)
		case token == "\f" || token == "\v":
			out.WriteByte(' ')
		case strings.HasPrefix(token, "--[=") && longBracketLength(token[2:]) == 0: // an ordinary comment, which it takes for a long one
		case token[0] == '"' || token[0] == '\'':
			if at := largeEscape(token); at >= 0 {
				return "", file.At(len(file.Text)-len(rest)+at, 4).
					Problem("this is not valid Lua: %s is more than a byte holds", token[at:at+4]).Hint(`write \\ for a backslash`)
			}
			fallthrough
		default:
			out.WriteString(token)
		}
		rest = rest[len(token):]
	}
	return out.String(), nil
}

// tokenLength measures the word, string or comment that text begins with. All else goes byte by byte.
func tokenLength(text string) int {
	length := 1
	switch first := text[0]; {
	case inWord(first):
		for length < len(text) && inWord(text[length]) {
			length++
		}
	case first == '"' || first == '\'':
		for ; length < len(text) && text[length] != first; length++ {
			if text[length] == '\\' {
				length++
			}
		}
		length++
	case first == '[':
		length = max(longBracketLength(text), 1)
	case strings.HasPrefix(text, "--"):
		if length = 2 + longBracketLength(text[2:]); length == 2 {
			for length < len(text) && text[length] != '\n' && text[length] != '\r' {
				length++
			}
		}
	}
	return min(length, len(text))
}

func inWord(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' }

// longBracketLength measures the [==[ ... ]==] that text begins with, if any.
func longBracketLength(text string) int {
	after, opened := strings.CutPrefix(text, "[")
	body := strings.TrimLeft(after, "=")
	if !opened || !strings.HasPrefix(body, "[") {
		return 0
	}
	_, rest, _ := strings.Cut(body, "]"+after[:len(after)-len(body)]+"]")
	return len(text) - len(rest)
}

// largeEscape finds an escape such as \300 in a quoted string, which gopher-lua would turn into another byte.
func largeEscape(quoted string) int {
	for i := 0; i+4 <= len(quoted); i++ {
		if quoted[i] == '\\' {
			if code, err := strconv.ParseUint(quoted[i+1:i+4], 10, 16); err == nil && code > 255 {
				return i
			}
			i++
		}
	}
	return -1
}
