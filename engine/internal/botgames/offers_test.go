package botgames_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/session"
)

const maud = "character-0001"

var enter = crawl.EnterDungeon{DungeonID: "bell_cellars"}

// after starts the veterans on the starter adventure, and sends commands that must be accepted.
func after(t *testing.T, commands ...crawl.Command) *session.Session {
	t.Helper()
	c := newCampaign(t)
	s := must(session.New(c.cat, must(content.Adventure(c.cat, "bell_cellars")), c.parties[0], dice.SeedOf(1)))
	for _, cmd := range commands {
		if result := must(s.Do(cmd)); !result.Accepted {
			t.Fatalf("%+v: %v", cmd, result.Rejections)
		}
	}
	return s
}

// listed returns the type of each action, and the label of each offer and declaration.
func listed(s *session.Session, role event.Visibility) (all []string) {
	for _, action := range must(s.Actions(role)) {
		all = append(all, action.CommandType)
		for _, offer := range crawl.Expand(action.Offers...) {
			all = append(all, offer.Label)
		}
		for _, member := range action.Members {
			for _, offer := range member.Expand() {
				all = append(all, offer.Label)
			}
		}
	}
	return all
}

func TestWhatIsOffered(t *testing.T) {
	orcs := crawl.SpawnMonsters{TemplateID: "orc", Count: dungeon.Count{CountFixed: 2}, DistanceFeet: 30}
	shield := crawl.GrantItem{CharacterID: maud, ItemID: "shield_plus_1", Quantity: 1}
	fortune := crawl.GrantCoins{CharacterID: maud, Coins: event.Coins{CP: 1_000_000_000}}
	for name, c := range map[string]struct {
		commands          []crawl.Command
		role              event.Visibility
		offered, withheld []string
	}{
		"the referee in town": {
			[]crawl.Command{shield}, event.Referee,
			[]string{"Maud: identify shield #2", "Complete the objective: Find the bell", "add_member"}, []string{"spawn_monsters", "activate_quest"},
		},
		"the referee in a fight": {[]crawl.Command{enter, orcs}, event.Referee, []string{"spawn_monsters"}, []string{"add_member", "place_party", "remove_member"}},
		"an unknown shield":      {[]crawl.Command{enter, shield}, event.Player, []string{"Maud: drop shield #2"}, []string{"Maud: use shield #2", "identify_item"}},
		"more than can be named": {[]crawl.Command{fortune, fortune}, event.Player, []string{"Maud: give 1000000000 cp to Orm"}, nil},
	} {
		all := listed(after(t, c.commands...), c.role)
		for _, label := range slices.Concat(c.offered, c.withheld) {
			if got := slices.Contains(all, label); got != slices.Contains(c.offered, label) {
				t.Errorf("%s: %q is listed: %v", name, label, got)
			}
		}
	}
}

func TestAFoeCanBePickedOut(t *testing.T) {
	s := after(t, enter, crawl.SpawnMonsters{TemplateID: "zombie", Count: dungeon.Count{CountFixed: 2}, DistanceFeet: 30})
	must(s.Do(crawl.EngageBattle{})) // refused if they have attacked already
	if all := listed(s, event.Player); !slices.Contains(all, "attack only Zombie 2") {
		t.Errorf("the offers are %q", all)
	}
}

func TestTheTempleOffersEachModeOfASpell(t *testing.T) {
	s := after(t)
	w := play.Behind(s).World
	must(w.Record(func() { w.GainCondition(w.Creature(maud), "paralysed") }))
	if all := listed(s, event.Player); !slices.Contains(all, "Maud: cure light wounds, to cure paralysis, at the temple (25 gp)") {
		t.Errorf("the offers are %q", all)
	}
}

func TestASheetShowsTraining(t *testing.T) {
	party := must(after(t).View()).Party
	thief, mage := party[3], party[4]
	if thief.Title != "Pilferer" || thief.Skills["open_locks"] != 55 || !slices.Equal(thief.Languages, []string{"common", "neutral"}) {
		t.Errorf("the thief is a %s with %v, and speaks %v", thief.Title, thief.Skills, thief.Languages)
	}
	if mage.SpellNames["fire_ball"] != "Fire Ball" || !slices.Equal(mage.SpellSlots, []int{3, 2, 2, 1}) {
		t.Errorf("the mage has %v, and the slots %v", mage.SpellNames, mage.SpellSlots)
	}
}

func TestASpellThatResistsDispellingIsNamed(t *testing.T) {
	s := after(t)
	w := play.Behind(s).World
	must(w.Record(func() { w.Cast(&kernel.Casting{Caster: w.Creature(maud), SpellID: "shield", Level: 1}) }))
	held := &event.MagicDispelled{CasterID: maud, SurvivingEffectIDs: []string{w.Creature(maud).Effects()[0].ID, "effect-0099"}}
	if err := event.Stamp(held); err != nil || !strings.Contains(s.Describe(held), "holds: Shield") || checkProse(s.Describe(held)) != nil {
		t.Errorf("got %q and %v", s.Describe(held), err)
	}
}
