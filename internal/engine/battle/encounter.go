package battle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/engine/hookpoint"
	"github.com/osr/osr/internal/engine/kernel"
)

// A Site is the game around an encounter.
type Site interface {
	// PassRounds moves the clock.
	PassRounds(n int)
	// Concluded is told of the foes' XP, and whether all of them were defeated.
	Concluded(xp int, cleared bool)
	// Walls returns the feet from the party to the walls at the two ends of the line.
	Walls() (behind, ahead int)
	// Lost is told that the party has been defeated.
	Lost()
	// Closed is told that the encounter is over.
	Closed()
}

// An Encounter is a meeting of two sides, from surprise to its end.
type Encounter struct {
	Groups            []*Group   `json:"groups"`
	PartyLine         []*Fighter `json:"party_line"` // in order
	FoeLine           []*Fighter `json:"foe_line"`
	Width             int        `json:"width"` // how many fight abreast, or 0 for no limit
	Opened            int        `json:"opened"`
	Cause             string     `json:"cause,omitempty"` // wandering, keyed, lair, placed or returning
	Stance            string     `json:"stance"`
	PartySurprised    bool       `json:"party_surprised,omitempty"`
	MonstersSurprised bool       `json:"monsters_surprised,omitempty"` // and not yet recovered
	InBattle          bool       `json:"in_battle,omitempty"`
	Round             int        `json:"round,omitempty"`
	Pursuit           *Pursuit   `json:"pursuit,omitempty"`
	Earned            int        `json:"earned,omitempty"` // XP for the slain whose bodies have left the line

	w           *kernel.World
	site        Site
	over        bool
	resolving   bool
	mustering   bool                // those who join are part of the meeting
	stanceGiven bool                // hooks cannot change it yet
	plans       []plan              // of the last check, and then of the round
	byID        map[string]*Fighter // in a large fight; nil when the line has changed
	offered     []*Fighter          // room for choosing a mark in one
}

// New lines up the party's side. Add the foes with [Encounter.AddGroup], then
// call [Encounter.Open].
func New(w *kernel.World, site Site, width int) *Encounter {
	e := &Encounter{Width: width, Opened: w.Now(), w: w, site: site}
	e.enlist(&Group{ID: "party", Side: kernel.PartySide, Label: "the party", LabelPlural: "the party", Members: true}, w.Party, 0)
	var allies []*kernel.Creature
	for _, c := range w.Creatures() {
		if c.Side == kernel.PartySide && c.Kind != kernel.Character && c.Alive() {
			allies = append(allies, c)
		}
	}
	if allies != nil {
		e.AddGroup(allies)
	}
	return e
}

// AddGroup puts some creatures of one side on the line, as a new group.
func (e *Encounter) AddGroup(members []*kernel.Creature) *Group {
	g := &Group{ID: e.w.NewID("group"), Side: members[0].Side, Label: "Adventurer", LabelPlural: "Adventurers"}
	g.nameAfter(members[0])
	e.enlist(g, members, 0)
	g.nameMixedAllies()
	return g
}

func (g *Group) nameMixedAllies() {
	if g.Side == kernel.PartySide && slices.ContainsFunc(g.fighters, func(f *Fighter) bool { return f.BareLabel() != g.fighters[0].BareLabel() }) {
		g.Label, g.LabelPlural = "Ally", "Allies"
	}
}

func (g *Group) nameAfter(c *kernel.Creature) {
	switch form := c.Form(); {
	case c.Kind == kernel.Character:
		g.Label, g.LabelPlural = c.Name, c.Name
	case c.Guise() != "":
		g.Label, g.LabelPlural = c.Guise(), c.Guise()
	case c.Kind == kernel.NPC && c.Name != c.Class().Name:
		g.Label, g.LabelPlural = c.Name, c.Name+"s"
	case form != nil:
		g.Label, g.LabelPlural = cmp.Or(form.Family, form.Name), form.Plural
	}
}

// Rename names each group after what its first creature now looks like.
func (e *Encounter) Rename() {
	for _, g := range e.Groups {
		if first := g.first(); first != nil && !g.Members {
			g.nameAfter(first.Creature)
			g.nameMixedAllies()
		}
	}
}

func (e *Encounter) enlist(g *Group, members []*kernel.Creature, position int) {
	if !slices.Contains(e.Groups, g) {
		e.Groups = append(e.Groups, g)
	}
	line, fighters := e.order(g.Side), make([]Fighter, len(members))
	*line, g.fighters = slices.Grow(*line, len(members)), slices.Grow(g.fighters, len(members))
	for i, c := range members {
		f := &fighters[i]
		*f = Fighter{Creature: c, CreatureID: c.ID, GroupID: g.ID, Position: position, JoinedRound: e.Round, group: g}
		f.WasStanding = f.standing()
		*line, g.fighters = append(*line, f), append(g.fighters, f)
	}
	if e.byID = nil; !g.Members {
		e.number()
	}
}

