package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/session"
)

// A recruit is a character in the making. Each choice is tried by making the
// character again from the same seed, so the engine judges it and no roll changes.
type recruit struct {
	*game
	seed  dice.Seed
	draft catalog.Draft
	done  func(catalog.Sheet)
}

// An attempt is what the engine makes of a draft.
type attempt struct {
	session.Recruit
	fault string
}

func (g *game) rollUp(done func(catalog.Sheet)) {
	r := &recruit{game: g, done: done}
	r.roll()
	g.open(&menu{title: "Choose a class", build: r.classMenu})
}

func (r *recruit) roll() {
	r.rolled++
	stream := dice.Derive(r.flags.Seed.Get(), "recruit "+strconv.Itoa(r.rolled))
	r.seed = dice.SeedOf(stream.Uint64())
}

func (r *recruit) try(draft catalog.Draft) attempt {
	made, err := r.Recruit(r.seed, draft)
	if err != nil {
		return attempt{fault: err.Error()}
	}
	return attempt{made, r.explain(made.Rejections)}
}

// amended returns the draft with a change, and why that will not do.
func (r *recruit) amended(change func(*catalog.Draft)) (draft catalog.Draft, fault string) {
	draft = r.draft
	change(&draft)
	return draft, r.try(draft).fault
}

// offer adds a change to a menu, if the rules allow it.
func (r *recruit) offer(m *menu, label string, change func(*catalog.Draft)) {
	if draft, fault := r.amended(change); fault == "" {
		m.add(label, func() {
			r.draft = draft
			r.back()
		})
	}
}

func (r *recruit) classMenu(m *menu) {
	a := r.try(catalog.Draft{})
	if m.text = []string{"You roll " + scores(a.Rolled)}; a.Rolled == (catalog.Scores{}) {
		m.text = []string{a.fault}
		return
	}
	for _, class := range each(r.Catalog().IDs(catalog.Classes), r.Catalog().Class) {
		if class.Untrained || a.Rolled.Short(class.Requires) != "" {
			continue
		}
		primes := strings.ToUpper(list(each(class.PrimeRequisites, func(s catalog.Score) string { return string(s) })))
		m.add(fmt.Sprintf("%s (hit die %s, relies on %s)", class.Name, class.HitDie, primes), func() {
			r.draft = catalog.Draft{ClassID: class.ID}
			r.chooseSpells(class)
		})
	}
	m.add("Roll again", r.roll)
}

// chooseSpells fills the spell book, if the class has one, and goes on to the name.
func (r *recruit) chooseSpells(class *catalog.Class) {
	if !class.Casts("arcane") || len(r.draft.Spells) >= class.Slots(1, 1) {
		r.askName(func() { r.open(&menu{title: "Finish the character", build: r.finishMenu}) })
		return
	}
	r.open(&menu{title: "Choose a spell for the book", build: func(m *menu) {
		for _, spell := range each(r.try(r.draft).Spells, r.Catalog().Spell) {
			if mode := spell.Mode("", false); mode != nil && mode.Written() && !slices.Contains(r.draft.Spells, spell.ID) {
				m.add(spell.Name, func() {
					r.draft.Spells = append(r.draft.Spells, spell.ID)
					r.back()
					r.chooseSpells(class)
				})
			}
		}
	}})
}

const maxName = 40

func (r *recruit) askName(then func()) {
	r.ask("Name", "", func(name string) {
		if name == "" || len([]rune(name)) > maxName || r.nameTaken(name) {
			r.warn("Give a name of 1 to %d letters that no other member has.", maxName)
			r.askName(then)
			return
		}
		r.draft.Name = name
		then()
	})
}

