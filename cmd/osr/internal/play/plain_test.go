package play

import (
	"strings"
	"testing"
)

// types plays some lines in plain mode, and returns what is printed.
func (p player) types(lines ...string) string {
	p.Helper()
	var out strings.Builder
	if err := playPlain(p.game, strings.NewReader(strings.Join(lines, "\n")+"\n"), &out); err != nil {
		p.Fatal(err)
	}
	return out.String()
}

func TestNothingIsDoneByMistakeAfterWordsThatMatchNothing(t *testing.T) {
	for _, c := range []struct {
		lines    []string
		commands int
	}{
		{[]string{"buy speer", "1"}, 0},
		{[]string{"buy speer", "1", "1"}, 1},
		{[]string{"buy speer", "set out"}, 1},
		{[]string{"set out", "e", "e", "osk hodl", ""}, 3},
		{[]string{"shop", "1", "60"}, 0},
	} {
		p := sit(t, "testdata/crypt", settings{})
		if text := p.types(c.lines...); p.Commands() != c.commands {
			t.Errorf("%q sent %d commands, want %d:\n%s", c.lines, p.Commands(), c.commands, text)
		}
	}
}

func TestTheOnlyTreasureIsTakenByAnyName(t *testing.T) {
	p := sit(t, "testdata/crypt", settings{})
	if text := p.types("set out", "hild drop sword", "take loot", "1"); !strings.Contains(text, "Hild takes a sword") {
		t.Errorf("the sword is not taken up:\n%s", text)
	}
}

func TestGoodsAreCountedAndNamedAsInASentence(t *testing.T) {
	text := sit(t, "testdata/crypt", settings{}).types("hild buy torches", "hild buy garlic", "hild buy garlic", "party", "shop", "1")
	for _, want := range []string{"6 torches", "2 bulbs of garlic", "Buy battle axe"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}
