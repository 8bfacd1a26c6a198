package battle

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack/tree"
)

type phase uint8

const (
	noPhase phase = iota
	movementPhase
	missilePhase
	magicPhase
	meleePhase
	slowPhase
)

var phaseNames = []string{"", "movement", "missile", "magic", "melee"}

// A plan is a declaration, by anyone, with its names looked up.
type plan struct {
	crawl.Declaration
	actor    *Fighter
	group    *Group
	named    []*Fighter
	weapon   *kernel.Item
	routine  []catalog.Attack
	action   *catalog.Action
	owner    *kernel.Owner
	level    int // of the caster, where an item supplies the spell
	phase    phase
	missile  bool
	stepsUp  bool // it is named as someone's replacement
	closed   int  // the feet that it has closed
	retreats bool
	liked    bool // the policy picked a victim that the actor prefers
	late     bool // it is being checked again as its turn comes
}

func refuse(code string) *event.Rejection { return event.Reject("battle.declaration." + code) }

// Declarers returns the members who must declare an action this round.
func (e *Encounter) Declarers() []*Fighter {
	return lists.Filter(e.PartyLine, (*Fighter).declares)
}

// Commanded returns the allies who may be given a declaration this round.
func (e *Encounter) Commanded() []*Fighter {
	return slices.DeleteFunc(slices.Clone(e.PartyLine), func(f *Fighter) bool { return f.declares() || !f.commanded() })
}

func (f *Fighter) declares() bool {
	return f.Kind == kernel.Character && f.Side == kernel.PartySide && f.ready()
}

// commanded reports whether f is an ally who takes the party's orders.
func (f *Fighter) commanded() bool {
	return f.Side == kernel.PartySide && f.ready() && f.Is("under_orders")
}

// CheckDeclaration returns the fault in one declaration, taken alone.
func (e *Encounter) CheckDeclaration(d crawl.Declaration) *event.Rejection {
	actor := e.Fighter(d.CharacterID)
	if actor == nil {
		return refuse("roster_mismatch")
	}
	p := plan{Declaration: d, actor: actor}
	return e.prepare(&p)
}

// A Round is the party's declarations, checked and ready for [Encounter.Resolve].
type Round struct{ plans []plan }

// spareRounds saves each round of a fight from allocating its plans, which are large.
var spareRounds = sync.Pool{New: func() any { return new(Round) }}

// Plan returns every fault in the declarations, and a round to resolve if there is none. It changes nothing.
func (e *Encounter) Plan(declarations []crawl.Declaration) (_ *Round, refused event.Rejections) {
	expected := 0
	for _, f := range e.PartyLine {
		if f.declares() {
			expected++
		}
	}
	planned := spareRounds.Get().(*Round)
	plans := slices.Grow(planned.plans[:0], len(e.PartyLine))
	actors := make([]*Fighter, 0, smallFight)
	for _, d := range declarations {
		actor := e.Fighter(d.CharacterID)
		if actor == nil || !actor.declares() && !actor.commanded() || slices.Contains(actors, actor) {
			return nil, e.rosterMismatch(declarations)
		}
		plans, actors = append(plans, plan{Declaration: d, actor: actor}), append(actors, actor)
		if actor.declares() {
			expected--
		}
	}
	if expected != 0 {
		return nil, e.rosterMismatch(declarations)
	}
	var replacements []string
	for i := range declarations {
		if d := &declarations[i]; d.Action == "move" && d.ReplacementID != "" {
			replacements = append(replacements, d.ReplacementID)
		}
	}
	for i := range plans {
		p := &plans[i]
		p.stepsUp = slices.Contains(replacements, p.CharacterID)
		refusal := e.prepare(p)
		if refusal == nil && p.Action == "move" && p.ReplacementID != "" && !replacementFree(plans, i) {
			refusal = refuse("replacement_unavailable")
		}
		if refusal != nil {
			refused = append(refused, refusal.With("character", p.CharacterID))
		}
	}
	planned.plans = plans
	return planned, refused
}

