package mcpcmd

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// sampleOffers bounds each type in the full list, since a shop alone has hundreds.
const sampleOffers = 5

type actionsArgs struct {
	CommandType string `json:"command_type,omitempty" jsonschema:"List this type alone, in full."`
}

type actionList struct {
	Actions event.List[crawl.Action] `json:"actions"`
	Omitted map[string]int           `json:"omitted_offers"` // By command type.
	Schema  *jsonschema.Schema       `json:"schema,omitempty"`
}

func (t *table) actions(args actionsArgs) (reply, error) {
	if t.game == nil {
		return reply{}, errNoGame
	}
	all, err := t.game.Actions(t.role)
	if err != nil {
		return reply{}, t.discreet("the actions could not be listed", err)
	}
	var lines []string
	if q := t.game.Question(); q != nil && (t.referee() || q.For == t.role) {
		lines = append(lines, "Question: "+q.Prompt)
	}
	found := actionList{Omitted: map[string]int{}}
	for _, action := range all {
		if args.CommandType != "" && args.CommandType != action.CommandType {
			continue
		}
		if args.CommandType == "" {
			found.Omitted[action.CommandType] = abridge(&action)
		}
		found.Actions, lines = append(found.Actions, action), append(lines, offerLines(action, found.Omitted[action.CommandType])...)
	}
	if found.Actions == nil {
		lines = append(lines, "Nothing is on offer now.")
	}
	if args.CommandType != "" {
		types := crawl.CommandTypes(t.game.Catalog())
		i := slices.IndexFunc(types, func(c *crawl.CommandType) bool { return c.Name == args.CommandType && (t.referee() || !c.Referee) })
		if i < 0 {
			return reply{}, fmt.Errorf("you have no command %.60q: call actions with no arguments", args.CommandType)
		}
		found.Schema = types[i].Schema()
		lines = append(lines, "Schema: "+wire(json.Marshal(found.Schema)))
	}
	return reply{lines, found}, nil
}

// abridge keeps a sample of the offers, and each member's first declaration of
// each sort. It returns how many it left out.
func abridge(action *crawl.Action) (omitted int) {
	omitted = max(len(action.Offers)-sampleOffers, 0)
	action.Offers = action.Offers[:len(action.Offers)-omitted]
	for i, m := range action.Members {
		seen := map[string]bool{}
		action.Members[i].Offers = slices.DeleteFunc(m.Offers, func(o crawl.DeclarationOffer) bool {
			sort := fmt.Sprintf("%v %v %v", o.Declaration.Action, o.Declaration.Move, o.Declaration.SpellID)
			repeated := seen[sort]
			seen[sort] = true
			return repeated
		})
		omitted += len(m.Offers) - len(seen)
	}
	return omitted
}

// wire drops the error, which the same value raises again in the reply's data.
func wire(data []byte, _ error) string { return string(data) }

func offerLines(action crawl.Action, omitted int) []string {
	lines := []string{action.CommandType}
	if action.Referee {
		lines[0] += " (the referee's)"
	}
	for _, offer := range action.Offers {
		lines = append(lines, fmt.Sprintf("- %s: %s%s", offer.Label, wire(crawl.MarshalCommand(offer.Command)), variantsNote(offer.Variants)))
	}
	for _, m := range action.Members {
		lines = append(lines, "  Or choose one declaration for "+m.CharacterID+":")
		for _, offer := range m.Offers {
			lines = append(lines, fmt.Sprintf("  - %s: %s%s", offer.Label, wire(json.Marshal(offer.Declaration)), variantsNote(offer.Variants)))
		}
	}
	lists := action.VariantLists()
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		var variants []string
		for _, v := range lists[name] {
			variants = append(variants, v.Label+" "+wire(json.Marshal(v.Set)))
		}
		lines = append(lines, "  "+name+": "+list(variants))
	}
	if omitted > 0 {
		lines = append(lines, fmt.Sprintf("- and %d more: name this command_type to see them", omitted))
	}
	return lines
}

func variantsNote(variants *crawl.Variants) string {
	if variants == nil {
		return ""
	}
	return ", or with the keys of another from " + variants.List
}

type actArgs struct {
	Command map[string]any `json:"command" jsonschema:"An object with a command_type and its arguments, as actions lists them."`
	Preview bool           `json:"preview,omitempty" jsonschema:"Only check whether it would be refused."`
}

type outcome struct {
	session.Result
	Story event.List[string] `json:"story"` // The prose, for a client that shows its model the data alone.
}

func (t *table) act(args actArgs) (reply, error) {
	if t.game == nil {
		return reply{}, errNoGame
	}
	data, err := json.Marshal(args.Command)
	if err != nil {
		return reply{}, err
	}
	cmd, err := t.game.Parse(data)
	if err != nil {
		return reply{}, err
	}
	do := t.game.DoAs
	if args.Preview {
		do = t.game.Preview
	}
	result, err := do(t.role, cmd)
	if err != nil {
		return reply{}, t.discreet("the command failed, and nothing changed", err)
	}
	if args.Preview {
		cmd = nil // it has not been played
	}
	lines := prose(t.game.Tell(t.role, cmd, result))
	if result.Accepted && args.Preview {
		lines = append(lines, "Nothing that is known stands in its way.")
	} else if result.Accepted {
		lines = append(lines, t.settle()...)
	}
	return reply{lines, outcome{result, lines}}, nil
}

// settle saves the game and says how things stand. The command has been played,
// so a failure is a warning: an error would invite sending it again.
func (t *table) settle() (lines []string) {
	if view, err := t.view(); err != nil {
		lines = append(lines, "Warning: "+err.Error())
	} else {
		lines = situation(view)
	}
	if err := t.flags.Save(t.game); err != nil {
		cli.Report(t.log, err)
		lines = append(lines, "Warning: the command was played, but the game could not be saved. The server's log says why.")
	}
	return lines
}
