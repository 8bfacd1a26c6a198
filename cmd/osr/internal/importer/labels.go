package importer

import (
	"slices"
	"strings"
)

// A field is one line of a stat block, under the name that messages give it.
type field string

const (
	fieldName      field = "name"
	fieldAC        field = "AC"
	fieldAscending field = "ascending AC"
	fieldHD        field = "HD"
	fieldHP        field = "hp"
	fieldBonus     field = "attack bonus"
	fieldAttacks   field = "attacks"
	fieldDamage    field = "damage"
	fieldTHAC0     field = "THAC0"
	fieldMovement  field = "movement"
	fieldSaves     field = "saves"
	fieldMorale    field = "morale"
	fieldAlignment field = "alignment"
	fieldXP        field = "XP"
	fieldAppearing field = "number appearing"
	fieldTreasure  field = "treasure"
	fieldHoard     field = "hoard class"
	fieldSpecial   field = "special"
	fieldNotes     field = "notes"
)

// A label is the ways to spell a field's name. With no colon after it, it counts
// only before something like its value, so that "save or die" stays prose.
type label struct {
	field           field
	spelling, value pattern
}

func newLabel(f field, spellings, value string) label {
	return label{f, compileLater(`^(?i:` + strings.ReplaceAll(spellings, " ", `\s*`) + `)`), compileLater(`^(?i:` + value + `)`)}
}

const (
	onlyAfterColon = `\b\B`
	aFigure        = `[-+\[]?\d|by\b|none\b|nil\b|n/a|varies|special|see\b`
)

// Longer spellings come before those that they begin with.
var labels = []label{
	newLabel(fieldName, `monster name|creature name|name|monster|creature`, onlyAfterColon),
	newLabel(fieldAscending, `aac|asc(?:ending|\.)? (?:ac|armou?r class)|ac \(asc\w*\.?\)`, aFigure),
	newLabel(fieldAC, `(?:desc(?:ending|\.)? )?(?:armou?r class|ac)(?: \[aac\]| \(desc\w*\.?\))?|dac|armou?r`, aFigure+`|no hit|can always`),
	newLabel(fieldHD, `hit di[c]?e|hd`, aFigure),
	newLabel(fieldHP, `hit points|hp`, `\d`),
	newLabel(fieldBonus, `att(?:ack|\.)? bonus|atk bonus|to hit|bab|ab`, `[-+]?\d`),
	newLabel(fieldAttacks, `(?:(?:no\.?|number|#) (?:of )?)?(?:attacks?|atts?|atks?)|# at|at`, `[\[(]?\d|none\b|nil\b|[\pL /-]{1,25}(?:x ?\d ?)?\(? ?(?:\d*d\d|\d+-\d)`),
	newLabel(fieldDamage, `damage(?:/attack)?|dmg|dam|dg`, `d?\d|by\b|weapon|special|none\b|nil\b`),
	newLabel(fieldDamage, `d`, `\d*d\d|\d+ ?- ?\d|\d(?:\D|$)|by\b|weapon|special`),
	newLabel(fieldTHAC0, `thac[0oø]`, aFigure),
	newLabel(fieldMovement, `movement(?: rate)?|move|speed|mv`, aFigure+`|\(\d|(?:fly|swim|burrow)\w*:? ?\d`),
	newLabel(fieldSaves, `saving throws?|saves? as|saves?|sv`, `\d|[a-z]{1,2} ?\d|n[hm]\b|by\b|as\b|normal|[a-z-]+:? ?\d`),
	newLabel(fieldMorale, `morale|ml`, aFigure),
	newLabel(fieldAlignment, `alignment|align|al`, `law|neutral|chao|any\b|varies|[lnc][gen]?\b`),
	newLabel(fieldXP, `cl/xp`, `\w+/\d`),
	newLabel(fieldXP, `xp value|experience(?: points)?|xpv?|exp`, aFigure),
	newLabel(fieldAppearing, `(?:no\.?|number|#) (?:appearing|app|encountered|enc)|appearing|na`, `\d|d\d|none\b|wild|lair`),
	newLabel(fieldTreasure, `treasure(?: type)?|tt`, `\(?[a-v]\b|none\b|nil\b|special|see\b`),
	newLabel(fieldHoard, `hoard class|hc`, `[ivx]+\b|none\b`),
	newLabel(fieldSpecial, `special(?: abilities| attacks)?|abilities|sa`, onlyAfterColon),
	newLabel(fieldNotes, `description|notes?|comments?`, onlyAfterColon),
}

