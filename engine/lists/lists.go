// Package lists has the few operations on slices that package slices lacks. None changes its argument, and an empty result is nil.
//
// The manual does not list this package, so it may change in any release.
package lists

import "slices"

// Map returns what change makes of each item.
func Map[From, To any](items []From, change func(From) To) []To {
	changed := slices.Grow([]To(nil), len(items))
	for _, item := range items {
		changed = append(changed, change(item))
	}
	return changed
}

// Filter returns the items for which keep holds.
func Filter[S ~[]T, T any](items S, keep func(T) bool) (kept S) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Find returns the first item for which match holds, or else the zero value.
func Find[T any](items []T, match func(T) bool) (none T) {
	for _, item := range items {
		if match(item) {
			return item
		}
	}
	return none
}
