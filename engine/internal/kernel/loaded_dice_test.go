package kernel

import "testing"

func TestLoadedDiceComeOutInOrderAndOnce(t *testing.T) {
	var d loadedDice
	d.Load("attack", 20, 1)
	for _, want := range []int{20, 1, 0} {
		if got, found := d.takeLoaded("save", "attack"); got != want || found != (want != 0) {
			t.Errorf("got %d, %t; want %d", got, found, want)
		}
	}
}
