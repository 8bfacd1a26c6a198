package commands

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/osr/osr/cmd/osr/internal/cli"
	"github.com/osr/osr/cmd/osr/internal/savefile"
	"github.com/osr/osr/engine/dungeon"
	"github.com/osr/osr/engine/pack"
	"github.com/osr/osr/engine/session"
	"github.com/osr/osr/engine/sim"
)

// fromPacks gives a fight its catalog, rules and party, and returns the adventure of --at, if any.
func (flags *simFlags) fromPacks(fight *sim.Fight) (adventure *dungeon.Adventure, err error) {
	wanted := append([]string{cli.DefaultParty, cmp.Or(flags.adventure, cli.DefaultAdventure)}, flags.versus...)
	if fight.Catalog, err = flags.LoadWithParty(cmp.Or(flags.party, cli.DefaultParty), wanted...); err != nil {
		return nil, err
	}
	party := cli.DefaultParty
	if flags.area != "" {
		if adventure, err = cli.Adventure(fight.Catalog, cmp.Or(flags.adventure, cli.DefaultAdventure)); err != nil {
			return nil, err
		}
		fight.Catalog, err = pack.WithBundled(fight.Catalog, adventure)
		if err != nil {
			return nil, err
		}
		party = cmp.Or(adventure.PartyID, party)
	}
	if fight.Rules, err = flags.Ruleset(fight.Catalog); err == nil && adventure != nil {
		fight.Rules, err = adventure.Under(fight.Catalog, fight.Rules)
	}
	if err != nil {
		return nil, err
	}
	fight.Party, err = flags.LoadedParty(fight.Catalog, cmp.Or(flags.party, party))
	return adventure, err
}

// fromSave is fromPacks for a game in play. The save is only read, and its plugins are not started.
func (flags *simFlags) fromSave(fight *sim.Fight, notices io.Writer) (*dungeon.Adventure, error) {
	saved, err := savefile.Read(flags.load)
	if err != nil {
		return nil, err
	}
	cat, adventure, err := flags.LoadSavedFor(saved.Header, flags.load, flags.without, flags.adventure, flags.versus...)
	if err != nil {
		return nil, err
	}
	options := []session.Option{session.Without(flags.without...), session.Without(saved.PluginNames...)}
	if adventure != nil {
		options = append(options, session.WithAdventure(adventure))
	}
	game, _, err := saved.Load(cat, options...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flags.load, err)
	}
	if saved.PluginNames != nil {
		cli.Printf(notices, "osr: the fights are played without the game's plugins: %s\n", strings.Join(saved.PluginNames, ", "))
	}
	if fight.Catalog, fight.Party = game.Catalog(), cli.Survivors(game); len(fight.Party.Members) == 0 {
		return nil, fmt.Errorf("%s: nobody in the party is alive", flags.load)
	}
	fight.Rules, err = flags.RulesetOver(fight.Catalog, game.Rules())
	return cmp.Or(adventure, game.Adventure()), err
}

// keyedAt returns the area of --at.
func (flags *simFlags) keyedAt(adventure *dungeon.Adventure) (dungeon.Address, error) {
	at, err := adventure.FindArea(flags.area)
	switch {
	case err != nil:
		return at, cli.Usagef("--at %s: %v", flags.area, err)
	case at.Area.Encounter == nil:
		return at, fmt.Errorf("--at %s: no monsters are keyed to %s", flags.area, cmp.Or(at.Area.Name, "that area"))
	}
	return at, nil
}
