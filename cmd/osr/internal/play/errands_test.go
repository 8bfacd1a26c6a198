package play

import (
	"slices"
	"testing"
)

func TestOneKeyExploresSearchesAndLeaves(t *testing.T) {
	p := sit(t, editedPack(t, "encounter =", "# "), settings{})
	p.keys("e", "x")
	p.sees("lights the torch")
	p.keys("x")
	p.sees("A cold hearth.")
	p.keys("x")
	p.sees("explored all")
	p.keys("s")
	p.sees("Hild and Osk look for")
	if p.keys("h"); !p.view.Here.Entrance {
		t.Fatalf("h should lead to the way out:\n%s", p.picture())
	}
	p.keys("z", "right", "enter")
	p.sees("Guardroom, level 1")
}

func TestASecondPushForcesAStuckDoor(t *testing.T) {
	p := sit(t, editedPack(t, "encounter =", "# ", "@ D", "@ K", "wandering =", "doors.K.stuck = true\nwandering ="), settings{})
	p.keys("e", "right")
	p.sees("stuck")
	p.keys("right")
	p.sees("Hild forces")
}

func TestTheShopShowsFiguresAndSellsSeveralFromOnePurse(t *testing.T) {
	p := sit(t, "testdata/crypt", settings{})
	p.pick("shop")
	p.sees("party has 300 gp")
	p.pick("price list")
	p.sees("1d8, for Hild, two handed, slow, weighs")
	p.pick("torches", "osk", "3")
	p.sees("Osk buys 18 torches", "party has 297 gp")
}

func TestTheUsualSpellsArePreparedAgain(t *testing.T) {
	p := sit(t, editedPack(t, `["magic_missile"]`, `["magic_missile", "shield"]`+"\nlevel = 2"), settings{})
	p.pick("rest", "night", "prepare spells", "osk", "choose shield", "choose shield", "prepare what")
	ready := p.view.Party[1].MemorizedSpells
	p.keys("esc")
	if p.pick("cast", "shield"); len(p.view.Party[1].MemorizedSpells) != 1 {
		t.Fatalf("no spell was spent:\n%s", p.picture())
	}
	if p.pick("prepare spells", "sleep usual"); !slices.Equal(p.view.Party[1].MemorizedSpells, ready) {
		t.Errorf("Osk had %v, and has %v", ready, p.view.Party[1].MemorizedSpells)
	}
}
