// Package story tells a game in words. Every front end shows these lines, and words no event itself.
package story

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/internal/play"
	"github.com/osr/osr/engine/internal/wording"
	"github.com/osr/osr/engine/pack/tree"
)

// A Teller tells of a game as it now stands.
type Teller struct {
	Game     *play.Game
	Messages event.Messages
	Name     event.Namer
	Here     func() *crawl.PlaceView // nil in town
	People   func() []crawl.PersonView
}

// A telling is the story of some events, in the making.
type telling struct {
	Teller
	events []event.Event
	lines  []event.Line

	at          int            // the index of the event that is being told
	deaths      map[string]int // by creature, the index of its death
	lastMeeting int            // the index of the last start of an encounter
	met         []wording.Mention
	arrival     int // the index of the entry into the place that is to be described, or -1
	fed         bool
}

func (t Teller) begin(events []event.Event) *telling {
	told := &telling{Teller: t, events: events, deaths: map[string]int{}, arrival: -1}
	for i, e := range events {
		switch e := e.(type) {
		case *event.Death:
			told.deaths[e.TargetID] = i
		case *event.EncounterStarted:
			told.lastMeeting = i
		}
	}
	return told
}

// Describe words one event.
func (t Teller) Describe(e event.Event) string { return t.begin(nil).describe(e, nil) }

// describe words an event, with some of its fields changed if change is not nil.
func (t *telling) describe(e event.Event, change func(*tree.Node) *tree.Node) string {
	switch e := e.(type) {
	case *event.EncounterStarted:
		t.meet(e)
	case *event.Custom, *event.Narrated: // their authors' words stand as written
		return t.words().Fill(e.Head().Code, e.Head().Code, wording.Fields(e))
	}
	if bought, ok := e.(*event.ItemAcquired); ok && bought.Origin == "purchase" {
		e = byTheLot(t.Game.World.Catalog, *bought)
	}
	code, fields := e.Head().Code, wording.Fields(e)
	if change != nil {
		fields = change(fields)
	}
	if line := t.words().Fill(code, code, fields); line != code {
		return english.Capital(line)
	}
	return code
}

// Events tells of events alone, with nothing that only the latest command could add.
func (t Teller) Events(events []event.Event) []event.Line {
	told := t.begin(events)
	told.tellEvents()
	return told.lines
}

var instanceID = regexp.MustCompile(`[a-z]-\d{4,}\b`)

// Recap tells of the events of earlier commands, but for those that name someone whom the game has forgotten.
func (t Teller) Recap(events []event.Event) []event.Line {
	told := t.begin(events)
	told.lastMeeting = max(told.lastMeeting, lastIndex[*event.EncounterEnded](events)+1)
	told.tellEvents()
	return slices.DeleteFunc(told.lines, func(line event.Line) bool { return instanceID.MatchString(line.Text) })
}

func lastIndex[T event.Event](events []event.Event) int {
	for i, e := range slices.Backward(events) {
		if _, is := e.(T); is {
			return i
		}
	}
	return -1
}

// Command tells what came of the latest command, from the events that a role
// may see. It is unfinished if it has stopped at a question.
func (t Teller) Command(role event.Visibility, cmd crawl.Command, events []event.Event, unfinished bool) []event.Line {
	told := t.begin(events)
	if _, undone := cmd.(crawl.Undo); undone {
		told.add(event.Prose, "told.undo", nil)
		return told.lines
	}
	told.findArrival()
	switch cmd := cmd.(type) {
	case crawl.Parley:
		told.add(event.Prose, "told.parley", wording.Fields(cmd))
		if lastIndex[*event.StanceChanged](events) < 0 && !unfinished {
			told.add(event.Prose, "told.parley.unmoved", nil)
		}
	case crawl.Wait:
		if lastIndex[*event.Pursuit](events) < 0 {
			told.add(event.Prose, "told.wait", nil)
		}
	}
	if told.tellEvents(); unfinished {
		return told.lines
	}
	if lastIndex[*event.DowntimePassed](events) >= 0 {
		told.foldRepeats()
	}
	told.tellEndings()
	_, answered := cmd.(crawl.Answer) // an arrival was told before the question
	told.tellNewSights(answered)
	told.acknowledge(role, cmd)
	return told.lines
}

// acknowledge says that a command was carried out, if its sender would hear nothing else.
func (t *telling) acknowledge(role event.Visibility, cmd crawl.Command) {
	cat := t.Game.World.Catalog
	kind, audience := crawl.TypeOf(cat, cmd), event.Player
	if kind.Referee {
		audience = event.Referee
	}
	heard := func(line event.Line) bool { return kind.Referee || line.Visibility == event.Player }
	if audience == event.Referee && role != event.Referee || slices.ContainsFunc(t.lines, heard) {
		return
	}
	name := english.Words(kind.Name)
	if def := cat.Command(kind.Name); def != nil {
		name = cmp.Or(def.Name, name)
	}
	fields := text("name", name)
	if data, err := crawl.MarshalCommand(cmd); err == nil {
		sent, _ := tree.FromJSON("", data) // with no tree, there is no member to name
		fields = fields.With("character_id", tree.String(sent.Get("character_id").Scalar()))
	}
	t.lines = append(t.lines, event.Line{Text: t.words().Fill("told.command", "", fields), Kind: event.Prose, Visibility: audience})
}

func text(field, value string) *tree.Node { return (*tree.Node)(nil).With(field, tree.String(value)) }

func texts(values []string) *tree.Node { return wording.Fields(values) }

// add tells the players one of the lines that no event has.
func (t *telling) add(kind event.LineKind, key string, fields *tree.Node) {
	t.say(kind, english.Capital(t.words().Fill(key, "", fields)))
}

func (t *telling) say(kind event.LineKind, text string) {
	line := event.Line{Text: strings.TrimSpace(text), Kind: kind, Visibility: event.Player}
	if t.at < len(t.events) {
		line.Event = t.events[t.at]
	}
	if line.Text != "" {
		t.lines = append(t.lines, line)
	}
}