// namesakes goes by the group's label, except for allies, whose group is mixed.
func namesakes(a, b *Fighter) bool {
	if a.Side == kernel.PartySide || b.Side == kernel.PartySide {
		return a.Kind != kernel.Character && a.BareLabel() == b.BareLabel()
	}
	return a.Name == b.Name && a.group.Label == b.group.Label
}

// number tells creatures of one name apart.
func (e *Encounter) number() {
	var last *Fighter // to be numbered, and so the highest of its name
	for f := range e.everyone {
		if f.Kind == kernel.Character || f.Number > 0 {
			continue
		}
		if last != nil && namesakes(last, f) {
			f.Number, last = last.Number+1, f
			continue
		}
		highest, twins := 0, false
		for other := range e.everyone {
			if other != f && namesakes(other, f) {
				highest, twins = max(highest, other.Number), true
			}
		}
		if twins {
			f.Number, last = highest+1, f
		}
	}
}

// An Opening is the circumstances of a meeting.
type Opening struct {
	Cause     string // by default placed
	Distance  int    // in feet, or 0 to roll it
	SightLine int    // the most that a rolled distance can be
	Alert     bool   // the monsters cannot be surprised
	Heard     bool   // the party cannot be surprised
	Stance    string // in place of a reaction roll
	Mustered  func() // called once the groups have taken their final shape
}

// Open rolls surprise, distance and reaction, and plays on until the party can act.
func (e *Encounter) Open(o Opening) {
	e.Cause = cmp.Or(o.Cause, "placed")
	met := e.muster()
	if o.Mustered != nil {
		o.Mustered()
	}
	if !met {
		return
	}
	lit, partyChance := e.w.Scene.Lit(), 2
	if !lit && slices.ContainsFunc(e.w.Party, func(c *kernel.Creature) bool { return c.Alive() && c.Infravision() == 0 }) {
		partyChance = 3
	}
	monsters := e.rollSurprise(kernel.MonsterSide, 2, (o.Alert || lit) && !slices.ContainsFunc(e.w.Party, unnoticed))
	party := e.rollSurprise(kernel.PartySide, partyChance, o.Heard)
	e.MonstersSurprised, e.PartySurprised = monsters && !party, party && !monsters
	if o.Distance == 0 {
		o.Distance = max(min(10*dice.D(2, 6).Total(e.w.Dice.Of(dice.Encounter)), o.SightLine), 10)
	}
	started := &event.EncounterStarted{DistanceFeet: max(o.Distance, reach), PartySurprised: e.PartySurprised, MonstersSurprised: e.MonstersSurprised}
	for _, f := range e.FoeLine {
		f.Position = started.DistanceFeet
	}
	var counted []string
	for _, g := range e.Groups {
		if g.Side == kernel.MonsterSide && len(g.fighters) > 0 {
			counted = append(counted, strconv.Itoa(len(g.fighters))+" × "+g.Label)
			started.GroupLabels, started.GroupLabelsPlural = append(started.GroupLabels, g.Label), append(started.GroupLabelsPlural, g.LabelPlural)
			started.GroupCounts, started.Count = append(started.GroupCounts, len(g.fighters)), started.Count+len(g.fighters)
		}
	}
	started.MonsterName, started.MonsterNamePlural = started.GroupLabels[0], started.GroupLabelsPlural[0]
	started.Summary = strings.Join(counted, ", ")
	e.w.Emit(started)
	e.stanceGiven = o.Stance != ""
	e.w.Broadcast(hookpoint.OnEncounterStart, "")
	if e.stanceGiven = false; e.over || e.w.Party.Fallen() {
		return
	}
	if o.Stance = cmp.Or(o.Stance, e.Stance); o.Stance == "" {
		e.React(nil)
	} else {
		e.SetStance(o.Stance)
	}
	if e.Stance == "attacks" {
		e.StartBattle()
	} else if e.PartySurprised {
		e.Beat()
	}
	e.PartySurprised = false
}

// muster lets each group bring its leaders and companions. If that leaves
// nobody to meet, there is no encounter, and it reports false.
func (e *Encounter) muster() bool {
	if !e.w.Listens(hookpoint.OnMuster) {
		return true
	}
	e.mustering = true
	for _, g := range e.Groups {
		if first := g.first(); first != nil && g.Side == kernel.MonsterSide {
			e.w.Fire(hookpoint.OnMuster, first.Creature, &kernel.Moment{Source: first.Creature, Target: first.Creature, Name: e.Cause, Details: &kernel.Details{Targets: g.Creatures()}})
		}
	}
	if e.mustering = false; len(e.FoeLine) == 0 {
		e.Abandon()
	}
	e.Rename()
	return !e.over
}

