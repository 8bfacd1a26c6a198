package promises_test

import (
	"os"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/session"
)

func TestAGameThatCountedNoAmmunitionStillCountsNone(t *testing.T) {
	t.Parallel()
	starter := must(content.Load(content.Example("starter")))
	old := openWhole(t, starter, must(os.ReadFile("testdata/format1.json")))
	for name, game := range map[string]*session.Session{
		"the starter's save":    old,
		"that save, made again": openWhole(t, starter, must(old.Save())),
		"the rich save":         openWhole(t, heirloom, richSave(true)),
	} {
		if game.Rules().Ammunition {
			t.Errorf("%s counts ammunition", name)
		}
	}
}
