package english

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// An Article is the word that goes before one of a thing.
type Article string

// The zero Article is chosen from the name.
const (
	Definite Article = "the"  // there is only one
	Some     Article = "some" // it is not counted, as garlic is not
	None     Article = "none" // a proper name
)

// A Noun is what something is called.
type Noun struct {
	Name    string
	Plural  string // by default [Plural] of the name
	Article Article
}

// titles come before a person's own name.
var titles = strings.Fields(`abbess abbot baron baroness bishop brother captain chief count countess dame doctor duchess duke
	emperor empress father friar granny king lady lord madam master mistress mother mr mrs prince princess queen saint sergeant sir sister`)

// kinds follow a title in the name of a species, as in "King Cobra".
var kinds = strings.Fields("ant bee cobra crab snake spider termite thief vulture wasp")

// proper reports whether a name has the form of one person's or one thing's own.
func proper(name string) bool {
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(name, ",", " ")))
	for i, word := range words {
		switch next := words[min(i+1, len(words)-1)]; {
		case i == 0 && (word == "the" || word == "a" || word == "an" || word == "some" || strings.HasSuffix(word, "'s")):
			return true
		case i == 1 && word == "the" && !slices.Contains([]string{"of", "in"}, words[0]):
			return true
		case i < 2 && next != word && slices.Contains(titles, strings.TrimSuffix(word, ".")):
			return next != "of" && !slices.Contains(kinds, next) && (i == 0 || words[0] == "old") && unicode.IsLetter([]rune(next)[0])
		}
	}
	return false
}

// Proper reports whether the noun is a name that takes no article and no count.
func (n Noun) Proper() bool { return n.Article == None || n.Article == "" && proper(n.Name) }

// Lower gives a thing's name as it stands in the middle of a sentence. One of a kind keeps its capital.
func (n Noun) Lower() Noun {
	if !n.Proper() && n.Article != Definite {
		n.Name, n.Plural = Lower(n.Name), Lower(n.Plural)
	}
	return n
}

// One words one of the thing: "an Ogre", "some garlic", "Brother Oswin".
func (n Noun) One() string {
	switch {
	case n.Proper():
		return n.Name
	case n.Article != "":
		return string(n.Article) + " " + n.Name
	case IsPlural(n.Name), isArmour(n.Name):
		return "some " + n.Name
	}
	return A(n.Name)
}

// Many returns the plural.
func (n Noun) Many() string {
	if n.Plural != "" {
		return n.Plural
	}
	return Plural(n.Name)
}

// Count words a number of the thing: "an Ogre", "3 Ogres".
func (n Noun) Count(count int) string {
	if count == 1 {
		return n.One()
	}
	return strconv.Itoa(count) + " " + n.Many()
}

// The words a number of the thing that have been told of: "the Ogre", "the Ogres".
func (n Noun) The(count int) string {
	switch {
	case count != 1:
		return "the " + n.Many()
	case n.Proper():
		return n.Name
	}
	return "the " + n.Name
}

// sorts are the qualifiers that go before a name, when a catalogue has them in brackets.
var sorts = strings.Fields("giant greater lesser intermediate large small huge young adult old normal wild")

// Spoken turns a monster's name from a catalogue's order to that of speech:
// "Centipede, Giant" is "Giant Centipede", "Djinni (Lesser)" is "Lesser Djinni",
// and "Hydra (5)" is "Hydra".
func Spoken(name string) string {
	if !strings.ContainsAny(name, ",(") || proper(name) {
		return name
	}
	var sort string
	if bare, note, ok := strings.Cut(name, " ("); ok && strings.HasSuffix(note, ")") {
		switch note = strings.TrimSuffix(note, ")"); {
		case slices.Contains(sorts, strings.ToLower(note)):
			name, sort = bare, Capital(note)+" "
		case strings.Trim(note, "0123456789+-* HD") == "":
			name = bare
		default:
			return Spoken(bare) + " (" + note + ")"
		}
	}
	parts := strings.Split(name, ", ")
	// In "Grak, Chief of the Orcs" the comma is the name's own.
	if !slices.ContainsFunc(parts[1:], func(part string) bool { return strings.Count(part, " ") > 1 }) && len(parts) > 1 {
		name = Capital(strings.Join(append(parts[1:], parts[0]), " "))
	}
	return sort + name
}

// isArmour reports whether a name is of armour, which is counted only in suits.
func isArmour(name string) bool {
	_, word, _ := head(strings.ToLower(name))
	return word == "armour" || word == "armor" || word == "mail" || word == "chainmail"
}
