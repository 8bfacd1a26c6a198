package browse

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/importer"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

// acSum is what descending and ascending figures add up to.
const acSum = 19

func armourClass(ac int) string { return fmt.Sprintf("%d [%d]", ac, acSum-ac) }
func thac0(n int) string        { return fmt.Sprintf("%d [%+d]", n, acSum-n) }

func saves(s catalog.Saves) string {
	return fmt.Sprintf("D%d W%d P%d B%d S%d", s[0], s[1], s[2], s[3], s[4])
}

func price(cost *catalog.Price) string {
	switch {
	case cost == nil:
		return ""
	case *cost%100 == 0:
		return fmt.Sprintf("%d gp", *cost/100)
	case *cost%10 == 0:
		return fmt.Sprintf("%d sp", *cost/10)
	}
	return fmt.Sprintf("%d cp", *cost)
}

// summary is the few figures that tell entries apart in a list.
func summary(entry catalog.Entrant) string {
	switch e := entry.(type) {
	case *catalog.Monster:
		return fmt.Sprintf("HD %s, %d XP", importer.HitDice(e.HD), e.XP)
	case *catalog.Spell:
		return joined(slices.Sorted(maps.Keys(e.Lists)), ", ", func(class string) string { return fmt.Sprintf("%s %d", words(pack.Bare(class)), e.Lists[class]) })
	case *catalog.Item:
		return cmp.Or(price(e.Cost), strings.TrimSuffix("magic "+e.Magic, "magic "))
	case *catalog.Class:
		return fmt.Sprintf("%s hit points, to level %d", e.HitDie, e.MaxLevel)
	}
	return ""
}

// bookPage sets out an entry as a book would. The tree is the entry as its packs wrote it.
func bookPage(cat *catalog.Catalog, entry catalog.Entrant, n *tree.Node) string {
	p := new(page)
	p.paragraph(entry.Head().Name, entry.Head().Description)
	switch e := entry.(type) {
	case *catalog.Monster:
		p.monster(e, n)
	case *catalog.Spell:
		p.spell(e, n)
	case *catalog.Item:
		p.item(e, n)
	case *catalog.Class:
		p.class(e, n)
	case *dungeon.Adventure:
		p.adventure(cat, e, n)
	default:
		p.rest(n, "rows")
		p.block("")
		p.rest(n.Get("rows"))
	}
	return p.String()
}

func attackText(a catalog.Attack) string {
	var details []string
	if !a.Damage.IsZero() {
		details = append(details, a.Damage.String())
	}
	for _, rider := range a.Riders {
		details = append(details, words(pack.Bare(rider)))
	}
	text := cmp.Or(strings.Join(details, " + "), "special")
	if a.Range > 0 {
		text += fmt.Sprintf(", range %d'", a.Range)
	}
	return fmt.Sprintf("%d × %s (%s)", a.Count, a.Name, text)
}

func (p *page) monster(m *catalog.Monster, n *tree.Node) {
	if m.AlwaysHit {
		p.row("Armour Class", "every attack hits")
	} else {
		p.row("Armour Class", armourClass(m.AC))
	}
	p.row("Hit Dice", importer.HitDice(m.HD)+strings.TrimSuffix(fmt.Sprintf(" (%dhp)", m.HP), " (0hp)"))
	p.row("Attacks", cmp.Or(joined(m.Attacks, " or ", func(routine []catalog.Attack) string { return joined(routine, ", ", attackText) }), "None"))
	p.row("THAC0", thac0(m.THAC0))
	p.row("Movement", joined(m.Movement, " / ", func(way catalog.Movement) string {
		return strings.TrimSuffix(fmt.Sprintf("%d' (%d') %s", way.Rate, way.Rate/3, words(way.Way)), " walking")
	}))
	p.row("Saving Throws", saves(m.Saves))
	p.row("Morale", cmp.Or(strings.TrimPrefix(strconv.Itoa(m.Morale), "0"), "never checks"))
	p.row("Alignment", joined(m.Alignment, " or ", func(a catalog.Alignment) string { return english.Capital(string(a)) }))
	p.row("XP", strconv.Itoa(m.XP))
	p.row("Number Appearing", fmt.Sprintf("%s (%s)", cmp.Or(n.Get("appearing", "dungeon").Scalar(), n.Get("appearing").Scalar(), "0"), cmp.Or(n.Get("appearing", "lair").Scalar(), "0")))
	owns := joined(slices.Concat(m.Treasure.Carried, m.Treasure.Lair), ", ", func(id string) string { return english.Capital(words(pack.Bare(id))) })
	p.row("Treasure Type", cmp.Or(strings.TrimPrefix(strings.TrimSuffix(fmt.Sprintf("%s + %d gp", owns, m.Treasure.GP), " + 0 gp"), " + "), "None"))
	p.block("")
	p.rest(n, "ac", "always_hit", "hd", "hp", "attacks", "thac0", "movement", "saves", "saves_as", "morale", "alignment", "xp", "appearing", "treasure", "unwritten", "abilities")
	for _, ability := range m.Abilities {
		p.row(ability.Name, cmp.Or(ability.Description, "An ability."))
		if params := n.Get("abilities", pack.Bare(ability.ID)); params.Is(tree.Table) {
			p.row("", InWords(params))
		}
	}
	p.row("For the referee", joined(m.Unwritten, "; ", words))
}

