package dungeon

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/pack/tree"
)

// A Hex is a column and a row of a region, each counted from 1. The zero Hex is none.
// Hexes are flat-topped, and even columns sit half a hex lower.
type Hex struct{ X, Y int }

// A Bearing is one of the six ways out of a hex.
type Bearing string

// Bearings lists them clockwise.
var Bearings = [...]Bearing{"north", "northeast", "southeast", "south", "southwest", "northwest"}

// Choices lists the valid values.
func (Bearing) Choices() []string {
	return []string{"north", "northeast", "southeast", "south", "southwest", "northwest"}
}

// Turn returns the bearing so many sixths of a turn clockwise, or the other way if negative.
func (b Bearing) Turn(sixths int) Bearing {
	return Bearings[((slices.Index(Bearings[:], b)+sixths)%6+6)%6]
}

// Step returns the next hex on a bearing.
func (h Hex) Step(b Bearing) Hex {
	above := h.Y - h.X&1 // the row of the upper neighbours on each side
	switch b {
	case "north":
		return Hex{h.X, h.Y - 1}
	case "northeast":
		return Hex{h.X + 1, above}
	case "southeast":
		return Hex{h.X + 1, above + 1}
	case "south":
		return Hex{h.X, h.Y + 1}
	case "southwest":
		return Hex{h.X - 1, above + 1}
	}
	return Hex{h.X - 1, above}
}

// Distance is the fewest steps to another hex.
func (h Hex) Distance(to Hex) int {
	dq, dr := to.X-h.X, to.slant()-h.slant()
	return max(dq, -dq, dr, -dr, dq+dr, -dq-dr)
}

// slant is the row along a line that runs southeast, which makes distance plain arithmetic.
func (h Hex) slant() int { return h.Y - (h.X+1)>>1 }

// offLine is the square of the distance between two centres, in some unit. It tells the straighter of two equal routes.
func (h Hex) offLine(to Hex) int {
	dq, dr := to.X-h.X, to.slant()-h.slant()
	return dq*dq + dq*dr + dr*dr
}

// Toward returns the bearing that leads most directly to another hex.
func (h Hex) Toward(to Hex) Bearing {
	return slices.MinFunc(Bearings[:], func(a, b Bearing) int { return h.Step(a).offLine(to) - h.Step(b).offLine(to) })
}

// Within yields the hexes at most so many steps away, on the map or not.
func (h Hex) Within(steps int) func(yield func(Hex) bool) {
	return func(yield func(Hex) bool) {
		for x := h.X - steps; x <= h.X+steps; x++ {
			for y := h.Y - steps; y <= h.Y+steps; y++ {
				if near := (Hex{x, y}); h.Distance(near) <= steps && !yield(near) {
					return
				}
			}
		}
	}
}

// String returns XXYY, or XXXYYY if that is too short. [Region.Number] gives the number that is printed on a map.
func (h Hex) String() string {
	if h.X > 99 || h.Y > 99 {
		return fmt.Sprintf("%03d%03d", h.X, h.Y)
	}
	return fmt.Sprintf("%02d%02d", h.X, h.Y)
}

// ParseHex reads XXYY or XXXYYY.
func ParseHex(text string) (h Hex, ok bool) {
	if len(text) != 4 && len(text) != 6 || strings.Trim(text, "0123456789") != "" {
		return Hex{}, false
	}
	h.X, _ = strconv.Atoi(text[:len(text)/2])
	h.Y, _ = strconv.Atoi(text[len(text)/2:])
	return h, true
}

// MarshalText writes the hex's number.
func (h Hex) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads a hex's number.
func (h *Hex) UnmarshalText(text []byte) error {
	parsed, ok := ParseHex(strings.TrimSpace(string(text)))
	if *h = parsed; !ok {
		return tree.Place{}.Problem(`%.40q is not a hex's number`, text).Hint(`write the column and then the row, as in "0203"`)
	}
	return nil
}

// Path returns the hexes along some waypoints, with the gaps filled as Text Mapper fills them.
func Path(waypoints []Hex) (path []Hex) {
	order := [...]Bearing{"northwest", "north", "northeast", "southeast", "south", "southwest"} // the first wins a tie
	for _, to := range waypoints {
		if path == nil {
			path = []Hex{to}
		}
		gap := func(h Hex) int { return (h.X-to.X)*(h.X-to.X) + (h.Y-to.Y)*(h.Y-to.Y) }
		for at := path[len(path)-1]; at != to; path = append(path, at) {
			at = at.Step(slices.MinFunc(order[:], func(a, b Bearing) int { return gap(at.Step(a)) - gap(at.Step(b)) }))
		}
	}
	return path
}
