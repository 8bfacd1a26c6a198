package browse

import (
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
)

func TestRulesetFlagsAreListedBesideHouseRules(t *testing.T) {
	out, err := run(list, "rules --pack house_rules")
	for _, line := range []string{
		`encumbrance +basic +\S.* One of none, basic, detailed\.`, `variable_weapon_damage +on +\S`, `house_rules/cleave +off +\S`,
	} {
		if !regexp.MustCompile("(?m)^" + line).MatchString(out) {
			t.Errorf("no line is %s: %v\n%s", line, err, out)
		}
	}
	if out, err := run(show, "weapon_reload"); !strings.Contains(out, "The default is off.") {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestEveryFlagHasAMeaningAndCanBeSetToItsDefault(t *testing.T) {
	cat, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	var set catalog.Ruleset
	for _, flag := range catalog.Flags() {
		if err := set.Set(cat, flag.Key, flag.Default); err != nil || flag.Meaning == "" {
			t.Errorf("%+v: %v", flag, err)
		}
	}
	if set, err = set.Over(cat, nil, ""); err != nil || !reflect.DeepEqual(set, catalog.DefaultRules()) {
		t.Errorf("the listed defaults make %+v", set)
	}
}
