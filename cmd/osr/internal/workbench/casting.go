package workbench

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/lists"
)

// Where foes stand for a power with range: far enough that an area spares the party.
const (
	nearFeet = 30
	farFeet  = 60
)

// averageScore gives no modifier, and hpPerLevel lets the party outlast a few rounds.
const (
	averageScore = 10
	hpPerLevel   = 6
)

// A part is a hero who might show an entry off.
type part struct {
	sheet catalog.Sheet
	power *catalog.Power // that the hero opens with, if any
	opens bool           // the hero opens with a spell, an item or an action
	// action is what the hero opens with, if that is not a spell or an item's use.
	action  *catalog.Action
	calm    crawl.Mode // where it is played, if not in battle
	terrain bool       // the entry is the ground to the north, and not the hero's
}

// parts lists the heroes to try, the likeliest first.
func (t *trial) parts() ([]part, error) {
	if t.reversed && t.kind != catalog.Spells {
		return nil, cli.Usagef("only a spell has a reverse")
	}
	switch t.kind {
	case catalog.Spells:
		return t.caster()
	case catalog.Items:
		return t.users()
	case catalog.Abilities, catalog.Effects, catalog.Conditions:
		return t.bearer()
	}
	if t.mode != "" {
		return nil, t.noSuchMode(nil)
	}
	switch t.kind {
	case catalog.Actions, catalog.Commands:
		return t.actors(), nil
	case catalog.Classes:
		return t.members(), nil
	case catalog.Monsters:
		return []part{{sheet: t.soldier("Hero", t.catalog.Monster(t.id).HD.Count)}}, nil
	}
	return []part{{sheet: t.soldier("Hero", 1)}}, nil
}

func (t *trial) sheet(name string, class *catalog.Class, level int) catalog.Sheet {
	level = min(max(cmp.Or(t.level, level), 1), class.MaxLevel)
	sheet := catalog.Sheet{Name: name, ClassID: class.ID, Level: level, Alignment: "neutral", MaxHP: hpPerLevel * (level + 2)}
	for _, score := range catalog.AllScores {
		*sheet.Scores.Of(score) = max(averageScore, *class.Requires.Of(score))
	}
	return sheet
}

// armed gives a sheet what its class's rival adventurers wear and wield.
func (t *trial) armed(sheet catalog.Sheet) catalog.Sheet {
	sheet.Equipped = t.catalog.Class(sheet.ClassID).Kit["basic"]
	return sheet
}

// classes lists the classes, those that cast nothing and fight best first.
func (t *trial) classes() (classes []*catalog.Class) {
	classes = lists.Map(t.catalog.IDs(catalog.Classes), t.catalog.Class)
	slices.SortStableFunc(classes, func(a, b *catalog.Class) int {
		return cmp.Or(a.PackOrder-b.PackOrder, b.HitDie.Max()-a.HitDie.Max(), b.MaxLevel-a.MaxLevel)
	})
	return classes
}

func (t *trial) soldier(name string, level int) catalog.Sheet {
	return t.armed(t.sheet(name, t.classes()[0], level))
}

func (t *trial) caster() ([]part, error) {
	spell := t.catalog.Spell(t.id)
	classID, least, err := casterOf(t.catalog, spell)
	if err != nil {
		return nil, err
	}
	if t.level > 0 && t.level < least {
		return nil, cli.Usagef("%s needs a caster of --level %d or more", spell.Name, least)
	}
	mode := spell.Mode(t.mode, t.reversed)
	switch _, modes := spell.Form(t.reversed); {
	case modes == nil:
		return nil, cli.Usagef("%s has no reverse", spell.Name)
	case mode == nil:
		keys := lists.Map(modes, func(other *catalog.Mode) string { return other.Key })
		return nil, t.noSuchMode(keys)
	case !mode.Written():
		return nil, &content.Problem{Message: fmt.Sprintf("no pack says what %s does", spell.ID), Suggestion: "give it an outcome, such as damage or effect"}
	}
	class := t.catalog.Class(classID)
	sheet := t.armed(t.sheet("Hero", class, least))
	if sheet.Memorized = []string{t.id}; class.Casts("arcane") {
		sheet.SpellBook = sheet.Memorized
	}
	return t.placed([]part{{sheet: sheet, power: &mode.Power, opens: true}}), nil
}

