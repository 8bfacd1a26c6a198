package crawl

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/osr/osr/engine/battle"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/internal/tree"
)

// An Action is one type of command that can be sent now.
type Action struct {
	CommandType string `json:"command_type"`
	Referee     bool   `json:"referee,omitempty"`
	// Offers are whole commands, ready to send. An argument that is a list or
	// free text has samples; the referee's open-ended commands have none.
	Offers event.List[Offer] `json:"offers"`
	// Members holds, for a battle round, what each member can declare.
	Members []MemberOffers `json:"members,omitempty"`
	// Allies holds the same for allies under orders. One who is given no
	// declaration chooses for itself.
	Allies []MemberOffers `json:"allies,omitempty"`
}

// An Offer is a command that only a secret could cause to be refused.
type Offer struct {
	Label   string
	Command Command
}

// MemberOffers are the declarations open to one member, a sensible one first.
// Any choices go together, but for a swap of places: no two may name the same
// replacement, who must neither cast nor fall back.
type MemberOffers struct {
	CharacterID string             `json:"character_id"`
	Offers      []DeclarationOffer `json:"offers"`
}

// A DeclarationOffer is one thing that a member can do this round.
type DeclarationOffer struct {
	Label       string             `json:"label"`
	Declaration battle.Declaration `json:"declaration"`
}

// NewAction gathers offers of one type.
func NewAction(cat *catalog.Catalog, offers []Offer) Action {
	t := TypeOf(cat, offers[0].Command)
	return Action{CommandType: t.Name, Referee: t.Referee, Offers: offers}
}

// MarshalJSON writes the label, and the command in wire form.
func (o Offer) MarshalJSON() ([]byte, error) {
	command, err := MarshalCommand(o.Command)
	if err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		Label   string          `json:"label"`
		Command json.RawMessage `json:"command"`
	}{o.Label, command})
}

// MarshalJSON adds "choices": for each argument, the values that the offers give it.
func (a Action) MarshalJSON() ([]byte, error) {
	choices, seen := map[string][]*tree.Node{}, map[string]bool{}
	for _, offer := range a.Offers {
		data, err := MarshalCommand(offer.Command)
		if err != nil {
			return nil, err
		}
		fields, _ := tree.FromJSON("", data) // it has just been written
		for _, field := range fields.Without("command_type", "declarations").Items {
			values := []*tree.Node{field}
			if field.Is(tree.List) {
				values = field.Items
			}
			for _, value := range values {
				if encoded, _ := value.MarshalJSON(); !seen[field.Key+string(encoded)] {
					seen[field.Key+string(encoded)], choices[field.Key] = true, append(choices[field.Key], value)
				}
			}
		}
	}
	type plain Action
	return json.Marshal(struct {
		plain
		Choices map[string][]*tree.Node `json:"choices"`
	}{plain(a), choices})
}

// A lister tries candidate commands against the real checks.
type lister struct {
	*Game
	name    event.Namer
	actions []Action
}

// Actions lists what can be done now. It must run inside the world's Record.
func (g *Game) Actions(referee bool, name event.Namer) []Action {
	l := &lister{Game: g, name: name}
	switch g.Mode() {
	case Town:
		l.town()
		l.camp()
	case Exploring:
		l.ways()
		l.finds()
		l.camp()
	case InEncounter:
		l.encounter()
	case InBattle:
		l.battle()
	}
	if g.Mode() != InBattle {
		l.grants()
	}
	for _, t := range CommandTypes(g.World.Catalog) {
		if t.action != nil && (referee || !t.Referee) && slices.Contains(t.Modes, g.Mode()) {
			l.added(t.action)
		}
	}
	if referee {
		l.rulings()
	}
	return l.actions
}

// try offers a command if it passes its checks, and reports whether it did.
func (l *lister) try(cmd Command, format string, args ...any) bool {
	if l.Preview(cmd) != nil {
		return false
	}
	offer, name := Offer{fmt.Sprintf(format, args...), cmd}, TypeOf(l.World.Catalog, cmd).Name
	if i := slices.IndexFunc(l.actions, func(a Action) bool { return a.CommandType == name }); i >= 0 {
		l.actions[i].Offers = append(l.actions[i].Offers, offer)
	} else {
		l.actions = append(l.actions, NewAction(l.World.Catalog, []Offer{offer}))
	}
	return true
}
