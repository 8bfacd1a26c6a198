package kernel

import (
	"fmt"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/hook"
)

// switchedOn does not compile a built-in rule to learn that it is off.
func (d *dispatcher) switchedOn(id string) bool {
	if switched, set := d.w.Rules.HouseRules[id]; set {
		return !switched.Off()
	}
	if enabled := d.w.Catalog.Glance(catalog.Rules, id).Get("enabled"); enabled != nil {
		return !enabled.Off()
	}
	return *d.w.Catalog.Rule(id).Enabled
}

func (d *dispatcher) enableHouseRules() error {
	taken := map[hook.Point]string{}
	for _, id := range d.w.Catalog.IDs(catalog.Rules) {
		if !d.switchedOn(id) {
			continue
		}
		rule := d.w.Catalog.Rule(id)
		var params catalog.Value
		for _, key := range rule.Params.Keys() {
			if value, set := d.w.Rules.HouseRules[id+"."+key]; set {
				params = params.With(key, value)
			}
		}
		if params != nil {
			var err error
			if rule, err = d.w.Catalog.Tune(id, params); err != nil {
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
		d.houseRules = appendOwner(d.houseRules, Owner{Traits: &rule.Traits})
	}
	d.gatherAmbient()
	return nil
}