// members offers a hero of the class its own kit, or else another class's weapon.
func (t *trial) members() (parts []part) {
	bare := t.sheet("Hero", t.catalog.Class(t.id), 1)
	if armed := t.armed(bare); armed.Equipped != nil {
		parts = append(parts, part{sheet: armed})
	}
	for _, class := range t.classes() {
		lent := bare
		lent.Equipped = t.weaponOf(class)
		parts = append(parts, part{sheet: lent})
	}
	return append(parts, part{sheet: bare})
}

// users gives the item to a hero of each class: first in hand or worn, then in the pack.
func (t *trial) users() (parts []part, err error) {
	item := t.catalog.Item(t.id)
	user := part{opens: item.Powers != nil || item.Spells != nil || item.Has(catalog.Splash)}
	chosen, err := t.chosen(slices.Concat(item.Powers, actionsOf(&item.Traits)))
	if err != nil {
		return nil, err
	}
	if chosen != nil {
		if user.power, user.opens = &chosen.Power, true; !slices.Contains(item.Powers, chosen) {
			user.action = chosen
		}
	}
	for _, equipped := range [...]bool{true, false} {
		for _, class := range t.classes() {
			user.sheet = t.sheet("Hero", class, 1)
			if !equipped {
				user.sheet = t.armed(user.sheet)
				user.sheet.Carried = []string{t.id}
			} else if user.sheet.Equipped = []string{t.id}; !item.Has(catalog.Melee | catalog.Missile) {
				user.sheet.Equipped = append(user.sheet.Equipped, t.weaponOf(class)...)
			}
			parts = append(parts, user)
		}
	}
	return t.placed(parts), nil
}

func (t *trial) weaponOf(class *catalog.Class) []string {
	return slices.DeleteFunc(slices.Clone(class.Kit["basic"]), func(id string) bool { return !t.catalog.Item(id).Has(catalog.Melee) })
}

// feet returns how far off the foes start.
func (t *trial) feet(p part) int {
	switch {
	case t.distance > 0:
		return t.distance
	case t.kind == catalog.Items && t.catalog.Item(t.id).Has(catalog.Missile) && !t.catalog.Item(t.id).Has(catalog.Melee):
		return t.catalog.Item(t.id).Ranges[0]
	case p.power == nil || p.power.Range <= catalog.MeleeReach:
		return catalog.MeleeReach
	case p.power.Target.Area.Length > 0:
		return min(int(p.power.Range), farFeet)
	}
	return min(int(p.power.Range), nearFeet)
}

// anyFoe picks a plain monster, of about the hero's level, that the power can work on.
func (t *trial) anyFoe(p part) string {
	flaws := func(id string) []int { // the gravest first
		m := t.catalog.Monster(id)
		return []int{
			count(p.power != nil && p.power.Target.Side != "friends" && !suits(m, p.power)),
			count(m.Attacks == nil || m.HD.Half) + m.PackOrder,
			m.HD.Stars + len(m.Immune) + len(m.HarmedOnlyBy),
			max(m.HD.Count-p.sheet.Level, p.sheet.Level-m.HD.Count),
			count(!m.Tagged("person")) + count(!slices.Equal(m.Alignment, []catalog.Alignment{"chaotic"})),
			max(m.HD.Modifier, -m.HD.Modifier),
			len(m.Abilities),
		}
	}
	return slices.MinFunc(t.catalog.IDs(catalog.Monsters), func(a, b string) int { return slices.Compare(flaws(a), flaws(b)) })
}

func count(flawed bool) int {
	if flawed {
		return 1
	}
	return 0
}

func suits(m *catalog.Monster, p *catalog.Power) bool {
	is := func(word string) bool { return m.Tagged(word) || slices.Contains(m.Lineage, word) || word == m.Size }
	only, rank, filter := slices.Concat(p.Only, p.Target.Only), m.HD.Rank(), &p.Target.Filter
	return (only == nil || slices.ContainsFunc(only, is)) && !slices.ContainsFunc(slices.Concat(p.Except, filter.Except), is) &&
		rank == cmp.Or(filter.HD, rank) && rank >= filter.MinHD && rank <= cmp.Or(filter.MaxHD, rank)
}
