package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/osr/osr/engine/dice"
)

// An attack with no damage is left to the referee.
type attack struct {
	Count  int    `json:"count"`
	Damage string `json:"damage,omitempty"`
	name   string
	riders []string
}

const diceText = `(?:\d*d\d+(?: ?[+-] ?\d+\b)?(?: ?x ?\d0+)?|\d+ ?(?:-|to) ?\d+(?: ?\+ ?\d+\b)?)`

var (
	routineBreak = compileLater(`,? ?\bor\b`)
	attackBreak  = compileLater(`[,/&;]|\band\b|\bplus\b| \+ `)
	damageBreak  = compileLater(`[,/;]`)
	tightSum     = compileLater(`(\d) \+ (\d+(?:$|[^\d a-z]))`)
	bareDamage   = compileLater(`^([^(]*?) ?\b(` + diceText + `[^(]*)$`)
	attackShape  = compileLater(`^(?:(\d{1,2})\b ?(?:x\b)?|(\d{1,2})x)? ?([^()]*?) ?(?:\(?\bx ?(\d{1,2})\)?)? ?(?:\((.*)\)(.*))?$`)
	countRange   = compileLater(`^` + diceText + ` ?(?:x\b|\pL|$)`)
	damageShape  = compileLater(`^(?:(\d) ?x ?)?(.*?)\b(` + diceText + `|\d+)(?: ?(?:hp|hit points?|points?|damage)\b)?(?: ?\(?x ?(\d)\b\)?)?(.*)$`)
	hasDamage    = compileLater(`\b` + diceText + `|^\d+ ?(?:hp|hit|point|damage|\+|$)|^by weapon`)
	riderBreak   = compileLater(`[+,&]|\bplus\b|\band\b`)
	usualWeapon  = compileLater(`^(?:or )?(?:(?:by |as )?weapon|each|per attack|all)$`)
	// "1 x tusk/bite (2d6)" is one attack, and "2 or 4 x weapon (1d6)" is two routines.
	nameChoice  = compileLater(`(\d ?x )([\pL ]*\pL)(?: or |/)([\pL ]+\()`)
	countChoice = compileLater(`(^|or )(\d+) or (\d+)( ?x [^()]+\([^()]*\))`)
	namedPart   = compileLater(`(\pL+): (\d+ ?x )`) // as in "goat: 1 x gore"
	toHit       = compileLater(` \+\d+ ?\(`)
	notInName   = compileLater(`[^\pL' /-]+`)
)

func (s *StatBlock) readAttacks(text string) error {
	damage := strings.ToLower(s.values[fieldDamage])
	switch {
	case text == "" && damage != "":
		text = fmt.Sprint(len(splitOutside(splitOutside(damage, routineBreak)[0], damageBreak)))
		s.notes.add("attacks: no number is given, so it has one for each damage value")
	case text == "":
		s.notes.add("attacks: none are given")
	}
	if nothing().MatchString(text) {
		return nil
	}
	text = strings.NewReplacer("[", "", "]", "").Replace(toHit().ReplaceAllString(tightSum().ReplaceAllString(text, "$1+$2"), " ("))
	if damage == "" {
		text = nameChoice().ReplaceAllString(namedPart().ReplaceAllString(text, "$2$1 "), "$1${2}_$3") // the _ stands for a / that divides nothing
		text = countChoice().ReplaceAllString(text, "$1$2$4 or $3$4")
	}
	damages := splitOutside(damage, routineBreak)
	for i, written := range splitOutside(text, routineBreak) {
		routine, err := s.readRoutine(written)
		if own := damages[min(i, len(damages)-1)]; err == nil && own != "" && (i < len(damages) || startsWithDigit(written)) {
			routine, err = s.dealDamage(routine, own)
		}
		switch {
		case err == nil:
			s.routines = append(s.routines, s.finishRoutine(routine))
		case i == 0:
			return err
		default:
			s.notes.add("attacks: %.60q is left out: %v", written, err)
		}
	}
	for _, unused := range damages[min(len(s.routines), len(damages)):] {
		if !usualWeapon().MatchString(unused) {
			s.ignore(fieldDamage, unused)
		}
	}
	return nil
}

func startsWithDigit(text string) bool { return text != "" && isWhole(text[:1]) }

// readRoutine reads "2 x claw (1d3), bite (1d6)", "2 claws/1 bite" or "3 (2 claws, bite)".
func (s *StatBlock) readRoutine(text string) (routine []attack, err error) {
	for _, part := range splitOutside(text, attackBreak) {
		if part == "" {
			continue
		}
		if countRange().MatchString(part) && (s.has(fieldDamage) || strings.Contains(part, "(")) {
			return nil, fmt.Errorf("the number in %.40q varies, so one value must be chosen", part)
		}
		shape := attackShape().FindStringSubmatch(bareDamage().ReplaceAllString(part, "$1 ($2)"))
		if shape == nil {
			return nil, fmt.Errorf("cannot read %.40q; write it like 2 x claw (1d3)", part)
		}
		a, details := attack{Count: max(figure(cmp.Or(shape[1], shape[2], shape[4])), 1), name: shape[3]}, shape[5]
		attacks := []attack{a}
		switch {
		case hasDamage().MatchString(details) && (a.name != "" || !strings.Contains(details, "(")):
			attacks, err = s.dealDamage(attacks, details)
		case a.name == "" && details != "":
			attacks, err = s.readNames(a.Count, details)
		case details != "" && details != "special":
			attacks[0].riders = []string{details}
		}
		if err != nil {
			return nil, err
		}
		s.ignore(fieldAttacks, shape[6])
		routine = append(routine, attacks...)
	}
	if routine == nil {
		return nil, errMissing
	}
	return routine, nil
}

