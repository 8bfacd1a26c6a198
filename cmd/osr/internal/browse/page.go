package browse

import (
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

const pageWidth = 80

// A page is an entry being set out for reading.
type page struct {
	text strings.Builder
	rows [][]string // waiting to be lined up
}

func columns(rows [][]string) string {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		_, _ = w.Write([]byte(strings.Join(row, "\t") + "\n")) // a Builder cannot fail
	}
	_ = w.Flush()
	return text.String()
}

// row adds a labelled value, unless there is none.
func (p *page) row(label, value string) {
	const labelWidth = 18
	for _, line := range wrap(value, pageWidth-labelWidth) {
		p.rows, label = append(p.rows, []string{label, line}), ""
	}
}

// block adds text after a blank line.
func (p *page) block(text string) {
	rows := columns(p.rows)
	p.rows = nil
	for _, part := range [...]string{rows, text} {
		if part != "" && p.text.Len() > 0 {
			p.text.WriteString("\n")
		}
		if part != "" {
			p.text.WriteString(strings.TrimRight(part, "\n") + "\n")
		}
	}
}

func (p *page) paragraph(lines ...string) {
	var wrapped []string
	for _, line := range lines {
		wrapped = append(wrapped, wrap(line, pageWidth)...)
	}
	p.block(strings.Join(wrapped, "\n"))
}

func (p *page) String() string {
	p.block("")
	return p.text.String()
}

func wrap(text string, width int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+word) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// rest adds a row for each key of an entry that the page has not shown another way.
func (p *page) rest(n *tree.Node, shown ...string) {
	for _, field := range n.Fields() {
		if !field.Off() && !slices.Contains(shown, field.Key) && !slices.Contains([]string{"name", "description", "extends", "patch", "plural", "article"}, field.Key) {
			p.row(english.Capital(words(field.Key)), InWords(field))
		}
	}
}

var initialism = regexp.MustCompile(`\b(?:ac|hd|xp|thac0|str|int|wis|dex|con|cha)\b`)

func words(id string) string {
	return initialism.ReplaceAllStringFunc(strings.ReplaceAll(id, "_", " "), strings.ToUpper)
}

// InWords writes a value with none of TOML's punctuation.
func InWords(n *tree.Node) string {
	var parts []string
	for _, item := range n.Items {
		text := InWords(item)
		switch {
		case item.Off():
			continue
		case item.Is(tree.Bool):
			text = ""
		case len(item.Items) > 1:
			text = "(" + text + ")"
		}
		if n.Is(tree.Table) {
			text = strings.TrimSpace(words(item.Key) + " " + text)
		}
		parts = append(parts, text)
	}
	switch {
	case n.Is(tree.Func):
		return "by script"
	case n.Is(tree.Bool):
		return "yes"
	case n.Is(tree.Text) && !strings.Contains(n.Text, " "):
		return words(n.Text)
	}
	return n.Scalar() + strings.Join(parts, ", ")
}

func joined[T any](items []T, separator string, text func(T) string) string {
	return strings.Join(lists.Map(items, text), separator)
}
