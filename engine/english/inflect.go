// Package english words names, counts and lists. It knows the language; what a
// name cannot tell, such as an odd plural, comes from packs.
//
// The manual does not list this package, so it may change in any release.
package english

import (
	"regexp"
	"strings"
	"sync"

	"github.com/gertd/go-pluralize"
)

// inflector knows single words. The rules added to it are for words of fantasy games.
var inflector = sync.OnceValue(func() *pluralize.Client {
	c := pluralize.NewClient()
	for _, pair := range [][2]string{
		{"cyclops", "cyclopes"}, {"djinni", "djinn"}, {"efreeti", "efreet"}, {"pegasus", "pegasi"}, {"magus", "magi"},
		{"succubus", "succubi"}, {"incubus", "incubi"}, {"homunculus", "homunculi"}, {"larva", "larvae"}, {"antenna", "antennae"},
		{"dormouse", "dormice"}, {"valkyrie", "valkyries"}, {"topaz", "topazes"},
	} {
		c.AddIrregularRule(pair[0], pair[1])
	}
	c.AddPluralRule(`(?i)(hu|sha|talis|cai|otto|ro|ger)man$`, `$1mans`)
	c.AddPluralRule(`(?i)staff$`, `staves`)
	c.AddSingularRule(`(?i)staves$`, `staff`)
	c.AddPluralRule(`(?i)(rhinoceros|mantis|lens|ibis)$`, `$1es`)
	c.AddSingularRule(`(?i)(rhinoceros|mantis|lens|ibis)(?:es)?$`, `$1`)
	c.AddUncountableRule(`(?i)(?:dead|folk|\bkin|spawn|\bdrow|ceratops|aurochs|\bbass|\bchaos)$`)
	return c
})

// afterHead finds where the words that follow a name's head noun begin.
var afterHead = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)[ -](?:of|with|for|from|in|at|on|to|vs|against)[ -]|\s*[,:(\[]| [-+−]?\d| [#×]`)
})

// head splits a name around the word that takes the plural.
func head(name string) (before, word, after string) {
	end := len(name)
	if at := afterHead().FindStringIndex(name); at != nil && at[0] > 0 {
		end = at[0]
	}
	start := strings.LastIndexAny(name[:end], " -") + 1
	return name[:start], name[start:end], name[end:]
}

// Plural returns the plural of a name: "Dire Wolves", "Potions of Speed",
// "Swords +1". A name that is plural already is left as it is.
func Plural(name string) string {
	if article, rest, ok := strings.Cut(name, " "); ok && (article == "a" || article == "an" || article == "some") {
		name = rest
	}
	if isArmour(name) {
		return "Suits of " + Lower(name)
	}
	before, word, after := head(name)
	if stem, ok := strings.CutSuffix(word, "taff"); ok && strings.EqualFold(stem, "s") {
		return before + stem + "taves" + after // the library takes "staff" for people
	}
	return before + inflector().Plural(word) + after
}

// Singular is the reverse of [Plural].
func Singular(name string) string {
	before, word, after := head(name)
	return before + inflector().Singular(word) + after
}

// IsPlural reports whether a name can only be of several: "Boots of Levitation", but not "Sheep".
func IsPlural(name string) bool { return Singular(name) != name }
