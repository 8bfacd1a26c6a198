package scripting_test

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/scripting"
)

func rehearse(t *testing.T, hooks string) content.Problems {
	t.Helper()
	cat, err := content.Load(fstest.MapFS{
		"pack.toml":    {Data: []byte(`name = "mine"`)},
		"rules/it.lua": {Data: []byte("return osr.rule { state = { kills = 0 },\n" + hooks + " }")},
	})
	if err != nil {
		t.Fatal(err)
	}
	return scripting.Rehearse(cat)
}

func onHit(body string) string { return "on = { hit = function(me, hit) " + body + " end }" }

func TestACallThatMustFailIsFoundWithoutRunningIt(t *testing.T) {
	for hooks, want := range map[string]string{
		onHit(`hit.target:is("gobblin")`):                                     `did you mean "goblin"?`,
		onHit(`local function f(who) return who:is { me.id, "gobblin" } end`): `did you mean "goblin"?`,
		onHit(`hit.target:attach { kondition = "blind", duration = me.id }`):  `did you mean "condition"?`,
		onHit(`hit.target:attach { every = "1 turn" }`):                       `"every" would do nothing`,
		onHit(`hit.target:attach { on = { tick = function() end } }`):         "only data",
		onHit(`hit.target:damage(hit.amount, { type = "fier" })`):             `did you mean "fire"?`,
		onHit(`hit.target:heal("1dd6")`):                                      "not dice",
		onHit(`hit.target:heal()`):                                            "got nothing",
		onHit(`hit.target:save("poison")`):                                    "not allowed",
		onHit(`hit.target:cast("fireball")`):                                  `did you mean "fire_ball"?`,
		onHit(`hit.item:spend("charges", -1)`):                                "want 0 or more",
		onHit(`game:roll_table("nowhere")`):                                   "not among the tables",
		onHit(`game:rule("encumberance")`):                                    `did you mean "encumbrance"?`,
		onHit(`hit:modify(1)`):                                                "would do nothing in on.hit",
		onHit(`me.state.kils = 1`):                                            `state has nothing called "kils"`,
		onHit(`game:tell(me.params.text)`):                                    `params has nothing called "text"`,
		`allow = { attack = { function(me) me.subject:heal(1) end } }`:        "this hook can only read",
	} {
		if problems := rehearse(t, hooks); len(problems) != 1 || problems[0].Line != 2 || !strings.Contains(problems.Error(), want) {
			t.Errorf("%s\ngot %v\nwant %s", hooks, problems, want)
		}
	}
}

func TestWhatOnlyPlayCanTellIsPassed(t *testing.T) {
	for _, body := range []string{
		`hit.target:spawn { monster = me.id, count = #hit.rolls }`,
		`hit.target:attach { modify = me.state.kills, abilities = { me.id } }`,
		`hit.target:damage(unpack { 1, { type = "fire" } })`,
		`local own = {} function own:heal(a, b, c) end own:heal(1, 2, 3)`,
		`local function f(text) return text:find("x", 1, true) end`,
	} {
		if problems := rehearse(t, onHit(body)); problems != nil {
			t.Errorf("%s\n%v", body, problems)
		}
	}
}

func TestTheBuiltInPacksSpellOutNoMistake(t *testing.T) {
	packs := []fs.FS{content.SRD()}
	for _, name := range content.Examples() {
		packs = append(packs, content.Example(name))
	}
	cat, err := content.Load(packs...)
	if err != nil {
		t.Fatal(err)
	}
	if problems := scripting.Rehearse(cat); problems != nil {
		t.Error(problems)
	}
}

func TestATestIsRehearsedWithItsOwnWords(t *testing.T) {
	cat, err := content.Load(fstest.MapFS{
		"pack.toml": {Data: []byte(`name = "mine"`)},
		"tests/it.lua": {Data: []byte(`osr.test("it", function(t) t:character():attach { kind = "merry" }:is("merry")
t:character():has("wand"):spend("charges", -1) end)`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	if problems := scripting.Rehearse(cat); len(problems) != 1 || problems[0].Line != 2 {
		t.Errorf("got %v, want the spending alone", problems)
	}
}
