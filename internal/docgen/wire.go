// Package docgen writes the reference pages of the wire format and the ruleset,
// from the same declarations that osr schema and osr list print.
package docgen

//go:generate go test . -run TestPagesAreFresh -update

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/lists"
)

//go:embed commands_intro.md
var commandsIntro string

//go:embed events_intro.md
var eventsIntro string

// Commands returns the page of commands and rejections.
func Commands(cat *catalog.Catalog) string {
	p := newPage(commandsIntro)
	for _, referee := range []bool{false, true} {
		types := slices.DeleteFunc(crawl.CommandTypes(cat), func(t *crawl.CommandType) bool { return t.Referee != referee })
		p.part(map[bool]string{false: "The players' commands", true: "The referee's commands"}[referee], len(types), func(i int) string {
			return types[i].Name
		})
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
	p.printf("\n## Rejections\n\nA rejection has a `code`, and `params` that fill in its message. " +
		"Packs and plugins can give codes of their own.\n\n| Code | Message |\n|---|---|\n")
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

//go:embed rules_intro.md
var rulesIntro string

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
