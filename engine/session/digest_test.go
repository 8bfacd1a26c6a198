package session

import (
	"testing"

	"github.com/osr/osr/engine/event"
)

func TestTheDigestNoticesAChangedEvent(t *testing.T) {
	for name, pair := range map[string][2]event.Event{
		"an amount":        {&event.DamageDealt{Amount: 3}, &event.DamageDealt{Amount: 4}},
		"a victim":         {&event.DamageDealt{TargetID: "monster-0001"}, &event.DamageDealt{TargetID: "monster-0002"}},
		"a list's order":   {&event.DamageDealt{Rolls: []int{1, 2}}, &event.DamageDealt{Rolls: []int{2, 1}}},
		"null for nought":  {&event.AttackRolled{}, &event.AttackRolled{Total: event.Some(0)}},
		"a flag's value":   {&event.FlagSet{Value: event.ScalarOf(1)}, &event.FlagSet{Value: event.ScalarOf(2)}},
		"a pack's amount":  {&event.Custom{Fields: []byte(`{"gp":10}`)}, &event.Custom{Fields: []byte(`{"gp":11}`)}},
		"a kind of coin":   {&event.LootDropped{Goods: event.Goods{Coins: event.Coins{GP: 1}}}, &event.LootDropped{Goods: event.Goods{Coins: event.Coins{SP: 1}}}},
		"a door's outcome": {&event.Door{Header: event.Header{Code: "exploration.door.opened"}}, &event.Door{Header: event.Header{Code: "exploration.door.closed"}}},
	} {
		if digest(0, pair[:1]) == digest(0, pair[1:]) {
			t.Errorf("%s makes no difference", name)
		}
		if allocations := testing.AllocsPerRun(10, func() { digest(0, pair[:]) }); allocations > 0 {
			t.Errorf("%s takes %v allocations", name, allocations)
		}
	}
}
