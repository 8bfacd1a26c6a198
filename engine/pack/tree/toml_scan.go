package tree

import "strings"

// The decoder spells out the full name of every key, several times over, so its
// cost is the sum of their lengths. Each part of a name counts as nameBytes more.
const (
	maxNameBytes     = 16 << 20
	nameBytes        = 25
	nameBytesPerStep = 5
)

// A tomlScan finds what the decoder does not tell: the order and the places of keys
// and values. It runs first, because it also holds the file to limits that the decoder
// lacks. It judges nothing else: at text that it cannot follow, it stops.
type tomlScan struct {
	file    *File
	text    string
	pos     int
	fields  map[slot]*Node
	headed  map[*Node]bool
	repeats []repeat

	values, names int
	lost          bool // it met text that it could not follow, or a limit
	overLimit     *Problem
}

type slot struct {
	table *Node
	key   string
}

const setTwice = "is set twice"

// A repeat is a key that is given again.
type repeat struct {
	key          string
	first, again Place
}

// A scope is a table or a list, with its depth and the length of its full name.
type scope struct {
	*Node
	depth, name int
}

// scanTOML returns the outline of a file. Each plain value in it is Nil, with its place.
func scanTOML(f *File) (*Node, *tomlScan) {
	s := &tomlScan{file: f, text: f.Text, fields: map[slot]*Node{}, headed: map[*Node]bool{}}
	root := scope{Node: &Node{Kind: Table, At: f.At(0, 0)}}
	for current := root; s.skipBlank(); {
		if s.take('[') {
			current = s.header(root)
		} else {
			s.pair(current)
		}
	}
	return root.Node, s
}

func (s *tomlScan) stop() { s.lost, s.pos = true, len(s.text) }

func (s *tomlScan) skip(chars string) {
	for s.pos < len(s.text) && strings.IndexByte(chars, s.text[s.pos]) >= 0 {
		s.pos++
	}
}

func (s *tomlScan) skipTo(chars string) {
	if i := strings.IndexAny(s.text[s.pos:], chars); i >= 0 {
		s.pos += i
	} else {
		s.pos = len(s.text)
	}
}

// skipBlank passes spaces, line ends and comments, and reports whether text is left.
func (s *tomlScan) skipBlank() bool {
	for s.skip(" \t\n"); s.take('#'); s.skip(" \t\n") {
		s.skipTo("\n")
	}
	return s.pos < len(s.text)
}

func (s *tomlScan) take(c byte) bool {
	if s.pos == len(s.text) || s.text[s.pos] != c {
		return false
	}
	s.pos++
	return true
}

func (s *tomlScan) expect(c byte) {
	if !s.take(c) {
		s.stop()
	}
}

