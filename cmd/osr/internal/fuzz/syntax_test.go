package fuzz_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"github.com/osr/osr/engine/pack/tree"
)

// plain returns a value as encoding/json would read it back, or nil if JSON cannot hold it.
func plain(value any) (read any) {
	if data, err := json.Marshal(value); err == nil {
		_ = json.Unmarshal(data, &read) // it has just been written
	}
	return read
}

func parse(t *testing.T, text string, parser func(*tree.File) (*tree.Node, error)) (*tree.File, *tree.Node) {
	t.Helper()
	source, err := tree.NewFile("in", "", []byte(text))
	if refused(t, err) {
		return nil, nil
	}
	n, err := parser(source)
	refused(t, err)
	return source, n
}

func FuzzJSON(f *testing.F) {
	for _, seed := range []string{`{"a": [1, -2.5e3, true, null], "b": {"c": "\u00e9\n"}}`, "\uFEFF[]\r\n", "\xff\xfe1\x00", `{"a": 1,}`, `{“a”: 1}`, "1 2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if source, n := parse(t, text, tree.ParseJSON); n != nil {
			var want any
			if err := json.Unmarshal([]byte(source.Text), &want); err != nil || !reflect.DeepEqual(plain(n), want) {
				t.Errorf("got %v, and encoding/json gives %v and %v", plain(n), want, err)
			}
		}
	})
}

// The tree takes what the decoder takes, and holds every value that the decoder gives.
func FuzzTOML(f *testing.F) {
	for _, seed := range []string{
		"a = 1_000\nb.c = 'x'\n[d.\"e f\"]\ng = [1.5, {h = true}]\n[[i]]\nj = \"\"\"\nk\\\n l\"\"\"\n[[i]]\n[i.m]\n",
		"a = “b”", "a: 1", "a = 1\na = 2", "a = [", "a = 1d6 # dice", "\xfe\xff\x00a\x00=\x001",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		source, n := parse(t, text, tree.ParseTOML)
		if source == nil || strings.Contains(source.Text, "\uFEFF") || strings.Contains(text, "\r") {
			return
		}
		var want any
		if _, err := toml.Decode(source.Text, &want); n == nil {
			if _, ours := tree.ParseTOML(source); err == nil && !strings.Contains(ours.Error(), "more than") {
				t.Errorf("the decoder takes it, and the tree says: %v", ours)
			}
		} else if err != nil || n.Unusables() == nil && !holds(plain(n), plain(want)) {
			t.Errorf("got %v, and the decoder gives %v and %v", plain(n), plain(want), err)
		}
	})
}

// holds allows got more keys than want, since the decoder can lose some.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		table, ok := got.(map[string]any)
		for key, value := range want {
			ok = ok && holds(table[key], value)
		}
		return ok
	case []any:
		list, _ := got.([]any)
		return len(list) > len(want) || slices.EqualFunc(list, want, holds)
	}
	return got == want
}
