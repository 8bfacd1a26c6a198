package sim_test

import (
	"testing"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

func TestTheScaleMultipliesMovement(t *testing.T) {
	for scale, want := range map[int]int{0: 980, 3: 940} {
		fight, first := skeletonsAndNovices(t), 0
		fight.Scale, fight.Distance = scale, 1000
		_, err := fight.Trial(1, func(game *session.Session, _ []event.Event) {
			if view, err := game.View(); err == nil && first == 0 && view.Encounter != nil && view.Encounter.BattleRound == 1 {
				first = view.Encounter.Groups[len(view.Encounter.Groups)-1].Creatures[0].Position
			}
		})
		if err != nil || first != want {
			t.Errorf("scale %d: the skeletons are at %d after a round, with error %v; want %d", scale, first, err, want)
		}
	}
}
