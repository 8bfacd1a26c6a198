package importer

import (
	"slices"
	"strings"

	"github.com/osr/osr/engine/english"
)

const (
	severalWords = `\d*d\d+(?:\+\d+)?|\d+(?:-\d+)?|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six)teen|twenty|thirty|` +
		`dozen|several|some|many|(?:pack|pair|band|group|swarm|herd|flock|nest) of`
	roomWords = `room|hall|hallway|chamber|cave|cavern|cellar|crypt|tomb|vault|shrine|temple|chapel|corridor|passage|tunnel|entrance|lair|den|` +
		`kitchen|barracks|quarters|armou?ry|library|storeroom|kennels?|stables?|cell|cells|pit|well|pool|stairs|courtyard|study|gallery`
)

var (
	nameTrim   = compileLater(`^[\s#*•.,;)\]-]*|[\s:(\[,*•-]*$`)
	listNumber = compileLater(`^\d+[a-z]?[.):] +`)
	countAhead = compileLater(`(?i)^(?:an? )?(one|` + severalWords + `)(?: ?x)? +`)
	countAfter = compileLater(`(?:\s*[(\[]x? ?(\d[\dd+-]*)[)\]]|\s+x ?(\d+))\**$`)
	titleCase  = compileLater(`^(?:[\p{Lu}\d(][^\s:]*(?: (?:of|the|and|in|-))* ?){1,7}$`)
	fewWords   = compileLater(`^[^\s:▶►]+(?: [^\s:]+){0,2}$`)
	manyWords  = compileLater(`^[^\s:▶►]+(?: [^\s:]+){0,7}$`)
	lowerCase  = compileLater(`^\s*\p{Ll}`)
	subtitle   = compileLater(`(?i)^(?:stats?|statistics|stat block|page \d+|monsters?|encounters?|creatures?)$`)
	// No name holds one of these, and most sentences do.
	proseWord = compileLater(`\b(?:is|are|was|were|be|has|have|will|can|may|it|its|they|their|them|this|these|that|which|who|here|there|` +
		`if|when|but|then|to|into|from|by|at|on|a|an|you)\b|^(?:It|They|This|These|There|Here|If|When|You|Each|A|An)\b`)
	sentenceBreak = compileLater(`[.!?;:]["')]* +`)
	abbreviation  = compileLater(`\b(?:St|Mr|Mrs|Dr|Sgt|Capt|Lt)\. `)
	roomNumber    = compileLater(`^[\s#*]*(?:(?i:area|room|location) (?:\w?\d\w*|[A-Z])\b|[A-Z]?\d{1,3}[a-z]?[.):] +\p{Lu})`)
	bareNumber    = compileLater(`^\d{1,3}[a-z]? (?:- )?\p{Lu}`)
	roomName      = compileLater(`(?i)\b(?:` + roomWords + `)$`)
	severalHP     = compileLater(`\d, ?\d|each`)
	plainWords    = compileLater(`\pL+(?:-\pL+)*`)
	// Such a name is more often one person's than a plural.
	properName = compileLater(`(?i)^(?:brother|sister|father|mother|sir|lord|lady|king|queen|captain|master|baron|count|old|st\.) \S+$|` +
		`, the | the |[aiou]s$`)
)

func isRoomHeading(line string) bool {
	name := trimName(line)
	return roomNumber().MatchString(line) ||
		titleCase().MatchString(name) && (roomName().MatchString(name) || bareNumber().MatchString(name) && !english.IsPlural(name))
}

// takeName finds the name in the lines that lead to a block, the last of which is the start of its own.
// It keeps those after the name as description, and returns those before it.
func (b *block) takeName(lines []string) []string {
	if b.has(fieldName) {
		return lines
	}
	last := len(lines) - 1
	if b.runIn = hasWord().MatchString(lines[last]); b.runIn && !subtitle().MatchString(trimName(lines[last])) {
		return b.takeRunInName(lines)
	}
	b.runIn = false
	for _, shapes := range [...][]pattern{{titleCase, fewWords}, {manyWords}} {
		for i := last - 1; i >= 0; i-- {
			if !hasWord().MatchString(lines[i]) {
				continue
			}
			// Right above the figures, a number is that of a monster in a list.
			if isRoomHeading(lines[i]) && slices.ContainsFunc(lines[i+1:], hasWord().MatchString) {
				break
			}
			name := listNumber().ReplaceAllString(trimName(lines[i]), "")
			wraps := !titleCase().MatchString(name) && (lowerCase().MatchString(lines[i+1]) || i > 0 && goesOn(lines[i-1], lines[i]))
			if !wraps && b.nameAs(name, shapes...) {
				b.prose = append(slices.Clone(lines[i+1:]), "")
				b.line -= last - i
				return lines[:i]
			}
		}
	}
	return b.takeNameFromProse(lines)
}