func unnoticed(c *kernel.Creature) bool { return c.Alive() && c.Value(hookpoint.ValueNoticed, 1) == 0 }

// Mustering reports whether the strangers are still gathering, and have yet to be seen.
func (e *Encounter) Mustering() bool { return e.mustering }

func (e *Encounter) rollSurprise(side kernel.Side, chance int, exempt bool) bool {
	base, changed := chance, false
	for _, f := range *e.order(side.Other()) {
		if own := f.Value(hookpoint.ValueSurprise, base); f.present() && own != base && (!changed || own > chance) {
			chance, changed = own, true
		}
	}
	var leader *kernel.Creature
	base = chance
	for _, f := range *e.order(side) {
		if f.present() {
			chance, leader = min(chance, f.Value(hookpoint.ValueSurprised, base)), cmp.Or(leader, f.Creature)
		}
	}
	rolled := &event.SurpriseRolled{Side: string(side), Threshold: chance}
	if !exempt {
		m := kernel.Moment{Source: leader, Target: leader, Name: string(side), Stream: e.w.Dice.Of(dice.Encounter), Dice: dice.D(1, 6), Needed: chance}
		m.RollUnder(true)
		e.w.Roll(hookpoint.RollSurprise, leader, &m)
		rolled.Threshold, rolled.Roll, rolled.Surprised = m.Needed+m.Bonus(), event.Some(m.Natural), m.Passed()
	}
	e.w.Emit(rolled)
	return rolled.Surprised
}

// React rolls the strangers' reaction afresh, to a speaker or for nil to nobody.
func (e *Encounter) React(speaker *kernel.Creature) {
	var stranger *kernel.Creature
	if i := slices.IndexFunc(e.FoeLine, (*Fighter).present); i >= 0 {
		stranger = e.FoeLine[i].Creature
	}
	modifier := 0
	if speaker != nil {
		modifier = e.w.System.Scores.Reaction.At(speaker.Score(catalog.CHA))
	}
	e.SetStance(e.w.RollReaction(stranger, speaker, modifier))
}

// SetStance changes the strangers' attitude.
func (e *Encounter) SetStance(stance string) {
	if stance != e.Stance && !e.stanceGiven {
		e.Stance = stance
		e.w.Emit(&event.StanceChanged{Stance: stance})
	}
}

// passRound reports whether the encounter goes on after a round.
func (e *Encounter) passRound() bool {
	e.site.PassRounds(1)
	return !e.over && !e.w.Party.Fallen()
}

// Beat closes a round in which the party has acted without fighting.
func (e *Encounter) Beat() {
	if e.over || e.InBattle {
		return
	}
	if e.Pursuit != nil {
		e.Chase("")
		return
	}
	switch {
	case !e.passRound():
	case !slices.ContainsFunc(e.FoeLine, (*Fighter).threatens):
		e.End("victory", false)
	case e.MonstersSurprised:
		e.MonstersSurprised = false
	case e.Stance == "uncertain":
		if e.React(nil); e.Stance == "attacks" {
			e.StartBattle()
		}
	case e.Stance == "hostile", e.Stance == "attacks":
		e.StartBattle()
	}
}

// Parley has a member speak to the strangers.
func (e *Encounter) Parley(speaker *kernel.Creature) {
	if e.React(speaker); e.Stance == "attacks" {
		e.StartBattle()
	} else {
		e.Beat()
	}
}

// Provoke closes a round in which the party has worked something harmful on the strangers.
func (e *Encounter) Provoke() {
	if !e.over && e.Pursuit == nil {
		e.SetStance("attacks")
	}
	e.Beat()
}

// Turn has a cleric turn the undead before any battle.
func (e *Encounter) Turn(cleric *kernel.Creature) {
	e.turn(e.Fighter(cleric.ID))
	if e.MonstersSurprised = false; !e.passRound() {
		return
	}
	if !slices.ContainsFunc(e.FoeLine, func(f *Fighter) bool { return f.present() && !f.Has("turned") }) {
		e.End("turned", false)
		return
	}
	e.SetStance("attacks")
	e.StartBattle()
}

func (e *Encounter) turn(cleric *Fighter) {
	e.w.Turn(cleric.Creature, creatures(slices.DeleteFunc(slices.Clone(e.enemies(cleric)), func(f *Fighter) bool { return !f.onLine() })))
}

