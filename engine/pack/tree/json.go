package tree

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// maxJSONValues leaves room for the largest level, with every edge open and every cell in an area.
const maxJSONValues = 2_000_000

// ParseJSON reads a file that holds one JSON value.
func ParseJSON(f *File) (*Node, error) {
	r := &jsonReader{file: f, decoder: json.NewDecoder(strings.NewReader(f.Text))}
	root, err := r.value(0)
	if err == nil {
		if _, at, more := r.token(); !errors.Is(more, io.EOF) {
			return nil, at.Problem("this is not valid JSON: text goes on after the value ends").Hint(PastedText(at.Problem("").Source))
		}
		return root, nil
	}
	if _, ok := errors.AsType[*Problem](err); ok {
		return nil, err
	}
	return nil, ExplainJSON(f)
}

var jsonHints = []struct {
	before, after pattern
	hint          string
}{
	{compileLater(`,\s*$`), compileLater(`^[\]}]`), "take out the comma before it"},
	{compileLater(``), compileLater(`^(//|/\*|#)`), "JSON has no comments"},
	{compileLater(``), compileLater(`^'`), "put text in double quotes"},
	{compileLater(`["\d\]}el]\s+$`), compileLater(`^["{]`), "a comma may be missing before it"},
	{compileLater(`[{,]\s*$`), compileLater(`^\w+\s*:`), "put the key in double quotes"},
	{compileLater(``), compileLater(`^(True|False|None|NULL)\b`), "write true, false or null"},
}

// ExplainJSON says where a file stops being JSON, and names the usual causes.
func ExplainJSON(f *File) *Problem {
	if strings.TrimSpace(f.Text) == "" {
		return f.At(0, 1).Problem("this is empty")
	}
	// The space tells a fault in the last byte from one at the end.
	err := json.Unmarshal([]byte(f.Text+" "), new(any))
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	if !ok {
		return f.At(0, 1).Problem("this is not valid JSON: %v", err)
	}
	offset := int(syntax.Offset) - 1
	if offset >= len(f.Text) {
		return f.At(len(strings.TrimRight(f.Text, " \t\n")), 1).Problem("this is not valid JSON: it ends too soon")
	}
	const near = 80
	before, after := f.Text[max(offset-near, 0):offset], f.Text[offset:min(offset+near, len(f.Text))]
	found, _ := utf8.DecodeRuneInString(after)
	problem := f.At(offset, 1).Problem("this is not valid JSON: %q was not expected here", string(found))
	for _, known := range jsonHints {
		if known.before().MatchString(before) && known.after().MatchString(after) {
			return problem.Hint(known.hint)
		}
	}
	if found == '\n' {
		problem.Message = "this is not valid JSON: the line ends in the middle of a value"
	}
	line, _, _ := strings.Cut(after, "\n")
	return problem.Hint(cmp.Or(PastedText(line), PastedText(before[strings.LastIndexByte(before, '\n')+1:])))
}

type jsonReader struct {
	file    *File
	decoder *json.Decoder
	values  int
}

func (r *jsonReader) nextOffset() int {
	return len(r.file.Text) - len(strings.TrimLeft(r.file.Text[r.decoder.InputOffset():], " \t\n,:"))
}

func (r *jsonReader) token() (json.Token, Place, error) {
	start := r.nextOffset()
	token, err := r.decoder.Token()
	return token, r.file.At(start, max(1, int(r.decoder.InputOffset())-start)), err
}

func (r *jsonReader) value(depth int) (*Node, error) {
	token, at, err := r.token()
	if err != nil {
		return nil, err
	}
	if r.values++; r.values > maxJSONValues {
		return nil, at.Problem("more than %d values in one file", maxJSONValues)
	}
	n := &Node{At: at}
	switch token := token.(type) {
	case bool:
		n.Kind, n.Bool = Bool, token
	case float64:
		n.Kind, n.Number = Number, token
	case string:
		n.Kind, n.Text = Text, token
	case json.Delim:
		if depth == MaxDepth {
			return nil, at.Problem("brackets are nested more than %d deep", MaxDepth)
		}
		n.Kind = List
		if token == '{' {
			n.Kind = Table
		}
		return n, r.items(n, depth)
	}
	return n, nil
}

func (r *jsonReader) items(n *Node, depth int) (err error) {
	for r.decoder.More() {
		var key json.Token
		var keyAt Place
		if n.Kind == Table {
			if key, keyAt, err = r.token(); err != nil {
				return err
			}
		}
		item, err := r.value(depth + 1)
		if err != nil {
			return err
		}
		item.Key, _ = key.(string)
		item.KeyAt = keyAt
		if n.Items = append(n.Items, item); len(n.Items) > maxKeys {
			return item.At.Problem("more than %d values in one list or object", maxKeys)
		}
	}
	if _, _, err = r.token(); err != nil || n.Kind == List || r.file.Name == "" {
		return err
	}
	return checkKeys(n)
}

// checkKeys refuses a key that a file gives twice, since one of the values would be lost.
func checkKeys(table *Node) error {
	seen := make(map[string]bool, len(table.Items))
	for _, item := range table.Items {
		if seen[item.Key] {
			return item.KeyAt.Problem("%q is set twice", shorten(item.Key))
		}
		seen[item.Key] = true
	}
	return nil
}

// FromJSON reads JSON that comes from no file. Its bare ids mean those of pack.
func FromJSON(pack string, data []byte) (*Node, error) {
	f, err := NewFile("", pack, data)
	if err != nil {
		return nil, err
	}
	return ParseJSON(f)
}

// Of returns anything that [json.Marshal] can write as a tree.
func Of(data any) (*Node, error) {
	text, err := json.Marshal(data)
	if err != nil {
		return nil, err
	}
	return FromJSON("", text)
}

// MarshalJSON writes plain data, with keys in their order.
func (n *Node) MarshalJSON() ([]byte, error) { return n.appendJSON(make([]byte, 0, 64)) }

func (n *Node) appendJSON(out []byte) (_ []byte, err error) {
	brackets := "[]"
	switch n.Type() {
	case Nil:
		return append(out, "null"...), nil
	case Text:
		return appendQuoted(out, n.Text), nil
	case Bool, Number:
		return append(out, n.Scalar()...), nil
	case Func, Object:
		return nil, fmt.Errorf("%s cannot be saved", n.Kind)
	case Table:
		brackets = "{}"
	}
	out = append(out, brackets[0])
	for i, item := range n.Items {
		if i > 0 {
			out = append(out, ',')
		}
		if n.Kind == Table {
			out = append(appendQuoted(out, item.Key), ':')
		}
		if out, err = item.appendJSON(out); err != nil {
			return nil, err
		}
	}
	return append(out, brackets[1]), nil
}

// appendQuoted writes text as [json.Marshal] does, which most words do not need.
func appendQuoted(out []byte, text string) []byte {
	if strings.ContainsFunc(text, func(r rune) bool {
		return r < ' ' || r > '~' || r == '"' || r == '\\' || r == '<' || r == '>' || r == '&'
	}) {
		quoted, _ := json.Marshal(text) // text always encodes
		return append(out, quoted...)
	}
	return append(append(append(out, '"'), text...), '"')
}

// UnmarshalJSON reads any JSON value.
func (n *Node) UnmarshalJSON(data []byte) error {
	read, err := FromJSON("", data)
	if err == nil {
		*n = *read
	}
	return err
}
