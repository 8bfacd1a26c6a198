package invariants_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// A secret is a difference between two games, and the way in which play reveals it.
type secret struct {
	one, other []edit
	revealedBy func(cmd crawl.Command, events []event.Event) bool
}

func by[E event.Event](_ crawl.Command, events []event.Event) bool { return has[E](events) }

func byTrap(_ crawl.Command, events []event.Event) bool {
	// Even a trap that stays still takes a roll, which shifts the dice that follow.
	return has[*event.Trap](events) || slices.ContainsFunc(eventsOf[*event.DetectionRolled](events), func(e *event.DetectionRolled) bool { return e.Kind == "trap_spring" })
}

func bySearch(_ crawl.Command, events []event.Event) bool {
	return slices.ContainsFunc(eventsOf[*event.SearchCompleted](events), func(e *event.SearchCompleted) bool { return len(e.Found) > 0 })
}

func byTheDoor(cmd crawl.Command, _ []event.Event) bool {
	switch cmd.(type) {
	case crawl.OpenDoor, crawl.ForceDoor, crawl.PickLock:
		return true
	}
	return false
}

func byUse(cmd crawl.Command, events []event.Event) bool {
	_, used := cmd.(crawl.UseItem)
	_, confiscated := cmd.(crawl.RemoveItem) // the referee names it by what it is
	round, _ := cmd.(crawl.ResolveBattleRound)
	return used || confiscated || has[*event.ItemIdentified](events) || has[*event.CurseRevealed](events) ||
		slices.ContainsFunc(round.Declarations, func(d crawl.Declaration) bool { return d.Action == "use_item" })
}

// byUseOrSave allows that players see the modifier on their own saving throws.
func byUseOrSave(cmd crawl.Command, events []event.Event) bool {
	return byUse(cmd, events) || has[*event.SavingThrowRolled](events)
}

func carrying(item string) []edit { return []edit{{partyFile, `"sword_plus_1"`, `"` + item + `"`}} }

var secrets = map[string]secret{
	"room trap":     {nil, []edit{{adventureFile, "\ntrap = { save = \"wands\", damage = \"1d4\" }", ""}}, byTrap},
	"treasure trap": {nil, []edit{{adventureFile, `, trap = { save = "death", damage = "1d6" }`, ""}}, byTrap},
	"secret door":   {nil, []edit{{adventureFile, "-S-", "---"}}, bySearch},
	"lock":          {nil, []edit{{adventureFile, "locked = true", "stuck = true"}}, byTheDoor},
	"potion":        {carrying("potion_of_healing"), carrying("potion_of_poison"), byUse},
	"curse":         {nil, carrying("sword_minus_1_cursed"), byUse},
	"ring":          {carrying("ring_of_protection"), carrying("ring_of_fire_resistance"), byUseOrSave},
	"hit points":    {[]edit{{monsterFile, "", "hp = 15"}}, []edit{{monsterFile, "", "hp = 24"}}, by[*event.Death]},
}

func TestSecretsStaySecretUntilPlayRevealsThem(t *testing.T) {
	t.Parallel()
	for name, secret := range secrets {
		t.Run(name, func(t *testing.T) {
			one, other := catalogWith(secret.one...), catalogWith(secret.other...)
			forAll(t, []string{"compared"}, func(w *walk) {
				w.begin(one)
				w.length, w.foes = w.length/3, []string{"brute"}
				twin := w.twin(other)
				for cmd := range w.commands() {
					w.same("a preview tells", encode(must(w.game.Preview(event.Player, cmd))), encode(must(twin.Preview(event.Player, cmd))))
					a, b := w.do(cmd), w.send(twin, cmd)
					if secret.revealedBy(cmd, slices.Concat(a.Events, b.Events)) {
						return
					}
					shown := shownToPlayers(w.game, a)
					if w.meet("compared"); strings.Contains(shown, "UNSEEN") {
						w.Fatalf("the players are told of a room that they cannot reach: %s", shown)
					}
					w.same("the players can tell", shown, shownToPlayers(twin, b))
				}
			})
		})
	}
}

// shownToPlayers is a result, in data and in words, with the view and the offers that follow it.
func shownToPlayers(s *session.Session, result session.Result) string {
	result.Events = event.ForPlayers(result.Events)
	parts := []string{encode(result), encode(must(s.View()))}
	for _, e := range result.Events {
		parts = append(parts, s.Describe(e))
	}
	for _, r := range result.Rejections {
		parts = append(parts, s.Explain(r))
	}
	for _, action := range must(s.Actions(event.Player)) {
		for _, offer := range action.Offers {
			parts = append(parts, offer.Label)
		}
		parts = append(parts, encode(action.Members))
	}
	return strings.Join(parts, "\n")
}
