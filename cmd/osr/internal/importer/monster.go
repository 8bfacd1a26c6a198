package importer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
)

// A monsterFile is a stat block being written as an entry.
type monsterFile struct {
	StatBlock
	table
	cat       *catalog.Catalog
	unwritten []string
}

// Monsters writes stat blocks as entries. It leaves out the figures that follow from Hit Dice.
func Monsters(cat *catalog.Catalog, blocks []*StatBlock) (entries []Entry) {
	seen, written := map[string]int{}, map[string]bool{}
	for _, s := range blocks {
		m := &monsterFile{StatBlock: *s, table: newTable(), cat: cat}
		m.write()
		text := Entry{body: m.Node}.TOML()
		if written[text] {
			continue // a module gives the same monster in several rooms
		}
		written[text] = true
		id := slug(s.name)
		for base := id; seen[id] > 0; seen[base]++ {
			id = fmt.Sprintf("%s_%d", base, seen[base]+1)
		}
		if seen[id]++; id != slug(s.name) {
			m.notes.add("an earlier block has the id %s, so this one is %s", slug(s.name), id)
		}
		entries = append(entries, Entry{catalog.Monsters, id, m.notes, m.Node})
	}
	return entries
}

func (m *monsterFile) write() {
	usual := &m.cat.System().Monsters
	m.text("name", m.name).text("description", m.readProse())
	m.putIf(!m.alwaysHit, "ac", tree.Int(m.ac)).flag("always_hit", m.alwaysHit).amount("hd", HitDice(m.hd)).text("attacks", m.attackLine())
	if thac0 := m.thac0(); thac0 != usual.THAC0For(m.hd) {
		m.number("thac0", thac0)
	}
	m.writeSaves(usual.SavesFor(m.hd))
	ways := newTable()
	for _, way := range m.movement {
		ways.put(way.Way, tree.Int(way.Rate))
	}
	m.put("movement", plainMovement(ways.Node)).number("morale", m.morale).words("alignment", m.alignments())
	if m.xp != nil && *m.xp != usual.XPFor(m.hd) {
		m.put("xp", tree.Int(*m.xp))
	}
	m.child("appearing", m.appearing()).child("treasure", m.treasure()).words("unwritten", m.unwritten)
	if m.has(fieldHP) {
		m.notes.add("hp: %.40q is left out, since hit points are rolled", m.values[fieldHP])
	}
	if m.unwritten != nil {
		m.notes.add("what is listed under unwritten is left to the referee")
	}
}

func plainMovement(ways *tree.Node) *tree.Node {
	if slices.Equal(ways.Keys(), []string{"walking"}) {
		return ways.Items[0]
	}
	return ways
}

// HitDice writes Hit Dice as a stat block does.
func HitDice(hd catalog.HitDice) string {
	text := fmt.Sprint(hd.Count)
	if hd.Half {
		text = "1/2"
	}
	if hd.Modifier != 0 {
		text += fmt.Sprintf("%+d", hd.Modifier)
	}
	return text + strings.Repeat("*", hd.Stars)
}

var abilityLine = compileLater(`^(?:[▶►•*-] *(.+)|(\p{Lu}[^.:]{1,40}: .+))$`)

// readProse returns the description, and keeps lines such as "Poison: save or die" as abilities.
func (m *monsterFile) readProse() string {
	var description []string
	inAbility := false
	for _, line := range append(m.prose, "", m.values[fieldNotes]) {
		line = strings.TrimLeft(oneLine(line), ".,;)]# ")
		switch ability := abilityLine().FindStringSubmatch(line); {
		case !hasWord().MatchString(line):
			inAbility = false
		case ability != nil:
			m.unwritten, inAbility = append(m.unwritten, ability[1]+ability[2]), true
		case inAbility:
			m.unwritten[len(m.unwritten)-1] += " " + line
		default:
			description = append(description, line)
		}
	}
	if special := m.values[fieldSpecial]; !nothing().MatchString(strings.ToLower(special)) {
		m.unwritten = append(m.unwritten, special)
	}
	return strings.Join(description, " ")
}

func (m *monsterFile) attackLine() string {
	var routines []string
	for _, routine := range m.routines {
		routines = append(routines, strings.Join(lists.Map(routine, m.attackText), ", "))
	}
	return strings.Join(routines, " or ")
}

func (m *monsterFile) attackText(a attack) string {
	details := a.Damage
	for _, rider := range a.riders {
		if ability := m.cat.Entry(catalog.Abilities, slug(rider)); ability != nil {
			details += " + " + slug(rider)
			m.notes.add("attacks: %s is taken to be the ability %s, with its usual settings", rider, ability.Head().ID)
		} else {
			m.unwritten = append(m.unwritten, a.name+": "+rider)
		}
	}
	if details = strings.TrimPrefix(details, " + "); details == "" {
		details = "special"
		m.notes.add("attacks: %s has no damage, so it does nothing until an ability is written for it", a.name)
	}
	if a.Count == 1 {
		return fmt.Sprintf("%s (%s)", a.name, details)
	}
	return fmt.Sprintf("%d x %s (%s)", a.Count, english.Singular(a.name), details)
}

