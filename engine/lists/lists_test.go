package lists

import (
	"slices"
	"strconv"
	"testing"
)

func even(n int) bool { return n%2 == 0 }

func TestItemsKeepTheirOrder(t *testing.T) {
	numbers := []int{3, 4, 5, 6}
	if got := Map(numbers, strconv.Itoa); !slices.Equal(got, []string{"3", "4", "5", "6"}) {
		t.Errorf("Map gives %q", got)
	}
	if got := Filter(numbers, even); !slices.Equal(got, []int{4, 6}) || numbers[0] != 3 {
		t.Errorf("Filter gives %v, and leaves %v", got, numbers)
	}
	if got := Find(numbers, even); got != 4 {
		t.Errorf("Find gives %d", got)
	}
}

func TestNothingIsNilOrZero(t *testing.T) {
	if Map([]int{}, strconv.Itoa) != nil || Filter([]int{1}, even) != nil || Find([]int{1}, even) != 0 {
		t.Error("an empty result is something")
	}
}
