package scripting

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/verbs"
)

const (
	maxCaptures = 32
	maxChoices  = 5000 // repeats and captures that one match has under way, each of which takes stack
)

// A matcher searches text for a Lua pattern. It backtracks, and pays a step for
// each thing that it tries: gopher-lua's own cannot be stopped.
type matcher struct {
	machine       *machine
	text, pattern string
	anchored      bool
	depth         int

	// The latest match.
	start, end int
	captures   []capture
}

// A capture is a span of the text. Its end may be one of these marks.
type capture struct{ start, end int }

const (
	stillOpen    = -1
	positionOnly = -2
)

const noMatch = -1

func (m *machine) newMatcher(text, pattern string) *matcher {
	m.charge(storeCost)
	pattern, anchored := strings.CutPrefix(pattern, "^")
	return &matcher{machine: m, text: text, pattern: pattern, anchored: anchored}
}

// next finds the first match that starts at from or later.
func (s *matcher) next(from int) bool {
	for s.start = from; s.start <= len(s.text); s.start++ {
		s.captures = s.captures[:0]
		if s.end = s.try(s.start, s.pattern); s.end != noMatch {
			return true
		} else if s.anchored {
			break
		}
	}
	return false
}

// resume returns where to look for the match after this one.
func (s *matcher) resume() int { return max(s.end, s.start+1) }

func (s *matcher) whole() string { return s.text[s.start:s.end] }

// capture returns one, counted from 0. A pattern with none captures the whole match.
func (s *matcher) capture(i int) lua.LValue {
	s.machine.charge(3)
	switch {
	case i == 0 && len(s.captures) == 0:
		return lua.LString(s.whole())
	case i >= len(s.captures):
		verbs.Fail("write %% for a percent sign", "the replacement has %%%d, and the pattern has no such capture", i+1)
	case s.captures[i].end == stillOpen:
		s.malformed("a ( with no )")
	case s.captures[i].end == positionOnly:
		return lua.LNumber(s.captures[i].start + 1)
	}
	return lua.LString(s.text[s.captures[i].start:s.captures[i].end])
}

func (s *matcher) results() []lua.LValue {
	values := make([]lua.LValue, max(len(s.captures), 1))
	for i := range values {
		values[i] = s.capture(i)
	}
	return values
}

func (s *matcher) malformed(fault string) {
	verbs.Fail("write % before any of ^$()%.[]*+-? to mean the sign itself", "the pattern %.60q has %s", s.pattern, fault)
}

// try matches the rest of the pattern at an offset, and returns where the match ends.
func (s *matcher) try(at int, pattern string) int {
	if s.depth++; s.depth > maxChoices {
		verbs.Fail("", "a pattern can have at most %d parts that repeat or capture", maxChoices)
	}
	end := s.advance(at, pattern)
	s.depth--
	return end
}

func (s *matcher) advance(at int, pattern string) int {
	for at != noMatch {
		s.machine.charge(1)
		switch {
		case pattern == "":
			return at
		case pattern == "$":
			if at < len(s.text) {
				return noMatch
			}
			return at
		case strings.HasPrefix(pattern, "()"):
			return s.open(capture{at, positionOnly}, pattern[2:])
		case pattern[0] == '(':
			return s.open(capture{at, stillOpen}, pattern[1:])
		case pattern[0] == ')':
			return s.close(at, pattern[1:])
		case strings.HasPrefix(pattern, "%b"):
			at, pattern = s.balanced(at, pattern[2:])
		case strings.HasPrefix(pattern, "%f"):
			at, pattern = s.frontier(at, pattern[2:])
		case len(pattern) > 1 && pattern[0] == '%' && isDigit(pattern[1]):
			at, pattern = s.again(at, int(pattern[1])-'1'), pattern[2:]
		default:
			class, rest := s.cutClass(pattern)
			if rest != "" && (rest[0] == '?' || rest[0] == '*' || rest[0] == '+' || rest[0] == '-') {
				return s.repeated(at, class, rest[0], rest[1:])
			} else if !s.accepts(at, class) {
				return noMatch
			}
			at, pattern = at+1, rest
		}
	}
	return noMatch
}

