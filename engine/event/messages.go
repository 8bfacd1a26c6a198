package event

import (
	_ "embed"
	"maps"
	"strings"
	"sync"

	"github.com/osr/osr/engine/internal/wording"
)

// Messages holds a template for each event code, and for each rejection code
// under "refused." and the code. Those under "told." are the lines that a story
// adds to its events.
//
// In a template {field} stands for a field's value. A part in [brackets] is left
// out if any field in it is null, empty, zero or false; there, a true field
// prints nothing. Of [one|another], the first that is not left out stands.
// "word.VALUE" rewords a fixed value such as a direction.
//
// {field=value} prints nothing, and leaves out its brackets unless that is so.
// {field:one/several} picks the word that agrees with the field. {field:a} and
// {field:the} add an article or a count, and {field:it} neither; written with a
// capital, they start with one. {field:then} is a list in order, {field:time} a
// number of rounds, and {field:minus} how far a number is below zero. {goods} is
// an event's items and coins, and {strangers} those whom the party has met.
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
	code := e.Head().Code
	return wording.Words{Messages: m, Name: namer}.Fill(code, code, wording.Fields(e))
}

// Refusal words a rejection.
func (m Messages) Refusal(r *Rejection, namer Namer) string {
	return wording.Words{Messages: m, Name: namer}.Fill("refused."+r.Code, r.Code, wording.Fields(r).Get("params"))
}
