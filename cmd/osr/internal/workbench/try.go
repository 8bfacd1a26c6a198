package workbench

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/cmd/osr/internal/watch"
	"github.com/osr/osr/content"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/dice"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/pack/tree"
	"github.com/osr/osr/engine/stage"
)

const (
	maxRounds  = 100
	maxLevel   = 100
	maxNatural = 100_000
	maxFeet    = 10_000
	shortSeeds = 100_000 // are easy to type again
)

// A power often shares its id with the entry that is built on it, which is then the one that is meant.
var (
	wholeKinds = []catalog.Kind{catalog.Spells, catalog.Monsters, catalog.Items, catalog.Classes, catalog.Rules}
	triable    = slices.Concat(wholeKinds, []catalog.Kind{catalog.Abilities, catalog.Effects, catalog.Conditions, catalog.Actions, catalog.Commands})
)

const triableNames = "spell, monster, item, class, rule, ability, effect, condition, action or command"

type tryFlags struct {
	packs                   cli.Packs
	seed                    cli.Seed
	watch                   watch.Flag
	kind, mode              string
	versus, dice            []string
	level, rounds, distance int
	reversed                bool
}

func tryCommand() *cobra.Command {
	var f tryFlags
	cmd := &cobra.Command{
		Use: "try ID", Short: "Cast a spell, fight a monster or use an item, and show the arithmetic", Args: cobra.ExactArgs(1),
		Long: "Stage a short fight around an entry, and tell its story with each modifier and where it came from.\n" +
			"The hero is given an ability, effect or condition, and takes each action that the entry grants.\n" +
			"What has no use in battle is shown outside one. With no --pack, the pack that you are in is loaded.",
		Example: "  osr try sleep --vs orc:4\n  osr try cinder_lance --level 5 --dice save=20 --watch",
		RunE: func(cmd *cobra.Command, args []string) error {
			if !cmd.Flags().Changed("seed") {
				_ = f.seed.Set(strconv.Itoa(rand.N(shortSeeds))) // any number is a seed
			}
			if dir := cli.EnclosingPack(); dir != "" && f.packs.Paths == nil {
				f.packs.Paths = []string{dir}
			}
			return f.watch.Run(cmd, f.packs.Paths, func() error { return f.try(cmd.OutOrStdout(), args[0]) })
		},
	}
	f.packs.AddFlags(cmd)
	f.seed.AddFlag(cmd)
	f.watch.Add(cmd)
	flags := cmd.Flags()
	flags.StringArrayVar(&f.versus, "vs", nil, cli.VersusUsage)
	flags.StringArrayVar(&f.dice, "dice", nil, "fix the next rolls of a kind or of an entry, as `KIND=N[,N]`, such as save=20 (repeatable)")
	flags.IntVar(&f.level, "level", 0, "the hero's level (default: one that suits)")
	flags.IntVar(&f.rounds, "rounds", 0, "how many rounds to play (default: 3, or 1 if that shows it all)")
	flags.IntVar(&f.distance, "distance", 0, "how far off the foes start, in feet (default: a range that suits)")
	flags.StringVar(&f.mode, "mode", "", "which of a spell's modes, an item's powers or an entry's actions to use")
	flags.BoolVar(&f.reversed, "reversed", false, "cast a spell's reverse")
	flags.StringVar(&f.kind, "kind", "", triableNames+", where they share an id")
	return cmd
}

func (f *tryFlags) try(out io.Writer, name string) error {
	if min(f.level, f.rounds, f.distance) < 0 || f.level > maxLevel || f.rounds > maxRounds || f.distance > maxFeet {
		return cli.Usagef("--level can be from 1 to %d, --rounds to %d, and --distance to %d", maxLevel, maxRounds, maxFeet)
	}
	cat, err := f.packs.Load(append([]string{name}, f.versus...)...)
	if err != nil {
		return err
	}
	t := trial{tryFlags: f, catalog: cat}
	if t.kind, t.id, err = f.find(cat, name); err != nil {
		return err
	}
	if t.ruleset, err = f.packs.Ruleset(cat); err != nil {
		return err
	}
	if t.foes, err = f.readFoes(cat); err != nil {
		return err
	}
	if t.naturals, err = f.readDice(cat); err != nil {
		return err
	}
	return t.run(out)
}

