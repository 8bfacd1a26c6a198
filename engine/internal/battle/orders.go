package battle

import (
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/kernel"
)

// Orders appends what a careful player would declare for each of [Encounter.Declarers]. It
// goes only by what the players know, and changes nothing.
func (e *Encounter) Orders(orders []crawl.Declaration) []crawl.Declaration {
	first := len(orders)
	for _, f := range e.PartyLine {
		if f.declares() {
			orders = append(orders, e.Suggest(f))
		}
	}
	if own := orders[first:]; slices.ContainsFunc(own, func(d crawl.Declaration) bool { return d.SpareFriends }) && e.worthWaiting() {
		for i, d := range own {
			if d.Move == "close" { // into the area
				own[i] = crawl.Declaration{CharacterID: d.CharacterID, Action: "hold"}
			}
		}
	}
	return orders
}

func (e *Encounter) engaged() bool { return slices.ContainsFunc(e.PartyLine, e.InMelee) }

// Suggest is the order for one member or ally, whatever the others do.
func (e *Encounter) Suggest(f *Fighter) crawl.Declaration {
	hold := crawl.Declaration{CharacterID: f.ID, Action: "hold"}
	if e.w.Concentrating(f.Creature) { // any other order would end the spell
		return hold
	}
	var p plan
	chooser{Encounter: e, f: f}.choose(&p)
	d := p.Declaration
	d.CharacterID = f.ID
	if p.weapon != nil {
		d.WeaponID = p.weapon.Ref()
	}
	switch {
	case p.group != nil:
		d.TargetGroupID = p.group.ID
	case p.Action == "attack" && !e.singlesOut(f, p.named[0]):
		d.TargetGroupID = p.named[0].GroupID
	case len(p.named) > 0:
		d.Targets = kernel.IDs(creatures(p.named))
	}
	if e.CheckDeclaration(d) != nil {
		return hold
	}
	return d
}

// singlesOut reports whether an attack on a mark's group would fall on the helpless, while the mark still fights.
// Otherwise the group is the better aim, since the blow is not lost if the mark falls first.
func (e *Encounter) singlesOut(f, mark *Fighter) bool {
	nearest, _ := e.nearest(&plan{actor: f, group: mark.group})
	return mark.Able() && nearest != nil && !nearest.Able()
}

func (f *Fighter) fights() bool { return f.Able() && !f.running() }

// worthAttacking narrows the party's marks to those who are not members, and then to any who still fight.
func worthAttacking(marks []*Fighter) []*Fighter {
	marks = slices.DeleteFunc(marks, func(f *Fighter) bool { return f.Kind == kernel.Character })
	if slices.ContainsFunc(marks, (*Fighter).fights) {
		return slices.DeleteFunc(marks, func(f *Fighter) bool { return !f.fights() })
	}
	return marks
}

// A fitness is how well one of the party's side can stand in a melee.
type fitness int

const (
	frail fitness = iota // a caster with no armour, or a porter
	wounded
	fit
)

func (f *Fighter) fitness() fitness {
	switch {
	case f.Form() == nil && f.Class().Magic != nil && f.Inventory.Armour == nil, f.IsPorter():
		return frail
	case 4*f.HP <= f.MaxHP:
		return wounded
	}
	return fit
}

// hangsBack reports whether a member should leave the melee to those who are fitter.
func (c chooser) hangsBack() bool {
	if c.f.Kind != kernel.Character || c.f.Side != kernel.PartySide || c.f.HeldBy != "" {
		return false
	}
	own := c.f.fitness()
	fitter := func(f *Fighter) bool { return f.fights() && f.fitness() > own && (f.mobile() || c.InMelee(f)) }
	awake := func(f *Fighter) bool { return f.onLine() && f.Able() }
	return own < fit && slices.ContainsFunc(c.PartyLine, fitter) && slices.ContainsFunc(c.FoeLine, awake)
}

// giveGround takes a frail member out of the front rank, if a fitter one is there to hold it.
func (c chooser) giveGround(p *plan) bool {
	holds := func(f *Fighter) bool {
		return f.Position == c.f.Position && f.standing() && f.fights() && f.fitness() > frail
	}
	threatened := c.InMelee(c.f) || c.InFrontRank(c.f) && slices.ContainsFunc(c.FoeLine, (*Fighter).fights)
	return c.f.fitness() == frail && threatened && slices.ContainsFunc(c.PartyLine, holds) &&
		c.try(p, crawl.Declaration{Action: "move", Move: "fighting_withdrawal"}, nil)
}

// turnUndead is for a member, while undead stand whom it has a fair chance to turn. A long shot is tried in the first round only.
func (c chooser) turnUndead(p *plan) bool {
	if c.f.Kind != kernel.Character || !c.f.Class().TurnsUndead {
		return false
	}
	roll := 9
	if c.Round == 0 {
		roll = 12
	}
	turnable := func(f *Fighter) bool {
		return f.onLine() && c.threatensInSight(f) && f.familiar() && c.w.Turns(c.f.Creature, roll, f.Creature)
	}
	return slices.ContainsFunc(c.enemies(c.f), turnable) && c.try(p, crawl.Declaration{Action: "turn_undead"}, nil)
}