// skipString passes a string, if one starts here.
func (s *tomlScan) skipString() bool {
	start := s.pos
	if !s.take('"') && !s.take('\'') {
		return false
	}
	quote, stops := s.text[start:s.pos], `"\`
	if quote == "'" {
		stops = quote
	}
	if rest := s.text[start:]; strings.HasPrefix(rest, `"""`) || strings.HasPrefix(rest, `'''`) {
		quote, s.pos = rest[:3], start+3
	}
	for s.skipTo(stops); s.pos < len(s.text); s.skipTo(stops) {
		switch {
		case s.take('\\'):
			s.pos = min(s.pos+1, len(s.text))
		case !strings.HasPrefix(s.text[s.pos:], quote):
			s.pos++
		case len(quote) == 1:
			s.pos++
			return true
		default:
			s.skip(quote) // it may end in quotes of its own
			return true
		}
	}
	s.stop()
	return true
}

// enter counts n, which lies in parent, against the limits.
func (s *tomlScan) enter(parent scope, n *Node, at Place) scope {
	inner := scope{n, parent.depth + 1, parent.name}
	if parent.Kind == Table {
		inner.name += nameBytes + int(at.Length)
	}
	if parent.Kind == Table || n.Kind != Nil {
		s.names += inner.name
	}
	switch s.values++; {
	case s.lost:
		return inner
	case parent.depth > MaxDepth:
		s.overLimit = at.Problem("keys and brackets are nested more than %d deep", MaxDepth)
	case s.values > maxKeys:
		s.overLimit = at.Problem("more than %d keys and values in one file", maxKeys)
	case s.names > maxNameBytes:
		s.overLimit = at.Problem("the full names of this file's keys come to more than %d MB", maxNameBytes>>20).Hint("split the file")
	default:
		return inner
	}
	s.stop()
	return inner
}

// key reads one part of a dotted key.
func (s *tomlScan) key() *Node {
	s.skip(" \t")
	start := s.pos
	quoted := s.skipString()
	if !quoted {
		s.skipTo(" \t\n.=]")
	}
	n := &Node{Key: s.text[start:s.pos], KeyAt: s.file.At(start, s.pos-start)}
	if n.At = n.KeyAt; n.Key == "" {
		s.stop()
	} else if quoted && !s.lost && strings.Contains(n.Key, `\`) {
		n.Key, _ = decodeLiteral(n.Key).(string)
	} else if quoted && !s.lost {
		n.Key = n.Key[1 : len(n.Key)-1]
	}
	s.skip(" \t")
	return n
}

// path follows a dotted key. It returns a node for the last part, and the table to hold it.
func (s *tomlScan) path(table scope) (scope, *Node) {
	for {
		n := s.key()
		if !s.take('.') {
			return table, n
		}
		next := s.fields[slot{table.Node, n.Key}]
		if next.Is(List) && s.headed[next] {
			next = next.Items[len(next.Items)-1]
		}
		if !next.Is(Table) {
			n.Kind = Table
			next = s.put(table.Node, n)
		}
		table = s.enter(table, next, n.KeyAt)
	}
}

// put adds n to a table. The decoder lets some repeated keys through, and drops
// a value, so a repeat takes the key's place as something that cannot be used.
func (s *tomlScan) put(table, n *Node) *Node {
	first := s.fields[slot{table, n.Key}]
	if first == nil {
		s.fields[slot{table, n.Key}] = n
		table.Items = append(table.Items, n)
		return n
	}
	s.repeats = append(s.repeats, repeat{n.Key, first.KeyAt, n.KeyAt})
	*first = Node{Kind: Unusable, Text: setTwice, Key: n.Key, At: n.KeyAt, KeyAt: first.KeyAt}
	return n
}

func (s *tomlScan) header(root scope) scope {
	listed := s.take('[')
	parent, n := s.path(root)
	if n.Kind = Table; listed {
		n.Kind = List
		s.expect(']')
	}
	s.expect(']')
	known := s.fields[slot{parent.Node, n.Key}]
	if !known.Is(n.Kind) || listed && !s.headed[known] {
		known = s.put(parent.Node, n)
	} else if !listed && s.headed[known] {
		s.repeats = append(s.repeats, repeat{n.Key, known.KeyAt, n.KeyAt})
	}
	if s.headed[known] = true; listed {
		known.Items = append(known.Items, &Node{Kind: Table, At: n.KeyAt})
		known = known.Items[len(known.Items)-1]
	}
	return s.enter(parent, known, n.KeyAt)
}

func (s *tomlScan) pair(table scope) {
	table, n := s.path(table)
	s.expect('=')
	s.skip(" \t")
	s.value(table, s.put(table.Node, n))
}

func (s *tomlScan) value(parent scope, n *Node) {
	start := s.pos
	if s.take('[') {
		n.Kind = List
	} else if s.take('{') {
		n.Kind = Table
	}
	n.At = s.file.At(start, 1)
	at := n.KeyAt
	if parent.Kind == List {
		at = n.At
	}
	inner := s.enter(parent, n, at)
	switch {
	case n.Kind == Table:
		s.sequence('}', func() { s.pair(inner) })
	case n.Kind == List:
		s.sequence(']', func() {
			n.Items = append(n.Items, &Node{})
			s.value(inner, n.Items[len(n.Items)-1])
		})
		if n.At = at; len(n.Items) > 0 {
			n.At = n.Items[0].At
		}
	case s.skipString():
		n.At.Length = int32(s.pos - start)
	default:
		s.skipTo(",]}#\n")
		n.At.Length = int32(len(strings.TrimRight(s.text[start:s.pos], " \t")))
	}
}

// sequence reads items with commas between them, up to the closing bracket.
func (s *tomlScan) sequence(closing byte, item func()) {
	for s.skipBlank() && s.text[s.pos] != closing {
		item()
		if s.skipBlank(); !s.take(',') {
			break
		}
	}
	s.expect(closing)
}
