package mcpcmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/engine/catalog"
	"github.com/osr/osr/engine/sim"
)

const (
	defaultTrials = 500
	// maxWork bounds trials times foes, since the other tools wait their turn.
	maxWork = 100_000
)

type simulateArgs struct {
	Foes     []foesArgs `json:"foes" jsonschema:"The groups of monsters."`
	Party    string     `json:"party,omitempty" jsonschema:"The id of a ready-made party. The default is the living members of the party in play, with their wounds but no lasting effects."`
	Distance figure     `json:"distance,omitempty" jsonschema:"How far off they start, in feet. The default is melee range."`
	Trials   figure     `json:"trials,omitempty" jsonschema:"How many fights. The default is 500."`
	Seed     figure     `json:"seed,omitempty" jsonschema:"A whole number that fixes every roll."`
}

type foesArgs struct {
	Monster string `json:"monster" jsonschema:"Its id."`
	Count   figure `json:"count,omitempty" jsonschema:"A number or dice, such as 3 or 2d4. The default is 1."`
}

func (t *table) simulate(ctx context.Context, args simulateArgs) (reply, error) {
	fight, most, err := t.fight(args)
	if err != nil {
		return reply{}, err
	}
	trials, err := args.Trials.or(defaultTrials)
	if err != nil || trials < 1 || trials > maxWork/most {
		return reply{}, fmt.Errorf("with up to %d foes, trials must be from 1 to %d", most, maxWork/most)
	}
	r, err := fight.RunContext(ctx, trials, 0, nil)
	if err != nil {
		return reply{}, err
	}
	summary := fmt.Sprintf("In %d fights the party won %s. On average a fight took %s rounds, and killed %s of its %d members. "+
		"Each ± is a 95%% interval.", r.Trials, cli.WinRate(r), cli.Mean(r.Rounds), cli.Mean(r.PartyDeaths), len(fight.Party.Members))
	if r.Undecided > 0 {
		summary += fmt.Sprintf(" %d were undecided, and count as losses.", r.Undecided)
	}
	facts := object{
		"seed": r.Seed, "trials": r.Trials, "party_win_rate": r.WinRate, "mean_rounds": r.Rounds,
		"mean_party_deaths": r.PartyDeaths, "party_deaths_histogram": r.Deaths,
	}
	return reply{lines: append([]string{summary}, section("Not simulated:", r.NotSimulated)...), facts: facts}, nil
}

// or reads a whole number, for which 0 or nothing means the default.
func (f figure) or(otherwise int) (int, error) {
	n, err := strconv.ParseInt(cmp.Or(string(f), "0"), 10, 32)
	return cmp.Or(int(n), otherwise), err
}

// fight also returns the most foes that there can be.
func (t *table) fight(args simulateArgs) (fight *sim.Fight, most int, err error) {
	distance, err := args.Distance.or(catalog.MeleeReach)
	if len(args.Foes) == 0 || err != nil || distance < 0 {
		return nil, 0, errors.New("a fight needs foes, at a distance that is a number of feet")
	}
	// The game's own catalog would not do: its plugins are tied to its log.
	fight = &sim.Fight{Catalog: t.catalog, Rules: t.rules, Distance: distance, Tactic: sim.Auto}
	for _, group := range args.Foes {
		number, ok := cli.FoeCount(string(group.Count))
		foes := sim.Foes{Count: number}
		if !ok {
			return nil, 0, fmt.Errorf("count %.20q must be a number or dice, from 1 to %d", group.Count, catalog.MaxGroup)
		}
		if foes.MonsterID, err = fight.Catalog.Resolve(catalog.Monsters, group.Monster, ""); err != nil {
			return nil, 0, err
		}
		fight.Foes, most = append(fight.Foes, foes), most+foes.Count.Max()
	}
	if most > catalog.MaxGroup {
		return nil, 0, fmt.Errorf("a fight can have at most %d foes", catalog.MaxGroup)
	}
	if fight.Seed, err = parseSeed(args.Seed); err != nil {
		return nil, 0, err
	}
	if t.game == nil || args.Party != "" {
		fight.Party, err = t.partyNamed(args.Party)
		return fight, most, err
	}
	fight.Party, fight.Rules = cli.Survivors(t.game), t.game.Rules()
	if len(fight.Party.Members) == 0 {
		err = errors.New("the party in play is dead: name another")
	}
	return fight, most, err
}
