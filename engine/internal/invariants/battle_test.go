package invariants_test

import (
	"slices"
	"testing"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
)

// actorOf returns who did, by their own power, what an event reports.
func actorOf(e event.Event) string {
	switch e := e.(type) {
	case *event.AttackRolled:
		return e.AttackerID
	case *event.SpellCast:
		return e.CasterID
	case *event.UndeadTurned:
		return e.CasterID
	case *event.MemberMoved:
		return e.CharacterID
	case *event.MemberWithdrew:
		return e.CharacterID
	case *event.ActionTaken:
		return e.ActorID
	case *event.HideAttempted:
		return e.CharacterID
	case *event.ItemUsed:
		return e.CharacterID
	case *event.ItemsGiven:
		return e.CharacterID
	case *event.ItemsDropped:
		return e.CharacterID
	case *event.Listened:
		return e.CharacterID
	case *event.SearchCompleted:
		return e.CharacterID
	case *event.Door:
		return string(e.CharacterID)
	}
	return ""
}

func TestEveryDeclarationHasAnOutcomeOrFizzles(t *testing.T) {
	forAll(t, []string{"outcome", "fizzle"}, func(w *walk) {
		for cmd := range w.commands() {
			result := w.do(cmd)
			round, fought := cmd.(crawl.ResolveBattleRound)
			if !fought || !result.Accepted {
				continue
			}
			w.checkNoBlowOnTheSlain(result.Events)
			for _, d := range round.Declarations {
				if fate := fateOf(d, result.Events); fate != "" {
					w.meet(fate)
				} else if d.Action != "hold" && d.Action != "move" && !has[*event.BattleEnded](result.Events) { // a move may be of no feet
					w.Fatalf("nothing came of %s in %s", encode(d), encode(result.Events))
				}
			}
		}
	})
}

func fateOf(d crawl.Declaration, events []event.Event) string {
	for _, e := range events {
		fizzled, _ := e.(*event.DeclarationFizzled)
		disrupted, _ := e.(*event.SpellDisrupted)
		switch {
		case actorOf(e) == d.CharacterID:
			return "outcome"
		case fizzled != nil && fizzled.ActorID == d.CharacterID && fizzled.Reason != "", disrupted != nil && disrupted.CasterID == d.CharacterID:
			return "fizzle"
		}
	}
	return ""
}

func (w *walk) checkNoBlowOnTheSlain(events []event.Event) {
	slain := map[string]bool{}
	for _, e := range events {
		switch e := e.(type) {
		case *event.Death:
			slain[e.TargetID] = true
		case *event.MonsterRevived:
			delete(slain, e.TargetID)
		case *event.AttackRolled:
			if slain[e.DefenderID] {
				w.Fatalf("%s attacks %s, who has just been slain", e.AttackerID, e.DefenderID)
			}
		}
	}
}

// helplessness holds, for each creature, the conditions that keep it from acting.
type helplessness map[string][]string

func (h helplessness) gain(id, condition string) {
	if slices.Contains([]string{"dead", "asleep", "paralysed", "petrified"}, condition) {
		h[id] = append(h[id], condition)
	}
}

func (h helplessness) lose(id, condition string) {
	h[id] = withoutOne(h[id], condition)
}

// withoutOne takes away one copy of a condition, since several effects may give it.
func withoutOne(conditions []string, condition string) []string {
	if i := slices.Index(conditions, condition); i >= 0 {
		return slices.Delete(conditions, i, i+1)
	}
	return conditions
}

