package pitfalls_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/bot"
	"github.com/osr/osr/engine/crawl"
)

func TestRandomPlayAmongPeopleNeverFailsOrChangesOnLoading(t *testing.T) {
	cat, err := content.Load(fstest.MapFS{ // without the props, some of whose commands are meant to fail
		"pack.toml":            {Data: []byte(`name = "den"`)},
		"adventures/cave.toml": {Data: []byte(cave + strings.Replace(guild, `"zombie"`, `"orc"`, 1))},
	})
	must(t, err)
	told := map[string]bool{}
	for seed := range uint64(12) {
		party := []hero{newHero("thief", 9).withGP(200), mage("charm_person", "sleep"), fighter("sword")}
		g := setup{cat: cat}.explore(t, party...).place(outside).light(ann).walkIn().reload()
		if seed%3 == 0 {
			g.place(hermitsCell)
		} else if seed%4 == 1 {
			g.do(crawl.PlaceParty{Location: crawl.Location{Kind: "town"}})
		}
		must(t, bot.New(seed, bot.Random).Play(g.Session, 100, func(step bot.Step) error {
			for _, e := range step.Result.Events {
				told[e.Head().Type] = true
			}
			return nil
		}))
		before := toJSON(t, g.view())
		equal(t, "the view after loading", toJSON(t, g.reload().view()), before)
	}
	equal(t, "the games talked, fought and changed an attitude", told["person_spoke"] && told["battle_started"] && told["faction_seen"], true)
}
