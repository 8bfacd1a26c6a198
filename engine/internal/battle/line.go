// Package battle runs encounters: surprise, parley, pursuit and the rounds of a
// fight. Everyone stands on one line, and the package knows nothing of maps.
package battle

import (
	"math"
	"slices"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/lists"
)

const (
	reach      = catalog.MeleeReach
	rankDepth  = 5
	outOfSight = 120
	smallFight = 16 // fighters, who are quicker to search than to index
)

// A Fighter is a creature's place in an encounter.
type Fighter struct {
	*kernel.Creature `json:"-"`

	CreatureID  string `json:"id"`
	GroupID     string `json:"group_id"`
	Position    int    `json:"position"`
	Gone        bool   `json:"gone,omitempty"`
	HeldBy      string `json:"held_by,omitempty"` // it is apart: swallowed or carried off
	WonOver     bool   `json:"won_over,omitempty"`
	Routed      bool   `json:"routed,omitempty"`      // it has vanished from the fight
	Surrendered bool   `json:"surrendered,omitempty"` // and left its goods
	Hiding      bool   `json:"hiding,omitempty"`      // it has tried to hide
	Hidden      bool   `json:"hidden,omitempty"`      // and succeeded
	FiredRound  int    `json:"fired_round,omitempty"`
	JoinedRound int    `json:"joined_round,omitempty"`
	WasStanding bool   `json:"was_standing,omitempty"`

	Thrown []kernel.Thrown `json:"thrown,omitempty"`
	Braced string          `json:"braced,omitempty"` // against whom: one whose charge it has just stood to meet

	group   *Group
	exposed bool
	moved   bool // in this round
	itself  [1]*Fighter
	planAt  int // its index among the plans, if it has one
	turn    int // this round: 1 before the sides, -1 after them, or 0 with its own
}

// A Group is aimed at as one, and shares morale.
type Group struct {
	ID           string       `json:"id"`
	Side         kernel.Side  `json:"side"`
	Label        string       `json:"label"`
	LabelPlural  string       `json:"label_plural"`
	Members      bool         `json:"members,omitempty"` // it is the party itself
	Shared       kernel.Loot  `json:"shared,omitzero"`
	AtHome       bool         `json:"at_home,omitempty"` // what it shares is a hoard, which it leaves if it is driven off
	Nerve        kernel.Nerve `json:"nerve,omitzero"`
	DeathChecked bool         `json:"death_checked,omitempty"`
	HalfChecked  bool         `json:"half_checked,omitempty"`
	Broken       bool         `json:"broken,omitempty"`

	fighters []*Fighter
	moved    bool
}

// Fighters returns all who have been in the group, the dead too.
func (g *Group) Fighters() []*Fighter { return g.fighters }

// Creatures returns those of the group who are alive and on the line.
func (g *Group) Creatures() []*kernel.Creature {
	return creatures(slices.DeleteFunc(slices.Clone(g.fighters), func(f *Fighter) bool { return !f.present() }))
}

// Gone reports whether the group has left the line for good.
func (g *Group) Gone() bool {
	return !slices.ContainsFunc(g.fighters, (*Fighter).present) && slices.ContainsFunc(g.fighters, func(f *Fighter) bool { return f.Gone })
}

func (g *Group) count(holds func(*Fighter) bool) (count int) {
	for _, f := range g.fighters {
		if f.present() && holds(f) {
			count++
		}
	}
	return count
}

// Living is how many of the group are alive and on the line.
func (g *Group) Living() int { return g.count((*Fighter).present) }

func (g *Group) first() *Fighter {
	return lists.Find(g.fighters, (*Fighter).present)
}

// Exposed reports whether f is retreating or running, and so easier to hit.
func (f *Fighter) Exposed() bool { return f.exposed || f.running() }

