package sim

import (
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/internal/kernel"
)

func TestAPanicThatASessionWouldNotMeetIsReported(t *testing.T) {
	cat, err := content.Load(content.Example("starter"))
	if err != nil {
		t.Fatal(err)
	}
	fight := &Fight{
		Catalog: cat, Rules: catalog.DefaultRules(), Party: cat.Party("novices"), Distance: 5, Tactic: Melee,
		Foes: []Foes{{MonsterID: "skeleton", Count: dice.Fixed(2)}},
	}
	if _, err := fight.Trial(7, nil); err != nil {
		t.Fatal(err)
	}
	_, err = fight.quickTrial(7, nil, fight.Party, new(kernel.Scratch)) // with no arena
	if err == nil || !strings.HasPrefix(err.Error(), "trial 7: osr has a bug") || !strings.Contains(err.Error(), "trial.go") {
		t.Errorf("got %v, want the trial's number and a stack", err)
	}
}
