package battle

import (
	"math"

	"github.com/osr/osr/engine/catalog"
)

// MaxScale is the most feet that one foot of range or movement can cover.
const MaxScale = 30

// Scale is the feet that one foot of range or movement covers. Positions, areas and reach are in true feet at any scale.
func (e *Encounter) Scale() int { return min(max(e.Stretch, 1), MaxScale) }

// SetScale sets the scale, and how many fight abreast at it.
func (e *Encounter) SetScale(scale, width int) {
	if e.Stretch, e.Width = 0, width; scale > 1 {
		e.Stretch = scale
	}
}

// stride is the feet that a fighter moves in a round.
func (e *Encounter) stride(f *Fighter) int { return f.Movement() * e.Scale() / 3 }

// listedRange is the range that a weapon must list for a shot from a to reach b.
func (e *Encounter) listedRange(a, b *Fighter) int { return (e.shot(a, b) + e.Scale() - 1) / e.Scale() }

// spans tells who stands in the files that an area covers, when it is aimed at target. Between walls it covers them all.
func (e *Encounter) spans(area catalog.Area, target *Fighter) func(*Fighter) bool {
	feet := area.Length
	switch area.Shape {
	case "line":
		feet = rankDepth
	case "cone":
		feet /= 3
	}
	files := max(feet/rankDepth, 1)
	if e.Scale() == 1 || files >= e.Width {
		return func(*Fighter) bool { return true }
	}
	fileOf := func(f *Fighter) int { return e.ahead(f, false, math.MaxInt) % e.Width }
	first := min(max(fileOf(target)-files/2, 0), e.Width-files)
	return func(f *Fighter) bool {
		file := fileOf(f)
		return file >= first && file < first+files
	}
}
