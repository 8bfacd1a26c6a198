package play

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
)

// joinBattle meets the goblins with Osk as a caster who has some spells in mind.
func joinBattle(t *testing.T, class, spells string) player {
	t.Helper()
	p := sit(t, editedPack(t, `"magic_user"`, `"`+class+`"`+"\nlevel = 9", `spell_book = ["magic_missile"]`, spells), settings{})
	p.keys("e", "right", "right")
	p.sees("Fight a round")
	return p
}

func labels(entries []entry) []string { return each(entries, func(e entry) string { return e.label }) }

func TestASpellIsOneOrderThatOpensOnFoesFirst(t *testing.T) {
	p := joinBattle(t, "magic_user", "spell_book = [\"magic_missile\", \"charm_person\"]\nmemorized = [\"magic_missile\", \"charm_person\"]")
	p.keys("2")
	if casts := labels(matching(p.top().entries, "cast")); !slices.Equal(casts, []string{"Cast Magic Missile…", "Cast Charm Person…"}) {
		t.Errorf("the spells are listed as %q", casts)
	}
	p.pick("charm")
	if aims := labels(p.top().entries); !strings.Contains(aims[0], "Goblin") || !strings.Contains(aims[len(aims)-1], "Osk") {
		t.Errorf("the aims are %q", aims)
	}
	p.pick("goblin 2")
	p.sees("Osk: cast Charm Person on", "Goblin 2")
	p.keys("2")
	p.pick("missile goblin 3")
	if order := p.order(p.declarers()[1]).Label; order != "cast Magic Missile on Goblin 3" {
		t.Errorf("the order is %q", order)
	}
}

func TestAnAllyTakesAnOrderForOneRound(t *testing.T) {
	p := joinBattle(t, "cleric", `memorized = ["sticks_to_snakes"]`)
	p.pick("hild", "hold", "osk", "sticks")
	p.keys("a")
	if groups := p.groups(); len(groups) != 1 || groups[0].Label != "Goblin" {
		t.Errorf("the party is shown facing %+v", groups)
	}
	p.keys("o")
	p.sees("no order")
	p.pick("snake", "hold")
	p.sees(": hold")
	ordered := p.declared().Declarations
	if len(ordered) != 3 || ordered[2].CharacterID != p.round().Allies[0].CharacterID || ordered[2].Action != "hold" {
		t.Fatalf("the round is %+v", ordered)
	}
	p.keys("esc", "a")
	if left := p.declared().Declarations; len(left) != 2 || slices.ContainsFunc(p.story, func(told passage) bool { return told.tone == warning }) {
		t.Errorf("the next round is %+v, after:\n%s", left, p.picture())
	}
}

func TestACasterWhoConcentratesHoldsUnlessToldOtherwise(t *testing.T) {
	pack := editedPack(t, `"magic_user"`, "\"magic_user\"\nlevel = 9", `spell_book = ["magic_missile"]`, ready(`"conjure_elemental"`))
	harmless := "patch = \"goblin\"\nprevents = \"attacking\"\n" // so that nothing spoils the spell
	if err := errors.Join(os.MkdirAll(pack+"/monsters", 0o755), os.WriteFile(pack+"/monsters/goblin.toml", []byte(harmless), 0o644)); err != nil {
		t.Fatal(err)
	}
	p := sit(t, pack, settings{})
	p.keys("e", "right", "right")
	p.pick("hild", "hold", "osk", "conjure air")
	p.keys("a")
	p.sees("Air Elemental", "Osk: hold")
}

func TestASpellSaysWhatItDoesAndWhereItWent(t *testing.T) {
	spells := "level = 9\nspell_book = [\"knock\", \"teleport\"]\nmemorized = [\"knock\", \"teleport\"]"
	p := sit(t, editedPack(t, `spell_book = ["magic_missile"]`, spells), settings{})
	p.keys("e", "c")
	p.pick("teleport")
	p.sees("By default, town.")
	p.keys("esc")
	p.pick("knock") // there is one door, so nothing more is asked
	p.sees("Osk casts Knock on the east side.")
}
