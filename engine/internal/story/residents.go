package story

import (
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
)

// Residents lists those whom the party has met and left in a place.
func Residents(here *crawl.PlaceView) string {
	var groups []string
	for _, group := range here.Residents {
		noun := english.Noun{Name: group.Label, Plural: group.LabelPlural}
		if group.Proper {
			noun.Article = english.None
		}
		groups = append(groups, noun.Count(group.Count)+seeming(group.Stance, group.Helpless))
	}
	return english.List(groups)
}

func seeming(stance string, helpless bool) string {
	switch {
	case helpless:
		return " (helpless)"
	case stance == "attacks":
		return " (hostile)"
	case stance != "":
		return " (" + stance + ")"
	}
	return ""
}
