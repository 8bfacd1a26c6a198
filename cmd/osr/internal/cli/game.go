package cli

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/internal/library"
)

// DefaultAdventure and DefaultParty are the ids that a game starts with when no flag says otherwise.
var DefaultAdventure, DefaultParty = content.Defaults()

const maxSave = 1 << 30

// Game are the flags that start or load a game.
type Game struct {
	Packs
	Plugins
	Seed             Seed
	Adventure, Party string
	LoadPath         string
	SavePath         string
}

// AddFlags puts the flags on a command, all but the one for the adventure.
func (g *Game) AddFlags(cmd *cobra.Command) {
	g.Packs.AddFlags(cmd)
	g.Plugins.AddFlags(cmd)
	g.Seed.AddFlag(cmd)
	cmd.Flags().StringVar(&g.Party, "party", "", "a party `FILE`, in JSON or TOML, or the id of a ready-made party")
	cmd.Flags().StringVar(&g.LoadPath, "load", "", "go on from a save `FILE`")
	cmd.Flags().StringVar(&g.SavePath, "save", "", "write the game to this `FILE`")
	for _, fixed := range [...]string{"seed", "party", "rule"} {
		cmd.MarkFlagsMutuallyExclusive("load", fixed)
	}
}

// Open starts or loads the game, and prints any notices. Call Stop afterwards, for the plugins.
func (g *Game) Open(notices io.Writer, options ...session.Option) (*session.Session, error) {
	if g.SavePath != "" {
		if err := CheckOverwrite(g.SavePath); err != nil {
			return nil, err
		}
	}
	if g.LoadPath != "" && g.Adventure != "" {
		return nil, Usagef("a save has its own adventure")
	}
	plugins, err := g.Start(notices)
	if err != nil {
		return nil, err
	}
	if options = append(options, session.WithPlugins(plugins...)); g.LoadPath == "" {
		return g.begin(options)
	}
	data, cat, err := g.ReadSave(g.LoadPath)
	if err != nil {
		return nil, err
	}
	game, told, err := session.Load(cat, data, options...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", g.LoadPath, err)
	}
	for _, notice := range told {
		Printf(notices, "osr: %s\n", notice)
	}
	return game, nil
}

// ReadSave returns a save, and a catalog with any built-in packs that it needs.
func (p *Packs) ReadSave(path string) ([]byte, *catalog.Catalog, error) {
	data, err := library.ReadFile(path, maxSave)
	if err != nil {
		return nil, nil, err
	}
	header, err := session.Inspect(data)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	var names []string
	for _, pack := range header.Packs {
		names = append(names, pack.Name)
	}
	cat, err := p.Load(names...)
	return data, cat, err
}

func (g *Game) begin(options []session.Option) (*session.Session, error) {
	name := cmp.Or(g.Adventure, DefaultAdventure)
	cat, err := g.Load(name, cmp.Or(g.Party, DefaultParty))
	if err != nil {
		return nil, err
	}
	ruleset, err := g.Ruleset(cat)
	if err != nil {
		return nil, err
	}
	adventure, err := Adventure(cat, name)
	if err != nil {
		return nil, err
	}
	party, err := Party(cat, cmp.Or(g.Party, adventure.PartyID, DefaultParty))
	if err != nil {
		return nil, err
	}
	return session.New(cat, adventure, party, g.Seed.Get(), append(options, session.WithRules(ruleset))...)
}

// Save writes the game, if --save was given.
func (g *Game) Save(game *session.Session) error {
	if g.SavePath == "" {
		return nil
	}
	data, err := game.Save()
	if err != nil {
		return err
	}
	return session.WriteFile(g.SavePath, data)
}
