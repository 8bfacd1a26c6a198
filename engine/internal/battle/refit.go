package battle

import "slices"

// Prune takes those who are no longer in play off the line of an encounter that
// has been read from a save, and not yet linked. It reports whether any foe is left.
func (e *Encounter) Prune(inPlay func(id string) bool) bool {
	foes := len(e.FoeLine)
	for _, line := range [...]*[]*Fighter{&e.PartyLine, &e.FoeLine} {
		*line = slices.DeleteFunc(*line, func(f *Fighter) bool { return f != nil && !inPlay(f.CreatureID) })
		for _, f := range *line {
			if f != nil && f.HeldBy != "" && !inPlay(f.HeldBy) {
				f.HeldBy = ""
			}
		}
	}
	return len(e.FoeLine) > 0 || foes == 0
}
