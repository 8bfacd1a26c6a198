package dice_test

import (
	"testing"

	"github.com/osr/osr/engine/dice"
)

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
