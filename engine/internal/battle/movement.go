package battle

import (
	"slices"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

// move makes the move of a plan, if its actor still can.
func (e *Encounter) move(p *plan) {
	f := p.actor
	var toward *Fighter
	position := f.Position
	switch {
	case p.Move == "close" && e.InMelee(f), !f.mobile():
		return
	case p.Move == "close":
		if toward, _ = e.nearest(p); toward == nil {
			return
		}
		step := min(e.stride(f), max(distance(f, toward)-reach, 0))
		if toward.Position < f.Position {
			step = -step
		}
		if position = e.limited(f.Side, f.Position+step); step*forward(f.Side) >= 0 && (position-f.Position)*forward(f.Side) < 0 {
			position = f.Position // closing never drives anyone back
		}
	case p.ReplacementID != "":
		e.swap(f, e.Fighter(p.ReplacementID))
		code := "battle.member.withdrew"
		if p.Move == "retreat" {
			code = "battle.member.retreated"
		}
		e.w.Emit(&event.MemberWithdrew{Header: kernel.Coded(code), CharacterID: f.ID, ReplacementID: p.ReplacementID})
		return
	case p.Move == "fighting_withdrawal":
		position -= e.stride(f) / 2 * forward(f.Side)
	case f.running() && !e.InMelee(f):
		position -= f.Movement() * e.Scale() * forward(f.Side)
	default:
		position -= e.stride(f) * forward(f.Side)
	}
	from, intended := f.Position, position
	if position != from && e.w.Hears(hook.BeforeMove, f.Creature) {
		move := f.moveTo(position, p.Move)
		e.w.Fire(hook.BeforeMove, f.Creature, move)
		if !f.mobile() {
			return
		}
		position = min(max(move.Details.To, min(from, position)), max(from, position))
	}
	feet := max(position-from, from-position)
	f.Position, p.retreats = position, p.Move == "retreat" && position == intended
	if toward != nil {
		p.closed = feet
		e.stepOverTheHelpless(f)
	}
	if feet > 0 {
		f.moved, f.Braced = true, ""
		e.reportMove(p, toward)
	}
	if p.closed+reach >= chargeFeet {
		e.meetCharge(f)
	}
	if feet > 0 && e.w.Hears(hook.OnMove, f.Creature) {
		move := f.moveTo(f.Position, p.Move)
		move.Details.From = from
		e.w.Fire(hook.OnMove, f.Creature, move)
	}
}

func (f *Fighter) moveTo(position int, how string) *kernel.Moment {
	return &kernel.Moment{Source: f.Creature, Target: f.Creature, Name: how, Details: &kernel.Details{From: f.Position, To: position}}
}

func (e *Encounter) stepOverTheHelpless(f *Fighter) {
	for _, other := range e.friends(f) {
		if other.Position == f.Position && !other.Able() && e.InFrontRank(other) && !e.InFrontRank(f) {
			e.swap(f, other)
			return
		}
	}
}

// swap exchanges two places in a side's order.
func (e *Encounter) swap(a, b *Fighter) {
	line := e.friends(a)
	i, j := slices.Index(line, a), slices.Index(line, b)
	line[i], line[j] = b, a
	for _, g := range [...]*Group{a.group, b.group} {
		g.fighters = slices.DeleteFunc(slices.Clone(line), func(f *Fighter) bool { return f.group != g })
	}
}

func (e *Encounter) reportMove(p *plan, toward *Fighter) {
	f := p.actor
	if f.Kind != kernel.Character {
		f.group.moved = true
		return
	}
	moved := &event.MemberMoved{CharacterID: f.ID, Move: p.Move, AdvanceFeet: f.Position}
	if toward == nil {
		if enemies := nearestFirst(nil, f, e.enemies(f), (*Fighter).present); enemies != nil {
			toward = enemies[0]
		}
	}
	if toward != nil {
		moved.GroupID, moved.DistanceFeet = event.Text(toward.GroupID), distance(f, toward)
	}
	e.w.Emit(moved)
}

// endMovement reports the groups that have moved, and lets the fleeing escape.
func (e *Encounter) endMovement() {
	for _, g := range e.Groups {
		if g.moved {
			g.moved = false
			e.w.Emit(&event.GroupMoved{GroupID: g.ID, DistanceFeet: e.GroupDistance(g)})
		}
		e.escape(g)
	}
}