func TestTheHelplessDoNotAct(t *testing.T) {
	forAll(t, []string{"struck helpless", "acted beside the helpless", "session.command.member_incapacitated"}, func(w *walk) {
		for cmd := range w.commands() {
			helpless := helplessness{}
			for _, c := range play.Behind(w.game).World.Creatures() {
				for _, held := range c.Conditions {
					helpless.gain(c.ID, held.Name)
				}
			}
			stranded := slices.ContainsFunc(play.Behind(w.game).World.Party, func(c *kernel.Creature) bool {
				return len(helpless[c.ID]) > 0 && !slices.Contains(helpless[c.ID], "dead") && !slices.Contains(helpless[c.ID], "petrified")
			})
			result := w.do(cmd)
			for _, refusal := range result.Rejections {
				w.meet(refusal.Code)
			}
			if _, walked := cmd.(crawl.MoveParty); walked && stranded && result.Accepted {
				w.Fatalf("the party walks on with %v", helpless)
			}
			if _, evading := cmd.(crawl.Evade); evading { // friends may empty anyone's purse for bait
				result.Events = slices.DeleteFunc(slices.Clone(result.Events), func(e event.Event) bool { return e.Head().Type == "items_dropped" })
			}
			w.followActors(helpless, result.Events)
		}
	})
}

func (w *walk) followActors(helpless helplessness, events []event.Event) {
	for _, e := range events {
		if actor := actorOf(e); len(helpless[actor]) > 0 {
			w.Fatalf("%s is %v, and acts: %s", actor, helpless[actor], encode(e))
		} else if actor != "" && len(helpless) > 0 {
			w.meet("acted beside the helpless")
		}
		switch e := e.(type) {
		case *event.ConditionGained:
			if helpless.gain(e.TargetID, e.Condition); len(helpless[e.TargetID]) > 0 && e.Condition != "dead" {
				w.meet("struck helpless")
			}
		case *event.ConditionRemoved:
			helpless.lose(e.TargetID, e.Condition)
		}
	}
}

// phases is what the events say has begun and not yet ended.
type phases struct{ encounter, battle, over bool }

func (p *phases) follow(w *walk, e event.Event) {
	turn := func(phase *bool, to bool) {
		if w.meet(e.Head().Type); *phase == to {
			w.Fatalf("%s comes twice, or ends what never began", e.Head().Code)
		}
		*phase = to
	}
	switch e.(type) {
	case *event.EncounterStarted:
		turn(&p.encounter, true)
	case *event.EncounterEnded:
		turn(&p.encounter, false)
	case *event.BattleStarted:
		turn(&p.battle, true)
	case *event.BattleEnded:
		turn(&p.battle, false)
	case *event.GameOver:
		turn(&p.over, true)
	}
}

func TestEachEndingHappensOnceAndPlayGoesOn(t *testing.T) {
	forAll(t, []string{"encounter_ended", "battle_ended", "game_over"}, func(w *walk) {
		var told phases
		w.foes = append([]string{"red_dragon", "basilisk", "purple_worm"}, w.foes...)
		for cmd := range w.commands() {
			result := w.do(cmd)
			if _, placed := cmd.(crawl.PlaceParty); placed && result.Accepted && told.over {
				return // the referee has reopened the game, to bring the fallen home
			}
			for _, e := range result.Events {
				told.follow(w, e)
			}
			g := play.Behind(w.game)
			shown := phases{g.Mode() == crawl.InEncounter || g.Mode() == crawl.InBattle, g.Mode() == crawl.InBattle, g.Mode() == crawl.GameOver}
			if told.over {
				told.encounter, told.battle = false, false // the end of the game ends all
			}
			if told != shown || shown.encounter != (g.Encounter() != nil) {
				w.Fatalf("the mode is %s, and the events say %+v", g.Mode(), told)
			}
			w.checkPlayGoesOn()
		}
	})
}

func (w *walk) checkPlayGoesOn() {
	g := play.Behind(w.game)
	for _, c := range g.World.Creatures() {
		if c.Alive() != (c.HP > 0) {
			w.Fatalf("%s has %d hp, and the conditions %v", c.ID, c.HP, c.Conditions)
		}
		if c.Side == kernel.MonsterSide && g.Encounter() == nil {
			w.Fatalf("%s outlasts its encounter", c.ID)
		}
	}
	if w.over() {
		return
	}
	if len(g.World.Party.Living()) == 0 {
		w.Fatal("everyone is dead, and the game goes on")
	}
	if len(must(w.game.Actions(event.Player))) == 0 {
		w.Fatalf("nothing can be done in mode %s", g.Mode())
	}
}