func replacementFree(plans []plan, mover int) bool {
	id := plans[mover].ReplacementID
	for i := range plans {
		p := &plans[i]
		if i < mover && p.ReplacementID == id || p.CharacterID == id && (p.Action == "cast" || p.Move != "" && p.Move != "close") {
			return false
		}
	}
	return true
}

func (e *Encounter) rosterMismatch(declarations []crawl.Declaration) event.Rejections {
	refusal := refuse("roster_mismatch")
	refusal.Lists = map[string][]string{"expected": kernel.IDs(creatures(e.Declarers())), "declared": {}}
	for _, d := range declarations {
		refusal.Lists["declared"] = append(refusal.Lists["declared"], d.CharacterID)
	}
	return refusal.Only()
}

// prepare looks up a declaration's names, and makes its first check.
func (e *Encounter) prepare(p *plan) *event.Rejection {
	if p.TargetGroupID != "" {
		p.group = e.Group(p.TargetGroupID)
	}
	for _, id := range p.Targets {
		p.named = append(p.named, e.Fighter(id))
	}
	if refusal := e.check(p); refusal != nil {
		return refusal
	}
	return e.eachOption(p, func(option *catalog.Action, aim *kernel.Aim) *event.Rejection {
		return cmp.Or(e.w.CheckAction(option, kernel.ActionOwner(option, p.actor.Creature), aim), e.allows(p, option.ID))
	})
}

func (e *Encounter) eachOption(p *plan, visit func(*catalog.Action, *kernel.Aim) *event.Rejection) *event.Rejection {
	ids, args := p.Options, p.Args
	if p.GazeDefense != "" {
		const wireName = "gaze_defense"
		ids, args = append(slices.Clip(ids), wireName), args.With(wireName, tree.String(p.GazeDefense))
	}
	for i, id := range ids {
		option := e.w.Catalog.Action(id)
		if option == nil || !option.Option || slices.Contains(ids[:i], id) {
			return refuse("unknown_action").With("action", id)
		}
		if refusal := visit(option, &kernel.Aim{Args: args, InCombat: true}); refusal != nil {
			return refusal
		}
	}
	return nil
}

// check is the one validator: it runs when a round is accepted, and again as
// each action's turn comes.
func (e *Encounter) check(p *plan) (refusal *event.Rejection) {
	switch p.Action {
	case "hold":
	case "move":
		p.phase, refusal = movementPhase, e.checkMove(p)
	case "attack":
		refusal = e.checkAttack(p)
	case "hide":
		p.phase = movementPhase
		if p.actor.Skill("hide_in_shadows") == 0 || e.InMelee(p.actor) {
			refusal = refuse("cannot_hide")
		}
	case "cast":
		p.phase, refusal = magicPhase, e.checkCast(p)
	case "turn_undead":
		if p.phase, refusal = magicPhase, e.w.CheckTurn(p.actor.Creature); refusal == nil && !slices.ContainsFunc(e.enemies(p.actor), (*Fighter).onLine) {
			refusal = refuse("no_target")
		}
	case "use_item":
		if e.experimenting(p) {
			refusal = e.checkExperiment(p)
		} else {
			refusal = e.checkItem(p)
		}
	case "give_item":
		p.phase, refusal = magicPhase, e.checkGift(p)
	default:
		refusal = e.checkAdded(p)
	}
	switch {
	case refusal != nil:
		return refusal
	case p.Move != "" && p.Action != "move" && p.Action != "attack":
		return refuse("cannot_move")
	case p.BackStab && p.Action != "attack":
		return refuse("back_stab_not_melee")
	}
	return e.allows(p, p.Action)
}

// targetable reports whether the actor of p could name f.
func (p *plan) targetable(f *Fighter) bool {
	return f.present() && (f.Side == p.actor.Side || p.actor.Sees(f.Creature, f.Hidden)) &&
		(f.HeldBy == "" && p.actor.HeldBy == "" || f == p.actor || holds(f, p.actor))
}

