package botgames_test

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/osr/osr/engine/crawl"
)

var rawID = regexp.MustCompile(`\w_\w|-\d{4}|(cell|edge):\w|^: `)

func checkProse(texts ...string) error {
	for _, text := range texts {
		if text == "" || rawID.MatchString(text) {
			return fmt.Errorf("the players are shown %q, which is empty or holds an id", text)
		}
	}
	return nil
}

// checkWording looks for ids in what is meant to be read, and for two uses of magic that read the same.
func checkWording(view *crawl.View, actions []crawl.Action) error {
	var texts []string
	for _, effect := range view.Effects {
		texts = append(texts, effect.Name)
	}
	for _, level := range view.Explored {
		for _, zone := range level.Zones {
			texts = append(texts, zone.Name)
		}
	}
	for _, found := range view.Revealed {
		texts = append(texts, found.Text)
	}
	var uses []string
	for _, action := range actions {
		for _, offer := range action.Offers {
			if texts = append(texts, offer.Label); action.CommandType == "use_item" || action.CommandType == "cast_spell" {
				uses = append(uses, offer.Label)
			}
		}
		for _, member := range action.Members {
			for _, offer := range member.Offers {
				if texts = append(texts, offer.Label); strings.HasPrefix(offer.Label, "use ") {
					uses = append(uses, member.CharacterID+offer.Label)
				}
			}
		}
	}
	seen := map[string]bool{}
	for _, label := range uses {
		if seen[label] {
			return fmt.Errorf("two offers read %q", label)
		}
		seen[label] = true
	}
	return checkProse(texts...)
}
