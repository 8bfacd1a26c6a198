package play

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

const secondSight = `return osr.rule { on = { enter = {
  effect = {
    state = { sought = "nothing" },
    on = { sense = function(sight) game:reveal { kind = "omen", text = "An omen of " .. sight.state.sought } end },
    action = {
      name = "Seek", during = "exploring", args = { what = "text" },
      run = function(sight, use)
        sight.state.sought = use.args.what
        game.party[2]:leave()
      end,
    },
  }
} } }`

func TestAPowerAsksForItsWordsAndWhatItSensesStaysInSight(t *testing.T) {
	pack := editedPack(t, "encounter =", "# ")
	if err := os.CopyFS(pack, fstest.MapFS{"rules/second_sight.lua": {Data: []byte(secondSight)}}); err != nil {
		t.Fatal(err)
	}
	p := sit(t, pack, settings{})
	p.keys("e", "right", "right", "g")
	p.pick("seek", "rain")
	p.sees("│ An omen of rain", "Osk (away)")
	p.keys(".")
	p.sees("Sensed: An omen of rain", "Osk is away.")
}

func TestWhatIsUndoneLeavesTheStory(t *testing.T) {
	p := sit(t, editedPack(t), settings{})
	p.keys("e", "right")
	p.sees("The east door opens.")
	p.keys("u")
	if p.sees("The party reaches The Crypt.", "undone"); strings.Contains(p.picture(), "door opens") {
		t.Errorf("the door is still told of:\n%s", p.picture())
	}
}
