package catalog

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// SetAll changes the rules as a table written in a pack says. A table in place of true switches a house rule on, and sets its params.
func (r *Ruleset) SetAll(cat *Catalog, settings Value, pack string) error {
	if settings != nil && !settings.Is(tree.Table) && (!settings.Is(tree.List) || len(settings.Items) > 0) {
		return settings.At.Problem("expected a table of rules, but found %s", settings.Describe())
	}
	var problems tree.Problems
	set := func(key string, setting Value, text string) bool {
		var found tree.Problems
		if setting.Is(tree.List) {
			found.Add(fmt.Errorf("%s cannot be set to a list; to change a param that is one, patch the rule", key))
		} else {
			found.Add(r.Set(cat, key, text))
		}
		for _, problem := range found {
			problems = append(problems, setting.KeyAt.Problem("%s", problem.Message).Hint(problem.Suggestion))
		}
		return found == nil
	}
	for _, setting := range settings.Fields() {
		key := setting.Key
		if id, err := cat.Resolve(Rules, key, pack); err == nil {
			key = id
		}
		if !setting.Is(tree.Table) {
			set(key, setting, setting.Scalar())
		} else if set(key, setting, "true") {
			for _, param := range setting.Fields() {
				set(key+"."+param.Key, param, param.Scalar())
			}
		}
	}
	return problems.Err()
}

// Over returns r laid over an adventure's rules. What has been [Ruleset.Set] in r, or differs from [DefaultRules], wins.
func (r Ruleset) Over(cat *Catalog, settings Value, pack string) (Ruleset, error) {
	if settings == nil {
		r.chosen = nil
		return r, nil
	}
	merged := DefaultRules()
	if err := merged.SetAll(cat, settings, pack); err != nil {
		return r, err
	}
	usual, given, into := reflect.ValueOf(DefaultRules()), reflect.ValueOf(r), reflect.ValueOf(&merged).Elem()
	for _, flag := range shape.Fields(given.Type()) {
		value := given.FieldByIndex(flag.Index)
		if value.Comparable() && (slices.Contains(r.chosen, flag.Key) || !value.Equal(usual.FieldByIndex(flag.Index))) {
			into.FieldByIndex(flag.Index).Set(value)
		}
	}
	if merged.chosen = nil; merged.HouseRules == nil {
		merged.HouseRules = r.HouseRules
	} else {
		maps.Copy(merged.HouseRules, r.HouseRules)
	}
	return merged, nil
}