var signedFigure = compileLater(`^[-+]?\d{1,2}\b`)

// thac0 returns 0 if the block does not give it.
func (m *monsterFile) thac0() int {
	written, bonus := signedFigure().FindString(m.values[fieldTHAC0]), signedFigure().FindString(m.values[fieldBonus])
	switch {
	case written != "":
		return figure(written)
	case bonus != "":
		return acSum - figure(bonus)
	}
	m.leaveOut(fieldTHAC0)
	return 0
}

func (m *monsterFile) leaveOut(f field) {
	if value := m.values[f]; !nothing().MatchString(strings.ToLower(value)) {
		m.notes.add("%s: %.60q has no match here, and is left out", f, value)
	}
}

var (
	fiveSaves   = compileLater(`^d? ?(\d\d?)[ ,/]*w? ?(\d\d?)[ ,/]+p? ?(\d\d?)[ ,/]+b? ?(\d\d?)[ ,/]+s? ?(\d\d?)\b`)
	normalHuman = compileLater(`^(?:as )?(?:n[hm]\b|normal|f ?0|0)`)
	classLevel  = compileLater(`^(?:as )?([a-z][a-z -]*?)[: ]*(\d\d?)\b(.*)`)
)

func (m *monsterFile) writeSaves(usual catalog.Saves) {
	text := strings.ToLower(m.values[fieldSaves])
	if five := fiveSaves().FindStringSubmatch(text); five != nil {
		var saves catalog.Saves
		for i := range saves {
			saves[i] = figure(five[i+1])
		}
		m.putIf(saves != usual, "saves", tree.ListOf(saves[:], tree.Int))
		return
	}
	if normalHuman().MatchString(text) {
		m.text("saves_as", "NH")
		return
	}
	if parts := classLevel().FindStringSubmatch(text); parts != nil {
		for _, id := range m.cat.IDs(catalog.Classes) {
			if class, word := pack.Bare(id), slug(parts[1]); strings.HasPrefix(class, word) || initials(class) == word {
				m.text("saves_as", class+" "+parts[2])
				m.ignore(fieldSaves, parts[3])
				return
			}
		}
	}
	m.leaveOut(fieldSaves)
}

func initials(id string) (letters string) {
	for word := range strings.FieldsFuncSeq(id, func(r rune) bool { return r == '_' }) {
		letters += word[:1]
	}
	return letters
}

var alignmentWord = compileLater(`\b(?:law|neutral|chao|any|[lnc][gen]?\b)`)

func (m *monsterFile) alignments() (found []string) {
	words := alignmentWord().FindAllString(strings.ToLower(m.values[fieldAlignment]), -1)
	for _, choice := range catalog.Alignment("").Choices() {
		if slices.ContainsFunc(words, func(word string) bool { return word == "any" || word[0] == choice[0] }) {
			found = append(found, choice)
		}
	}
	if found == nil {
		m.leaveOut(fieldAlignment)
	}
	return found
}

var appearingShape = compileLater(`^(` + diceText + `|\d+)?,? ?(?:wild [^,]+,? ?)?(?:(?:\(|lair )(` + diceText + `|\d+)\)?)?(?:, ?wild [^,]+)?$`)

func (m *monsterFile) appearing() table {
	numbers := newTable()
	parts := appearingShape().FindStringSubmatch(strings.ToLower(m.values[fieldAppearing]))
	if parts == nil {
		m.leaveOut(fieldAppearing)
		return numbers
	}
	for i, where := range [...]string{"dungeon", "lair"} {
		if written := parts[i+1]; !nothing().MatchString(written) {
			if roll, err := readDice(written); err != nil {
				m.notes.add("%s: %v", fieldAppearing, err)
			} else {
				numbers.amount(where, roll)
			}
		}
	}
	return numbers
}

var treasureLetter = compileLater(`\b[A-Z]\b`)

// Types from this letter on are carried by the monsters. The rest lie in a lair.
const firstCarriedType = "P"

func (m *monsterFile) treasure() table {
	m.leaveOut(fieldHoard)
	text := strings.ToUpper(m.values[fieldTreasure])
	var carried, lair []string
	rest := treasureLetter().ReplaceAllStringFunc(text, func(letter string) string {
		switch {
		case !m.cat.Has(catalog.Treasures, letter):
			return letter
		case letter >= firstCarriedType:
			carried = append(carried, letter)
		default:
			lair = append(lair, letter)
		}
		return ""
	})
	if carried == nil && lair == nil {
		m.leaveOut(fieldTreasure)
	} else if strings.Trim(rest, " (),+") != "" {
		m.notes.add("treasure: only the letters of %.60q are used", m.values[fieldTreasure])
	}
	return newTable().words("carried", carried).words("lair", lair)
}