func (s *matcher) repeated(at int, class string, how byte, rest string) int {
	if how == '-' {
		for ; ; at++ {
			if end := s.try(at, rest); end != noMatch || !s.accepts(at, class) {
				return end
			}
		}
	}
	longest := at
	for (how != '?' || longest == at) && s.accepts(longest, class) {
		s.machine.charge(1)
		longest++
	}
	if how == '+' {
		at++
	}
	for ; longest >= at; longest-- {
		if end := s.try(longest, rest); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (s *matcher) open(c capture, rest string) int {
	if len(s.captures) == maxCaptures {
		verbs.Fail("", "a pattern can have at most %d captures", maxCaptures)
	}
	s.captures = append(s.captures, c)
	end := s.try(c.start, rest)
	if end == noMatch {
		s.captures = s.captures[:len(s.captures)-1]
	}
	return end
}

func (s *matcher) close(at int, rest string) int {
	i := len(s.captures) - 1
	for i >= 0 && s.captures[i].end != stillOpen {
		i--
	}
	if i < 0 {
		s.malformed("a ) with no (")
	}
	s.captures[i].end = at
	end := s.try(at, rest)
	if end == noMatch {
		s.captures[i].end = stillOpen
	}
	return end
}

// again matches the text of an earlier capture.
func (s *matcher) again(at, i int) int {
	if i < 0 || i >= len(s.captures) || s.captures[i].end == stillOpen {
		s.malformed("a % and a digit that names no finished capture")
	}
	c := s.captures[i]
	if c.end == positionOnly {
		return noMatch
	}
	if s.machine.charge((c.end - c.start) / bytesPerStep); !strings.HasPrefix(s.text[at:], s.text[c.start:c.end]) {
		return noMatch
	}
	return at + c.end - c.start
}

func (s *matcher) balanced(at int, pattern string) (end int, rest string) {
	if len(pattern) < 2 {
		s.malformed("a %b without its two characters")
	}
	if at == len(s.text) || s.text[at] != pattern[0] {
		return noMatch, ""
	}
	for i, depth := at+1, 1; i < len(s.text); i++ {
		s.machine.charge(1)
		switch s.text[i] {
		case pattern[1]:
			if depth--; depth == 0 {
				return i + 1, pattern[2:]
			}
		case pattern[0]:
			depth++
		}
	}
	return noMatch, ""
}

// frontier matches between a byte that is outside a set and one that is in it. Beyond the text lies \0.
func (s *matcher) frontier(at int, pattern string) (end int, rest string) {
	if !strings.HasPrefix(pattern, "[") {
		s.malformed("a %f with no [ after it")
	}
	set, rest := s.cutClass(pattern)
	var before, after byte
	if at > 0 {
		before = s.text[at-1]
	}
	if at < len(s.text) {
		after = s.text[at]
	}
	if s.inSet(before, set) || !s.inSet(after, set) {
		return noMatch, ""
	}
	return at, rest
}

// cutClass takes from a pattern its first item, which stands for one byte.
func (s *matcher) cutClass(pattern string) (class, rest string) {
	length := 1
	switch pattern[0] {
	case '%':
		if length++; length > len(pattern) {
			s.malformed("a % at its end")
		}
	case '[':
		if strings.HasPrefix(pattern, "[^") {
			length++
		}
		for first := length; length < len(pattern) && (length == first || pattern[length] != ']'); length++ {
			if pattern[length] == '%' {
				length++
			}
		}
		if length++; length > len(pattern) {
			s.malformed("a [ with no ]")
		}
		s.machine.charge(length / 8)
	}
	return pattern[:length], pattern[length:]
}

func (s *matcher) accepts(at int, class string) bool {
	if at >= len(s.text) {
		return false
	}
	switch c := s.text[at]; class[0] {
	case '.':
		return true
	case '%':
		return inClass(c, class[1])
	case '[':
		return s.inSet(c, class)
	default:
		return c == class[0]
	}
}

func (s *matcher) inSet(c byte, set string) bool {
	s.machine.charge(len(set) / 6)
	members, negated := strings.CutPrefix(set[1:], "^")
	for found := false; len(members) > 1; { // the last byte is the ]
		switch {
		case members[0] == '%':
			found, members = inClass(c, members[1]), members[2:]
		case members[1] == '-' && len(members) > 3:
			found, members = members[0] <= c && c <= members[2], members[3:]
		default:
			found, members = c == members[0], members[1:]
		}
		if found {
			return !negated
		}
	}
	return negated
}
