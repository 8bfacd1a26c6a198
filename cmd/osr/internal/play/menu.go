package play

import (
	"slices"
	"strings"
	"unicode"

	"charm.land/bubbles/v2/viewport"
)

// A menu is something to read and some things to choose, or a line to type.
type menu struct {
	title   string
	text    []string
	entries []entry
	// build fills the menu in, and does so again whenever the game changes.
	build func(*menu)
	// accept, if set, is given the line that is typed.
	accept func(string)
	typed  string // that line, or words that narrow the entries
	cursor int
	page   viewport.Model // scrolls a menu that is only text
	// unmarked keeps an Enter that was meant for the last round from answering a question.
	unmarked bool
	wide     bool // a first menu that needs the width of the screen
	stays    bool // a command that is chosen in it, or in a menu above it, comes back to it
	dealing  bool // keeps the story in sight when the last choice has been taken
}

type entry struct {
	label string
	pick  func()
	key   string // on the main menu
	// folded are the entries of the menu that this one opens, which typed words also find.
	folded []entry
}

func (m *menu) add(label string, pick func()) { m.addKey("", label, pick) }

func (m *menu) addKey(key, label string, pick func()) {
	m.entries = append(m.entries, entry{label: label, pick: pick, key: key})
}

// matching returns the entries in which each typed word starts a word.
func matching(entries []entry, typed string) (found []entry) {
	wanted := terms(typed)
	for _, e := range entries {
		label := " " + strings.Join(terms(e.label), " ")
		if slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(label, " "+word) }) {
			found = append(found, matching(e.folded, typed)...)
		} else {
			found = append(found, e)
		}
	}
	return found
}

// fold adds entries that differ only in detail as one that opens them, or a lone one as it is.
func (g *game) fold(m *menu, heading string, help []string, entries []entry) {
	if len(entries) == 1 {
		m.entries = append(m.entries, entries...)
		return
	}
	m.entries = append(m.entries, entry{label: heading + "…", folded: entries, pick: g.opener(heading, func(m *menu) {
		m.text = help
		g.byStem(m, entries)
	})})
}

// longList is as many entries as a small screen shows at once.
const longList = 12

// byStem shortens a long list, by folding the entries that are the same up to their first comma.
func (g *game) byStem(m *menu, entries []entry) {
	stems, heaps := gather(entries, func(e entry) string { stem, _, _ := strings.Cut(e.label, ", "); return stem })
	if len(entries) <= longList || len(stems) == 1 {
		m.entries = append(m.entries, entries...)
		return
	}
	for _, stem := range stems {
		g.fold(m, stem, m.text, heaps[stem])
	}
}

func terms(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
}

func (m *menu) shown() []entry { return matching(m.entries, m.typed) }

func (g *game) top() *menu { return g.menus[len(g.menus)-1] }

func (g *game) open(m *menu) {
	g.menus = append(g.menus, m)
	g.rebuild()
}

// opener returns a pick that opens a menu.
func (g *game) opener(title string, build func(*menu)) func() {
	return func() { g.open(&menu{title: title, build: build}) }
}

// back closes the top menu, unless it is the only one.
func (g *game) back() { g.backTo(len(g.menus) - 1) }

// backTo leaves that many menus open.
func (g *game) backTo(depth int) {
	g.menus = g.menus[:min(max(depth, 1), len(g.menus))]
	g.rebuild()
}

// rebuild fills in the top menu, and closes it if nothing is left of it.
func (g *game) rebuild() {
	m := g.top()
	if m.build == nil {
		return
	}
	m.text, m.entries = nil, nil
	if m.build(m); m.text == nil && m.entries == nil && len(g.menus) > 1 {
		g.back()
	}
	m.cursor = max(min(m.cursor, len(m.shown())-1), 0)
}

func (g *game) choose(e entry) {
	if m := g.top(); m.typed != "" {
		m.typed, m.cursor = "", max(slices.IndexFunc(m.entries, func(other entry) bool { return other.label == e.label }), 0)
	}
	e.pick()
	g.rebuild()
}

// ask opens a menu that takes a line of text, and closes it when that comes.
func (g *game) ask(title, suggested string, accept func(string), help ...string) {
	g.open(&menu{title: title, text: help, typed: suggested, accept: func(line string) {
		g.back()
		accept(strings.TrimSpace(line))
		g.rebuild()
	}})
}
