package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An attack with no damage is left to the referee.
type attack struct {
	Count  int    `json:"count"`
	Damage string `json:"damage,omitempty"`
	name   string
	riders []string
	stem   string // of its name, by which damage may name it
	extra  bool   // it follows a plus, as in "1 bite + breath", and may have no damage listed
}

const diceText = `(?:\d*d\d+(?: ?[+-] ?\d+\b)?(?: ?x ?\d0+)?|\d+ ?(?:-|to) ?\d+(?: ?\+ ?\d+\b)?)`

var (
	routineBreak = compileLater(`,? ?\bor\b`)
	attackBreak  = compileLater(`[,/&;]|\band\b|\bplus\b| \+ `)
	damageBreak  = compileLater(`[,/;]`)
	hasDice      = compileLater(`\b` + diceText)
	onlyDice     = compileLater(`^` + diceText + `$`)
	tightSum     = compileLater(`(\d) \+ (\d+(?:$|[^\d a-z]))`)
	bareDamage   = compileLater(`^([^(]*?) ?\b(` + diceText + `[^(]*)$`)
	attackShape  = compileLater(`^(?:(\d{1,2})\b ?(?:x\b)?|(\d{1,2})x)? ?([^()]*?) ?(?:\(?\bx ?(\d{1,2})\)?)? ?(?:\((.*)\)(.*))?$`)
	countRange   = compileLater(`^` + diceText + ` ?(?:x\b|\pL|$)`)
	hasDamage    = compileLater(`\b` + diceText + `|^\d+ ?(?:hp|hit|point|damage|\+|$)|^by weapon`)
	// "1 x tusk/bite (2d6)" is one attack, and "2 or 4 x weapon (1d6)" is two routines.
	nameChoice  = compileLater(`(\d ?x )([\pL ]*\pL)(?: or |/)([\pL ]+\()`)
	countChoice = compileLater(`(^|or )(\d+) or (\d+)( ?x [^()]+\([^()]*\))`)
	namedPart   = compileLater(`(\pL+): (\d+ ?x )`) // as in "goat: 1 x gore"
	toHit       = compileLater(` \+\d+ ?\(`)
	// "3 or 1 (2 claws, bite or spikes)" is two routines.
	listedChoice = compileLater(`^(\d+)(?: or (\d+))? ?\(([^()\d][^()]*?|\d+ [^()]*?),? or ([\pL ]+|\d+ [\pL ]+)\)$`)
	// Where one attack ends and the next begins with no comma: after brackets, a name or dice.
	missingComma = compileLater(`\)() (?:\d{1,2} ?x? ?\pL\pL|\pL[\pL ]*\()|\pL\pL() \d{1,2}(?: ?x)? \pL\pL|` +
		`d\d+(?:[+-]\d+)?() (?:\d{1,2} )?\pL[\pL ]* \d*d\d`)
	noNewAttack = compileLater(`^ (?:\d+ )?(?:or|and|plus|to|in|per|each|hp|hit|points?|damage|times|rounds?|turns?)\b`)
	leadsNumber = compileLater(`\b(?:or|and|plus|to|in|by|for|of|at|with|within)$`)
	timesAfter  = compileLater(`^ ?x ?(\d{1,2})$`)
	nameFiller  = compileLater(`^an? | each$`)
	notABlow    = compileLater(`gaze|breath|spell|magic|special|song|howl|roar|wail|web|spray|spore`)
	seeText     = compileLater(`^(?:special|see (?:below|text|description))$`)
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
	if choice := listedChoice().FindStringSubmatch(text); choice != nil && damage != "" {
		text = fmt.Sprintf("%s (%s) or %s (%s)", choice[1], choice[3], cmp.Or(choice[2], strconv.Itoa(max(figure(choice[4][:1]), 1))), choice[4])
	}
	var routines [][]attack
	written := splitOutside(withCommas(text), routineBreak)
	for i, choice := range written {
		routine, err := s.readRoutine(choice)
		if err != nil && i == 0 {
			return err
		} else if err != nil {
			s.notes.add("attacks: %.60q is left out: %v", choice, err)
		}
		routines = append(routines, routine)
	}
	return s.dealToRoutines(routines, written, damage)
}

// withCommas puts in the commas that "2 x claw (1d3) 1 x bite (1d6)" or "2 claws 1 bite" lacks.
func withCommas(text string) string {
	for from := 0; ; {
		at := missingComma().FindStringSubmatchIndex(text[from:])
		if at == nil {
			return text
		}
		from += max(at[2], at[4], at[6])
		if depth(text[:from]) == 0 && !noNewAttack().MatchString(text[from:]) && !leadsNumber().MatchString(text[:from]) {
			text = text[:from] + "," + text[from:]
		}
	}
}

