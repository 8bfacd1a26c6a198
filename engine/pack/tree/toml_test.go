package tree

import (
	"fmt"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

func parseTOML(text string) (*Node, error) {
	f, err := NewFile("f", "", []byte(text))
	if err != nil {
		return nil, err
	}
	return ParseTOML(f)
}

// checkPlaces decodes the text at each key's and each plain value's place, which must give it back.
func checkPlaces(t *testing.T, name string, n *Node) {
	t.Helper()
	for i, item := range n.Items {
		var alone map[string]any
		if n.Is(Table) {
			if _, err := toml.Decode(item.KeyAt.written()+"=1", &alone); err != nil || alone[item.Key] != int64(1) {
				t.Errorf("%s: the key %q is placed at %q", name, item.Key, item.KeyAt.written())
			}
		}
		if i > 0 && max(item.KeyAt.Offset, item.At.Offset) <= n.Items[i-1].KeyAt.Offset {
			t.Errorf("%s: %q is out of order", name, item.Key)
		}
		if again := new(Node); item.Kind != Table && item.Kind != List &&
			(!again.setScalar(decodeLiteral(item.At.written())) || !Equal(again, item)) {
			t.Errorf("%s: %s is placed at %q", name, item.Describe(), item.At.written())
		}
		checkPlaces(t, name, item)
	}
}

func TestTOMLKeepsItsValuesInOrderWithTheirPlaces(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       `{}`,
		"z = 0x10\ny = 0b11 # c\nx = 1_0e1":      `{"z":16,"y":3,"x":100}`,
		"b.'c.d' = '\\'\n\"\\u0061\" = \"\\\"\"": `{"b":{"c.d":"\\"},"a":"\""}`,
		"a = \"\"\"\r\n#]\\\r\n  x\"\"\"\"\"\r\n":                  `{"a":"#]x\"\""}`,
		"a = { # c\n y = [1, [true], {}, ],\n x.z = '''''a''',\n}": `{"a":{"y":[1,[true],{}],"x":{"z":"''a"}}}`,
		"[[ b ]]\nn = 1\n[a.x]\n[[b]]\n[b.c]\nn = 2\n[a]\nw = []":  `{"b":[{"n":1},{"c":{"n":2}}],"a":{"x":{},"w":[]}}`,
		"[[t]]\na = [1]\n[[t]]\na.x = 2\na.y = 3":                  `{"t":[{"a":[1]},{"a":{"x":2,"y":3}}]}`,
	} {
		n, err := parseTOML(text)
		if got, _ := n.MarshalJSON(); err != nil || string(got) != want {
			t.Fatalf("%q gives %s and %v, want %s", text, got, err, want)
		}
		checkPlaces(t, text, n)
		for _, part := range SplitTOML(n.At.File) {
			if !Equal(part.Decode(), n.Get(part.Key)) {
				t.Errorf("%q: decoded alone, %s differs", text, part.Key)
			}
		}
	}
}

func TestBadTOMLIsRefusedAtItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"a = [1]\n[[a]]":                    `f:2:3: "a" is set twice`,
		"[a]\n[b]\n[ a ]":                   `f:3:3: "a" is set twice`,
		"[[t]]\nx = 1\n[[t]]\nx = 1\nx = 2": `f:5:1: "x" is set twice`,
		"é = 1":                             "f:1:1: this is not valid TOML",
		"a = 'é' b":                         `f:1:9: this is not valid TOML: "b" was not expected`,
		"\na = 007":                         "f:2:5: this is not valid TOML",
		"a = \"C:\\games\"":                 "f:1:8: this is not valid TOML: invalid escape",
		"a = 1\nb = 'x\x1by'":               "f:2:7: this is not valid TOML",
		"a = [1,\n2\n\n":                    "f:2:1: this is not valid TOML: it ends too soon",
		"a =\nb = 1":                        "f:1:4: this is not valid TOML",
		"a = 1\rb = 2\n":                    "f:1:6: this is not valid TOML",
		"\uFEFF\uFEFFa = 1":                 "f:1:1: this is not valid TOML",
		"a = 9223372036854775808":           "f:1:5: this is not valid TOML",
		"a = " + strings.Repeat("[", 1e6):   "nested more than 32 deep",
		"[" + strings.Repeat("a.", 1e5):     "nested more than 32 deep",
		"[" + strings.Repeat("a", 1e6) + "]\n" + keys(100): "full names",
		keys(maxKeys + 1): "more than 200000 keys",
	} {
		if _, err := parseTOML(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %.200v, want %s", text, err, want)
		}
	}
}

func keys(count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, "k%d=1\n", i)
	}
	return text.String()
}

func TestValidTOMLThatNoKeyTakesIsReadAndMarked(t *testing.T) {
	for text, want := range map[string]string{
		"a = 1979-05-27 07:32:00 # then": "f:1:5: 1979-05-27 07:32:00 is a date",
		"a = [1, -inf]":                  "f:1:9: -inf is not a number",
		"a.b = nan":                      "f:1:7: nan is not a number",
		"a = 9007199254740993":           "f:1:5: 9007199254740993 is too large",
		"a.b = 1\na = 2":                 `f:2:1: "a" is set twice`,
	} {
		if n, err := parseTOML(text); err != nil || !strings.HasPrefix(n.Unusables().Error(), want) {
			t.Errorf("%q gives %v and %v, want %s", text, err, n.Unusables(), want)
		}
	}
}
