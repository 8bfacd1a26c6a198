package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/savefile"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/crawl"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/session"
)

// DefaultAdventure and DefaultParty are the ids that a game starts with when no flag says otherwise.
var DefaultAdventure, DefaultParty = content.Defaults()

// Game are the flags that start or load a game.
type Game struct {
	Packs
	Plugins
	Seed             Seed
	Adventure, Party string
	LoadPath         string
	SavePath         string
	Without          []string
	Force            bool

	// File is where the game is saved, once that is claimed.
	File *savefile.File
	// Joined gives a session the plugins of the game that was opened last, and says where they and its packs are.
	Joined []session.Option
	// Stalled says why the game that was loaded last can only be viewed, if so.
	Stalled error
}

// AddFlags puts the flags on a command, all but the one for the adventure.
func (g *Game) AddFlags(cmd *cobra.Command) {
	g.Packs.AddFlags(cmd)
	g.Plugins.AddFlags(cmd)
	g.Seed.AddFlag(cmd)
	cmd.Flags().StringVar(&g.Party, "party", "", "a party `FILE`, in JSON or TOML, or the id of a ready-made party")
	cmd.Flags().StringVar(&g.LoadPath, "load", "", "go on from a save `FILE`")
	cmd.Flags().StringVar(&g.SavePath, "save", "", "write the game to this `FILE` after each command")
	cmd.Flags().BoolVar(&g.Force, "force", false, "let --save replace whatever its file holds")
	AddWithoutFlag(cmd, &g.Without)
	for _, fixed := range [...]string{"seed", "party", "rule"} {
		cmd.MarkFlagsMutuallyExclusive("load", fixed)
	}
}

// AddWithoutFlag puts --without on a command that loads games.
func AddWithoutFlag(cmd *cobra.Command, names *[]string) {
	cmd.Flags().StringArrayVar(names, "without", nil, "go on from a save without the pack or plugin with this `NAME` (repeatable)")
}

// Claim locks the file of --save, if it is given.
func (g *Game) Claim() (err error) {
	if g.SavePath == "" && g.Force {
		return Usagef("--force goes with --save")
	}
	if g.SavePath != "" {
		g.File, err = savefile.Claim(g.SavePath)
	}
	return err
}

// ErrOccupied is the error for a --save that would replace something else.
func (g *Game) ErrOccupied() error {
	return fmt.Errorf("%s exists, and saving would replace it; go on from it with --load, save under another name, or add --force", g.SavePath)
}

// Open claims the save file, starts or loads the game, and prints any notices. Call Close afterwards.
func (g *Game) Open(notices io.Writer, options ...session.Option) (*session.Session, error) {
	if g.LoadPath == "" && g.Without != nil {
		return nil, Usagef("--without goes with --load")
	}
	if err := g.Claim(); err != nil {
		return nil, err
	}
	if g.File != nil && g.File.Occupied() && !savefile.Same(g.SavePath, g.LoadPath) && !g.Force {
		return nil, g.ErrOccupied()
	}
	if g.LoadPath == "" {
		return g.begin(notices, options)
	}
	game, told, err := g.resume(g.LoadPath, g.Adventure, notices, options)
	for _, notice := range told {
		Printf(notices, "osr: %s\n", notice)
	}
	return game, err
}

// Resume loads a save with the packs that it needs, and with its plugins that are named or installed.
func (g *Game) Resume(path string, log io.Writer, options ...session.Option) (*session.Session, []string, error) {
	return g.resume(path, "", log, options)
}

