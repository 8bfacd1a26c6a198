package tree

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// ParseTOML reads a TOML file. It builds on the parser's syntax tree, because
// a decoder keeps neither the order of keys nor their places.
func ParseTOML(f *File) (*Node, error) {
	if problem := checkSize(f); problem != nil {
		return nil, problem
	}
	r := tomlReader{file: f, fields: map[slot]*Node{}, headed: map[*Node]bool{}}
	r.parser.Reset([]byte(f.Text))
	root := &Node{Kind: Table, At: f.At(0, 0)}
	current := root
	for r.problem == nil && r.parser.NextExpression() {
		if line := r.parser.Expression(); line.Kind == unstable.KeyValue {
			r.assign(current, line)
		} else {
			current = r.header(root, line)
		}
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](r.parser.Error()); ok {
		offset := len(f.Text)
		if len(syntax.Highlight) > 0 {
			offset = int(r.parser.Range(syntax.Highlight).Offset)
		}
		return nil, explainTOML(f.At(offset, len(syntax.Highlight)), syntax.Message)
	}
	if r.problem != nil {
		return nil, r.problem
	}
	return root, nil
}

type slot struct {
	table *Node
	key   string
}

type tomlReader struct {
	file    *File
	parser  unstable.Parser
	fields  map[slot]*Node
	headed  map[*Node]bool
	problem *Problem
}

func (r *tomlReader) place(n *unstable.Node) Place {
	return r.file.At(int(n.Raw.Offset), int(n.Raw.Length))
}

func (r *tomlReader) put(table *Node, key *unstable.Node, value *Node) *Node {
	value.Key, value.KeyAt = string(key.Data), r.place(key)
	if value.At.Length == 0 {
		value.At = value.KeyAt
	}
	if first := r.fields[slot{table, value.Key}]; first != nil {
		r.problem = value.KeyAt.Problem("%q is set twice", value.Key).Hint("it was first set on line " + strconv.Itoa(first.KeyAt.Line()))
	}
	if len(r.fields) == maxKeys {
		r.problem = value.KeyAt.Problem("more than %d keys in one file", maxKeys)
	}
	r.fields[slot{table, value.Key}] = value
	table.Items = append(table.Items, value)
	return value
}

// descend follows a dotted key, and returns the table that holds its last part.
func (r *tomlReader) descend(table *Node, keys unstable.Iterator) (*Node, *unstable.Node) {
	for depth := 0; keys.Next() && !keys.IsLast(); depth++ {
		if depth == MaxDepth {
			r.problem = r.place(keys.Node()).Problem("keys are nested more than %d deep", MaxDepth)
			break
		}
		next := r.fields[slot{table, string(keys.Node().Data)}]
		if next.Is(List) && r.headed[next] {
			next = next.Items[len(next.Items)-1]
		}
		if !next.Is(Table) {
			next = r.put(table, keys.Node(), &Node{Kind: Table})
		}
		table = next
	}
	return table, keys.Node()
}

func (r *tomlReader) assign(table *Node, pair *unstable.Node) {
	table, key := r.descend(table, pair.Key())
	r.put(table, key, r.value(pair.Value()))
}

func (r *tomlReader) header(root *Node, line *unstable.Node) *Node {
	parent, key := r.descend(root, line.Key())
	named := r.fields[slot{parent, string(key.Data)}]
	if line.Kind == unstable.Table {
		if !named.Is(Table) || r.headed[named] {
			named = r.put(parent, key, &Node{Kind: Table})
		}
		r.headed[named] = true
		return named
	}
	if !named.Is(List) {
		named = r.put(parent, key, &Node{Kind: List})
	}
	r.headed[named] = true
	table := &Node{Kind: Table, At: r.place(key)}
	named.Items = append(named.Items, table)
	return table
}

func (r *tomlReader) value(v *unstable.Node) *Node {
	n := &Node{At: r.place(v)}
	switch text := string(v.Data); v.Kind {
	case unstable.Bool:
		n.Kind, n.Bool = Bool, text == "true"
	case unstable.Integer, unstable.Float:
		number, err := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			r.problem = n.At.Problem("%s is not a plain decimal number", shorten(text))
		}
		n.Kind, n.Number = Number, number
	case unstable.Array:
		n.Kind = List
		for items := v.Children(); items.Next(); {
			n.Items = append(n.Items, r.value(items.Node()))
		}
		if len(n.Items) > 0 {
			n.At = n.Items[0].At
		}
	case unstable.InlineTable:
		n.Kind = Table
		for pairs := v.Children(); pairs.Next() && r.problem == nil; {
			r.assign(n, pairs.Node())
		}
	default:
		n.Kind, n.Text = Text, text
	}
	return n
}

var (
	unquotedValue = regexp.MustCompile(`^\s*[\w.-]+\s*=\s*([^"'\[{#\s][^"#]*?)\s*(#.*)?$`)
	colonForEqual = regexp.MustCompile(`^\s*[\w-]+\s*:`)
	// The parser names a character by its code, and only by its first byte.
	codedCharacter = regexp.MustCompile(`(unexpected character|expected newline but got) U\+.*`)
)

var tomlHints = []struct {
	pattern *regexp.Regexp
	hint    string
}{
	{regexp.MustCompile(`^\s*(--|//)`), "a TOML comment starts with #"},
	{regexp.MustCompile(`=\s*"[^"]*"\s*,\s*"`), `put a list in brackets, as in ["a", "b"]`},
	{regexp.MustCompile(`\[.*"\s+"`), "put a comma between the items of a list"},
}

// explainTOML names the usual causes of a syntax error.
func explainTOML(at Place, message string) *Problem {
	if found, _ := utf8.DecodeRuneInString(at.File.Text[at.Offset:]); codedCharacter.MatchString(message) {
		message = strconv.Quote(string(found)) + " was not expected here"
	} else if strings.Contains(message, "strings cannot have new lines") {
		message = "the closing quote is missing"
	}
	problem := at.Problem("this is not valid TOML: %s", message)
	if pasted := PastedText(problem.Source); pasted != "" {
		return problem.Hint(pasted)
	}
	for _, known := range tomlHints {
		if known.pattern.MatchString(problem.Source) {
			return problem.Hint(known.hint)
		}
	}
	if colonForEqual.MatchString(problem.Source) {
		return problem.Hint("write = between a key and its value")
	}
	if parts := unquotedValue.FindStringSubmatch(problem.Source); parts != nil {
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

// Headed reports whether n is a table that was begun by a [heading].
func (n *Node) Headed() bool {
	at := n.KeyAt
	return at.File != nil && strings.HasPrefix(at.File.Text[min(int(at.Offset+at.Length), len(at.File.Text)):], "]")
}
