package pitfalls_test

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/engine/crawl"
)

// packWith is a pack called extra that has one file.
func packWith(file, text string) fs.FS {
	return fstest.MapFS{
		"pack.toml": {Data: []byte("name = 'extra'\nversion = '1.0.0'\nformat = 1\ndependencies = { srd = '1' }")},
		file:        {Data: []byte(text)},
	}
}

func TestAHouseRuleChangesAParleyOnce(t *testing.T) {
	const only = `value = { reaction = function(self, it) if self.subject.id `
	for name, rule := range map[string]string{
		"for anyone":       `modify = { reaction = 1 }`,
		"for the speaker":  only + `== "` + ann + `" then it:modify(1) end end }`,
		"for the stranger": only + `~= "` + ann + `" then it:modify(1) end end }`,
	} {
		t.Run(name, func(t *testing.T) {
			cat, err := loadPack("adventures/cave.toml", cave+"wandering = 0", packWith("rules/manners.lua", `return osr.rule { name = "Manners", `+rule+` }`))
			must(t, err)
			g := setup{cat: cat}.explore(t, fighter()).meet(1, "brute", 60)
			g.do(crawl.Parley{CharacterID: ann}).saw("reaction_rolled; modifier=1")
		})
	}
}