func (p *page) spell(s *catalog.Spell, n *tree.Node) {
	p.row("Level", english.Capital(summary(s)))
	p.form(n.Without("lists", "reverse"), s.Modes)
	if s.Reverse != nil {
		p.paragraph("Reversed: " + s.Reverse.Name)
		p.form(n.Get("reverse"), s.Reverse.Modes)
	}
}

// form adds a spell, or its reverse.
func (p *page) form(n *tree.Node, modes []*catalog.Mode) {
	switch reach := modes[0].Range; {
	case reach == catalog.Touch:
		p.row("Range", "touch")
	case reach > 0:
		p.row("Range", fmt.Sprintf("%d'", reach))
	}
	p.rest(n, "range", "mode", "modes")
	for _, mode := range modes {
		if own := n.Get("modes", mode.Key); own != nil {
			p.row("Cast as", strings.TrimSuffix(cmp.Or(mode.Name, words(mode.Key))+": "+InWords(own.Without("name")), ": "))
		}
	}
	if !slices.ContainsFunc(modes, func(mode *catalog.Mode) bool { return mode.Written() }) {
		p.row("In play", "It cannot be cast, since no pack says what it does.")
	}
}

func (p *page) item(item *catalog.Item, n *tree.Node) {
	p.row("Cost", price(item.Cost))
	if item.Weight > 0 {
		p.row("Weight", english.Count(item.Weight, "coin"))
	}
	if item.AC != nil {
		p.row("Armour Class", armourClass(*item.AC))
	}
	if r := item.Ranges; r[0] > 0 {
		p.row("Ranges", fmt.Sprintf("%d' / %d' / %d'", r[0], r[1], r[2]))
	}
	p.rest(n, "cost", "weight", "ac", "ranges", "listed_as")
}

func (p *page) class(c *catalog.Class, n *tree.Node) {
	p.row("Maximum level", strconv.Itoa(c.MaxLevel))
	p.rest(n, "max_level", "xp", "thac0", "saves", "titles", "kit", "skills", "magic", "last_hit_die", "hp_after")
	levels, skills := [][]string{{"Level", "XP", "HD", "THAC0", "Saving Throws"}}, [][]string{{"Level"}}
	if c.Magic != nil {
		p.row("Magic", InWords(n.Get("magic").Without("slots")))
		levels[0] = append(levels[0], "Spells")
	}
	p.row("Titles", strings.Join(c.Titles, ", "))
	var rising []catalog.Skill
	for _, skill := range slices.Sorted(maps.Keys(c.Skills)) {
		if chances := c.Skills[skill]; len(chances) == 1 {
			p.row(english.Capital(words(string(skill))), fmt.Sprintf("%d in %d", chances[0], skill.Die()))
		} else if len(chances) > 1 {
			rising, skills[0] = append(rising, skill), append(skills[0], words(string(skill)))
		}
	}
	for level := 1; level <= c.MaxLevel; level++ {
		hd := c.HitDie.Times(min(level, c.LastHitDie))
		hd.Modifier += max(level-c.LastHitDie, 0) * c.HPAfter
		row := []string{strconv.Itoa(level), strconv.Itoa(c.XP[level-1]), hd.String(), thac0(c.THAC0.At(level)), saves(c.Saves.At(level))}
		if c.Magic != nil {
			row = append(row, cmp.Or(joined(c.Magic.Slots.At(level), " ", strconv.Itoa), "-"))
		}
		chances := []string{strconv.Itoa(level)}
		for _, skill := range rising {
			chances = append(chances, strconv.Itoa(c.Skills[skill][min(level, len(c.Skills[skill]))-1]))
		}
		levels, skills = append(levels, row), append(skills, chances)
	}
	if p.block(columns(levels)); rising != nil {
		p.block(columns(skills))
	}
}
