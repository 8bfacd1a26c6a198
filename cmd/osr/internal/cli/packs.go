package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/lists"
	"github.com/osr/osr/engine/pack"
)

// MaxDocument bounds an adventure or a party file.
const MaxDocument = 32 << 20

// Packs are the flags --pack and --rule.
type Packs struct {
	Paths []string
	Rules []string

	loaded []openPack
	party  *content.PartyFile // is kept, since a pipe can be read only once
}

// AddFlags puts the flags on a command.
func (p *Packs) AddFlags(cmd *cobra.Command) {
	p.AddPackFlag(cmd)
	cmd.Flags().StringArrayVar(&p.Rules, "rule", nil, "set a ruleset flag, a house rule or its param, as `KEY=VALUE` (repeatable)")
}

// AddPackFlag puts --pack alone on a command that rules make no difference to.
func (p *Packs) AddPackFlag(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&p.Paths, "pack", nil, "load a pack: a folder, a zip or a built-in example (repeatable)")
}

// An openPack is a pack's files. It has no name if its manifest is broken, and no path if it is built in.
type openPack struct {
	files      fs.FS
	name, path string
}

func named(name string) func(openPack) bool {
	return func(pack openPack) bool { return pack.name == name }
}

func openPath(path string) (p openPack, err error) {
	if p.files, err = content.Open(path); err != nil {
		return p, err
	}
	if opened, err := pack.Open(p.files, "", true); err == nil {
		p.name = opened.Name
	}
	if _, err := os.Stat(path); err == nil {
		p.path, _ = filepath.Abs(path) // without one, a save asks for the pack
	}
	return p, nil
}

func (p *Packs) open() (packs []openPack, err error) {
	var problems content.Problems
	for _, path := range p.Paths {
		pack, err := openPath(path)
		problems.Add(err)
		packs = append(packs, pack)
	}
	return packs, problems.Err()
}

func (p *Packs) load(packs []openPack) (*catalog.Catalog, error) {
	cat, err := content.Load(lists.Map(packs, func(pack openPack) fs.FS { return pack.files })...)
	if err == nil {
		p.loaded = packs
	}
	return cat, err
}

// Load returns the catalog. It adds the built-in examples among wanted, which
// are pack names or ids such as starter/novices, unless packs of those names are loaded.
func (p *Packs) Load(wanted ...string) (*catalog.Catalog, error) {
	packs, err := p.open()
	if err != nil {
		return nil, err
	}
	return p.load(withExamples(packs, wanted))
}

func withExamples(packs []openPack, wanted []string) []openPack {
	for _, id := range wanted {
		name, _, _ := strings.Cut(id, "/")
		if example := content.ExampleToPlay(name); example != nil && !slices.ContainsFunc(packs, named(name)) && !isFile(id) {
			packs = append(packs, openPack{files: example, name: name})
		}
	}
	return packs
}

// LoadWithParty is Load, with the built-in examples that a party file or id needs.
func (p *Packs) LoadWithParty(party string, wanted ...string) (*catalog.Catalog, error) {
	wanted = append(wanted, party)
	if looksLikeFile(party) {
		data, err := pack.ReadFile(party, MaxDocument)
		if err == nil {
			p.party, err = content.ReadPartyFile(party, data)
		}
		if err != nil {
			return nil, err
		}
		return p.Load(append(wanted, p.party.Packs()...)...)
	}
	cat, err := p.Load(wanted...)
	if err == nil && !cat.Has(catalog.Parties, party) {
		return p.Load(append(wanted, DefaultParty)...)
	}
	return cat, err
}

// LoadedParty returns the party of the file that [Packs.LoadWithParty] read, or else the ready-made one with an id.
func (p *Packs) LoadedParty(cat *catalog.Catalog, id string) (*catalog.Party, error) {
	if p.party != nil {
		return p.party.Party(cat)
	}
	id, err := cat.Resolve(catalog.Parties, id, "")
	return cat.Party(id), err
}

// Reload reads the packs that were loaded last afresh.
func (p *Packs) Reload() (*catalog.Catalog, error) {
	packs := slices.Clone(p.loaded)
	for i, pack := range packs {
		if pack.path == "" {
			continue
		}
		var err error
		if packs[i].files, err = content.Open(pack.path); err != nil {
			return nil, err
		}
	}
	return p.load(packs)
}

// OnDisk lists the folders and zips of the packs that were loaded last.
func (p *Packs) OnDisk() (paths []string) {
	for _, pack := range p.loaded {
		if pack.path != "" {
			paths = append(paths, pack.path)
		}
	}
	return paths
}

// EnclosingPack returns the folder of the pack that holds the working folder, or "".
func EnclosingPack() string {
	here, err := os.Getwd()
	for dir := "."; err == nil; dir, here = filepath.Join(dir, ".."), filepath.Dir(here) {
		if isFile(filepath.Join(dir, "pack.toml")) {
			return dir
		}
		if here == filepath.Dir(here) {
			break
		}
	}
	return ""
}

// Ruleset returns the default rules, with the --rule flags applied.
func (p *Packs) Ruleset(cat *catalog.Catalog) (catalog.Ruleset, error) {
	return p.RulesetOver(cat, catalog.DefaultRules())
}

// RulesetOver returns some rules, with the --rule flags applied.
func (p *Packs) RulesetOver(cat *catalog.Catalog, ruleset catalog.Ruleset) (catalog.Ruleset, error) {
	for _, setting := range p.Rules {
		key, value, found := strings.Cut(setting, "=")
		if !found {
			value = "true"
		}
		if err := ruleset.Set(cat, key, value); err != nil {
			return ruleset, Usagef("--rule %s: %v", setting, err)
		}
	}
	return ruleset, nil
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
}

func looksLikeFile(name string) bool {
	return isFile(name) || strings.Contains(pack.Bare(name), ".")
}

// Adventure reads an osrlib adventure file, or finds an adventure of a pack by id.
func Adventure(cat *catalog.Catalog, name string) (*dungeon.Adventure, error) {
	if !looksLikeFile(name) {
		return content.Adventure(cat, name)
	}
	if strings.HasSuffix(strings.ToLower(name), ".toml") {
		return nil, &content.Problem{File: name, Message: "an adventure in TOML is part of a pack", Suggestion: "load its pack with --pack, and name the adventure by its id"}
	}
	data, err := pack.ReadFile(name, MaxDocument)
	if err != nil {
		return nil, err
	}
	return content.ParseAdventure(cat, name, data)
}

// A Seed is the flag --seed.
type Seed struct {
	seed  dice.Seed
	given bool
}

// AddFlag puts the flag on a command.
func (s *Seed) AddFlag(cmd *cobra.Command) {
	cmd.Flags().Var(s, "seed", "a number that fixes every roll (default: random)")
}

// Get returns the seed, which is random unless one was given.
func (s *Seed) Get() dice.Seed {
	if !s.given {
		s.seed, s.given = dice.RandomSeed(), true
	}
	return s.seed
}

// Set reads the flag.
func (s *Seed) Set(text string) error {
	s.given = true
	return s.seed.UnmarshalText([]byte(text))
}

// Type names the flag's value in help.
func (*Seed) Type() string { return "N" }

func (s *Seed) String() string { return "" }
