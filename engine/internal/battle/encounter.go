package battle

import (
	"errors"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
)

// A Site is the game around an encounter.
type Site interface {
	// PassRounds moves the clock.
	PassRounds(n int)
	// Remain is told that an encounter is ending with some foes undefeated, and may take them out of play.
	Remain(e *Encounter)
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
	Width             int        `json:"width"`           // how many fight abreast, or 0 for no limit
	Stretch           int        `json:"scale,omitempty"` // see [Encounter.Scale]
	Opened            int        `json:"opened"`
	Cause             string     `json:"cause,omitempty"` // wandering, keyed, lair, placed or returning
	Stance            string     `json:"stance"`
	Retinue           bool       `json:"retinue,omitempty"` // leaders and the like come on top of the number
	Fought            bool       `json:"fought,omitempty"`  // since the stance was last set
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
	e.byID = nil
	if !g.Members {
		e.number()
	}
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
	e.announce(g, len(newcomers))
	if e.InBattle {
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
	c.Side = side
	if c.Kind == kernel.Character && side == kernel.PartySide {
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
