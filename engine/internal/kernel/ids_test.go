package kernel

import (
	"slices"
	"testing"
)

func TestAnIssuerKnowsTheIDsThatItGave(t *testing.T) {
	ids := issuer{map[string]int{"effect": 9999}}
	got := []string{ids.NewID("magic-item"), ids.NewID("effect")}
	if want := []string{"magic-item-0001", "effect-10000"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for id, issued := range map[string]bool{"magic-item-0001": true, "magic-item-0002": false, "monster-0001": false, "1": false} {
		if err := ids.checkIssued(id); (err == nil) != issued {
			t.Errorf("%s: got the error %v", id, err)
		}
	}
}
