package tree

import (
	"encoding/json"
	"errors"
	"flag"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

var suite = flag.String("toml-test", "", "the tests `folder` of a copy of toml-test")

func readSuite(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(*suite, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTheTOMLSuite(t *testing.T) {
	if *suite == "" {
		t.Skip("name a copy of toml-test with -toml-test")
	}
	counts := map[string]int{}
	for name := range strings.FieldsSeq(string(readSuite(t, "files-toml-1.1.0"))) {
		base, isTOML := strings.CutSuffix(name, ".toml")
		if !isTOML {
			continue
		}
		data := readSuite(t, name)
		n, err := parseTOML(string(data))
		if strings.HasPrefix(name, "valid/") {
			var want any
			if err != nil || json.Unmarshal(readSuite(t, base+".json"), &want) != nil || !matchesTagged(n, want) {
				t.Errorf("%s is misread: %v", name, err)
				continue
			}
			checkPlaces(t, name, n)
			counts["valid, and read rightly"]++
			continue
		}
		refusal := toml.Unmarshal(data, new(any))
		switch problem, _ := errors.AsType[*Problem](err); {
		case err != nil && (refusal == nil || problem.Line < 1):
			t.Errorf("%s: the decoder says %v, and the reader %v", name, refusal, err)
		case err != nil:
			counts["invalid, and refused"]++
		case refusal == nil && n.Unusables() != nil:
			counts["invalid, let through by the decoder, and refused on binding"]++
		case refusal == nil:
			counts["invalid, and let through by the decoder"]++
		case toml.Unmarshal(Decode(data), new(any)) == nil && data[0] >= 0xFE:
			counts["invalid only for being in UTF-16, with a byte order mark"]++
		default:
			t.Errorf("%s is accepted, and the decoder says %v", name, refusal)
		}
	}
	for outcome, count := range counts {
		t.Log(count, outcome)
	}
}

// matchesTagged compares a tree with the suite's JSON, where a plain value is its type and its text.
func matchesTagged(n *Node, want any) bool {
	list, isList := want.([]any)
	table, _ := want.(map[string]any)
	same := n.Is(List) && isList && len(n.Items) == len(list) || n.Is(Table) && !isList && len(n.Items) == len(table)
	for i, item := range n.Items {
		same = same && (isList && matchesTagged(item, list[i]) || !isList && matchesTagged(item, table[item.Key]))
	}
	kind, _ := table["type"].(string)
	text, _ := table["value"].(string)
	number, _ := strconv.ParseFloat(text, 64)
	switch n.Kind {
	case Text:
		return kind == "string" && n.Text == strings.ReplaceAll(text, "\r\n", "\n") || kind == "string" && n.Text == text
	case Bool:
		return kind == "bool" && n.Scalar() == text
	case Number:
		return (kind == "integer" || kind == "float") && n.Number == number
	case Unusable:
		return strings.Contains(kind, "date") || strings.Contains(kind, "time") || !(math.Abs(number) < maxExact)
	}
	return same
}
