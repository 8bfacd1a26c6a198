package kernel

import "testing"

func TestARosterStillNamesWhoHasLeft(t *testing.T) {
	ash := &Creature{ID: "character-0001", Kind: Character, Name: "Ash"}
	r := roster{absent: []*Creature{ash}}
	r.strikeOff(ash)
	if name := r.NameOf(ash.ID); name != "Ash" || r.Absent() != nil {
		t.Errorf("the name is %q, and %d are away", name, len(r.Absent()))
	}
}
