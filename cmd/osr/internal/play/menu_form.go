package play

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/english"
)

func (g *game) refereeMenu(m *menu) {
	for _, action := range g.actions {
		switch name := g.commandName(action.CommandType); {
		case !action.Referee || slices.Contains(elsewhere, action.CommandType):
		case len(action.Offers) == 0:
			m.add(name+"…", g.form(action.CommandType))
		default:
			m.add(name+"…", g.opener(name, func(m *menu) {
				m.entries = g.entries(action.Offers)
				m.add("Fill it in by hand…", g.form(action.CommandType))
			}))
		}
	}
}

// form returns a pick that opens a command's fields, as its schema gives them, to be filled in.
func (g *game) form(commandType string) func() {
	return func() {
		types := crawl.CommandTypes(g.Catalog())
		schema := types[slices.IndexFunc(types, func(t *crawl.CommandType) bool { return t.Name == commandType })].Schema()
		optional := slices.DeleteFunc(slices.Sorted(maps.Keys(schema.Properties)), func(name string) bool { return slices.Contains(schema.Required, name) })
		description := schema.Description
		if goName, rest, _ := strings.Cut(description, " "); strings.EqualFold(goName, strings.ReplaceAll(commandType, "_", "")) {
			description = "This " + rest
		}
		values := map[string]json.RawMessage{"command_type": quote(commandType)}
		g.open(&menu{title: g.commandName(commandType), build: func(m *menu) {
			m.text = []string{description}
			for _, name := range slices.Concat(schema.Required, optional) {
				if name == "command_type" || name == "source" {
					continue
				}
				label := english.Capital(english.Words(name)) + ": " + string(values[name])
				if values[name] == nil && slices.Contains(schema.Required, name) {
					label += "(needed)"
				}
				m.add(label, func() {
					g.askField(name, schema.Properties[name], func(value json.RawMessage) {
						if values[name] = value; value == nil {
							delete(values, name)
						}
					})
				})
			}
			m.add("Send", func() {
				line, _ := json.Marshal(values) // each value is valid JSON
				if g.send(line) {
					g.backTo(1)
				}
			})
		}})
	}
}

func (g *game) askField(name string, field *jsonschema.Schema, set func(json.RawMessage)) {
	if name == "character_id" {
		g.open(&menu{title: "Who?", entries: each(g.view.Party, func(member crawl.MemberView) entry {
			return entry{label: member.Name, pick: func() {
				set(quote(member.ID))
				g.back()
			}}
		})})
		return
	}
	help := []string{field.Description}
	if choices, err := json.Marshal(field.Enum); err == nil && field.Enum != nil {
		help = append(help, "One of "+strings.Trim(string(choices), "[]"))
	}
	if field.Properties != nil {
		help = append(help, "A JSON object with the keys "+list(slices.Sorted(maps.Keys(field.Properties))))
	}
	g.ask(english.Capital(english.Words(name)), "", func(line string) {
		switch {
		case line == "":
			set(nil)
		case field.Type != "string" && json.Valid([]byte(line)):
			set(json.RawMessage(line))
		default:
			set(quote(line))
		}
	}, help...)
}

func quote(text string) json.RawMessage {
	quoted, _ := json.Marshal(text) // a string always encodes
	return quoted
}

// send does a command in wire form.
func (g *game) send(line []byte) bool {
	cmd, err := g.Parse(line)
	if err != nil {
		g.warn("%v", err)
	}
	return err == nil && g.do(cmd)
}