// readNames reads the brackets of "3 (2 claws, bite)". The number before them has the last word.
func (s *StatBlock) readNames(count int, names string) ([]attack, error) {
	choices := splitOutside(names, routineBreak)
	s.ignore(fieldAttacks, strings.Join(choices[1:], " or "))
	named, err := s.readRoutine(choices[0])
	if err != nil || total(named) == count {
		return named, err
	}
	// In "3 (claws, bite)", the plural takes what is left over.
	plural := slices.IndexFunc(named, func(a attack) bool { return len(named) == 1 || strings.HasSuffix(a.name, "s") })
	if plural >= 0 && total(named) < count {
		named[plural].Count += count - total(named)
		return named, nil
	}
	s.notes.add("attacks: %.60q does not come to %d, so the names are left out", names, count)
	return []attack{{Count: count}}, nil
}

func total(attacks []attack) (count int) {
	for _, a := range attacks {
		count += a.Count
	}
	return count
}

// blows lists each attack as many times as it is made.
func blows(attacks []attack) (each []attack) {
	for _, a := range attacks {
		each = append(each, slices.Repeat([]attack{{Count: 1, name: a.name, riders: a.riders}}, a.Count)...)
	}
	return each
}

// dealDamage gives attacks their damage: a value for each blow, one for each kind, or one for all.
func (s *StatBlock) dealDamage(attacks []attack, text string) (dealt []attack, err error) {
	values, err := s.readDamages(text)
	switch {
	case err != nil:
		return nil, err
	case len(values) == total(attacks):
		dealt = blows(attacks)
	case len(values) == len(attacks):
		dealt = attacks
	case len(values) == 1 && strings.Contains(text, "each"):
		dealt, values = attacks, slices.Repeat(values, len(attacks))
	case len(values) == total(attacks)-1 && values[len(values)-1].riders != nil: // "1 bite + gaze" with "1d6 + petrify"
		dealt = blows(attacks)
	default:
		return nil, fmt.Errorf("%d attacks cannot be matched to %d damage values", total(attacks), len(values))
	}
	for i, value := range values {
		dealt[i].Damage = cmp.Or(dealt[i].Damage, value.Damage)
		for _, rider := range value.riders {
			if !strings.HasPrefix(dealt[i].name, strings.TrimPrefix(rider, "per ")) && rider != "special" { // "1d4 sting" only repeats the name
				dealt[i].riders = append(slices.Clip(dealt[i].riders), rider)
			}
		}
	}
	return dealt, nil
}

// readDamages reads "1-4/1-4/2-8" or "1d6 + poison".
func (s *StatBlock) readDamages(text string) (values []attack, err error) {
	for _, part := range splitOutside(text, damageBreak) {
		value, times, rest := attack{}, 1, part
		shape := damageShape().FindStringSubmatch(part)
		switch {
		case shape != nil && (shape[2] == "" && !strings.HasPrefix(shape[5], "'") || !isWhole(shape[3])):
			if value.Damage, err = readDice(shape[3]); err != nil {
				return nil, err
			}
			times, rest = max(figure(cmp.Or(shape[1], shape[4])), 1), shape[2]+","+shape[5]
		case strings.Contains(part, "weapon") && values == nil:
			value.Damage = s.weaponDamage()
		case values != nil && !strings.Contains(text, "/"): // "1d6, poison" is one value
			value, values = values[len(values)-1], values[:len(values)-1]
		}
		for _, rider := range riderBreak().Split(rest, -1) {
			if rider = strings.Trim(rider, " ()"); rider != "" && !usualWeapon().MatchString(rider) {
				value.riders = append(value.riders, rider)
			}
		}
		values = append(values, slices.Repeat([]attack{value}, times)...)
	}
	return values, nil
}

func (s *StatBlock) weaponDamage() string {
	s.notes.add("damage: by weapon is taken as 1d6")
	return "1d6"
}

// finishRoutine names the attacks, and merges neighbours that are alike.
func (s *StatBlock) finishRoutine(attacks []attack) (routine []attack) {
	for _, a := range attacks {
		if a.name = cmp.Or(oneLine(notInName().ReplaceAllString(strings.ReplaceAll(a.name, "_", "/"), " ")), "attack"); a.Damage == "" && strings.Contains(a.name, "weapon") {
			a.Damage = s.weaponDamage()
		}
		if last := len(routine) - 1; last >= 0 && routine[last].name == a.name && routine[last].Damage == a.Damage {
			routine[last].Count += a.Count
			routine[last].riders = slices.Compact(slices.Concat(routine[last].riders, a.riders))
		} else {
			routine = append(routine, a)
		}
	}
	return routine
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
