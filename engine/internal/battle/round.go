package battle

import (
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

// StartBattle turns the encounter into a fight, and plays the monsters' free
// round if they have one.
func (e *Encounter) StartBattle() {
	if e.over || e.InBattle {
		return
	}
	if e.Pursuit != nil {
		for f := range e.everyone {
			f.Position = 0
			if f.Side == kernel.MonsterSide {
				f.Position = max(e.Pursuit.Gap, reach)
			}
		}
	}
	e.InBattle, e.Fought, e.Pursuit = true, true, nil
	e.w.Emit(&event.BattleStarted{})
	e.w.Renew("battle")
	e.w.Broadcast(hook.OnBattleStart, "")
	for _, g := range e.Groups {
		g.DeathChecked, g.HalfChecked, g.Nerve = false, false, kernel.Nerve{}
		e.checkCowardice(g)
	}
	if e.decided() || !e.PartySurprised {
		return
	}
	r := e.beginRound(nil)
	r.free = true
	r.run([]block{{side: kernel.MonsterSide}})
}

// A block is those who act together: a side, a group or one member.
type block struct {
	side   kernel.Side
	group  *Group
	member *Fighter
	turn   int
}

func (b block) holds(f *Fighter) bool {
	return f.Side == b.side && f.turn == b.turn && (b.group == nil || f.group == b.group) && (b.member == nil || f == b.member)
}

type round struct {
	*Encounter
	plans    []plan
	declared int   // how many of the plans, from the first, were declared and not chosen
	slow     []int // indexes of plans
	free     bool  // the monsters' free round
}

func (r *round) planOf(f *Fighter) *plan {
	if f.planAt < len(r.plans) && r.plans[f.planAt].actor == f {
		return &r.plans[f.planAt]
	}
	return nil
}

// Resolve plays a round that [Encounter.Plan] has just made, and uses it up.
func (e *Encounter) Resolve(planned *Round) {
	r := e.beginRound(planned.plans)
	for f := range e.everyone {
		if len(f.Memorized) > 0 && !r.sitsOut(f.Side) {
			r.choose(f)
		}
	}
	for i := range r.plans {
		p := &r.plans[i]
		_ = e.eachOption(p, func(option *catalog.Action, aim *kernel.Aim) *event.Rejection {
			e.w.Act(option, kernel.ActionOwner(option, p.actor.Creature), aim)
			return nil
		})
		e.useEarly(p)
		p.actor.exposed = p.Move == "retreat"
		if p.Action == "cast" {
			e.w.Emit(&event.SpellDeclared{Header: secretIfUnseen(p.actor), CasterID: p.actor.ID, SpellID: e.w.Catalog.Spell(p.SpellID).ID, Reversed: p.Reversed})
		}
	}
	blocks := r.initiative(make([]block, 0, 4))
	if e.w.Listens(hook.ValuePrecedence) {
		blocks = r.withPrecedence(blocks)
	}
	r.run(blocks)
	planned.plans = r.plans
	spareRounds.Put(planned)
}

func secretIfUnseen(f *Fighter) event.Header {
	if f.unseen() && f.Side != kernel.PartySide {
		return event.Header{Visibility: event.Referee}
	}
	return event.Header{}
}

func (e *Encounter) beginRound(plans []plan) round {
	e.Round++
	e.resolving, e.Fought = true, true
	for f := range e.everyone {
		f.Disturbed, f.Forfeit, f.exposed, f.moved = false, 0, false, false
	}
	for i := range plans {
		plans[i].actor.planAt = i
	}
	e.w.BeginRound(e.Round)
	return round{Encounter: e, plans: slices.Grow(plans, len(e.FoeLine)), declared: len(plans)}
}

func (r *round) sitsOut(side kernel.Side) bool {
	return side == kernel.MonsterSide && r.MonstersSurprised
}

func (r *round) initiative(ordered []block) []block {
	blocks := append(make([]block, 0, 8), block{side: kernel.PartySide}, block{side: kernel.MonsterSide})
	if r.w.Rules.IndividualInitiative {
		blocks = blocks[:0]
		for _, f := range r.Declarers() {
			blocks = append(blocks, block{side: f.Side, member: f})
		}
		for _, g := range r.Groups {
			if !g.Members && g.first() != nil {
				blocks = append(blocks, block{side: g.Side, group: g})
			}
		}
	}
	participants := make([]kernel.Participant, 0, 8)
	for _, b := range blocks {
		p := kernel.Participant{Key: string(b.side), Side: string(b.side)}
		if i := slices.IndexFunc(*r.order(b.side), func(f *Fighter) bool { return b.holds(f) && f.present() }); i >= 0 {
			p.Creature = (*r.order(b.side))[i].Creature
		}
		if b.member != nil {
			p.Key, p.Modifier = b.member.ID, r.w.System.Scores.Initiative.At(b.member.Score(catalog.DEX))
		} else if b.group != nil {
			p.Key = b.group.ID
		}
		if r.w.Rules.IndividualInitiative {
			p.Modifier = p.Creature.Value(hook.ValueInitiative, p.Modifier)
		}
		participants = append(participants, p)
	}
	for _, i := range r.w.RollInitiative(make([]int, 0, 8), participants) {
		ordered = append(ordered, blocks[i])
	}
	return ordered
}

func (r *round) run(blocks []block) {
	defer func() {
		r.resolving = false
		for f := range r.everyone {
			f.exposed, f.turn = false, 0
		}
	}()
	for _, b := range blocks {
		if !r.sitsOut(b.side) {
			r.runBlock(b)
		}
		if r.decided() {
			return
		}
	}
	for _, i := range r.slow {
		r.resolve(&r.plans[i])
		r.withdraw(&r.plans[i])
		r.plans[i].actor.Braced = ""
	}
	if r.decided() {
		return
	}
	for f := range r.everyone {
		f.Forfeit = 0
	}
	r.w.Broadcast(hook.OnRoundEnd, "")
	for f := range r.everyone {
		if f.Disturbed || !f.Able() {
			r.w.BreakConcentration(f.Creature)
		}
	}
	r.MonstersSurprised = false
	r.site.PassRounds(1)
	r.settle()
	if !r.decided() && r.partyRetreats() {
		r.breakOff()
	}
}

// partyRetreats reports whether a member has retreated, and so has every other who could.
func (r *round) partyRetreats() bool {
	retreated := func(f *Fighter) bool {
		p := r.planOf(f)
		return f.Kind == kernel.Character && p != nil && p.retreats
	}
	stayed := func(f *Fighter) bool { return f.Kind == kernel.Character && !retreated(f) && f.mobile() }
	return slices.ContainsFunc(r.PartyLine, retreated) && !slices.ContainsFunc(r.PartyLine, stayed)
}

// choose has the policy pick for a creature that has no plan yet.
func (r *round) choose(f *Fighter) {
	if f.ready() && f.JoinedRound < r.Round && r.planOf(f) == nil {
		f.planAt = len(r.plans)
		r.plans = append(r.plans, plan{Declaration: crawl.Declaration{Action: "hold"}, actor: f})
		if !f.running() && !f.declares() {
			p := &r.plans[len(r.plans)-1]
			waits := f.Side == kernel.PartySide && r.awaitsArea(r.plans[:r.declared])
			chooser{r.Encounter, f, r.w.Dice.Of(dice.MonsterAction), waits}.choose(p)
			p.liked = p.Action == "attack" && len(p.named) == 1 && f.Preferences() != nil && r.likes(f, p.named[0])
		}
	}
}

func (r *round) runBlock(b block) {
	r.settle()
	for _, g := range r.Groups {
		if first := g.first(); first != nil && b.holds(first) && !r.free {
			r.checkLosses(g)
		}
	}
	r.tell(b, hook.OnBlockStart)
	for _, f := range *r.order(b.side) {
		if b.holds(f) {
			r.choose(f)
		}
	}
	acting := make([]int, 0, 16)
	for i := range r.plans {
		if p := &r.plans[i]; b.holds(p.actor) && !p.late {
			r.compel(p)
			p.late, acting = true, append(acting, i)
		}
	}
	for _, g := range r.Groups {
		if first := g.first(); first != nil && b.holds(first) {
			r.split(g)
		}
	}
	r.runPhases(acting)
	r.tell(b, hook.OnBlockEnd)
}

func (r *round) runPhases(acting []int) {
	for current := movementPhase; current <= meleePhase; current++ {
		for _, i := range acting {
			switch p := &r.plans[i]; {
			case p.phase == current:
				r.resolve(p)
			case current == movementPhase && p.Action == "attack" && p.Move == "close" && r.acts(p):
				r.w.Distract(p.actor.Creature, true, nil)
				r.move(p)
			}
		}
		if current == movementPhase {
			r.endMovement()
		}
	}
	for _, i := range acting {
		if p := &r.plans[i]; p.phase == slowPhase {
			r.slow = append(r.slow, i)
		} else {
			r.withdraw(p)
			p.actor.Braced = ""
		}
	}
}

// withdraw makes the step back that follows an attack.
func (r *round) withdraw(p *plan) {
	if p.Action == "attack" && p.Move == "fighting_withdrawal" && r.acts(p) {
		r.move(p)
		r.endMovement()
	}
}

func (r *round) tell(b block, point hook.Point) {
	for _, f := range *r.order(b.side) {
		if r.w.Hears(point, f.Creature) && b.holds(f) && f.present() {
			r.w.Fire(point, f.Creature, &kernel.Moment{Source: f.Creature, Target: f.Creature})
		}
	}
}
