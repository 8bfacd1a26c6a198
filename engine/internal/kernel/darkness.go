package kernel

import "github.com/osr/osr/engine/catalog"

// darknessPenalty is taken off an attack that magical darkness hides from its maker.
const darknessPenalty = 4

// gropes reports whether an attack is made in magical darkness, beyond the attacker's infravision.
func (w *World) gropes(a *Attack) bool {
	if !w.darkened {
		return false
	}
	light := w.Illumination()
	return light.BlocksInfravision || light.Darkness && a.Attacker.Infravision() < max(a.Distance, catalog.MeleeReach)
}
