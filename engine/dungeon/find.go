package dungeon

import (
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/pack/tree"
)

// An Address is an area, and where it is.
type Address struct {
	Dungeon *Dungeon
	Level   *Level
	Area    *Area
}

// FindArea returns the first area that a person could mean by its name, or by AREA, LEVEL:AREA,
// DUNGEON:AREA or DUNGEON:LEVEL:AREA. It is an error if that could be in either of two dungeons.
func (a *Adventure) FindArea(wanted string) (Address, error) {
	var found Address
	var known []string
	for _, d := range a.Dungeons {
		for _, level := range d.Levels {
			for _, area := range level.Areas {
				onLevel := fmt.Sprintf("%d:%s", level.Number, area.ID)
				names := []string{area.ID, area.Name, onLevel, d.ID + ":" + area.ID, d.ID + ":" + onLevel}
				if known = append(known, onLevel); len(a.Dungeons) > 1 {
					known[len(known)-1] = d.ID + ":" + onLevel
				}
				switch {
				case !slices.ContainsFunc(names, func(name string) bool { return name != "" && strings.EqualFold(name, strings.TrimSpace(wanted)) }):
				case found.Area == nil:
					found = Address{d, level, area}
				case found.Dungeon != d:
					return found, fmt.Errorf("both %s and %s have such an area; name one, as in %s:%s", found.Dungeon.ID, d.ID, d.ID, onLevel)
				}
			}
		}
	}
	if found.Area == nil {
		return found, tree.Place{}.Problem("%s has no such area", a.Name).Hint(tree.Suggest(wanted, known))
	}
	return found, nil
}
