package verbs_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/hook"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/engine/verbs"
)

const blankChecker = `
local function checker(when, what, fields)
	return function(_, it)
		print(when .. "." .. what)
		for _, field in ipairs(fields) do
			local value = it[field]
			if type(value) == "table" then value = #value end
			if value and value ~= "" and value ~= 0 then error(when .. "." .. what .. " fills " .. field) end
		end
		if when == "instead" then it:default() end
	end
end
`

func TestHooksFillOnlyFieldsThatTheirArgumentHas(t *testing.T) {
	for _, info := range hook.All() {
		filled, _ := verbs.FilledBy(info)
		if declared := strings.Fields(info.Fills); len(declared) != len(filled) {
			t.Errorf("%s.%s fills %v, but of those %s has %v", info.When, info.What, declared, info.It, filled)
		}
	}
}

func TestHooksLeaveBlankTheFieldsThatAreNotShown(t *testing.T) {
	hooks := map[string]string{}
	for i, info := range hook.All() {
		_, blank := verbs.FilledBy(info)
		// No rule hears the first four, and the last has no one name.
		if blank != nil && !slices.Contains([]hook.Point{hook.OnTick, hook.OnExpire, hook.OnFinish, hook.ValueCapacity, hook.OnEvent}, hook.Point(i)) {
			// A script cannot tell that args is empty, and passed is worked out from the rest.
			blank = slices.DeleteFunc(blank, func(field string) bool { return field == "args" || field == "passed" })
			hooks[info.When] += fmt.Sprintf("%s = checker(%q, %[1]q, { '%[3]s' }),\n", info.What, info.When, strings.Join(blank, "', '"))
		}
	}
	rule := blankChecker + "return osr.rule {\n"
	for when, list := range hooks {
		rule += when + " = {\n" + list + "},\n"
	}
	cat, err := content.Load(content.Example("starter"), fstest.MapFS{
		"pack.toml": {Data: []byte(`name = "p"`)}, "rules/r.lua": {Data: []byte(rule + "}")},
	})
	if err != nil {
		t.Fatal(err)
	}
	adventure, err := content.Adventure(cat, "bell_cellars")
	if err != nil {
		t.Fatal(err)
	}
	heard := map[string]bool{}
	for seed := range uint64(3) {
		game, err := session.New(cat, adventure, cat.Party("starter/level_5"), dice.SeedOf(seed),
			session.Unattended(event.Referee), session.WithPrint(func(name string) { heard[name] = true }))
		if err == nil {
			err = bot.New(seed, bot.Purposeful).Play(game, 40, func(bot.Step) error { return nil })
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if t.Logf("%d hooks ran", len(heard)); len(heard) < 40 {
		t.Errorf("too few hooks ran: %v", heard)
	}
}
