package rules_test

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/rules"
)

func second[T any](_ T, err error) error { return err }

func TestRefusalsAreRejectionsAndChangeNothing(t *testing.T) {
	w := fighters("Hild", "Dead")
	hild, dead, skeleton := w.Party()[0], w.Party()[1], must(w.Spawn("skeleton"))
	mab := must(w.Join(catalog.Sheet{Name: "Mab", ClassID: "magic_user", MaxHP: 4, Scores: twelves, SpellBook: []string{"magic_missile"}, Memorized: []string{"magic_missile"}}))
	must(w.Apply(dead, catalog.Outcome{Kill: &catalog.Kill{}}))
	w.Events()
	missile := event.PreparedSpell{SpellID: "magic_missile"}
	for name, err := range map[string]error{
		"the dead attack":       second(w.Attack(dead, skeleton)),
		"a fighter turns":       w.TurnUndead(hild, skeleton),
		"a fighter casts":       w.Cast(hild, missile, "", skeleton),
		"an unknown spell":      w.Cast(mab, event.PreparedSpell{SpellID: "zap"}, "", skeleton),
		"an unknown mode":       w.Cast(mab, missile, "sideways", skeleton),
		"no target":             w.Cast(mab, missile, ""),
		"an unknown class":      second(w.Create(catalog.Draft{Name: "Bo", ClassID: "jester"}, twelves)),
		"a dwarf of little CON": second(w.Create(catalog.Draft{Name: "Bo", ClassID: "dwarf"}, catalog.Scores{STR: 9, INT: 9, WIS: 9, DEX: 9, CON: 3, CHA: 9})),
	} {
		if _, ok := errors.AsType[*event.Rejection](err); !ok {
			t.Errorf("%s: got %v, and no rejection", name, err)
		}
	}
	if events := w.Events(); len(events) > 0 {
		t.Errorf("refusals gave the events %v", events)
	}
	if err := w.Cast(mab, missile, "", skeleton); err != nil {
		t.Errorf("the spell was lost: %v", err)
	}
}

func TestMistakesAreErrorsThatNameTheCause(t *testing.T) {
	w := fighters("Hild", "Odo")
	hild, stranger := w.Party()[0], fighters("Hild").Party()[0]
	heavy := catalog.DefaultRules()
	heavy.Encumbrance = "heavy"
	for _, mistake := range []struct {
		err  error
		want string
	}{
		{second(w.Spawn("jabberwock")), "jabberwock"},
		{second(w.RollTreasure("zz")), "zz"},
		{second(w.RollSave(hild, "boredom", 0)), "boredom"},
		{second(w.SpawnAdventurers(0, false)), "from 1 to"},
		{second(w.SpawnAdventurers(catalog.MaxGroup+1, false)), "from 1 to"},
		{second(w.Join(catalog.Sheet{Name: "Bo", ClassID: "jester", MaxHP: 1, Scores: twelves})), "jester"},
		{second(w.Apply(hild, catalog.Outcome{Effect: &catalog.Effect{}})), "catalog"},
		{second(w.Attack(hild, stranger)), "not in this world"},
		{second(w.Figures(rules.Creature{})), "not in this world"},
		{second(w.CheckMorale(stranger)), "not in this world"},
		{second(w.RollReaction(stranger, 0)), "not in this world"},
		{w.TurnUndead(hild, rules.Creature{}), "not in this world"},
		{w.Reorder(hild.ID(), hild.ID()), "once"},
		{second(w.Party().Ranks(0)), "1 wide"},
		{w.Advance(-1), "back"},
		{second(rules.NewWorld(srd, heavy, dice.SeedOf(1))), "encumbrance"},
	} {
		if mistake.err == nil || !strings.Contains(mistake.err.Error(), mistake.want) {
			t.Errorf("want %q, got %v", mistake.want, mistake.err)
		}
	}
	if party := w.Party(); len(party) != 2 || party[0] != hild || w.Now() != 0 {
		t.Errorf("the party is %v, at round %d", party, w.Now())
	}
}

func TestAFailingScriptIsAnErrorAtItsLine(t *testing.T) {
	cat := must(content.Load(fstest.MapFS{
		"pack.toml":      {Data: []byte(`name = "bog"`)},
		"rules/jinx.lua": {Data: []byte(`return osr.rule { before = { save = function() error("jinxed") end } }`)},
	}))
	w := must(rules.NewWorld(cat, catalog.DefaultRules(), dice.SeedOf(1)))
	_, err := w.RollSave(must(w.Spawn("orc")), "death", 0)
	if _, refused := errors.AsType[*event.Rejection](err); err == nil || refused || !strings.Contains(err.Error(), "jinx.lua:1") {
		t.Errorf("got %v", err)
	}
}