// find returns the entry that a name means. One from a pack comes before the SRD's.
func (f *tryFlags) find(cat *catalog.Catalog, name string) (catalog.Kind, string, error) {
	type match struct {
		kind catalog.Kind
		id   string
	}
	var matches []match
	var known []string
	for _, kind := range triable {
		if f.kind != "" && f.kind != pack.Kinds[kind] {
			continue
		}
		for _, id := range cat.IDs(kind) {
			if known = append(known, id); slices.Contains([]string{id, pack.Bare(id), pack.Stock + "/" + id}, tree.Normal(name)) {
				matches = append(matches, match{kind, id})
			}
		}
	}
	if own := slices.DeleteFunc(slices.Clone(matches), func(m match) bool { return m.id == pack.Bare(m.id) }); len(own) > 0 {
		matches = own
	}
	if whole := slices.DeleteFunc(slices.Clone(matches), func(m match) bool { return !slices.Contains(wholeKinds, m.kind) }); len(whole) > 0 {
		matches = whole
	}
	switch {
	case known == nil && !slices.ContainsFunc(triable, func(kind catalog.Kind) bool { return f.kind == pack.Kinds[kind] }):
		return "", "", cli.Usagef("--kind must be %s", triableNames)
	case len(matches) == 0:
		return "", "", &content.Problem{Message: fmt.Sprintf("there is no %s called %q", cmp.Or(f.kind, triableNames), name), Suggestion: tree.Suggest(name, known)}
	case len(matches) > 1:
		a, b := matches[0], matches[1]
		return "", "", cli.Usagef("%q could be the %s %s or the %s %s; write the id in full, or give --kind", name, pack.Kinds[a.kind], a.id, pack.Kinds[b.kind], b.id)
	}
	return matches[0].kind, matches[0].id, nil
}

// readFoes rolls each count once, so that every take of the scene has the same foes.
func (f *tryFlags) readFoes(cat *catalog.Catalog) (groups []stage.Foes, err error) {
	written, err := cli.Versus(cat, f.versus)
	stream := dice.Derive(f.seed.Get(), "foes")
	for _, foes := range written {
		groups = append(groups, stage.Foes{Monster: foes.MonsterID, Count: max(foes.Count.Total(&stream), 1)})
	}
	return groups, err
}

func (f *tryFlags) readDice(cat *catalog.Catalog) (map[string][]int, error) {
	known := stage.RollKinds()
	naturals, kind := map[string][]int{}, ""
	for _, setting := range f.dice {
		for part := range strings.SplitSeq(setting, ",") { // attack=19,20,save=3
			if name, number, named := strings.Cut(part, "="); named {
				kind, part = tree.Normal(name), number
			}
			natural, err := strconv.Atoi(strings.TrimSpace(part))
			if err != nil || kind == "" || natural < 1 || natural > maxNatural {
				return nil, cli.Usagef("--dice %s: write what the dice show, as in save=20 or damage=6,2", setting)
			}
			if !slices.Contains(known, kind) && !isEntry(cat, kind) {
				return nil, cli.Usagef("--dice %s: %q is not a kind of roll, or the id of an entry; %s", setting, kind, tree.Suggest(kind, known))
			}
			naturals[kind] = append(naturals[kind], natural)
		}
	}
	return naturals, nil
}

func isEntry(cat *catalog.Catalog, id string) bool {
	for kind := range pack.Kinds {
		if cat.Has(kind, id) {
			return true
		}
	}
	return false
}
