package scripting

import (
	"slices"
	"strings"
)

// As in the standard Lua, text is bytes, and only those of ASCII are letters.
var stringLibrary = builtins{
	"find": (*machine).find, "match": (*machine).match, "gmatch": (*machine).gmatch, "gsub": (*machine).gsub,
	"format": (*machine).format, "byte": (*machine).bytes, "char": (*machine).char, "rep": (*machine).repeat,
	"lower": edit(shiftCase('A', 'a')), "upper": edit(shiftCase('a', 'A')), "reverse": edit(slices.Reverse[[]byte]),
	"len": func(m *machine) int { return m.pushInt(len(m.textArg(1))) },
	"sub": func(m *machine) int { return m.pushText(substring(m.textArg(1), m.intArg(2), m.intArgOr(3, -1))) },
}

// position reads an index into text, which counts from the end if it is negative.
func position(text string, i int) int {
	if i < 0 {
		i += len(text) + 1
	}
	return max(i, 0)
}

func substring(text string, from, to int) string {
	from, to = max(position(text, from), 1), min(position(text, to), len(text))
	return text[min(from-1, to):to]
}

// edit makes a function that changes a copy of some text.
func edit(change func([]byte)) builtin {
	return func(m *machine) int {
		text := m.textArg(1)
		m.charge(len(text) / 4)
		edited := []byte(text)
		change(edited)
		return m.pushText(string(edited))
	}
}

func shiftCase(from, to byte) func([]byte) {
	return func(text []byte) {
		for i, c := range text {
			if c-from < 26 {
				text[i] = c - from + to
			}
		}
	}
}

func (m *machine) bytes() int {
	text, from := m.textArg(1), m.intArgOr(2, 1)
	text = substring(text, from, m.intArgOr(3, from))
	m.chargeValues(len(text))
	for i := range len(text) {
		m.pushInt(int(text[i]))
	}
	return len(text)
}

func (m *machine) char() int {
	text := make([]byte, m.L.GetTop())
	for i := range text {
		code := m.intArg(i + 1)
		if code < 0 || code > 255 {
			m.badArgument(i+1, "from 0 to 255")
		}
		text[i] = byte(code)
	}
	return m.pushText(string(text))
}

func (m *machine) repeat() int {
	text, count := m.textArg(1), max(m.intArg(2), 0)
	checkTextLength(int64(len(text)) * int64(count))
	m.charge(len(text) * count / bytesPerStep)
	return m.pushText(strings.Repeat(text, count))
}