// A sighting is a label in a text.
type sighting struct {
	field      field
	spelling   string
	start, end int
}

var (
	wordStart  = compileLater(`(?:^|[^\pL\d#'-])(#|\pL)`)
	labelEnd   = compileLater(`^\.?[ \t]*([:=])?\s*`)
	anAside    = compileLater(`\([^()]*\)|\[[^\[\]]*\]`)
	wordGoesOn = compileLater(`^[\pL']`)
)

// sightings finds the labels in a text, other than asides such as "(hp 9)".
func sightings(text string) (found []sighting) {
	done := 0
	for _, word := range wordStart().FindAllStringSubmatchIndex(text, -1) {
		if word[2] < done {
			continue
		}
		if s, ok := labelAt(text, word[2], found); ok {
			found, done = append(found, s), s.end
		}
	}
	from := func(offset int) int {
		i, _ := slices.BinarySearchFunc(found, offset, func(s sighting, offset int) int { return s.start - offset })
		return i
	}
	for _, aside := range anAside().FindAllStringIndex(text, -1) {
		if first, last := from(aside[0]), from(aside[1]); last-first < fewestFields {
			for i := first; i < last; i++ {
				found[i].field = ""
			}
		}
	}
	return slices.DeleteFunc(found, func(s sighting) bool { return s.field == "" })
}

func labelAt(text string, start int, earlier []sighting) (sighting, bool) {
	ahead := text[start:min(start+120, len(text))]
	for _, l := range labels {
		spelling := l.spelling().FindString(ahead)
		if spelling == "" || wordGoesOn().MatchString(ahead[len(spelling):]) || spelling == "at" {
			continue
		}
		end := labelEnd().FindStringSubmatch(ahead[len(spelling):])
		if len(spelling) == 1 && end[0] == "" { // the d of d6 or D12
			continue
		}
		s := sighting{l.field, spelling, start, start + len(spelling) + len(end[0])}
		if end[1] != "" || l.value().MatchString(oneLine(ahead[s.end-start:])) || earlier != nil && s.isNextAfter(earlier[len(earlier)-1], text) {
			return s, true
		}
	}
	return sighting{}, false
}

var terseLabel = compileLater(`^(?i:dam|dmg|dg|atts?|atks?|#\s*at|mv|sv|ml)$`)

// isNextAfter reports whether a label's place makes it one, whatever its value is, as in "#At 1, Dam paralysis".
func (s sighting) isNextAfter(last sighting, text string) bool {
	const longestValue = 120
	if s.start-last.end > longestValue {
		return false
	}
	between := strings.TrimRight(text[last.end:s.start], " ")
	listed := strings.HasSuffix(strings.TrimRight(between, " \n"), ",") || strings.HasSuffix(strings.TrimRight(between, " \n"), ";")
	if s.field == fieldDamage && last.field == fieldAttacks && s.spelling[0] == 'D' {
		return listed || strings.HasSuffix(between, "\n") && len(s.spelling) > 1
	}
	return listed && terseLabel().MatchString(s.spelling)
}

// columnField returns the field that a spreadsheet's heading names, or "".
func columnField(heading string) field {
	heading = strings.Trim(oneLine(strings.ReplaceAll(plain(heading), "_", " ")), " .:")
	for _, spelling := range [...]string{heading, strings.TrimSpace(anAside().ReplaceAllString(heading, ""))} {
		for _, l := range labels {
			if spelling != "" && l.spelling().FindString(spelling) == spelling {
				return l.field
			}
		}
	}
	return ""
}
