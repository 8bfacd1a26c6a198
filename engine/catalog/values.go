package catalog

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/event"
)

// Lengths of time, in rounds.
const (
	Turn = 60
	Hour = 6 * Turn
	Day  = 24 * Hour
	// Month and Year are the units of a duration that a calendar measures.
	Month = 28 * Day
	Year  = 12 * Month
)

var typography = strings.NewReplacer("–", "-", "−", "-", "’", "'", "′", "'", "×", "x", "\u00a0", " ")

// match reads a value written as a book prints it.
func match(pattern *regexp.Regexp, text []byte) []string {
	return pattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(typography.Replace(string(text)))))
}

func number(digits string) int {
	n, _ := strconv.Atoi(strings.ReplaceAll(digits, ",", "")) // patterns admit only short digits, or nothing
	return n
}

// A Chance is written "30%" or "2 in 6". The zero Chance is a certainty.
type Chance struct{ In, Of int }

var chancePattern = regexp.MustCompile(`^(\d{1,3})\s*(?:%|[ -]in[ -]([1-9]\d{0,2}))$`)

// UnmarshalText reads a chance.
func (c *Chance) UnmarshalText(text []byte) error {
	parts := match(chancePattern, text)
	if parts == nil || number(parts[1]) > number(cmp.Or(parts[2], "100")) {
		return fmt.Errorf(`%.40q is not a chance such as "30%%" or "2 in 6"`, text)
	}
	*c = Chance{number(parts[1]), number(cmp.Or(parts[2], "100"))}
	return nil
}

// Roll reports whether the chance comes up. A certainty draws nothing.
func (c Chance) Roll(s *dice.Stream) bool { return c.Of == 0 || s.Die(c.Of) <= c.In }

// A Duration is written "6 turns", "2d4 rounds", "1 turn per level",
// "6 turns + 1 per level" or "permanent". The zero Duration never ends.
type Duration struct {
	Amount   dice.Expr
	PerLevel int
	Unit     int // in rounds
}

var (
	durationPattern = regexp.MustCompile(`^(.+?)\s*(round|turn|hour|day|week|month|year)s?(?:\s*(?:\+\s*(\d{1,3})\s*)?(per level))?$`)
	units           = map[string]int{"round": 1, "turn": Turn, "hour": Hour, "day": Day, "week": 7 * Day, "month": Month, "year": Year}
)

// UnmarshalText reads a duration.
func (d *Duration) UnmarshalText(text []byte) error {
	*d = Duration{}
	if strings.EqualFold(strings.TrimSpace(string(text)), "permanent") {
		return nil
	}
	parts := match(durationPattern, text)
	if parts == nil {
		return fmt.Errorf(`%.40q is not a duration such as "6 turns", "2d4 rounds" or "1 turn per level"`, text)
	}
	if err := d.Amount.UnmarshalText([]byte(parts[1])); err != nil {
		return err
	}
	if d.Amount.Min() < 0 || d.Amount.Max() > 1_000_000 {
		return fmt.Errorf("%.40q must come to between 0 and a million %ss", text, parts[2])
	}
	d.Unit, d.PerLevel = units[parts[2]], number(parts[3])
	if parts[4] != "" && parts[3] == "" {
		if d.Amount.Count > 0 {
			return fmt.Errorf("%.40q: only a plain number can be per level", text)
		}
		d.Amount, d.PerLevel = dice.Fixed(0), d.Amount.Min()
	}
	return nil
}

// Rounds returns a fixed duration.
func Rounds(n int) Duration { return Duration{Amount: dice.Fixed(n), Unit: 1} }

// Ends reports whether d is anything but permanent.
func (d Duration) Ends() bool { return d.Unit != 0 }

// ByCalendar reports whether d is in months or years, whose true length only a game knows.
func (d Duration) ByCalendar() bool { return d.Unit == Month || d.Unit == Year }

// Roll returns the duration in rounds, for a caster of that level.
func (d Duration) Roll(s *dice.Stream, level int) int {
	return (d.Amount.Total(s) + d.PerLevel*level) * d.Unit
}

// Least is the shortest that d can be, in rounds.
func (d Duration) Least() int { return (d.Amount.Min() + d.PerLevel) * d.Unit }

// A Range is a distance in feet, or "touch" (which is also "reach").
type Range int

// Touch is the range of what needs contact.
const Touch Range = -1

var feetPattern = regexp.MustCompile(`^(\d{1,6})\s*(?:'|ft|feet)?$|^(touch|reach)$`)