// candidates returns the creatures that p is aimed at: those named, or a
// group's, nearest first.
func (e *Encounter) candidates(p *plan, into []*Fighter) ([]*Fighter, *event.Rejection) {
	for i, f := range p.named {
		switch {
		case f == nil || f.Gone:
			return nil, refuse("no_target")
		case f.Alive() && f.Side != p.actor.Side && f.unseen() && !p.targetable(f):
			return nil, refuse("invisible_target").With("target", p.named[i].ID)
		case f.Alive() && !p.targetable(f):
			return nil, refuse("no_target").With("group", f.GroupID)
		}
	}
	if p.named != nil {
		return p.named, nil
	}
	if p.group == nil || p.group.Gone() {
		return nil, refuse("unknown_group")
	}
	if into = nearestFirst(into, p.actor, p.group.fighters, p.targetable); len(into) == 0 {
		return nil, refuse("no_target").With("group", p.group.ID)
	}
	return into, nil
}

// nearest returns the first of p's candidates, and spares a large group the sorting.
func (e *Encounter) nearest(p *plan) (found *Fighter, _ *event.Rejection) {
	if p.named == nil && p.group != nil {
		least := math.MaxInt
		for _, f := range p.group.fighters {
			if feet := distance(p.actor, f); feet < least && p.targetable(f) {
				found, least = f, feet
			}
		}
	}
	if found != nil {
		return found, nil
	}
	all, refusal := e.candidates(p, nil)
	if refusal != nil {
		return nil, refusal
	}
	return all[0], nil
}

func (e *Encounter) checkMove(p *plan) *event.Rejection {
	switch p.Move {
	case "":
		return refuse("missing_move")
	case "close":
		if _, refusal := e.nearest(p); refusal != nil {
			return refusal
		}
	}
	if !p.actor.mobile() {
		return refuse("cannot_move")
	}
	if p.ReplacementID == "" {
		return nil
	}
	other := e.Fighter(p.ReplacementID)
	switch {
	case !e.InFrontRank(p.actor):
		return refuse("not_in_front_rank")
	case p.Move == "close" || other == nil || other.Side != p.actor.Side || other.Position != p.actor.Position || !other.mobile() || e.InFrontRank(other):
		return refuse("replacement_unavailable")
	}
	return nil
}

func (e *Encounter) checkGift(p *plan) *event.Rejection {
	if len(p.named) != 1 || p.named[0] == nil || p.named[0].Kind != kernel.Character {
		return refuse("no_target")
	}
	receiver := p.named[0]
	if receiver == p.actor {
		return event.Reject("exploration.give.same_member")
	}
	refusal := e.w.CheckPartWith(p.actor.Creature, []string{e.w.Canonical(p.ItemID)}, event.Coins{})
	if refusal == nil && (!receiver.present() || !e.withinReach(p.actor, receiver) || receiver.Side != p.actor.Side) {
		return refuse("no_target")
	}
	return refusal
}

// checkAdded checks an action of a pack, or of one of the actor's abilities.
func (e *Encounter) checkAdded(p *plan) *event.Rejection {
	if p.action == nil {
		grant, _ := p.actor.Granted(p.Action, "battle")
		p.action, p.owner = grant.Action, grant.Owner
	}
	if action := e.w.Catalog.Action(p.Action); p.action == nil && action != nil && !action.Option {
		p.action, p.owner = action, kernel.ActionOwner(action, p.actor.Creature)
	}
	if p.action == nil || p.owner.Effect != nil && p.owner.Effect.Ended {
		return refuse("unknown_action").With("action", p.Action)
	}
	p.phase, p.level = phase(slices.Index(phaseNames, p.action.Phase)), kernel.LevelOf(p.action, p.actor.Creature)
	aim, refusal := e.aim(p, &p.action.Power)
	if refusal != nil {
		return refusal
	}
	return cmp.Or(e.w.CheckAction(p.action, p.owner, &aim), e.checkTouch(p, &p.action.Power, &aim))
}
