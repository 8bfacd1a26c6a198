package commands

import (
	"io"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/event"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/engine/sim"
)

func init() { cli.Register(simulate) }

type simFlags struct {
	cli.Packs
	seed                   cli.Seed
	party, tactic          string
	versus                 []string
	withPacks, withRules   []string
	distance, trials, jobs int
	replay                 int
	retinue, asJSON        bool
}

func simulate() *cobra.Command {
	var flags simFlags
	cmd := &cobra.Command{
		Use: "sim --vs ID:COUNT", Short: "Play a fight many times, and report the odds", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return flags.run(cmd.OutOrStdout(), cmd.ErrOrStderr()) },
	}
	flags.AddFlags(cmd)
	flags.seed.AddFlag(cmd)
	cmd.Flags().StringVar(&flags.party, "party", cli.DefaultParty, "a party `FILE`, or a ready-made party: novices, level_3, level_5, level_7, level_9")
	cmd.Flags().StringArrayVar(&flags.versus, "vs", nil, cli.VersusUsage)
	cmd.Flags().IntVar(&flags.distance, "distance", catalog.MeleeReach, "how far off they start, in feet")
	cmd.Flags().BoolVar(&flags.retinue, "retinue", false, "meet them in their lair, with their leaders and court on top of the count")
	cmd.Flags().StringVar(&flags.tactic, "tactic", string(sim.Auto), "auto, or melee")
	cmd.Flags().IntVar(&flags.trials, "trials", 2000, "how many fights")
	cmd.Flags().IntVar(&flags.jobs, "jobs", 0, "how many at once (default: one for each core)")
	cmd.Flags().StringArrayVar(&flags.withPacks, "compare-pack", nil, "report without and with this `PACK`, side by side (repeatable)")
	cmd.Flags().StringArrayVar(&flags.withRules, "compare-rule", nil, "report without and with this `KEY=VALUE`, side by side (repeatable)")
	cmd.Flags().IntVar(&flags.replay, "replay", 0, "tell the story of this `TRIAL` in place of a report")
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print JSON")
	_ = cmd.MarkFlagRequired("vs") // the flag exists
	return cmd
}

func (flags *simFlags) fight() (*sim.Fight, error) {
	fight := &sim.Fight{Distance: flags.distance, Retinue: flags.retinue, Tactic: sim.Tactic(flags.tactic), Seed: flags.seed.Get()}
	if fight.Tactic != sim.Auto && fight.Tactic != sim.Melee {
		return nil, cli.Usagef("--tactic must be auto or melee")
	}
	if flags.trials < 1 || flags.trials > sim.MaxTrials || flags.jobs < 0 || flags.distance < 0 {
		return nil, cli.Usagef("--trials must be from 1 to %d, and --jobs and --distance cannot be negative", sim.MaxTrials)
	}
	var err error
	if fight.Catalog, err = flags.Load(append([]string{cli.DefaultParty, flags.party}, flags.versus...)...); err != nil {
		return nil, err
	}
	if fight.Foes, err = cli.Versus(fight.Catalog, flags.versus); err != nil {
		return nil, err
	}
	if fight.Rules, err = flags.Ruleset(fight.Catalog); err != nil {
		return nil, err
	}
	fight.Party, err = cli.Party(fight.Catalog, flags.party)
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
		return flags.tell(out)
	}
	var reports []*sim.Report
	for _, variant := range variants {
		fight, err := variant.fight()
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

func (flags *simFlags) tell(out io.Writer) error {
	if flags.replay < 0 || flags.asJSON {
		return cli.Usagef("--replay takes a trial from 1 up, and prints a story, not JSON")
	}
	fight, err := flags.fight()
	if err == nil {
		_, err = fight.Trial(flags.replay, func(game *session.Session, events []event.Event) {
			cli.Narrate(out, game.Tell(event.Player, nil, session.Result{Events: events}))
		})
	}
	return err
}
