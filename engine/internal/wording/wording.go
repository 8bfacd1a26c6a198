// Package wording fills in the templates that event.Messages describes.
package wording

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/pack/tree"
)

// Words are the templates, and what a game knows of the things in them. Any of the functions may be nil.
type Words struct {
	Messages map[string]string
	// Name returns the name for the id in a field, or "".
	Name func(field, id string) string
	// Article returns the article of the item or creature that a field calls name.
	Article func(field, id, name string) english.Article
	// Crowd returns who is in the group with that id, or among the [Strangers].
	Crowd func(id string) []Mention
}

// Strangers stands for all whom the party has met, as a field and as an id.
const Strangers = "strangers"

// The fields with which Name is asked for the reverse of a spell, by its id, and for the plural of a creature's name.
const Reverse, Plural = "reversed_spell_id", "plural"

var placeholder = regexp.MustCompile(`\{\w+(?:[:=][^{}\[\]|]*)?\}|\[[^\[\]]*\]`)

// agreement is all that a "word." message can fill in, so that one template cannot multiply another.
var agreement = regexp.MustCompile(`^\{` + Strangers + `:[^{}/]*/[^{}]*\}`)

// Fields returns an event or a rejection as its templates see it.
func Fields[T any](value T) *tree.Node {
	fields, _ := tree.Of(value) // nil, if it is past the reader's limits
	return fields
}

// Fill words the template with that key. One that is unknown gives the reason among the fields, or else code.
func (w Words) Fill(key, code string, fields *tree.Node) string {
	template, known := w.Messages[key]
	if !known {
		template = code
		if fields.Get("reason") != nil {
			template = "{reason}"
		}
	}
	text, _ := filler{Words: w, fields: fields}.fill(template, false)
	return strings.TrimSpace(text)
}

type filler struct {
	Words
	fields *tree.Node
}

// fill also reports whether every field in the template had a value.
func (f filler) fill(template string, bracketed bool) (text string, complete bool) {
	complete = true
	text = placeholder.ReplaceAllStringFunc(template, func(match string) string {
		inner := match[1 : len(match)-1]
		if match[0] == '[' {
			for choice := range strings.SplitSeq(inner, "|") {
				if part, ok := f.fill(choice, true); ok {
					return part
				}
			}
			return ""
		}
		worded, present := f.field(inner, bracketed)
		complete = complete && present
		return worded
	})
	return text, complete
}

// field words what is between braces, and reports whether it has a value.
func (f filler) field(inner string, bracketed bool) (text string, present bool) {
	name, form, formed := strings.Cut(inner, ":")
	if field, wanted, tests := strings.Cut(name, "="); tests {
		return "", f.fields.Get(field).Scalar() == wanted
	}
	value := f.fields.Get(name)
	switch one, several, agrees := strings.Cut(form, "/"); {
	case agrees && f.count(name) == 1:
		return one, true
	case agrees:
		return several, true
	case formed:
		text = f.form(name, form)
	case value.Is(tree.Bool) && bracketed:
		return "", value.Bool
	case value.Is(tree.Bool):
		return strconv.FormatBool(value.Bool), true
	case name == "goods" && value == nil:
		text = english.List(slices.DeleteFunc(append(f.items("item_ids"), f.word("coins", f.fields.Get("coins"))), isEmpty))
	default:
		text = f.word(name, value)
	}
	return text, text != "" && text != "0"
}

func isEmpty(text string) bool { return text == "" }

func (f filler) form(field, form string) (text string) {
	value := f.fields.Get(field)
	switch strings.ToLower(form) {
	case "a":
		text = english.List(f.items(field))
	case "the":
		text = english.List(each(f.mentions(field), english.Noun.The))
	case "then":
		text = strings.Join(f.words(field, value), ", then ")
	case "minus":
		if value.Is(tree.Number) && value.Number < 0 {
			text = value.Scalar()[1:]
		}
	case "time":
		text = span(value.Int())
	case "it":
		text = f.word(field, value)
	}
	if english.Capital(form) == form {
		return english.Capital(text)
	}
	return text
}

// span words some rounds in the largest unit that they fill twice, or exactly.
func span(rounds int) string {
	for _, unit := range [...]struct {
		name   string
		rounds int
	}{{"day", 144 * 60}, {"turn", 60}, {"round", 1}} {
		if rounds >= 2*unit.rounds || rounds == unit.rounds {
			return english.Count((rounds+unit.rounds/2)/unit.rounds, unit.name)
		}
	}
	return ""
}

func (f filler) word(field string, value *tree.Node) string {
	switch value.Type() {
	case tree.Text:
		return f.name(field, value.Text)
	case tree.Number:
		if field == "modifier" && value.Number > 0 {
			return "+" + value.Scalar()
		}
		return value.Scalar()
	case tree.List:
		if len(value.Items) > 0 && value.Items[0].Is(tree.Number) {
			return strings.Join(f.words(field, value), ", ")
		} else if f.fields.Get("item_names").Is(tree.Table) {
			return english.List(f.items(field))
		}
		return english.List(f.namesakes(field, value))
	case tree.Table:
		if value.Get("gp") != nil {
			return coins(value)
		}
		if len(value.Items) > 0 {
			f.fields = value
			return f.word(value.Items[0].Key, value.Items[0])
		}
	}
	return ""
}

func coins(purse *tree.Node) string {
	var piles []string
	for _, metal := range [...]string{"pp", "gp", "ep", "sp", "cp"} {
		if pile := purse.Get(metal); pile.Int() != 0 {
			piles = append(piles, pile.Scalar()+" "+metal)
		}
	}
	return strings.Join(piles, ", ")
}

// words words a list's items, and folds a run of one name into a count.
func (f filler) words(field string, list *tree.Node) (parts []string) {
	if !list.Is(tree.List) {
		return nil
	}
	for items := list.Items; len(items) > 0; {
		run := 1
		for !items[0].Is(tree.Number) && run < len(items) && tree.Equal(items[0], items[run]) {
			run++
		}
		part := f.word(field, items[0])
		if run == 2 {
			part += " (twice)"
		} else if run > 2 {
			part += " (" + strconv.Itoa(run) + " times)"
		}
		parts, items = append(parts, part), items[run:]
	}
	return parts
}

var prose = []string{"text", "narrative", "name", "quest_name", "display_name", "refusal", "spawn_consequence", "prompt", "speaker", "where", "date"}

func (f filler) name(field, id string) string {
	if slices.Contains(prose, field) {
		return id
	}
	if named := f.fields.Get("item_names", id); named != nil {
		return named.Text
	}
	if reversed := f.fields.Get("reversed"); field == "spell_id" && reversed.Is(tree.Bool) && reversed.Bool {
		return cmp.Or(f.lookUp(Reverse, id), cmp.Or(f.lookUp(field, id), id)+" in reverse")
	}
	if name := f.lookUp(field, id); name != "" {
		return name
	}
	if word, ok := f.Messages["word."+id]; ok {
		return agreement.ReplaceAllStringFunc(word, func(match string) string {
			verb, _ := f.field(match[1:len(match)-1], false)
			return verb
		})
	}
	if field == "condition" || f.Name != nil && (field == "kind" || field == "source") { // an effect's kind need not be any entry's id
		return english.Words(id)
	}
	return id
}

func (f filler) lookUp(field, id string) string {
	if f.Name == nil {
		return ""
	}
	return f.Name(field, id)
}
