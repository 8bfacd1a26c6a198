package kernel

import "testing"

func TestOnlyAScratchThatIsLentReusesMemory(t *testing.T) {
	var s Scratch
	var made [2]*Item
	for i := range made {
		w := &World{}
		s.LendTo(w)
		made[i] = w.scratch.items.next()
	}
	if made[0] != made[1] || made[1] == s.items.next() {
		t.Error("an item should be shared between two worlds, and never within one")
	}
	if first, second := noScratch.items.next(), noScratch.items.next(); first == second || noScratch.items.made != nil {
		t.Error("an ordinary world keeps or shares what it makes")
	}
}