func (f *Fighter) present() bool  { return f.Alive() && !f.Gone }
func (f *Fighter) onLine() bool   { return f.present() && f.HeldBy == "" }
func (f *Fighter) ready() bool    { return f.Able() && !f.Gone }
func (f *Fighter) unseen() bool   { return f.Hidden || !f.Can(catalog.BeingSeen) }
func (f *Fighter) standing() bool { return f.Able() && f.onLine() && !f.unseen() }
func (f *Fighter) running() bool  { return f.group.Broken || !f.Can(catalog.StandingGround) }
func (f *Fighter) mobile() bool   { return f.Can(catalog.Moving) && f.onLine() && f.Movement() > 0 }

// Visible reports whether anyone in the party can see a fighter.
func (e *Encounter) Visible(f *Fighter) bool {
	if f.Gone || f.Side == kernel.PartySide || !e.w.Listens(hook.ValueSight) {
		return !f.Gone && (f.Side == kernel.PartySide || !f.unseen())
	}
	return slices.ContainsFunc(e.w.Party, func(member *kernel.Creature) bool { return member.Alive() && member.Sees(f.Creature, f.Hidden) })
}

// alone returns a list of f alone, with no allocation.
func (f *Fighter) alone() []*Fighter {
	f.itself[0] = f
	return f.itself[:]
}

// forward is the direction along the line in which a side faces.
func forward(side kernel.Side) int {
	if side == kernel.PartySide {
		return 1
	}
	return -1
}

func distance(a, b *Fighter) int { return max(a.Position-b.Position, b.Position-a.Position) }

func (e *Encounter) order(side kernel.Side) *[]*Fighter {
	if side == kernel.PartySide {
		return &e.PartyLine
	}
	return &e.FoeLine
}

func (e *Encounter) friends(f *Fighter) []*Fighter { return *e.order(f.Side) }
func (e *Encounter) enemies(f *Fighter) []*Fighter { return *e.order(f.Side.Other()) }

func (e *Encounter) everyone(yield func(*Fighter) bool) {
	for _, line := range [...][]*Fighter{e.PartyLine, e.FoeLine} {
		for _, f := range line {
			if !yield(f) {
				return
			}
		}
	}
}

// Fighter returns the place of the creature with that id, or nil.
func (e *Encounter) Fighter(id string) *Fighter {
	if count := len(e.PartyLine) + len(e.FoeLine); count > smallFight {
		if e.byID == nil {
			e.byID = make(map[string]*Fighter, count)
			for f := range e.everyone {
				e.byID[f.CreatureID] = f
			}
		}
		return e.byID[id]
	}
	for f := range e.everyone {
		if f.CreatureID == id {
			return f
		}
	}
	return nil
}

// Group returns the group with that id, or nil.
func (e *Encounter) Group(id string) *Group {
	return lists.Find(e.Groups, func(g *Group) bool { return g.ID == id })
}

// rank is the row of its stack in which f stands, from 0. As a target, the
// unseen and the petrified ahead of it are no cover.
func (e *Encounter) rank(f *Fighter, asTarget bool) int {
	if e.Width == 0 {
		return 0
	}
	return e.ahead(f, asTarget, math.MaxInt) / e.Width
}

// foremost reports whether the rank of f is 0, without counting a deep stack.
func (e *Encounter) foremost(f *Fighter, asTarget bool) bool {
	return e.Width == 0 || e.ahead(f, asTarget, e.Width) < e.Width
}

func (e *Encounter) ahead(f *Fighter, asTarget bool, most int) (count int) {
	for _, other := range e.friends(f) {
		if other == f || count == most {
			break
		}
		if other.Position == f.Position && other.onLine() && (!asTarget || !other.unseen() && !other.Petrified()) {
			count++
		}
	}
	return count
}

// Rank is the row of its stack in which f stands, from 1.
func (e *Encounter) Rank(f *Fighter) int { return e.rank(f, false) + 1 }

// InFrontRank reports whether f is in the first row of its stack.
func (e *Encounter) InFrontRank(f *Fighter) bool { return f.onLine() && e.foremost(f, false) }

