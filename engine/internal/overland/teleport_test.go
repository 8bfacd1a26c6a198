package overland

import (
	"strings"
	"testing"

	"github.com/osr/osr/engine/event"
)

const recall = `return osr.command {
  name = "Recall", by = "party", during = "exploring", args = { to = "cell" },
  run = function(_, use) game:move(use.args.to) end,
}`

func TestPlayersAreOfferedTheTownsThatTheyHaveBeenToAsPlaces(t *testing.T) {
	towns := sound + "[towns.holt]\nhex = '0102'\n"
	tr := setOut(t, mustLoad(t, towns, "tables/talk.toml", talk, "commands/recall.lua", recall), 1)
	tr.placeAt("0201")
	actions, err := tr.Actions(event.Player)
	if err != nil {
		t.Fatal(err)
	}
	var labels []string
	for _, action := range actions {
		for _, offer := range action.Offers {
			if !strings.HasPrefix(offer.Label, "Recall") {
				continue
			}
			labels = append(labels, offer.Label)
			if result, err := tr.DoAs(event.Player, offer.Command); err != nil || !result.Accepted {
				t.Fatal(offer.Label, err, result.Rejections)
			}
		}
	}
	if at := tr.game().Hex().String(); len(labels) != 1 || labels[0] != "Recall, to the edge of Ford" || at != "0101" {
		t.Errorf("the offers are %q, and lead to %s", labels, at)
	}
}
