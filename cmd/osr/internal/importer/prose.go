package importer

import (
	"slices"
	"strings"
	"sync"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/english"
)

var (
	nounPhrase  = compileLater(`(?i)^(?:(.*)\b(\pL+|,) )?(an?|one|the|` + severalWords + `) ((?:[\pL'-]+ ){0,3}[\pL'-]+)$`)
	introduces  = compileLater(`(?i)^(?:|,|is|are|holds?|contains?|houses|hides?|lurks?|lives?|dwells?|waits?|by|of|to|and|also|an?)$`)
	placeWord   = compileLater(`(?i)^(?:around|on|in|at|under|behind|near|beside|over|inside|into|from|through|against|among|between|with)$`)
	followsNoun = compileLater(`^(?:and|or|who|that|which|with|in|on|at|named|called|will|can|may|here|\w+ing)$`)
)

// takeNameFromProse reads the paragraph that leads to a block. It names the block only after the words
// just before it, as in "holds 4 grave dogs (AC 6", or after the one well-known monster that it mentions.
func (b *block) takeNameFromProse(lines []string) []string {
	const longestParagraph = 12
	start := len(lines) - 1
	for start > 0 && !hasWord().MatchString(lines[start]) {
		start--
	}
	for end := start; start > 0 && end-start < longestParagraph && !isRoomHeading(lines[start]) && hasWord().MatchString(lines[start-1]) &&
		!titleCase().MatchString(trimName(lines[start-1])); {
		start--
	}
	paragraph := trimName(strings.Join(lines[start:], " "))
	_, sentence := lastSentence(paragraph)
	if name, count := endingNoun(sentence); name != "" {
		b.setName(name, count)
	} else if name := onlyKnownMonster(sentence, paragraph); name != "" {
		b.setName(name, "1")
	} else {
		return lines
	}
	b.notes.add("the name is taken from the sentence %.60q", sentence)
	return lines
}

// endingNoun returns the name and the count with which a sentence brings in a monster, if it ends in them.
func endingNoun(sentence string) (name, count string) {
	const longestSentence = 300
	parts := nounPhrase().FindStringSubmatch(countAfter().ReplaceAllString(sentence[max(len(sentence)-longestSentence, 0):], ""))
	if parts == nil {
		return "", ""
	}
	before, count, name := parts[2], parts[3], parts[4]
	if words := strings.Fields(parts[1]); strings.EqualFold(before, "the") && len(words) > 0 { // "at the two tables"
		before = words[len(words)-1]
	}
	if before == "and" && onlyKnownMonster(parts[1]) != "" && !isKnownMonster(english.Singular(name)) { // "an orc and a kobold argue"
		return "", ""
	}
	several := countAhead().MatchString(count+" ") && !strings.EqualFold(count, "one")
	if proseWord().MatchString(name) || strings.Contains(" "+name+" ", " and ") || strings.Contains(" "+name, " the ") || roomName().MatchString(name) ||
		!agrees(count, name) || placeWord().MatchString(before) || !several && !introduces().MatchString(before) {
		return "", ""
	}
	if words := strings.Fields(name); slices.ContainsFunc(words[:len(words)-1], isPluralMonster) { // "the orcs attack"
		return "", ""
	}
	return name, count
}

func isPluralMonster(word string) bool { return english.IsPlural(word) && !strings.Contains(word, "'") }

// A bestiary holds the SRD's monsters, each by the words of its id in alphabetical order.
type bestiary struct {
	names     map[string]bool
	singulars map[string]string // of each word in a name, by its singular and by its plural
}

var knownMonsters = sync.OnceValue(func() bestiary {
	known := bestiary{map[string]bool{}, map[string]string{}}
	srd, err := content.Load()
	if err != nil {
		return known // whoever imports loads it too, and reports that
	}
	for _, id := range srd.IDs(catalog.Monsters) {
		known.names[sortedWords(id)] = true
		for word := range strings.SplitSeq(id, "_") {
			known.singulars[english.Plural(word)], known.singulars[word] = word, word
		}
	}
	return known
})

func sortedWords(name string) string {
	return strings.Join(slices.Sorted(strings.SplitSeq(slug(name), "_")), " ")
}

func isKnownMonster(name string) bool { return knownMonsters().names[sortedWords(name)] }

// onlyKnownMonster returns the monster that the first of some texts to mention any mentions, unless it mentions two.
func onlyKnownMonster(texts ...string) string {
	const longestName, mostWords = 3, 200
	for _, text := range texts {
		var found []string
		sure := false
		words := plainWords().FindAllString(strings.ToLower(text), mostWords)
		for end := len(words); end > 0; end-- {
			singular := knownMonsters().singulars[words[end-1]]
			// In "a goblin statue", the monster's name is only an adjective.
			adjective := singular == words[end-1] && end < len(words) && !strings.HasSuffix(words[end], "s") && !followsNoun().MatchString(words[end])
			if singular == "" {
				continue
			}
			for start := max(end-longestName, 0); start < end; start++ {
				if name := strings.Join(append(slices.Clone(words[start:end-1]), singular), " "); isKnownMonster(name) {
					found, end, sure = append(found, name), start+1, sure || !adjective
					break
				}
			}
		}
		if found = slices.Compact(found); len(found) == 1 && sure {
			return found[0]
		} else if found != nil {
			break
		}
	}
	return ""
}

var speaksOfIt = compileLater(`^[\s.,;)]*(?:These|This|They|It|Its|Their)\b`)

// isSpokenOf reports whether a line is about the block's monster.
func (b *block) isSpokenOf(line string) bool {
	words := plainWords().FindAllString(strings.ToLower(english.Spoken(b.values[fieldName])), -1)
	if speaksOfIt().MatchString(line) || words == nil {
		return words != nil
	}
	noun, line := words[len(words)-1], strings.ToLower(line)
	return strings.Contains(line, noun) || strings.Contains(line, english.Plural(noun))
}
