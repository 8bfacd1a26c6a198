package mcpcmd

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
)

// sampleOffers bounds each type in the full list, since a shop alone has hundreds.
const sampleOffers = 5

type actionsArgs struct {
	CommandType string `json:"command_type,omitempty" jsonschema:"List this type alone, in full."`
}

// A listedAction is an action without its choices, which only repeat its offers.
type listedAction struct {
	plainAction
	Variants map[string][]crawl.Variant `json:"variants,omitempty"`
	Omitted  int                        `json:"omitted_offers,omitempty"`
}

type plainAction crawl.Action

func (t *table) actions(args actionsArgs) (reply, error) {
	if t.game == nil {
		return reply{}, errNoGame
	}
	all, err := t.game.Actions(t.role)
	if err != nil {
		return reply{}, t.discreet("the actions could not be listed", err)
	}
	var lines []string
	var listed event.List[listedAction]
	facts := object{}
	if q := t.game.Question(); q != nil && (t.referee() || q.For == t.role) {
		lines, facts["question"] = append(lines, "Question: "+q.Prompt), q.Prompt
	}
	for _, action := range all {
		if args.CommandType != "" && args.CommandType != action.CommandType {
			continue
		}
		omitted := 0
		if args.CommandType == "" {
			omitted = abridge(&action)
		}
		listed = append(listed, listedAction{plainAction(action), action.VariantLists(), omitted})
		lines = append(lines, offerLines(action, omitted)...)
	}
	if facts["actions"] = listed; listed == nil {
		lines = append(lines, "Nothing is on offer now.")
	}
	if args.CommandType != "" {
		types := crawl.CommandTypes(t.game.Catalog())
		i := slices.IndexFunc(types, func(c *crawl.CommandType) bool { return c.Name == args.CommandType && (t.referee() || !c.Referee) })
		if i < 0 {
			return reply{}, fmt.Errorf("you have no command %.60q: call actions with no arguments", args.CommandType)
		}
		schema := withoutTypeLists(types[i].Schema().CloneSchemas())
		lines, facts["schema"] = append(lines, "Schema: "+wire(json.Marshal(schema))), schema
	}
	return reply{lines: lines, facts: facts, factsAreWhole: true}, nil
}

// abridge keeps a sample of the offers, and each member's first declaration of
// each sort. It returns how many it left out.
func abridge(action *crawl.Action) (omitted int) {
	omitted = max(len(action.Offers)-sampleOffers, 0)
	action.Offers = action.Offers[:len(action.Offers)-omitted]
	for _, actors := range [...][]crawl.MemberOffers{action.Members, action.Allies} {
		for i := range actors {
			omitted += abridgeDeclarations(&actors[i])
		}
	}
	return omitted
}

func abridgeDeclarations(m *crawl.MemberOffers) (omitted int) {
	seen, all := map[string]bool{}, len(m.Offers)
	m.Offers = slices.DeleteFunc(m.Offers, func(o crawl.DeclarationOffer) bool {
		sort := fmt.Sprintf("%v %v %v", o.Declaration.Action, o.Declaration.Move, o.Declaration.SpellID)
		repeated := seen[sort]
		seen[sort] = true
		return repeated
	})
	return all - len(m.Offers)
}

// wire drops the error, which the same value raises again in the reply's data.
func wire(data []byte, _ error) string { return string(data) }

func offerLines(action crawl.Action, omitted int) []string {
	lines := []string{action.CommandType}
	if action.Referee {
		lines[0] += " (the referee's)"
	}
	for _, offer := range action.Offers {
		lines = append(lines, "- "+offer.Label+": "+wire(crawl.MarshalCommand(offer.Command))+offerNote(offer.OpenArgs, offer.Variants))
	}
	for _, m := range slices.Concat(action.Members, action.Allies) {
		lines = append(lines, "  Or choose one declaration for "+m.CharacterID+":")
		for _, offer := range m.Offers {
			lines = append(lines, "  - "+offer.Label+": "+wire(json.Marshal(offer.Declaration))+offerNote(offer.OpenArgs, offer.Variants))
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

func offerNote(openArgs []string, variants *crawl.Variants) (note string) {
	if len(openArgs) > 0 {
		note = ", with your own " + list(openArgs)
	}
	if variants != nil {
		note += ", or with the keys of another from " + variants.List
	}
	return note
}

type actArgs struct {
	Command json.RawMessage `json:"command" jsonschema:"An object with a command_type and its arguments, as actions lists them."`
	Preview bool            `json:"preview,omitempty" jsonschema:"Only check whether it would be refused."`
	Data    bool            `json:"data,omitempty" jsonschema:"Add the events as JSON."`
}

func (t *table) act(args actArgs) (reply, error) {
	if t.game == nil {
		return reply{}, errNoGame
	}
	cmd, err := t.game.Parse(args.Command)
	if err != nil {
		return reply{}, err
	}
	do := t.commit
	if args.Preview {
		do = t.game.As(t.role).Preview
	}
	result, err := do(cmd)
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
		lines = slices.Concat(lines, t.standing(), t.leftToSay(cmd))
	}
	r := reply{lines: lines, facts: object{"accepted": result.Accepted, "rejections": result.Rejections}}
	if result.Question != nil {
		r.facts["question"] = result.Question
	}
	if args.Data {
		r.data = object{"events": result.Events}
	}
	return r, nil
}

// commit plays a command, which counts only if the game is then saved.
func (t *table) commit(cmd crawl.Command) (session.Result, error) {
	return t.game.As(t.role).Commit(cmd, func(session.Result) error { return t.flags.Save(t.game) })
}

// standing says how things stand. The command has been played,
// so a failure is a warning: an error would invite sending it again.
func (t *table) standing() []string {
	view, err := t.view()
	if err != nil {
		return []string{"Warning: " + err.Error()}
	}
	return situation(view)
}
