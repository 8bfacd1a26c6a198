package catalog_test

import (
	"testing"

	"github.com/osr/osr/engine/catalog"
)

func TestAnAttackMayBeByWeapon(t *testing.T) {
	for text, bonus := range map[string]int{
		"weapon (1d6+2 or by weapon)":               0,
		"weapon (1d6+2 or by weapon + 2)":           2,
		"weapon (1d6+2 or by weapon -1 + poison)":   -1,
		"weapon (1d6+2 or by weapon) or bite (1d4)": 0,
	} {
		var routines catalog.Routines
		if err := routines.UnmarshalText([]byte(text)); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if got := routines[0][0]; !got.ByWeapon || got.WeaponBonus != bonus || got.Damage.String() != "1d6+2" {
			t.Errorf("%s reads as %+v", text, got)
		}
	}
}
