package importer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/catalog"
)

var errMissing = errors.New("missing")

func whole(text string) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil
}

func isWhole(text string) bool {
	_, ok := whole(text)
	return ok
}

// figure reads digits that a pattern has matched.
func figure(digits string) int {
	n, _ := whole(strings.NewReplacer(",", "", " ", "", ".", "", "'", "").Replace(digits))
	return n
}

var (
	nothing = compileLater(`^(?:none|nil|n/a|-|0)?$`)
	// What follows the first digits of 1.5, 1e3 or 5-7.
	figureGoesOn = compileLater(`^(?:[.,]\d|-(?:\d|$)|e[+-]?\d)`)
)

// ignore notes the part of a value that was not used.
func (s *StatBlock) ignore(f field, rest string) {
	if rest = strings.Trim(rest, " ,;"); rest != "" {
		s.notes.add("%s: the first figure is used, and %.60q is left out", f, rest)
	}
}

var (
	hdPattern   = compileLater(`^(1/[248]|0?[.,]5|\d{1,2})(?:d8)? ?(\**) ?(?:([+-]) ?(\d{1,2}))? ?(\**)(.*)$`)
	hdChoice    = compileLater(`^(?:(?:to|or|/|,|-) ?\d|[\d.]|d\d)`)
	hdPoints    = compileLater(`^(\d{1,2}|1d[2-6]|1-[2-6]) ?(?:hp|hit points?) ?(\**)`)
	hdFootnotes = compileLater(`\((?:\d+ ?hp|hp:? ?\d+|\+\d+)\)`)
)

func (s *StatBlock) readHD(text string) error {
	if points := hdPoints().FindStringSubmatch(text); points != nil {
		s.hd = catalog.HitDice{Count: 1, Half: true, Stars: min(len(points[2]), 5)}
		s.notes.add("HD: %q is taken as half a Hit Die", text)
		return nil
	}
	parts := hdPattern().FindStringSubmatch(text)
	switch {
	case text == "":
		return errMissing
	case parts == nil:
		return fmt.Errorf("cannot read %.40q; write it like 2, 1-1, 3+1* or 1/2", text)
	}
	rest := strings.TrimSpace(parts[6])
	s.hd = catalog.HitDice{Count: figure(parts[1]), Modifier: figure(parts[3] + parts[4]), Stars: len(parts[2] + parts[5])}
	if !isWhole(parts[1]) {
		s.hd.Count, s.hd.Half = 1, true
	}
	switch {
	case strings.HasPrefix(rest, "to"), strings.HasPrefix(rest, "+"), -s.hd.Modifier > s.hd.Count, hdChoice().MatchString(rest) && strings.ContainsAny(rest[:1], "o/,-"):
		return fmt.Errorf("a range, so one value must be chosen in place of %.40q", text)
	case hdChoice().MatchString(rest), s.hd.Stars > 5:
		return fmt.Errorf("cannot read %.40q; write it like 2, 1-1, 3+1* or 1/2", text)
	case parts[1] == "1/4", parts[1] == "1/8":
		s.notes.add("HD: %s is taken as 1/2, the least that there is", parts[1])
	}
	s.ignore(fieldHD, hdFootnotes().ReplaceAllString(rest, ""))
	return nil
}

// Descending and ascending AC add up to these.
const (
	acSum             = 19
	basicFantasyACSum = 20
	worstAC           = 9
)

var (
	acPattern         = compileLater(`^\[?(- ?\d{1,2}|\+?\d{1,2})\b\]? ?(?:([\[(/]) ?(?:aac:? ?)?(-?\d{1,2})\b ?[\])]?)?(.*)$`)
	basicFantasyWords = compileLater(`(?i)no\.? of attacks|\b(?:wild|lair) \d`)
	savesByClass      = compileLater(`(?i)^(?:[a-z]{1,2} ?\d+$|nm|normal man|[a-z-]{3,}:? ?\d)`)
	damLabel          = compileLater(`(?im)^dam$`)
	firstRate         = compileLater(`(\d+) ?("?)'? ?(?:\((\d+)'?\))?`)
)

func (s *StatBlock) readAC(text string) error {
	ascending := s.values[fieldAscending]
	if text != "" && ascending != "" && isWhole(text) {
		text += " [" + ascending + "]"
	}
	parts := acPattern().FindStringSubmatch(cmp.Or(text, ascending))
	switch {
	case text+ascending == "":
		return errMissing
	case strings.HasPrefix(text, "no hit roll"), strings.Contains(text, "always") && strings.Contains(text, "hit") && parts == nil:
		s.ac, s.alwaysHit = worstAC, true
		s.notes.add("AC: it has none, so every attack hits")
		if s.perRound = s.isBasicFantasy(); s.perRound {
			s.notes.add("read as Basic Fantasy: movement is multiplied by 3")
		}
		return nil
	case parts == nil, figureGoesOn().MatchString(parts[4]) && parts[2] == "":
		return fmt.Errorf("cannot read %.40q; write it like 6 or 6 [13]", cmp.Or(text, ascending))
	}
	first, second := figure(parts[1]), figure(parts[3])
	paired := parts[2] != "" && first+second == acSum
	if parts[2] == "[" && !paired {
		return fmt.Errorf("descending %d and ascending %d disagree; they should add up to %d", first, second, acSum)
	}
	if paired {
		s.ignore(fieldAC, parts[4])
	} else {
		s.ignore(fieldAC, strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(parts[0], "["), parts[1]), "]"))
	}
	switch s.ac = first; {
	case paired:
		s.ac = min(first, second)
	case text == "":
		s.ac = acSum - first
	case first <= worstAC:
	case first > worstAC+1 && (s.isBasicFantasy() || s.amongBasicFantasy && s.movesByRound()):
		s.ac, s.perRound = basicFantasyACSum-first, true
		s.notes.add("read as Basic Fantasy: AC %d becomes %d, and movement is multiplied by 3", first, s.ac)
	default:
		s.ac = acSum - first
		s.notes.add("AC: %d is taken as ascending, and becomes %d", first, s.ac)
		if s.movesByRound() {
			s.notes.add("if this is Basic Fantasy, its AC is %d and its movement three times as much", s.ac+1)
		}
	}
	if s.ac < -20 || s.ac > 20 {
		return fmt.Errorf("%d is not from -20 to 20", s.ac)
	}
	return nil
}

