package pitfalls_test

import (
	"testing"
	"testing/fstest"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/internal/play"
)

// usualOrder is the default declaration of the first member.
func (g *game) usualOrder() crawl.Declaration {
	e := play.Behind(g).Encounter()
	return e.Suggest(e.Fighter(ann))
}

func TestDefaultOrderLoosesOnlyWhatCanBeSpared(t *testing.T) {
	for name, c := range map[string]struct {
		archer hero
		shoots bool
	}{
		"arrows":             {fighter("short_bow", "sword").carrying("arrows"), true},
		"no arrows":          {fighter("short_bow", "sword"), false},
		"only magic arrows":  {fighter("short_bow", "sword").carrying("arrows_plus_1"), false},
		"a spear and a mace": {fighter("spear", "mace"), true},
		"a spare spear":      {fighter("spear").carrying("spear"), true},
		"a last spear":       {fighter("spear"), false},
	} {
		g := explore(t, c.archer).fight(1, "post", 30)
		order := g.usualOrder()
		equal(t, name, order.Action == "attack" && order.Move == "", c.shoots)
		g.round(order).never("declaration_fizzled")
	}
}

func TestPackCanSupplyTheShot(t *testing.T) {
	for name, keys := range map[string]string{
		"carried ammunition": `tags = "ammunition"`,
		"a named weapon":     `supplies = "short_bow"`,
		"a hook":             `instead.ammunition = { when.only = "short_bow", message = "An arrow appears." }`,
	} {
		pack := fstest.MapFS{
			"pack.toml":       {Data: []byte("name = 'fletcher'\nversion = '1.0.0'")},
			"items/case.toml": {Data: []byte("carried = true\n" + keys)},
		}
		cat, err := loadPack("adventures/cave.toml", cave+"wandering = 0", pack)
		must(t, err)
		g := setup{cat: cat}.explore(t, fighter("short_bow").carrying("case"), fighter("crossbow").carrying("case")).fight(1, "post", 30)
		g.round(attack(ann, foes)).saw("attack_rolled").never("item_consumed")
		if name != "carried ammunition" {
			g.forbids(attack(bo, foes), "combat.attack.no_ammunition")
		}
	}
}

func TestAWeaponThatWillNotBePartedWithIsNotLostByThrowing(t *testing.T) {
	cat, err := loadPack("adventures/cave.toml", cave+"wandering = 0",
		packWith("items/dart.toml", "extends = 'dagger'\nallow.part_with.refuse = 'It clings.'"))
	must(t, err)
	g := setup{cat: cat}.explore(t, fighter("extra/dart")).fight(1, "post", 20)
	g.round(wielding("extra/dart", attack(ann, foes))).saw("attack_rolled").never("items_dropped")
}
