package tree

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/BurntSushi/toml"
)

// maxExact is the largest whole number that a node holds without rounding.
const maxExact = 1 << 53

// ParseTOML reads a TOML file. The decoder says whether it is valid and what its values
// are, and a scan gives their order and their places. The tree may hold [Unusable] nodes.
func ParseTOML(f *File) (*Node, error) { return MeterTOML(f, func(int, int) {}) }

// MeterTOML is [ParseTOML], which first tells spend what decoding the keys will cost, in steps like a script's,
// and how many values there are.
func MeterTOML(f *File, spend func(steps, values int)) (*Node, error) {
	root, scan := scanTOML(f)
	if spend(scan.names/nameBytesPerStep+scan.values, scan.values); scan.overLimit != nil {
		return nil, scan.overLimit
	}
	if f.strayReturn != nil {
		return nil, f.strayReturn.Problem("this is not valid TOML: this line ends in a carriage return alone").Hint("retype the line's end")
	}
	// The decoder would pass over a second byte order mark, if it came first.
	var decoded any
	_, err := toml.Decode("\n"+f.Text, &decoded)
	if refusal, ok := errors.AsType[toml.ParseError](err); ok {
		refusal.Position.Start--
		return nil, explainTOML(f, refusal, scan.repeats)
	} else if err != nil || scan.lost {
		return nil, f.At(0, 1).Problem("cannot read this TOML: %v", cmp.Or(err, errors.New("its keys cannot be placed")))
	}
	fill(root, decoded)
	return root, nil
}

// A Part is what one key at the top of a TOML file holds, not yet decoded.
type Part struct {
	Key     string
	outline *Node
	text    string
}

// SplitTOML divides a file that a test has found valid, so that only the parts in use need be decoded.
func SplitTOML(f *File) []Part {
	root, _ := scanTOML(f)
	parts, end := make([]Part, len(root.Items)), len(f.Text)
	for i, n := range slices.Backward(root.Items) {
		start := strings.LastIndexByte(f.Text[:n.KeyAt.Offset], '\n') + 1
		parts[i], end = Part{n.Key, n, f.Text[start:end]}, start
	}
	return parts
}

// Decode returns the part's value. Call it once.
func (p Part) Decode() *Node {
	var decoded map[string]any
	_, _ = toml.Decode(p.text, &decoded) // the file is valid, and fill decodes any value that stands further on
	fill(p.outline, decoded[p.Key])
	return p.outline
}

// fill gives the plain values of an outline what the decoder made of them.
func fill(n *Node, decoded any) {
	switch n.Kind {
	case Table:
		table, _ := decoded.(map[string]any)
		for _, item := range n.Items {
			fill(item, table[item.Key])
		}
	case List:
		values, _ := decoded.([]any)
		tables, _ := decoded.([]map[string]any)
		for i, item := range n.Items {
			switch len(n.Items) {
			case len(values):
				fill(item, values[i])
			case len(tables):
				fill(item, tables[i])
			default:
				fill(item, nil)
			}
		}
	case Nil:
		// The decoder loses a.x and keeps a.y, if a was a list in an earlier [[table]].
		if !n.setScalar(decoded) {
			n.setScalar(decodeLiteral(n.At.written()))
		}
	}
}

func (n *Node) setScalar(decoded any) bool {
	switch v := decoded.(type) {
	case bool:
		n.Kind, n.Bool = Bool, v
	case string:
		n.Kind, n.Text = Text, v
	case int64:
		if n.Kind, n.Number = Number, float64(v); v > maxExact || v < -maxExact {
			n.Kind, n.Text = Unusable, "is too large a number"
		}
	case float64:
		if n.Kind, n.Number = Number, v; math.IsNaN(v) || math.IsInf(v, 0) {
			n.Kind, n.Text = Unusable, "is not a number that a game can use"
		}
	case time.Time:
		n.Kind, n.Text = Unusable, "is a date or a time to TOML"
	}
	return n.Kind != Nil
}

// decodeLiteral returns the value of one string, number or the like, or else nil.
func decodeLiteral(text string) any {
	var decoded map[string]any
	_, _ = toml.Decode("v="+text, &decoded) // the whole file's decoding reports any fault
	return decoded["v"]
}

// Unusables returns a problem for each of the first [Unusable] nodes at or under n.
func (n *Node) Unusables() (problems Problems) {
	const most = 20
	n.Find(func(n *Node) bool {
		switch {
		case n.Kind != Unusable:
		case n.Text == setTwice:
			problems = append(problems, n.At.Problem("%q %s", shorten(n.Key), n.Text).Hint(firstSet(n.KeyAt)))
		default:
			problems = append(problems, n.At.Problem("%s %s", shorten(n.At.written()), n.Text).Hint("if it is text, put it in quotes"))
		}
		return len(problems) == most
	})
	return problems
}

// Headed reports whether n is a table that was begun by a [heading].
func (n *Node) Headed() bool {
	at := n.KeyAt
	return at.File != nil && strings.HasPrefix(at.File.Text[min(int(at.Offset+at.Length), len(at.File.Text)):], "]")
}
