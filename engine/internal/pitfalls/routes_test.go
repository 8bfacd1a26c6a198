package pitfalls_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
)

// castings returns the first member's first offer of each mode of their spells.
func (g *game) castings() (found []crawl.Declaration) {
	g.t.Helper()
	actions, err := g.Actions(event.Player)
	must(g.t, err)
	round := actions[slices.IndexFunc(actions, func(a crawl.Action) bool { return a.Members != nil })]
	for _, offer := range round.Members[0].Offers {
		d := offer.Declaration
		sameMode := func(other crawl.Declaration) bool {
			return other.SpellMode == d.SpellMode && other.Reversed == d.Reversed
		}
		if d.Action == "cast" && !slices.ContainsFunc(found, sameMode) {
			found = append(found, d)
		}
	}
	return found
}

// sinceCast is what the latest step had from its first spell on.
func (g *game) sinceCast() string {
	g.t.Helper()
	all := records(g.t, g.saw("spell_cast").events)
	return fmt.Sprint(all[slices.IndexFunc(all, func(r record) bool { return r.matches("spell_cast") }):])
}

func TestEverySpellWorksFromAScrollAsFromMemory(t *testing.T) {
	w, compared := inTown(t, fighter()).world(), 0
	for _, id := range w.Catalog.IDs(catalog.Spells) {
		spell, kind, class := w.Catalog.Spell(id), "arcane", "magic_user"
		if spell.Lists[class] == 0 {
			kind, class = "divine", "cleric"
		}
		caster := newHero(class, w.LowestLevel(kind, spell)).knowing(id).carrying("rations_iron", "spell_scroll_1")
		battle := func() *game {
			return explore(t, caster, fighter().withHP(9)).inscribe(ann, kind, id).light(bo).fight(3, "hobgoblin", 5)
		}
		scrollless := func() *game { // some spells would sense the scroll
			return battle().do(crawl.RemoveItem{CharacterID: ann, ItemID: item1, Quantity: 1})
		}
		for _, casting := range scrollless().castings() {
			if casting.Reversed {
				continue // a scroll holds the plain form
			}
			reading := casting
			reading.Action, reading.ItemID = "use_item", item1
			equal(t, id+" from a scroll", battle().round(reading).sinceCast(), scrollless().round(casting).sinceCast())
			compared++
		}
	}
	if compared < 100 {
		t.Errorf("only %d modes were offered", compared)
	}
}

func TestEverySpellWorksAlikeUnderAnotherID(t *testing.T) {
	const prefix = "copies/twin_"
	ids, copies := inTown(t, fighter()).Catalog().IDs(catalog.Spells), ""
	ids = slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return strings.Contains(id, "/") })
	for _, id := range ids {
		copies += fmt.Sprintf("twin_%s.extends = %q\n", id, id)
	}
	cat, err := loadPack("adventures/cave.toml", cave+"wandering = 0", fstest.MapFS{
		"pack.toml": {Data: []byte(`name = "copies"`)}, "spells.toml": {Data: []byte(copies)},
	})
	must(t, err)
	battle := func(spell string) *game {
		return setup{cat: cat}.explore(t, cleric(spell), fighter().withHP(9)).light(bo).fight(3, "hobgoblin", 5)
	}
	for _, id := range ids {
		for _, casting := range battle(id).castings() {
			want := battle(id).round(casting).sinceCast()
			if strings.Contains(want, "dice_rolled") {
				continue // each pack has its own dice for free rolls
			}
			casting.SpellID = prefix + id
			got := battle(prefix + id).round(casting).sinceCast()
			equal(t, "a copy of "+id, strings.NewReplacer(prefix, "", "twin_", "").Replace(got), want)
		}
	}
}

func TestScrollIsNeitherReversedNorReadOnItself(t *testing.T) {
	g := explore(t, cleric().carrying("spell_scroll_1")).inscribe(ann, "divine", "light_c").light(ann)
	itself, err := catalog.ValueOf(map[string]string{"item": item1})
	must(t, err)
	g.refuses(crawl.UseItem{CharacterID: ann, ItemID: item1, Mode: "object", Args: itself}, "rule.bad_argument; argument=item").fight(1, "post", 30)
	blinding := use(ann, item1, foe1)
	blinding.SpellMode = "blind"
	g.allows(blinding).forbids(reversed(blinding), "rule.bad_argument; argument=reversed")
}

func TestRivalsSpellWorksAsAMembersDoes(t *testing.T) {
	for spell, want := range map[string][]string{
		"magic_missile": {"damage_dealt; rolls=[4]; amount=5"},
		"hold_person_c": {"combat.save.failed; category=spells", "condition_gained; condition=paralysed"},
	} {
		battle := func() *game {
			return explore(t, newHero("elf", 1).knowing(spell), fighter()).meetRivals(1, "basic", 30).engage().fix("damage", 4)
		}
		g := battle()
		g.round(g.castings()[0]).saw(append([]string{"spell_cast; caster_id=ann"}, want...)...)
		g = battle()
		g.who(rival).Memorized = []event.PreparedSpell{{SpellID: spell}}
		g.round().saw(append([]string{"spell_cast; caster_id=rival"}, want...)...)
	}
}
