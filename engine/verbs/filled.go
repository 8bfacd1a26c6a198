package verbs

import (
	"slices"

	"github.com/osr/osr/engine/hook"
)

// FilledBy sorts the fields of a hook's argument into those that it may fill, and those that it leaves blank.
// Authors are not shown the blank ones, though a script can read them.
func FilledBy(info hook.Info) (filled, blank []string) {
	var members []*Member
	for t := types[info.It]; t != nil; t = t.Parent {
		members = slices.Concat(t.Members, members)
	}
	for _, m := range members {
		switch {
		case m.Verb:
		case info.Filled(m.Name):
			filled = append(filled, m.Name)
		default:
			blank = append(blank, m.Name)
		}
	}
	return filled, blank
}
