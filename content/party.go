package content

import (
	"encoding/json"
	"strings"

	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/shape"
	"github.com/osr/osr/engine/pack/tree"
)

// ParseParty reads a party file, in JSON or TOML. Messages call it name.
func ParseParty(cat *catalog.Catalog, name string, data []byte) (*catalog.Party, error) {
	n, err := parsePartyFile(name, data)
	if err != nil {
		return nil, err
	}
	var bundle catalog.Bundle
	if written := n.Get("bundled"); written != nil {
		if err = shape.Decode(written, &bundle); err == nil {
			cat, err = pack.WithBrought(cat, bundle)
		}
		if err != nil {
			return nil, err
		}
	}
	party := new(catalog.Party)
	_, err = cat.Bind(&party.Entry, n, party)
	return party, err
}

func parsePartyFile(name string, data []byte) (*tree.Node, error) {
	file, err := tree.NewFile(name, "", data)
	if err != nil {
		return nil, err
	}
	parse := shape.ReadTOML
	if strings.HasPrefix(strings.TrimSpace(file.Text), "{") || strings.HasSuffix(strings.ToLower(name), ".json") {
		parse = tree.ParseJSON
	}
	n, err := parse(file)
	if err != nil {
		return nil, err
	}
	return n, pack.PartyFile.CheckKind(n)
}

// PartyPacks returns the built-in examples that a party file lists, or whose ids it uses.
func PartyPacks(name string, data []byte) (packs []string) {
	n, err := parsePartyFile(name, data)
	if err != nil {
		return nil // ParseParty reports it
	}
	for _, example := range Examples() {
		listed := n.Get("packs").Find(func(v *tree.Node) bool { return v.Text == example })
		used := n.Find(func(v *tree.Node) bool { return strings.HasPrefix(v.Text, example+"/") })
		if listed != nil || used != nil {
			packs = append(packs, example)
		}
	}
	return packs
}

// FormatParty writes a party as a JSON file that [ParseParty] reads.
func FormatParty(party *catalog.Party) ([]byte, error) {
	data, err := json.MarshalIndent(struct {
		Members []catalog.Sheet `json:"members"`
		catalog.Company
	}{party.Members, party.Company}, "", "  ")
	return append(data, '\n'), err
}
