package event

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/osr/osr/internal/shape"
	"github.com/osr/osr/internal/tree"
)

// Messages holds a template for each event code, and for each rejection code
// under "refused." and the code.
//
// In a template {field} stands for a field's value. A part in [brackets] is left
// out if any field in it is null, empty, zero or false; there, a true field
// prints nothing. Of [one|another], the first that is not left out stands.
// "word.VALUE" rewords a fixed value such as a direction.
type Messages map[string]string

//go:embed english.txt
var englishFile string

var english = sync.OnceValue(func() Messages {
	messages := Messages{}
	for line := range strings.Lines(englishFile) {
		if code, template, ok := strings.Cut(strings.TrimSpace(line), " = "); ok {
			messages[code] = template
		}
	}
	return messages
})

// English returns a copy of the built-in messages.
func English() Messages { return maps.Clone(english()) }

// A Namer returns the name for the id in a field, or "" if it has none.
type Namer func(field, id string) string

// Format words an event. With no namer, ids stand as they are. The text may
// hold anything that a pack or player wrote: escape it for where it is shown.
func (m Messages) Format(e Event, namer Namer) string {
	head := e.Head()
	return m.format(head.Code, head.Code, e, namer)
}

// Refusal words a rejection.
func (m Messages) Refusal(r *Rejection, namer Namer) string {
	return m.format("refused."+r.Code, r.Code, r, namer)
}

var placeholder = regexp.MustCompile(`\{\w+\}|\[[^\[\]]*\]`)

func (m Messages) format(key, code string, value any, namer Namer) string {
	data, err := json.Marshal(value)
	if err != nil {
		return code
	}
	fields, err := tree.FromJSON("", data)
	if err != nil {
		return code
	}
	if _, rejection := value.(*Rejection); rejection {
		fields = fields.Get("params")
	}
	template, known := m[key]
	if !known {
		template = code
		if fields.Get("reason") != nil {
			template = "{reason}"
		}
	}
	text, _ := wording{m, fields, namer}.fill(template, false)
	return strings.TrimSpace(text)
}

type wording struct {
	messages Messages
	fields   *tree.Node
	namer    Namer
}

// fill also reports whether every field in the template had a value.
func (w wording) fill(template string, bracketed bool) (text string, complete bool) {
	complete = true
	text = placeholder.ReplaceAllStringFunc(template, func(match string) string {
		inner := match[1 : len(match)-1]
		if match[0] == '[' {
			for choice := range strings.SplitSeq(inner, "|") {
				if part, ok := w.fill(choice, true); ok {
					return part
				}
			}
			return ""
		}
		value := w.fields.Get(inner)
		if value.Is(tree.Bool) && !bracketed {
			return strconv.FormatBool(value.Bool)
		}
		worded := w.word(inner, value)
		complete = complete && (value.Is(tree.Bool) && value.Bool || worded != "" && worded != "0")
		return worded
	})
	return text, complete
}

func (w wording) word(field string, value *tree.Node) string {
	switch value.Type() {
	case tree.Text:
		return w.name(field, value.Text)
	case tree.Number:
		if field == "modifier" && value.Number > 0 {
			return "+" + value.Scalar()
		}
		return value.Scalar()
	case tree.List:
		return w.list(field, value.Items)
	case tree.Table:
		var coins Coins
		if value.Get("gp") != nil && shape.Decode(value, &coins) == nil {
			return coins.String()
		}
		if len(value.Items) > 0 {
			return w.word(value.Items[0].Key, value.Items[0])
		}
	}
	return ""
}

var prose = []string{"text", "narrative", "name", "quest_name", "display_name", "refusal", "spawn_consequence"}

func (w wording) name(field, id string) string {
	if slices.Contains(prose, field) {
		return id
	}
	if named := w.fields.Get("item_names", id); named != nil {
		return named.Text
	}
	if w.namer != nil {
		if name := w.namer(field, id); name != "" {
			return name
		}
	}
	if word, ok := w.messages["word."+id]; ok {
		return word
	}
	if field == "condition" {
		return strings.ReplaceAll(id[strings.LastIndexByte(id, '/')+1:], "_", " ")
	}
	if w.namer != nil && (field == "kind" || field == "source") { // an effect's kind need not be any entry's id
		return strings.ReplaceAll(id[strings.LastIndexByte(id, '/')+1:], "_", " ")
	}
	return id
}

// list folds a run of one name into a count.
func (w wording) list(field string, items []*tree.Node) string {
	var parts []string
	for i := 0; i < len(items); {
		run := 1
		for !items[i].Is(tree.Number) && i+run < len(items) && tree.Equal(items[i], items[i+run]) {
			run++
		}
		part := w.word(field, items[i])
		if run > 1 {
			part = fmt.Sprintf("%s ×%d", part, run)
		}
		parts = append(parts, part)
		i += run
	}
	return strings.Join(parts, ", ")
}
