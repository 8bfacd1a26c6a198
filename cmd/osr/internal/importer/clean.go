package importer

import (
	"html"
	"strings"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

var typography = strings.NewReplacer(
	"–", "-", "—", "-", "−", "-", "‑", "-", "‐", "-", "’", "'", "‘", "'", "′", "'", "´", "'", "“", `"`, "”", `"`, "″", `"`,
	"×", "x", "½", "1/2", "¼", "1/4", "⁄", "/", "ﬂ", "fl", "ﬁ", "fi", "ﬀ", "ff", "ﬃ", "ffi", "ﬄ", "ffl", "∗", "*", `\*`, "*", `\[`, "[", `\]`, "]",
	"\u00a0", " ", "\u2009", " ", "\u202f", " ", "\u200b", "", "\ufeff", "", "\f", "", "\x00", "", "\u00ad\n", "-\n", "\u00ad", "",
)

var (
	// Some PDFs keep the foot mark where the text encoding has Ê.
	footMark = compileLater(`(\d)(?:Ê|` + "`" + `| ?(?i:ft\b\.?|feet\b))`)
	// Stars that open emphasis come before a word, which those of Hit Dice never do.
	bold        = compileLater(`(?m)(^|[^\w*])(?:\*\*|__)([\pL#*_][^\n]*?)(?:\*\*|__)`)
	italic      = compileLater(`(?m)(^|[^\w*])[*_]([\pL#][^*_\n]*)[*_]`)
	markup      = compileLater(`\x1b\[[\d;]*m|(?i:</?(?:b|i|em|strong|p|br|span|li|h\d) ?/?>)`)
	codeFence   = compileLater("(?m)^```.*")
	tableRule   = compileLater(`(?m)^[ \t|:]*[-=_]{3,}[-=_ \t|:]*$`)
	quoteMark   = compileLater(`(?m)^(?:> ?)+`)
	brokenWord  = compileLater(`(\pL)-[ \t]*\n[ \t]*(\p{Ll}+)`)
	rightColumn = compileLater(`\S(?: {2,}|\t+)(\pL[\pL. ]+:)`)
	columnGap   = compileLater(` {2,}|\t`)
)

// plain takes out typography and Markdown, and keeps every line in its place.
func plain(text string) string {
	text = norm.NFC.String(width.Fold.String(html.UnescapeString(markup().ReplaceAllString(text, ""))))
	text = footMark().ReplaceAllString(typography.Replace(text), "$1'")
	text = italic().ReplaceAllString(bold().ReplaceAllString(text, "$1$2"), "$1$2")
	return tableRule().ReplaceAllString(quoteMark().ReplaceAllString(text, ""), "")
}

// unwrap mends what a page's layout broke: hyphenated words, and values that run on under the left of two columns.
func unwrap(text string) string {
	lines := strings.Split(brokenWord().ReplaceAllString(text, "$1$2\n"), "\n")
	for i := len(lines) - 1; i > 0; i-- {
		above, rest := rightColumn().FindStringSubmatchIndex(lines[i-1]), strings.TrimLeft(lines[i], " \t")
		indent := len(lines[i]) - len(rest)
		if above == nil || rest == "" || indent >= above[2] || indent <= len(lines[i-1])-len(strings.TrimLeft(lines[i-1], " \t")) {
			continue
		}
		cells := append(columnGap().Split(rest, 2), "")
		if strings.HasSuffix(cells[0], ":") { // a further way of moving, such as "Fly:"
			more := append(columnGap().Split(cells[1], 2), "")
			cells = []string{cells[0] + " " + more[0], more[1]}
		}
		lines[i-1], lines[i] = lines[i-1][:above[0]+1]+" "+cells[0]+lines[i-1][above[0]+1:], cells[1]
	}
	return strings.NewReplacer("|", " ", "\t", " ").Replace(strings.Join(lines, "\n"))
}

// splitOutside splits text at each separator that no bracket encloses.
func splitOutside(text string, separator pattern) (parts []string) {
	start := 0
	for _, at := range separator().FindAllStringIndex(text, -1) {
		if depth(text[start:at[0]]) <= 0 {
			parts, start = append(parts, strings.TrimSpace(text[start:at[0]])), at[1]
		}
	}
	return append(parts, strings.TrimSpace(text[start:]))
}

// depth counts the brackets that text leaves open.
func depth(text string) int {
	return strings.Count(text, "(") + strings.Count(text, "[") - strings.Count(text, ")") - strings.Count(text, "]")
}
