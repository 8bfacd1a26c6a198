package dungeon

import (
	"cmp"
	"container/heap"
	"slices"
)

// A Journey says how a route is chosen.
type Journey struct {
	// By is land, sea or air.
	By string
	// RoadSpeed multiplies the speed along a road.
	RoadSpeed float64
	// Charted, if set, reports whether the travellers know a hex. They take any other to be like the one before it,
	// and their route ends at the first of those, since what lies beyond it is guesswork.
	Charted func(Hex) bool
	// Searched is told of each hex that the search takes up.
	Searched func()
}

// Crosses reports whether a step into a hex can be made by land, sea or air. A road bridges, and a river floats a boat.
func (r *Region) Crosses(by string, from, to Hex) bool {
	return r.Contains(to) && (by == "air" || slices.Contains(r.TerrainAt(to).By, by) ||
		by == "land" && r.Roads.Joins(from, to) || by == "sea" && r.Rivers.Joins(from, to))
}

// Route returns a quick way between two hexes, without the first, or nil if there is none.
// The search heads for the goal, so that its cost follows the route and not the map. It can miss a long detour by road.
func (r *Region) Route(from, to Hex, j Journey) []Hex {
	reaches := func(b Bearing) bool { return r.Crosses(j.By, to.Step(b), to) }
	if (j.Charted == nil || j.Charted(to)) && !slices.ContainsFunc(Bearings[:], reaches) {
		return nil
	}
	open := frontier{{hex: from}}
	best := map[Hex]*lead{from: open[0]}
	for len(open) > 0 {
		at := heap.Pop(&open).(*lead)
		if best[at.hex] != at {
			continue
		}
		at.taken = true
		if j.Searched(); at.hex == to || at.uncharted {
			return at.route()
		}
		for _, b := range Bearings {
			next := &lead{hex: at.hex.Step(b), from: at}
			next.uncharted = j.Charted != nil && r.Contains(next.hex) && !j.Charted(next.hex)
			onward := 1.0 // the time for each hex that is left
			switch {
			case next.uncharted:
				onward = 1 / r.speed(j, at.hex, at.hex)
				next.time = at.time + onward
			case r.Crosses(j.By, at.hex, next.hex):
				next.time = at.time + 1/r.speed(j, at.hex, next.hex)
			default:
				continue
			}
			if known := best[next.hex]; known == nil || next.time < known.time-1e-9 && !known.taken {
				next.hope, next.offLine = next.time+onward*float64(next.hex.Distance(to)), next.hex.offLine(to)
				best[next.hex] = next
				heap.Push(&open, next)
			}
		}
	}
	return nil
}

func (r *Region) speed(j Journey, from, to Hex) float64 {
	switch {
	case j.By != "land":
		return 1
	case r.Roads.Joins(from, to):
		return float64(r.TerrainAt(to).Speed) * j.RoadSpeed
	}
	return float64(r.TerrainAt(to).Speed)
}

// A lead is the end of a route that is being tried.
type lead struct {
	hex              Hex
	from             *lead
	time, hope       float64 // so far, and for the whole way
	offLine          int
	uncharted, taken bool
}

func (l *lead) route() (hexes []Hex) {
	for ; l.from != nil; l = l.from {
		hexes = append(hexes, l.hex)
	}
	slices.Reverse(hexes)
	return hexes
}

// A frontier is a heap of leads, the most hopeful first.
type frontier []*lead

func (f frontier) Len() int      { return len(f) }
func (f frontier) Swap(i, j int) { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(l any)   { *f = append(*f, l.(*lead)) }

func (f frontier) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(f[i].hope, f[j].hope), f[i].offLine-f[j].offLine) < 0
}

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
