package census_test

import (
	"slices"
	"testing"

	"github.com/BurntSushi/toml"

	"github.com/osr/osr/internal/reference"
)

// A rule is one line of the census of the SRD's rules.
type rule struct{ ID, Group, Today string }

// campaignGroups are the groups of rules that the pack runs in full.
var campaignGroups = []string{"character", "dungeon", "hirelings", "wilderness"}

func TestEveryRuleThatDidNotRunHasATest(t *testing.T) {
	var reasons map[string]map[string]string
	if err := toml.Unmarshal(reference.Read(t, "testdata/differences.toml"), &reasons); err != nil {
		t.Fatal(err)
	}
	tested, waiting, wanted := testedLines(), reasons["rules"], 0
	var missing []string
	for _, r := range reference.Values[rule](t, reference.Files(t, "census/rules.jsonl")[0]) {
		if r.Today == "runs" || !slices.Contains(campaignGroups, r.Group) {
			continue
		}
		if wanted++; tested[r.ID] == nil && waiting[r.ID] == "" {
			missing = append(missing, r.ID)
		} else if tested[r.ID] == nil {
			delete(waiting, r.ID)
		}
	}
	if wanted == 0 {
		t.Fatal("the census has no such lines")
	}
	if t.Logf("%d lines", wanted); missing != nil {
		t.Errorf("no test's name begins with these %d: %v", len(missing), missing)
	}
	for id := range waiting {
		t.Errorf("%s has a reason to wait, and is tested or is no such line", id)
	}
}
