package story

import (
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
)

// Residents lists those whom the party has met and left in a place.
func Residents(here *crawl.PlaceView) string {
	var groups []string
	for _, group := range here.Residents {
		name := english.Noun{Name: group.Label, Plural: group.LabelPlural}.Count(group.Count)
		switch {
		case group.Helpless:
			name += " (helpless)"
		case group.Stance == "attacks":
			name += " (hostile)"
		case group.Stance != "":
			name += " (" + group.Stance + ")"
		}
		groups = append(groups, name)
	}
	return english.List(groups)
}
