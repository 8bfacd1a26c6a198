package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/english"
)

// A harm is one value in a list of damage, such as "1d6 bite + poison".
type harm struct {
	dice   string
	attack string // the attack that it names, if any
	riders []string
	shared bool // it says "each" or "all"
}

// Limits on one list of damage.
const (
	maxBlows  = 100
	maxRiders = 10
)

var (
	perTime     = compileLater(` ?/ ?(round|rd|rnd|turn|day|level|hit|attack|hd)\b`)
	blowBreak   = compileLater(`/`)
	clauseBreak = compileLater(`[,;]`)
	riderBreak  = compileLater(`[+,&]|\bplus\b|\band\b`)
	damageShape = compileLater(`^(?:(\d) ?x ?)?(.*?)\b(` + diceText + `|\d+)(.*)$`)
	weaponShape = compileLater(`^(?:by |as |per )?weapon(?: type)?(?: ?([+-]) ?(\d{1,2})\b)?(.*)$`)
	lastAddend  = compileLater(`^(.*\d)( ?\+ ?\d+)$`)
	afterDamage = compileLater(`^(?: ?(?:hp|hit points?|points?|pts?|of|damage|dmg)\b)*(?: ?\(?x ?(\d)\b\)?)?`)
	leadingWord = compileLater(`^ ?(\pL+)`)
	// A number before one of these is a chance, a distance, a time or a loss, and not damage.
	otherMeasure = compileLater(`^ ?(?:['"%]|-\d|-? ?in[- ]\d|(?:turn|round|day|hour|level|year|target|creature)s?\b|` +
		`(?:(?:points?|pts?) )?(?:of )?(?:str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b)`)
	condition   = compileLater(`\b(?:save|saves|for|lasts?|within|chance|if|range|drains?)\b`)
	fillerWord  = compileLater(`^(?:each|all|both|or|plus|and|x|hp|hit|points?|pts?|damage|dmg)$`)
	forEvery    = compileLater(`(?:^|\s)(each|all|both)(?:\s|$)`)
	namingWords = compileLater(`^(?:per|by|with|for) |:$`)
	usualWeapon = compileLater(`^(?:or )?(?:(?:by |as )?weapon|per attack|per hit)$`)
)

// readHarms reads "1-4/1-4/2-8", "1d6 + poison" or "1d8 mace, 1d4 sling", for some attacks.
func (s *StatBlock) readHarms(text string, attacks []attack) (harms []harm, err error) {
	for _, blow := range splitOutside(perTime().ReplaceAllString(text, " per $1"), blowBreak) {
		for i, clause := range splitOutside(blow, clauseBreak) {
			h, times, rest, err := s.readFigure(clause, attacks)
			if err != nil {
				return nil, err
			}
			if h.dice != "" || i == 0 { // "1d6, poison" is one value
				harms = append(harms, slices.Repeat([]harm{h}, times)...)
			} else {
				times = 1
			}
			if harms, err = s.addRiders(harms, times, rest, attacks, h.dice == ""); err != nil {
				return nil, err
			} else if len(harms) > maxBlows {
				return nil, fmt.Errorf("more than %d damage values", maxBlows)
			}
		}
	}
	return harms, nil
}

// readFigure takes the damage out of a clause, if it has any, with the number of blows that deal it.
func (s *StatBlock) readFigure(clause string, attacks []attack) (h harm, times int, rest string, err error) {
	if weapon := weaponShape().FindStringSubmatch(clause); weapon != nil && !hasDice().MatchString(clause) {
		return harm{dice: s.weaponDamage() + weapon[1] + weapon[2]}, 1, weapon[3], nil
	}
	shape := damageShape().FindStringSubmatch(clause)
	if shape == nil {
		return harm{}, 1, clause, nil
	}
	before, written, after := shape[2], shape[3], shape[4]
	if sum := lastAddend().FindStringSubmatch(written); sum != nil && startsRider(sum[2], after, attacks) {
		written, after = sum[1], sum[2]+after
	}
	if isWhole(written) && before != "" && nameAmong(before, attacks) == "" || otherMeasure().MatchString(after) || condition().MatchString(before) {
		return harm{}, 1, clause, nil
	}
	if depth(before) > 0 { // "claw (1d4)"
		before, after = strings.TrimRight(before, " (["), strings.Replace(after, ")", "", 1)
	}
	unit := afterDamage().FindStringSubmatch(after)
	h.dice, err = readDice(written)
	return h, max(figure(cmp.Or(shape[1], unit[1])), 1), before + "," + after[len(unit[0]):], err
}

