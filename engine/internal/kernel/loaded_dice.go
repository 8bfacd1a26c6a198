package kernel

// loadedDice are the naturals that the next rolls of each kind must show.
type loadedDice struct{ loaded map[string][]int }

// Load makes the next rolls of a kind show those naturals, for a test or a
// trial. A kind is a roll's name in hooks, or the id of an entry that rolls.
// Loaded dice are not saved.
func (d *loadedDice) Load(kind string, naturals ...int) {
	store(&d.loaded, kind, append(d.loaded[kind], naturals...))
}

// Loaded returns the loaded dice that have not been used, by kind.
func (d *loadedDice) Loaded() map[string][]int { return d.loaded }

func (d *loadedDice) takeLoaded(kinds ...string) (natural int, found bool) {
	for _, kind := range kinds {
		if queue := d.loaded[kind]; len(queue) > 0 {
			d.loaded[kind] = queue[1:]
			if len(queue) == 1 {
				delete(d.loaded, kind)
			}
			return queue[0], true
		}
	}
	return 0, false
}
