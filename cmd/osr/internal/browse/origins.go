package browse

import (
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/pack/tree"
)

// An origin is where one field of an entry was last set.
type origin struct {
	Field string `json:"field"`
	Pack  string `json:"pack"`
	File  string `json:"file"`
	Line  int    `json:"line"`

	value *tree.Node
	file  *tree.File
}

// origins lists the innermost fields of a tree. A list is one field.
func origins(path string, n *tree.Node) (found []origin) {
	for _, field := range n.Fields() {
		name, at := strings.TrimPrefix(path+"."+field.Key, "."), field.At
		if at.File == nil {
			at = field.KeyAt
		}
		if len(field.Fields()) > 0 {
			found = append(found, origins(name, field)...)
		} else if at.File != nil {
			found = append(found, origin{name, at.Pack(), at.File.Name, at.Line(), field, at.File})
		}
	}
	return found
}

func originsPage(all []origin) string {
	const widest = 36
	var rows [][]string
	for _, o := range all {
		value := []rune(strings.Join(strings.Fields(InWords(o.value)), " "))
		if o.value.Is(tree.Bool) {
			value = []rune(o.value.Scalar())
		} else if len(value) > widest {
			value = append(value[:widest-1], '…')
		}
		rows = append(rows, []string{o.Field, string(value), o.Pack, fmt.Sprintf("%s:%d", o.File, o.Line)})
	}
	return columns(rows)
}

// A source is the part of a file that gives an entry some of its fields.
type source struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Text string `json:"text"`
}

// sources returns a file that holds one entry whole. Of a file that holds a whole kind, it returns the entry's lines.
func sources(all []origin) (found []source) {
	for _, o := range all {
		if slices.ContainsFunc(found, func(s source) bool { return s.File == o.File }) {
			continue
		}
		lines := strings.SplitAfter(o.file.Text, "\n")
		first, last := 1, len(lines)
		if holdsAKind(o.File) {
			first, last = o.Line, o.Line
			for _, other := range all {
				other.value.Find(func(n *tree.Node) bool {
					if n.At.File == o.file {
						first, last = min(first, n.At.Line()), max(last, n.At.Line())
					}
					return false
				})
			}
			if first > 1 && strings.HasPrefix(lines[first-2], "[") { // its header
				first--
			}
		}
		found = append(found, source{o.File, first, strings.Join(lines[first-1:last], "")})
	}
	return found
}

func holdsAKind(file string) bool {
	parts := strings.Split(file, "/")
	name, isTOML := strings.CutSuffix(parts[len(parts)-1], ".toml")
	return isTOML && slices.Contains(kindNames(), name)
}

// plainData returns a tree that JSON can hold, with a word in place of each script.
func plainData(n *tree.Node) *tree.Node {
	if n.Is(tree.Func) {
		return tree.String("<script>").Named(n.Key)
	}
	return n.Map(plainData)
}
