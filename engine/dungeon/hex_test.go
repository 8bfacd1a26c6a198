package dungeon

import (
	"fmt"
	"slices"
	"testing"

	"github.com/osr/osr/engine/catalog"
)

func TestEvenColumnsSitLower(t *testing.T) {
	for from, want := range map[Hex]string{{3, 3}: "[0302 0402 0403 0304 0203 0202]", {4, 3}: "[0402 0503 0504 0404 0304 0303]"} {
		var got []Hex
		for _, b := range Bearings {
			got = append(got, from.Step(b))
		}
		if fmt.Sprint(got) != want {
			t.Errorf("around %s lie %s, not %s", from, got, want)
		}
	}
}

func TestDistanceCountsSteps(t *testing.T) {
	for _, centre := range []Hex{{1, 1}, {2, 7}} {
		steps, rim := map[Hex]int{centre: 0}, []Hex{centre}
		for ; steps[rim[0]] < 6; rim = rim[1:] {
			for _, b := range Bearings {
				if next := rim[0].Step(b); next != centre && steps[next] == 0 {
					steps[next], rim = steps[rim[0]]+1, append(rim, next)
				}
			}
		}
		for h, want := range steps {
			if got := centre.Distance(h); got != want || want > 0 && centre.Step(centre.Toward(h)).Distance(h) != want-1 {
				t.Errorf("%v to %v is %d steps, by way of %s; want %d", centre, h, got, centre.Toward(h), want)
			}
		}
		if within := slices.Collect(centre.Within(6)); len(within) != len(steps) {
			t.Errorf("%d hexes lie within 6, not %d", len(within), len(steps))
		}
	}
}

func TestPathFillsTheGapsBetweenWaypoints(t *testing.T) {
	if got := fmt.Sprint(Path([]Hex{{5, 1}, {4, 3}, {2, 4}})); got != "[0501 0502 0503 0403 0304 0204]" {
		t.Error(got)
	}
}

// drawn makes a region of open ground, slow ground (s) and water (~).
func drawn(rows ...string) *Region {
	legend := map[rune]*catalog.Terrain{
		'.': {Speed: 1, By: []string{"land"}}, 's': {Speed: 0.25, By: []string{"land"}}, '~': {Speed: 1, By: []string{"sea"}},
	}
	r := &Region{Width: len(rows[0]), Height: len(rows), Roads: Ways{}, Rivers: Ways{}}
	for _, row := range rows {
		for _, symbol := range row {
			r.Terrain = append(r.Terrain, legend[symbol])
		}
	}
	return r
}

func TestRoutes(t *testing.T) {
	bridged := drawn(".", "~", ".")
	bridged.Roads.Add(Path([]Hex{{1, 1}, {1, 3}}))
	for name, c := range map[string]struct {
		region *Region
		by     string
		want   string
	}{
		"round slow ground": {drawn("..", "s.", ".."), "land", "[0201 0202 0103]"},
		"not over water":    {drawn(".", "~", "."), "land", "[]"},
		"over a bridge":     {bridged, "land", "[0102 0103]"},
		"by air":            {drawn(".", "~", "."), "air", "[0102 0103]"},
		"not ashore by sea": {drawn("~", "~", "."), "sea", "[]"},
	} {
		if got := fmt.Sprint(c.region.Route(Hex{1, 1}, Hex{1, 3}, Journey{By: c.by, RoadSpeed: 1, Searched: func() {}})); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}