func holds(a, b *Fighter) bool { return a.HeldBy == b.CreatureID || b.HeldBy == a.CreatureID }

func (e *Encounter) reaches(a, b *Fighter) bool {
	return e.foremost(a, false) && e.withinReach(a, b) || holds(a, b) || a.Side == b.Side && e.withinReach(a, b)
}

// withinReach leaves out the rank of a.
func (e *Encounter) withinReach(a, b *Fighter) bool {
	return distance(a, b) <= reach && a.HeldBy == "" && b.HeldBy == "" && (a.Side == b.Side || e.foremost(b, true))
}

// shot is the distance for a missile or an area, depth included.
func (e *Encounter) shot(a, b *Fighter) int {
	return distance(a, b) + rankDepth*(e.rank(a, false)+e.rank(b, true))
}

// InMelee reports whether f is in a front rank, next to an enemy who stands.
func (e *Encounter) InMelee(f *Fighter) bool {
	for _, enemy := range e.enemies(f) {
		if distance(f, enemy) <= reach && enemy.standing() {
			return e.InFrontRank(f)
		}
	}
	return false
}

// front is the position of a side's foremost standing creature, if it has one.
func (e *Encounter) front(side kernel.Side) (position int, exists bool) {
	for _, f := range *e.order(side) {
		if f.standing() && (!exists || (f.Position-position)*forward(side) > 0) {
			position, exists = f.Position, true
		}
	}
	return position, exists
}

// limited holds a position short of the enemy's front.
func (e *Encounter) limited(side kernel.Side, position int) int {
	if front, exists := e.front(side.Other()); exists && (front-position)*forward(side) < reach {
		return front - reach*forward(side)
	}
	return position
}

// settle moves anyone who has just stood up, or reappeared, behind enemy lines.
func (e *Encounter) settle() {
	for f := range e.everyone {
		standing := f.standing()
		if standing && !f.WasStanding {
			f.Position = e.limited(f.Side, f.Position)
		}
		f.WasStanding = standing
		if f.HeldBy == "" {
			continue
		}
		if holder := e.Fighter(f.HeldBy); holder != nil && holder.present() {
			f.Position = holder.Position
		} else {
			f.HeldBy = ""
		}
	}
}

// nearestFirst returns those of fighters for whom keep holds, by distance from f.
func nearestFirst(into []*Fighter, f *Fighter, fighters []*Fighter, keep func(*Fighter) bool) []*Fighter {
	sorted := true
	for _, other := range fighters {
		if keep(other) {
			sorted = sorted && (len(into) == 0 || distance(f, into[len(into)-1]) <= distance(f, other))
			into = append(into, other)
		}
	}
	if !sorted {
		slices.SortStableFunc(into, func(a, b *Fighter) int { return distance(f, a) - distance(f, b) })
	}
	return into
}

// GroupDistance is the least distance between a group and a living member.
func (e *Encounter) GroupDistance(g *Group) int {
	least := -1
	for _, member := range e.PartyLine {
		if member.Kind != kernel.Character || !member.onLine() {
			continue
		}
		for _, f := range g.fighters {
			if feet := distance(member, f); f.Alive() && f.HeldBy == "" && (least < 0 || feet < least) {
				least = feet
			}
		}
	}
	return max(least, 0)
}

// Distance is the feet between two creatures, if both are on the line.
func (e *Encounter) Distance(a, b *kernel.Creature) (int, bool) {
	x, y := e.Fighter(a.ID), e.Fighter(b.ID)
	if x == nil || y == nil || x.Gone || y.Gone {
		return 0, false
	}
	return distance(x, y), true
}

// Reaches reports whether a could strike b.
func (e *Encounter) Reaches(a, b *kernel.Creature) bool {
	_, together := e.Distance(a, b)
	return together && e.reaches(e.Fighter(a.ID), e.Fighter(b.ID))
}

func creatures(fighters []*Fighter) []*kernel.Creature {
	return lists.Map(fighters, func(f *Fighter) *kernel.Creature { return f.Creature })
}
