package kernel

import (
	"slices"
	"testing"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/hook"
)

func TestHooksRunByPriorityAndThenByPack(t *testing.T) {
	var ran []string
	d := dispatcher{w: new(World), Watch: func(a Adjustment) { ran = append(ran, a.By.ID) }}
	for _, origin := range []*catalog.Entry{{ID: "late", PackOrder: 2}, {ID: "early", PackOrder: 1}, {ID: "urgent", PackOrder: 3, Priority: 1}} {
		traits := &catalog.Traits{Origin: origin, Hooks: []catalog.Hook{{Point: hook.ValueAC, Modifier: &catalog.Modifier{Operation: catalog.Add, Amount: 1}}}}
		traits.Hears.Add(hook.ValueAC)
		d.houseRules = append(d.houseRules, Owner{Traits: traits})
	}
	d.gatherAmbient()
	var m Moment
	d.Fire(hook.ValueSave, nil, &m)
	d.Fire(hook.ValueAC, nil, &m)
	if want := []string{"urgent", "early", "late"}; !slices.Equal(ran, want) || m.Value() != 3 {
		t.Errorf("%q made it %d; want %q and 3", ran, m.Value(), want)
	}
}