// describeDraft puts the character at the head of a menu, and returns nil if it cannot be made.
func (r *recruit) describeDraft(m *menu) *catalog.Sheet {
	a := r.try(r.draft)
	if a.fault != "" {
		m.text = []string{a.fault}
		return nil
	}
	c := &a.Sheet
	m.text = []string{
		fmt.Sprintf("%s, %s %s, %d hp, AC %d. %s", c.Name, c.Alignment, r.Catalog().Class(c.ClassID).Name, c.MaxHP, a.AC, scores(c.Scores)),
		fmt.Sprintf("Purse: %s. Goods: %s", purse(c.Purse), list(each(a.Goods, cli.Item))),
	}
	return c
}

func (r *recruit) finishMenu(m *menu) {
	c := r.describeDraft(m)
	if c == nil {
		return
	}
	if r.draft.Purchases == nil {
		m.add("Buy the usual kit, as far as the gold goes", r.buyKit)
	}
	m.add("Done: "+c.Name+" joins the party", func() {
		r.done(*c)
	})
	m.add("Buy equipment…", r.opener("Buy equipment", r.shopMenu))
	if r.draft.Purchases != nil {
		m.add("Take everything back to the shop", func() { r.draft.Purchases, r.draft.Equip = nil, nil })
	}
	for _, step := range []struct {
		label string
		build func(*menu)
	}{{"Alignment", r.alignmentMenu}, {"Trade ability points", r.tradeMenu}, {"Another language", r.languageMenu}, {"Options", r.optionMenu}} {
		var trial menu
		if step.build(&trial); trial.entries != nil {
			m.add(step.label+"…", r.opener(step.label, step.build))
		}
	}
	m.add("Change the name…", func() { r.askName(func() {}) })
}

func (r *recruit) shopMenu(m *menu) {
	r.describeDraft(m)
	for _, ware := range r.view.Shop {
		m.add(r.wareRow(ware, cli.Figures(ware)), func() { r.warn("%s", r.buy(ware.ID)) })
	}
}

// buy adds a purchase, and equips arms and armour that fit. It returns why it could not.
func (r *recruit) buy(id string) string {
	draft, fault := r.amended(func(d *catalog.Draft) { d.Purchases = append(slices.Clip(d.Purchases), id) })
	if fault != "" {
		return fault
	}
	r.draft = draft
	if item := r.Catalog().Item(id); item.Burns == nil && !item.Has(catalog.Splash) {
		if draft, fault = r.amended(func(d *catalog.Draft) { d.Equip = append(slices.Clip(d.Equip), id) }); fault == "" {
			r.draft = draft
		}
	}
	return ""
}

func (r *recruit) alignmentMenu(m *menu) {
	for _, alignment := range r.draft.Alignment.Choices() {
		r.offer(m, english.Capital(alignment), func(d *catalog.Draft) { d.Alignment = catalog.Alignment(alignment) })
	}
}

func (r *recruit) tradeMenu(m *menu) {
	r.describeDraft(m)
	for _, up := range r.Catalog().Class(r.draft.ClassID).PrimeRequisites {
		for _, down := range catalog.AllScores {
			r.offer(m, strings.ToUpper(fmt.Sprintf("%s -2, %s +1", down, up)), func(d *catalog.Draft) {
				*d.Lowered.Of(down) += 2
				*d.Raised.Of(up)++
			})
		}
	}
	if r.draft.Raised != (catalog.Scores{}) {
		r.offer(m, "Go back to the scores as rolled", func(d *catalog.Draft) { d.Lowered, d.Raised = catalog.Scores{}, catalog.Scores{} })
	}
}

func (r *recruit) languageMenu(m *menu) {
	for _, id := range r.Catalog().IDs(catalog.Languages) {
		r.offer(m, r.Catalog().Language(id).Name, func(d *catalog.Draft) { d.Languages = append(slices.Clip(d.Languages), id) })
	}
}

func (r *recruit) optionMenu(m *menu) {
	for _, id := range r.Catalog().IDs(catalog.Options) {
		r.offer(m, r.Catalog().Option(id).Name, func(d *catalog.Draft) { d.Options = append(slices.Clip(d.Options), id) })
	}
}