// startsRider tells the 5 of "1d4 + 5% chance" and the 2 of "1d8 + 2 cold" from the 1 of "1d8 + 1 mace".
func startsRider(addend, after string, attacks []attack) bool {
	word := leadingWord().FindStringSubmatch(after)
	if otherMeasure().MatchString(after) {
		return true
	}
	return word != nil && strings.Contains(addend, " ") && !fillerWord().MatchString(word[1]) && nameAmong(word[1], attacks) == ""
}

// addRiders reads the words that go with the last few harms. Alone, "each" means every harm so far.
func (s *StatBlock) addRiders(harms []harm, last int, text string, attacks []attack, alone bool) ([]harm, error) {
	from := len(harms) - last
	for _, rider := range splitOutside(text, riderBreak) {
		every := forEvery().FindStringSubmatch(unbracketed(rider))
		if rider = unbracketed(rider); every != nil && (strings.HasPrefix(rider, every[1]) || strings.HasSuffix(rider, every[1])) {
			if rider = oneLine(strings.Replace(rider, every[0], " ", 1)); alone || every[1] != "each" {
				from = 0
			}
			harms[len(harms)-1].shared = true
		}
		if own, _, rest, err := s.readOwnFigure(rider, attacks); err != nil {
			return nil, err
		} else if own.attack = nameAmong(strings.Trim(rest, " ,"), attacks); own.dice != "" && own.attack != "" { // the hug of "1d6 + 2d6 hug"
			harms, from = append(harms, own), len(harms)
			continue
		}
		name := nameAmong(rider, attacks)
		for i := from; i < len(harms); i++ {
			switch h := &harms[i]; {
			case name != "" && h.attack == "" && h.dice != "" && !strings.Contains(text, "+ "+rider):
				h.attack = name
			case rider != "" && !usualWeapon().MatchString(rider) && (name == "" || h.dice != ""):
				if h.riders = append(slices.Clip(h.riders), rider); len(h.riders) > maxRiders {
					return nil, fmt.Errorf("more than %d effects go with one attack", maxRiders)
				}
			}
		}
	}
	return harms, nil
}

// readOwnFigure is readFigure for a rider, which has damage of its own only in dice.
func (s *StatBlock) readOwnFigure(rider string, attacks []attack) (h harm, times int, rest string, err error) {
	if !hasDice().MatchString(rider) {
		return harm{}, 1, rider, nil
	}
	return s.readFigure(rider, attacks)
}

// unbracketed drops brackets around the whole of text, and any that are left open or unopened at its ends.
func unbracketed(text string) string {
	if inner, ok := strings.CutPrefix(text, "("); ok && strings.Index(inner, ")") == len(inner)-1 {
		return strings.TrimSpace(strings.TrimSuffix(inner, ")"))
	} else if depth(text) != 0 {
		return strings.Trim(text, " ()[]")
	}
	return text
}

// nameAmong returns the name of the attack that some words name, or "".
func nameAmong(words string, attacks []attack) string {
	words = namingWords().ReplaceAllString(strings.Trim(words, " ()"), "")
	if words == "" || strings.Count(words, " ") > 2 {
		return ""
	}
	stem, partly := stemOf(words), ""
	for _, a := range attacks {
		if a.stem == stem {
			return a.name
		} else if partly == "" && strings.Contains(a.stem, stem) {
			partly = a.name
		}
	}
	return partly
}

var pluralEndings = strings.NewReplacer("ves ", "f ", "fe ", "f ", "teeth ", "tooth ", "feet ", "foot ", "es ", " ", "e ", " ", "s ", " ")

// stemOf spells the singular and the plural of an attack alike, between spaces.
func stemOf(name string) string { return pluralEndings.Replace(" " + name + " ") }

func (s *StatBlock) weaponDamage() string {
	s.notes.add("damage: by weapon is taken as 1d6")
	return "1d6"
}

func allNamed(harms []harm) bool {
	return !slices.ContainsFunc(harms, func(h harm) bool { return h.attack == "" })
}

