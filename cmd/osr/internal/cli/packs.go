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
	"github.com/osr/osr/internal/library"
)

// MaxDocument bounds an adventure or a party file.
const MaxDocument = 32 << 20

// Packs are the flags --pack and --rule.
type Packs struct {
	Paths []string
	Rules []string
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

// Load returns the catalog. It adds the built-in examples among wanted, which
// are pack names or ids such as starter/novices, unless packs of those names are loaded.
func (p *Packs) Load(wanted ...string) (*catalog.Catalog, error) {
	var packs []fs.FS
	var names []string
	var problems content.Problems
	for _, path := range p.Paths {
		files, err := content.Open(path)
		if problems.Add(err); err != nil {
			continue
		}
		if opened, err := library.Open(files, "", true); err == nil {
			names = append(names, opened.Name)
		}
		packs = append(packs, files)
	}
	for _, id := range wanted {
		name, _, _ := strings.Cut(id, "/")
		if example := content.Example(name); example != nil && !slices.Contains(names, name) && !isFile(id) {
			packs, names = append(packs, example), append(names, name)
		}
	}
	if problems != nil {
		return nil, problems.Err()
	}
	return content.Load(packs...)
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
	ruleset := catalog.DefaultRules()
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
	return isFile(name) || strings.Contains(library.Bare(name), ".")
}

// Adventure reads an osrlib adventure file, or finds an adventure of a pack by id.
func Adventure(cat *catalog.Catalog, name string) (*dungeon.Adventure, error) {
	if !looksLikeFile(name) {
		return content.Adventure(cat, name)
	}
	if strings.HasSuffix(strings.ToLower(name), ".toml") {
		return nil, &content.Problem{File: name, Message: "an adventure in TOML is part of a pack", Suggestion: "load its pack with --pack, and name the adventure by its id"}
	}
	data, err := library.ReadFile(name, MaxDocument)
	if err != nil {
		return nil, err
	}
	return content.ParseAdventure(cat, name, data)
}

// Party reads a party file, or finds a ready-made party of a pack by id.
func Party(cat *catalog.Catalog, name string) (*catalog.Party, error) {
	if !looksLikeFile(name) {
		id, err := library.Of(cat).Resolve(catalog.Parties, name, "")
		return cat.Party(id), err
	}
	data, err := library.ReadFile(name, MaxDocument)
	if err != nil {
		return nil, err
	}
	return content.ParseParty(cat, name, data)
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
