package dungeon

import (
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/pack/tree"
)

// An Address is an area, and where it is.
type Address struct {
	Adventure *Adventure
	Dungeon   *Dungeon
	Level     *Level
	Area      *Area
}

// FindArea returns the first area that a person could mean by its name, or by AREA, LEVEL:AREA,
// DUNGEON:AREA or DUNGEON:LEVEL:AREA. A keyed hex is found by its number or its name.
// It is an error if that could be in either of two dungeons.
func (a *Adventure) FindArea(wanted string) (Address, error) {
	var found Address
	var known []string
	all := slices.Clip(a.Dungeons)
	if r := a.Region; r != nil {
		if h, _ := ParseHex(strings.TrimSpace(wanted)); r.Keyed[h] != nil {
			return Address{a, r.Ground(h), r.Ground(h).Levels[0], r.Keyed[h]}, nil
		}
		for _, h := range r.KeyedHexes() {
			all = append(all, r.Ground(h))
		}
	}
	for _, d := range all {
		for _, level := range d.Levels {
			for _, area := range level.Areas {
				onLevel := fmt.Sprintf("%d:%s", level.Number, area.ID)
				names := []string{area.ID, area.Name, onLevel, d.ID + ":" + area.ID, d.ID + ":" + onLevel}
				if known = append(known, onLevel); strings.HasPrefix(d.ID, groundPrefix) {
					known[len(known)-1] = area.ID
				} else if len(all) > 1 {
					known[len(known)-1] = d.ID + ":" + onLevel
				}
				switch {
				case !slices.ContainsFunc(names, func(name string) bool { return name != "" && strings.EqualFold(name, strings.TrimSpace(wanted)) }):
				case found.Area == nil:
					found = Address{a, d, level, area}
				case found.Dungeon != d:
					return found, fmt.Errorf("both %s and %s have such an area; name one, as in %s", found.Dungeon.ID, d.ID, known[len(known)-1])
				}
			}
		}
	}
	if found.Area == nil {
		return found, tree.Place{}.Problem("%s has no such area", a.Name).Hint(tree.Suggest(wanted, known))
	}
	return found, nil
}
