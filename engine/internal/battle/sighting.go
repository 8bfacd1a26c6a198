package battle

import (
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// Sight is [Encounter.Open] for a meeting that comes to nothing: the strangers gather, are seen, and are left
// as they are, with no time spent. With no stance, they have not noticed the party.
func (e *Encounter) Sight(o Opening) {
	e.Cause, e.Retinue = o.Cause, o.Retinue
	met := e.muster()
	if o.Mustered != nil {
		o.Mustered()
	}
	if !met {
		return
	}
	sighted := &event.StrangersSighted{Header: kernel.Coded("encounter.sighted.peaceful")}
	if e.Stance = o.Stance; o.Stance == "" {
		sighted.Code = "encounter.sighted.unnoticed"
	}
	for _, g := range e.Groups {
		if g.Side == kernel.MonsterSide && len(g.fighters) > 0 {
			sighted.GroupLabels, sighted.GroupLabelsPlural = append(sighted.GroupLabels, g.Label), append(sighted.GroupLabelsPlural, g.LabelPlural)
			sighted.GroupCounts = append(sighted.GroupCounts, len(g.fighters))
		}
	}
	if e.w.Emit(sighted); !e.over {
		e.site.Remain(e)
		e.Abandon()
	}
}
