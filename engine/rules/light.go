package rules

// Illumination is the light and darkness on the party and its cell.
type Illumination struct {
	Radius            int  // of the largest light, in feet
	Daylight          bool // a living member bears a light as bright as day
	Glare             bool // there is such a light, borne or on the cell
	Darkness          bool
	BlocksInfravision bool
}

// Lit reports whether the party can see by light.
func (i Illumination) Lit() bool { return i.Radius > 0 && !i.Darkness }

// Illumination returns the light that the party has.
func (w *World) Illumination() (i Illumination) {
	add := func(owners []Owner, borne bool) {
		for n := range owners {
			traits := owners[n].Traits
			if light := traits.Light; light != nil {
				i.Radius, i.Daylight, i.Glare = max(i.Radius, light.Radius), i.Daylight || borne && light.Daylight, i.Glare || light.Daylight
			}
			if traits.Darkness != nil {
				i.Darkness, i.BlocksInfravision = true, i.BlocksInfravision || traits.Darkness.BlocksInfravision
			}
		}
	}
	for _, member := range w.Party {
		if member.Alive() {
			add(member.owners, true)
		}
	}
	add(w.ambient, false)
	return i
}
