package battle

import (
	"github.com/osr/osr/engine/event"
)

// experimenting reports whether p tries out an item that is still unidentified.
func (e *Encounter) experimenting(p *plan) bool {
	return p.Experiment && e.itemOf(p) != nil && !e.itemOf(p).Known()
}

func (e *Encounter) checkExperiment(p *plan) *event.Rejection {
	if p.phase = magicPhase; p.named != nil && !p.late {
		if _, refusal := e.candidates(p, nil); refusal != nil {
			return refusal
		}
	}
	return e.w.CheckExperiment(p.actor.Creature, e.itemOf(p))
}

// experiment uses the item as it is aimed, or failing that unaimed, or failing that not at all.
func (e *Encounter) experiment(p *plan) {
	refusal := e.checkItem(p)
	if refusal != nil {
		p.Targets, p.named, p.TargetGroupID, p.group = nil, nil, "", nil
		refusal = e.checkItem(p)
	}
	if refusal != nil {
		e.w.Fumble(p.actor.Creature, e.itemOf(p), refusal)
		return
	}
	e.useItem(p)
}