// UnmarshalText reads a range.
func (r *Range) UnmarshalText(text []byte) error {
	parts := match(feetPattern, text)
	if parts == nil {
		return fmt.Errorf(`%.40q is not a number of feet or "touch"`, text)
	}
	*r = Range(number(parts[1]))
	if parts[2] != "" {
		*r = Touch
	}
	return nil
}

// An Area is written "20' radius", "60' cone", "60' line", "20' cube", "20' square" or "50' cloud".
type Area struct {
	Shape  string
	Length int // along the battle line
}

var areaPattern = regexp.MustCompile(`^([1-9]\d{0,3})\s*'?\s*(radius|cone|line|cube|square|cloud)$`)

// UnmarshalText reads an area.
func (a *Area) UnmarshalText(text []byte) error {
	parts := match(areaPattern, text)
	if parts == nil {
		return fmt.Errorf(`%.40q is not an area such as "20' radius"; the shapes are radius, cone, line, cube, square and cloud`, text)
	}
	if *a = (Area{parts[2], number(parts[1])}); a.Shape == "radius" {
		a.Length *= 2
	}
	return nil
}

// A Price is written "9 gp" or "5 sp"; a bare number is gp. It is held in cp.
type Price int

var pricePattern = regexp.MustCompile(`^(\d[\d,]{0,8})\s*(pp|gp|ep|sp|cp)?$`)

// UnmarshalText reads a price.
func (p *Price) UnmarshalText(text []byte) error {
	if parts := match(pricePattern, text); parts != nil {
		for _, pile := range new(event.Coins).Piles() {
			if pile.Name == cmp.Or(parts[2], "gp") {
				*p = Price(number(parts[1]) * pile.Worth)
				return nil
			}
		}
	}
	return fmt.Errorf(`%.40q is not a price such as "9 gp"`, text)
}

// HitDice are written 2, "1-1", "6+3*" or "1/2". Each star is a special ability.
type HitDice struct {
	Count, Modifier, Stars int
	Half                   bool
}

var hitDicePattern = regexp.MustCompile(`^(1/2|½|0\.5|\d{1,2})\s*(?:([+-])\s*(\d{1,3}))?\s*(\*{0,5})$`)

// UnmarshalText reads Hit Dice.
func (h *HitDice) UnmarshalText(text []byte) error {
	parts := match(hitDicePattern, text)
	if parts == nil {
		return fmt.Errorf(`%.40q is not Hit Dice such as 2, "1-1", "6+3*" or "1/2"`, text)
	}
	*h = HitDice{Count: number(parts[1]), Modifier: number(parts[2] + parts[3]), Stars: len(parts[4])}
	if strings.ContainsAny(parts[1], "/½.") {
		h.Count, h.Half = 1, true
	}
	return nil
}

// Rank places h among other Hit Dice.
func (h HitDice) Rank() HDRank {
	switch {
	case h.Half, h.Count == 0, h.Count == 1 && h.Modifier < 0:
		return 1
	case h.Modifier > 0:
		return HDRank(2*h.Count + 1)
	}
	return HDRank(2 * h.Count)
}

// An HDRank orders Hit Dice, so that "4+" lies between 4 and 5. It is twice the
// count, and one more for a plus; "0+" is anything under 1.
type HDRank int

// UnmarshalText reads a rank.
func (r *HDRank) UnmarshalText(text []byte) error {
	parts := match(spanPattern, text)
	if parts == nil || parts[2] != "" {
		return fmt.Errorf(`%.40q is not a number of Hit Dice such as 4 or "4+"`, text)
	}
	*r = HDRank(2*number(parts[1]) + len(parts[3]))
	return nil
}

// Uses is written 1, or "3 per day"; the periods are round, battle, day and visit (to town).
type Uses struct {
	Count int
	Per   string // empty for ever
}

var usesPattern = regexp.MustCompile(`^([1-9]\d{0,3})(?: per (round|battle|day|visit))?$`)

// UnmarshalText reads a limit on uses.
func (u *Uses) UnmarshalText(text []byte) error {
	parts := match(usesPattern, text)
	if parts == nil {
		return fmt.Errorf(`%.40q is not a limit such as 1 or "3 per day"; the periods are round, battle, day and visit`, text)
	}
	*u = Uses{number(parts[1]), parts[2]}
	return nil
}

func (u Uses) String() string {
	times := fmt.Sprintf("%d times", u.Count)
	if u.Count == 1 {
		times = "once"
	}
	return strings.TrimSuffix(times+" per "+u.Per, " per ")
}
