package tree

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
)

func TestTextIsWrittenAsTheStandardLibraryWritesIt(t *testing.T) {
	texts := []string{"", "é", "\xff", "\u2028"}
	for r := range rune(128) {
		texts = append(texts, "a"+string(r))
	}
	for _, text := range texts {
		list := ListOf([]string{text, text}, String)
		got, err := (*Node)(nil).With(text, list).MarshalJSON()
		if want, _ := json.Marshal(map[string][]string{text: {text, text}}); string(got) != string(want) || err != nil {
			t.Errorf("got %s and %v, want %s", got, err, want)
		}
	}
}

func TestAColumnIsCountedInCharactersOnALongLine(t *testing.T) {
	_, err := FromJSON("", []byte("[\n"+strings.Repeat(`"é",`, 1000)+"?]"))
	if problem, _ := errors.AsType[*Problem](err); problem == nil || problem.Line != 2 || problem.Column != 4001 {
		t.Errorf("got %v", err)
	}
}

func TestAFileOfShortListsCannotFillMemory(t *testing.T) {
	list := "[" + strings.Repeat("0,", 999) + "0],"
	if _, err := FromJSON("", []byte("["+strings.Repeat(list, maxJSONValues/1000)+"0]")); err == nil || !strings.Contains(err.Error(), "in one file") {
		t.Errorf("got %v", err)
	}
}
