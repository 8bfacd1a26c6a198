package kernel

import (
	"strings"
	"testing"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack/tree"
)

func TestAMeterStopsAtItsLimitAndBlamesTheLatestPack(t *testing.T) {
	var m meter
	m.Spend(2 * maxSteps) // outside a command there is no limit
	m.startMeter()
	for i, name := range []string{"late.toml", "early.toml"} {
		file, err := tree.NewFile(name, "", nil)
		if err != nil {
			t.Fatal(err)
		}
		m.suspect(&catalog.Entry{PackOrder: 2 - i, Place: tree.Place{File: file}})
	}
	m.Spend(maxSteps)
	defer func() {
		fault, _ := recover().(*Fault)
		if fault == nil || !fault.PassedLimit() {
			t.Fatalf("one step too many gave %v", fault)
		}
		if got := m.blame(fault).Error(); !strings.Contains(got, "late.toml") {
			t.Errorf("the blame is %q", got)
		}
	}()
	m.Spend(1)
}
