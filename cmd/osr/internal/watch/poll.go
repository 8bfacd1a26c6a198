package watch

// Poll returns a function that reports whether anything under paths has changed
// since it was last called, or nil if there is nothing there to watch.
func Poll(paths []string) func() bool {
	seen := survey(paths)
	if seen == "" {
		return nil
	}
	return func() bool {
		before := seen
		seen = survey(paths)
		return seen != before
	}
}
