// Package docgen writes the reference pages of the wire format and the ruleset,
// from the same declarations that osr schema and osr list print.
package docgen

//go:generate go test . -run TestPagesAreFresh -update

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/lists"
)

const commandsIntro = `# Commands

A command is one JSON object: its "command_type", the fields below, and if you like a "source", which is a note for the log. "osr run" reads one a line, and answers each with "accepted", "rejections" and [events](events.md). "osr schema TYPE" prints the JSON Schema of one type. For Go, see [embedding](../embedding.md).

- A field that is not required may be left out, or be null. An unknown field is an error.
- Any text, in "source" and in arguments too, is at most 2,000 bytes unless its notes say otherwise. A player's command holds at most 64 KB of text in all.
- A command is admitted only in its modes, which are among "town", "exploring", "encounter", "battle", "game_over" and "victory".
- A refused command changes nothing, and gives one or more [rejections](#rejections).
- Packs and plugins can add commands, which "osr schema" lists when they are loaded.
`

const eventsIntro = `# Events

An event is one JSON object: its "event_type", which fixes its fields; a "code", which names the outcome; and its "visibility", "player" or "referee". [Commands](commands.md) return events in the order in which they happened. "osr schema TYPE" prints the JSON Schema of one type.

- Every field is always written, as null or empty if it has no value.
- Skip the types and fields that you do not know: packs, plugins and later releases add their own.
- Each type has a usual visibility, but one event can differ, so read the field.
- In a message, "{field}" stands for a field's value, with names in place of ids. A part in "[brackets]" is left out if a field in it is null, empty, zero or false; of "[one|another]", the first that is not left out stands. "{field=value}" leaves out its brackets unless that is so, and "{field:one/several}" picks the word that agrees. Any other ":form" words the value, as with an article. "{goods}" is the items and coins, and "{strangers}" those whom the party has met.
`

// Commands returns the page of commands and rejections.
func Commands(cat *catalog.Catalog) string {
	p := newPage(commandsIntro)
	for _, referee := range []bool{false, true} {
		types := slices.DeleteFunc(crawl.CommandTypes(cat), func(t *crawl.CommandType) bool { return t.Referee != referee })
		p.part(map[bool]string{false: "The players' commands", true: "The referee's commands"}[referee], len(types), func(i int) string { return types[i].Name })
		for _, t := range types {
			schema := t.Schema()
			p.printf("\n### %s\n\n%s\n\nModes: %s.", t.Name, summary(schema, t.Name), codeList(t.Modes))
			if t.Consequence {
				p.printf(" An adventure's triggers and quests may issue it.")
			}
			p.printf("\n")
			p.fields(schema, "command_type", "source")
		}
	}
	p.shapes()
	p.printf("\n## Rejections\n\nA rejection has a `code`, and `params` that fill in its message. Packs and plugins can give codes of their own.\n\n| Code | Message |\n|---|---|\n")
	messages := event.English()
	for _, key := range slices.Sorted(maps.Keys(messages)) {
		if code, ok := strings.CutPrefix(key, "refused."); ok {
			p.printf("| `%s` | %s |\n", code, cell(messages[key]))
		}
	}
	return p.String()
}

// Events returns the page of events.
func Events() string {
	p, messages := newPage(eventsIntro), event.English()
	p.written = true
	all := new(event.Registry).Types()
	p.part("Events", len(all), func(i int) string { return all[i].Name })
	for _, t := range all {
		schema := t.Schema()
		p.printf("\n### %s\n\n%s\n\nVisibility: `%s`.\n\n| Code | Message |\n|---|---|\n", t.Name, summary(schema, t.Name), t.Visibility)
		for _, code := range t.Codes {
			p.printf("| `%s` | %s |\n", code, cell(messages[code]))
		}
		p.fields(schema, "event_type", "code", "visibility")
	}
	p.shapes()
	return p.String()
}

const rulesIntro = `# Ruleset flags

These optional rules are built in. Set one for a new game with "--rule KEY=VALUE", as in "--rule encumbrance=detailed"; a save keeps its own. "osr list rules" lists them, with the house rules of any [pack](../packs.md) that is loaded.

| Flag | Values | Default | Meaning |
|---|---|---|---|
`

// Rules returns the page of ruleset flags.
func Rules() string {
	p := newPage(rulesIntro)
	for _, flag := range catalog.Flags() {
		p.printf("| `%s` | %s | `%s` | %s |\n", flag.Key, codeList(flag.Values), flag.Default, cell(flag.Meaning))
	}
	return p.String()
}

func codeList[T any](values []T) string {
	return strings.Join(lists.Map(values, func(value T) string { return fmt.Sprintf("`%v`", value) }), ", ")
}