// Join brings newcomers onto the line: at a distance from the party, or else
// beside their maker, and in its group if asked. They act from the next round.
func (e *Encounter) Join(newcomers []*kernel.Creature, feet int, maker *kernel.Creature, sameGroup bool) *Group {
	side, position := newcomers[0].Side, 0
	if front, exists := e.front(side); exists {
		position = front
	}
	var beside *Fighter
	if maker != nil {
		beside = e.Fighter(maker.ID)
	}
	if feet > 0 {
		position = e.foremostMember() + feet
	} else if beside != nil {
		position = beside.Position
	}
	if !e.mustering {
		position = e.limited(side, position)
	}
	if newcomers[0].Kind == kernel.Character && side == kernel.PartySide {
		e.enlist(e.Groups[0], newcomers, position)
		return e.Groups[0]
	}
	if sameGroup && beside != nil && !beside.group.Members {
		e.enlist(beside.group, newcomers, position)
		e.announce(beside.group, len(newcomers))
		return beside.group
	}
	g := e.AddGroup(newcomers)
	for _, f := range g.fighters {
		f.Position = position
	}
	if e.announce(g, len(newcomers)); e.InBattle {
		e.checkCowardice(g)
	}
	return g
}

func (e *Encounter) foremostMember() (position int) {
	found := false
	for _, f := range e.PartyLine {
		if f.Kind == kernel.Character && f.onLine() && (!found || f.Position > position) {
			position, found = f.Position, true
		}
	}
	return position
}

func (e *Encounter) announce(g *Group, count int) {
	if e.mustering {
		return
	}
	e.w.Emit(&event.EncounterGroupJoined{
		GroupID: g.ID, Label: g.Label, LabelPlural: g.LabelPlural, Count: count, DistanceFeet: e.GroupDistance(g), Side: string(g.Side),
	})
}

// Leave takes a creature off the line, as if it had never been there. A slain foe still counts.
func (e *Encounter) Leave(c *kernel.Creature) {
	f := e.Fighter(c.ID)
	if f == nil {
		return
	}
	if !f.Alive() && f.Side == kernel.MonsterSide && f.Kind != kernel.Character {
		e.Earned += e.report(f, "slain")
		f.Worth = new(0)
	}
	line := e.order(f.group.Side)
	isIt := func(other *Fighter) bool { return other == f }
	*line, f.group.fighters = slices.DeleteFunc(slices.Clone(*line), isIt), slices.DeleteFunc(slices.Clone(f.group.fighters), isIt)
	e.byID = nil
	f.Gone = true // for any plan that names it
}

// ChangeSide moves a creature to a side. It loses its action this round.
func (e *Encounter) ChangeSide(c *kernel.Creature, side kernel.Side) {
	old := e.Fighter(c.ID)
	if old == nil || old.Gone || c.Side == side {
		return
	}
	e.Leave(c)
	g := e.Groups[0]
	if c.Side = side; c.Kind == kernel.Character && side == kernel.PartySide {
		e.enlist(g, []*kernel.Creature{c}, 0)
	} else {
		g = e.AddGroup([]*kernel.Creature{c})
	}
	f := e.Fighter(c.ID)
	f.Position, f.WonOver = e.limited(side, old.Position), side == kernel.PartySide && c.Kind != kernel.Character
	e.announce(g, 1)
}

// Push moves a creature forward, short of the enemy's front, or for negative feet back.
func (e *Encounter) Push(f *Fighter, feet int) {
	f.Position = e.limited(f.Side, f.Position+feet*forward(f.Side))
	e.w.Emit(&event.GroupMoved{GroupID: f.GroupID, DistanceFeet: e.GroupDistance(f.group)})
}

// Link checks an encounter that was read from a save, and makes it playable.
func (e *Encounter) Link(w *kernel.World, site Site) error {
	e.w, e.site = w, site
	if len(e.Groups) == 0 || slices.Contains(e.Groups, nil) || !e.Groups[0].Members || e.Width < 0 || e.InBattle && e.Pursuit != nil {
		return errors.New("its groups, width or phase are not possible")
	}
	for _, g := range e.Groups {
		if err := w.LinkLoot(&g.Shared); err != nil {
			return err
		}
	}
	for _, side := range [...]kernel.Side{kernel.PartySide, kernel.MonsterSide} {
		for _, f := range *e.order(side) {
			if f == nil {
				return errors.New("a fighter is missing")
			}
			if f.Creature, f.group = w.Creature(f.CreatureID), e.Group(f.GroupID); f.Creature == nil || f.group == nil || f.Side != side || f.group.Side != side {
				return fmt.Errorf("%s is not in play, or not in a group of its side", f.CreatureID)
			}
			f.group.fighters = append(f.group.fighters, f)
		}
	}
	for _, member := range w.Party {
		if e.Fighter(member.ID) == nil {
			return fmt.Errorf("%s is not on the line", member.ID)
		}
	}
	return nil
}
