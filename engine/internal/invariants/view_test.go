package invariants_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

func TestOffersAndPreviewsAgreeWithTheEngine(t *testing.T) {
	forAll(t, []string{"offer", "declaration", "withheld", "search", "move_party", "give_items", "cast_spell", "spawn_monsters"}, func(w *walk) {
		for cmd := range w.commands() {
			view, actions := w.view(), must(w.game.Actions(event.Referee))
			if action := pick(w, actions); len(action.Offers) > 0 && action.CommandType != "undo" { // undo never crosses a load
				w.tryOnCopy(view, w.anyOffer(action))
			}
			preview, kind := must(w.game.Preview(event.Referee, cmd)), crawl.TypeOf(w.game.Catalog(), cmd)
			step := bot.Step{View: view, Command: cmd, Result: w.do(cmd)}
			listed := slices.ContainsFunc(actions, func(a crawl.Action) bool { return a.CommandType == kind.Name })
			switch {
			case step.Result.Accepted && (!preview.Accepted || !listed):
				w.Fatalf("%s is accepted; listed: %v, preview: %s", kind.Name, listed, encode(preview))
			case step.Result.Accepted:
				w.meet(kind.Name)
			case step.Foreseeable() != nil:
				w.meet("withheld")
				w.same("the preview gives other reasons", encode(step.Foreseeable()), encode(preview.Rejections))
			}
		}
	})
}

func (w *walk) anyOffer(action crawl.Action) crawl.Command {
	if action.Members == nil {
		w.meet("offer")
		return pick(w, action.Offers).Command
	}
	var round crawl.ResolveBattleRound
	chooser := w.rand.IntN(len(action.Members))
	for i, member := range action.Members {
		choice := crawl.Declaration{CharacterID: member.CharacterID, Action: "hold"}
		if i == chooser {
			choice = pick(w, member.Offers).Declaration
		}
		round.Declarations = append(round.Declarations, choice)
	}
	w.meet("declaration")
	return round
}

func (w *walk) tryOnCopy(view *crawl.View, cmd crawl.Command) {
	if err := (bot.Step{View: view, Command: cmd, Result: w.send(reload(w.game), cmd)}).Misled(); err != nil {
		w.Fatalf("%s: %v", must(crawl.MarshalCommand(cmd)), err)
	}
}

// A sheet is what a client that hears only the players' events knows of a member.
type sheet struct {
	hp, maxHP, level, xp int
	conditions           []string
	stale                bool // an event has left some figures to the view
}

// A client folds the players' events into the view that it began with.
type client struct {
	order  []string
	sheets map[string]*sheet
	inTown bool
}

func newClient(view *crawl.View) *client {
	c := &client{sheets: map[string]*sheet{}, inTown: view.Here == nil}
	for _, m := range view.Party {
		c.order, c.sheets[m.ID] = append(c.order, m.ID), &sheet{m.CurrentHP, m.MaxHP, m.Level, m.XP, slices.Clone(m.Conditions), false}
	}
	return c
}

func (c *client) of(id string) *sheet { return cmp.Or(c.sheets[id], &sheet{}) }

func (c *client) hear(e event.Event) {
	switch e := e.(type) {
	case *event.DamageDealt:
		c.of(e.TargetID).hp = max(c.of(e.TargetID).hp-e.Amount, 0)
	case *event.HealingApplied:
		c.of(e.TargetID).hp += e.Amount
	case *event.Death:
		c.of(e.TargetID).hp = 0
	case *event.XPAwarded:
		c.of(e.CharacterID).xp += e.Gained
	case *event.LeveledUp:
		s := c.of(e.CharacterID)
		if s.level, s.maxHP = e.LevelAfter, s.maxHP+e.HPGained; !slices.Contains(s.conditions, "dead") {
			s.hp += e.HPGained
		}
	case *event.LevelDrained:
		c.of(e.TargetID).stale = true
	case *event.MemberAdded:
		c.order, c.sheets[e.CharacterID] = append(c.order, e.CharacterID), &sheet{stale: true}
	case *event.ConditionGained:
		c.of(e.TargetID).conditions = append(c.of(e.TargetID).conditions, e.Condition)
	case *event.ConditionRemoved:
		s := c.of(e.TargetID)
		s.conditions = withoutOne(s.conditions, e.Condition)
	case *event.PartyReordered:
		c.order = e.Order
	case *event.LocationEntered:
		c.inTown = e.LocationKind == "town"
	}
}

func (c *client) String() string {
	text := fmt.Sprintln("in town:", c.inTown)
	for _, id := range c.order {
		s := c.sheets[id]
		text += fmt.Sprintf("%s: %d/%d hp, level %d, %d xp, %v\n", id, s.hp, s.maxHP, s.level, s.xp, slices.Compact(slices.Sorted(slices.Values(s.conditions))))
	}
	return text
}

func TestEventsAddUpToTheView(t *testing.T) {
	forAll(t, []string{"damage_dealt", "xp_awarded", "condition_gained", "party_moved"}, func(w *walk) {
		c := newClient(w.view())
		for cmd := range w.commands() {
			events := event.ForPlayers(w.do(cmd).Events)
			for _, e := range events {
				w.meet(e.Head().Type)
				c.hear(e)
			}
			view := w.view()
			shown := newClient(view)
			for id, s := range c.sheets {
				if fresh := shown.sheets[id]; s.stale {
					*s = sheet{fresh.hp, fresh.maxHP, fresh.level, fresh.xp, s.conditions, false}
				}
			}
			w.same("the events and the view differ", c.String(), shown.String())
			if moves := eventsOf[*event.PartyMoved](events); moves != nil {
				last := moves[len(moves)-1]
				w.same("the party is elsewhere", fmt.Sprintf("%d,%d %s", last.X, last.Y, last.Facing), fmt.Sprintf("%s %s", view.Location.Position, view.Location.Facing))
			}
		}
	})
}
