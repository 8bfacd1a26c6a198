package catalog

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"

	"github.com/osr/osr/engine/dice"
)

// A Span is a run of whole numbers, written "3", "1-3" or "8+".
type Span struct{ Low, High int }

var spanPattern = regexp.MustCompile(`^(\d{1,6})(?:\s*-\s*(\d{1,6})|(\+))?$`)

// UnmarshalText reads a span.
func (s *Span) UnmarshalText(text []byte) error {
	parts := match(spanPattern, text)
	if parts == nil || parts[2] != "" && number(parts[2]) < number(parts[1]) {
		return fmt.Errorf(`%.40q is not a number or a range such as 1-3 or "8+"`, text)
	}
	*s = Span{number(parts[1]), number(cmp.Or(parts[2], parts[1]))}
	if parts[3] != "" {
		s.High = math.MaxInt32
	}
	return nil
}

// A Band is the value for a span of rolls or levels.
type Band[T any] struct {
	Span  Span `shape:"key"`
	Value T    `shape:"value"`
}

// Bands is a table by roll or level, in rising order.
type Bands[T any] []Band[T]

// At returns the value for n. Past either end it is that end's.
func (bands Bands[T]) At(n int) (value T) {
	for i := range bands {
		if n <= bands[i].Span.High || i == len(bands)-1 {
			return bands[i].Value
		}
	}
	return value
}

// Arrange sorts the bands, and returns an error if they overlap or leave a gap.
func (bands Bands[T]) Arrange() error {
	slices.SortStableFunc(bands, func(a, b Band[T]) int { return a.Span.Low - b.Span.Low })
	for i := 1; i < len(bands); i++ {
		if next := bands[i-1].Span.High + 1; bands[i].Span.Low > next {
			return fmt.Errorf("there is no row for %d", next)
		} else if bands[i].Span.Low < next {
			return fmt.Errorf("two rows cover %d", bands[i].Span.Low)
		}
	}
	return nil
}

// Die is the size of the die that the table is rolled with.
func (bands Bands[T]) Die() int {
	if len(bands) == 0 {
		return 1
	}
	last := bands[len(bands)-1].Span
	if last.High == math.MaxInt32 {
		return last.Low
	}
	return last.High
}

// Roll rolls the table's die and returns the value.
func (bands Bands[T]) Roll(s *dice.Stream) T { return bands.At(s.Die(bands.Die())) }
