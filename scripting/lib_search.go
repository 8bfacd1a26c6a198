package scripting

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/osr/osr/engine/verbs"
)

// startArg reads where in text a search begins, counted from 0.
func (m *machine) startArg(n int, text string) int {
	return min(max(position(text, m.intArgOr(n, 1))-1, 0), len(text))
}

func (m *machine) find() int {
	text, pattern := m.textArg(1), m.textArg(2)
	from := m.startArg(3, text)
	if m.charge(len(pattern) / 8); lua.LVAsBool(m.L.Get(4)) || !strings.ContainsAny(pattern, "^$*+?.([%-") {
		return m.findPlain(text, pattern, from)
	}
	search := m.newMatcher(text, pattern)
	if !search.next(from) {
		return m.push(lua.LNil)
	}
	count := m.pushInt(search.start+1) + m.pushInt(search.end)
	if len(search.captures) > 0 {
		count += m.push(search.results()...)
	}
	return count
}

func (m *machine) findPlain(text, sought string, from int) int {
	skipped := strings.Index(text[from:], sought)
	if skipped < 0 {
		m.charge((len(text) - from) / 4)
		return m.push(lua.LNil)
	}
	m.charge(skipped / 4)
	return m.pushInt(from+skipped+1) + m.pushInt(from+skipped+len(sought))
}

func (m *machine) match() int {
	search := m.newMatcher(m.textArg(1), m.textArg(2))
	if !search.next(m.startArg(3, search.text)) {
		return m.push(lua.LNil)
	}
	return m.push(search.results()...)
}

func (m *machine) gmatch() int {
	m.charge(3 * tableCost)
	search, from := &matcher{machine: m, text: m.textArg(1), pattern: m.textArg(2)}, 0 // here a ^ is no anchor
	seal := m.L.CreateTable(0, 0)                                                      // frozen with the function, if a file keeps that
	return m.push(m.L.NewClosure(func(*lua.LState) int {
		if seal.Metatable != lua.LNil {
			verbs.Fail("call gmatch inside the function", "this gmatch was begun outside the function, and nothing may outlast a call")
		}
		if !search.next(from) {
			return 0
		}
		from = search.resume()
		return m.push(search.results()...)
	}, seal))
}

func (m *machine) gsub() int {
	search := m.newMatcher(m.textArg(1), m.textArg(2))
	replace, most := m.replacementArg(3, search), m.intArgOr(4, maxIndex)
	var out strings.Builder
	count, copied := 0, 0
	for from := 0; count < most && search.next(from); from = search.resume() {
		m.write(&out, search.text[copied:search.start])
		replace(&out)
		if count, copied = count+1, search.end; search.anchored {
			break
		}
	}
	m.write(&out, search.text[copied:])
	return m.pushText(out.String()) + m.pushInt(count)
}

// replacementArg returns a function that writes what stands for the latest match.
func (m *machine) replacementArg(n int, search *matcher) func(*strings.Builder) {
	switch with := m.L.Get(n).(type) {
	case *lua.LFunction:
		return func(out *strings.Builder) { m.writeReplacement(out, search, m.result(with, search.results()...)) }
	case *lua.LTable:
		return func(out *strings.Builder) {
			key := search.capture(0)
			m.chargeText(key)
			m.writeReplacement(out, search, m.L.GetTable(with, key))
		}
	}
	template, ok := m.toText(m.L.Get(n))
	if !ok {
		m.badArgument(n, "text, a table or a function")
	}
	return func(out *strings.Builder) { m.writeTemplate(out, search, template) }
}

func (m *machine) writeReplacement(out *strings.Builder, search *matcher, value lua.LValue) {
	text, ok := m.toText(value)
	if lua.LVIsFalse(value) {
		text = search.whole()
	} else if !ok {
		verbs.Fail("", "string.gsub can put in text or a number, and was given %s", typeName(value))
	}
	m.write(out, text)
}

func (m *machine) writeTemplate(out *strings.Builder, search *matcher, template string) {
	for {
		plain, rest, escaped := strings.Cut(template, "%")
		m.write(out, plain)
		switch {
		case !escaped:
			return
		case rest == "":
			verbs.Fail("write %% for a percent sign", "the replacement ends with %%")
		case rest[0] == '0':
			m.write(out, search.whole())
		case isDigit(rest[0]):
			m.write(out, show(search.capture(int(rest[0]-'1'))))
		default:
			m.write(out, rest[:1])
		}
		template = rest[1:]
	}
}
