package wording

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/pack/tree"
)

// A Mention is a number of one kind of creature or item.
type Mention struct {
	english.Noun
	Number int
}

// Tally adds a mention to those of its name, or else to the list.
func Tally(mentions []Mention, m Mention) []Mention {
	const recent = 20 // so that a long list costs no more than its length
	for i := len(mentions) - 1; i >= max(len(mentions)-recent, 0); i-- {
		if mentions[i].Name == m.Name {
			mentions[i].Number += m.Number
			return mentions
		}
	}
	return append(mentions, m)
}

// count is the number that a verb agrees with.
func (f filler) count(field string) (count int) {
	switch value := f.fields.Get(field); {
	case value.Is(tree.Number):
		return max(value.Int(), -value.Int())
	case value.Is(tree.List):
		return len(value.Items)
	case value.Is(tree.Text) && strings.Contains(field, "item") && english.IsPlural(f.word(field, value)):
		return 2
	}
	for _, m := range f.mentions(field) {
		count += m.Number
	}
	return count
}

func (f filler) items(field string) []string { return each(f.mentions(field), english.Noun.Count) }

func each(mentions []Mention, word func(english.Noun, int) string) (parts []string) {
	for _, m := range mentions {
		parts = append(parts, word(m.Noun, m.Number))
	}
	return parts
}

// mentions returns the things in a field, which holds ids or names. Beside a
// name there may be its plural, and a count.
func (f filler) mentions(field string) (mentions []Mention) {
	value, plurals := f.fields.Get(field), f.fields.Get(field+"_plural")
	switch {
	case field == Strangers && value == nil:
		if crowd := f.crowd(Strangers); crowd != nil {
			return crowd
		}
		return []Mention{{english.Noun{Name: "stranger", Plural: "strangers"}, 2}}
	case value.Is(tree.Text) && value.Text != "":
		if crowd := f.crowd(value.Text); crowd != nil {
			return crowd
		}
		m := Mention{f.noun(field, value.Text, plurals), 1}
		if plurals != nil {
			m.Number = cmp.Or(f.fields.Get("count").Int(), 1)
		}
		return []Mention{m}
	case !value.Is(tree.List):
		return nil
	}
	nouns := map[string]english.Noun{}
	for i, item := range value.Items {
		noun, known := nouns[item.Text]
		if !known {
			noun = f.noun(field, item.Text, nth(plurals, i))
			nouns[item.Text] = noun
		}
		number := 1
		if field == "group_labels" {
			number = nth(f.fields.Get("group_counts"), i).Int()
		}
		mentions = Tally(mentions, Mention{noun, number})
	}
	return mentions
}

// namesakes words a list, and gives a run of numbered creatures their name once: "Goblins 1 to 3".
func (f filler) namesakes(field string, list *tree.Node) (parts []string) {
	split := func(name string) (stem string, number int) {
		space := max(strings.LastIndexByte(name, ' '), 0)
		number, _ = strconv.Atoi(name[space:][min(len(name), 1):])
		return name[:space], number
	}
	for names := f.words(field, list); len(names) > 0; {
		stem, first := split(names[0])
		var numbers []string
		unbroken := true
		for i, name := range names {
			if other, number := split(name); other == stem && stem != "" && number > 0 {
				numbers, unbroken = append(numbers, strconv.Itoa(number)), unbroken && number == first+i
			} else {
				break
			}
		}
		part, run := names[0], len(numbers)
		if run > 2 && unbroken {
			numbers = []string{numbers[0] + " to " + numbers[run-1]}
		}
		if run > 1 {
			part = cmp.Or(f.lookUp(Plural, stem), stem) + " " + english.List(numbers)
		}
		parts, names = append(parts, part), names[max(run, 1):]
	}
	return parts
}

func nth(list *tree.Node, i int) *tree.Node {
	if !list.Is(tree.List) || i >= len(list.Items) {
		return nil
	}
	return list.Items[i]
}

func (f filler) crowd(id string) []Mention {
	if f.Crowd == nil {
		return nil
	}
	return f.Crowd(id)
}

// NamesCreatures reports whether a field holds creatures or their groups, rather than items.
func NamesCreatures(field string) bool {
	return strings.Contains(field, "label") || strings.Contains(field, "group") || strings.HasPrefix(field, "monster") || field == "subject"
}

// noun keeps a creature's capitals, which it has wherever it is named.
func (f filler) noun(field, id string, plural *tree.Node) english.Noun {
	noun := english.Noun{Name: f.name(field, id), Plural: cmp.Or(plural, f.fields.Get("item_names_plural", id)).Scalar()}
	if f.Article != nil {
		noun.Article = f.Article(field, id, noun.Name)
	} else if NamesCreatures(field) {
		noun.Article = english.None
	}
	if !NamesCreatures(field) {
		return noun.Lower()
	}
	return noun
}
