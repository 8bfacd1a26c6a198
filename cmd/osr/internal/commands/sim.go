package commands

import (
	"cmp"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/rules"
	"github.com/osr/osr/engine/sim"
	"github.com/osr/osr/internal/library"
)

func init() { cli.Register(simulate) }

type simFlags struct {
	cli.Packs
	seed                   cli.Seed
	party, tactic          string
	versus                 []string
	distance, trials, jobs int
	asJSON                 bool
}

func simulate() *cobra.Command {
	var flags simFlags
	cmd := &cobra.Command{
		Use: "sim --vs ID:COUNT", Short: "Play a fight many times, and report the odds", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			fight, err := flags.fight()
			if err != nil {
				return err
			}
			report, err := fight.Run(flags.trials, flags.jobs, nil)
			if err != nil {
				return err
			}
			if flags.asJSON {
				return cli.PrintJSON(cmd.OutOrStdout(), report)
			}
			printReport(cmd.OutOrStdout(), report)
			return nil
		},
	}
	flags.AddFlags(cmd)
	flags.seed.AddFlag(cmd)
	cmd.Flags().StringVar(&flags.party, "party", cli.DefaultParty, "a party `FILE`, or the id of a ready-made party")
	cmd.Flags().StringArrayVar(&flags.versus, "vs", nil, "a group of foes, as `ID:COUNT`; the count may be dice (repeatable)")
	cmd.Flags().IntVar(&flags.distance, "distance", rules.MeleeReach, "how far off they start, in feet")
	cmd.Flags().StringVar(&flags.tactic, "tactic", string(sim.Auto), "auto, or melee")
	cmd.Flags().IntVar(&flags.trials, "trials", 2000, "how many fights")
	cmd.Flags().IntVar(&flags.jobs, "jobs", 0, "how many at once (default: one for each core)")
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print JSON")
	_ = cmd.MarkFlagRequired("vs") // the flag exists
	return cmd
}

func (flags *simFlags) fight() (*sim.Fight, error) {
	fight := &sim.Fight{Distance: flags.distance, Tactic: sim.Tactic(flags.tactic), Seed: flags.seed.Get()}
	if fight.Tactic != sim.Auto && fight.Tactic != sim.Melee {
		return nil, cli.Usagef("--tactic must be auto or melee")
	}
	if flags.trials < 1 || flags.trials > sim.MaxTrials || flags.jobs < 0 || flags.distance < 0 {
		return nil, cli.Usagef("--trials must be from 1 to %d, and --jobs and --distance cannot be negative", sim.MaxTrials)
	}
	var err error
	if fight.Catalog, err = flags.Load(append([]string{flags.party}, flags.versus...)...); err != nil {
		return nil, err
	}
	for _, group := range flags.versus {
		name, count, _ := strings.Cut(group, ":")
		var foes sim.Foes
		if err := foes.Count.UnmarshalText([]byte(cmp.Or(count, "1"))); err != nil || foes.Count.Max() < 1 || foes.Count.Max() > rules.MaxGroup {
			return nil, cli.Usagef("--vs %s: the count must be a number or dice, from 1 to %d", group, rules.MaxGroup)
		}
		if foes.MonsterID, err = library.Of(fight.Catalog).Resolve(catalog.Monsters, name, ""); err != nil {
			return nil, err
		}
		fight.Foes = append(fight.Foes, foes)
	}
	if fight.Rules, err = flags.Ruleset(fight.Catalog); err != nil {
		return nil, err
	}
	fight.Party, err = cli.Party(fight.Catalog, flags.party)
	return fight, err
}

func printReport(w io.Writer, r *sim.Report) {
	const z95 = 1.96
	cli.Printf(w, "party wins %.1f%% ± %.1f (%d trials; ± is a 95%% interval)\n", 100*r.WinRate.Value, 100*z95*r.WinRate.SE, r.Trials)
	cli.Printf(w, "rounds     %.2f ± %.2f\ndeaths     %.2f ± %.2f\n", r.Rounds.Value, z95*r.Rounds.SE, r.PartyDeaths.Value, z95*r.PartyDeaths.SE)
	if r.Undecided > 0 {
		cli.Printf(w, "undecided: %d, counted as losses\n", r.Undecided)
	}
	if len(r.NotSimulated) > 0 {
		cli.Printf(w, "not simulated: %s\n", strings.Join(r.NotSimulated, "; "))
	}
}