func trimName(line string) string { return oneLine(nameTrim().ReplaceAllString(line, "")) }

// goesOn reports whether a line continues the sentence of the one above.
func goesOn(above, line string) bool {
	above = strings.TrimSpace(above)
	return lowerCase().MatchString(line) && hasWord().MatchString(above) && !strings.ContainsAny(above[len(above)-1:], ".!?:)")
}

// takeRunInName reads "Skeletons (6):", which may follow other sentences on its line.
func (b *block) takeRunInName(lines []string) []string {
	last := len(lines) - 1
	before, label := lastSentence(listNumber().ReplaceAllString(strings.TrimRight(trimName(lines[last]), "."), ""))
	if (before == "" && last > 0 && goesOn(lines[last-1], label) && proseWord().MatchString(lines[last-1])) || !b.nameAs(label, titleCase, fewWords) {
		return b.takeNameFromProse(lines)
	}
	return append(slices.Clone(lines[:last]), before)
}

func lastSentence(text string) (before, sentence string) {
	breaks := sentenceBreak().FindAllStringIndex(abbreviation().ReplaceAllStringFunc(text, func(word string) string {
		return strings.Repeat("x", len(word))
	}), -1)
	if breaks == nil {
		return "", text
	}
	return text[:breaks[len(breaks)-1][1]], text[breaks[len(breaks)-1][1]:]
}

// nameAs names the block, if text is a name of one of those shapes, with or without a count.
func (b *block) nameAs(text string, shapes ...pattern) bool {
	count := ""
	if ahead := countAhead().FindStringSubmatch(text); ahead != nil {
		count, text = ahead[1], text[len(ahead[0]):]
	} else if after := countAfter().FindStringSubmatch(text); after != nil {
		count, text = after[1]+after[2], trimName(strings.TrimSuffix(text, after[0]))
	}
	isTitle := titleCase().MatchString(text)
	if !hasWord().MatchString(text) || subtitle().MatchString(text) || strings.ContainsAny(text[len(text)-1:], ".!?") ||
		!isTitle && (proseWord().MatchString(text) || count != "" && !agrees(count, text) || strings.HasPrefix(text, "The ")) ||
		!slices.ContainsFunc(shapes, func(shape pattern) bool { return shape().MatchString(text) }) {
		return false
	}
	b.setName(text, count)
	return true
}

// agrees reports whether words can be the name of so many, which "six skeletons attack" cannot.
func agrees(count, words string) bool {
	switch strings.ToLower(count) {
	case "the":
		return true
	case "a", "an", "one", "1":
		return !english.IsPlural(words)
	}
	return english.Plural(words) == words
}

// setName puts a name that comes with a count in the singular. Such a name is from a module's text.
func (b *block) setName(name, count string) {
	singular := name
	if b.amidRooms = count != ""; b.amidRooms && count != "1" && !strings.EqualFold(count, "one") {
		singular = english.Singular(name)
	}
	if b.amidRooms {
		singular = plainWords().ReplaceAllStringFunc(singular, func(word string) string {
			if word == "of" || word == "the" {
				return word
			}
			return english.Capital(word)
		})
	}
	b.values[fieldName] = singular
}

// nameOne puts a name with no count in the singular, if it is plainly a plural: that of
// a well-known monster, of several with their hit points, or of a group in a module.
func (b *block) nameOne(inModule bool) {
	name := b.values[fieldName]
	singular := english.Singular(name)
	words := strings.Fields(singular)
	if singular != name && (isKnownMonster(words[len(words)-1]) || isKnownMonster(singular) ||
		!properName().MatchString(name) && (inModule || severalHP().MatchString(b.values[fieldHP]))) {
		b.values[fieldName] = singular
		b.notes.add("the name %.60q is put in the singular", name)
	}
}
