package wire_test

import (
	"slices"
	"testing"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/kernel"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/internal/wirecheck"
)

// callKernel brings about the refusals that no scenario can.
func callKernel(t *testing.T, seen *tally) {
	w := must(kernel.NewWorld(must(content.Load()), catalog.DefaultRules(), dice.SeedOf(1)))
	expect := func(code string, got event.Rejections) {
		t.Helper()
		if !slices.ContainsFunc(got, func(r *event.Rejection) bool { return r.Code == code }) {
			t.Errorf("got %v, want %s", got, code)
		}
		wirecheck.Rejections(t, got...)
		seen.countRejections(t, got...)
	}
	cat := must(content.Load(content.Example("starter")))
	game := must(session.New(cat, must(content.Adventure(cat, "bell_cellars")), cat.Party("novices"), dice.SeedOf(1)))
	meddling := must(game.Seat("character-0001").Do(crawl.ExtinguishSource{CharacterID: "character-0002"}))
	expect("session.command.not_yours", event.Rejections(meddling.Rejections))
	type scores = catalog.Scores
	rolled := scores{STR: 18, INT: 13, WIS: 10, DEX: 12, CON: 8, CHA: 12}
	for code, draft := range map[string]catalog.Draft{
		"creation.class.unknown":                        {ClassID: "jester"},
		"creation.class.requirements_not_met":           {ClassID: "dwarf"},
		"creation.adjustment.above_cap":                 {ClassID: "fighter", Lowered: scores{INT: 2}, Raised: scores{STR: 1}},
		"creation.adjustment.below_floor":               {ClassID: "fighter", Lowered: scores{WIS: 2}},
		"creation.adjustment.class_restriction":         {ClassID: "thief", Lowered: scores{STR: 2}, Raised: scores{DEX: 1}},
		"creation.adjustment.not_lowerable":             {ClassID: "cleric", Lowered: scores{CHA: 2}, Raised: scores{WIS: 1}},
		"creation.adjustment.points_mismatch":           {ClassID: "cleric", Raised: scores{WIS: 1}},
		"creation.adjustment.prime_requisite_lowered":   {ClassID: "fighter", Lowered: scores{STR: 2}},
		"creation.adjustment.raise_not_prime_requisite": {ClassID: "cleric", Lowered: scores{STR: 2}, Raised: scores{CHA: 1}},
		"creation.adjustment.reduction_not_even":        {ClassID: "cleric", Lowered: scores{STR: 1}},
		"creation.option.not_available":                 {ClassID: "fighter", Options: []string{"wings"}},
		"creation.languages.duplicate_choice":           {ClassID: "fighter", Languages: []string{"goblin", "goblin"}},
		"creation.languages.duplicates_native":          {ClassID: "elf", Spells: []string{"sleep"}, Languages: []string{"elvish"}},
		"creation.languages.not_available":              {ClassID: "fighter", Languages: []string{"whistling"}},
		"creation.languages.too_many":                   {ClassID: "fighter", Languages: []string{"goblin", "elvish"}},
		"items.purchase.insufficient_funds":             {ClassID: "fighter", Purchases: slices.Repeat([]string{"plate_mail"}, 4)},
		"magic.book.capacity_mismatch":                  {ClassID: "magic_user"},
	} {
		_, refused := w.Create(draft, rolled)
		expect(code, refused)
	}
	mage := w.Bystander("mage", "arcane", 1)
	expect("magic.cast.caster_restrained", w.CheckCast(&kernel.Casting{Caster: mage, SpellID: "sleep", Restraint: "gagged"}))
}
