package battle

import (
	"slices"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/internal/kernel"
)

// testMorale makes one check, if the group is one that checks.
func (e *Encounter) testMorale(g *Group, nerve *kernel.Nerve) {
	leader := g.first()
	if score, modifier := leader.Morale(); score > 0 && !e.w.CheckMorale(g.ID, leader.Creature, nerve, score, modifier) {
		e.w.Step(hook.InsteadRout, leader.Creature, &kernel.Moment{Source: leader.Creature, Target: leader.Creature}, func(*kernel.Moment) {
			g.Broken = true
			e.w.Emit(&event.MonsterFled{GroupID: g.ID})
		})
	}
}

func (g *Group) checksMorale() bool {
	return !g.Members && !g.Broken && g.count(func(f *Fighter) bool { return f.Able() && !f.running() }) > 0
}

// CheckMorale makes a group check at once, as some content asks, apart from the
// two passes that end its usual checks. It reports whether the group still fights.
func (e *Encounter) CheckMorale(f *Fighter) bool {
	if f.group.checksMorale() {
		e.testMorale(f.group, &kernel.Nerve{})
	}
	return !f.group.Broken && !f.Surrendered
}

// checkCowardice breaks a group that never fights.
func (e *Encounter) checkCowardice(g *Group) {
	if g.checksMorale() {
		if score, _ := g.first().Morale(); score > 0 && score <= 2 {
			e.testMorale(g, &g.Nerve)
		}
	}
}

func (e *Encounter) checkLosses(g *Group) {
	if g.DeathChecked && g.HalfChecked || !g.checksMorale() {
		return
	}
	dead, unable := 0, 0
	for _, f := range g.fighters {
		if !f.Able() {
			unable++
			if !f.Alive() {
				dead++
			}
		}
	}
	if dead > 0 && !g.DeathChecked {
		g.DeathChecked = true
		e.testMorale(g, &g.Nerve)
	}
	if 2*unable >= len(g.fighters) && !g.HalfChecked && g.checksMorale() {
		g.HalfChecked = true
		e.testMorale(g, &g.Nerve)
	}
}

// split parts those of a group who run from those who stay.
func (e *Encounter) split(g *Group) {
	if g.Members {
		return
	}
	leaves := (*Fighter).running
	if g.Broken {
		leaves = func(f *Fighter) bool { return !f.mobile() }
	}
	count := g.count(leaves)
	if count == 0 || count == g.Living() {
		return
	}
	apart := &Group{ID: e.w.NewID("group"), Side: g.Side, Label: g.Label, LabelPlural: g.LabelPlural}
	for _, f := range g.fighters {
		if f.present() && leaves(f) {
			apart.fighters = append(apart.fighters, f)
		}
	}
	for _, f := range apart.fighters {
		f.group, f.GroupID = apart, apart.ID
	}
	moved := func(f *Fighter) bool { return f.group == apart }
	line := e.order(g.Side)
	g.fighters, *line = slices.DeleteFunc(slices.Clone(g.fighters), moved), append(slices.DeleteFunc(slices.Clone(*line), moved), apart.fighters...)
	e.Groups = append(e.Groups, apart)
	if g.Broken {
		e.w.Emit(&event.MonstersLeftBehind{GroupID: apart.ID, SourceGroupID: g.ID, Count: count})
	} else {
		e.w.Emit(&event.MonsterFled{GroupID: apart.ID})
	}
}

// escape takes a running group off the line once it is out of sight.
func (e *Encounter) escape(g *Group) {
	sight := outOfSight * e.Scale()
	lingers := func(f *Fighter) bool {
		return !f.running() || slices.ContainsFunc(e.enemies(f), func(enemy *Fighter) bool { return enemy.present() && distance(f, enemy) <= sight })
	}
	if first := g.first(); first == nil || first.Kind == kernel.Character || g.count(lingers) > 0 {
		return
	}
	for _, f := range g.fighters {
		f.Gone = f.Alive()
	}
	e.w.Emit(&event.MonsterEscaped{GroupID: g.ID})
}
