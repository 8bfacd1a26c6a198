package kernel

import (
	"fmt"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/hook"
)

// A tuner remakes a house rule with other params.
type tuner interface {
	Tune(rule string, params catalog.Value) (*catalog.Rule, error)
}

func (w *World) enableHouseRules() error {
	taken := map[hook.Point]string{}
	for _, id := range w.Catalog.IDs(catalog.Rules) {
		rule := w.Catalog.Rule(id)
		if switched, set := w.Rules.HouseRules[id]; set && switched.Off() || !set && !*rule.Enabled {
			continue
		}
		var params catalog.Value
		for _, key := range rule.Params.Keys() {
			if value, set := w.Rules.HouseRules[id+"."+key]; set {
				params = params.With(key, value)
			}
		}
		if source, ok := w.Catalog.Source.(tuner); ok && params != nil {
			var err error
			if rule, err = source.Tune(id, params); err != nil {
				return err
			}
		}
		for _, hook := range rule.Hooks {
			if info := hook.Point.Info(); info.When == "instead" {
				if first := taken[hook.Point]; first != "" && first != id {
					return fmt.Errorf("the house rules %s and %s both replace the step %q; switch one off", first, id, info.What)
				}
				taken[hook.Point] = id
			}
		}
		w.houseRules = appendOwner(w.houseRules, Owner{Traits: &rule.Traits})
	}
	w.gatherAmbient()
	return nil
}
