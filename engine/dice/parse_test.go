package dice_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/engine/dice"
)

func parse(t testing.TB, text string) dice.Expr {
	t.Helper()
	e, err := dice.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestTheUsualNotationIsReadAndWrittenBack(t *testing.T) {
	for _, c := range []struct {
		text, written string
		min, max      int
	}{
		{"d6", "1d6", 1, 6}, {"3D6 + 1", "3d6+1", 4, 19}, {" 2 d 4 − 1 ", "2d4-1", 1, 7}, {"d%", "1d100", 1, 100}, {"1d7", "1d7", 1, 7},
		{"2+1d6", "1d6+2", 3, 8}, {"1d6+1d4", "1d6+1d4", 2, 10}, {"1+d6-d4+2", "1d6-1d4+3", 0, 8}, {"10-1d6", "-1d6+10", 4, 9},
		{"1d4-2x10", "1d4-2x10", -10, 20}, {"(1d4-2) * 10", "1d4-2x10", -10, 20}, {"1d6x10+5", "1d6x10+5", 15, 65},
		{"10×d6", "1d6x10", 10, 60}, {"1d6 × 1,000", "1d6x1000", 1000, 6000}, {"1d6+1d4x10", "1d6+1d4x10", 11, 46},
		{"(1d6+1d4)x10", "(1d6+1d4)x10", 20, 100}, {"1d6+2x1d4", "1d6+1d4x2", 3, 14}, {"5-(1d6-1)x2", "-1d6x2+7", -5, 5},
		{"4d6kh3", "4d6kh3", 3, 18}, {"4d6dl1", "4d6kh3", 3, 18}, {"2d20KL", "2d20kl1", 1, 20}, {"3d6dh1", "3d6kl2", 2, 12},
		{"3d6k3", "3d6", 3, 18}, {"d66", "1d66", 11, 66}, {"1d6!", "1d6!", 1, 66}, {"3d4kh2!+1", "3d4!kh2+1", 3, 89},
	} {
		e := parse(t, c.text)
		if e.String() != c.written || e.Min() != c.min || e.Max() != c.max || !reflect.DeepEqual(parse(t, c.written), e) {
			t.Errorf("%q is %s, from %d to %d; want %s, from %d to %d", c.text, e, e.Min(), e.Max(), c.written, c.min, c.max)
		}
	}
	if e := parse(t, dice.D(1, 66).String()); e != dice.D(1, 66) {
		t.Errorf("a die of 66 sides reads back as one from %d", e.Min())
	}
}

func TestWhatIsNotDiceIsRefused(t *testing.T) {
	for _, text := range []string{
		"", "d", "0d6", "1d0", "1000d6", "500d6+500d4", "1d6+", "1d6x0", "1d6+99999999999999999999", "2 1d6", "1d6 2", "1d1 0", "1d6 1d4",
		"1d6x1 0", "2-8", "1d6x1d4", "4d6kh5", "4d6kh0", "1d6dl1", "1d1!", "d66!", "1d6!!", "(1d6", "1d6)", "2d6+1x10+5", "1d6/2", "1d6,100",
		"1d6x1000000x1000000x1000000x1000000", "999d1000000x1000000", strings.Repeat("d6+", 20) + "d6", strings.Repeat("(", 100_000),
	} {
		var e dice.Expr
		if err := e.UnmarshalText([]byte(text)); err == nil {
			t.Errorf("%.50q reads as %v", text, e)
		}
	}
}

func TestDiceRollTheTotalsThatTheyClaim(t *testing.T) {
	stream := dice.Derive(dice.SeedOf(1), "test")
	for _, text := range []string{"2d4+1", "1d4-2x10", "d66", "2d66kh1", "1d6-1d4", "3d4kl2", "1d3x10+1d2", "9-1d4x2", "1d2!"} {
		e, rolled := parse(t, text), map[int]bool{}
		for range 30_000 {
			rolled[e.Total(&stream)] = true
		}
		var claimed []int
		for _, run := range e.Totals() {
			for n := run.Low; n <= run.High; n++ {
				claimed = append(claimed, n)
			}
		}
		if got := slices.Sorted(maps.Keys(rolled)); !slices.Equal(got, claimed) || got[0] != e.Min() || got[len(got)-1] != e.Max() {
			t.Errorf("%s rolls %v, and claims %v, from %d to %d", text, got, claimed, e.Min(), e.Max())
		}
	}
}

func TestEachSetOfDiceKeepsItsOwnHighest(t *testing.T) {
	e := parse(t, "3d6kh1+1").Times(2)
	stream := dice.Derive(dice.SeedOf(1), "test")
	for range 100 {
		if total, rolls := e.Roll(&stream); len(rolls) != 6 || total != slices.Max(rolls[:3])+slices.Max(rolls[3:])+2 {
			t.Fatalf("%s rolls %d with %v", e, total, rolls)
		}
	}
	if e.String() != "3d6kh1+3d6kh1+2" || e.Max() != 14 || e.Times(0).Max() != 0 {
		t.Errorf("twice is %s, up to %d", e, e.Max())
	}
}

func TestTheNarrowGrammarTakesOnlyOneKindOfRealDie(t *testing.T) {
	for _, text := range []string{"1d7", "1d6 + 1", "2+1d6", "4d6kh3", "d66", "1d6!", "01d6"} {
		if e, err := dice.ParseNarrow(text); err == nil {
			t.Errorf("%q reads as %v", text, e)
		}
	}
}

func BenchmarkTotal(b *testing.B) {
	for _, text := range []string{"3d6+1", "4d6kh3"} {
		b.Run(text, func(b *testing.B) {
			e, stream := parse(b, text), dice.Derive(dice.SeedOf(1), "test")
			for b.Loop() {
				e.Total(&stream)
			}
		})
	}
}
