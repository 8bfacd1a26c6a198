package packtest_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/content/packtest"
	"github.com/osr/osr/engine/catalog"
)

func loadPack(t *testing.T, files map[string]string) *catalog.Catalog {
	t.Helper()
	pack := fstest.MapFS{"pack.toml": {Data: []byte(`name = "my_pack"`)}}
	for name, text := range files {
		pack[name] = &fstest.MapFile{Data: []byte(text)}
	}
	cat, err := content.Load(pack)
	if err != nil {
		t.Fatal(err)
	}
	return cat
}

func runPack(t *testing.T, files map[string]string, match string) *packtest.Report {
	t.Helper()
	report, err := packtest.Run(loadPack(t, files), packtest.Options{Packs: []string{"my_pack"}, Match: match})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func oneTest(body string) string { return "osr.test('it', function(t)\n" + body + "\nend)" }

const (
	askingRule = `return osr.rule { enabled = false, on = { damage_taken = function(_, hit) hit.target:ask("Scream?") end } }`
	brokenRule = "return osr.rule { enabled = false, on = { rest = function()\nerror('no rest') end } }"
)

func TestAFailureNamesItsLineAndCause(t *testing.T) {
	for _, c := range []struct {
		body, want string
		line       int
	}{
		{`t:expect(t:character { name = "Ann" }, { hp = 9, ac = 2 })`, "Ann.hp is 10, and should be 9; Ann.ac is 9, and should be 2", 2},
		{`t:expect(t:character(), { hpp = 10 })`, `did you mean "hp"?`, 2},
		{`t:expect(t:character { carried = "rope" }, { items = {} })`, `items is ["rope"]`, 2},
		{`t:expect(t:character(), { shield = "shield" })`, "shield is nothing", 2},
		{`t:expect(0, false)`, "it is 0, and should be false", 2},
		{`t:expect({ 1, 2 }, { 1, 3 })`, "it[2] is 2", 2},
		{`t:expect(1)`, "nothing to compare with", 2},
		{`t:expect_event("death")`, "death never happened", 2},
		{`t:expect_event("deth", {}, 0)`, `did you mean "death"?`, 2},
		{`t:expect_event("death", { target = 1 }, 0)`, `has no field "target"`, 2},
		{`t:character():damage(2) t:expect_event("damage_dealt", { amount = 3 })`, "amount is 2, and should be 3", 2},
		{`t:character():damage(2) t:expect_event("damage_dealt", {}, 0)`, "1 time, and should have 0 times", 2},
		{`t:character():save("death") t:expect_event("combat.save.auto")`, "never happened", 2},
		{`t:dice { attack = 19 }`, "fixed for attack were never rolled", 1},
		{`t:dice { atack = 19 }`, `did you mean "attack"?`, 2},
		{`t:dice { attack = "1d20" }`, "want what the dice show", 2},
		{`t:answer(true)`, "no question was asked", 1},
		{`t:rules { asking = true } t:character():damage(1)`, `play stopped to ask "Scream?"`, 2},
		{`t:rules { asking = true } t:answer("maybe") t:character():damage(1)`, "choose from: yes, no", 2},
		{`t:rules { askng = true }`, "did you mean", 2},
		{`t:character() t:rules { asking = true }`, "must come before any creature", 2},
		{`t:rules { broken = true } t:character():heal(1) t:send("rest", { kind = "turn" })`, "rules/broken.lua:2", 2},
		{`t:send("use_stairs")`, "use_stairs was refused", 2},
		{"t:send('use_stairs')\nt:enter()", "before this step, use_stairs was refused", 3},
		{"t:send('use_stairs')\nt:expect(1, 2)", "before this, use_stairs was refused", 3},
		{`t:send("rset")`, `did you mean "rest"?`, 2},
		{`t:send("rest", { knd = "turn" })`, `did you mean "kind"?`, 2},
		{`t:send("undo")`, "cannot undo", 2},
		{`t:round { action = "hold" }`, "must say who acts", 2},
		{`t:round()`, "the round was refused", 2},
		{`t:character { klass = "thief" }`, `did you mean "class"?`, 2},
		{`t:character { class = "cleric", equipped = "sword" }`, "equipped:", 2},
		{`t:character { str = 19 }`, "from 3 to 18", 2},
		{`t:monster("gobiln")`, `did you mean "goblin"?`, 2},
		{`t:monster("goblin") t:character()`, "before any monster", 2},
		{`t:character():attach("alofft")`, `is not a condition or a shared effect did you mean "aloft"?`, 2},
		{`t:character().hp = 3`, "assign", 2},
		{`while true do end`, "run too long", 2},
	} {
		report := runPack(t, map[string]string{"rules/asking.lua": askingRule, "rules/broken.lua": brokenRule, "tests/a.lua": oneTest(c.body)}, "")
		if report.Failed != 1 || report.Passed != 0 {
			t.Errorf("%s: %d passed, %d failed", c.body, report.Passed, report.Failed)
		} else if p := report.Tests[0].Problem; !strings.Contains(p.Message+" "+p.Suggestion, c.want) || p.Line != c.line || p.File != "my_pack/tests/a.lua" {
			t.Errorf("%s: got %v, want %q at line %d", c.body, p, c.want, c.line)
		}
	}
}

func TestAFailureKeepsTheStoryAndThePrints(t *testing.T) {
	report := runPack(t, map[string]string{"tests/a.lua": oneTest(`t:character { name = "Ann" }:damage(2) print("here", 3) error("stop")`)}, "")
	if story := report.Tests[0].Story; len(story) < 2 || !strings.Contains(story[0], "Ann") || story[len(story)-1] != "print: here 3" {
		t.Errorf("the story is %q", story)
	}
}

func TestABrokenFileFailsAndTheRestRun(t *testing.T) {
	report := runPack(t, map[string]string{"tests/a.lua": "osr.test(", "tests/b.lua": "-- empty", "tests/c.lua": oneTest("t:expect(1, 1)")}, "")
	if report.Passed != 1 || report.Failed != 2 || report.Tests[0].File != "my_pack/tests/a.lua" {
		t.Errorf("got %+v", report)
	}
}

func TestUntestedNamesOnlyBehaviourThatNeverRan(t *testing.T) {
	files := map[string]string{
		"rules/asking.lua":   askingRule,
		"rules/keen.toml":    "modify = { ac = 1 }",
		"spells/zap.toml":    "lists = { magic_user = 1 }\ndamage = 1",
		"monsters/blob.toml": "ac = 9\nhd = 1",
		"tests/a.lua":        oneTest(`t:expect(t:character(), { ac = 8 })`),
	}
	if got, want := runPack(t, files, "").Untested, []string{"my_pack/asking", "my_pack/zap"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMatchPicksByNameOrFile(t *testing.T) {
	files := map[string]string{"tests/a.lua": `osr.test("Shield", function() end) osr.test("sword", function() end)`, "tests/shields.lua": oneTest("")}
	if report := runPack(t, files, "SHIELD"); report.Passed != 2 {
		t.Errorf("got %+v", report)
	}
}

func TestItemsAndEffectsOutlastALoad(t *testing.T) {
	mustPass(t, loadPack(t, map[string]string{"tests/a.lua": oneTest(`
		local ann, bo = t:character { carried = "sword" }, t:character { carried = "sword" }
		local sword, blindness = bo:has("sword"), ann:attach("blind")
		t:send("equip_item", { source = bo, item = sword })
		t:expect(sword, { equipped = true, holder = bo })
		blindness:release()
		t:expect(ann:is("blind"), false)`)}), "my_pack")
}

func TestANewItemOutlastsALoad(t *testing.T) {
	mustPass(t, loadPack(t, map[string]string{"tests/a.lua": oneTest(`
		t:character { carried = "sword" }
		local orc = t:monster("orc")
		local sword = orc:receive("sword")
		t:expect(sword, { holder = orc })
		t:expect(orc:equip(sword), true)`)}), "my_pack")
}

func TestAnItemsPowersAndActionsSpendItsCharges(t *testing.T) {
	mustPass(t, loadPack(t, map[string]string{
		"items/horn.toml": `magic = "misc"
			carried = true
			charges = 5
			powers = { toot = { message = "Toot." }, mend = { heal = 1, charges = 2 } }
			action = { heal = 3, charges = 2, during = ["battle"] }`,
		"tests/a.lua": oneTest(`
			local ann = t:character { carried = "horn", hp = 1, max_hp = 20 }
			t:enter()
			t:send("use_item", { source = ann, item = "horn", mode = "toot" })
			t:monster("ogre", { distance = 500 })
			t:round { source = ann, item = "horn", mode = "mend" }
			t:round { source = ann, action = "horn" }
			t:expect({ ann.hp, ann:has("horn").charges }, { 5, 0 })
			t:expect(t:round { source = ann, action = "horn" }, { code = "items.device.inert" })`),
	}), "my_pack")
}
