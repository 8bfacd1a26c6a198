package verbs_test

import (
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/internal/kernel"
)

// BenchmarkLuaHookReadsOneField measures all that lies between the rules and a script: the call, its arguments and one read.
func BenchmarkLuaHookReadsOneField(b *testing.B) {
	cat, err := content.Load(fstest.MapFS{
		"pack.toml": {Data: []byte(`name = "p"`)},
		"rules/r.lua": {Data: []byte(`return osr.rule { rolled = { attack = function(rule, roll)
			if roll.natural ~= 12 then error("the roll was misread") end
		end } }`)},
	})
	if err != nil {
		b.Fatal(err)
	}
	w, err := kernel.NewWorld(cat, catalog.DefaultRules(), dice.SeedOf(1))
	if err != nil {
		b.Fatal(err)
	}
	rule := &kernel.Owner{Traits: &cat.Rule("p/r").Traits}
	hook, roll := rule.Traits.Hooks[0], &kernel.Moment{Natural: 12}
	b.ReportAllocs()
	for b.Loop() {
		w.Call(hook.Script, rule, roll, hook.Point)
	}
}
