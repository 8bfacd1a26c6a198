package battle

import (
	"cmp"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/internal/kernel"
)

// Caught returns who is in an area that one creature aims at another.
func (e *Encounter) Caught(p *catalog.Power, user, target *kernel.Creature) []*kernel.Creature {
	return creatures(e.caught(p, e.Fighter(user.ID), e.Fighter(target.ID)))
}

// caught returns who is in an area that user aims at target, nearest first.
func (e *Encounter) caught(p *catalog.Power, user, target *Fighter) (caught []*Fighter) {
	area, back := p.Target.Area, -forward(target.Side)
	if target.Side == user.Side && p.Harms() && p.Range != 0 && area.Shape != "cone" && area.Shape != "line" {
		return e.around(user, target, area.Length/2)
	}
	depthOf := func(f *Fighter) int { return f.Position*back + rankDepth*e.rank(f, false) }
	start := depthOf(target)
	if area.Shape == "cone" || p.Range == 0 {
		start = user.Position * back
	}
	across := e.spans(area, target)
	for _, f := range e.friends(target) {
		if depth := depthOf(f); f.onLine() && depth >= start && depth < start+area.Length && (f != user || !p.Harms()) && across(f) {
			caught = append(caught, f)
		}
	}
	slices.SortStableFunc(caught, func(a, b *Fighter) int { return cmp.Compare(depthOf(a), depthOf(b)) })
	if victims := caught; e.w.Rules.AOEFriendlyFire && !p.Target.Chooses() && p.Harms() {
		for _, f := range e.enemies(target) {
			if f != user && f.onLine() && slices.ContainsFunc(victims, func(victim *Fighter) bool { return e.reaches(f, victim) }) {
				caught = append(caught, f)
			}
		}
	}
	if p.Target.Rebounds {
		caught = append(caught, e.rebound(user, (start+area.Length)*back, caught)...)
	}
	return caught
}

// around returns all but user who are within some feet of target, on either side.
func (e *Encounter) around(user, target *Fighter, feet int) []*Fighter {
	return nearestFirst(nil, target, slices.Collect(e.everyone), func(f *Fighter) bool {
		return f.onLine() && (f != user || f == target) && distance(f, target) <= feet
	})
}

// rebound returns those, not yet caught, whom a line reaches after a wall has folded it back.
func (e *Encounter) rebound(user *Fighter, to int, caught []*Fighter) []*Fighter {
	behind, ahead := e.site.Walls()
	wall := min(max(to, -behind), ahead)
	outside := func(f *Fighter) bool { return f.onLine() && (f.Position < -behind || f.Position > ahead) }
	if wall == to || e.Cause == "placed" || ahead < 2*reach || slices.ContainsFunc(e.FoeLine, outside) || slices.ContainsFunc(e.PartyLine, outside) {
		return nil // the line has room, or the map does not show where the fight is
	}
	end := 2*wall - to
	return nearestFirst(nil, user, slices.Collect(e.everyone), func(f *Fighter) bool {
		return f.onLine() && f.Position >= min(end, wall) && f.Position <= max(end, wall) && !slices.Contains(caught, f)
	})
}
