package story

import (
	"cmp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/pack/tree"
)

func (t *telling) tellEvents() {
	worth := event.Story(t.events)
	for t.at = 0; t.at < len(t.events); t.at++ {
		e := t.events[t.at]
		wanted := len(worth) > 0 && worth[0] == e
		if wanted {
			worth = worth[1:]
		}
		switch _, meal := e.(*event.Provisions); {
		case meal:
			t.tellMeals()
		case t.at == t.arrival:
			t.tellArrival(e.(*event.LocationEntered))
		case wanted && !t.spareShot(e) && !t.needlessOrder():
			folded := t.tellEvent(e)
			t.at, worth = t.at+folded, worth[folded:]
		}
	}
}

// tellEvent also tells of the events after e that differ only in their subject, and returns how many those are.
func (t *telling) tellEvent(e event.Event) (folded int) {
	field, subjects := t.alike(e)
	var change func(*tree.Node) *tree.Node
	if folded = max(len(subjects)-1, 0); folded > 0 {
		change = func(fields *tree.Node) *tree.Node { return fields.With(field, texts(subjects)) }
	}
	if used, ok := e.(*event.ItemUsed); ok && string(used.TargetID) == used.CharacterID { // nobody is named twice
		change = func(fields *tree.Node) *tree.Node { return fields.With("target_id", tree.String("")) }
	}
	line := event.Line{Text: t.describe(e, change), Kind: event.Prose, Visibility: e.Head().Visibility, Event: e}
	if moved, ok := e.(*event.PartyMoved); ok && moved.Narrative == "" {
		line.Kind = event.Footstep
	}
	if line.Text != "" {
		t.lines = append(t.lines, line)
	}
	if moved, ok := e.(*event.MovedOn); ok && moved.Code == "session.adventure.begun" && t.arrival >= 0 { // not in a recap
		t.lines = append(t.lines, t.Introduction()...)
	}
	if death, ok := e.(*event.Death); ok && t.loseLight(death.TargetID) {
		t.add(event.Prose, "told.light.fallen", text("character_id", death.TargetID))
	}
	return folded
}

// spareShot reports whether e is the spending of plain ammunition of which more is left.
func (t *telling) spareShot(e event.Event) bool {
	spent, ok := e.(*event.ItemConsumed)
	if !ok {
		return false
	}
	shooter, def := t.Game.World.Creature(spent.CharacterID), t.Game.World.Catalog.Item(spent.ItemID)
	return shooter != nil && def != nil && def.Has(catalog.Ammunition) && def.Magic == "" && shooter.Inventory.Find(def.ID) != nil
}

// needlessOrder reports whether the event that is being told is of an order that failed only because the battle was won.
func (t *telling) needlessOrder() bool {
	for i, e := range t.events[t.at:] {
		if code := e.Head().Code; code != "battle.melee.fizzled" && code != "battle.action.fizzled" {
			return i > 0 && code == "battle.ended.victory"
		}
	}
	return false
}

// loseLight reports whether a member who lies dead had a light.
func (t *telling) loseLight(id string) bool {
	c := t.Game.World.Creature(id)
	return c != nil && c.Kind == kernel.Character && !c.Alive() && t.deaths[id] == t.at && t.Game.Latest().BoreLight(id)
}

// alike returns the subjects of the run of events that can share a line with e.
func (t *telling) alike(e event.Event) (field string, subjects []string) {
	type likeness struct {
		header  event.Header
		outcome string
		amount  int
		clamped bool
	}
	split := func(e event.Event) (field, subject string, rest likeness) {
		switch e := e.(type) {
		case *event.XPAwarded:
			return "character_id", e.CharacterID, likeness{header: e.Header, amount: e.Gained, clamped: e.Clamped}
		case *event.SearchCompleted:
			if e.Found == nil {
				return "character_id", e.CharacterID, likeness{header: e.Header, outcome: e.Kind}
			}
		case *event.CreatureSurrendered:
			return "target_id", e.TargetID, likeness{header: e.Header}
		case *event.MonsterDefeated:
			return "monster_id", e.MonsterID, likeness{header: e.Header, outcome: e.Outcome, amount: e.XP}
		}
		return "", "", likeness{}
	}
	field, _, first := split(e)
	if field == "" || !strings.Contains(t.Messages[first.header.Code], "{"+field+":") { // a pack's own wording may have no plural
		return "", nil
	}
	for _, next := range t.events[t.at:] {
		_, subject, rest := split(next)
		if rest != first {
			break
		}
		subjects = append(subjects, subject)
	}
	return field, subjects
}

// tellMeals sums up all of the food and water at the first of it.
func (t *telling) tellMeals() {
	if t.fed {
		return
	}
	t.fed = true
	type need struct{ member, kind string }
	var needs []need
	meals, missed := map[need]int{}, map[need]int{}
	for _, e := range t.events[t.at:] {
		if p, ok := e.(*event.Provisions); ok {
			n := need{p.CharacterID, p.Kind}
			if meals[n]++; meals[n] == 1 {
				needs = append(needs, n)
			}
			if p.Code == "exploration.provisions.short" {
				missed[n]++
			}
		}
	}
	if len(missed) == 0 {
		t.add(event.Prose, "told.meals", (*tree.Node)(nil).With("days", tree.Int(meals[needs[0]])))
	}
	needs = slices.DeleteFunc(needs, func(n need) bool { return missed[n] == 0 })
	order := func(a, b need) int { return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(missed[a], missed[b])) }
	slices.SortStableFunc(needs, order)
	for len(needs) > 0 {
		first, members := needs[0], []string{}
		for ; len(needs) > 0 && order(needs[0], first) == 0; needs = needs[1:] {
			members = append(members, needs[0].member)
		}
		t.add(event.Prose, "told.fasting", text("kind", first.kind).With("character_ids", texts(members)).With("days", tree.Int(missed[first])))
	}
}

// tellEndings tells of the zones that are gone, and of the effects that have worn off.
func (t *telling) tellEndings() {
	var names []string
	zones, members := map[string]bool{}, map[string][]string{}
	for _, ending := range t.Game.Latest().Endings() {
		if !zones[ending.Name] && members[ending.Name] == nil {
			names = append(names, ending.Name)
		}
		if ending.MemberID == "" {
			zones[ending.Name] = true
		} else if !slices.Contains(members[ending.Name], ending.MemberID) {
			members[ending.Name] = append(members[ending.Name], ending.MemberID)
		}
	}
	for _, name := range names {
		if zones[name] {
			t.add(event.Prose, "told.zone.ended", text("name", name))
		} else {
			t.add(event.Prose, "told.effect.ended", text("name", name).With("character_ids", texts(members[name])))
		}
	}
}
