package play

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/osr/osr/engine/pack/tree"
)

// Colour only repeats what the words and marks say, so the game reads the same without it.
var (
	plainStyle  = lipgloss.NewStyle()
	boldStyle   = plainStyle.Bold(true)
	faintStyle  = plainStyle.Faint(true)
	barStyle    = plainStyle.Reverse(true)
	titleStyle  = boldStyle.Foreground(lipgloss.Yellow)
	keyStyle    = plainStyle.Foreground(lipgloss.Cyan)
	dangerStyle = plainStyle.Foreground(lipgloss.Red)
	toneStyles  = [...]lipgloss.Style{told: plainStyle, heading: titleStyle, hidden: keyStyle, warning: dangerStyle}
)

// Every text reaches the screen through fit or wrap, which take out what could control it.

// fit makes text one line of exactly that width.
func fit(text string, width int) string {
	text = strings.NewReplacer("\n", " ", "\t", " ").Replace(tree.Printable(text))
	return pad(ansi.Truncate(text, max(width, 0), "…"), width)
}

// wrap breaks text into lines, which keep its indent.
func wrap(text string, width int) (lines []string) {
	for line := range strings.SplitSeq(strings.ReplaceAll(tree.Printable(strings.ReplaceAll(text, "\r\n", "\n")), "\t", " "), "\n") {
		body := strings.TrimLeft(line, " ")
		indent := line[:min(len(line)-len(body), width/2)]
		for part := range strings.SplitSeq(ansi.Wrap(body, max(width-len(indent), 1), ""), "\n") {
			lines = append(lines, indent+part)
		}
	}
	return lines
}

func styled(style lipgloss.Style, lines []string) []string {
	return each(lines, func(line string) string { return style.Render(line) })
}

func pad(line string, width int) string {
	return line + strings.Repeat(" ", max(width-ansi.StringWidth(line), 0))
}

// rule is a line across, with a title in it.
func rule(title string, width int) string {
	if title != "" {
		title = "─ " + strings.TrimRight(fit(title, width-4), " ") + " "
	}
	return boldStyle.Render(title) + faintStyle.Render(strings.Repeat("─", max(width-ansi.StringWidth(title), 0)))
}

// tall cuts or fills lines to a height.
func tall(lines []string, height int) []string {
	filled := make([]string, max(height, 0))
	copy(filled, lines)
	return filled
}

// beside sets two columns side by side.
func beside(left []string, width int, gap string, right []string) []string {
	height := max(len(left), len(right))
	left, right = tall(left, height), tall(right, height)
	for i := range left {
		left[i] = pad(left[i], width) + gap + right[i]
	}
	return left
}
