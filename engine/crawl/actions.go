package crawl

import (
	"encoding/json"

	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/pack/tree"
)

// An Action is one type of command that can be sent now.
type Action struct {
	CommandType string `json:"command_type"`
	Referee     bool   `json:"referee,omitempty"`
	// Menu is a heading that a pack gives to several of its commands, to list them together.
	Menu string `json:"menu,omitempty"`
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
	// OpenArgs are the keys of the command's args that hold only a sample, which
	// the player may replace. Free text has the sample "…".
	OpenArgs []string
	// Variants, if set, are the others whom the command could name. See [Expand].
	Variants *Variants
	// CatchesFriends says that its area may harm members or allies, as its label warns.
	CatchesFriends bool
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
	Label       string      `json:"label"`
	Declaration Declaration `json:"declaration"`
	OpenArgs    []string    `json:"open_args,omitempty"` // The keys of its args that hold only a sample.
	Variants    *Variants   `json:"variants,omitempty"`  // The others whom it could name.
	// CatchesFriends says that its area may harm members or allies, as its label warns. Any other area has spare_friends.
	CatchesFriends bool `json:"catches_friends,omitempty"`
}

// MarshalJSON writes the label, and the command in wire form.
func (o Offer) MarshalJSON() ([]byte, error) {
	command, err := MarshalCommand(o.Command)
	if err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		Label          string          `json:"label"`
		Command        json.RawMessage `json:"command"`
		OpenArgs       []string        `json:"open_args,omitempty"`
		Variants       *Variants       `json:"variants,omitempty"`
		CatchesFriends bool            `json:"catches_friends,omitempty"`
	}{o.Label, command, o.OpenArgs, o.Variants, o.CatchesFriends})
}

// MarshalJSON adds "variants", the lists that the offers share, and "choices":
// for each argument, the values that the offers and their variants give it.
func (a Action) MarshalJSON() ([]byte, error) {
	choices, seen := map[string][]*tree.Node{}, map[string]bool{}
	note := func(cmd Command) error {
		data, err := MarshalCommand(cmd)
		if err != nil {
			return err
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
		return nil
	}
	expanded := map[string]bool{}
	for _, offer := range a.Offers {
		alike := []Offer{offer}
		if v := offer.Variants; v != nil && !expanded[v.List] {
			alike, expanded[v.List] = Expand(offer), true
		}
		for _, offer := range alike {
			if err := note(offer.Command); err != nil {
				return nil, err
			}
		}
	}
	type plain Action
	return json.Marshal(struct {
		plain
		Variants map[string][]Variant    `json:"variants,omitempty"`
		Choices  map[string][]*tree.Node `json:"choices"`
	}{plain(a), a.VariantLists(), choices})
}