// isBasicFantasy goes by that game's own labels, or by saves as a class along with movement by the round.
func (b *block) isBasicFantasy() bool {
	_, _, threefold := b.firstRate()
	return basicFantasyWords().MatchString(b.spellings+b.values[fieldAppearing]) ||
		b.movesByRound() && (damLabel().MatchString(b.spellings) || savesByClass().MatchString(b.values[fieldSaves]) && !threefold)
}

// movesByRound reports whether the first rate could be Basic Fantasy's. There, a figure in brackets is the room
// needed to turn, which is short; elsewhere it is a third of the rate.
func (b *block) movesByRound() bool {
	feet, inches, threefold := b.firstRate()
	flies := strings.HasPrefix(strings.ToLower(b.values[fieldMovement]), "fl")
	return feet > 0 && !inches && (threefold && feet <= 30 || !threefold && (feet < 90 || flies || damLabel().MatchString(b.spellings) && feet < 120))
}

func (b *block) firstRate() (feet int, inches, threefold bool) {
	rate := firstRate().FindStringSubmatch(b.values[fieldMovement])
	if rate == nil {
		return 0, false, false
	}
	return figure(rate[1]), rate[2] != "", figure(rate[1]) == 3*figure(rate[3])
}

var (
	wayWords   = compileLater(`fl(?:y|ight|ies)|swim|burrow|climb|glid|web`)
	wayNames   = map[string]string{"fly": "flying", "flight": "flying", "flies": "flying", "swim": "swimming", "burrow": "burrowing", "climb": "climbing", "glid": "gliding", "web": "in_webs"}
	wayAhead   = compileLater(`(\pL+:? ?\d)`)
	wayBreak   = compileLater(`[/,;]|\bor\b`)
	rateFigure = compileLater(`(\d+) ?(["']?)`)
	roundOnly  = compileLater(`^\((\d{1,3})'?\)`)
	roundRate  = compileLater(`\([\d' ]+\)`)
)

func (s *StatBlock) readMovement(text string) error {
	if text == "" {
		s.notes.add("movement: none is given, so it has the usual rate")
		return nil
	} else if nothing().MatchString(text) {
		text = "0"
	} else if round := roundOnly().FindStringSubmatch(text); round != nil {
		text = fmt.Sprintf("%d'%s", 3*figure(round[1]), text[len(round[0]):])
		s.notes.add("movement: %s is taken as feet a round, and multiplied by 3", round[0])
	}
	for _, part := range splitOutside(wayAhead().ReplaceAllString(roundRate().ReplaceAllString(text, ""), "/$1"), wayBreak) {
		rate, way := rateFigure().FindStringSubmatch(part), cmp.Or(wayNames[wayWords().FindString(part)], "walking")
		if rate == nil || slices.ContainsFunc(s.movement, func(m catalog.Movement) bool { return m.Way == way }) {
			s.ignore(fieldMovement, part)
			continue
		}
		feet := figure(rate[1])
		switch {
		case len(rate[1]) > 3:
			return fmt.Errorf("%.40q is too fast", part)
		case s.perRound:
			feet *= 3
		case rate[2] == `"` && feet <= 48, rate[2] == "" && feet <= 48 && feet%3 == 0 && feet%10 != 0:
			feet *= 10
			s.notes.add("movement: %s inches is taken as %d feet a turn", rate[1], feet)
		case rate[2] == "" && feet%10 != 0:
			s.notes.add("movement: %d is taken as feet a turn; if it is in inches, multiply it by 10", feet)
		}
		s.movement = append(s.movement, catalog.Movement{Way: way, Rate: feet})
	}
	if s.movement == nil {
		return fmt.Errorf("cannot read %.40q; write it like 120' (40')", text)
	}
	return nil
}

var leadingFigure = compileLater(`^(\d{1,3}(?:[,. ']\d{3})+|\d{1,7})\b(?: ?xp)?(?: ?ea(?:ch)?\b)?(.*)$`)

// firstFigure returns the number that a value begins with, or nil.
func (s *StatBlock) firstFigure(f field, text string) *int {
	parts := leadingFigure().FindStringSubmatch(text)
	if parts == nil || figureGoesOn().MatchString(parts[2]) {
		if text != "" {
			s.notes.add("%s: %.40q is not a whole number, and is left out", f, text)
		}
		return nil
	}
	s.ignore(f, parts[2])
	return new(figure(parts[1]))
}

func (s *StatBlock) readMorale(text string) error {
	switch morale := s.firstFigure(fieldMorale, text); {
	case morale == nil:
		s.notes.add("morale: none is given, so it never checks")
	case *morale < 2 || *morale > 12:
		return fmt.Errorf("%d is not from 2 to 12", *morale)
	default:
		s.morale = *morale
	}
	return nil
}

func (s *StatBlock) readXP(text string) error {
	if _, xp, found := strings.Cut(text, "/"); found && strings.Contains(strings.ToLower(s.spellings), "cl/xp") {
		text = xp // after the challenge level
	}
	s.xp = s.firstFigure(fieldXP, text)
	return nil
}
