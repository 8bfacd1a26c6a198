package tree

import (
	"encoding/json"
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