// resume also has the game move on to the adventure with an id or a path, unless that is "".
func (g *Game) resume(path, next string, log io.Writer, options []session.Option) (*session.Session, []string, error) {
	saved, err := savefile.Read(path)
	if err != nil {
		return nil, nil, err
	}
	cat, bound, err := g.LoadSavedFor(saved.Header, path, g.Without, next)
	if err != nil {
		return nil, nil, err
	}
	if bound != nil {
		options = append(slices.Clip(options), session.WithAdventure(bound))
	}
	needed := slices.DeleteFunc(slices.Clone(saved.PluginNames), func(name string) bool { return slices.Contains(g.Without, name) })
	plugins, err := g.Start(log, needed...)
	if err != nil {
		return nil, nil, err
	}
	if i := slices.IndexFunc(g.Without, g.IsRunning); i >= 0 {
		return nil, nil, Usagef("--without %s: it is also given with --plugin", g.Without[i])
	}
	var stalled error
	if i := slices.IndexFunc(needed, func(name string) bool { return !g.IsRunning(name) }); i >= 0 {
		stalled = fmt.Errorf("this game can be viewed, but playing on needs its plugin %s: add --plugin %s, or --without %[1]s",
			needed[i], cmp.Or(saved.Sources[needed[i]].Path, "PATH"))
	}
	joined := []session.Option{session.WithPlugins(plugins...), session.Without(g.Without...), g.sources(saved.Sources)}
	game, notices, err := saved.Load(cat, slices.Concat(options, joined)...)
	if err == nil && bound != nil {
		err = moveOn(game, bound)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	if g.Joined, g.Stalled = joined, stalled; stalled != nil {
		notices = append(notices, stalled.Error())
	}
	return game, notices, nil
}

// moveOn does nothing if the game is on that adventure already.
func moveOn(game *session.Session, to *dungeon.Adventure) error {
	if game.AdventureID(to) == game.AdventureID(game.Adventure()) {
		return nil
	}
	result, err := game.Do(crawl.MoveOn{AdventureID: game.AdventureID(to)})
	if err == nil && !result.Accepted {
		err = fmt.Errorf("the party cannot move on to %s. %s", to.Name, game.Explain(result.Rejections[0]))
	}
	return err
}

// Join starts the plugins for a new game, whose packs are loaded, and sets Joined.
func (g *Game) Join(log io.Writer) error {
	plugins, err := g.Start(log)
	g.Joined = []session.Option{session.WithPlugins(plugins...), g.sources(nil)}
	return err
}

// A Start is what a new game is made from.
type Start struct {
	Catalog   *catalog.Catalog
	Rules     catalog.Ruleset
	Adventure *dungeon.Adventure
	Party     *catalog.Party
}

// LoadNew reads what the flags name for a new game.
func (g *Game) LoadNew() (s Start, err error) {
	adventure := cmp.Or(g.Adventure, DefaultAdventure)
	if s.Catalog, err = g.LoadWithParty(cmp.Or(g.Party, DefaultParty), adventure); err != nil {
		return s, err
	}
	if s.Rules, err = g.Ruleset(s.Catalog); err != nil {
		return s, err
	}
	if s.Adventure, err = Adventure(s.Catalog, adventure); err != nil {
		return s, err
	}
	s.Party, err = g.LoadedParty(s.Catalog, cmp.Or(g.Party, s.Adventure.PartyID, DefaultParty))
	return s, err
}

func (g *Game) begin(log io.Writer, options []session.Option) (*session.Session, error) {
	s, err := g.LoadNew()
	if err == nil {
		err = g.Join(log)
	}
	if err != nil {
		return nil, err
	}
	return session.New(s.Catalog, s.Adventure, s.Party, g.Seed.Get(), append(slices.Concat(options, g.Joined), session.WithRules(s.Rules))...)
}

// Save writes the game, if it has a file. One that is only being viewed is left as it was found.
func (g *Game) Save(game *session.Session) error {
	if g.File == nil || g.Stalled != nil && g.File.Occupied() && !g.Force {
		return nil
	}
	return g.File.Write(game)
}

// Survivors returns a game's party, less the dead.
func Survivors(game *session.Session) *catalog.Party {
	party := game.Party()
	party.Members = slices.DeleteFunc(party.Members, func(member catalog.Sheet) bool { return *member.CurrentHP == 0 })
	return party
}

// Close releases the save file, and stops the plugins.
func (g *Game) Close() error {
	err := g.File.Close()
	g.File = nil
	g.Stop()
	return err
}
