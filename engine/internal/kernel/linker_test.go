package kernel_test

import (
	"strings"
	"testing"

	"github.com/osr/osr/engine/internal/kernel"
)

func TestLinkingRefusesGoodsThatCouldNotBe(t *testing.T) {
	w := mustered(t)
	for want, item := range map[string]*kernel.Item{
		"no loaded pack has": {TemplateID: "no_such_thing", Quantity: 1},
		"a quantity of 0":    {TemplateID: "sword"},
		"was never issued":   {TemplateID: "sword_plus_1", ID: "magic-item-0099", Quantity: 1},
	} {
		if err := w.LinkLoot(&kernel.Loot{Items: []*kernel.Item{item}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
}
