package kernel

import "github.com/osr/osr/engine/catalog"

// Illumination is the light and darkness on the party and its cell.
type Illumination struct {
	Radius            int  // of the largest light, in feet
	Conspicuous       bool // a living member bears a light that draws monsters
	Daylight          bool // one of the lights is as bright as day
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
				i.Radius, i.Daylight = max(i.Radius, light.Radius), i.Daylight || light.Daylight
				i.Conspicuous = i.Conspicuous || borne && (light.Daylight || light.Conspicuous)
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
	for _, e := range w.Ledger.Effects {
		if (e.Def.Light != nil || e.Def.Darkness != nil) && e.Target != w.place && !w.mutes(e) {
			w.shine(&e.Def.Traits, e.Target, &i)
		}
	}
	if len(w.creatures) > len(w.Party) {
		w.addStrangers(&i)
	}
	return i
}

// addStrangers adds what those who are not members shed by their nature or their gear.
func (w *World) addStrangers(i *Illumination) {
	for _, c := range w.creatures {
		for n := range c.owners {
			if o := &c.owners[n]; c.Kind != Character && c.Alive() && o.Effect == nil {
				w.shine(o.Traits, c.ID, i)
			}
		}
	}
}

// shine adds the light or darkness that reaches the party from another cell, an item on the floor or a stranger.
func (w *World) shine(traits *catalog.Traits, from string, i *Illumination) {
	if light := traits.Light; light != nil {
		if feet, near := w.within(from, light.Radius-1); near {
			i.Radius, i.Daylight = max(i.Radius, light.Radius-feet), i.Daylight || light.Daylight
		}
	}
	if dark := traits.Darkness; dark != nil {
		if _, near := w.within(from, dark.Radius); near {
			i.Darkness, i.BlocksInfravision = true, i.BlocksInfravision || dark.BlocksInfravision
		}
	}
}

func (w *World) within(target string, most int) (feet int, near bool) {
	if Place(target).IsCell() {
		return w.Scene.Walk(target, most)
	}
	if isMark(target) {
		return w.Scene.Walk(w.Scene.FloorOf(target), most)
	}
	c, leader := w.byID[target], w.Party.Leader()
	if c == nil || leader == nil || c.Kind == Character || c.Away != "" {
		return 0, false
	}
	feet, near = w.Scene.Distance(leader, c)
	return feet, near && feet <= most
}