// dealToRoutines gives each choice of attacks its part of the damage. A routine that could not be read is nil.
func (s *StatBlock) dealToRoutines(routines [][]attack, written []string, damage string) error {
	lists, err := s.harmsByRoutine(routines, written, damage)
	if err != nil {
		return err
	}
	for i, routine := range routines {
		if routine != nil && lists[i] != nil {
			routine, err = deal(routine, lists[i])
		}
		switch {
		case err != nil && i == 0:
			return err
		case err != nil:
			s.notes.add("attacks: %.60q is left out: %v", written[i], err)
		case routine != nil:
			s.routines = append(s.routines, s.finishRoutine(routine))
		}
		err = nil
	}
	return nil
}

func (s *StatBlock) harmsByRoutine(routines [][]attack, written []string, damage string) ([][]harm, error) {
	lists, attacks := make([][]harm, len(routines)), slices.Concat(routines...)
	if damage == "" {
		return lists, nil
	}
	choices := splitOutside(damage, routineBreak)
	for _, unused := range choices[min(len(routines), len(choices)):] {
		if !usualWeapon().MatchString(unused) {
			s.ignore(fieldDamage, unused)
		}
	}
	for i, choice := range choices[:min(len(routines), len(choices))] {
		var err error
		if lists[i], err = s.readHarms(choice, attacks); err != nil {
			return nil, err
		}
	}
	all, last := slices.Concat(lists...), lists[min(len(lists), len(choices))-1]
	inTurn := len(choices) == 1 && len(all) == total(attacks)
	for i, routine := range routines {
		switch {
		case allNamed(all):
			lists[i] = all
		case inTurn && routine != nil:
			lists[i], last = last[:total(routine)], last[total(routine):]
		case i >= len(choices) && len(last) == 1 && routine != nil && !notABlow().MatchString(written[i]):
			lists[i] = last
			s.notes.add("damage: only one value is given, so %.40q has it too", written[i])
		}
	}
	return lists, nil
}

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
		count, details, after := cmp.Or(shape[1], shape[2], shape[4]), shape[5], shape[6]
		if times := timesAfter().FindStringSubmatch(after); times != nil && count == "" {
			count, after = times[1], ""
		}
		a := attack{Count: max(figure(count), 1), name: nameFiller().ReplaceAllString(shape[3], "")}
		a.stem, a.extra = stemOf(a.name), routine != nil && a.Count == 1 && strings.Contains(text, "+ "+part)
		attacks := []attack{a}
		switch {
		case hasDamage().MatchString(details) && (a.name != "" || !strings.Contains(details, "(")):
			// In "claw/claw/bite (1d4/1d4/1d8)", the brackets are for all three.
			if attacks, err = s.dealDamage(attacks, details); err != nil && routine != nil && routine[0].Damage == "" {
				attacks, err = s.dealDamage(append(routine, a), details)
				routine = nil
			}
		case a.name == "" && details != "":
			attacks, err = s.readNames(a.Count, details)
		case details != "":
			attacks[0].riders = []string{details}
		}
		if err != nil {
			return nil, err
		}
		s.ignore(fieldAttacks, after)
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
		blow := a
		blow.Count = 1
		each = append(each, slices.Repeat([]attack{blow}, a.Count)...)
	}
	return each
}

// finishRoutine names the attacks, and merges neighbours that are alike.
func (s *StatBlock) finishRoutine(attacks []attack) (routine []attack) {
	for _, a := range attacks {
		if a.name = cmp.Or(oneLine(notInName().ReplaceAllString(strings.ReplaceAll(a.name, "_", "/"), " ")), "attack"); a.Damage == "" && strings.Contains(a.name, "weapon") {
			a.Damage = s.weaponDamage()
		}
		if i := slices.IndexFunc(a.riders, seeText().MatchString); i >= 0 {
			s.notes.add("attacks: what %q stands for is not in the figures, and is left out", a.riders[i])
			a.riders = slices.DeleteFunc(slices.Clone(a.riders), seeText().MatchString)
		}
		if last := len(routine) - 1; last >= 0 && routine[last].name == a.name && routine[last].Damage == a.Damage &&
			slices.Equal(routine[last].riders, a.riders) {
			routine[last].Count += a.Count
		} else {
			routine = append(routine, a)
		}
	}
	return routine
}
