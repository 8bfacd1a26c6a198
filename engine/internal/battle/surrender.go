package battle

import "github.com/osr/osr/engine/event"

// Surrender takes a foe out of the encounter. It counts as routed, and leaves its goods as the slain do.
func (e *Encounter) Surrender(f *Fighter) {
	if f.present() {
		f.Gone, f.Routed, f.Surrendered, f.HeldBy = true, true, true, ""
		e.w.Emit(&event.CreatureSurrendered{TargetID: f.ID})
	}
}

// keepsGoods reports whether f has what it carried when the encounter ends.
func (f *Fighter) keepsGoods() bool { return f.Alive() && !f.Surrendered }
