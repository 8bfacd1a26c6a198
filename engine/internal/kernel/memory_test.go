package kernel

import (
	"testing"

	"github.com/osr/osr/engine/catalog"
)

func TestUsesComeBackWithTheirOwnPeriod(t *testing.T) {
	m, daily := memory{meter: new(meter)}, catalog.Uses{Count: 1, Per: "day"}
	m.spendUse(daily, "breath", "monster-0001")
	if m.Renew("round"); m.hasUse(daily, "breath", "monster-0001") || !m.hasUse(daily, "breath", "monster-0002") {
		t.Errorf("after a round the counts are %v", m.uses)
	}
	if m.Renew("day"); !m.hasUse(daily, "breath", "monster-0001") {
		t.Errorf("after a day the counts are %v", m.uses)
	}
}