// dealDamage reads the damage of some attacks, and gives each its own.
func (s *StatBlock) dealDamage(attacks []attack, text string) ([]attack, error) {
	harms, err := s.readHarms(text, attacks)
	if err != nil {
		return nil, err
	}
	return deal(attacks, harms)
}

// deal matches harms to attacks: by their names, or one for each blow, for each kind, or for all.
func deal(attacks []attack, harms []harm) (dealt []attack, err error) {
	last := harms[len(harms)-1]
	extra := attacks[len(attacks)-1].extra || last.riders != nil && len(harms) != len(attacks)
	switch {
	case allNamed(harms):
		return dealByName(attacks, harms)
	case len(harms) == total(attacks):
		dealt = blows(attacks)
	case len(harms) == 1 && last.shared:
		dealt, harms = slices.Clone(attacks), slices.Repeat(harms, len(attacks))
	case len(harms) == total(attacks)-1 && extra: // "1 bite + gaze" with "1d6 + petrify"
		if dealt = blows(attacks); len(last.riders) == 1 && onlyDice().MatchString(last.riders[0]) {
			roll, err := readDice(last.riders[0])
			if last.riders = nil; err != nil {
				return nil, err
			}
			harms = slices.Concat(harms[:len(harms)-1], []harm{last, {dice: roll}})
		}
	case len(harms) == len(attacks) && (len(harms) < 3 || attacks[0].Count == 1 || harms[0].dice != harms[1].dice):
		dealt = slices.Clone(attacks)
	default:
		return nil, mismatch(total(attacks), len(harms))
	}
	for i, h := range harms {
		if h.attack != "" && h.attack != dealt[i].name {
			return nil, fmt.Errorf("the damage of the %.30s stands where that of the %.30s should; name every attack's damage, or none",
				h.attack, dealt[i].name)
		}
		dealt[i] = dealt[i].dealing(h)
	}
	return dealt, nil
}

func mismatch(attacks, harms int) error {
	return fmt.Errorf("%s cannot be matched to %s; write them like 2 x claw (1d3), bite (1d6)",
		english.Count(attacks, "attack"), english.Count(harms, "damage value"))
}

func dealByName(attacks []attack, harms []harm) (dealt []attack, err error) {
	for i, a := range attacks {
		own := slices.DeleteFunc(slices.Clone(harms), func(h harm) bool { return h.attack != a.name })
		alike := slices.DeleteFunc(slices.Clone(attacks), func(other attack) bool { return other.name != a.name })
		earlier := total(slices.DeleteFunc(slices.Clone(attacks[:i]), func(other attack) bool { return other.name != a.name }))
		switch len(own) {
		case 0:
			dealt = append(dealt, a)
		case 1:
			dealt = append(dealt, a.dealing(own[0]))
		case total(alike):
			for j, blow := range blows([]attack{a}) {
				dealt = append(dealt, blow.dealing(own[earlier+j]))
			}
		default:
			return nil, mismatch(total(alike), len(own))
		}
	}
	return dealt, nil
}

func (a attack) dealing(h harm) attack {
	a.Damage, a.riders = cmp.Or(a.Damage, h.dice), slices.Concat(a.riders, h.riders)
	return a
}

var rangeOfRolls = compileLater(`^(\d{1,3})(?:-|to)(\d{1,3})(\+\d{1,2})?$`)

// readDice reads dice, a number, or a range such as 2-8, which becomes the dice that roll it.
func readDice(text string) (string, error) {
	text = strings.ReplaceAll(text, " ", "")
	ends := rangeOfRolls().FindStringSubmatch(text)
	if ends == nil {
		var e dice.Expr
		err := e.UnmarshalText([]byte(text))
		return e.String(), err
	}
	low, high := figure(ends[1]), figure(ends[2])
	// Plain dice come first, so that 3-12 is 3d4 and not 1d10+2; but 2-4 is 1d3+1.
	for i, count := range [...]int{low, 1, 2, 3, 4, 5, 6} {
		if count == 0 || (high-low)%count != 0 || i == 0 && high == 2*low {
			continue
		}
		if e, err := dice.ParseNarrow(fmt.Sprintf("%dd%d%+d", count, (high-low)/count+1, low-count+figure(ends[3]))); err == nil {
			return e.String(), nil
		}
	}
	return "", fmt.Errorf("no dice roll %q", text)
}
