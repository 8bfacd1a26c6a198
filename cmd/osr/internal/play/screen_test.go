package play

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

func TestALineCanBeEditedInItsMiddle(t *testing.T) {
	p, got := sit(t, "testdata/crypt", settings{}), ""
	p.ask("Name", "Bran the Old", func(line string) { got = line })
	p.keys("left", "left", "left", "delete", "B", "o", "home", "delete", "F", "enter")
	if got != "Fran the Bold" {
		t.Errorf("got %q", got)
	}
}

func TestALongPasteStaysTextAndKeepsItsEndInSight(t *testing.T) {
	p := sit(t, "testdata/crypt", settings{})
	p.ask("Name", "", func(string) {})
	p.Update(tea.PasteMsg{Content: strings.Repeat("名 long ", 40) + "\x1b[2J\u202ethe\nend"})
	p.sees("the end")
	for _, line := range p.lines() {
		if ansi.StringWidth(line) > p.width || strings.Contains(line, "\x1b[2J") || strings.Contains(line, "\u202e") {
			t.Errorf("the screen has %q", line)
		}
	}
}

func TestAPageScrollsToItsLastLineAndNoFurther(t *testing.T) {
	p, page := sit(t, "testdata/crypt", settings{}), &menu{title: "Long"}
	for i := range 40 {
		page.text = append(page.text, fmt.Sprintf("Line %d.", i+1))
	}
	p.open(page)
	p.sees("Long (↓ for more)", "Line 1.", "Line 21.")
	p.keys("pgdown", "pgdown", "pgdown")
	p.sees("Long ─", "Line 20.", "Line 40.")
	p.keys("up")
	p.sees("Long (↓ for more)", "Line 19.")
}
