package dice_test

import (
	"slices"
	"testing"

	"github.com/osr/osr/engine/dice"
)

func TestExpressionsRollWithinTheirBounds(t *testing.T) {
	stream := dice.Derive(dice.SeedOf(1), "test")
	for text, want := range map[string][2]int{"d6": {1, 6}, "2D4+1": {3, 9}, "1d4-2x10": {-10, 20}, "d%": {1, 100}, "2d2×3": {6, 12}} {
		e, err := dice.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		var totals []int
		for range 2000 {
			totals = append(totals, e.Total(&stream))
		}
		if got := [2]int{slices.Min(totals), slices.Max(totals)}; got != want || want != [2]int{e.Min(), e.Max()} {
			t.Errorf("%s rolls %v and claims %d to %d, want %v", text, got, e.Min(), e.Max(), want)
		}
	}
}

func TestWhatIsNotDiceIsRefused(t *testing.T) {
	for _, text := range []string{"", "d", "0d6", "1000d6", "1d7", "1d6+", "1d6x0", "1d6+99999999999999999999"} {
		if e, err := dice.Parse(text); err == nil {
			t.Errorf("%q reads as %v", text, e)
		}
	}
}

func TestOneStreamDoesNotShiftAnother(t *testing.T) {
	quiet, busy := dice.NewStreams(dice.SeedOf(7)), dice.NewStreams(dice.SeedOf(7))
	busy.Of(dice.Treasure).Uint64()
	busy.OfPack("fenland").Uint64()
	if a, b := quiet.Of(dice.Combat).Uint64(), busy.Of(dice.Combat).Uint64(); a != b {
		t.Errorf("combat draws %d, and %d after other streams have been used", a, b)
	}
}

func TestStreamsGoOnFromWhereTheyWereSaved(t *testing.T) {
	saved, loaded := dice.NewStreams(dice.SeedOf(7)), dice.NewStreams(dice.SeedOf(7))
	saved.Of(dice.Magic).Uint64()
	saved.OfPack("fenland").Uint64()
	data, err := saved.MarshalJSON()
	if err == nil {
		err = loaded.UnmarshalJSON(data)
	}
	if err != nil {
		t.Fatal(err)
	}
	if saved.Of(dice.Magic).Uint64() != loaded.Of(dice.Magic).Uint64() || saved.OfPack("fenland").Uint64() != loaded.OfPack("fenland").Uint64() {
		t.Errorf("streams read from %s draw differently", data)
	}
}
