package battle

import (
	"github.com/osr/osr/engine/catalog"
)

// meetCharge has those who stood still to receive a charger set their weapons against it.
func (e *Encounter) meetCharge(charger *Fighter) {
	for _, f := range e.enemies(charger) {
		if !f.moved && f.Can(catalog.Attacking) && e.reaches(f, charger) {
			f.Braced = charger.ID
		}
	}
}

// setSpear keeps in hand a weapon that was to be thrown at a foe whose charge has since come home.
func (p *plan) setSpear(foe *Fighter) {
	if p.missile && p.weapon != nil && p.actor.Braced == foe.ID && p.weapon.Template().Has(catalog.Brace) {
		p.missile = false
	}
}
