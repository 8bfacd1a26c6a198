package commands

import (
	"io"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/engine/sim"
)

func init() { cli.Register(simulate) }

type simFlags struct {
	cli.Packs
	seed                   cli.Seed
	party, tactic          string
	load, adventure, area  string
	without                []string
	versus                 []string
	withPacks, withRules   []string
	distance, trials, jobs int
	scale, replay          int
	retinue, asJSON        bool
}

func simulate() *cobra.Command {
	var flags simFlags
	cmd := &cobra.Command{
		Use: "sim (--vs ID:COUNT | --at AREA)", Short: "Play a fight many times, and report the odds", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return flags.run(cmd.OutOrStdout(), cmd.ErrOrStderr()) },
	}
	flags.AddFlags(cmd)
	flags.seed.AddFlag(cmd)
	cmd.Flags().StringVar(&flags.party, "party", "",
		"a party `FILE`, or a ready-made party: novices, level_3, level_5, level_7, level_9 (default: the adventure's, or novices)")
	cmd.Flags().StringArrayVar(&flags.versus, "vs", nil, cli.VersusUsage)
	cmd.Flags().StringVar(&flags.load, "load", "", "take the party, the packs, the rules and the adventure from a save `FILE`")
	cli.AddWithoutFlag(cmd, &flags.without)
	cmd.Flags().StringVar(&flags.area, "at", "", "take the foes from the keyed `AREA` or hex with this id or name")
	cmd.Flags().StringVar(&flags.adventure, "adventure", "", "for --at: an osrlib adventure `FILE`, or the id of a pack's adventure")
	cmd.Flags().IntVar(&flags.distance, "distance", 0, "how far off they start, in feet (default: as they are keyed, or within reach)")
	cmd.Flags().IntVar(&flags.scale, "scale", 0, "3 for a fight in the open, with ranges and movement in yards")
	cmd.Flags().BoolVar(&flags.retinue, "retinue", false, "meet them in their lair, with their leaders and court on top of the count")
	cmd.Flags().StringVar(&flags.tactic, "tactic", string(sim.Auto), "auto, or melee")
	cmd.Flags().IntVar(&flags.trials, "trials", 2000, "how many fights")
	cmd.Flags().IntVar(&flags.jobs, "jobs", 0, "how many at once (default: one for each core)")
	cmd.Flags().StringArrayVar(&flags.withPacks, "compare-pack", nil, "report without and with this `PACK`, side by side (repeatable)")
	cmd.Flags().StringArrayVar(&flags.withRules, "compare-rule", nil, "report without and with this `KEY=VALUE`, side by side (repeatable)")
	cmd.Flags().IntVar(&flags.replay, "replay", 0, "tell the story of this `TRIAL` in place of a report")
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print JSON")
	cmd.MarkFlagsOneRequired("vs", "at")
	cmd.MarkFlagsMutuallyExclusive("vs", "at")
	cmd.MarkFlagsMutuallyExclusive("load", "party")
	return cmd
}

func (flags *simFlags) fight(notices io.Writer) (*sim.Fight, error) {
	fight := &sim.Fight{
		Distance: flags.distance, Scale: flags.scale, Retinue: flags.retinue, Tactic: sim.Tactic(flags.tactic), Seed: flags.seed.Get(),
	}
	if fight.Tactic != sim.Auto && fight.Tactic != sim.Melee {
		return nil, cli.Usagef("--tactic must be auto or melee")
	}
	if flags.trials < 1 || flags.trials > sim.MaxTrials || flags.jobs < 0 || flags.distance < 0 {
		return nil, cli.Usagef("--trials must be from 1 to %d, and --jobs and --distance cannot be negative", sim.MaxTrials)
	}
	var adventure *dungeon.Adventure
	var err error
	switch {
	case flags.adventure != "" && flags.area == "":
		err = cli.Usagef("--adventure goes with --at")
	case flags.load != "":
		adventure, err = flags.fromSave(fight, notices)
	case flags.without != nil:
		err = cli.Usagef("--without goes with --load")
	default:
		adventure, err = flags.fromPacks(fight)
	}
	if err == nil && flags.area != "" {
		fight.At, err = flags.keyedAt(adventure)
	} else if err == nil {
		fight.Foes, err = cli.Versus(fight.Catalog, flags.versus)
	}
	return fight, err
}

func (flags simFlags) run(out, progress io.Writer) error {
	debug.SetGCPercent(1000) // trials keep almost nothing, so the heap stays small
	flags.seed.Get()         // both sides of a comparison get the same dice
	variants := []simFlags{flags}
	if flags.withPacks != nil || flags.withRules != nil {
		flags.Paths, flags.Rules = slices.Concat(flags.Paths, flags.withPacks), slices.Concat(flags.Rules, flags.withRules)
		variants = append(variants, flags)
	}
	if flags.replay != 0 {
		return flags.tell(out, progress)
	}
	var reports []*sim.Report
	for _, variant := range variants {
		fight, err := variant.fight(progress)
		if err != nil {
			return err
		}
		bar := progressBar{out: progress, total: flags.trials}
		report, err := fight.Run(flags.trials, flags.jobs, bar.show)
		if bar.erase(); err != nil {
			return err
		}
		reports = append(reports, report)
	}
	switch {
	case !flags.asJSON:
		printReports(out, reports)
		return nil
	case len(reports) == 1:
		return cli.PrintJSON(out, reports[0])
	}
	return cli.PrintJSON(out, map[string]*sim.Report{"without": reports[0], "with": reports[1]})
}

func (flags *simFlags) tell(out, notices io.Writer) error {
	if flags.replay < 0 || flags.asJSON {
		return cli.Usagef("--replay takes a trial from 1 up, and prints a story, not JSON")
	}
	fight, err := flags.fight(notices)
	if err == nil {
		_, err = fight.Trial(flags.replay, func(game *session.Session, events []event.Event) {
			cli.Narrate(out, game.Tell(event.Player, nil, session.Result{Events: events}))
		})
	}
	return err
}
