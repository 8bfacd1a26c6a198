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
	file, err := ReadPartyFile(name, data)
	if err != nil {
		return nil, err
	}
	return file.Party(cat)
}

// A PartyFile is one that has been parsed, so that it can say which packs to load before it is typed.
type PartyFile struct{ written *tree.Node }

// Party types the file.
func (f *PartyFile) Party(cat *catalog.Catalog) (party *catalog.Party, err error) {
	var bundle catalog.Bundle
	if written := f.written.Get("bundled"); written != nil {
		if err = shape.Decode(written, &bundle); err == nil {
			cat, err = pack.WithBrought(cat, bundle)
		}
		if err != nil {
			return nil, err
		}
	}
	party = new(catalog.Party)
	_, err = cat.Bind(&party.Entry, f.written, party)
	return party, err
}

// ReadPartyFile is the first half of [ParseParty].
func ReadPartyFile(name string, data []byte) (*PartyFile, error) {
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
	return &PartyFile{n}, pack.PartyFile.CheckKind(n)
}

// Packs returns the built-in examples that the file lists, or whose ids it uses.
func (f *PartyFile) Packs() (packs []string) {
	for _, example := range Examples() {
		listed := f.written.Get("packs").Find(func(v *tree.Node) bool { return v.Text == example })
		used := f.written.Find(func(v *tree.Node) bool { return strings.HasPrefix(v.Text, example+"/") })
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
